//! A strategy made ready for one table and one bankroll.

use std::sync::Arc;

use super::{
    cancel, check,
    evaluate::overflow,
    execute::{Executor, MAX_ITEMS, TurnResult, list_is_full},
    number::Number,
    player::StrategyRun,
    rates, saying,
    scope::Scope,
    shortcuts,
    snapshot::Mentions,
    strands,
    syntax::{Declaration, Declared, Expr, Fact, Speaker, Statement, Term, Tree},
};
use crate::{
    Diagnostic,
    diagnostic::{Mistake, NamedText, Span},
    table::{BetSet, TableEvent},
};

/// A checked strategy, with its parameters and the table's limits folded in, and without its `say`s.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    source: NamedText,
    tree: Arc<Tree>,
    body: Vec<Statement>,
    /// The same without its [`shortcuts`].
    #[cfg(test)]
    plain_body: Vec<Statement>,
    /// The player before the first turn.
    pub(crate) start: StrategyRun,
    pub(crate) mentions: Mentions,
    needs_both_dice: Option<Span>,
    /// The same strategy with its `say`s, if it has any.
    pub(crate) speaking: Option<Arc<Self>>,
}

impl Program {
    /// `overrides` holds new values for parameters, by declaration.
    pub(super) fn new(
        source: NamedText,
        tree: Arc<Tree>,
        overrides: &[Option<Number>],
        start: StrategyRun,
    ) -> Result<Self, Mistake> {
        let mut body = tree.body.clone();
        let mut speaking = None;
        if tree.speaks {
            let whole = Self::of_body(
                source.clone(),
                tree.clone(),
                body.clone(),
                overrides,
                start.clone(),
            )?;
            speaking = Some(Arc::new(whole));
            saying::silence(&mut body);
        }
        let silent = Self::of_body(source, tree, body, overrides, start)?;
        Ok(Self { speaking, ..silent })
    }

    fn of_body(
        source: NamedText,
        tree: Arc<Tree>,
        mut body: Vec<Statement>,
        overrides: &[Option<Number>],
        mut start: StrategyRun,
    ) -> Result<Self, Mistake> {
        let mut params = Vec::new();
        for (declaration, value) in tree.declarations.iter().zip(overrides) {
            let param = declare(declaration, *value, &params, &mut start)?;
            params.push(param);
        }
        let declarations = &tree.declarations;
        let spoiled_rate = rates::check(&mut body, declarations, &params).err();
        start.anchored = cancel::net(&mut body, declarations, &params);
        let scope = Scope::new(&mut start, &params);
        let (mentions, needs_both_dice, mut mistakes) = check::fit(&mut body, declarations, scope);
        mistakes.extend(spoiled_rate);
        Mistake::gather(mistakes, source.text())?;
        #[cfg(test)]
        let plain_body = body.clone();
        shortcuts::add(&mut body, &mut Scope::new(&mut start, &params));
        Ok(Self {
            source,
            tree,
            body,
            #[cfg(test)]
            plain_body,
            start,
            mentions,
            needs_both_dice,
            speaking: None,
        })
    }

    /// Returns the strategy as it was written, with any `say`s.
    fn whole(&self) -> &Self {
        self.speaking.as_deref().unwrap_or(self)
    }

    /// Runs the strategy once. `record` hears of each event, with the site that caused it.
    #[inline]
    pub(crate) fn run(
        &self,
        player: &mut StrategyRun,
        mut record: impl FnMut(usize, TableEvent),
    ) -> Result<TurnResult, Mistake> {
        Executor::run(
            &self.body,
            player,
            &self.start,
            Speaker::Strategy,
            &mut record,
        )
    }

    #[cfg(test)]
    pub(crate) fn without_shortcuts(&self) -> Self {
        Self {
            body: self.plain_body.clone(),
            ..self.clone()
        }
    }

    /// Runs a statement made at a live table. Returns the player after it, and its events.
    pub(super) fn obey(
        &self,
        speaker: Speaker,
    ) -> Result<(StrategyRun, Vec<TableEvent>), Diagnostic> {
        let Self { body, start, .. } = self.whole();
        let (mut player, mut events) = (start.clone(), Vec::new());
        let record = &mut |_, event| events.push(start.table.rules().naming(event));
        Executor::run(body, &mut player, start, speaker, record)
            .map_err(|mistake| self.source.explain(mistake))?;
        Ok((player, events))
    }

    /// Words a mistake that came to light before roll number `roll`.
    pub(crate) fn explain(&self, mistake: Mistake, roll: u32, detail: &str) -> Diagnostic {
        self.source
            .explain(mistake)
            .noting(format!("before roll {roll}{detail}"))
    }

    /// Returns whether the strategy can tell two rolls of one total apart.
    pub(crate) fn needs_both_dice(&self) -> bool {
        self.needs_both_dice.is_some()
    }

    /// Checks that the strategy can be played on rolls that are known only by their totals.
    pub(crate) fn check_totals_suffice(&self) -> Result<(), Diagnostic> {
        self.whole().needs_both_dice.map_or(Ok(()), |span| {
            let mistake =
                span.mistake("this needs both dice, and the log has rolls that are only totals");
            Err(self
                .source
                .explain(mistake.help("replay a log of pairs, such as `3-4`, or leave this out")))
        })
    }

    /// Returns whether the strategy reads `cash` or `bankroll`, and so may bet differently with
    /// more money even when it has enough.
    pub(crate) fn reads_its_money(&self) -> bool {
        fn in_expr(expr: &mut Expr) -> bool {
            matches!(expr.term, Term::Fact(Fact::Cash | Fact::Bankroll))
                || expr.parts().into_iter().any(in_expr)
        }
        fn in_block(block: &mut [Statement]) -> bool {
            let mut parts = block.iter_mut().map(Statement::parts);
            parts.any(|(exprs, blocks)| {
                exprs.into_iter().any(in_expr) || blocks.into_iter().any(in_block)
            })
        }
        let declared = self.tree.declarations.iter();
        let mut values = declared.flat_map(|name| name.values.clone());
        values.any(|mut value| in_expr(&mut value)) || in_block(&mut self.tree.body.clone())
    }

    /// Returns the groups of bets that the strategy plays with no regard to one another.
    pub(crate) fn strands(&self) -> Vec<BetSet> {
        strands::of(&mut self.body.clone(), &self.start)
    }

    pub(crate) fn name(&self) -> &str {
        self.source.name()
    }

    /// Returns how many statements act on the table.
    pub(crate) fn sites(&self) -> usize {
        self.tree.sites.len()
    }

    pub(crate) fn line_of(&self, site: usize) -> usize {
        self.tree.sites[site].line
    }

    pub(crate) fn text_of(&self, site: usize) -> &str {
        self.tree.sites[site].span.of(self.source.text())
    }

    pub(crate) fn makes_a_bet(&self, site: usize) -> bool {
        self.tree.sites[site].makes_a_bet
    }
}

/// Gives a declaration its first value in the player's memory. Returns the value of a parameter,
/// which is never rounded.
fn declare(
    declaration: &Declaration,
    value: Option<Number>,
    params: &[Number],
    player: &mut StrategyRun,
) -> Result<Number, Mistake> {
    let mut scope = Scope::new(player, params);
    if let Some(extra) = declaration.values.get(MAX_ITEMS) {
        return Err(list_is_full(extra.span));
    }
    let (mut param, mut items) = (Number::from(0), Vec::new());
    for expr in &declaration.values {
        param = value.map_or_else(|| scope.value(expr), Ok)?;
        if declaration.kind != Declared::Param {
            items.push(param.to_money().ok_or_else(|| overflow(expr.span))?);
        }
    }
    player.memory.push(items);
    Ok(param)
}

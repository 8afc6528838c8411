//! A strategy made ready for one table and one bankroll.

use std::sync::Arc;

use super::{
    cancel,
    check::Checker,
    evaluate::{Scope, overflow},
    execute::{Executor, MAX_ITEMS, Run, list_is_full},
    number::Number,
    player::{Mentions, Player},
    saying,
    syntax::{Declaration, Declared, Expr, Fact, Statement, Term, Tree},
};
use crate::{
    Diagnostic,
    diagnostic::{Mistake, Source, Span},
    table::{Event, Money},
};

/// A checked strategy, with its parameters and the table's limits folded in, and without its `say`s.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    source: Source,
    tree: Arc<Tree>,
    body: Vec<Statement>,
    /// The player before the first turn.
    pub(crate) start: Player,
    pub(crate) mentions: Mentions,
    needs_both_dice: Option<Span>,
    /// The same strategy with its `say`s, if it has any.
    pub(crate) speaking: Option<Arc<Self>>,
}

impl Program {
    /// `overrides` holds new values for parameters, by declaration.
    pub(super) fn new(
        source: Source,
        tree: Arc<Tree>,
        overrides: &[Option<Number>],
        start: Player,
    ) -> Result<Self, Diagnostic> {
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
        source: Source,
        tree: Arc<Tree>,
        mut body: Vec<Statement>,
        overrides: &[Option<Number>],
        mut start: Player,
    ) -> Result<Self, Diagnostic> {
        let explain = |mistake| source.explain(mistake);
        let mut params = Vec::new();
        for (declaration, value) in tree.declarations.iter().zip(overrides) {
            let param = declare(declaration, *value, &params, &mut start).map_err(explain)?;
            params.push(param);
        }
        let anchored = cancel::net(&mut body, &tree.declarations, &params);
        start.anchored.clone_from(&anchored);
        let changed = tree
            .declarations
            .iter()
            .enumerate()
            .filter(|(_, name)| name.changes);
        let mut checker = Checker {
            scope: Scope::new(&mut start, &params),
            mentions: Mentions {
                memory: changed.map(|(index, _)| index).collect(),
                memory_ceilings: (tree.declarations.iter().enumerate())
                    .map(|(index, name)| match name.kind {
                        Declared::Var if !anchored.contains(&index) => Money::ZERO,
                        _ => Money::from_cents(i64::MAX),
                    })
                    .collect(),
                ..Mentions::default()
            },
            needs_both_dice: None,
            guarded: false,
            assigned: vec![false; params.len()],
            remembered: tree
                .declarations
                .iter()
                .map(|name| name.kind == Declared::List)
                .collect(),
        };
        checker.block(&mut body).map_err(explain)?;
        let Checker {
            mut mentions,
            needs_both_dice,
            remembered,
            ..
        } = checker;
        mentions.memory.retain(|&name| remembered[name]);
        Ok(Self {
            source,
            tree,
            body,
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
        player: &mut Player,
        record: impl FnMut(usize, Event),
    ) -> Result<Run, Mistake> {
        Executor::run(&self.body, player, &self.start, false, record)
    }

    /// Runs a statement that a live player typed, who is told why if it does nothing.
    pub(crate) fn obey(&self, record: impl FnMut(usize, Event)) -> Result<Player, Diagnostic> {
        let Self { body, start, .. } = self.whole();
        let mut player = start.clone();
        let run = Executor::run(body, &mut player, start, true, record);
        run.map(|_| player)
            .map_err(|mistake| self.source.explain(mistake))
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
        let span = self.tree.sites[site].span;
        &self.source.text()[span.start as usize..span.end as usize]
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
    player: &mut Player,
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

//! A strategy that has been read, and the values given to its parameters.

use std::sync::Arc;

use super::{
    number::Number,
    parser::{self, KnownSideBets},
    player::StrategyRun,
    program::Program,
    syntax::{Declared, Speaker, Tree},
};
use crate::{
    Diagnostic,
    diagnostic::{Mistake, NamedText},
    table::{Bet, BetKind, Money, Rules, Table, TableEvent},
};

/// A betting system, which runs from top to bottom before every roll. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Strategy {
    source: NamedText,
    tree: Arc<Tree>,
    overrides: Vec<Option<Number>>,
    /// The own side bets of the table that it was read for.
    side_bets: Vec<Bet>,
}

/// A strategy has no parameter of the name that was given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the strategy declares no such `param`")]
#[non_exhaustive]
pub struct UnknownParam;

impl Strategy {
    /// Reads a strategy that names no side bet of a table's own. Reports and mistakes call it `name`.
    ///
    /// # Errors
    ///
    /// Returns its mistakes, or says that the text is over the limit on size or nesting.
    pub fn parse(name: &str, text: &str) -> Result<Self, Diagnostic> {
        Self::spoken_by(Speaker::Strategy, name, text, None)
    }

    /// Reads a strategy for a table with `rules`, whose side bets it may name.
    ///
    /// # Errors
    ///
    /// Fails as [`Strategy::parse`] does, and then lists also what this table would refuse.
    pub fn parse_for(name: &str, text: &str, rules: &Rules) -> Result<Self, Diagnostic> {
        Self::spoken_by(Speaker::Strategy, name, text, Some(rules))
    }

    /// Checks a strategy whose table is not yet known. An unknown bet that does not look like a slip
    /// of the pen is taken for a side bet.
    ///
    /// # Errors
    ///
    /// Fails as [`Strategy::parse`] does.
    pub fn check(name: &str, text: &str) -> Result<(), Diagnostic> {
        let source = NamedText::new(name, text)?;
        let (_, mistakes) = parser::parse(source.text(), Speaker::Strategy, KnownSideBets::Any);
        Mistake::gather(mistakes, source.text()).map_err(|mistake| source.explain(mistake))
    }

    fn spoken_by(
        speaker: Speaker,
        name: &str,
        text: &str,
        rules: Option<&Rules>,
    ) -> Result<Self, Diagnostic> {
        let (source, side_bets) = (
            NamedText::new(name, text)?,
            rules.map_or(Vec::new(), own_bets),
        );
        let (tree, mut mistakes) =
            parser::parse(source.text(), speaker, KnownSideBets::of(&side_bets));
        let strategy = Self {
            overrides: vec![None; tree.declarations.len()],
            tree: Arc::new(tree),
            source,
            side_bets,
        };
        // The lines that could be read may still name a bet that the table does not have.
        let declared = (strategy.tree.declarations.iter()).all(|name| !name.values.is_empty());
        if let Some(rules) = rules.filter(|_| declared && !mistakes.is_empty()) {
            let table = Table::new(rules.clone(), rules.maximum().max(Money::dollars(500)));
            mistakes.extend(strategy.fit(StrategyRun::new(table)).err());
        }
        let source = &strategy.source;
        Mistake::gather(mistakes, source.text()).map_err(|mistake| source.explain(mistake))?;
        Ok(strategy)
    }

    /// Returns the name that the strategy was given.
    pub fn name(&self) -> &str {
        self.source.name()
    }

    /// Returns the text that it was read from.
    pub fn text(&self) -> &str {
        self.source.text()
    }

    /// Returns its first line of comment that has a word in it, or nothing if there is none.
    pub fn description(&self) -> &str {
        let comments =
            (self.source.text().lines()).filter_map(|line| line.trim_start().strip_prefix('#'));
        let mut comments = comments.map(|comment| comment.trim_start_matches('#').trim());
        comments
            .find(|comment| comment.contains(char::is_alphanumeric))
            .unwrap_or_default()
    }

    /// Returns the names of its parameters, in lower case, in the order declared.
    pub fn params(&self) -> impl Iterator<Item = &str> {
        let params = self
            .tree
            .declarations
            .iter()
            .filter(|name| name.kind == Declared::Param);
        params.map(|param| param.name.as_str())
    }

    /// Gives the parameter `name`, in any letter case, a new value.
    ///
    /// # Errors
    ///
    /// Fails, and changes nothing, if the strategy has no such parameter.
    pub fn set(&mut self, name: &str, value: Number) -> Result<(), UnknownParam> {
        let name = name.to_lowercase();
        let mut declarations = self.tree.declarations.iter();
        let index =
            declarations.position(|known| known.kind == Declared::Param && known.name == name);
        self.overrides[index.ok_or(UnknownParam)?] = Some(value);
        Ok(())
    }

    /// Checks the strategy against the table of `start`, who has no memory yet.
    pub(crate) fn program(&self, start: StrategyRun) -> Result<Program, Diagnostic> {
        let rules = start.table.rules();
        if own_bets(rules) != self.side_bets {
            let again = Self::parse_for(self.name(), self.source.text(), rules)?;
            let overrides = self.overrides.clone();
            return Self { overrides, ..again }.program(start);
        }
        self.fit(start).map_err(|it| self.source.explain(it))
    }

    fn fit(&self, start: StrategyRun) -> Result<Program, Mistake> {
        Program::new(
            self.source.clone(),
            Arc::clone(&self.tree),
            &self.overrides,
            start,
        )
    }

    /// Carries out a `statement` made at a live table. Returns the player after it, and its events.
    pub(crate) fn obey(
        speaker: Speaker,
        statement: &str,
        player: &StrategyRun,
    ) -> Result<(StrategyRun, Vec<TableEvent>), Diagnostic> {
        let strategy = Self::spoken_by(speaker, "input", statement, Some(player.table.rules()))?;
        strategy.program(player.clone())?.obey(speaker)
    }
}

fn own_bets(rules: &Rules) -> Vec<Bet> {
    let sides = rules.settings().side_bets.iter().map(|side| side.bet);
    sides.filter(|bet| bet.kind() == BetKind::Own).collect()
}

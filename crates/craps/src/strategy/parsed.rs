//! A strategy that has been read, and the values given to its parameters.

use std::sync::Arc;

use super::{
    number::Number,
    parser,
    player::StrategyRun,
    program::Program,
    syntax::{Declared, Speaker, Tree},
};
use crate::{Diagnostic, diagnostic::NamedText, table::TableEvent};

/// A betting system, which runs from top to bottom before every roll. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Strategy {
    source: NamedText,
    tree: Arc<Tree>,
    overrides: Vec<Option<Number>>,
}

/// A strategy has no parameter of the name that was given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the strategy declares no such `param`")]
#[non_exhaustive]
pub struct UnknownParam;

impl Strategy {
    /// Reads a strategy. Reports and mistakes call it `name`.
    ///
    /// # Errors
    ///
    /// Returns the first mistake, or says that the text is over the limit on size or nesting.
    pub fn parse(name: &str, text: &str) -> Result<Self, Diagnostic> {
        Self::spoken_by(Speaker::Strategy, name, text)
    }

    fn spoken_by(speaker: Speaker, name: &str, text: &str) -> Result<Self, Diagnostic> {
        let source = NamedText::new(name, text)?;
        let tree =
            parser::parse(source.text(), speaker).map_err(|mistake| source.explain(mistake))?;
        Ok(Self {
            overrides: vec![None; tree.declarations.len()],
            tree: Arc::new(tree),
            source,
        })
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
        let strategy = Self::spoken_by(speaker, "input", statement)?;
        strategy.program(player.clone())?.obey(speaker)
    }
}

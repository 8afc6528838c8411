//! The workspace's types as UML sees them.

use std::collections::BTreeMap;

/// A module's path, beginning with its crate's folder.
pub(super) type Module = Vec<String>;

/// Every type, in the order of the source. A type is known by its place in the list.
#[derive(Default)]
pub(super) struct Model {
    pub(super) classes: Vec<Class>,
    /// The first sentence of each module's documentation.
    pub(super) summaries: BTreeMap<Module, String>,
}

impl Model {
    pub(super) fn find(&self, module: &Module, name: &str) -> Option<usize> {
        self.classes
            .iter()
            .position(|class| class.module == *module && class.name == name)
    }
}

/// A struct, an enum, a trait, or a module's public functions.
#[derive(Default)]
pub(super) struct Class {
    pub(super) module: Module,
    pub(super) name: String,
    pub(super) kind: &'static str,
    /// `+`, `~` or `−`.
    pub(super) visibility: char,
    pub(super) summary: String,
    pub(super) fields: Vec<String>,
    pub(super) methods: Vec<String>,
    /// The strongest tie to each other type.
    pub(super) ties: BTreeMap<usize, Tie>,
}

impl Class {
    pub(super) fn tie(&mut self, other: usize, tie: Tie) {
        let held = self.ties.entry(other).or_insert(tie);
        *held = tie.max(*held);
    }
}

/// How one type relates to another, from the weakest to the strongest. The text is a multiplicity.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tie {
    Returns,
    Implements,
    Shares(&'static str),
    Owns(&'static str),
}

/// The characters on one line of a class.
const COLUMNS: usize = 52;

/// Breaks `text` at its spaces into lines that fit a class.
pub(super) fn wrap(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < COLUMNS => {
                *line = format!("{line} {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

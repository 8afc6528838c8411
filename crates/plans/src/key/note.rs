//! A paragraph of the key, and its heading.

/// A short paragraph for the game master.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// What it is about, such as `Treasure` or a monster's name.
    pub heading: String,
    /// Whole sentences, a line for each paragraph.
    pub text: String,
}

impl Note {
    pub(crate) fn new(heading: &str, text: impl Into<String>) -> Self {
        Self {
            heading: capitalized(heading),
            text: text.into(),
        }
    }
}

pub(super) fn titled(kind: &str, name: Option<&str>) -> String {
    name.map_or(kind.to_owned(), |name| format!("{kind}: {name}"))
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}

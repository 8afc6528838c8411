//! The key of a floor, as writers and screens take it.

use serde::Serialize;
use tumbledown_plans::Bounds;

use crate::art::lettering::capitalized;

/// All that the key says of one room.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct KeyedRoom {
    /// Its number on the map.
    pub number: u32,
    /// Its name.
    pub name: String,
    /// Its measurements, such as `25 × 30 ft`.
    pub size: String,
    /// What to read aloud.
    pub description: String,
    /// What only the game master knows.
    pub notes: Vec<KeyNote>,
    /// Every way out.
    pub exits: Vec<KeyedExit>,
    /// What it is for, such as `boss`.
    pub role: Option<String>,
    /// Whether rerolling leaves it alone.
    pub pinned: bool,
    /// The game master's own note, which is also among the notes.
    pub note: String,
    /// The words of its creature, trap and treasure, for an editor to offer.
    pub parts: Vec<KeyedPart>,
    /// The column and the row of the square that has its number.
    pub at: [u32; 2],
    #[serde(skip)]
    pub(crate) bounds: Bounds,
}

/// A short paragraph for the game master.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct KeyNote {
    /// What it is about.
    pub heading: String,
    /// Whole sentences, with a line for each paragraph, or nothing.
    pub text: String,
}

/// One way out of a room.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct KeyedExit {
    /// Where and what it is, such as `north locked door`.
    pub way: String,
    /// The room that it leads to, unless it is a dead end.
    pub to: Option<u32>,
}

/// Something in a room that has words of its own.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct KeyedPart {
    /// What an edit calls it: `encounter`, `trap` or `treasure`.
    pub part: &'static str,
    /// Its name, or nothing.
    pub name: String,
    /// What is said of it, or nothing.
    pub text: String,
}

impl KeyedRoom {
    /// Returns its exits as a sentence, with each room's number written as `link` has it.
    pub(crate) fn exit_line(&self, link: impl Fn(u32) -> String) -> Option<String> {
        let exits = self.exits.iter().map(|KeyedExit { way, to }| match to {
            Some(room) => format!("{way} to {}", link(*room)),
            None => format!("{way} to a dead end"),
        });
        (!self.exits.is_empty()).then(|| capitalized(&Vec::from_iter(exits).join("; ")) + ".")
    }
}

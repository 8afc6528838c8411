//! The words that an author gives a dungeon. No rule reads them.

use std::collections::HashMap;

use crate::{Hazard, Position};

/// Something in a dungeon that a level can give a name to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// The way in.
    Start,
    /// The way out.
    End,
    /// A heap of gems.
    Treasure,
    /// A heap of arrows.
    Arrows,
    /// A monster, a pit or a thief.
    Hazard(Hazard),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Captions {
    pub(crate) title: Option<String>,
    pub(crate) notes: Option<String>,
    pub(crate) names: HashMap<(Feature, Position), String>,
    #[cfg(feature = "serde")]
    pub(crate) authored: crate::level::entry::Authored,
}

//! What stands on the squares.

use std::sync::Arc;

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};
use tumbledown_dungeon::{Direction, Gems, Hazard};

use crate::square::Spot;

/// Something that the players can find or meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Thing {
    /// A monster, a pit or a thief.
    Hazard(Hazard),
    /// A heap of gems.
    Treasure(Gems),
    /// So many arrows.
    Arrows(u64),
    /// The key to the lock at this index in [`Floor::locks`](crate::Floor::locks).
    Key(usize),
}

impl Thing {
    /// Returns `monster`, `pit`, `thief`, `treasure`, `arrows` or `key`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hazard(hazard) => hazard.name(),
            Self::Treasure(_) => "treasure",
            Self::Arrows(_) => "arrows",
            Self::Key(_) => "key",
        }
    }
}

/// A thing in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub(crate) thing: Thing,
    pub(crate) spot: Spot,
    /// The number of its room, or of the room that its corridor leads to.
    pub(crate) room: u32,
    /// The side of that room by which its corridor leaves, if it lies in one.
    pub(crate) corridor: Option<Direction>,
    pub(crate) name: Option<Arc<str>>,
    /// What the key says of it: a sentence, or where it lies.
    pub(crate) text: Option<Arc<str>>,
}

impl Item {
    /// Returns what it is.
    pub fn thing(&self) -> Thing {
        self.thing
    }

    /// Returns its square. Things share one only in a room that has too few.
    pub fn spot(&self) -> Spot {
        self.spot
    }

    /// Returns the name that the level gives it, or else the theme.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }
}

/// A locked door that bars the way to the end, and where its key lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Lock {
    /// The door's square.
    pub door: Spot,
    /// The key's square, which can be reached with the earlier keys, past no pit or secret door.
    pub key: Spot,
}

/// A kind of scenery that a theme can put in a room. None of it stops walking.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Furniture {
    /// An altar, against a wall.
    Altar,
    /// A throne, against a wall.
    Throne,
    /// An anvil, against a wall.
    Anvil,
    /// Statues along the walls.
    Statues,
    /// Tombs along the walls.
    Tombs,
    /// Beds along the walls.
    Beds,
    /// Shelves along the walls.
    Shelves,
    /// Barrels in the corners.
    Barrels,
    /// Crates in the corners.
    Crates,
    /// Braziers, which give light.
    Braziers,
    /// A table down the middle.
    Table,
    /// A well in the middle.
    Well,
    /// Shallow water.
    Pool,
    /// Fallen stone.
    Rubble,
    /// Bones.
    Bones,
    /// Mushrooms.
    Mushrooms,
    /// Crystals, which give light.
    Crystals,
}

impl Furniture {
    /// Every kind.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Returns the word for it in a theme, such as `barrels`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One square of furniture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// What it is.
    pub furniture: Furniture,
    /// Where it stands.
    pub spot: Spot,
    /// The way that its back is turned.
    pub back: Direction,
}

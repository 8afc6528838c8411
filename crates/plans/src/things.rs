//! What stands on the squares.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::{IntoStaticStr, VariantArray};
use tumbledown_dungeon::{Direction, Gems};

use crate::square::Spot;

/// The keys of a file that mean nothing here, and are written back as they were.
pub(crate) type Unknown = Map<String, Value>;

/// A kind of thing that the players can find or meet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Thing {
    /// A creature, or the place of a room's encounter.
    Monster,
    /// A pit of the dungeon. No key lies beyond one.
    Pit,
    /// A thief of the dungeon.
    Thief,
    /// The place of a room's trap.
    Trap,
    /// Gems, or the place of a room's treasure.
    Treasure,
    /// Arrows, which only a file of version 1 has.
    Arrows,
    /// The key to one of the [locks](crate::Floor::locks).
    Key,
    /// A kind of the theme's own.
    #[serde(untagged)]
    Spawn(String),
}

impl Thing {
    /// Returns its `kind` in a file, such as `monster`.
    pub fn name(&self) -> &str {
        match self {
            Self::Spawn(kind) => kind,
            _ => <&str>::from(self),
        }
    }

    pub(crate) fn is_trap(&self) -> bool {
        matches!(self, Self::Trap | Self::Pit)
    }
}

/// A thing in its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub(crate) kind: Thing,
    pub(crate) x: u32,
    pub(crate) y: u32,
    /// The room whose key lists it, if it lies in none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) room: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<String>,
    /// What the key says of it: a sentence, or where it lies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) text: Option<String>,
    /// What a creature that can be talked to is after.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) wants: Option<String>,
    /// How the room's furniture comes into a fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tactics: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) diamonds: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rubies: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) sapphires: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) count: Option<u64>,
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub(crate) properties: Map<String, Value>,
    #[serde(flatten)]
    pub(crate) unknown: Unknown,
}

impl Item {
    pub(crate) fn new(kind: Thing, Spot { x, y }: Spot) -> Self {
        let (name, text, wants, tactics, properties, unknown) = Default::default();
        let [diamonds, rubies, sapphires, count] = [None; 4];
        Self {
            kind,
            x,
            y,
            room: None,
            name,
            text,
            wants,
            tactics,
            diamonds,
            rubies,
            sapphires,
            count,
            properties,
            unknown,
        }
    }

    /// Returns what it is.
    pub fn thing(&self) -> &Thing {
        &self.kind
    }

    /// Returns its square. Things share one only in a room that has too few.
    pub fn spot(&self) -> Spot {
        Spot::new(self.x, self.y)
    }

    /// Returns the name that the level gives it, or else the theme.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Returns what the key says of it: a sentence, or where it lies.
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    /// Returns the gems of a treasure that came from a dungeon.
    pub fn gems(&self) -> Option<Gems> {
        let [diamonds, rubies, sapphires] =
            [self.diamonds, self.rubies, self.sapphires].map(Option::unwrap_or_default);
        Some(Gems::new(diamonds, rubies, sapphires)).filter(|gems| !gems.is_empty())
    }

    /// Returns how many arrows it is.
    pub fn count(&self) -> Option<u64> {
        self.count
    }

    /// Returns the properties that the theme gives a spawn.
    pub fn properties(&self) -> &Map<String, Value> {
        &self.properties
    }
}

/// A locked door, and where its key lies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lock {
    /// The door's square.
    pub door: Spot,
    /// The key's square, which can be reached without passing the door.
    pub key: Spot,
    /// What it takes to pick or force it, for a party.
    pub dc: Option<u32>,
    /// The squares that were plain floor before it was locked, as they still are on a handout.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) was_floor: Vec<Spot>,
    #[serde(flatten)]
    pub(crate) unknown: Unknown,
}

/// How a secret door is found and opened.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Catch {
    pub(crate) x: u32,
    pub(crate) y: u32,
    #[serde(default)]
    pub(crate) text: String,
    pub(crate) dc: Option<u32>,
    #[serde(flatten)]
    pub(crate) unknown: Unknown,
}

impl Catch {
    pub(crate) fn spot(&self) -> Spot {
        Spot::new(self.x, self.y)
    }
}

/// The trap of a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trap {
    /// What it is called.
    pub name: String,
    /// How it works, and what gives it away.
    #[serde(default)]
    pub text: String,
    /// What it takes to find, disarm or resist it, for a party.
    pub dc: Option<u32>,
    /// The ability that resists it, for a party.
    pub save: Option<String>,
    /// Its dice and their type, for a party.
    pub damage: Option<String>,
    #[serde(flatten)]
    pub(crate) unknown: Unknown,
}

/// The treasure of a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Treasure {
    /// What its coins and valuables are worth, in gold pieces.
    pub gp: u64,
    /// The names of its magic items.
    #[serde(default)]
    pub items: Vec<String>,
    #[serde(flatten)]
    pub(crate) unknown: Unknown,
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
    Serialize,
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    /// What it is.
    #[serde(rename = "kind")]
    pub furniture: Furniture,
    pub(crate) x: u32,
    pub(crate) y: u32,
    /// The way that its back is turned.
    pub back: Direction,
    #[serde(flatten)]
    pub(crate) unknown: Unknown,
}

impl Piece {
    /// Returns where it stands.
    pub fn spot(&self) -> Spot {
        Spot::new(self.x, self.y)
    }
}

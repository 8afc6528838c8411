//! Rooms, and the passages between them.

use serde::{Deserialize, Serialize};
use tumbledown_dungeon::{Direction, Position};
use tumbledown_encounters::Encounter;

use crate::{
    square::{Bounds, Spot, Square},
    things::{Item, Piece, Thing, Trap, Treasure, Unknown},
};

/// The outline of a room within its [`bounds`](Room::bounds).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RoomShape {
    /// Its walls follow its squares.
    #[default]
    Rectangle,
    /// The circle that fills its bounds.
    Round,
    /// Corners are cut off at a slant.
    Octagon,
    /// One corner is missing, as in the letter L.
    Ell,
    /// Two corners are missing, as in the letter T.
    Tee,
    /// Four corners are missing.
    Cross,
    /// A natural chamber.
    Cavern,
    /// A place in a maze where corridors meet or end.
    Junction,
}

/// A room, with all that it holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub(crate) number: u32,
    pub(crate) name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) row: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) col: Option<u32>,
    pub(crate) x: u32,
    pub(crate) y: u32,
    #[serde(default)]
    pub(crate) area: u32,
    #[serde(default)]
    pub(crate) description: String,
    #[serde(default)]
    pub(crate) bounds: Bounds,
    #[serde(default)]
    pub(crate) shape: RoomShape,
    /// The way from its main door to its head, if it was built on an axis.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) facing: Option<Direction>,
    #[serde(default)]
    pub(crate) depth: u32,
    pub(crate) role: Option<String>,
    pub(crate) note: Option<String>,
    #[serde(default)]
    pub(crate) pinned: bool,
    /// What can be learnt here of the hook.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) clue: Option<String>,
    /// How the hook is resolved, in the boss's room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) ending: Option<String>,
    pub(crate) encounter: Option<Encounter>,
    pub(crate) trap: Option<Trap>,
    pub(crate) treasure: Option<Treasure>,
    #[serde(default)]
    pub(crate) furniture: Vec<Piece>,
    /// A file lists them for the whole floor.
    #[serde(skip)]
    pub(crate) items: Vec<Item>,
    #[serde(flatten)]
    pub(crate) unknown: Unknown,
}

impl Room {
    /// Returns its number on its floor. Rooms are counted from 1 at the way in, as they would be explored.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Returns its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns what can be read aloud on entering. It holds no secret.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// Returns the cave that it is, if the plan lays out a dungeon.
    pub fn position(&self) -> Option<Position> {
        Some(Position::new(self.row?, self.col?))
    }

    /// Returns its outline.
    pub fn shape(&self) -> RoomShape {
        self.shape
    }

    /// Returns the smallest rectangle that holds it.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Returns a square of its floor near the middle, which is empty if any is.
    pub fn spot(&self) -> Spot {
        Spot::new(self.x, self.y)
    }

    /// Counts the squares of its floor. Pillars and doors are not among them.
    pub fn area(&self) -> u32 {
        self.area
    }

    /// Counts the links between it and the way in.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Returns what it is for: `entrance`, `antechamber`, `boss`, `vault` or a role of the theme's.
    pub fn role(&self) -> Option<&str> {
        self.role.as_deref()
    }

    /// Returns the game master's own note.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// Returns whether rerolling leaves it alone.
    pub fn is_pinned(&self) -> bool {
        self.pinned
    }

    /// Returns the figures of its fight, if it was stocked for a party and has one.
    pub fn encounter(&self) -> Option<&Encounter> {
        self.encounter.as_ref()
    }

    /// Returns its trap.
    pub fn trap(&self) -> Option<&Trap> {
        self.trap.as_ref()
    }

    /// Returns its gold and magic items.
    pub fn treasure(&self) -> Option<&Treasure> {
        self.treasure.as_ref()
    }

    /// Returns the things that its key lists.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub(crate) fn has(&self, thing: &Thing) -> bool {
        self.items.iter().any(|item| item.kind == *thing)
    }

    pub(crate) fn set_spot(&mut self, spot: Spot) {
        Spot {
            x: self.x,
            y: self.y,
        } = spot;
    }
}

/// What stands in a passage, from the easiest to pass to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LinkKind {
    /// Nothing.
    Open,
    /// A door that anyone can open.
    Door,
    /// A door that needs its key.
    Locked,
    /// A door that looks like a wall.
    Secret,
}

impl LinkKind {
    pub(crate) fn of(square: Square) -> Self {
        match square {
            Square::Door => Self::Door,
            Square::LockedDoor => Self::Locked,
            Square::SecretDoor => Self::Secret,
            _ => Self::Open,
        }
    }
}

/// The way between two rooms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// The numbers of the rooms at its ends, which may be the same.
    pub rooms: [u32; 2],
    /// The side by which it leaves each of those rooms.
    pub ways: [Direction; 2],
    /// The first square outside each of those rooms.
    pub doorways: [Spot; 2],
    /// The hardest of its doors to pass.
    pub kind: LinkKind,
    /// The squares of its locked and secret doors.
    pub barriers: Vec<Spot>,
}

impl Passage {
    /// Returns whether it leads nowhere, so that its two ends are one.
    pub fn is_dead_end(&self) -> bool {
        self.rooms[0] == self.rooms[1] && self.doorways[0] == self.doorways[1]
    }
}

//! Rooms, and the passages between them.

use std::sync::Arc;

use tumbledown_dungeon::{Direction, Position};

use crate::square::{Bounds, Spot};

/// The outline of a room within its [`bounds`](Room::bounds).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RoomShape {
    /// It fills its bounds.
    Rectangle,
    /// The circle that fills its bounds.
    Round,
    /// Four corners are cut off at a slant.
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

/// The room that a cave has become.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub(crate) number: u32,
    pub(crate) position: Position,
    pub(crate) shape: RoomShape,
    pub(crate) bounds: Bounds,
    pub(crate) spot: Spot,
    pub(crate) area: u32,
    pub(crate) name: Arc<str>,
    pub(crate) text: Arc<str>,
    pub(crate) feature: Option<Arc<str>>,
}

impl Room {
    /// Returns its number on its floor. Rooms are counted from 1, row by row.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Returns the name that the theme gives it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns what can be read aloud on entering. It holds no secret.
    pub fn description(&self) -> String {
        let feature = self.feature.as_deref().unwrap_or_default();
        format!("{} {feature}", self.text).trim().to_owned()
    }

    /// Returns the cave that it is in the dungeon.
    pub fn position(&self) -> Position {
        self.position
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
        self.spot
    }

    /// Counts the squares of its floor. Pillars and doors are not among them.
    pub fn area(&self) -> u32 {
        self.area
    }
}

/// The way between two rooms, through any number of tunnels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// The numbers of the rooms at its ends, which may be the same.
    pub rooms: [u32; 2],
    /// The side by which it leaves each of those rooms.
    pub ways: [Direction; 2],
    /// The square nearest each end at which it has a door, or could have one.
    pub doorways: [Spot; 2],
}

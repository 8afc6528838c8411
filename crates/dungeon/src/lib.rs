#![doc = include_str!("../README.md")]

mod blind;
mod captions;
mod clues;
mod direction;
mod dungeon;
mod error;
mod game;
mod generate;
mod grid;
mod layout;
#[cfg(feature = "serde")]
mod level;
mod limits;
mod location;
mod maze;
mod memory;
mod position;
mod puzzle;
mod route;
mod search;
mod shape;
mod stock;
mod things;

pub use blind::BlindWin;
pub use captions::Feature;
pub use clues::{Advice, Clues, Finding, Hint};
pub use direction::{Direction, Exits, ParseExitsError};
pub use dungeon::Dungeon;
pub use error::Error;
pub use game::{
    Command, Death, Event, Game, Loot, Outcome, ParseCommandError, Player, Refusal, Senses, Shot,
    Smell,
};
pub use generate::{Algorithm, Builder, Defaults, Difficulty};
pub use grid::{Grid, Wrap};
pub use limits::{
    MAX_LEVEL_LOCATIONS, MAX_LOCATIONS, MAX_NO_GUESS_LOCATIONS, MAX_SHOT, MIN_DISTANCE,
    STARTING_ARROWS,
};
pub use location::{Kind, Location};
pub use position::Position;
pub use puzzle::{Deduction, Grade, Reasoning};
pub use route::Stats;
pub use shape::{Outline, Shape};
pub use things::{Gem, Gems, Hazard};
pub use tumbledown_dice::Seed;

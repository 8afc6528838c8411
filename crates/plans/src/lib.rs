#![doc = include_str!("../README.md")]

mod barriers;
mod chance;
mod error;
mod floor;
mod furnishing;
mod ground;
mod key;
mod layout;
mod limits;
mod network;
mod plan;
mod planner;
mod room;
mod square;
mod stocking;
mod theme;
mod things;

pub use error::Error;
pub use floor::Floor;
pub use key::{KeyEntry, Note};
pub use layout::Layout;
pub use limits::{CORRIDOR_WIDTHS, MAX_FLOORS, MAX_LOCATIONS};
pub use plan::Plan;
pub use planner::Planner;
pub use room::{Passage, Room, RoomShape};
pub use square::{Bounds, Spot, Square};
pub use theme::Theme;
pub use things::{Furniture, Item, Lock, Piece, Thing};

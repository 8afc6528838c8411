//! The dungeon: its settings, the digging, and the crawl.

mod aim;
mod axis;
mod crawl;
mod ending;
mod floor;
mod map;
mod marks;
mod panels;
mod scene;
mod settings;
mod walls;

pub(crate) use scene::DungeonScreen;

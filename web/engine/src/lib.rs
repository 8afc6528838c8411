//! The engine of the browser page: both games' commands, called by name from a worker.
//!
//! A call is a plain function from a request to an answer. `registry` lists them all, both for
//! running one and for declaring their types to TypeScript.

mod analyze;
mod browser;
mod calls;
mod casino;
mod classic;
mod commands;
mod declare;
mod dispatch;
mod dungeon;
mod files;
mod held_game;
mod house;
mod log;
mod map;
mod odds;
mod optimize;
mod query;
mod registry;
mod strategy;
mod track;
mod trip;

pub use declare::declarations;
pub use dispatch::call;

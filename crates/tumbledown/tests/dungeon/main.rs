//! The dungeon's commands, run as a user runs them.

#[path = "../support/program.rs"]
mod support;

mod levels;
mod no_guess;
mod play;
mod puzzles;
mod refusals;
mod reports;
mod saves;

/// A level with no seed. The way out is east, east, past a monster; there are gems to the south.
const LEVEL: &str = r#"{
  "format": "tumbledown-dungeon", "version": 1, "rows": 2, "cols": 3,
  "start": {"row": 0, "col": 0}, "end": {"row": 0, "col": 2},
  "exits": ["E", "ESW", "W",
            "E", "NEW", "W"],
  "treasure": [{"row": 1, "col": 1, "diamonds": 1, "rubies": 2}],
  "monsters": [{"row": 0, "col": 2}],
  "pits": [{"row": 1, "col": 0}]
}"#;

fn with_level() -> support::Sandbox {
    let sandbox = support::Sandbox::new();
    sandbox.write("level.json", LEVEL);
    sandbox
}

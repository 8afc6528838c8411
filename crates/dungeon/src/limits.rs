//! The bounds that the rules put on sizes and distances.

/// The most locations that a dungeon can have.
pub const MAX_LOCATIONS: u64 = 400_000_000;

/// The most locations that a level can have as JSON.
pub const MAX_LEVEL_LOCATIONS: u64 = 16_000_000;

/// The most locations that a dungeon can have if it is to need no guess.
pub const MAX_NO_GUESS_LOCATIONS: u64 = 10_000;

/// The most rows, and the most columns, of a puzzle.
pub(crate) const MAX_PUZZLE_SIDE: u32 = 8;

/// The most locations that are searched without the map.
pub(crate) const MAX_BLIND_LOCATIONS: u64 = 1_000_000;

/// The fewest steps between the start and the end of a generated dungeon.
pub const MIN_DISTANCE: u64 = 5;

/// The most caves that an arrow can fly.
pub const MAX_SHOT: u8 = 5;

/// The arrows that a player starts with when there are monsters.
pub const STARTING_ARROWS: u64 = 3;

/// The hits that kill a monster.
pub(crate) const ARROWS_TO_KILL: u64 = 2;

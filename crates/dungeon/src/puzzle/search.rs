//! The search for a maze that needs the reasoning of a grade.
//!
//! Hardly one random maze in a million does. So the search changes a maze a little at a time, keeps
//! the changes that bring it nearer and a few that do not, and starts afresh when it stops gaining.

use tumbledown_dice::{Seed, Stream};

use super::{
    deduction::{Deduction, Reasoning},
    grade::Grade,
    maze::PuzzleMaze,
    places::PlaceSet,
    solution::HintedWay,
    trial::{LongShots, TrialGame},
};
use crate::{Dungeon, Error};

/// The fewest times that a puzzle holds a player up.
const LEAST_HOLDUPS: u32 = 5;

/// The fewest times that it needs the reasoning of its own grade.
const LEAST_OF_ITS_GRADE: u32 = 2;

/// The most steps that are safe only because every pit is found. They make a dull ending.
const MOST_MOPPING_UP: u32 = 2;

/// The search starts afresh after this many changes with no gain.
const PATIENCE: u32 = 1_200;

/// The shortfall of a maze that fails only the last and slowest checks.
const NEAR_MISS: u32 = 6;

impl Dungeon {
    /// Makes a small cave that can be won with every gem by reasoning alone, and that needs the
    /// reasoning of `grade`. The same grade and seed make the same one on every machine.
    ///
    /// ```
    /// use tumbledown_dungeon::{Dungeon, Grade, Reasoning};
    ///
    /// let win = Dungeon::puzzle(Grade::Two, "friday")?.solve_blind()?;
    /// let mut deductions = win.deductions().iter();
    /// assert!(deductions.any(|(_, it)| it.reasoning() == Reasoning::LongShot));
    /// # Ok::<(), tumbledown_dungeon::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails only if memory runs out.
    pub fn puzzle(grade: Grade, seed: impl Into<Seed>) -> Result<Self, Error> {
        let seed = seed.into();
        let mut luck = seed.streams("puzzle").stream(grade as u64);
        let (maze, way) = loop {
            if let Some(found) = climb(grade, &mut luck) {
                break found;
            }
        };
        let mut dungeon = way.furnish(&maze, grade)?;
        dungeon.set_seed(seed);
        Ok(dungeon)
    }
}

/// Improves one random maze until it is a puzzle, or until patience runs out.
fn climb(grade: Grade, luck: &mut Stream) -> Option<(PuzzleMaze, HintedWay)> {
    let mut maze = PuzzleMaze::random(grade, luck)?;
    let (mut current, mut best, mut patience) = (u32::MAX, u32::MAX, PATIENCE);
    let mut found = None;
    while patience > 0 {
        patience -= 1;
        let Some(changed) = maze.changed(grade, luck) else {
            continue;
        };
        let mut missing = shortfall(&changed, changed.caves() - changed.pits, grade);
        if missing == 0 {
            let has_shape = |way: &HintedWay| way.count(|it| it.reasoning == Reasoning::Shape) > 0;
            match HintedWay::through(&changed, grade).filter(|way| is_good(&changed, way, grade)) {
                Some(way) if grade != Grade::Two || has_shape(&way) => return Some((changed, way)),
                // A tunnel seldom matters by luck, so the rest of this climb looks for one that does.
                Some(way) => (missing, found) = (1, Some((changed, way))),
                None => missing = NEAR_MISS,
            }
        }
        // Each point that a change loses halves its chance of being kept.
        if missing <= current.saturating_add(luck.next_u64().trailing_zeros()) {
            (maze, current) = (changed, missing);
        }
        if current < best {
            (best, patience) = (current, PATIENCE);
        }
    }
    found
}

/// Returns how far `maze` is from needing what `grade` asks for on the way to its `prizes`. What is
/// rarer weighs more.
fn shortfall(maze: &PuzzleMaze, prizes: PlaceSet, grade: Grade) -> u32 {
    let game = TrialGame::new(maze, prizes).played(grade, LongShots::AsALastResort);
    let unvisited = (maze.grid - maze.pits - game.visited).len();
    let holdups = game.holdups.iter().sum::<u32>() + game.long_shots;
    unvisited
        + 4 * u32::from(unvisited > 0)
        + 2 * LEAST_HOLDUPS.saturating_sub(holdups)
        + 8 * LEAST_OF_ITS_GRADE.saturating_sub(game.holdups[grade as usize - 1])
        + 12 * u32::from(grade > Grade::One && game.long_shots == 0)
}

/// Returns whether the gems are beyond any short cut, and the hints are short and varied.
fn is_good(maze: &PuzzleMaze, way: &HintedWay, grade: Grade) -> bool {
    let prizes = way.prizes(maze);
    let hasty = TrialGame::new(maze, prizes).played(Grade::Two, LongShots::AsSoonAsProved);
    let (has_no_short_cut, longest_proof) = match grade {
        Grade::One => (true, 3),
        Grade::Two => {
            let sharp = TrialGame::new(maze, prizes).played(Grade::Three, LongShots::AsALastResort);
            (
                hasty.holdups[1] >= LEAST_OF_ITS_GRADE && sharp.long_shots > 0,
                5,
            )
        }
        Grade::Three => (hasty.needs_two_suppositions(), 6),
    };
    has_no_short_cut
        && shortfall(maze, prizes, grade) == 0
        && way.count(|it| it.effort() > longest_proof || it.reasoning.grade() > grade) == 0
        && way.count(|_| true) >= LEAST_HOLDUPS
        && way.count(|it| it.reasoning.grade() == grade && it.long_shot.is_none())
            >= LEAST_OF_ITS_GRADE
        && way.count(Deduction::is_mopping_up) <= MOST_MOPPING_UP
        && (grade == Grade::One || way.count(|it| it.reasoning == Reasoning::LongShot) > 0)
}

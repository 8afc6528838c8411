//! The notes that a player keeps.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{
    proof::{Evidence, Finding},
    thefts::Thefts,
};
use crate::{Direction, Exits, Grade, Grid, Hazard, Location, Position, Senses, Shot};

/// What the player of one game knows, and what follows from it for certain.
///
/// ```
/// use tumbledown_dungeon::{Clues, Difficulty, Dungeon, Game, Outcome};
///
/// let builder = Dungeon::builder(6, 8).difficulty(Difficulty::Normal).no_guess(true);
/// let mut game = Game::new(&builder.generate(2)?, "Ada");
/// let mut clues = Clues::new(&game);
/// while let Some(&command) = clues.hint().commands().first() {
///     let events = game.apply(command)?;
///     clues.note(command, &events, &game);
/// }
/// assert_eq!(game.outcome(), Outcome::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Clues {
    pub(super) grid: Grid,
    /// In a puzzle, its own reasoning gives the findings, the hints and the way on.
    pub(super) grade: Option<Grade>,
    /// How many of each hazard the dungeon began with.
    pub(super) hazards: [u64; 3],
    /// The number of commands noted.
    pub(super) turn: u64,
    pub(super) here: u32,
    pub(super) quiver: u64,
    pub(super) kills: u64,
    pub(super) carries_gems: bool,
    /// In a puzzle, which tells the number of its gems, whether all of them are carried.
    pub(super) has_every_gem: bool,
    pub(super) is_over: bool,
    pub(super) visits: HashMap<u32, Visit>,
    /// The unvisited places that an exit is known to lead to, and the caves of wounded monsters
    /// that the player has been in.
    pub(super) frontier: BTreeMap<u32, Evidence>,
    /// The unvisited places that are proved safe.
    pub(super) proven: BTreeSet<u32>,
    /// The visited places with a draught and no pit found beside them.
    pub(super) open_draughts: BTreeSet<u32>,
    pub(super) pits_found: u64,
    pub(super) dilemmas: u64,
    /// The visited places where gems or arrows still lie.
    pub(super) loot: BTreeSet<u32>,
    pub(super) way_out: Option<u32>,
    pub(super) arrows: Vec<Arrow>,
    pub(super) thefts: Thefts,
    pub(super) hindsight: Option<String>,
}

/// A place as it was when the player was last there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    pub(super) location: Location,
    pub(super) senses: Senses,
    pub(super) turn: u64,
}

/// An arrow that has been shot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrow {
    pub(super) from: u32,
    pub(super) direction: Direction,
    pub(super) distance: u8,
    pub(super) shot: Shot,
    /// In a puzzle, the cave of the monster that it was proved to be aimed at.
    pub(super) lair: Option<u32>,
    pub(super) turn: u64,
}

impl Clues {
    /// Returns what is proved of each unvisited place that an exit is known to lead to, row by row.
    pub fn findings(&self) -> impl Iterator<Item = (Position, Finding)> {
        let facts = self.survey().map(|survey| survey.facts());
        let unvisited = self
            .frontier
            .iter()
            .filter(|(place, _)| !self.has_visited(**place));
        unvisited.map(move |(&place, evidence)| {
            let place = self.grid.position(place);
            (
                place,
                facts.map_or(evidence.finding(), |it| Finding::of(place, &it)),
            )
        })
    }

    /// Returns how many monsters are alive, how many pits are not yet proved, or how many thieves
    /// have not been cornered.
    pub fn left(&self, hazard: Hazard) -> u64 {
        let dealt_with = match hazard {
            Hazard::Monster => self.kills,
            Hazard::Pit => self.pits_found,
            Hazard::Thief => self.thefts.cornered(),
        };
        self.hazards[hazard as usize].saturating_sub(dealt_with)
    }

    /// Returns how many draughts had two or more suspects, and no pit found beside them, when they
    /// were first felt.
    pub fn dilemmas(&self) -> u64 {
        self.dilemmas
    }

    /// After a death, says whether the last step could have been known to be fatal, and how. It
    /// tells nothing that the player could not have worked out before that step.
    pub fn hindsight(&self) -> Option<&str> {
        self.hindsight.as_deref()
    }

    pub(super) fn has_visited(&self, place: u32) -> bool {
        self.visits.contains_key(&place)
    }

    pub(super) fn exits(&self, place: u32) -> Option<Exits> {
        self.visits.get(&place).map(|visit| visit.location.exits())
    }

    /// Returns the exits of a visited place, each with where it leads. Any other place has none.
    pub(super) fn neighbours(&self, place: u32) -> impl Iterator<Item = (Direction, u32)> + use<> {
        let around = self.grid.around(place);
        let exits = self.exits(place).unwrap_or_default();
        exits.iter().map(move |way| (way, around[way as usize]))
    }

    /// Returns the visited places that have an exit to `place`.
    pub(super) fn witnesses(&self, place: u32) -> impl Iterator<Item = (u32, &Visit)> {
        let sides = Direction::ALL.into_iter().zip(self.grid.around(place));
        sides.filter_map(|(way, next)| {
            let visit = self.visits.get(&next)?;
            let leads_here = visit.location.exits().contains(way.opposite());
            leads_here.then_some((next, visit))
        })
    }
}

//! The walls and the hazards of a puzzle, which the search changes a little at a time.

use tumbledown_dice::Stream;

use super::{
    grade::Grade,
    places::{PassageSet, PlaceSet},
    survey::PuzzleSurvey,
};
use crate::Direction;

/// The percentage of the possible passages that a search starts with.
const OPENNESS: u64 = 75;

/// A puzzle before it has gems, arrows or a way out.
#[derive(Clone, Copy, Debug)]
pub(super) struct PuzzleMaze {
    pub(super) grid: PlaceSet,
    pub(super) passages: PassageSet,
    pub(super) start: PlaceSet,
    pub(super) pits: PlaceSet,
    pub(super) monsters: PlaceSet,
}

impl Grade {
    /// Returns the rows and the columns of its puzzles.
    pub fn size(self) -> (u32, u32) {
        match self {
            Self::One => (5, 5),
            Self::Two | Self::Three => (5, 6),
        }
    }

    /// Returns how many monsters and pits its puzzles have.
    fn hazards(self) -> (u32, u32) {
        match self {
            Self::One | Self::Two => (3, 3),
            Self::Three => (4, 3),
        }
    }
}

impl PuzzleMaze {
    /// Draws one at random, unless it is not even worth a trial.
    pub(super) fn random(grade: Grade, luck: &mut Stream) -> Option<Self> {
        let ((rows, cols), (monsters, pits)) = (grade.size(), grade.hazards());
        let grid = PlaceSet::grid(rows, cols);
        let mut maze = Self {
            grid,
            passages: PassageSet::default(),
            start: PlaceSet::NONE,
            pits: PlaceSet::NONE,
            monsters: PlaceSet::NONE,
        };
        for way in [Direction::East, Direction::South] {
            for place in PassageSet::among(grid)[way].each() {
                if luck.up_to(99) < OPENNESS {
                    maze.passages.open(place, way);
                }
            }
        }
        for _ in 0..pits {
            maze.pits |= pick(maze.vacant_caves(), luck);
        }
        for _ in 0..monsters {
            maze.monsters |= pick(maze.vacant_caves(), luck);
        }
        maze.start = pick(maze.vacant_caves(), luck);
        (!maze.start.is_empty() && maze.is_worth_a_trial(grade)).then_some(maze)
    }

    /// Returns a copy with a passage or two opened or closed, or with one thing moved, unless that
    /// is not worth a trial.
    pub(super) fn changed(&self, grade: Grade, luck: &mut Stream) -> Option<Self> {
        let mut maze = *self;
        let vacant = maze.vacant_caves();
        match luck.up_to(9) {
            0 => maze.start = pick(vacant, luck),
            1 | 2 => maze.pits ^= pick(maze.pits, luck) | pick(vacant, luck),
            3 | 4 => maze.monsters ^= pick(maze.monsters, luck) | pick(vacant, luck),
            more => {
                let place = pick(maze.grid, luck);
                let mut ways = Direction::ALL;
                luck.shuffle(&mut ways);
                let inside = ways
                    .into_iter()
                    .filter(|&it| place.step(it).meets(self.grid));
                for way in inside.take(1 + usize::from(more > 7)) {
                    maze.passages.toggle(place, way);
                }
            }
        }
        (!vacant.is_empty() && maze.is_worth_a_trial(grade)).then_some(maze)
    }

    /// Returns what a player has seen who has been in the `visited` places since the monsters in
    /// the `lairs` died.
    pub(super) fn survey(&self, visited: PlaceSet, lairs: PlaceSet) -> PuzzleSurvey {
        let (passages, alive) = (&self.passages, self.monsters - lairs);
        let (mut smelly, mut strong) = (PlaceSet::NONE, passages.beyond(alive));
        for monster in alive.each() {
            let two_away = passages.beyond(passages.beyond(monster));
            strong |= smelly & two_away;
            smelly |= two_away;
        }
        PuzzleSurvey {
            grid: self.grid,
            visited,
            passages: passages.touching(visited),
            draughts: passages.beyond(self.pits) & visited,
            faint: (smelly - strong) & visited,
            strong: strong & visited,
            hit: lairs,
            emptied: lairs,
            counts: [alive.len(), self.pits.len()],
            ..PuzzleSurvey::default()
        }
    }

    /// Returns the places that can be walked to from `visited`, going on only from `calm` ones.
    pub(super) fn flood(&self, mut visited: PlaceSet, calm: PlaceSet) -> PlaceSet {
        loop {
            let further = visited | self.passages.beyond(visited & calm);
            if std::mem::replace(&mut visited, further) == further {
                return visited;
            }
        }
    }

    pub(super) fn caves(&self) -> PlaceSet {
        self.grid - self.passages.tunnels()
    }

    fn vacant_caves(&self) -> PlaceSet {
        self.caves() - self.pits - self.monsters - self.start
    }

    /// Returns whether everything is in a cave, the start gives no warning, no place is cut off by
    /// walls or pits, and any shot past a cave that `grade` needs has a line to fly along.
    fn is_worth_a_trial(&self, grade: Grade) -> bool {
        let (hazards, passages) = (self.pits | self.monsters, &self.passages);
        let beside_start = passages.beyond(self.start);
        let has_line_of_fire = |way: Direction| {
            let open_both_ends = self.pits & passages[way] & passages[way.opposite()];
            open_both_ends.step(way).meets(self.monsters)
        };
        ((self.start | hazards) - self.caves()).is_empty()
            && !beside_start.meets(hazards)
            && !passages.beyond(beside_start).meets(self.monsters)
            && (grade == Grade::One || Direction::ALL.into_iter().any(has_line_of_fire))
            && self.flood(self.start, self.grid - self.pits) == self.grid
    }
}

/// Draws one of `places`, if there are any.
fn pick(places: PlaceSet, luck: &mut Stream) -> PlaceSet {
    let number = luck.up_to(places.len().saturating_sub(1).into());
    places.each().nth(number as usize).unwrap_or_default()
}

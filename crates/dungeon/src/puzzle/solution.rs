//! The way that the hints lead through a puzzle, and the gems and arrows that it puts there.

use super::{deduction::Deduction, grade::Grade, maze::PuzzleMaze, places::PlaceSet};
use crate::{
    Dungeon, Error, Gems, Grid, Hazard, Wrap,
    limits::{ARROWS_TO_KILL, STARTING_ARROWS},
};

/// Every deduction that the hints make in a maze, and what that tells of its places.
#[derive(Debug)]
pub(super) struct HintedWay {
    deductions: Vec<Deduction>,
    /// The last cave that is reached, which becomes the way out.
    last_cave: PlaceSet,
}

impl HintedWay {
    /// Follows the hints, unless they come to an end before the maze does.
    pub(super) fn through(maze: &PuzzleMaze, grade: Grade) -> Option<Self> {
        let (mut visited, mut lairs) = (maze.start, PlaceSet::NONE);
        let (mut deductions, mut last_cave) = (Vec::new(), maze.start);
        while visited | maze.pits != maze.grid {
            let survey = maze.survey(visited, lairs);
            let mut steps = survey.plainly_safe();
            if steps.is_empty() {
                let deduction = survey.deduce(grade, maze.grid)?;
                *if deduction.is_shot {
                    &mut lairs
                } else {
                    &mut steps
                } |= deduction.place;
                deductions.push(deduction);
            }
            visited |= steps;
            last_cave = (steps & maze.caves()).each().last().unwrap_or(last_cave);
        }
        Some(Self {
            deductions,
            last_cave,
        })
    }

    pub(super) fn count(&self, is_wanted: impl Fn(&Deduction) -> bool) -> u32 {
        self.deductions.iter().filter(|it| is_wanted(it)).count() as u32
    }

    /// Returns the caves that hold a gem: the lairs, the way out, and those that take thought.
    pub(super) fn prizes(&self, maze: &PuzzleMaze) -> PlaceSet {
        let deduced = PlaceSet::from_iter(self.deductions.iter().map(Deduction::place));
        (deduced & maze.caves()) | self.last_cave
    }

    /// Makes the dungeon, with two arrows for each monster. Only the first grade has one to spare,
    /// since an arrow that misses proves a place as well as thinking does.
    pub(super) fn furnish(&self, maze: &PuzzleMaze, grade: Grade) -> Result<Dungeon, Error> {
        let (rows, cols) = grade.size();
        let exits = maze.grid.each().map(|place| maze.passages.exits(place));
        let (start, end) = (maze.start.position(), self.last_cave.position());
        let mut dungeon =
            Dungeon::from_exits(Grid::new(rows, cols, Wrap::None)?, exits, start, end)?;
        for (hazard, caves) in [(Hazard::Monster, maze.monsters), (Hazard::Pit, maze.pits)] {
            (caves.positions()).try_for_each(|cave| dungeon.add_hazard(cave, hazard))?;
        }
        for cave in self.prizes(maze).each() {
            let gem = match cave {
                _ if cave == self.last_cave => Gems::new(1, 0, 0),
                _ if cave.meets(maze.monsters) => Gems::new(0, 1, 0),
                _ => Gems::new(0, 0, 1),
            };
            dungeon.add_treasure(cave.position(), gem)?;
        }
        let needed = ARROWS_TO_KILL * u64::from(maze.monsters.len());
        let heap = needed + u64::from(grade == Grade::One) - STARTING_ARROWS;
        // The first step is always safe, so the arrows are in hand before any is needed.
        dungeon.add_arrows(maze.passages.beyond(maze.start).position(), heap)?;
        dungeon.set_grade(grade)?;
        Ok(dungeon)
    }
}

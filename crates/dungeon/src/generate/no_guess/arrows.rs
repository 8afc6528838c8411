//! Leaving arrows so that a careful player never runs out, in whatever order they explore.
//!
//! Such a player shoots one cave's distance, only into a place that holds no pit, and only when no
//! step is proved safe. After the miss or the kill that place is the next step. So every place that
//! could need shooting into holds as many arrows as that could take, and the quiver is always
//! refilled before it is next used.

use tumbledown_dice::Seed;

use crate::{
    Direction, Dungeon, Error, Hazard, Senses, Smell,
    game::Flight,
    generate::treasure::Percent,
    limits::{ARROWS_TO_KILL, STARTING_ARROWS},
    maze::{Cell, Maze},
    stock::Stock,
};

/// The arrows that a careful player has beyond those needed, at every moment.
const SPARE_ARROWS: u64 = 2;

/// A part of the dungeon that is larger than this is taken to be joined to the start.
const LARGEST_POCKET: usize = 64;

/// Leaves the arrows that are needed, and then heaps at random until `share` of the floor has one.
pub(super) fn supply(dungeon: &mut Dungeon, share: Percent, seed: &Seed) -> Result<(), Error> {
    let (maze, start) = (dungeon.maze().clone(), dungeon.start);
    let is_floor = |cell: Cell| cell.exits().count() > 0 && !cell.holds(Hazard::Pit);
    let needed = |place| match place == start {
        true => (ARROWS_TO_KILL + SPARE_ARROWS).saturating_sub(STARTING_ARROWS),
        false => most_arrows_to_clear(&maze, start, place),
    };
    let mut heaps: Vec<(u32, u64)> = maze.find(is_floor).map(|it| (it, needed(it))).collect();
    seed.stream("no-guess arrows").shuffle(&mut heaps);
    heaps.sort_by_key(|&(_, arrows)| arrows == 0);
    let (usual, sizes) = (share.of(heaps.len() as u64), Stock::<u64>::generated(seed));
    for (number, (place, needed)) in (0..).zip(heaps) {
        let is_spare = needed == 0 && number < usual;
        let arrows = if is_spare { sizes.get(place) } else { needed };
        dungeon.add_arrows(maze.grid.position(place), arrows)?;
    }
    Ok(())
}

fn most_arrows_to_clear(maze: &Maze, start: u32, place: u32) -> u64 {
    let cost = |(way, from): (Direction, u32)| {
        let exits = |it: u32| Some(maze[it].exits());
        match Flight::of(maze.grid, exits, from, way.opposite(), 1) {
            Flight::Lands(cave) if maze[cave].holds(Hazard::Monster) => ARROWS_TO_KILL,
            _ => 1,
        }
    };
    let sides = maze.neighbours(place);
    let unclear = sides.filter(|&(_, from)| may_be_in_doubt(maze, start, from, place));
    unclear.map(cost).max().unwrap_or(0)
}

/// Returns whether a player can stand at `from`, in a strong smell, before having been to `place`.
fn may_be_in_doubt(maze: &Maze, start: u32, from: u32, place: u32) -> bool {
    let is_strong_without = |dead: u32| {
        let hazard = |it: u32| maze[it].hazard().filter(|_| it != from && it != dead);
        Senses::at(maze, from, hazard).smell() == Some(Smell::Strong)
    };
    if maze[from].holds(Hazard::Pit) || !is_strong_without(from) {
        return false;
    }
    // A way through a monster's cave means that the monster is dead, and its smell gone.
    let is_open = |it: u32| match maze[it].hazard() {
        Some(Hazard::Pit) => false,
        Some(Hazard::Monster) => it != place && is_strong_without(it),
        Some(Hazard::Thief) | None => it != place,
    };
    let (mut pocket, mut done) = (vec![from], 0);
    while let Some(&here) = pocket.get(done) {
        if here == start || pocket.len() > LARGEST_POCKET {
            return true;
        }
        done += 1;
        for (_, next) in maze.neighbours(here) {
            if !pocket.contains(&next) && is_open(next) {
                pocket.push(next);
            }
        }
    }
    false
}

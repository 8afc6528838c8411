//! The steps that a click on the map asks for.

use std::collections::{HashMap, VecDeque, hash_map::Entry};

use tumbledown_dungeon::{Direction, Game, Position};

/// Returns the shortest way to `goal` through safe places that the player has seen. If there is
/// none, it returns one step towards it.
pub fn route(game: &Game, goal: Position) -> Vec<Direction> {
    let start = game.here().position();
    let mut came_by = HashMap::from([(start, None)]);
    let mut frontier = VecDeque::from([game.here()]);
    while let Some(from) = frontier
        .pop_front()
        .filter(|_| !came_by.contains_key(&goal))
    {
        for way in from.exits().iter() {
            let next = game.grid().neighbour(from.position(), way);
            if let Some(Entry::Vacant(unseen)) = next.map(|next| came_by.entry(next)) {
                let known = game.visited(*unseen.key()).map(|(place, _)| place);
                frontier.extend(known.filter(|place| place.hazard().is_none()));
                unseen.insert(Some((from.position(), way)));
            }
        }
    }
    let Some(&last) = came_by.get(&goal) else {
        return vec![towards(start, goal)];
    };
    let backwards = std::iter::successors(last, |(from, _)| came_by[from]);
    let mut steps: Vec<Direction> = backwards.map(|(_, way)| way).collect();
    steps.reverse();
    steps
}

/// Returns the direction in which `goal` mostly lies.
fn towards(start: Position, goal: Position) -> Direction {
    match start.row.abs_diff(goal.row) > start.col.abs_diff(goal.col) {
        true if goal.row < start.row => Direction::North,
        true => Direction::South,
        false if goal.col < start.col => Direction::West,
        false => Direction::East,
    }
}

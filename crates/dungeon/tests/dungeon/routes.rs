//! The shortest path, the tour and the figures.

use std::collections::BTreeSet;

use proptest::prelude::*;
use tumbledown_dungeon::{Direction, Dungeon, Gems, Position};

use crate::support::{builders, distance, drawn, seeded, step};

/// Returns where `moves` lead, from the start on, checking that none goes through a wall.
fn visits(dungeon: &Dungeon, moves: &[Direction]) -> Vec<Position> {
    let mut visits = vec![dungeon.start()];
    for (number, &direction) in moves.iter().enumerate() {
        assert!(dungeon.exits(visits[number]).contains(direction));
        visits.push(step(dungeon, visits[number], direction));
    }
    visits
}

#[test]
fn the_figures_count_steps_dead_ends_junctions_and_the_gems_on_the_way() {
    let dungeon = drawn(
        "
        S-$-o-o
          |   |
        $-$-o E
        ",
    );
    let stats = dungeon.stats().unwrap();
    assert_eq!(
        (stats.distance(), stats.dead_ends(), stats.junctions()),
        (4, 4, 2)
    );
    assert_eq!(stats.gems_on_path(), Gems::new(1, 2, 0));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_shortest_path_reaches_the_end_in_the_fewest_steps(builder in builders(), seed: u64) {
        let dungeon = builder.generate(seed).unwrap();
        let path = dungeon.shortest_path().unwrap();
        prop_assert_eq!(visits(&dungeon, &path).pop(), Some(dungeon.end()));
        prop_assert_eq!(path.len() as u64, distance(&dungeon));
    }

    #[test]
    fn a_tour_visits_every_location_and_finishes_at_the_end(builder in builders(), seed: u64) {
        let dungeon = builder.generate(seed).unwrap();
        let (tour, locations) = (dungeon.tour().unwrap(), dungeon.grid().locations());
        let visits = visits(&dungeon, &tour);
        prop_assert_eq!(visits.last(), Some(&dungeon.end()));
        prop_assert_eq!(BTreeSet::from_iter(&visits).len() as u64, locations);
        prop_assert_eq!(tour.len() as u64, 2 * (locations - 1) - distance(&dungeon));
    }
}

//! No pit stands between the players and a key or the end.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use tumbledown_dungeon::{Dungeon, Grid, Hazard, Position, Wrap};
use tumbledown_plans::{Error, Floor, Layout, Planner, Spot, Thing};

use crate::{Text, floor_of, planners};

/// Walks to each key in turn and then to the end, through no secret door and no room with a pit.
fn can_be_finished(floor: &Floor) -> bool {
    let text = Text::of(floor);
    let room = |spot| floor.room_at(spot).map(|room| room.number());
    let pits = floor.items().filter(|item| *item.thing() == Thing::Pit);
    let pits = Vec::from_iter(pits.map(|pit| room(pit.spot())));
    let goals = floor.locks().iter().map(|lock| lock.key).chain(floor.end());
    goals.enumerate().all(|(keys, goal)| {
        let is_shut = |spot| floor.locks()[keys..].iter().any(|lock| lock.door == spot);
        let allows =
            |spot: Spot| text.at(spot) != b'S' && !is_shut(spot) && !pits.contains(&room(spot));
        text.reach(floor.start(), allows).contains(&goal)
    })
}

/// Plans with as many of the `locks` and `secret` doors as fit.
fn barred(planner: &Planner, dungeon: &Dungeon, locks: usize, secret: usize) -> Floor {
    match planner
        .clone()
        .locks(locks)
        .secret_doors(secret)
        .plan(dungeon)
    {
        Err(Error::TooManyLocks { most, .. }) => barred(planner, dungeon, most, secret),
        Err(Error::TooManySecretDoors { most, .. }) => barred(planner, dungeon, locks, most),
        plan => plan.unwrap().floors()[0].clone(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_key_and_the_end_are_reached_without_entering_a_pit(
        seed: u64, wrap in select(&Wrap::ALL[..]), loops in 0..9_u64, pits in 1..7_u64,
        no_guess: bool, locks in 0..4_usize, secret in 0..30_usize,
    ) {
        let bare = Dungeon::builder(5, 7).wrap(wrap).interconnectivity(loops).no_guess(no_guess);
        let fitting = (0..=pits).rev().find_map(|pits| bare.clone().hazards(Hazard::Pit, pits).generate(seed).ok());
        let (dungeon, bare) = (fitting.unwrap(), bare.generate(seed).unwrap());
        for planner in planners() {
            prop_assert!(can_be_finished(&barred(&planner, &dungeon, locks, secret)), "{planner:?}");
            prop_assert!(floor_of(&planner, &dungeon).rows().eq(floor_of(&planner, &bare).rows()));
        }
    }
}

#[test]
fn the_key_is_not_in_the_pit_at_the_end_of_the_longest_detour() {
    let dungeon = Dungeon::builder(4, 6).hazards(Hazard::Pit, 1).treasure(0);
    let floor = floor_of(
        &Planner::new(Layout::Maze).locks(1),
        &dungeon.generate(4).unwrap(),
    );
    assert!(can_be_finished(&floor));
}

#[test]
fn no_lock_lies_beyond_a_pit_that_a_level_puts_on_the_only_way() {
    let exits = ["E", "ESW", "W", "", "N", ""].map(|exits| exits.parse().unwrap());
    let (grid, [start, pit, end]) = (
        Grid::new(2, 3, Wrap::None).unwrap(),
        [0, 1, 2].map(|col| Position::new(0, col)),
    );
    let mut dungeon = Dungeon::from_exits(grid, exits, start, end).unwrap();
    dungeon.add_hazard(pit, Hazard::Pit).unwrap();
    let floor = barred(&Planner::new(Layout::Rooms), &dungeon, 2, 0);
    let holders = floor
        .locks()
        .iter()
        .map(|lock| floor.room_at(lock.key).unwrap().position().unwrap());
    assert_eq!(Vec::from_iter(holders), [start]);
}

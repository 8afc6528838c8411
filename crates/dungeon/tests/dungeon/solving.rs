//! Placing hazards so that a win is certain, and finding that win.

use std::collections::BTreeSet;

use proptest::{prelude::*, sample::select};
use tumbledown_dungeon::{Dungeon, Error, Game, Hazard, Outcome, Position};

use crate::support::{builders, caves, distances, drawn, seeded, walls, with_hazards};

/// Plays the solution, checking that it never enters the cave of a living monster.
#[track_caller]
fn assert_solved(dungeon: &Dungeon) {
    let mut game = Game::new(dungeon, "Ada");
    for command in dungeon.solve().unwrap() {
        game.apply(command).unwrap();
        assert_ne!(game.here().hazard(), Some(Hazard::Monster));
    }
    assert_eq!(game.outcome(), Outcome::Won);
}

/// Tries every order of kills.
fn can_be_won(dungeon: &Dungeon, dead: &BTreeSet<Position>) -> bool {
    let place = |position| dungeon.location(position).unwrap();
    let is_open =
        |it| dead.contains(&it) || matches!(place(it).hazard(), None | Some(Hazard::Thief));
    let reached = distances(dungeon, dungeon.start(), is_open);
    let arrows = 3 + reached.keys().map(|&it| place(it).arrows()).sum::<u64>();
    let mut living = dungeon
        .hazards(Hazard::Monster)
        .filter(|monster| !dead.contains(monster));
    let is_beside = |monster| {
        distances(dungeon, dungeon.start(), |it| is_open(it) || it == monster)
            .contains_key(&monster)
    };
    reached.contains_key(&dungeon.end())
        || arrows >= 2 * dead.len() as u64 + 2
            && living.any(|monster| {
                is_beside(monster) && can_be_won(dungeon, &(dead | &BTreeSet::from([monster])))
            })
}

#[test]
fn counts_that_cannot_fit_are_refused_naming_the_most() {
    let corridor = Dungeon::builder(1, 9);
    for (hazard, most) in [(Hazard::Monster, 1), (Hazard::Pit, 0), (Hazard::Thief, 1)] {
        let refusal = Error::TooManyHazards {
            hazard,
            asked: u64::MAX,
            most,
        };
        assert_eq!(
            corridor.clone().hazards(hazard, u64::MAX).generate(1),
            Err(refusal)
        );
    }
}

#[test]
fn arrows_lie_about_as_often_as_treasure_and_only_where_there_are_monsters() {
    let builder = Dungeon::builder(50, 50).treasure(30);
    let heaps = with_hazards(&builder, [1, 0, 0], 1).arrows().count();
    assert!((750..=751).contains(&heaps), "{heaps}");
    assert_eq!(with_hazards(&builder, [0, 5, 5], 1).arrows().count(), 0);
}

#[test]
fn a_win_may_need_a_detour_for_arrows() {
    assert_solved(&drawn(
        "
        S-o-M-X
          | |
        1-o o-o
        ",
    ));
}

#[test]
fn a_win_may_need_the_right_monster_killed_first() {
    // Arrows spent on the monster nearer the end would leave too few for the one in it.
    assert_solved(&drawn(
        "
        S-o-M-X
          | |
        5-M o-o
          |
        o-o-o-o
        ",
    ));
}

#[test]
fn a_level_with_no_win_says_so() {
    let too_few_arrows = "
        S-M-X
          |
        o-o-o
        ";
    assert_eq!(drawn(too_few_arrows).solve(), Err(Error::NoWin));
    assert_eq!(
        drawn(&too_few_arrows.replace('M', "P")).solve(),
        Err(Error::NoWin)
    );
}

#[test]
fn a_search_with_too_many_choices_gives_up() {
    // Forty monsters each guard the arrows that they cost, and none helps with the last two.
    let [hall, doors, lairs] = ["-o", " |", " M"].map(|part| part.repeat(40));
    let mut dungeon = drawn(&format!("S-o{hall}-M-X\n  |{doors} |\no-o{lairs} o-o"));
    for col in 2..42 {
        dungeon.add_arrows(Position::new(1, col), 2).unwrap();
    }
    assert_eq!(dungeon.solve(), Err(Error::SearchGaveUp));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn solve_wins_every_generated_adventure_without_meeting_a_living_monster(
        builder in builders(),
        treasure in select(&[0, 0, 20, 100][..]),
        counts in prop::array::uniform3(prop_oneof![0..6_u64, 0..100_u64]),
        seed: u64,
    ) {
        assert_solved(&with_hazards(&builder.treasure(treasure), counts, seed));
    }

    #[test]
    fn hazards_move_no_wall_end_or_treasure(builder in builders(), counts in prop::array::uniform3(0..8_u64), seed: u64) {
        let (plain, adventure) = (builder.generate(seed).unwrap(), with_hazards(&builder, counts, seed));
        prop_assert_eq!((walls(&adventure), adventure.start(), adventure.end()), (walls(&plain), plain.start(), plain.end()));
        prop_assert!(adventure.treasure().eq(plain.treasure()));
        prop_assert_eq!(with_hazards(&builder, [0; 3], seed), plain);
    }

    #[test]
    fn there_are_exactly_as_many_hazards_as_asked_and_the_first_monster_is_at_the_end(counts in prop::array::uniform3(0..10_u64), seed: u64) {
        let dungeon = with_hazards(&Dungeon::builder(10, 10), counts, seed);
        prop_assert!(Hazard::ALL.iter().map(|&hazard| dungeon.hazards(hazard).count() as u64).eq(counts));
        prop_assert_eq!(dungeon.hazards(Hazard::Monster).any(|it| it == dungeon.end()), counts[0] > 0);
    }

    #[test]
    fn the_most_that_a_refusal_names_leaves_no_cave_that_could_take_another(builder in builders(), seed: u64) {
        let full = with_hazards(&builder, [u64::MAX, 1, 0], seed);
        prop_assert_eq!(full.locations().filter(|it| it.hazard().is_some()).count(), caves(&full).len() - 1);

        let pitted = with_hazards(&builder, [0, u64::MAX, 0], seed);
        let is_floor = |it| pitted.location(it).unwrap().hazard().is_none();
        for cave in caves(&pitted).into_iter().filter(|&cave| is_floor(cave) && cave != pitted.start()) {
            prop_assert!(!distances(&pitted, pitted.start(), |it| is_floor(it) && it != cave).contains_key(&pitted.end()));
        }
    }

    #[test]
    fn solve_wins_an_edited_level_exactly_when_some_order_of_kills_does(
        extra in 0..4_u64,
        seed: u64,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..10_u8), 6..14),
    ) {
        let mut dungeon = Dungeon::builder(5, 5).interconnectivity(extra).min_distance(7).hazards(Hazard::Monster, 1).treasure(0).generate(seed).unwrap();
        for (cave, edit) in edits {
            let cave = *cave.get(&caves(&dungeon));
            // A cave that is taken is left as it is.
            let _ = match edit {
                0 => dungeon.add_hazard(cave, Hazard::Pit),
                1..=5 => dungeon.add_hazard(cave, Hazard::Monster),
                _ => dungeon.add_arrows(cave, u64::from(edit) - 5),
            };
        }
        if can_be_won(&dungeon, &BTreeSet::new()) {
            assert_solved(&dungeon);
        } else {
            prop_assert_eq!(dungeon.solve(), Err(Error::NoWin));
        }
    }
}

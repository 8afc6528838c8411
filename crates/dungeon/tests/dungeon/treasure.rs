//! Where treasure goes.

use proptest::prelude::*;
use tumbledown_dungeon::{Dungeon, Error, Gem, Gems};

use crate::support::{at, builders, caves, drawn, seeded, walls};

#[test]
fn treasure_in_28_percent_of_25_caves_is_in_exactly_7() {
    let with = |percent, seed| {
        Dungeon::builder(6, 8)
            .treasure(percent)
            .generate(seed)
            .unwrap()
    };
    let seed = (0..)
        .find(|&seed| caves(&with(0, seed)).len() == 25)
        .unwrap();
    for (percent, expected) in [(28, 7), (29, 8), (1, 1), (0, 0), (100, 25)] {
        assert_eq!(with(percent, seed).treasure().count(), expected);
    }
}

#[test]
fn more_than_all_the_caves_is_refused() {
    assert_eq!(
        Dungeon::builder(6, 8).treasure(101).generate(1),
        Err(Error::TooMuchTreasure(101))
    );
}

#[test]
fn a_cave_can_hold_several_gems_of_several_kinds() {
    let dungeon = Dungeon::builder(20, 20).treasure(100).generate(1).unwrap();
    assert!(
        dungeon
            .treasure()
            .all(|(_, gems)| (1..=5).contains(&gems.total()))
    );
    assert!(dungeon.treasure().any(|(_, gems)| gems.iter().count() == 3));
    assert!(dungeon.treasure().any(|(_, gems)| gems[Gem::Ruby] > 1));
}

#[test]
fn treasure_can_be_added_to_a_cave_but_not_to_a_tunnel() {
    let original = drawn("S-o-E");
    let mut dungeon = original.clone();
    dungeon.add_treasure(at(0, 2), Gems::new(1, 0, 2)).unwrap();
    dungeon.add_treasure(at(0, 2), Gems::new(0, 1, 1)).unwrap();
    assert!(matches!(
        dungeon.add_treasure(at(0, 1), Gems::new(1, 0, 0)),
        Err(Error::InTunnel { .. })
    ));
    assert_eq!(
        Vec::from_iter(dungeon.treasure()),
        [(at(0, 2), Gems::new(1, 1, 3))]
    );
    assert_eq!(original.treasure().count(), 0);
}

#[test]
fn gems_read_as_a_phrase() {
    assert_eq!(Gems::default().to_string(), "no gems");
    assert_eq!(Gems::new(0, 1, 0).to_string(), "1 ruby");
    assert_eq!(
        Gems::new(1, 2, 3).to_string(),
        "1 diamond, 2 rubies and 3 sapphires"
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn raising_the_treasure_only_adds_and_moves_no_wall_or_end(builder in builders(), seed: u64, percent in 0..=100_u32) {
        let [none, some, all] = [0, percent, 100].map(|percent| builder.clone().treasure(percent).generate(seed).unwrap());
        for other in [&some, &all] {
            prop_assert_eq!((walls(other), other.start(), other.end()), (walls(&none), none.start(), none.end()));
        }
        prop_assert_eq!(some.treasure().count(), (caves(&some).len() * percent as usize).div_ceil(100));
        prop_assert!(some.treasure().all(|heap| all.treasure().any(|other| other == heap)));
    }
}

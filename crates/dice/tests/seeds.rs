//! Seeds and the streams that they give.

use std::collections::BTreeMap;

use tumbledown_dice::{Cup, Seed};

#[test]
fn the_seed_catalogue_never_changes() {
    let catalogue = include_str!("catalogue.txt");
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        let seed = Seed::new(line.split(" | ").next().unwrap());
        let mut die = Cup::seeded(&seed).die(6).unwrap();
        let faces: Vec<String> = (0..12).map(|_| die.roll().to_string()).collect();
        let bits = seed.streams("example").stream(5).next_u64();
        assert_eq!(format!("{seed} | {} | {bits:016x}", faces.join(" ")), line);
    }
}

#[test]
fn plain_digits_are_a_number_and_anything_else_is_text() {
    assert_eq!(Seed::new("007"), Seed::from(7));
    assert_eq!(Seed::new("000"), Seed::from(0));
    for text in ["+7", " 7", "7.0", "1e6", "", "018446744073709551616"] {
        assert_eq!(Seed::new(text).as_str(), text);
    }
}

#[test]
fn streams_differ_by_seed_by_label_and_by_index() {
    let first = |seed, label, index| Seed::new(seed).streams(label).stream(index).next_u64();
    let mut firsts = vec![
        first("1", "a", 0),
        first("1", "a", 1),
        first("2", "a", 0),
        first("1", "b", 0),
        first("1a", "", 0),
    ];
    firsts.sort_unstable();
    firsts.dedup();
    assert_eq!(firsts.len(), 5);
}

#[test]
fn a_huge_range_has_no_bias() {
    // Without rejection, multiples of three would be half of all draws from this range.
    let mut stream = Seed::from(1).stream("bias");
    let draws = (0..30_000).map(|_| stream.up_to((3 << 62) - 1));
    let multiples = draws.filter(|draw| draw % 3 == 0).count();
    assert!(multiples.abs_diff(10_000) < 330, "{multiples}");
}

#[test]
fn a_shuffle_gives_every_order_equally_often() {
    let mut stream = Seed::from(1).stream("shuffle");
    let mut counts: BTreeMap<[u8; 3], u32> = BTreeMap::new();
    for _ in 0..60_000 {
        let mut items = [1, 2, 3];
        stream.shuffle(&mut items);
        *counts.entry(items).or_default() += 1;
    }
    assert_eq!(counts.len(), 6);
    assert!(counts.values().all(|n| n.abs_diff(10_000) < 370));
}

#[test]
fn choosing_from_nothing_gives_none() {
    assert_eq!(Seed::from(1).stream("choice").choose::<u8>(&[]), None);
}

//! The known statistics of Kruskal's trees, and the evenness of each choice.

use std::collections::BTreeMap;

use tumbledown_dungeon::{Dungeon, Position, Wrap};

use crate::support::{caves, passages};

/// Checks a count of `trials` against its chance, to four standard deviations.
#[track_caller]
fn assert_likely(count: u64, trials: u64, chance: f64) {
    let (mean, variance) = (
        trials as f64 * chance,
        trials as f64 * chance * (1.0 - chance),
    );
    assert!(
        (count as f64 - mean).abs() < 4.0 * variance.sqrt(),
        "{count} is far from {mean}"
    );
}

#[test]
fn the_shares_of_exits_on_a_torus_are_those_of_kruskals_algorithm() {
    let torus = Dungeon::builder(512, 512)
        .wrap(Wrap::Both)
        .generate(1)
        .unwrap();
    for (exits, known) in (1..).zip([0.3070, 0.4268, 0.2256, 0.0407]) {
        let count = torus
            .locations()
            .filter(|it| it.exits().count() == exits)
            .count();
        let share = count as f64 / (512.0 * 512.0);
        assert!((share - known).abs() < 0.004, "{share} have {exits} exits");
    }
}

#[test]
fn each_spare_passage_is_as_likely_as_another_to_be_put_back() {
    // Which of a tree's 16 spare passages is the first to return, counting them in order.
    let mut counts = [0; 16];
    for seed in 0..4_000 {
        let with = |extra| {
            passages(
                &Dungeon::builder(3, 9)
                    .interconnectivity(extra)
                    .generate(seed)
                    .unwrap(),
            )
        };
        let (tree, one_more) = (with(0), with(1));
        let place = with(16)
            .difference(&tree)
            .position(|passage| one_more.contains(passage));
        counts[place.unwrap()] += 1;
    }
    counts
        .into_iter()
        .for_each(|count| assert_likely(count, 4_000, 1.0 / 16.0));
}

#[test]
fn every_cave_is_as_likely_as_another_to_be_the_start_the_end_or_to_hold_treasure() {
    // With every passage open, all 60 locations are alike.
    let torus = Dungeon::builder(6, 10)
        .wrap(Wrap::Both)
        .interconnectivity(61)
        .treasure(10);
    let mut counts: BTreeMap<Position, [u64; 3]> = BTreeMap::new();
    for seed in 0..6_000 {
        let dungeon = torus.generate(seed).unwrap();
        counts.entry(dungeon.start()).or_default()[0] += 1;
        counts.entry(dungeon.end()).or_default()[1] += 1;
        dungeon
            .treasure()
            .for_each(|(cave, _)| counts.entry(cave).or_default()[2] += 1);
    }
    for cave in caves(&torus.generate(0).unwrap()) {
        for (count, chance) in counts[&cave].into_iter().zip([1.0 / 60.0, 1.0 / 60.0, 0.1]) {
            assert_likely(count, 6_000, chance);
        }
    }
}

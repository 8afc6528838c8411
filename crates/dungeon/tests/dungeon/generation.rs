//! Passages, and the sizes at which generators tend to fail.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicU64, Ordering},
};

use proptest::prelude::*;
use tumbledown_dungeon::{Command, Difficulty, Dungeon, Error, Grid, Hazard, Wrap};

use crate::support::{
    assert_valid, builders, caves, distance, passages, seeded, walls, with_hazards,
};

#[test]
fn every_size_up_to_6_by_6_gives_a_valid_dungeon_or_a_named_error() {
    for (rows, cols) in (0..=6).flat_map(|rows| (0..=6).map(move |cols| (rows, cols))) {
        for wrap in [Wrap::None, Wrap::Both] {
            let along = |length: u32| {
                if wrap == Wrap::Both && length > 2 {
                    length
                } else {
                    length.saturating_sub(1)
                }
            };
            let spare = u64::from(rows * along(cols) + cols * along(rows) + 1 - rows * cols);
            for extra in 0..=spare + 1 {
                match Dungeon::builder(rows, cols)
                    .wrap(wrap)
                    .interconnectivity(extra)
                    .generate(extra)
                {
                    Ok(dungeon) => assert_valid(&dungeon, extra),
                    Err(Error::EmptyGrid { .. }) => assert_eq!(rows * cols, 0),
                    Err(Error::TooInterconnected { most, .. }) => {
                        assert_eq!((most, extra), (spare, spare + 1))
                    }
                    // The corners of a grid that does not wrap are at least this far apart.
                    Err(Error::DistanceImpossible { .. } | Error::DistanceNotFound { .. }) => {
                        assert!(
                            rows * cols < 6 || extra > 0 && rows + cols < 12,
                            "{rows} x {cols} with {extra}"
                        );
                    }
                    Err(other) => panic!("{rows} x {cols} with {extra}: {other}"),
                }
            }
        }
    }
}

#[test]
fn the_smallest_grids_are_valid_for_every_seed() {
    for (rows, cols) in [(1, 6), (2, 3), (3, 3)] {
        for seed in 0..500 {
            assert_valid(&Dungeon::builder(rows, cols).generate(seed).unwrap(), 0);
        }
    }
}

#[test]
fn a_line_of_five_and_a_ring_are_refused() {
    let ring = Dungeon::builder(1, 6).wrap(Wrap::Both).interconnectivity(1);
    let long_ring = Dungeon::builder(1, 60)
        .wrap(Wrap::Both)
        .interconnectivity(1);
    for builder in [Dungeon::builder(1, 5), ring, long_ring] {
        assert!(matches!(
            builder.generate(1),
            Err(Error::DistanceImpossible { .. })
        ));
    }
}

#[test]
fn a_short_axis_does_not_wrap_so_no_passage_is_a_loop_or_doubled() {
    for (rows, cols, spare) in [(2, 8, 9), (8, 2, 9), (1, 12, 1)] {
        assert_eq!(
            Grid::new(rows, cols, Wrap::Both).unwrap().spare_passages(),
            spare
        );
        for (extra, seed) in (0..spare).flat_map(|extra| (0..20).map(move |seed| (extra, seed))) {
            let builder = Dungeon::builder(rows, cols)
                .wrap(Wrap::Both)
                .interconnectivity(extra);
            assert_valid(&builder.generate(seed).unwrap(), extra);
        }
    }
}

#[test]
fn wraps_are_candidates_for_the_tree_itself() {
    let tree = Dungeon::builder(20, 20)
        .wrap(Wrap::Both)
        .generate(1)
        .unwrap();
    assert!(
        passages(&tree)
            .iter()
            .any(|[a, b]| a.row.abs_diff(b.row) == 19)
    );
    assert!(
        passages(&tree)
            .iter()
            .any(|[a, b]| a.col.abs_diff(b.col) == 19)
    );
}

#[test]
fn too_much_interconnectivity_is_refused_naming_the_most() {
    let refusal = Dungeon::builder(3, 4)
        .interconnectivity(10)
        .generate(1)
        .unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "the 3 x 4 dungeon has room for 6 extra passages, not 10"
    );
}

#[test]
fn a_grid_past_the_limit_is_refused_before_it_is_made() {
    for (rows, cols) in [(20_000, 20_001), (u32::MAX, u32::MAX)] {
        let too_large = Error::TooLarge {
            rows,
            cols,
            most: 400_000_000,
        };
        assert_eq!(Dungeon::builder(rows, cols).generate(1), Err(too_large));
    }
    assert!(Grid::new(20_000, 20_000, Wrap::None).is_ok());
}

#[test]
fn a_corridor_of_200_000_is_generated_walked_and_solved_on_a_small_stack() {
    let work = || {
        let dungeon = Dungeon::builder(1, 200_000)
            .hazards(Hazard::Monster, 1)
            .generate(1)
            .unwrap();
        assert_eq!(dungeon.shortest_path().unwrap().len(), 199_999);
        assert_eq!(dungeon.tour().unwrap().len(), 199_999);
        assert_eq!(dungeon.solve().unwrap().last(), Some(&Command::Leave));
    };
    std::thread::Builder::new()
        .stack_size(256 * 1024)
        .spawn(work)
        .unwrap()
        .join()
        .unwrap();
}

#[test]
fn seed_0_and_dungeons_built_in_turn_are_the_same_as_each_alone() {
    let (small, large) = (
        Dungeon::builder(6, 8),
        Dungeon::builder(9, 7).interconnectivity(3),
    );
    let alone = [small.generate(0).unwrap(), large.generate(5).unwrap()];
    for _ in 0..2 {
        assert_eq!(small.generate(0).unwrap(), alone[0]);
        assert_eq!(large.generate(5).unwrap(), alone[1]);
    }
    assert_ne!(walls(&small.generate(1).unwrap()), walls(&alone[0]));
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let builder = Dungeon::builder(1_100, 1_000)
        .wrap(Wrap::Both)
        .interconnectivity(5_000)
        .hazards(Hazard::Pit, 900);
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| builder.generate(3).unwrap())
    };
    let one = on(1);
    assert_eq!(one, on(2));
    assert_eq!(one, on(7));
}

#[test]
fn progress_reaches_the_total_and_can_cancel() {
    let (builder, furthest) = (Dungeon::builder(300, 300), AtomicU64::new(0));
    let watch = |done, total| {
        assert_eq!(total, 90_000);
        furthest.fetch_max(done, Ordering::Relaxed);
        ControlFlow::Continue(())
    };
    builder.generate_with_progress(1, watch).unwrap();
    assert_eq!(furthest.into_inner(), 90_000);
    assert_eq!(
        builder.generate_with_progress(1, |_, _| ControlFlow::Break(())),
        Err(Error::Cancelled)
    );
}

#[test]
fn a_difficulty_fills_in_only_what_was_not_set() {
    let builder = Dungeon::builder(8, 12)
        .hazards(Hazard::Pit, 0)
        .difficulty(Difficulty::Hard)
        .wrap(Wrap::None);
    let dungeon = builder.treasure(100).generate(1).unwrap();
    assert_eq!(dungeon.grid().wrap(), Wrap::None);
    assert_eq!(dungeon.hazard_count(Hazard::Pit), 0);
    assert_eq!(dungeon.treasure().count(), caves(&dungeon).len());
    assert!(dungeon.hazard_count(Hazard::Monster) > 1 && dungeon.interconnectivity() > 0);
    assert!(distance(&dungeon) >= 10);
}

#[test]
fn a_difficulty_fits_any_grid_that_can_hold_a_dungeon() {
    for &difficulty in Difficulty::ALL {
        let small = (1..8).flat_map(|rows| (1..8).map(move |cols| (rows, cols)));
        for (rows, cols) in
            small
                .filter(|(rows, cols)| rows * cols > 5)
                .chain([(1, 500), (2, 40), (40, 30)])
        {
            for seed in 0..10 {
                let dungeon = Dungeon::builder(rows, cols)
                    .difficulty(difficulty)
                    .generate(seed)
                    .unwrap();
                assert_valid(&dungeon, dungeon.interconnectivity());
                assert!(dungeon.hazard_count(Hazard::Monster) > 0);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_dungeon_is_joined_by_a_tree_and_its_extra_passages(builder in builders(), seed: u64) {
        let dungeon = with_hazards(&builder, [2, 2, 2], seed);
        assert_valid(&dungeon, dungeon.interconnectivity());
        prop_assert_eq!(dungeon.cave_count(), caves(&dungeon).len() as u64);
        prop_assert_eq!(dungeon.passages(), passages(&dungeon).len() as u64);
    }

    #[test]
    fn raising_the_interconnectivity_only_adds_passages(extra in 0..80_u64, seed: u64) {
        let with = |extra| passages(&Dungeon::builder(10, 10).interconnectivity(extra).generate(seed).unwrap());
        prop_assert!(with(extra).is_subset(&with(extra + 1)));
    }
}

//! The start and the end.

use std::{ops::ControlFlow, sync::Mutex};

use proptest::prelude::*;
use tumbledown_dungeon::{Dungeon, Error};

use crate::support::{at, builders, caves, distance, distances, seeded, walls};

#[test]
fn the_least_distance_can_be_raised_but_not_lowered() {
    for seed in 0..50 {
        assert!(
            distance(
                &Dungeon::builder(6, 8)
                    .min_distance(28)
                    .generate(seed)
                    .unwrap()
            ) >= 28
        );
        assert!(
            distance(
                &Dungeon::builder(20, 20)
                    .min_distance(80)
                    .generate(seed)
                    .unwrap()
            ) >= 80
        );
    }
    assert_eq!(
        Dungeon::builder(6, 8).min_distance(4).generate(1),
        Err(Error::DistanceTooShort(4))
    );
}

#[test]
fn a_distance_that_no_layout_has_is_refused_without_a_search() {
    let refusal = Dungeon::builder(20_000, 20_000)
        .min_distance(400_000_000)
        .generate(1);
    assert!(matches!(refusal, Err(Error::DistanceImpossible { .. })));
}

#[test]
fn a_search_that_fails_names_a_distance_that_works() {
    let builder = Dungeon::builder(6, 8);
    let Err(Error::DistanceNotFound {
        layouts: 4_000,
        farthest,
        ..
    }) = builder.clone().min_distance(47).generate(1)
    else {
        panic!("a single corridor through 48 locations is far too rare to be found");
    };
    assert_eq!(
        distance(&builder.min_distance(farthest).generate(1).unwrap()),
        farthest
    );
}

#[test]
fn a_pin_outside_the_grid_is_refused() {
    let outside = Error::OutsideGrid {
        position: at(6, 0),
        rows: 6,
        cols: 8,
    };
    assert_eq!(
        Dungeon::builder(6, 8).end(at(6, 0)).generate(1),
        Err(outside)
    );
}

#[test]
fn a_pin_in_a_tunnel_is_refused_naming_the_nearest_cave() {
    let in_tunnel = Error::InTunnel {
        thing: "the start",
        position: at(0, 7),
        nearest_cave: Some(at(0, 9)),
    };
    assert_eq!(
        Dungeon::builder(1, 10).start(at(0, 7)).generate(1),
        Err(in_tunnel)
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn one_pin_moves_no_wall_and_fails_only_if_no_cave_is_far_enough(builder in builders(), seed: u64, cave: prop::sample::Index, is_start: bool) {
        let free = builder.generate(seed).unwrap();
        let pin = *cave.get(&caves(&free));
        let steps = distances(&free, pin, |_| true);
        let farthest = caves(&free).iter().map(|cave| steps[cave]).max().unwrap();
        match if is_start { builder.start(pin) } else { builder.end(pin) }.generate(seed) {
            Ok(pinned) => {
                prop_assert_eq!(if is_start { pinned.start() } else { pinned.end() }, pin);
                prop_assert_eq!(walls(&pinned), walls(&free));
                prop_assert!(pinned.treasure().eq(free.treasure()));
                prop_assert!(distance(&pinned) >= 5);
            }
            Err(refusal) => {
                prop_assert!(farthest < 5);
                prop_assert_eq!(refusal, Error::PinTooClose { position: pin, distance: 5, farthest });
            }
        }
    }

    #[test]
    fn two_pins_hold_exactly_when_they_are_five_steps_apart(builder in builders(), seed: u64, pins: [prop::sample::Index; 2]) {
        let free = builder.generate(seed).unwrap();
        let [start, end] = pins.map(|pin| *pin.get(&caves(&free)));
        let farthest = distances(&free, start, |_| true)[&end];
        let expected = if farthest < 5 { Err(Error::PinTooClose { position: start, distance: 5, farthest }) } else { Ok((start, end)) };
        prop_assert_eq!(builder.start(start).end(end).generate(seed).map(|it| (it.start(), it.end())), expected);
    }
}

#[test]
fn progress_runs_once_through_all_the_layouts_of_a_long_search_and_can_cancel_it() {
    let (builder, furthest) = (Dungeon::builder(6, 8).min_distance(47), Mutex::new((0, 0)));
    let refusal = builder.generate_with_progress(1, |done, total| {
        let mut furthest = furthest.lock().unwrap();
        *furthest = (done, total).max(*furthest);
        ControlFlow::Continue(())
    });
    assert!(matches!(refusal, Err(Error::DistanceNotFound { .. })));
    assert_eq!(furthest.into_inner().unwrap(), (4_000 * 48, 4_000 * 48));

    let halfway = |done, _| match done < 2_000 * 48 {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    assert_eq!(
        builder.generate_with_progress(1, halfway),
        Err(Error::Cancelled)
    );
}

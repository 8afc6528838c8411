//! The program-wide count. This test has a process to itself, so no other die disturbs it.

use std::thread;

use tumbledown_dice::{Cup, Die, Seed};

#[test]
fn total_rolls_counts_every_die_on_every_thread() {
    thread::scope(|scope| {
        for seed in 0..4 {
            let mut die = Cup::seeded(&Seed::from(seed)).die(6).unwrap();
            scope.spawn(move || {
                for _ in 0..250 {
                    die.roll();
                }
            });
        }
    });
    assert_eq!(Die::total_rolls(), 1000);
}

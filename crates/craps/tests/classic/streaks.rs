//! Bulk simulation, against the known figures of the game.

use std::{ops::ControlFlow, sync::Mutex};

use tumbledown_craps::streaks::{Streaks, simulate, simulate_part};
use tumbledown_dice::Seed;

fn simulated(seed: impl Into<Seed>, games: u64) -> Streaks {
    simulate(games, &seed.into(), |_, _| ControlFlow::Continue(())).unwrap()
}

#[test]
fn the_shooter_wins_244_games_in_495_in_557_rolls_for_165() {
    let games = 100_000_000;
    let summary = simulated(1, games);
    assert_eq!(summary.wins() + summary.losses(), games);
    // Each bound is four standard errors. A game's length has a standard deviation of 3 rolls.
    let per_game = |count: u64| count as f64 / games as f64;
    assert!((per_game(summary.wins()) - 244.0 / 495.0).abs() < 0.0002);
    assert!((per_game(summary.rolls()) - 557.0 / 165.0).abs() < 0.0012);
}

#[test]
fn short_simulations_have_no_bias() {
    let runs: Vec<Streaks> = (0..1_000).map(|seed| simulated(seed, 100)).collect();
    let wins: u64 = runs.iter().map(Streaks::wins).sum();
    let rolls: u64 = runs.iter().map(Streaks::rolls).sum();
    // Four standard deviations, for 100,000 games.
    assert!(wins.abs_diff(100_000 * 244 / 495) < 633, "{wins}");
    assert!(rolls.abs_diff(100_000 * 557 / 165) < 3_800, "{rolls}");
}

#[test]
fn no_games_have_no_streaks_and_one_game_has_one() {
    assert_eq!(simulated(1, 0), Streaks::default());
    let one = simulated(1, 1);
    assert_eq!(one.games(), 1);
    assert_eq!(
        (one.longest_win_streak(), one.longest_loss_streak()),
        (one.wins(), one.losses())
    );
}

#[cfg(feature = "parallel")]
#[test]
fn the_number_of_threads_changes_nothing() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap().install(|| simulated(9, 30_000_001))
    };
    assert_eq!([on(2), on(3), on(8)], [on(1); 3]);
}

#[test]
fn progress_reaches_the_total() {
    let heard = Mutex::new(Vec::new());
    simulate(10_000_000, &Seed::from(1), |done, total| {
        heard.lock().unwrap().push((done, total));
        ControlFlow::Continue(())
    });
    let heard = heard.into_inner().unwrap();
    assert!(heard.len() > 1);
    assert_eq!(heard.iter().max(), Some(&(10_000_000, 10_000_000)));
}

#[test]
fn progress_can_cancel_an_endless_simulation() {
    let cancel = |_, _| ControlFlow::Break(());
    assert_eq!(simulate(u64::MAX, &Seed::from(1), cancel), None);
}

#[test]
fn seeded_simulations_never_change() {
    for entry in crate::catalogue("simulation") {
        let fields: Vec<&str> = entry.split(" | ").collect();
        let summary = simulated(fields[0], fields[1].parse().unwrap());
        let figures = [
            summary.wins(),
            summary.longest_win_streak(),
            summary.longest_loss_streak(),
            summary.rolls(),
        ];
        assert_eq!(
            figures.map(|figure| figure.to_string()),
            fields[2..],
            "{entry}"
        );
    }
}

#[test]
fn parts_sent_as_json_join_into_the_whole_simulation() {
    // Two whole blocks and a few games, so that with five parts some have none.
    let (games, seed) = (2 * 4_194_304 + 77, Seed::from(5));
    for parts in [2, 5] {
        let play =
            |index| simulate_part(games, &seed, index, parts, |_, _| ControlFlow::Continue(()));
        let sent = (0..parts).map(|index| serde_json::to_string(&play(index).unwrap()).unwrap());
        let joined: Streaks = sent
            .map(|json| serde_json::from_str::<Streaks>(&json).unwrap())
            .collect();
        assert_eq!(joined, simulated(5, games));
    }
}

//! The game, on scripted and seeded dice.

use std::collections::HashMap;

use tumbledown_craps::{
    Decision, Point,
    game::{Game, Remark},
};
use tumbledown_dice::{Cup, Error, Seed};

/// Returns a game whose dice give `totals` in turn.
fn rolling(totals: &[u32]) -> Game {
    let faces = totals
        .iter()
        .flat_map(|total| [total / 2, total.div_ceil(2)]);
    Game::with_cup(&Cup::scripted(faces).unwrap(), &Seed::from(1)).unwrap()
}

fn point(number: u32) -> Point {
    Point::new(number as u8).unwrap()
}

#[test]
fn seven_or_eleven_wins_on_the_come_out() {
    for total in [7, 11] {
        let throw = rolling(&[total]).roll();
        assert_eq!(throw.decision(), Decision::Natural);
        assert!(throw.remark().unwrap().is_win());
    }
}

#[test]
fn two_three_or_twelve_loses_on_the_come_out() {
    for total in [2, 3, 12] {
        let throw = rolling(&[total]).roll();
        assert_eq!(throw.decision(), Decision::Craps);
        assert!(!throw.remark().unwrap().is_win());
    }
}

#[test]
fn any_other_total_becomes_the_point_and_wins_when_it_comes_again() {
    for total in [4, 5, 6, 8, 9, 10] {
        let mut game = rolling(&[total, total]);
        assert_eq!(game.roll().remark(), None);
        assert_eq!(game.point(), Some(point(total)));
        assert_eq!(game.roll().decision(), Decision::PointMade(point(total)));
        assert_eq!(game.point(), None);
    }
}

#[test]
fn once_the_point_is_set_only_a_seven_loses() {
    let (throws, remark) = rolling(&[4, 2, 3, 11, 12, 6, 7]).play();
    let decisions: Vec<Decision> = throws.iter().map(|throw| throw.decision()).collect();
    assert_eq!(decisions[1..6], [Decision::RollOn(point(4)); 5]);
    assert_eq!(decisions[6..], [Decision::SevenOut]);
    assert!(!remark.is_win());
}

#[test]
fn the_dice_replay_the_latest_game_and_count_every_game() {
    let mut game = rolling(&[7, 9, 5, 9]);
    game.play();
    game.play();
    let replays = game
        .dice()
        .each_ref()
        .map(|die| [0, 1, 2, 3].map(|index| die.replay(index)));
    assert_eq!(replays[0], [Some(4), Some(2), Some(4), None]);
    assert_eq!(replays[1], [Some(5), Some(3), Some(5), None]);
    assert_eq!((game.dice()[0].rolls(), game.die_rolls()), (4, 8));
}

#[test]
fn a_script_with_a_seventh_face_is_refused() {
    let refused = Game::with_cup(&Cup::scripted([7]).unwrap(), &Seed::from(1));
    assert_eq!(
        refused.unwrap_err(),
        Error::FaceNotOnDie { face: 7, sides: 6 }
    );
}

#[test]
fn picking_a_remark_never_moves_the_dice() {
    let seed = Seed::from(3);
    let mut game = Game::new(&seed);
    let mut die = Cup::seeded(&seed).die(6).unwrap();
    for _ in 0..100 {
        assert_eq!(game.roll().faces().map(u32::from), [die.roll(), die.roll()]);
    }
}

#[test]
fn each_fitting_remark_is_equally_likely() {
    let mut game = rolling(&[7, 2]);
    let mut counts: HashMap<Remark, u32> = HashMap::new();
    for _ in 0..6_000 {
        *counts.entry(game.play().1).or_default() += 1;
    }
    // Each count has a standard deviation of 26.
    assert_eq!(counts.len(), 6);
    assert!(
        counts.values().all(|count| count.abs_diff(1_000) < 104),
        "{counts:?}"
    );
}

#[test]
fn seeded_games_never_change() {
    for entry in crate::catalogue("game") {
        let seed = Seed::new(entry.split(" | ").next().unwrap());
        let mut game = Game::new(&seed);
        let games = [(); 3].map(|()| {
            let (throws, remark) = game.play();
            let faces = throws.iter().map(|throw| throw.faces());
            let rolls: String = faces
                .map(|[first, second]| format!("{first}-{second} "))
                .collect();
            format!("{rolls}{remark:?}")
        });
        assert_eq!(format!("{seed} | {}", games.join(" | ")), entry);
    }
}

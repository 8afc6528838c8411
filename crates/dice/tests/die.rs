//! The die and the cup.

use tumbledown_dice::{Cup, Die, Error, Seed};

fn seeded(sides: u32) -> Die {
    Cup::seeded(&Seed::from(1)).die(sides).unwrap()
}

#[test]
fn a_die_with_no_sides_is_refused() {
    let refused = Cup::seeded(&Seed::from(1)).die(0);
    assert_eq!(refused.unwrap_err(), Error::NoSides);
}

#[test]
fn a_new_die_shows_nothing() {
    let die = seeded(6);
    assert_eq!((die.value(), die.rolls(), die.replay(0)), (None, 0, None));
}

#[test]
fn a_one_sided_die_always_shows_one() {
    let mut die = seeded(1);
    assert!((0..100).all(|_| die.roll() == 1));
}

#[test]
fn every_face_is_equally_likely() {
    let mut die = seeded(6);
    let mut counts = [0.0_f64; 6];
    for _ in 0..60_000 {
        counts[die.roll() as usize - 1] += 1.0;
    }
    let chi_squared: f64 = counts.iter().map(|n| (n - 1e4).powi(2) / 1e4).sum();
    // With five degrees of freedom, a fair die passes 20.52 one time in a thousand.
    assert!(chi_squared < 20.52, "{counts:?}");
}

#[test]
fn replay_gives_the_rolls_in_order_and_none_past_the_end() {
    let mut die = Cup::scripted([4, 2, 6]).unwrap().die(6).unwrap();
    for _ in 0..3 {
        die.roll();
    }
    let replayed = [0, 1, 2, 3].map(|index| die.replay(index));
    assert_eq!(replayed, [Some(4), Some(2), Some(6), None]);
    assert_eq!(die.value(), Some(6));
}

#[test]
fn clearing_the_history_keeps_the_count_and_the_face() {
    let mut die = Cup::scripted([4, 2]).unwrap().die(6).unwrap();
    die.roll();
    die.clear_history();
    assert_eq!(
        (die.replay(0), die.rolls(), die.value()),
        (None, 1, Some(4))
    );
    die.roll();
    assert_eq!(die.replay(0), Some(2));
}

#[test]
fn dice_from_one_cup_share_its_generator_and_its_count() {
    let cup = Cup::seeded(&Seed::from(1));
    let mut pair = [cup.die(6).unwrap(), cup.die(6).unwrap()];
    let mut alone = seeded(6);
    for turn in 0..21 {
        assert_eq!(pair[turn % 2].roll(), alone.roll());
    }
    assert_eq!(
        (pair[0].rolls(), pair[1].rolls(), cup.rolls()),
        (11, 10, 21)
    );
}

#[test]
fn a_script_must_fit_the_die() {
    assert_eq!(Cup::scripted([]).unwrap_err(), Error::EmptyScript);
    for face in [0, 7] {
        let refused = Cup::scripted([1, face]).unwrap().die(6).unwrap_err();
        assert_eq!(refused, Error::FaceNotOnDie { face, sides: 6 });
    }
}

#[cfg(feature = "entropy")]
#[test]
fn the_default_die_has_six_sides() {
    assert_eq!(Die::default().sides(), 6);
    assert!((1..=20).contains(&Die::new(20).unwrap().roll()));
    assert_eq!(Die::new(0).unwrap_err(), Error::NoSides);
}

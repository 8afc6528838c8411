//! Audits of dice, against SciPy 1.17 and against dice whose faults are known.

use std::iter;

use tumbledown_craps::{
    Roll, Total,
    audit::{self, Audit, AuditError, Hands, Omission, Test, Verdict},
};
use tumbledown_dice::{Seed, Stream};

use crate::support::{assert_near, dice};

fn p(audit: &Audit, test: Test) -> Result<f64, Omission> {
    audit.tests().find(|found| found.0 == test).unwrap().1
}

fn fair(stream: &mut Stream) -> Roll {
    let [first, second] = [(); 2].map(|()| stream.up_to(5) as u8 + 1);
    Roll::new(first, second).unwrap()
}

/// Audits `length` rolls, each made by `throw` from the one before.
fn audit_of(length: usize, throw: impl Fn(&mut Stream, Roll) -> Roll) -> Audit {
    let mut stream = Seed::from(15).stream("faulty dice");
    let first = fair(&mut stream);
    let rolls = iter::successors(Some(first), |&last| Some(throw(&mut stream, last)));
    Audit::of_rolls(&Vec::from_iter(rolls.take(length))).unwrap()
}

#[test]
fn a_tally_has_the_p_values_and_intervals_that_scipy_gives() {
    let audit = Audit::of_tally([9, 33, 51, 70, 77, 80, 91, 60, 44, 35, 15]).unwrap();
    assert_near(
        p(&audit, Test::Totals).unwrap(),
        0.529_753_607_251_55,
        1e-10,
    );
    assert_near(
        p(&audit, Test::Sevens).unwrap(),
        0.114_040_360_611_35,
        1e-10,
    );
    assert_eq!(audit.sevens_ratio(), Some(565.0 / 80.0));
    assert_near(audit.sevens_ratio_ci95()[0], 5.777_067_594, 1e-8);
    assert_near(audit.sevens_ratio_ci95()[1], 8.779_858_349, 1e-8);
    assert_eq!(audit.usual_counts(Total::SEVEN), [77, 112]);
    assert_eq!(p(&audit, Test::Serial), Err(Omission::NoOrder));

    let million = Audit::of_tally([833_400, 0, 0, 0, 0, 166_600, 0, 0, 0, 0, 0]).unwrap();
    assert_near(p(&million, Test::Sevens).unwrap(), 0.859_432_512_5, 1e-8);
    assert_near(million.sevens_ratio_ci95()[0], 5.976_150_954, 1e-8);
}

#[test]
fn a_log_of_pairs_has_the_p_values_that_scipy_gives() {
    let states = iter::successors(Some(48_271_u64), |state| {
        Some(state * 48_271 % 2_147_483_647)
    });
    let faces = Vec::from_iter(states.take(2_000).map(|state| (state % 6) as u8 + 1));
    let rolls = faces
        .chunks(2)
        .map(|pair| Roll::new(pair[0], pair[1]).unwrap());
    let audit = Audit::of_rolls(&Vec::from_iter(rolls)).unwrap();
    assert_near(p(&audit, Test::Faces).unwrap(), 0.146_486_387_556_94, 1e-10);
    assert_near(
        p(&audit, Test::Doubles).unwrap(),
        0.106_755_379_131_5,
        1e-10,
    );
    assert_near(
        p(&audit, Test::Serial).unwrap(),
        0.510_093_986_387_74,
        1e-10,
    );
}

#[test]
fn at_most_one_fair_log_in_twenty_is_called_suspect() {
    const LOGS: usize = 1_000;
    let mut stream = Seed::from(15).stream("fair logs");
    let short = [(30, true), (30, false), (60, true), (70, false)];
    let long = [(179, false), (180, true), (450, false), (1_500, true)];
    for (length, has_faces) in short.into_iter().chain(long) {
        let is_suspect = |_: &usize| {
            let rolls = (0..length).map(|_| fair(&mut stream));
            let rolls = rolls.map(|roll| if has_faces { roll } else { roll.total().into() });
            Audit::of_rolls(&Vec::from_iter(rolls)).unwrap().verdict() == Verdict::Suspect
        };
        let suspect = (0..LOGS).filter(is_suspect).count();
        assert!(
            (1..=LOGS / 20).contains(&suspect),
            "{suspect} of length {length}"
        );
    }
}

#[test]
fn fifty_twelves_in_sixty_rolls_are_suspect() {
    let audit = Audit::of_tally([0, 0, 0, 0, 0, 10, 0, 0, 0, 0, 50]).unwrap();
    assert_eq!(audit.verdict(), Verdict::Suspect);
    assert!(p(&audit, Test::Totals).unwrap() < 0.000_1);
}

#[test]
fn the_totals_of_a_short_log_have_nearly_their_exact_p_value() {
    // Each is the sum of the multinomial chances of every tally that strays as far.
    for (counts, exact) in [
        ([1, 2, 1, 5, 3, 7, 2, 4, 1, 3, 1], 0.8006),
        ([4, 0, 1, 5, 3, 7, 2, 4, 1, 3, 0], 0.0278),
        ([5, 1, 2, 3, 3, 4, 3, 3, 2, 1, 3], 0.0040),
    ] {
        let found = p(&Audit::of_tally(counts).unwrap(), Test::Totals).unwrap();
        assert_near(found, exact, 0.001 + 0.07 * exact);
    }
}

#[test]
fn nine_in_ten_logs_of_sixty_rolls_are_caught_when_the_six_is_four_times_as_likely() {
    const LOGS: usize = 100;
    let mut stream = Seed::from(15).stream("heavy sixes");
    for has_faces in [true, false] {
        let is_caught = |_: &usize| {
            let rolls = (0..60).map(|_| {
                let [first, second] = [(); 2].map(|()| (stream.up_to(8) as u8 + 1).min(6));
                Roll::new(first, second).unwrap()
            });
            let rolls = rolls.map(|roll| if has_faces { roll } else { roll.total().into() });
            Audit::of_rolls(&Vec::from_iter(rolls)).unwrap().verdict() == Verdict::Suspect
        };
        let caught = (0..LOGS).filter(is_caught).count();
        assert!(10 * caught >= 9 * LOGS, "{caught} with faces {has_faces}");
    }
}

#[test]
fn each_fault_in_the_dice_is_caught_by_its_own_test() {
    type Throw = fn(&mut Stream, Roll) -> Roll;
    fn sometimes(stream: &mut Stream, fault: impl Fn([u8; 2]) -> [u8; 2]) -> Roll {
        let faces = fair(stream).dice().unwrap();
        let [first, second] = if stream.up_to(9) == 0 {
            fault(faces)
        } else {
            faces
        };
        Roll::new(first, second).unwrap()
    }
    let faults: [(Test, Throw); 5] = [
        (Test::Totals, |stream, _| sometimes(stream, |_| [5, 6])),
        (Test::Sevens, |stream, _| {
            sometimes(stream, |[one, _]| [one, 7 - one])
        }),
        (Test::Serial, |stream, last| {
            sometimes(stream, |_| last.dice().unwrap())
        }),
        (Test::Faces, |stream, _| {
            sometimes(stream, |[one, _]| [one, 6])
        }),
        (Test::Doubles, |stream, _| {
            sometimes(stream, |[one, _]| [one, one])
        }),
    ];
    for (test, throw) in faults {
        let audit = audit_of(2_000, throw);
        assert!(p(&audit, test).unwrap() < audit.threshold(), "{test:?}");
        assert_eq!(audit.verdict(), Verdict::Suspect);
    }
}

#[test]
fn dice_that_never_change_are_suspect_whatever_they_show() {
    for roll in dice("1-1 3-4") {
        let audit = audit_of(500, |_, _| roll);
        assert_eq!(audit.verdict(), Verdict::Suspect);
        assert!(audit.sevens_ratio_ci95()[0] >= 1.0);
    }
    let no_sevens = Audit::of_tally([40, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]).unwrap();
    assert_eq!(no_sevens.sevens_ratio(), None);
    assert_eq!(no_sevens.sevens_ratio_ci95()[1], f64::INFINITY);
}

#[test]
fn a_test_with_too_little_data_is_left_out_with_the_reason() {
    let short = audit_of(29, |stream, _| fair(stream));
    assert_eq!(short.verdict(), Verdict::TooFew);
    assert_eq!(p(&short, Test::Totals), Err(Omission::NeedsRolls(30)));
    assert_eq!(p(&short, Test::Sevens), Err(Omission::NeedsRolls(30)));

    let only_doubles_in_full = audit_of(300, |stream, _| match fair(stream) {
        roll if roll.dice().is_some_and(|[one, other]| one == other) => roll,
        roll => roll.total().into(),
    });
    assert_eq!(
        p(&only_doubles_in_full, Test::Doubles),
        Err(Omission::NoFaces)
    );
    assert_eq!(Audit::of_rolls(&[]), Err(AuditError::NoRolls));
    assert_eq!(
        Audit::of_tally([u64::MAX; 11]),
        Err(AuditError::TooManyRolls)
    );
}

#[test]
fn a_hand_ends_only_with_a_seven_out_and_has_the_published_lengths() {
    let audit = Audit::of_rolls(&dice("3-4 2-2 1-3 6-1 3-3 3-4 4-4 5-2 2-2")).unwrap();
    let hands = audit.hands().unwrap();
    assert_eq!(
        (hands.lengths(), hands.longest(), hands.mean()),
        (&[6, 2][..], 6, 4.0)
    );
    assert_near(
        hands.p_longest(),
        1.0 - (1.0 - Hands::p_lasting(6)).powi(2),
        1e-12,
    );
    assert_near(Hands::fair_mean(), 1_671.0 / 196.0, 1e-12);
    assert_near(Hands::p_lasting(2), 1.0, 1e-12);
    // Ethier and Hoppe, "A world record in Atlantic City and the length of the shooter's hand at craps".
    assert_near(1e-9 / Hands::p_lasting(154), 5.59, 0.005);
}

#[test]
fn a_ratio_of_six_point_three_takes_about_seventeen_thousand_rolls_to_show() {
    // SciPy gives the exact test a power of 0.8002 at 17,100 rolls.
    assert_near(audit::rolls_to_detect(6.3), 17_100.0, 50.0);
}

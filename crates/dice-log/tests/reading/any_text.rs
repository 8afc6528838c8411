//! Whatever the text, the reader gives rolls or an error.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use tumbledown_craps::Roll;
use tumbledown_dice_log::{Reading, Recorded};

use crate::parse;

const PIECES: &[&str] = &[
    "1", "3", "4", "7", "12", "0", "T", "O", " ", "\n", "\r", ",", ";", "\t", "-", "–", "(", ")",
    "[", "]", "\"", "#", "=", ".", "é", "\u{feff}", "die1", "die2", "total", "dice", "roll",
    "rolls", "count", "Max", "/", "Mar", "H", "hard", "out", ":", "roll 1", "⚂",
];

fn text() -> impl Strategy<Value = String> {
    let noise = any::<Vec<u8>>().prop_map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let near = prop::collection::vec(select(PIECES), 0..30).prop_map(|pieces| pieces.concat());
    prop_oneof![1 => noise, 4 => near]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gives_rolls_or_an_error_on_one_of_its_lines(
        text in text(),
        reading in select(&[None, Some(Reading::Totals), Some(Reading::Pairs)]),
    ) {
        match parse(&text, reading) {
            Ok(Recorded::Rolls(rolls)) => prop_assert!((1..=text.len()).contains(&rolls.len())),
            Ok(Recorded::Tally(_)) => prop_assert!(text.trim().contains(['\n', '\r'])),
            Err(error) => {
                let lines = text.split(['\n', '\r']).count();
                prop_assert!(error.line().is_none_or(|line| (1..=lines).contains(&line)));
                prop_assert!(!error.to_string().contains(char::is_control));
            }
        }
    }

    #[test]
    fn written_rolls_are_read_back(
        dice in prop::collection::vec((1..=6_u8, 1..=6_u8), 1..20),
        (header, row) in select(&[
            ("", "A-B "),
            ("", "(A, B)\r\n"),
            ("Night 2\nDie 1;Die 2;Sum\n", "A;B;S\n"),
            ("dice,total\n", "\"[A, B]\",S\n"),
        ]),
    ) {
        let rows = dice.iter().map(|(a, b)| {
            let row = row.replace('A', &a.to_string()).replace('B', &b.to_string());
            row.replace('S', &(a + b).to_string())
        });
        let log = header.to_owned() + &rows.collect::<String>();
        let rolls: Vec<Roll> = dice.iter().map(|&(a, b)| Roll::new(a, b).unwrap()).collect();
        prop_assert_eq!(parse(&log, None), Ok(Recorded::Rolls(rolls)));
    }
}

//! Numbers as people type and read them.

use proptest::{prelude::*, test_runner::RngSeed};
use tumbledown_craps_app::money::dollars;
use tumbledown_request::{
    FailureKind, Result, numbers,
    numbers::{MOST_CENTS, fraction, percent},
    wording::{counted, grouped},
};

fn count(typed: &str) -> Result<u64> {
    numbers::count(0..=u64::MAX)(typed)
}

fn cents(typed: &str) -> Result<u64> {
    numbers::cents(0..=MOST_CENTS)(typed)
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(parse: fn(&str) -> Result<T>, inputs: &[&str], reason: &str) {
    for typed in inputs {
        let failure = parse(typed).expect_err(typed);
        assert!(failure.to_string().contains(reason), "{typed}: {failure}");
    }
}

#[test]
fn a_million_can_be_written_many_ways() {
    let ways = "1000000|1,000,000|1_000_000|1 000 000|1'000'000|1e6|1E+6|1M|1m|1,000k|0.001B|1 million| +1000000.0 ";
    for typed in ways.split('|') {
        assert_eq!(count(typed), Ok(1_000_000), "{typed}");
    }
}

#[test]
fn a_number_that_could_be_read_two_ways_is_refused() {
    assert_refused(
        count,
        &[
            "1,5", "1,50", "1,5000", "0,500", "1000,000", "1.000", "1,5M",
        ],
        "ambiguous",
    );
    assert_refused(cents, &["12,50", "$2.500"], "ambiguous");
}

#[test]
fn other_text_is_not_a_number() {
    let inputs = [
        "", "ten", ".", "1.2.3", "1e", "e6", "nan", "inf", "0x10", "--1", "1kk", "١٢",
    ];
    assert_refused(count, &inputs, "not a number");
}

#[test]
fn a_count_is_whole_and_has_no_unit() {
    assert_refused(count, &["1.5", "1e-1", "1.0001k"], "whole number");
    assert_refused(count, &["$5", "5%"], "wrong kind");
}

#[test]
fn huge_numbers_are_over_the_limit_and_never_wrap() {
    assert_eq!(count("18446744073709551615"), Ok(u64::MAX));
    assert_refused(
        count,
        &["18446744073709551616", "1e999999", &"9".repeat(99)],
        "limit",
    );
    assert_refused(
        cents,
        &["$1,000,000,000,000.01"],
        "limit of $1,000,000,000,000",
    );
}

#[test]
fn money_is_exact_to_the_cent() {
    let amounts = ["$25", "0.29", "$1,234.5", ".07", "2.5k"].map(|typed| cents(typed).unwrap());
    assert_eq!(amounts, [2_500, 29, 123_450, 7, 250_000]);
    assert_refused(cents, &["0.001"], "whole cents");
    assert_refused(cents, &["-5", "-$5"], "at least $0");
}

#[test]
fn a_percentage_is_whole_and_at_most_100() {
    assert_eq!(
        ["0", "20", "20 %", "100%"].map(|typed| percent::<u8>(typed).unwrap()),
        [0, 20, 20, 100]
    );
    assert_refused(percent::<u8>, &["101", "300%"], "limit of 100%");
    assert_refused(percent::<u8>, &["0.2"], "whole percentage");
}

#[test]
fn a_fraction_keeps_its_sign_and_every_digit() {
    let read = ["-3", "$1,000", "2.5%", "0.125"].map(|typed| fraction(typed).unwrap());
    assert_eq!(read, [(-3, 1), (1_000, 1), (25, 1_000), (125, 1_000)]);
    assert_refused(fraction, &["1e30", "1e-30"], "too many digits");
}

#[test]
fn numbers_are_written_for_reading() {
    assert_eq!(
        [grouped(999), grouped(-123_456), grouped(1234.5678)],
        ["999", "-123,456", "1,234.5678"]
    );
    assert_eq!([dollars(125_000), dollars(-5)], ["$1,250", "-$0.05"]);
    assert_eq!(
        [counted(1, "game"), counted(1_000, "game")],
        ["1 game", "1,000 games"]
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back(number: u64, amount in 0..=MOST_CENTS) {
        prop_assert_eq!(count(&grouped(number)), Ok(number));
        prop_assert_eq!(cents(&dollars(amount as i64)), Ok(amount));
    }

    #[test]
    fn any_text_is_a_number_or_a_wrong_request(typed in "[-+$%0-9,._ ekmé]{0,12}") {
        prop_assert!(cents(&typed).map_or_else(|failure| failure.kind() == FailureKind::WrongRequest, |cents| cents <= MOST_CENTS));
    }
}

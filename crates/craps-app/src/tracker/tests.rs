use serde_json::{Value, json};
use tumbledown_dice::Seed;
use tumbledown_request::{InMemory, Request};

use super::*;
use crate::dice_log::LogFlags;

fn record(flags: &[(&str, &str)], rolls: &str) -> NightRecord {
    NightRecord {
        flags: Vec::from_iter(flags.iter().map(|&(name, it)| (name.into(), it.into()))),
        rolls: rolls.split_whitespace().map(Into::into).collect(),
    }
}

fn night(flags: &[(&str, &str)], rolls: &str) -> Night {
    let NightRecord { flags, rolls } = record(flags, rolls);
    let request = NightRequest::read(flags).unwrap();
    request
        .night(&rolls, &InMemory::new(Seed::from(0)))
        .unwrap()
}

fn view(flags: &[(&str, &str)], rolls: &str) -> Value {
    json!(night(flags, rolls).view())
}

#[test]
fn a_night_knows_its_point_its_shooters_and_where_a_system_stands() {
    // The pass line wins on the 7 and on the point of 4, and loses on the seven-out.
    let seen = view(&[("strategy", "pass-line")], "7 4 9 2-2 6 7 8");
    assert_eq!(seen["point"], 8);
    assert_eq!(seen["tally"], "7 rolls, 2 shooters, longest hand 6");
    assert_eq!(seen["counts"][5]["seen"], 2);
    assert_eq!(seen["system"]["net"]["text"], "+$10");
    assert_eq!(seen["system"]["next"], "Next: $10 on pass.");
    assert_eq!(view(&[("table", "crapless")], "12")["point"], 12);
}

#[test]
fn a_system_that_needs_both_dice_says_so_and_the_night_goes_on() {
    let seen = view(&[("strategy", "hardway-parlay")], "2-2 8");
    assert_eq!(
        (&seen["point"], &seen["system"]["net"]),
        (&json!(4), &Value::Null)
    );
    assert!(
        seen["system"]["next"].to_string().contains("both dice"),
        "{seen}"
    );
}

#[test]
fn only_nights_that_were_cashed_out_are_summed() {
    let rolls = "6 8 7 ".repeat(113);
    let nights = [
        night(
            &[("buy-in", "5000"), ("cash-out", "5,120"), ("minimum", "25")],
            &rolls,
        ),
        night(&[("buy-in", "200"), ("cash-out", "0")], ""),
        night(&[("buy-in", "300")], &rolls),
    ];
    let seen = json!(SeasonView::of(&nights));
    assert_eq!(
        [&seen["net"]["text"], &seen["counted"]],
        ["-$80", "2 nights"]
    );
    // 339 rolls hold 101 games of 557/165 rolls, and each costs 7/495 of $25.
    assert_eq!(seen["expected"], "about -$36");
    assert_eq!(seen["nights"][1]["expected"], Value::Null);
}

fn three_nights() -> [NightRecord; 3] {
    let first = [
        ("date", "2026-03-14"),
        ("place", "=Café \"Rio\", downtown"),
        ("buy-in", "300"),
        ("cash-out", "12"),
        ("strategy", "mine.craps"),
        ("file.mine.craps", "# Mine\nbet 5 on field\n"),
    ];
    [
        record(&first, "3-4 6 2-2 11"),
        record(&[("date", "2026-03-15")], ""),
        record(&[], "8 6-6"),
    ]
}

#[test]
fn a_sheet_opens_again_as_it_was_and_runs_no_formula() {
    let written = write_sheet(&three_nights()).unwrap();
    assert!(written.contains("\"'=Café"), "{written}");
    assert_eq!(read_sheet(&written, "a.csv").unwrap(), three_nights());
}

#[test]
fn a_sheet_is_a_log_of_all_its_rolls() {
    for [first, second] in [["3-4 2-2", "6-6"], ["7 4", "12"], ["3-4 4", "6-6"]] {
        let flags = [
            ("date", "2026-03-14"),
            ("buy-in", "300"),
            ("cash-out", "12"),
            ("minimum", "10"),
        ];
        let nights = [
            record(&flags, first),
            record(&flags, ""),
            record(&flags, second),
        ];
        let host = InMemory::new(Seed::from(0)).with_file("a.csv", write_sheet(&nights).unwrap());
        let log = LogFlags::default().read("a.csv".as_ref(), &host).unwrap();
        let totals = Vec::from_iter(log.rolls().iter().map(|roll| roll.total().get()));
        assert_eq!(totals, [7, 4, 12], "{first}");
    }
}

#[test]
fn a_sheet_may_have_semicolons_and_a_slip_in_it_is_named() {
    let head = "Night;Date;Place;Buy-in;Cash-out;Total;Die 1;Die 2\r\n";
    let read = |rows: &str| read_sheet(&format!("{head}{rows}"), "a.csv");
    let nights = read("1;;;300;;7;3;4\r\n;;;;;;;\r\n1;;;300;;9\r\n").unwrap();
    assert_eq!(nights, [record(&[("buy-in", "300")], "3-4 9")]);
    for (rows, why) in [
        ("1;;;;;8;3;4", "line 2: 3-4 does not make 8"),
        ("1;;;;;;3;", "`3-` is no roll"),
        ("1;;;;;13", "`13` is no roll"),
        ("1;;;5;;7\n1;;;6;;7", "another buy-in"),
        ("", "no rows"),
    ] {
        let message = read(rows).unwrap_err().to_string();
        assert!(message.contains(why), "{message}");
    }
}

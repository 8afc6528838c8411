//! Sheets that invite a misreading: merged cells, summaries, tallies, money and dates.

use tumbledown_dice_log::{LogError, LogOptions, Reading, Recorded, RollLog};

use crate::{ambiguous, needs_column, parse, read, read_as, refused, spelled};

fn log(text: &str) -> RollLog {
    tumbledown_dice_log::read(text, &LogOptions::default()).unwrap()
}

fn in_columns(text: &str, columns: &[&str]) -> Result<String, LogError> {
    let options = LogOptions {
        columns: columns.iter().map(ToString::to_string).collect(),
        ..LogOptions::default()
    };
    tumbledown_dice_log::read(text, &options).map(|log| spelled(&log.recorded))
}

#[test]
fn a_hand_may_spread_over_the_cells_of_a_row() {
    for text in [
        include_str!("logs/hand-per-row.csv"),
        "shooter,rolls\nAda,4,6,9,7\nBob,5,8,7",
        "rolls;;;;;note\n4;6;9;7;;hot\n5;8;7;;;",
        "who,roll 1,roll 2,roll 3,roll 4\nAda,4,6,9,7\nBob,5,8,7,",
        "who,rolls,2,3,4\nAda,4,6,9,7\nBob,5,8,7,",
    ] {
        assert_eq!(read(text), "4 6 9 7 5 8 7", "{text}");
    }
}

#[test]
fn a_heading_merged_over_two_faces_is_the_dice() {
    for text in [
        include_str!("logs/merged-dice-header.csv"),
        "n,Dice,,Total\n1,3,4,7\n2,2,2,4\n3,6,5,11",
        "Roll,Dice,\n,Red die,White die\n1,3,4\n2,2,2\n3,6,5",
        "roll 1,roll 2\n3,4\n2,2\n6,5",
    ] {
        assert_eq!(read(text), "3-4 2-2 6-5", "{text}");
    }
    ambiguous("Roll,\n3,4\n2,2", 2, "pair of dice");
}

#[test]
fn an_unheaded_column_of_rolls_is_neither_dropped_nor_guessed_at() {
    let text = "roll,\n4,5\n9,10\n7,5";
    needs_column(text, 1, "has no heading");
    assert_eq!(in_columns(text, &["roll"]).unwrap(), "4 9 7");
    assert_eq!(read("roll,\n4,nice\n9,"), "4 9");
}

#[test]
fn summary_rows_are_skipped_and_reported() {
    let summed = log(include_str!("logs/summary-rows.csv"));
    assert_eq!(spelled(&summed.recorded), "4 6 9 7 11");
    assert_eq!(summed.columns, ["total"]);
    assert_eq!(
        summed.notes,
        [
            "Skipped column `roll #`.",
            "Skipped the summary on lines 8, 9 and 10."
        ]
    );
    for text in [
        include_str!("logs/total-row.csv"),
        "n,total\n1,4\n2,6\n3,9\nPoints made,2",
        "who,total\nAda,4\nAda,6\nSubtotal,10\nBob,9\nMax,9\nMin,4",
        "total,note\n4,\n6,\n9,\n3,count",
        "total\n4\n6\n9\n\nCount: 3\nMax: 9",
        "4 6 9\nAverage = 6.3",
    ] {
        assert_eq!(read(text), "4 6 9", "{text}");
    }
}

#[test]
fn a_shooter_called_max_is_no_summary() {
    assert_eq!(read("who,total\nAda,4\nAda,7\n\nMax,6\nMax,7"), "4 7 6 7");
    assert_eq!(read("who,total\nAda,4\nTotal,4\nMax,6\nMax,7"), "4 6 7");
    assert_eq!(read("roll,result\n4,point\n9,\nhard 4,won"), "4 9 2-2");
}

#[test]
fn dice_are_read_wherever_a_row_has_them() {
    assert_eq!(read(include_str!("logs/diary.csv")), "2-4 4-4 3-5");
    assert_eq!(read("dice,total\n34,7\n11,2\n5.6,11"), "3-4 1-1 5-6");
    assert_eq!(read("d1,d2,roll\n3,4,7\n,,5-6\n2,2,"), "3-4 5-6 2-2");
    assert_eq!(read("roll,total\n4,4\n9,\n,7"), "4 9 7");
}

#[test]
fn dates_that_were_pairs_are_read_as_pairs_with_a_note() {
    let mended = log(include_str!("logs/excel-dates.csv"));
    assert_eq!(spelled(&mended.recorded), "3-4 2-2 6-1");
    assert!(mended.notes[0].contains("`4-Mar` was read as 3-4"));
    for date in [
        "04-Mar",
        "Mar-04",
        "4-Mar-24",
        "Mar 4",
        "March 4, 2024",
        "4 March 2024",
        "04. Mrz",
        "4-mars",
        "3/4/2024",
        "3/4/24",
        "03.04.2024",
        "2024-03-04",
        "2024/3/4",
        "2024-03-04 00:00:00",
        "2024-03-04T00:00:00",
        "3月4日",
    ] {
        assert_eq!(read(&format!("{date}\n{date}")), "3-4 3-4");
        assert_eq!(read(&format!("dice,total\n\"{date}\",7")), "3-4");
    }
}

#[test]
fn a_real_date_among_rolls_is_not_taken_for_one() {
    refused("3/4/2024\n4 6 9 7", 1, "could be a date");
    refused("4 6 9 7\n2024-12-25", 2, "is not a roll");
    assert_eq!(read("date,roll\n3/4/2024,4\n3/4/2024,7"), "4 7");
}

#[test]
fn dates_that_show_as_counts_of_days_are_ambiguous() {
    // 4 March, 2 February and 1 June of 2024, then 1 January and 4 March of 2025.
    let text = "45355\n45324\n45444\n45658\n45720";
    ambiguous(text, 1, "made into a date");
    assert_eq!(read_as(text, Some(Reading::Pairs)), "3-4 2-2 6-1 1-1 3-4");
}

#[test]
fn two_columns_that_could_be_the_rolls_are_both_named() {
    let text = include_str!("logs/running-total.csv");
    needs_column(text, 1, "`roll` and `total`");
    assert_eq!(in_columns(text, &["roll"]).unwrap(), "4 9 7");
    refused("total,total\n4,6\n9,7", 1, "could each hold");
}

#[test]
fn money_is_never_taken_for_rolls() {
    assert_eq!(read("roll,total\n4,105\n9,110\n7,95"), "4 9 7");
    assert_eq!(read("roll,result\n4,5\n9,10\n7,-5"), "4 9 7");
    assert_eq!(read("roll,Total ($)\n4,5\n9,10\n7,5"), "4 9 7");
    refused(
        "shot,bet,total\n4,5,5\n9,5,10\n7,5,5",
        1,
        "looks like money",
    );
}

#[test]
fn counts_of_rolls_are_not_rolls() {
    for text in [
        include_str!("logs/rolls-per-shooter.csv"),
        "hand,rolls\n1,23\n2,45\n3,8",
        "table,number of rolls\nA,8\nA,3",
    ] {
        refused(text, 1, "counts of rolls");
    }
    assert_eq!(read("shooter,rolls\nAda,8\nAda,7\nBob,12"), "8 7 12");
}

#[test]
fn a_tally_gives_its_counts_and_no_rolls() {
    let counts = [1, 3, 2, 5, 6, 9, 4, 3, 4, 2, 1];
    let rows = |joint: &str| -> String {
        let rows = (2..).zip(counts);
        rows.map(|(total, count)| format!("{total}{joint}{count}\n"))
            .collect()
    };
    for text in [
        include_str!("logs/tally.csv").to_owned(),
        rows(","),
        rows(": "),
        format!("Score Frequency\n{}", rows(" ")),
        format!("total;rolls\n{}Total;40", rows(";")),
        "total,2,3,4,5,6,7,8,9,10,11,12\ncount,1,3,2,5,6,9,4,3,4,2,1".into(),
    ] {
        assert_eq!(parse(&text, None), Ok(Recorded::Tally(counts)), "{text}");
    }
    let pairs = parse("d1,d2,times\n3,4,\"1,200\"\n1,6,5\n1,1,2", None);
    assert_eq!(
        pairs,
        Ok(Recorded::Tally([2, 0, 0, 0, 0, 1_205, 0, 0, 0, 0, 0]))
    );
    assert_eq!(read("roll,count\n4,1\n9,2\n7,3"), "4 9 7");
}

#[test]
fn a_column_is_chosen_by_heading_or_number() {
    let text = "Friday\nZeit;Wurf;Rot;Blau\n20:15;7;3;4\n20:16;4;2;2";
    assert_eq!(in_columns(text, &["wurf"]).unwrap(), "7 4");
    assert_eq!(in_columns(text, &["Rot", "Blau"]).unwrap(), "3-4 2-2");
    assert_eq!(in_columns("20:15,7\n20:16,4", &["2"]).unwrap(), "7 4");
    let missing = in_columns("roll,bet\n4,5", &["rol"]).unwrap_err();
    assert_eq!(
        missing.to_string(),
        "there is no column `rol`; there are `roll` and `bet`"
    );
}

#[test]
fn a_sheet_may_run_from_left_to_right() {
    assert_eq!(read("die 1,3,2,6\ndie 2,4,2,5"), "3-4 2-2 6-5");
    assert_eq!(read("roll,1,2,3\ntotal,7,4,11"), "7 4 11");
    assert_eq!(read("rolls,7,4,11"), "7 4 11");
    refused("rolls,7,4,11\n5,8,7", 1, "`rolls` is not a roll");
}

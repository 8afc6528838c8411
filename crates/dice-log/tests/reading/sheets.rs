//! Logs in columns.

use crate::{NIGHT_DICE, ambiguous, parse, read, refused};

#[test]
fn sheets_read_the_same_as_lists() {
    assert_eq!(read(include_str!("logs/bracketed.csv")), NIGHT_DICE);
    assert_eq!(read(include_str!("logs/spreadsheet.csv")), NIGHT_DICE);
    let (units, _) = include_bytes!("logs/unicode-text.tsv").as_chunks();
    let units: Vec<u16> = units.iter().map(|&unit| u16::from_le_bytes(unit)).collect();
    assert_eq!(read(&String::from_utf16(&units).unwrap()), NIGHT_DICE);
}

#[test]
fn two_dice_go_by_many_names() {
    for header in [
        "die1,die2",
        "D1,D2",
        "Die #1,Die #2",
        "dice_a,dice_b",
        "DieOne,DieTwo",
        "First die,Second die",
        "Red die,Green die",
        "\"Die 1 (red)\", \"Die 2 (white)\"",
    ] {
        assert_eq!(read(&format!("{header}\n3,4\n5,6")), "3-4 5-6");
    }
}

#[test]
fn the_first_die_comes_first_wherever_its_column_is() {
    assert_eq!(read("total,die 2,die 1\n7,4,3"), "3-4");
}

#[test]
fn a_spreadsheets_error_is_not_a_comment() {
    assert_eq!(read("n,total\n#N/A,4\n2,7"), "4 7");
    refused("total\n4\n#DIV/0!\n7", 3, "`#DIV/0!`");
}

#[test]
fn columns_take_any_usual_separator() {
    for log in [
        "#;d1;d2\n1;3,0;4,0\n2;5;6",
        "sep=|\nd1|d2\n3.0|4.0\n5|6",
        "Roll  Die 1  Die 2\n   1      3      4\n   2      5      6",
        "| d1 | d2 |\n|----|----|\n| 3  | 4  |\n| 5  | 6  |",
    ] {
        assert_eq!(read(log), "3-4 5-6");
    }
}

#[test]
fn other_columns_are_left_alone() {
    let log = "Shooter,Total bet,Total,Note\nBob #2,5,4,\"hard, and\nloud\"\nTom,10,7,out";
    assert_eq!(read(log), "4 7");
}

#[test]
fn a_title_may_look_like_a_header() {
    assert_eq!(read("Dice\nTotal,2\nRoll,Total\n1,4\n2,7"), "4 7");
    refused("Dice log\n4 10 7", 1, "`Dice` is not a roll");
}

#[test]
fn comments_unused_rows_and_a_repeated_header_are_skipped() {
    let log = "n,d1,d2,sum\n1,3,4,7 # out, at once\n# dinner\nn,d1,d2,sum\n2,5,6,\n3,,,0\n4,,,";
    assert_eq!(read(log), "3-4 5-6");
}

#[test]
fn a_vaguely_named_column_is_read_if_it_alone_holds_rolls() {
    assert_eq!(read("Roll,Result\n1,4\n2,7"), "4 7");
    assert_eq!(read("Roll,Result\n4,point\n7,lost"), "4 7");
    assert_eq!(read("Shooter,Rolls\nAnn,4T7\nBob,67"), "4 10 7 6 7");
    assert_eq!(read("Rolls:\n4 10 7"), "4 10 7");
    refused("Roll,Result\n5,4\n6,7", 1, "`Roll` and `Result`");
    ambiguous("Name,Dice\nAnn,34\nAnn,56", 2, "pair of dice");
}

#[test]
fn dice_and_total_must_agree() {
    let log = include_str!("logs/refuse-wrong-total.csv");
    refused(log, 3, "the dice 3-4 make 7, but the total is given as 8");
    refused("dice,total\n\n\n\"[3, 4]\",8", 4, "make 7");
}

#[test]
fn no_row_is_dropped_in_silence() {
    refused("d1,d2\n3,4\n5,\n", 3, "missing");
    refused("d1,d2\n3,9\nd1,d2\n3,4", 2, "`9` is not a face");
    refused("n,total\n1,4\n2,#REF!", 3, "`#REF!`");
    refused("n,total\n1,4\n2;7", 3, "do not line up");
    refused("d1,d2\n3,4,5,6", 2, "do not line up");
    refused("total,note\n4,\"oops\n7,\n", 2, "never closed");
    refused("d1,d2,d3\n1,2,3", 1, "unclear which columns");
}

#[test]
fn a_named_shooter_after_numbered_ones_is_no_summary() {
    let sheet = "Shooter,Die 1,Die 2\n61st,3,4\n61st,2,2\nBo,6,5\nCy,5,5";
    assert_eq!(parse(sheet, None), parse("3-4 2-2 6-5 5-5", None));
}

//! Logs that are folded, that give each game a column, or that label every value.

use tumbledown_dice_log::{LogOptions, Recorded};

use crate::{needs_column, parse, read, refused};

const FOLDED: &str = include_str!("logs/folded-tally.tsv");
const COUNTS: [u64; 11] = [19, 44, 58, 79, 101, 124, 104, 77, 56, 38, 20];

#[test]
fn every_block_of_a_folded_tally_is_counted() {
    let down = "2,19,8,104\n3,44,9,77\n4,58,10,56\n5,79,11,38\n6,101,12,20\n7,124,,";
    for text in [
        FOLDED.to_owned(),
        FOLDED.replace('\t', "  "),
        down.to_owned(),
        format!("Total,Count,Total,Count\n{down}\nTotal,425,Total,295"),
        format!("Roll,Times,Sum,Seen\n{down}"),
        format!("total,count,,\n{down}"),
        "total,2,3,4,5,6,7\nseen,19,44,58,79,101,124\ntotal,8,9,10,11,12\nseen,104,77,56,38,20"
            .into(),
    ] {
        assert_eq!(parse(&text, None), Ok(Recorded::Tally(COUNTS)), "{text}");
    }
}

#[test]
fn a_slip_in_a_later_block_does_not_leave_the_first_alone() {
    refused(&FOLDED.replace("\t9\t", "\t19\t"), 4, "`19` is not a total");
    refused(&FOLDED.replace("77", "7?"), 4, "`7?` is not a count");
    refused(&FOLDED.replace("\t9\t", "\t\t"), 4, "has no total");
}

#[test]
fn a_column_for_each_game_is_read_down_each_in_turn() {
    let text = include_str!("logs/column-per-game.csv");
    assert_eq!(read(text), "6 4 6 7 8 7 10 5 7 5 9 7");
    assert_eq!(read("Roll,Game 1,Game 2\n1,3-4,2-2\n2,,6-1"), "3-4 2-2 6-1");
    assert_eq!(read("Night 10,Night 9\n5,4\n7,"), "4 5 7");
    needs_column("Friday,Saturday\n6,8\n7,7", 1, "which columns");
}

#[test]
fn dice_may_each_have_a_label() {
    for text in [
        include_str!("logs/labelled-dice.txt"),
        "d1=2 d2=2\nd1=6 d2=3\nd1=3 d2=4",
        "Roll 1: Red die: 2, White die: 2\nRoll 2: Red die: 6, White die: 3\nRoll 3: Red die: 3, White die: 4",
        "Die 1: 2\nDie 2: 2\n\nDie 1: 6\nDie 2: 3\n\nDie 1: 3\nDie 2: 4",
        "{\"dice\": [2, 2], \"total\": 4}\n{\"dice\": [6, 3], \"total\": 9}\n{\"dice\": [3, 4], \"total\": 7}",
        "Dice: [2, 2] [6, 3]\nDice: [3, 4]",
    ] {
        assert_eq!(read(text), "2-2 6-3 3-4", "{text}");
    }
    refused("d1=2 d2=2 sum=4\nd1=6 d2=3 sum=8", 2, "make 9");
}

#[test]
fn a_column_of_numbers_that_is_not_read_is_named() {
    for (text, note) in [
        ("total,point\n4,4\n9,4", "Skipped column `point`."),
        (
            "total,count,expected\n2,9,8\n7,40,48",
            "Skipped column `expected`.",
        ),
        (
            "Bet: 5, Total: 4\nBet: 10, Total: 9",
            "Skipped column `Bet`.",
        ),
    ] {
        let log = tumbledown_dice_log::read(text, &LogOptions::default()).unwrap();
        assert_eq!(log.notes, [note]);
    }
}

#[test]
fn what_a_labelled_log_leaves_unlabelled_is_reported() {
    let text = "Friday night\n1. d1=2 d2=2\n2. d1=6 d2=3";
    let log = tumbledown_dice_log::read(text, &LogOptions::default()).unwrap();
    let labels = "Skipped the numbers or names that label the lines.";
    assert_eq!(log.notes, ["Skipped line 1, with no roll.", labels]);
}

#[test]
fn hands_that_are_numbered_afresh_keep_their_order() {
    let text = "Friday\nHand 1: 4 7\nHand 2: 5 7\nHand 1: 6 7";
    assert_eq!(read(text), "4 7 5 7 6 7");
}

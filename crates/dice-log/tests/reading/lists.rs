//! Logs with no header.

use tumbledown_dice_log::Reading;

use crate::{NIGHT, NIGHT_DICE, ambiguous, parse, read, read_as, refused};

#[test]
fn totals_hands_and_pairs_read_the_same() {
    assert_eq!(read(include_str!("logs/totals.txt")), NIGHT);
    assert_eq!(read(include_str!("logs/hands.txt")), NIGHT);
    assert_eq!(read(include_str!("logs/pairs.txt")), NIGHT_DICE);
}

#[test]
fn totals_take_any_separator() {
    for log in [
        "4 10 7",
        "4,10;\t7,",
        "\u{feff}4\r10\r\n\n7 # out",
        "[4, 10, 7]",
        "\"4\",\"10\",\"7\"",
        "04\u{a0}10.0 7.00",
        "4 T O 7",
        "4.0e+00 1.000E+01 7.0e+00",
    ] {
        assert_eq!(read(log), "4 10 7");
    }
}

#[test]
fn pairs_take_any_dash_a_plus_or_brackets() {
    for log in [
        "3-4 6-6",
        "3 - 4, 6 – 6",
        "3—4\n6−6",
        "3+4;6 + 6",
        "3+4=7 6 + 6 = 12",
        "(3,4)(6, 6)",
        "[[3, 4], [6, 6]]",
        "(3-4) (6 6)",
    ] {
        assert_eq!(read(log), "3-4 6-6");
    }
}

#[test]
fn a_lone_10_11_or_12_is_a_total() {
    assert_eq!(read("11\n12\n11"), "11 12 11");
    assert_eq!(read("4T7\n11"), "4 10 7 11");
}

#[test]
fn a_hand_may_be_short_or_unfinished() {
    assert_eq!(read("67\n87\n45"), "6 7 8 7 4 5");
    assert_eq!(read("4567\nTE"), "4 5 6 7 10 11");
    assert_eq!(read("4589"), "4 5 8 9");
}

#[test]
fn a_slip_among_totals_is_not_taken_for_a_hand() {
    refused(
        include_str!("logs/refuse-thirteen.txt"),
        2,
        "`13` is not a total",
    );
    refused("4\n45\n7", 2, "`45` is not a total");
    refused("4 5 67 8", 1, "`67` is not a total");
    refused("4\n7.5", 2, "`7.5` is not a total");
}

#[test]
fn a_name_spelled_with_the_letters_of_rolls_is_not_a_hand() {
    refused("4T7\nTom\n567", 2, "`Tom` is not a roll");
}

#[test]
fn a_broken_pair_is_refused() {
    refused("3-4\n3-7", 2, "`7` is not a face");
    refused("(0,4)", 1, "`0` is not a face");
    refused("3-4-50-7", 1, "`3-4-50-7` is not a roll");
    refused("3-", 1, "`3-` is not a roll");
    refused("-7", 1, "`-7` is not a roll");
    refused("3+4=8", 1, "3-4 make 7, but the total is given as 8");
}

#[test]
fn two_faces_a_line_are_refused_with_both_readings() {
    let log = include_str!("logs/refuse-ambiguous.txt");
    ambiguous(log, 1, "the totals 3 then 4, or the pair of dice 3-4");
    assert_eq!(read_as(log, Some(Reading::Totals)), "3 4 5 6 2 2");
    assert_eq!(read_as(log, Some(Reading::Pairs)), "3-4 5-6 2-2");
    assert_eq!(read("3 4\n5 7"), "3 4 5 7");
}

#[test]
fn unbroken_faces_throughout_are_refused_with_both_readings() {
    for log in ["11 34 56", "11\n34\n56"] {
        ambiguous(log, if log.contains('\n') { 2 } else { 1 }, "pair of dice");
        assert_eq!(read_as(log, Some(Reading::Totals)), "11 3 4 5 6");
        assert_eq!(read_as(log, Some(Reading::Pairs)), "1-1 3-4 5-6");
    }
}

#[test]
fn dice_beside_their_total_on_every_line_are_ambiguous() {
    for log in ["3,4,7\n5,6,11", "7 (3,4)\n11 (5,6)", "3-4 7\n5-6 11"] {
        ambiguous(log, 1, "pair of dice 3-4");
        assert_eq!(read_as(log, Some(Reading::Pairs)), "3-4 5-6");
    }
    assert_eq!(read("3 4 7"), "3 4 7");
}

#[test]
fn read_as_pairs_a_die_cannot_be_left_over() {
    let error = parse("3 4\n5 6 2", Some(Reading::Pairs)).unwrap_err();
    assert_eq!(error.to_string(), "line 2: one of the two dice is missing");
}

#[test]
fn a_log_needs_a_roll_and_has_at_most_a_million() {
    for log in ["", "# nothing\n", "die1,die2\n"] {
        assert_eq!(
            parse(log, None).unwrap_err().to_string(),
            "the log has no rolls"
        );
    }
    let million = "7".repeat(1_000_000);
    assert_eq!(read(&million).matches('7').count(), 1_000_000);
    refused(&(million + "\n7"), 2, "limit of 1,000,000 rolls");
}

#[test]
fn a_message_quotes_little_and_nothing_that_steers_a_terminal() {
    let error = refused(&"\u{1b}x".repeat(1_000), 1, r"`\u{1b}x");
    assert!(error.to_string().len() < 200);
}

#[test]
fn a_pair_may_have_a_slash_or_its_total_in_brackets() {
    for log in [
        include_str!("logs/pair-with-total.txt"),
        "2-2 (4), 3-4 (7)",
        "2/2 3/4",
        "2&2, 3 & 4",
        "⚁⚁ ⚂⚃",
    ] {
        assert_eq!(read(log), "2-2 3-4");
    }
    refused("2-2 (5)", 1, "2-2 make 4, but the total is given as 5");
    ambiguous("4 (2-2), 7 (3-4)", 1, "pair of dice");
    ambiguous("2 2 4\n3 4 8\n5 3 8", 1, "pair of dice");
}

#[test]
fn a_hand_may_have_dashes_between_its_rolls() {
    assert_eq!(read("4-6-9-7"), "4 6 9 7");
    assert_eq!(
        read("4-6-9-7\n6-7\n5-2-7 out\n6H-8-7-out"),
        "4 6 9 7 6 7 5 2 7 3-3 8 7"
    );
    for (log, line) in [("3-4-5", 1), ("3-4-7", 1), ("4-6-9-7\n4-6", 2)] {
        ambiguous(log, line, "a hand of totals");
    }
    assert_eq!(read_as("3-4-5\n4-6", Some(Reading::Totals)), "3 4 5 4 6");
    assert_eq!(read_as("3-4-2-2", Some(Reading::Pairs)), "3-4 2-2");
}

#[test]
fn a_dealers_calls_are_rolls() {
    assert_eq!(read("6H h8 hard 4, 10 hard, 7 out"), "3-3 4-4 2-2 5-5 7");
    assert_eq!(read("6H 8E easy 6 yo"), "3-3 8 6 5-6");
    assert_eq!(read("46H87"), "4 3-3 8 7");
    refused("5H", 1, "`5H` is not a roll");
}

#[test]
fn the_labels_of_lines_are_not_rolls() {
    for log in [
        "1. 4\n2. 6\n3. 7",
        "1) 4\n2) 6\n3) 7",
        "1,4\n2,6\n3,7",
        "Roll 1: 4\nRoll 2: 6\nRoll 3: 7",
        "- 4\n- 6\n- 7",
        "Ada: 4 6 7",
    ] {
        assert_eq!(read(log), "4 6 7");
    }
    ambiguous("1 4\n2 6\n3 5", 2, "pair of dice");
    refused("2. 4\n3. 6", 1, "`2.` is not a total");
    refused("4\nBet: 5", 2, "is not a roll");
}

#[test]
fn a_roll_may_end_in_a_full_stop() {
    assert_eq!(read("4, 6, 7. 3-4."), "4 6 7 3-4");
    let dotted = include_str!("logs/dotted-pairs.txt");
    assert_eq!(read_as(dotted, Some(Reading::Pairs)), "3-5 4-4 6-2 1-6");
    ambiguous("3.5 4.4", 1, "pair of dice 3-5");
    assert_eq!(read_as("3.5 4.4", Some(Reading::Pairs)), "3-5 4-4");
}

//! How mistakes in a strategy are reported.

use std::thread;

use tumbledown_craps::{
    MAX_FILE_BYTES, Roll, Total,
    session::{Limits, Plan},
    strategy::Strategy,
    table::Rules,
};

use crate::support::{dollars, mistake, plan, play};

#[test]
fn a_mistake_gets_its_line_a_caret_and_a_suggestion() {
    let expected = "\
error: unknown bet `feild`
 --> test:2:10
  |
2 | bet 5 on feild
  |          ^^^^^
  |
  = help: did you mean `field`?";
    assert_eq!(
        mistake("bet 5 on pass\nbet 5 on feild\n").to_string(),
        expected
    );
}

#[test]
fn common_slips_are_caught_before_any_roll() {
    let cases = [
        ("bett 5 on pass", "did you mean `bet`?"),
        ("var wager = 5\nbet wagr on pass", "did you mean `wager`?"),
        ("if pont_on: stop", "did you mean `point_on`?"),
        ("if wonn(pass): stop", "did you mean `won`?"),
        ("bet 5 on dont pas", "did you mean `dont pass`?"),
        ("bet 5 on pass ods", "did you mean `odds`?"),
        ("bet 6 on 6", "did you mean `place 6`?"),
        ("remove all", "did you mean `everything`?"),
        ("wager = 5", "var wager = 10"),
        ("list l = 500, 1,000", "a comma always separates"),
        ("if point == (6 or 8): stop", "always true"),
        ("press place 6 by 50%", "`50% * stake(place 6)`"),
        ("bet 3-4-5x on pass odds", "write `max`"),
        ("bet 5 on 7", "`any seven`"),
        ("bet pass 10", "`bet 10 on pass`"),
        ("bet all on pass", "`cash`"),
        ("if points > 3: stop", "`points_made`"),
        ("if sevens > 3: stop", "lines that change it"),
        ("bet 44 on place inside", "`inside` alone"),
        ("bet 44 on insde", "did you mean `inside`?"),
        ("dont place 4", "`bet 11 on dont place 4`"),
        ("horn high yo", "`bet 5 on horn high yo`"),
        ("hop 7", "`bet 1 on hop 3-4`"),
        ("bet 1 on hop 7", "`hop 1-6, 2-5, 3-4`"),
        ("bet 1 on hop 12", "`hop 6-6`"),
        ("bet 1 on hop 53", "`hop 3-5`"),
        ("bet 5 on horn high", "`horn high 2`"),
        ("bet 5 on horn high 7", "takes 2, 3, 11, 12"),
        ("bet 40 on no 4", "`lay 4`"),
        ("half press place 6 by 6", "its own amount"),
        ("press all", "did you mean `everything`?"),
        ("move inside to place 4", "one is needed"),
        ("move place 6, 8 to place 4", "one is needed"),
        ("say hello", "in quotes"),
        ("say \"hello", "no closing quote"),
        ("say \"cash\" cash", "expected `,`"),
        ("say \"\u{1b}[2J\"", "no meaning"),
        ("for n in [6, 8]: stop", "no brackets"),
        ("param unit = 5\nunit = 6", "never changes"),
        ("cash = 5", "a fact"),
        ("var a = 1\nvar a = 2", "declared twice"),
        ("var a = b\nvar b = 1", "no value yet"),
        ("if roll == 7\nvar a = 1\nend", "top of the file"),
        ("if roll = 7: stop", "`==`"),
        ("if roll == 2 or 12: stop", "always true"),
        ("if 2 < roll < 6: stop", "chained"),
        ("if roll == 7\nstop", "never closed"),
        ("if roll == 7: stop\nelse\nstop\nend", "no block"),
        ("bet 1,000 on pass", "a comma always separates"),
        ("bet on pass", "a number"),
        ("bet 5 on place", "`place 6`"),
        ("bet 2x on field", "only for odds"),
        ("call field off", "always works"),
        ("if seven_out: bet 5 on place 7", "takes 4, 5, 6, 8, 9, 10"),
        ("if seven_out: bet 5 on hard 5", "takes 4, 6, 8, 10"),
        ("if seven_out: bet 5 on come 6", "only the dice"),
        ("if seven_out: bet -5 on pass", "negative"),
        ("if seven_out: bet 5 / 0 on pass", "division by zero"),
        (
            "list l = 1, 2\nif seven_out: bet l[2] on pass",
            "from 0 to 1",
        ),
        ("bet 2000000000000 on pass", "limit of $1,000,000,000,000"),
    ];
    for (text, phrase) in cases {
        let planned = Strategy::parse("test", text)
            .map_err(Into::into)
            .and_then(|strategy| {
                Plan::new(
                    &strategy,
                    &Rules::standard(),
                    dollars(500),
                    Limits::default(),
                )
            });
        let message = planned.unwrap_err().to_string();
        assert!(message.contains(phrase), "{message}");
    }
}

#[test]
fn a_mistake_in_play_names_the_line_and_the_roll() {
    let cases = [
        ("\nbet 10 / (6 - roll) * 10 on field", "division by zero", 3),
        ("\nbet 5 - roll on any craps", "negative", 3),
        ("list l = 5\nbet l[point] on field", "no item at index 4", 2),
        ("var v = 1_000_000\nv = v * v", "overflow", 2),
        ("\nbet 5 on place (point / 4)", "no bet `place 1`", 2),
        ("list l = 5\ndrop first from l", "empty", 2),
    ];
    for (text, phrase, roll) in cases {
        let message = mistake(text).to_string();
        assert!(
            message.contains(phrase) && message.contains(&format!("line 2, before roll {roll}")),
            "{message}"
        );
    }
}

#[test]
fn a_branch_that_a_param_rules_out_is_not_held_against_the_strategy() {
    assert_eq!(
        play("param n = 0\nif n > 0: bet 60 / n on pass", "3-4").events,
        []
    );
}

#[test]
fn a_bet_that_the_table_lacks_is_an_error() {
    let strategy = Strategy::parse("test", "bet 5 on dont pass").unwrap();
    let planned = Plan::new(
        &strategy,
        &Rules::preset("crapless").unwrap(),
        dollars(500),
        Limits::default(),
    );
    assert!(planned.unwrap_err().to_string().contains("crapless"));
}

#[test]
fn what_needs_both_dice_is_refused_on_a_log_of_totals() {
    for text in [
        "bet 1 on hard 8",
        "bet 1 on hop 1 2",
        "if low_die == 1: stop",
    ] {
        let refused = plan(text, 500, Limits::default()).replay_log([Roll::from(Total::SEVEN)]);
        assert!(
            refused.unwrap_err().to_string().contains("needs both dice"),
            "{text}"
        );
    }
}

#[test]
fn control_characters_never_reach_a_diagnostic() {
    let message = Strategy::parse("\u{1b}[2J", "bet 5 on \u{1b}[31m \u{9b}\u{202e}")
        .unwrap_err()
        .to_string();
    assert!(
        !message.contains(['\u{1b}', '\u{9b}', '\u{202e}']),
        "{message:?}"
    );
}

#[test]
fn each_limit_is_named_just_past_it() {
    let nested = |depth: usize| format!("bet {}5{} on pass", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(play(&nested(64), "3-4").net, dollars(5));
    assert!(mistake(&nested(65)).message().contains("limit of 64"));

    assert!(Strategy::parse("big", &" ".repeat(MAX_FILE_BYTES)).is_ok());
    assert!(
        mistake(&" ".repeat(MAX_FILE_BYTES + 1))
            .message()
            .contains("1 MiB")
    );

    let steps = |count: usize| format!("var v = 0\n{}", "v=1\n".repeat(count));
    assert_eq!(play(&steps(100_000), "3-4").events, []);
    assert!(mistake(&steps(100_001)).message().contains("100,000 steps"));
    let loops = format!(
        "{}{}",
        "for n in 1, 2, 3, 4\n".repeat(40),
        "end\n".repeat(40)
    );
    assert!(mistake(&loops).message().contains("100,000 steps"));

    let grow = format!("list l = 1\nfor n in {}1: add n to l", "1, ".repeat(999));
    assert!(mistake(&grow).message().contains("1,000 items"));
}

#[test]
fn depth_and_length_cannot_overflow_the_stack() {
    let small_stack = thread::Builder::new().stack_size(512 << 10);
    let check = || {
        for opener in ["(", "-", "not ", "min(1,", "l[", "stake(place "] {
            let deep = format!("list l = 0\nbet {} on pass", opener.repeat(50_000));
            assert!(mistake(&deep).message().contains("limit of 64"), "{opener}");
        }
        for opener in ["if 1\n", "if 1:", "for n in 1:"] {
            assert!(
                mistake(&opener.repeat(50_000))
                    .message()
                    .contains("limit of 64"),
                "{opener}"
            );
        }
        let sum = format!("bet 5{} on pass", "+roll".repeat(100_000));
        let conjunction = format!("if 1{}: bet 5 on pass", " and cash".repeat(100_000));
        let ladder = format!(
            "if roll == 1\n{}else\nbet 5 on pass\nend",
            "else if roll\n".repeat(50_000)
        );
        for long in [sum, conjunction, ladder] {
            assert_eq!(play(&long, "3-4").net, dollars(5));
        }
    };
    small_stack.spawn(check).unwrap().join().unwrap();
}

#[test]
fn every_slip_in_a_file_is_reported_at_once_and_none_twice() {
    let text = "bet 5 on feild\nfor n in 6, 8;\n  bet 6 on place n\nend\nif roll = 7\n  stop\nelse\n  bet 5 on place 7\nend
                on wim place 6\n  press it\nend\nbet 5 on hard 5\nbet 5 on pass";
    let first = Strategy::parse_for("test", text, &Rules::standard()).unwrap_err();
    let lines = Vec::from_iter(
        [&first]
            .into_iter()
            .chain(first.others())
            .map(|it| it.line()),
    );
    assert_eq!(lines, [1, 2, 5, 8, 10, 13], "{first}");
    assert_eq!(first.to_string().matches("error: ").count(), 6);
    let many = Strategy::parse("test", &"bett 5\n".repeat(10_000)).unwrap_err();
    assert_eq!(many.others().len(), 19);
}

#[test]
fn with_no_table_a_strange_bet_may_be_a_side_bet_but_a_slip_is_still_one() {
    for name in [
        "low dice",
        "high dice",
        "hot hand",
        "hard way special",
        "four rolls no seven",
    ] {
        let text = format!("bet 5 on {name}\nif won({name}): stop");
        assert_eq!(Strategy::check("test", &text), Ok(()));
    }
    for slip in [
        "bet 5 on feild",
        "bet 5 on pass ods",
        "bet 6 on 6",
        "remove all",
    ] {
        assert!(Strategy::check("test", slip).is_err(), "{slip}");
    }
}

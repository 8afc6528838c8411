//! Users' text stays text.

use tumbledown_request::text::{fit, shell_word};

use crate::support::run;

#[test]
fn control_characters_in_a_name_or_seed_never_reach_the_terminal() {
    let hostile = "a\u{1b}[2J\u{9b}\u{7}\u{202e}\rb";
    for flags in ["", "--json", &format!("--games '{hostile}'")] {
        let run = run(&format!(
            "craps play --name '{hostile}' --seed '{hostile}' {flags}"
        ));
        let shown = run.stdout + &run.stderr;
        assert!(shown.contains('a'));
        assert!(
            !shown.contains(['\u{1b}', '\u{9b}', '\u{7}', '\u{202e}', '\r']),
            "{shown:?}"
        );
    }
}

#[test]
fn json_gives_back_the_seed_exactly() {
    let seed = "a<b&\"c\u{9b}é";
    assert_eq!(
        run(&format!("craps simulate --games 1 --json --seed '{seed}'")).json()["seed"],
        seed
    );
}

#[test]
fn a_shown_seed_is_one_word_to_a_shell() {
    for seed in ["7", "", "friday night", "it's $HOME; *"] {
        assert_eq!(shell_words::split(&shell_word(seed)).unwrap(), [seed]);
    }
    assert_eq!(shell_word("a\n'b"), r"$'a\n\'b'");
}

#[test]
fn text_is_cut_by_columns_and_never_inside_a_character() {
    assert_eq!(
        [fit("Ada", 3), fit("Adaline", 4), fit("Ada", 0)],
        ["Ada", "Ada…", ""]
    );
    assert_eq!(fit("山田太郎", 6), "山田…");
    assert_eq!(fit("e\u{301}e\u{301}e\u{301}", 2), "e\u{301}…");
}

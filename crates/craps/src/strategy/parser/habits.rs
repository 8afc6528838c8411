//! Help for what players say at a table, where the language says it another way.

/// Returns the help for a line that starts with `word`.
pub(super) fn statement(word: &str) -> Option<&'static str> {
    Some(match word {
        "elif" | "elseif" | "elsif" => "did you mean `else if`?",
        "endif" | "endfor" | "done" => "did you mean `end`?",
        "while" | "repeat" => "the whole strategy runs before every roll; use `if`",
        "when" | "unless" => "write `if CONDITION: ...` or `if not CONDITION: ...`",
        "place" | "buy" | "lay" | "put" => "write the amount first: `bet 12 on place 6`",
        "take" | "pull" => "write `remove place 6` to take a bet down, or `bet max on pass odds`",
        "turn" | "work" => "write `call place 6 off`, or `on`",
        "regress" | "reduce" | "lower" => "write `resize place 6 to 6`",
        "raise" | "increase" | "double" => "write `press place 6 by 6`",
        "quit" | "leave" | "exit" => "did you mean `stop`?",
        "set" | "let" => "write `var NAME = VALUE` once, and `NAME = VALUE` to change it",
        "roll" => "a strategy never says `roll`; at a live table it stands alone, with no number",
        _ => return None,
    })
}

/// Returns the help for `word` where a number or a condition should be.
pub(super) fn value(word: &str) -> Option<&'static str> {
    Some(match word {
        "point_off" | "come_out" | "comeout" => "write `not point_on`",
        "rolls" => "write `shooter_rolls`, or count them in a `var`; `roll` is the last total",
        "all" | "everything" => "write `cash` to go all in",
        "full" => "write `max` for full odds",
        "single" | "double" | "triple" => "write a multiple of the flat bet, such as `2x`",
        "pass" | "dont" | "come" | "place" | "buy" | "lay" | "field" | "hard" => {
            "a bet is named after `on`, as in `bet 10 on pass`, or in a fact, as in `won(place 6)`"
        }
        _ => return None,
    })
}

/// Returns the help for `word` where a bet should be.
pub(super) fn bet(word: &str) -> Option<&'static str> {
    Some(match word {
        "7" => "did you mean `any seven`?",
        "inside" => "write `for n in 5, 6, 8, 9: bet 30 on place n`",
        "outside" => "write `for n in 4, 5, 9, 10: bet 10 on place n`",
        "across" => "write `for n in 4, 5, 6, 8, 9, 10: bet 30 on place n`",
        _ => return None,
    })
}

/// Returns the help for `word` after a statement that is already whole.
pub(super) fn afterthought(word: &str) -> Option<&'static str> {
    Some(match word {
        "and" | "&" => "for several numbers, write `for n in 6, 8: bet 12 on place n`",
        "with" => "odds are a bet of their own, on the next line: `bet max on pass odds`",
        "if" | "when" => "the condition comes first: `if point_on: bet 5 on field`",
        _ => return None,
    })
}

//! Help for what players say at a table, where the language says it another way.

/// The help for a press by one unit.
pub(super) const A_UNIT: &str =
    "write the dollars, as in `press it by 6`, or `press it by proper_unit(it)` for one unit";

/// Returns the help for a line that starts with `word`.
pub(super) fn statement(word: &str) -> Option<&'static str> {
    Some(match word {
        "elif" | "elseif" | "elsif" => "did you mean `else if`?",
        "endif" | "endfor" | "done" => "did you mean `end`?",
        "while" | "repeat" => "the whole strategy runs before every roll; use `if`",
        "when" | "unless" => "write `if CONDITION: ...` or `if not CONDITION: ...`",
        "place" | "buy" | "lay" => "write the amount and the number: `bet 12 on place 6`",
        "after" | "every" | "once" => {
            "write `on hit 2 of inside:`, or `on every 2 hits of inside:`, and then what to do"
        }
        "pay" | "lose" => "only the rule of a side bet can pay or lose, in a table file",
        "take" | "pull" => "write `take down place 6`, or `bet max on pass odds`",
        "work" => "write `call place 6 off`, or `on`",
        "reduce" | "lower" => "write `resize place 6 to 6`",
        "raise" | "increase" => "write `press place 6 by 6`",
        "double" | "full" => "write `press place 6`, which doubles it",
        "half" | "mid" => "write `half press place 6`",
        "power" => "write `power press place 6`",
        "ride" | "stack" => "write `parlay field` to let a win ride",
        "same" | "collect" => "wins go to cash, and a place bet stays up, unless a line presses it",
        "inside" | "outside" | "across" => "write the amount first: `bet 44 on inside`",
        "hard" => "write the amount first: `bet 5 on hard 8`",
        "hop" => "write the amount first, and then two faces: `bet 1 on hop 3-4`",
        "horn" => "write the amount first: `bet 4 on horn`, or `bet 5 on horn high yo`",
        "dont" => "write the amount first: `bet 10 on dont pass`, or `bet 11 on dont place 4`",
        "print" | "log" | "echo" => "write `say \"cash is\", cash`",
        "quit" | "leave" | "exit" => "did you mean `stop`?",
        "set" | "let" => "write `var NAME = VALUE` once, and `NAME = VALUE` to change it",
        "roll" => {
            "a strategy never says `roll`; at a live table it stands alone, and real dice are `dice 3-4`"
        }
        _ => return None,
    })
}

/// Returns the help for `word` where a number or a condition should be.
pub(super) fn value(word: &str) -> Option<&'static str> {
    Some(match word {
        "point_off" | "come_out" | "comeout" => "write `not point_on`",
        "points" | "passes" => {
            "write `points_made` for this shooter's count; `point` is the point itself"
        }
        "shooter" | "hands" | "seven_outs" => {
            "write `shooters`, the seven-outs so far: 0 during the first hand"
        }
        "wins" | "hit" => {
            "write `hits(place 6)` for its wins with this shooter, or `won(place 6)` for the last roll"
        }
        "peak" | "max_profit" | "high_water" => "write `peak_profit`",
        "net" | "loss" => "write `profit`, which is negative after a loss",
        "hours" | "minutes" | "time" => "write `rolls`; a full table throws about 100 an hour",
        "inside" | "outside" | "across" | "even" => {
            "a group is named after `on` or in a fact, as in `hits(inside)`; for totals, write `roll in 5, 6, 8, 9`"
        }
        "all" | "everything" => "write `cash` to go all in",
        "full" => "write `max` for full odds",
        "single" | "double" | "triple" => "write a multiple of the flat bet, such as `2x`",
        "pass" | "dont" | "come" | "place" | "buy" | "lay" | "field" | "hard" => {
            "a bet is named after `on`, as in `bet 10 on pass`, or in a fact, as in `won(place 6)`"
        }
        _ => return None,
    })
}

/// Returns the help for `word`, followed by `next`, where a bet should be.
pub(super) fn bet(word: &str, next: &str) -> Option<&'static str> {
    Some(match word {
        "7" => "did you mean `any seven`?",
        "hi" | "high" | "hilo" if next != "dice" => "a hi-lo is two bets: `bet 1 on two, twelve`",
        "it" => "`it` is the bet that set a rule off, as in `on win place 6, 8: press it`",
        "them" | "both" => {
            "name the bets, as in `press place 6, 8`, or write `it` for the one that won"
        }
        "iron" => {
            "the iron cross is a system: `tumbledown craps strategies iron-cross` shows its bets"
        }
        "point" => "did you mean `place point`?",
        "no" | "behind" | "against" => "against a number, write `lay 4` or `place to lose 4`",
        "dont" if next == "buy" || next.starts_with(|c: char| c.is_ascii_digit()) => {
            "against a number, write `lay 4` or `place to lose 4`"
        }
        _ => return None,
    })
}

/// Returns the help for `word` after a statement that is already whole.
pub(super) fn afterthought(word: &str) -> Option<&'static str> {
    Some(match word {
        "&" => "for several numbers, write `bet 12 on place 6, 8`",
        "unit" | "units" => A_UNIT,
        "but" | "without" => "write `except`: `bet 54 on across except point`",
        "each" => {
            "an amount is for a whole group; for each, name the numbers: `bet 12 on place 6, 8`"
        }
        "working" | "off" => "call it on the next line: `call place 6 on`, or `off`",
        "with" => "odds are a bet of their own, on the next line: `bet max on pass odds`",
        "if" | "when" => "the condition comes first: `if point_on: bet 5 on field`",
        _ => return None,
    })
}

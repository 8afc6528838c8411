//! The words of the language, for an editor to offer.

use super::{bet_names::GROUPS, expressions::FUNCTIONS, names::FACTS};
use crate::table::Bet;

/// How each statement starts, with an example.
pub(super) const STATEMENTS: [(&str, &str); 27] = [
    ("bet", "bet 10 on pass"),
    ("keep", "keep 12 on place 6"),
    ("press", "press place 6"),
    ("half press", "half press place 6"),
    ("power press", "power press place 6"),
    ("parlay", "parlay hard 8"),
    ("move", "move place 6 to place 9"),
    ("resize", "resize place 6 to 12"),
    ("remove", "remove place 6"),
    ("take down", "take down place 6"),
    ("call", "call place 6 off"),
    ("on win", "on win place 6, 8: half press it"),
    ("on loss", "on loss field: stop"),
    ("on hit", "on hit 1 of inside: resize inside to 22"),
    ("on every", "on every 2 hits of inside: press it"),
    ("if", "if point_on: bet 5 on field"),
    ("else", "else if point_on"),
    ("end", "end"),
    ("for", "for n in 6, 8: press place n"),
    ("stop", "if profit >= 100: stop"),
    ("say", "say \"cash is\", cash"),
    ("param", "param unit = 10"),
    ("var", "var wager = 10"),
    ("list", "list ladder = 5, 15, 10"),
    ("add", "add 10 to ladder"),
    ("drop", "drop last from ladder"),
    ("reset", "reset ladder"),
];

/// The words within a statement, with an example.
const CONNECTIVES: [(&str, &str); 18] = [
    ("on", "bet 10 on pass"),
    ("off", "call place 6 off"),
    ("normal", "call place 6 normal"),
    ("by", "press place 6 by 6"),
    ("to", "resize place 6 to 12"),
    ("except", "bet 54 on across except point"),
    ("of", "on hit 2 of inside: take down inside"),
    ("it", "on win place 6, 8: press it"),
    ("in", "if roll in 2, 12: stop"),
    ("first", "drop first from ladder"),
    ("last", "drop last from ladder"),
    ("from", "drop last from ladder"),
    ("and", "if point_on and cash > 50: stop"),
    ("or", "if won(pass) or won(come): stop"),
    ("not", "if not point_on: remove place"),
    ("mod", "if rolls mod 2 == 0: bet 5 on field"),
    ("true", "var pressed = true"),
    ("false", "var pressed = false"),
];

/// A word or a fixed phrase of the strategy language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// The word as it is typed, such as `half press`.
    pub text: &'static str,
    /// How an editor colours it.
    pub highlight: Highlight,
    /// One line about it: what a fact or a group is, or else an example of its use.
    pub help: String,
}

/// What a piece of a strategy's text is, to an editor that colours it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Highlight {
    /// From `#` to the end of the line.
    Comment,
    /// A word of the language, such as `bet` or `if`.
    Keyword,
    /// The name of a bet, without its number.
    Bet,
    /// A fact or a function, such as `cash` or `won`.
    Fact,
    /// A number.
    Value,
}

impl Word {
    /// Returns every word, but for the nicknames of bets.
    pub fn all() -> impl Iterator<Item = Self> {
        let mut words = Vec::new();
        let mut add = |highlight, text, help: &str| {
            if !words.iter().any(|word: &Self| word.text == text) {
                let help = help.to_owned();
                words.push(Self {
                    text,
                    highlight,
                    help,
                });
            }
        };
        for (text, example) in STATEMENTS {
            add(Highlight::Keyword, text, example);
        }
        for (text, _, meaning) in FACTS {
            add(Highlight::Fact, text, meaning);
        }
        for (text, _, example) in FUNCTIONS {
            add(Highlight::Fact, text, example);
        }
        // An example is best with a number that every table has.
        let on_any_table = |bet: &Bet| {
            bet.number()
                .is_none_or(|number| matches!(number.get(), 6 | 8))
        };
        for bet in Bet::all().filter(on_any_table).chain(Bet::all()) {
            let example = format!("bet 30 on {bet}");
            add(Highlight::Bet, bet.kind().name(), &example);
        }
        for (text, numbers) in GROUPS {
            let numbers: Vec<String> = numbers.iter().map(u8::to_string).collect();
            let meaning = format!("Place bets on {}", numbers.join(", "));
            add(Highlight::Bet, text, &meaning);
        }
        add(Highlight::Bet, "odds", "Every odds bet");
        add(Highlight::Bet, "everything", "Every bet");
        for (text, example) in CONNECTIVES {
            add(Highlight::Keyword, text, example);
        }
        words.into_iter()
    }
}

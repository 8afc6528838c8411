//! What an editor shows of a strategy as it is typed.

use serde::Serialize;
use tumbledown_craps::{
    Diagnostic,
    session::{self, Limits, Plan},
    strategy::{self, Strategy, Word},
    table::{Money, Rules},
};
use tumbledown_request::Failure;

use crate::Explain;

/// The colours, the mistakes and the completions of a text. Places count UTF-16 units.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Inspection {
    spans: Vec<RoleSpan>,
    mistakes: Vec<Underline>,
    completions: Vec<Completion>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct RoleSpan {
    from: usize,
    to: usize,
    role: &'static str,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Underline {
    from: usize,
    to: usize,
    failure: Failure,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Completion {
    text: String,
    /// What it means, or an example of its use.
    help: String,
}

impl Inspection {
    /// Inspects `text`, whose lines end in a line feed, as a strategy for a table with `rules`.
    pub fn of(text: &str, rules: &Rules) -> Self {
        let (mut byte, mut unit) = (0, 0);
        let mut advance = |to: usize| {
            unit += units(&text[byte..to]);
            byte = to;
            unit
        };
        let spans = strategy::highlights(text)
            .into_iter()
            .map(|(bytes, role)| RoleSpan {
                from: advance(bytes.start),
                to: advance(bytes.end),
                role: role.into(),
            });
        let built_in = Word::all().map(|word| (word.text.to_owned(), word.help));
        let side_bets =
            (rules.side_bets()).map(|bet| (bet.name, "A side bet of this table".into()));
        let completions = declared(text).chain(side_bets).chain(built_in);
        Self {
            spans: spans.collect(),
            mistakes: Vec::from_iter(
                mistakes(text, rules)
                    .into_iter()
                    .map(|it| underline(text, it.explain())),
            ),
            completions: completions
                .map(|(text, help)| Completion { text, help })
                .collect(),
        }
    }
}

fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Returns the names that `text` declares. A text that is being typed seldom parses whole.
fn declared(text: &str) -> impl Iterator<Item = (String, String)> {
    text.lines().filter_map(|line| {
        let mut words = line.split([' ', '\t', '=']).filter(|word| !word.is_empty());
        let (keyword, name) = (words.next()?, words.next()?);
        let mut kinds = ["param", "var", "list"].into_iter();
        let kind = kinds.find(|kind| kind.eq_ignore_ascii_case(keyword))?;
        Some((name.to_lowercase(), kind.to_owned()))
    })
}

fn mistakes(text: &str, rules: &Rules) -> Vec<Diagnostic> {
    let bankroll = rules.maximum().max(Money::dollars(500));
    let strategy = Strategy::parse_for("the strategy", text, rules).map_err(session::Error::from);
    match strategy.and_then(|it| Plan::new(&it, rules, bankroll, Limits::default())) {
        Err(session::Error::Strategy(first)) => {
            [std::slice::from_ref(&first), first.others()].concat()
        }
        _ => Vec::new(),
    }
}

fn underline(text: &str, failure: Failure) -> Underline {
    let place = |line: usize, column: usize| {
        let mut lines = text.split_inclusive('\n');
        let above: usize = lines.by_ref().take(line - 1).map(units).sum();
        let before = lines.next().unwrap_or_default().chars().take(column);
        above + before.map(char::len_utf16).sum::<usize>()
    };
    let [from, to] = (failure.position()).map_or([0, 0], |position| {
        position.columns.map(|column| place(position.line, column))
    });
    Underline { from, to, failure }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn slice(text: &str, from: usize, to: usize) -> String {
        String::from_utf16(&Vec::from_iter(text.encode_utf16())[from..to]).unwrap()
    }

    #[test]
    fn colours_and_the_underline_keep_their_places_after_an_emoji_and_a_mistake() {
        let text = "# 🎲\nvar cash = 5 ; 6\nif won(hard 6): bet cash on Don’t Pass";
        let inspection = Inspection::of(text, &Rules::standard());
        let spans = inspection.spans.iter();
        let spans = spans.map(|span| format!("{} {}", span.role, slice(text, span.from, span.to)));
        assert_eq!(
            Vec::from_iter(spans).join(", "),
            "comment # 🎲, keyword var, value 5, keyword if, fact won, bet hard, value 6, \
             keyword bet, keyword on, bet Don’t Pass"
        );
        let mistake = &inspection.mistakes[0];
        assert_eq!(slice(text, mistake.from, mistake.to), ";");
        assert_eq!(inspection.completions[0].text, "cash");
    }

    #[test]
    fn a_bet_that_the_table_does_not_offer_is_a_mistake() {
        let mistake = |table| Inspection::of("bet 5 on place 2", &Rules::preset(table).unwrap());
        assert!(!mistake("standard").mistakes.is_empty());
        assert!(mistake("crapless").mistakes.is_empty());
    }
}

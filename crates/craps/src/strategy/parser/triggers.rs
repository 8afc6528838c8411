//! Rules on wins and losses: `on win`, `on loss`, `on hit 2 of` and `on every 2 hits of`.

use super::{bet_names::Use, cursor::Parser};
use crate::{
    diagnostic::Mistake,
    strategy::{
        lexer::{Token, TokenKind},
        syntax::{Action, Expr, Term, Trigger, WinOrLoss},
    },
};

const EXAMPLE: &str = "on win place 6, 8: press it";

const OUTCOMES: [(&str, WinOrLoss); 7] = [
    ("win", WinOrLoss::Win),
    ("wins", WinOrLoss::Win),
    ("hit", WinOrLoss::Win),
    ("hits", WinOrLoss::Win),
    ("loss", WinOrLoss::Loss),
    ("losses", WinOrLoss::Loss),
    ("lose", WinOrLoss::Loss),
];

const ORDINALS: [(&str, i64); 7] = [
    ("first", 1),
    ("second", 2),
    ("other", 2),
    ("third", 3),
    ("fourth", 4),
    ("fifth", 5),
    ("sixth", 6),
];

impl Parser<'_> {
    /// Reads an `on` after its keyword. Also returns how many tokens its first line has.
    pub(super) fn trigger(&mut self, keyword: &Token) -> Result<(Action, Option<usize>), Mistake> {
        let start = self.at;
        let _ = self.eat("the") || self.eat("a");
        let repeats = self.eat("every") || self.eat("each");
        let mut nth = self.ordinal(repeats)?;
        let outcome = self.eat_one(&OUTCOMES).ok_or_else(|| self.no_outcome())?;
        if nth.is_none() && !repeats && !self.sees("of") && self.line_has_before_colon("of") {
            nth = Some(self.count()?);
        }
        let _ = self.eat("of") || self.eat("on");
        let bets = self.bets(Use::Trigger)?;
        let (tokens, outer) = (self.at - start, self.it.replace(bets.possible()));
        let body = self.body(keyword, EXAMPLE);
        self.it = outer;
        let trigger = Trigger {
            outcome,
            bets,
            nth,
            repeats,
            tally: None,
        };
        Ok((Action::On(Box::new(trigger), body?), Some(tokens)))
    }

    /// Reads any count that stands before the word `hit`: `second`, `2nd`, or after `every`, `2`.
    fn ordinal(&mut self, repeats: bool) -> Result<Option<Expr>, Mistake> {
        let (first, next) = (self.peek(), self.ahead(1));
        let has_ending = matches!(first.kind, TokenKind::Number(_))
            && first.touches(next)
            && matches!(&*next.text, "st" | "nd" | "rd" | "th");
        if (repeats || !self.sees("other"))
            && let Some(count) = self.eat_one(&ORDINALS)
        {
            let (span, term) = (first.span, Term::Number(count.into()));
            Ok(Some(Expr { span, term }))
        } else if has_ending || repeats && !OUTCOMES.iter().any(|(word, _)| self.sees(word)) {
            let count = self.count()?;
            self.at += usize::from(has_ending);
            Ok(Some(count))
        } else {
            Ok(None)
        }
    }

    fn count(&mut self) -> Result<Expr, Mistake> {
        let span = self.peek().span;
        match self.spoken_number() {
            Some(count) => Ok(Expr {
                span,
                term: Term::Number(count.into()),
            }),
            None => self.expression(),
        }
    }

    fn line_has_before_colon(&self, word: &str) -> bool {
        let rest = self.tokens[self.at..]
            .iter()
            .map(|token| token.text.as_str());
        rest.take_while(|text| !matches!(*text, ":" | "\n"))
            .any(|text| text == word)
    }

    fn no_outcome(&self) -> Mistake {
        let mistake = self.unexpected("`win`, `loss`, `hit` or `every`", EXAMPLE);
        match self.peek().text.as_str() {
            "seven" | "seven_out" | "7" => mistake.help("write `if seven_out:`"),
            "point" | "point_made" => mistake.help("write `if point_made:` or `if point_on:`"),
            "come" | "come_out" | "comeout" => mistake.help("write `if not point_on:`"),
            "new" | "new_shooter" => mistake.help("write `if new_shooter:`"),
            _ => mistake,
        }
    }
}

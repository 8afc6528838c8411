//! The parser's place among the tokens, and what it has read so far.

use rustc_hash::{FxHashMap, FxHashSet};
use tumbledown_notation::check_comma;

use super::habits;
use crate::{
    diagnostic::{MOST_MISTAKES, Mistake, Span},
    strategy::{
        lexer::{self, Token, TokenKind},
        syntax::{Speaker, Tree},
    },
    table::{Bet, BetSet},
};

/// How deep blocks and brackets can lie within each other.
const MAX_NESTING: usize = 64;

/// The side bets of a table's own that a text may name.
#[derive(Default)]
pub(in crate::strategy) enum KnownSideBets {
    /// These, each with the words of its name.
    Named(Vec<(Vec<String>, Bet)>),
    /// The table is not known yet.
    #[default]
    Any,
}

impl KnownSideBets {
    pub(in crate::strategy) fn of(bets: &[Bet]) -> Self {
        let words = |bet: &Bet| {
            let tokens = lexer::tokens(&bet.to_string()).0.into_iter();
            Vec::from_iter(tokens.map(|token| token.text).filter(|text| text != "\n"))
        };
        Self::Named(bets.iter().map(|bet| (words(bet), *bet)).collect())
    }
}

#[derive(Default)]
pub(super) struct Parser<'a> {
    pub(super) text: &'a str,
    pub(super) speaker: Speaker,
    pub(super) tokens: &'a [Token],
    pub(super) at: usize,
    pub(super) line: usize,
    pub(super) depth: usize,
    pub(super) tree: Tree,
    /// Every declared name, wherever in the file, with the index of its declaration.
    pub(super) declared: FxHashMap<&'a str, usize>,
    /// The declaration being read, which can use only those before it.
    pub(super) declaring: Option<usize>,
    /// The names of the loops around this place, outermost first.
    pub(super) counters: Vec<&'a str>,
    /// The words that somewhere stand for an amount, as they neither multiply nor divide.
    pub(super) amounts: FxHashSet<&'a str>,
    pub(super) side_bets: KnownSideBets,
    /// The bets that `it` can be, within an `on`.
    pub(super) it: Option<BetSet>,
    pub(super) mistakes: Vec<Mistake>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str, tokens: &'a [Token], speaker: Speaker) -> Self {
        let uses = tokens.array_windows().filter(|[before, word, after]| {
            word.kind == TokenKind::Word && before.text != "param" && !is_factor(before, after)
        });
        Self {
            text,
            speaker,
            tokens,
            line: 1,
            amounts: uses.map(|[_, word, _]| word.text.as_str()).collect(),
            ..Self::default()
        }
    }

    /// Returns the last token taken.
    pub(super) fn last(&self) -> &'a Token {
        &self.tokens[self.at.saturating_sub(1)]
    }

    pub(super) fn ahead(&self, count: usize) -> &'a Token {
        &self.tokens[(self.at + count).min(self.tokens.len() - 1)]
    }

    pub(super) fn peek(&self) -> &'a Token {
        self.ahead(0)
    }

    pub(super) fn advance(&mut self) -> &'a Token {
        let token = self.peek();
        self.at += usize::from(token.kind != TokenKind::FileEnd);
        self.line += usize::from(token.kind == TokenKind::LineEnd);
        token
    }

    pub(super) fn sees(&self, text: &str) -> bool {
        self.peek().text == text
    }

    /// Returns whether any of `words` is still to come on this line.
    pub(super) fn line_has(&self, words: &[&str]) -> bool {
        let rest = self.tokens[self.at..]
            .iter()
            .map(|token| token.text.as_str());
        rest.take_while(|text| *text != "\n")
            .any(|text| words.contains(&text))
    }

    /// Returns whether `words` come next.
    pub(super) fn sees_all<S: AsRef<str>>(&self, words: impl IntoIterator<Item = S>) -> bool {
        let mut words = words.into_iter().enumerate();
        words.all(|(at, word)| self.ahead(at).text == word.as_ref())
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        let found = self.sees(text);
        if found {
            self.advance();
        }
        found
    }

    /// Takes the next token if it is one of `choices`, and returns what that stands for.
    pub(super) fn eat_one<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        let (_, meaning) = choices.iter().find(|(text, _)| self.sees(text))?;
        self.advance();
        Some(*meaning)
    }

    /// Takes `text`, or fails with an example of the right form.
    pub(super) fn expect(&mut self, text: &str, example: &str) -> Result<(), Mistake> {
        if self.eat(text) {
            return Ok(());
        }
        Err(self.unexpected(&format!("`{text}`"), example))
    }

    /// Words a mistake at the next token, with special help for habits from elsewhere.
    pub(super) fn unexpected(&self, wanted: &str, example: &str) -> Mistake {
        let (token, next) = (self.peek(), self.ahead(1));
        let found = match token.text.as_str() {
            "\n" => "the end of the line".to_owned(),
            text => format!("`{text}`"),
        };
        if let Err(thousands) = self.check_comma(self.at, false) {
            return thousands;
        }
        let mistake = token
            .span
            .mistake(format!("expected {wanted}, found {found}"));
        match token.text.as_str() {
            "each" | "apiece" => {
                mistake.help("name the numbers, as in `bet 30 on place 5, 6, 8, 9`")
            }
            _ if token.kind == TokenKind::Text => mistake.help(
                "only `say` takes text, with a comma between its parts: `say \"cash is\", cash`",
            ),
            "&" | "&&" => mistake.help("write `and`"),
            "[" => mistake.help("write the items with no brackets: `6, 8`"),
            "then" | "do" => mistake.help("write `:` before a statement on the same line"),
            "one" | "1" | "a" if wanted == "`by`" => mistake.help(habits::A_UNIT),
            "by" if wanted == "`to`" => {
                mistake.help("to add to the stake, write `press place 6 by 6`")
            }
            "not" if next.text == "in" => mistake.help("put `not` first: `not point in 6, 8`"),
            "<>" => mistake.help("write `!=`"),
            "/" if next.text == "/" => mistake.help("a comment starts with `#`"),
            _ => mistake.help(format!("for example: `{example}`")),
        }
    }

    /// Refuses the token at `place` if it is a comma that could stand between thousands.
    pub(super) fn check_comma(&self, place: usize, surely_separates: bool) -> Result<(), Mistake> {
        let [.., before, comma] = &self.tokens[..=place] else {
            return Ok(());
        };
        let follows_number = matches!(before.kind, TokenKind::Number(_)) && before.touches(comma);
        if comma.text != "," || !follows_number || self.speaker == Speaker::OldSave {
            return Ok(());
        }
        let after = &self.text[comma.span.end as usize..];
        check_comma(&before.text, after, surely_separates).map_err(|doubt| {
            let span = before.span.through(self.tokens[place + 1].span);
            let mistake = span.mistake("this is ambiguous, as it could be one number or more");
            mistake.help(format!("a comma always separates, so {}", doubt.help()))
        })
    }

    /// Keeps a mistake to be reported with the others.
    pub(super) fn note(&mut self, mistake: Mistake) {
        // A line can be found wrong up to three times over.
        if self.mistakes.len() < 3 * MOST_MISTAKES {
            self.mistakes.push(mistake);
        } else {
            self.at = self.tokens.len() - 1;
        }
    }

    /// Returns the span from `start` to the last token taken.
    pub(super) fn since(&self, start: Span) -> Span {
        start.through(self.last().span)
    }

    /// Runs `parse` one level deeper.
    pub(super) fn nested<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T, Mistake>,
    ) -> Result<T, Mistake> {
        if self.depth == MAX_NESTING {
            return Err((self.last().span)
                .mistake(format!(
                    "this is nested deeper than the limit of {MAX_NESTING}"
                ))
                .help("join conditions with `and`, or keep a part of a sum in a `var`"));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }
}

/// Returns whether what stands between two tokens multiplies or divides.
pub(super) fn is_factor(before: &Token, after: &Token) -> bool {
    matches!(&*before.text, "*" | "/") || matches!(&*after.text, "*" | "x")
}

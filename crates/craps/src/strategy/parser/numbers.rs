//! Numbers and lists of them, which are refused where they could be read two ways.

use tumbledown_notation::{Decimal, NumberError};

use super::cursor::{Parser, is_factor};
use crate::{
    diagnostic::{Mistake, Span},
    strategy::syntax::{Declared, Expr, Speaker},
};

impl Parser<'_> {
    /// Checks the number that comes next. A multiplier such as `1.125` cannot be thousands, and
    /// neither can a `param` that only ever multiplies.
    pub(super) fn check_number(&self) -> Result<(), Mistake> {
        let (before, number, after) = (self.last(), self.peek(), self.ahead(1));
        let letters = (number.text).trim_start_matches(|c: char| !c.is_alphabetic());
        if self.is_own(letters) {
            let mistake =
                (number.span).mistake(format!("`{letters}` is a name and a power of ten"));
            return Err(mistake.help("put `*` before the name, or write the number in full"));
        }
        let declaration = self.declaring.map(|name| &self.tree.declarations[name]);
        let multiplies = is_factor(before, after)
            || declaration.is_some_and(|it| {
                it.kind == Declared::Param && !self.amounts.contains(it.name.as_str())
            });
        // Nobody pads a multiplier with zeros, or gives it a dollar sign.
        match multiplies && !number.text.ends_with('0') && !number.text.starts_with('$') {
            true => Ok(()),
            false => self.check_reading(number.span),
        }
    }

    fn check_reading(&self, span: Span) -> Result<(), Mistake> {
        match Decimal::parse(span.of(self.text)) {
            Err(doubt @ NumberError::Ambiguous(..)) if self.speaker != Speaker::OldSave => {
                let mistake = span.mistake("this is ambiguous, as it could be read two ways");
                Err(mistake.help(doubt.help()))
            }
            _ => Ok(()),
        }
    }

    /// Checks the `commas` of a list. If none has a space after it, they surely separate.
    pub(super) fn check_list(&self, commas: &[usize]) -> Result<(), Mistake> {
        let is_tight = commas.iter().all(|&comma| self.is_tight(comma));
        (commas.iter()).try_for_each(|&comma| self.check_comma(comma, is_tight))
    }

    /// Checks the `commas` of `min` or `max`. A lone one surely separates, as these need two values.
    pub(super) fn check_bounds(&self, bounds: &[Expr], commas: &[usize]) -> Result<(), Mistake> {
        let varies = bounds.iter().any(|bound| bound.constant().is_none());
        for ([one, other], &comma) in bounds.array_windows().zip(commas) {
            self.check_comma(comma, commas.len() == 1)?;
            // A second fixed bound would be pointless, so `12,50` is more likely $12.50.
            if varies && self.is_tight(comma) && one.constant().and(other.constant()).is_some() {
                self.check_reading(one.span.through(other.span))?;
            }
        }
        Ok(())
    }

    fn is_tight(&self, comma: usize) -> bool {
        self.tokens[comma].touches(&self.tokens[comma + 1])
    }
}

//! Side bets: their names in a strategy, and the statements of their rules.

use tumbledown_notation::nearest;

use super::{
    bet_names::every_name,
    cursor::{KnownSideBets, Parser},
};
use crate::{
    diagnostic::Mistake,
    strategy::{lexer::TokenKind, syntax::Action},
    table::Bet,
};

/// What can follow the name of a bet.
const AFTER_A_NAME: [&str; 9] = ["\n", ",", ")", ":", "by", "to", "each", "down", "for"];

impl Parser<'_> {
    /// Returns the table's own side bet whose name comes next, and the count of its words. A longer
    /// name of any bet goes first.
    pub(super) fn side_bet_ahead(&self) -> Option<(usize, Bet)> {
        let KnownSideBets::Named(bets) = &self.side_bets else {
            return None;
        };
        let named = bets.iter().filter(|(words, _)| self.sees_all(words));
        let (count, bet) = named.map(|(words, bet)| (words.len(), *bet)).max()?;
        let usual = self.kind_ahead().map(|(name, _)| name.split(' ').count());
        usual
            .is_none_or(|usual| usual <= count)
            .then_some((count, bet))
    }

    /// With no table to ask, returns where the words from `start` end if they could name a side bet.
    pub(super) fn end_of_any_side_bet(&self, start: usize) -> Option<usize> {
        let rest = self.tokens[start..].iter().map(|token| token.text.as_str());
        let words = Vec::from_iter(rest.take_while(|word| !AFTER_A_NAME.contains(word)));
        let could_be = matches!(self.side_bets, KnownSideBets::Any)
            && self.tokens[start].kind == TokenKind::Word
            && !words.is_empty()
            && nearest(&words.join(" "), every_name()).is_none();
        could_be.then_some(start + words.len())
    }

    /// Reads a statement of a rule that is no assignment, branch or loop.
    pub(super) fn rule_statement(&mut self) -> Result<Action, Mistake> {
        let keyword = self.peek();
        match keyword.text.as_str() {
            "add" | "drop" | "reset" | "param" | "var" | "list" | "else" | "end" => self.command(),
            "lose" => {
                self.advance();
                Ok(Action::Pay(None))
            }
            "pay" => {
                self.advance();
                let payout = self.expression()?;
                if matches!(self.peek().text.as_str(), ":" | "to" | "for") {
                    let mistake = self.unexpected("the end of the line", "");
                    return Err(
                        mistake.help("write 7 to 2 as `pay 7 / 2`, and 31 for 1 as `pay 30`")
                    );
                }
                Ok(Action::Pay(Some(payout)))
            }
            _ if self.is_own(&keyword.text) => self.command(),
            word => {
                let mistake = keyword
                    .span
                    .mistake(format!("a side bet's rule cannot `{word}`"));
                Err(mistake.help(
                    "it only counts, and settles with `pay N`, `pay 0` for a push, or `lose`",
                ))
            }
        }
    }
}

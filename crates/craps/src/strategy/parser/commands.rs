//! The statements that start with a verb.

use super::{bet_names::Use, cursor::Parser};
use crate::{
    diagnostic::Mistake,
    strategy::{
        lexer::TokenKind,
        syntax::{Action, Declared, End, Phrase, Press, Verb},
    },
    table::BetKind,
};

impl Parser<'_> {
    pub(super) fn command(&mut self) -> Result<Action, Mistake> {
        if matches!(self.peek().kind, TokenKind::Number(_)) {
            if self.ahead(1).kind == TokenKind::Word {
                return self.stake(self.peek(), Verb::Bet, None);
            }
            let mistake = self.unexpected("a statement", "");
            return Err(
                mistake.help("name the bet too, as in `bet 44 on inside` or `bet 10 on pass`")
            );
        }
        if self.peek().kind != TokenKind::Word {
            return Err(self.unexpected("a statement", "bet 10 on pass"));
        }
        let keyword = self.advance();
        Ok(match keyword.text.as_str() {
            "bet" | "put" => self.stake(keyword, Verb::Bet, None)?,
            "keep" => self.stake(keyword, Verb::Keep, None)?,
            "place" => self.verb_of_its_own(keyword, BetKind::Place)?,
            "buy" => self.verb_of_its_own(keyword, BetKind::Buy)?,
            "lay" => self.verb_of_its_own(keyword, BetKind::Lay)?,
            "full" if self.eat("press") => self.press(keyword, Press::Full)?,
            "press" => self.press(keyword, Press::Full)?,
            "half" if self.eat("press") => self.press(keyword, Press::Half)?,
            "power" if self.eat("press") => self.press(keyword, Press::Power)?,
            "parlay" => self.press(keyword, Press::Parlay)?,
            "move" => {
                let from = self.bets(Use::Move)?;
                self.expect("to", "move place 6 to place 9")?;
                let bets = Box::new([from, self.bets(Use::Move)?]);
                Action::Move(self.site(keyword, false), bets)
            }
            "say" => self.say()?,
            "resize" | "regress" => {
                let list = self.listed_bets(Use::Stake)?;
                self.eat("down");
                self.expect("to", "resize place 6 to 12")?;
                let amount = self.amount()?;
                self.staking(keyword, Verb::Resize, &amount, list)?
            }
            "remove" => self.remove(keyword)?,
            "take" | "pull" if self.line_has(&["down"]) => self.remove(keyword)?,
            "call" | "turn" => self.call(keyword)?,
            "add" => {
                let item = self.expression()?;
                self.expect("to", "add 10 to ladder")?;
                Action::Add(self.changed(&[Declared::List])?, item)
            }
            "drop" => {
                const EXAMPLE: &str = "drop last from ladder";
                let end = self.eat_one(&[("first", End::First), ("last", End::Last)]);
                let end = end.ok_or_else(|| self.unexpected("`first` or `last`", EXAMPLE))?;
                self.expect("from", EXAMPLE)?;
                Action::Drop(self.changed(&[Declared::List])?, end)
            }
            "reset" => Action::Reset(self.changed(&[Declared::Var, Declared::List])?),
            "stop" => Action::Stop,
            _ => return Err(self.unknown_statement(keyword)),
        })
    }

    fn say(&mut self) -> Result<Action, Mistake> {
        self.tree.speaks = true;
        let mut phrases = Vec::new();
        while phrases.is_empty() || self.eat(",") {
            phrases.push(match self.peek().kind {
                TokenKind::Text => Phrase::Text(self.advance().text.trim_matches('"').into()),
                TokenKind::Word if self.is_unknown(self.peek()) => {
                    let mistake = self.unknown_name(self.peek());
                    return Err(
                        mistake.help("if it is text, put it in quotes: `say \"cash is\", cash`")
                    );
                }
                _ => Phrase::Value(self.expression()?),
            });
            self.check_comma(self.at, false)?;
        }
        if !self.sees("\n") {
            return Err(self.unexpected("`,` or the end of the line", "say \"cash is\", cash"));
        }
        Ok(Action::Say(self.line, phrases))
    }
}

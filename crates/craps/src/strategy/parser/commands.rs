//! The statements that start with a verb.

use super::{Parser, bets::Use, habits};
use crate::{
    diagnostic::Mistake,
    strategy::{
        lexer::{Kind, Token},
        syntax::{Action, Amount, Bets, Declared, End, Site, Verb},
    },
    table::Call,
};

const KEYWORDS: [&str; 17] = [
    "bet", "keep", "press", "resize", "remove", "call", "if", "else", "end", "for", "stop",
    "param", "var", "list", "add", "drop", "reset",
];

impl Parser<'_> {
    pub(super) fn command(&mut self) -> Result<Action, Mistake> {
        if self.peek().kind != Kind::Word {
            return Err(self.unexpected("a statement", "bet 10 on pass"));
        }
        let keyword = self.advance();
        Ok(match keyword.text.as_str() {
            "bet" => self.stake(keyword, Verb::Bet, "on", "bet 10 on pass")?,
            "keep" => self.stake(keyword, Verb::Keep, "on", "keep 12 on place 6")?,
            "press" => self.stake(keyword, Verb::Press, "by", "press place 6 by 6")?,
            "resize" => self.stake(keyword, Verb::Resize, "to", "resize place 6 to 12")?,
            "remove" => {
                let bets = self.bets(Use::Remove)?;
                Action::Remove(self.site(keyword, false), bets)
            }
            "call" => {
                let bets = self.bets(Use::Call)?;
                let call = self.eat_one(&[
                    ("on", Call::On),
                    ("off", Call::Off),
                    ("normal", Call::Normal),
                ]);
                let call = call.ok_or_else(|| {
                    self.unexpected("`on`, `off` or `normal`", "call place 6 off")
                })?;
                Action::Call(self.site(keyword, false), bets, call)
            }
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

    fn stake(
        &mut self,
        keyword: &Token,
        verb: Verb,
        link: &str,
        example: &str,
    ) -> Result<Action, Mistake> {
        let makes_a_bet = matches!(verb, Verb::Bet | Verb::Keep);
        let (amount, bets): (Amount, Bets);
        if makes_a_bet {
            amount = self.amount()?;
            self.expect(link, example)?;
            bets = self.bets(Use::Stake)?;
        } else {
            bets = self.bets(Use::Stake)?;
            self.expect(link, example)?;
            amount = self.amount()?;
        }
        let on_odds = bets.possible().into_iter().all(|bet| bet.kind().is_odds());
        if !on_odds && !matches!(amount, Amount::Dollars(_)) {
            let mistake = bets
                .span
                .mistake("`max` and multiples such as `2x` are only for odds");
            return Err(mistake.help("give an amount, such as `10` or `table_max`"));
        }
        let site = self.site(keyword, makes_a_bet);
        Ok(Action::Stake {
            site,
            verb,
            amount,
            bets,
        })
    }

    fn amount(&mut self) -> Result<Amount, Mistake> {
        if self.ahead(1).text != "(" && !self.is_own("max") && self.eat("max") {
            return Ok(Amount::Max);
        }
        let (start, first) = (self.at, self.peek());
        let amount = self.expression()?;
        let share =
            first.text.ends_with('%') && amount.constant().is_some_and(|share| share <= 1.into());
        if share && !self.sees_times_flat() {
            let mistake = first.span.mistake("a percentage of what?");
            return Err(mistake.help(format!(
                "write `{0} * cash` or `{0} * stake(place 6)`",
                first.text
            )));
        }
        if self.sees_times_flat() {
            let spelled = self.tokens[start..self.at]
                .iter()
                .map(|token| token.text.as_str());
            if spelled.eq(["3", "-", "4", "-", "5"]) {
                let mistake = amount
                    .span
                    .mistake("this is a subtraction, not an odds limit");
                return Err(mistake.help("write `max`; the table sets the limit"));
            }
            self.advance();
            return Ok(Amount::TimesFlat(amount));
        }
        Ok(Amount::Dollars(amount))
    }

    fn site(&mut self, keyword: &Token, makes_a_bet: bool) -> usize {
        self.tree.sites.push(Site {
            span: self.since(keyword.span),
            line: self.line,
            makes_a_bet,
        });
        self.tree.sites.len() - 1
    }

    fn unknown_statement(&self, keyword: &Token) -> Mistake {
        let word = keyword.text.as_str();
        let mistake = keyword.span.mistake(format!("unknown statement `{word}`"));
        if let Some(help) = habits::statement(word).filter(|_| !self.is_own(word)) {
            return mistake.help(help);
        }
        match word {
            "param" | "var" | "list" => keyword
                .span
                .mistake("a declaration cannot stand inside an `if` or a `for`")
                .help("move it to the top of the file"),
            "else" | "end" => keyword
                .span
                .mistake(format!("`{word}` needs a line of its own")),
            _ if self.is_own(word) => self.unexpected("`=`", &format!("{word} = {word} + 1")),
            _ => mistake.suggest(
                word,
                KEYWORDS,
                &format!("a line starts with {}", KEYWORDS.join(", ")),
            ),
        }
    }
}

//! The statements that start with a verb.

use super::{bet_names::Use, bets::check_use, cursor::Parser, habits, vocabulary::STATEMENTS};
use crate::{
    diagnostic::Mistake,
    strategy::{
        lexer::{Token, TokenKind},
        syntax::{
            Action, Amount, BetLine, Bets, Declared, End, Expr, Phrase, Press, Statement, Term,
            Verb,
        },
    },
    table::Call,
};

impl Parser<'_> {
    pub(super) fn command(&mut self) -> Result<Action, Mistake> {
        if matches!(self.peek().kind, TokenKind::Number(_)) {
            let mistake = self.unexpected("a statement", "");
            return Err(
                mistake.help("start with `bet`, as in `bet 44 on inside` or `bet 10 on pass`")
            );
        }
        if self.peek().kind != TokenKind::Word {
            return Err(self.unexpected("a statement", "bet 10 on pass"));
        }
        let keyword = self.advance();
        Ok(match keyword.text.as_str() {
            "bet" => self.stake(keyword, Verb::Bet, "on", "bet 10 on pass")?,
            "keep" => self.stake(keyword, Verb::Keep, "on", "keep 12 on place 6")?,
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
            "resize" => self.stake(keyword, Verb::Resize, "to", "resize place 6 to 12")?,
            "remove" => {
                let list = self.listed_bets(Use::Remove)?;
                self.for_each_bet(keyword, false, list, Action::Remove)
            }
            "call" => {
                let list = self.listed_bets(Use::Call)?;
                let call = self.eat_one(&[
                    ("on", Call::On),
                    ("off", Call::Off),
                    ("normal", Call::Normal),
                ]);
                let call = call.ok_or_else(|| {
                    self.unexpected("`on`, `off` or `normal`", "call place 6 off")
                })?;
                self.for_each_bet(keyword, false, list, |site, bets| {
                    Action::Call(site, bets, call)
                })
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
        let (amount, list);
        if verb == Verb::Resize {
            list = self.listed_bets(Use::Stake)?;
            self.expect(link, example)?;
            amount = self.amount()?;
        } else {
            amount = self.amount()?;
            self.expect(link, example)?;
            list = self.listed_bets(Use::Stake)?;
        }
        self.staking(keyword, verb, &amount, list)
    }

    fn press(&mut self, keyword: &Token, press: Press) -> Result<Action, Mistake> {
        let list = self.listed_bets(Use::Press)?;
        if self.sees("\n") {
            return Ok(self.for_each_bet(keyword, false, list, |site, bets| {
                Action::Press(site, press, bets)
            }));
        } else if press != Press::Full {
            let mistake = self.unexpected("the end of the line", "");
            return Err(mistake.help(
                "this call works out its own amount; to name one, write `press place 6 by 6`",
            ));
        }
        check_use(&list[0], Use::Stake)?;
        self.expect("by", "press place 6 by 6")?;
        let amount = self.amount()?;
        self.staking(keyword, Verb::Press, &amount, list)
    }

    fn staking(
        &mut self,
        keyword: &Token,
        verb: Verb,
        amount: &Amount,
        list: Vec<Bets>,
    ) -> Result<Action, Mistake> {
        let bets = &list[0];
        let on_odds = bets.possible().into_iter().all(|bet| bet.kind().is_odds());
        if !on_odds && !matches!(amount, Amount::Dollars(_)) {
            let mistake = bets
                .span
                .mistake("`max` and multiples such as `2x` are only for odds");
            return Err(mistake.help("give an amount, such as `10` or `table_max`"));
        }
        let makes_a_bet = matches!(verb, Verb::Bet | Verb::Keep);
        Ok(
            self.for_each_bet(keyword, makes_a_bet, list, |site, bets| Action::Stake {
                site,
                verb,
                amount: amount.clone(),
                bets,
            }),
        )
    }

    /// Makes a statement act on each of `list` in turn, as a block that is always run.
    fn for_each_bet(
        &mut self,
        keyword: &Token,
        makes_a_bet: bool,
        mut list: Vec<Bets>,
        action: impl Fn(usize, Bets) -> Action,
    ) -> Action {
        let (site, span) = (self.site(keyword, makes_a_bet), self.since(keyword.span));
        if list.len() == 1 {
            return action(site, list.remove(0));
        }
        let each = list.into_iter().map(|bets| Statement {
            span,
            steps: 1,
            action: action(site, bets),
        });
        let term = Term::Number(1.into());
        Action::If(vec![(Expr { span, term }, each.collect())])
    }

    fn say(&mut self) -> Result<Action, Mistake> {
        self.tree.speaks = true;
        let mut phrases = Vec::new();
        while phrases.is_empty() || self.eat(",") {
            phrases.push(match self.peek().kind {
                TokenKind::Text => Phrase::Text(self.advance().text.trim_matches('"').to_owned()),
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
        self.tree.sites.push(BetLine {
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
            _ => {
                let keywords = STATEMENTS.map(|(keyword, _)| keyword);
                mistake.suggest(
                    word,
                    keywords,
                    &format!("a line starts with {}", keywords.join(", ")),
                )
            }
        }
    }
}

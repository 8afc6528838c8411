//! What a player says to the dealer: the bets of a statement, and their amounts.

use super::{
    bet_names::{GROUPS, Use},
    bets::check_use,
    cursor::Parser,
    habits,
    vocabulary::STATEMENTS,
};
use crate::{
    diagnostic::Mistake,
    strategy::{
        lexer::Token,
        syntax::{Action, Amount, BetLine, Bets, Expr, Press, Statement, Term, Verb},
    },
    table::{Bet, BetKind, Call},
};

impl Parser<'_> {
    /// Reads an amount and its bets. Numbers alone are bets of the `implied` kind.
    pub(super) fn stake(
        &mut self,
        keyword: &Token,
        verb: Verb,
        implied: Option<BetKind>,
    ) -> Result<Action, Mistake> {
        let amount = self.amount()?;
        if !self.sees_bet() {
            self.expect("on", "bet 10 on pass")?;
        }
        let list = self.listed_bets_or(implied, Use::Stake)?;
        // "Place $10 on the field" is plain English, but to buy or lay is to name a kind of bet.
        let suits = |bet: Bet| match implied {
            Some(BetKind::Buy) => bet.kind() == BetKind::Buy,
            Some(BetKind::Lay) => bet.kind().is_dont(),
            _ => true,
        };
        if let Some(other) = list.iter().find(|it| !it.possible().into_iter().all(suits)) {
            let mistake = other
                .span
                .mistake(format!("this is no bet to {}", keyword.text));
            return Err(mistake.help(format!(
                "name the numbers, as in `{} 40 on 4, 10`, or write `bet` and the bet in full",
                keyword.text
            )));
        }
        self.staking(keyword, verb, &amount, list)
    }

    /// Reads `lay 51 on 10` or `buy the 4 for 20` after its first word.
    pub(super) fn verb_of_its_own(
        &mut self,
        keyword: &Token,
        kind: BetKind,
    ) -> Result<Action, Mistake> {
        if self.line_has(&["for"]) {
            let list = self.listed_bets_or(Some(kind), Use::Stake)?;
            self.expect("for", "place 6, 8 for 12 each")?;
            let amount = self.amount()?;
            self.staking(keyword, Verb::Bet, &amount, list)
        } else if self.line_has(&["on", "odds"]) || self.line_has(&GROUPS.map(|(name, _)| name)) {
            self.stake(keyword, Verb::Bet, Some(kind))
        } else {
            Err(self.unknown_statement(keyword))
        }
    }

    pub(super) fn remove(&mut self, keyword: &Token) -> Result<Action, Mistake> {
        let is_said = keyword.text == "remove" || self.eat("down");
        let list = self.listed_bets(Use::Remove)?;
        if !is_said {
            self.expect("down", "take down place 6")?;
        }
        Ok(self.for_each_bet(keyword, false, list, Action::Remove))
    }

    pub(super) fn call(&mut self, keyword: &Token) -> Result<Action, Mistake> {
        const CALLS: [(&str, Call); 3] = [
            ("on", Call::On),
            ("off", Call::Off),
            ("normal", Call::Normal),
        ];
        let first = self.eat_one(&CALLS);
        let list = self.listed_bets(Use::Call)?;
        let call = (first.or_else(|| self.eat_one(&CALLS)))
            .ok_or_else(|| self.unexpected("`on`, `off` or `normal`", "call place 6 off"))?;
        Ok(self.for_each_bet(keyword, false, list, |site, bets| {
            Action::Call(site, bets, call)
        }))
    }

    pub(super) fn press(&mut self, keyword: &Token, press: Press) -> Result<Action, Mistake> {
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
        list.iter()
            .try_for_each(|bets| check_use(bets, Use::Stake))?;
        let verb = self.eat_one(&[("by", Verb::Press), ("to", Verb::Resize)]);
        let verb = verb.ok_or_else(|| self.unexpected("`by`", "press place 6 by 6"))?;
        let amount = self.amount()?;
        self.staking(keyword, verb, &amount, list)
    }

    pub(super) fn staking(
        &mut self,
        keyword: &Token,
        verb: Verb,
        amount: &Amount,
        list: Vec<Bets>,
    ) -> Result<Action, Mistake> {
        if list.iter().all(|bets| !bets.in_sets) {
            self.eat("each");
        }
        let on_odds = |bets: &&Bets| bets.possible().into_iter().all(|bet| bet.kind().is_odds());
        if let Some(bets) = list.iter().find(|bets| !on_odds(bets))
            && !matches!(amount, Amount::Dollars(_))
        {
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
            awaits: None,
            action: action(site, bets),
        });
        let term = Term::Number(1.into());
        Action::If(vec![(Expr { span, term }, each.collect())])
    }

    pub(super) fn amount(&mut self) -> Result<Amount, Mistake> {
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

    pub(super) fn site(&mut self, keyword: &Token, makes_a_bet: bool) -> usize {
        self.tree.sites.push(BetLine {
            span: self.since(keyword.span),
            line: self.line,
            makes_a_bet,
        });
        self.tree.sites.len() - 1
    }

    pub(super) fn unknown_statement(&self, keyword: &Token) -> Mistake {
        let word = keyword.text.as_str();
        let mistake = keyword.span.mistake(format!("unknown statement `{word}`"));
        if let Some(help) = habits::statement(word).filter(|_| !self.is_own(word)) {
            return mistake.help(help);
        }
        match word {
            "param" | "var" | "list" => keyword
                .span
                .mistake("a declaration cannot stand inside an `if`, a `for` or an `on`")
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

//! Naming one bet, a list of them or a group.

use tumbledown_notation::nearest;

use super::{
    bet_names::{GROUPS, Use},
    cursor::Parser,
};
use crate::{
    Roll,
    diagnostic::{Mistake, Span},
    strategy::{
        lexer::TokenKind,
        syntax::{BetFact, Bets, Expr, Term, Which},
    },
    table::{Bet, BetKind, BetRefusal, BetSet},
};

/// The most numbers in a list such as `place 6, 8`, which is enough for every hop.
const MAX_LISTED: usize = 21;

/// The words that can follow a bet, and so are not its number.
const FOLLOWERS: [&str; 12] = [
    "by", "to", "bet", "bets", "except", "and", "each", "for", "down", "on", "off", "normal",
];

impl Parser<'_> {
    /// Reads a list of bets, and returns one item for each number in it.
    pub(super) fn listed_bets(&mut self, usage: Use) -> Result<Vec<Bets>, Mistake> {
        self.listed_bets_or(None, usage)
    }

    /// Reads a list of bets, in which numbers alone are bets of the `implied` kind.
    pub(super) fn listed_bets_or(
        &mut self,
        implied: Option<BetKind>,
        usage: Use,
    ) -> Result<Vec<Bets>, Mistake> {
        let mut list = self.named_bets(implied, usage)?;
        while self.eat_separator(usage) {
            self.check_room(list.len())?;
            list.extend(self.named_bets(implied, usage)?);
        }
        Ok(list)
    }

    /// Takes a comma, or an `and` where that cannot be read as logic.
    fn eat_separator(&mut self, usage: Use) -> bool {
        self.eat(",") | (!matches!(usage, Use::Query(_)) && self.eat("and"))
    }

    fn check_room(&self, count: usize) -> Result<(), Mistake> {
        if count < MAX_LISTED {
            return Ok(());
        }
        let message = format!("this list is over the limit of {MAX_LISTED} bets");
        Err((self.peek().span.mistake(message)).help("go on in another statement"))
    }

    /// Returns whether the name of a bet comes next, and nothing that could be its number.
    pub(super) fn sees_bet(&mut self) -> bool {
        let at = self.at;
        let _ = self.side_bet_ahead().is_some() || self.is_own("the") || self.eat("the");
        let token = self.peek();
        let is_group = ["everything", "odds", "it"].contains(&&*token.text)
            || GROUPS.iter().any(|(group, _)| *group == token.text);
        let found = self.side_bet_ahead().is_some()
            || token.kind == TokenKind::Word
                && !self.is_own(&token.text)
                && (is_group || self.kind_ahead().is_some())
                && self.spoken_number().is_none();
        self.at = at;
        found
    }

    /// Reads a group, or one kind of bet and its numbers.
    fn which(&mut self, implied: Option<BetKind>, usage: Use) -> Result<Vec<Which>, Mistake> {
        let start = self.peek().span;
        Ok(vec![if let Some((words, bet)) = self.side_bet_ahead() {
            self.at += words;
            Which::One(bet)
        } else if let Some(kind) = implied.filter(|_| !self.sees_bet()) {
            return self.numbers(kind, usage);
        } else if let Some(numbers) = self.eat_one(&GROUPS) {
            self.eat("numbers");
            let places = numbers
                .iter()
                .map(|&number| Bet::numbered(BetKind::Place, number));
            Which::Every(places.flatten().collect())
        } else if self.eat("everything") {
            Which::Every(BetSet::EVERYTHING)
        } else if self.eat("odds") {
            Which::Every(Bet::all().filter(|bet| bet.kind().is_odds()).collect())
        } else if (self.it.is_some() || !self.mistakes.is_empty()) && self.eat("it") {
            // After a mistake, its `on` may be the line that could not be read.
            Which::It(self.it.unwrap_or(BetSet::of_kind(BetKind::PassOdds)))
        } else {
            let kind = self.kind(usage, start)?;
            return self.numbers(kind, usage);
        }])
    }

    fn named_bets(&mut self, implied: Option<BetKind>, usage: Use) -> Result<Vec<Bets>, Mistake> {
        let _ = self.side_bet_ahead().is_some() || self.eat("the");
        let (at, start) = (self.at, self.peek().span);
        let mut in_sets =
            self.side_bet_ahead().is_none() && GROUPS.iter().any(|it| self.sees(it.0));
        let mut list = self.which(implied, usage);
        let is_whole = list.is_ok()
            && (self.peek().kind != TokenKind::Word || FOLLOWERS.contains(&&*self.peek().text));
        if let Some(end) = self.end_of_any_side_bet(at).filter(|_| !is_whole) {
            (self.at, in_sets) = (end, false);
            list = Ok(Vec::from_iter(
                BetSet::of_kind(BetKind::Own)
                    .into_iter()
                    .take(1)
                    .map(Which::One),
            ));
        }
        let list = list?;
        let _ = self.eat("bet") || self.eat("bets");
        let except = self.eat("except").then(|| self.bet_number()).transpose()?;
        let span = self.since(start);
        let named = |which| Bets {
            span,
            which,
            in_sets,
        };
        let bets = list.into_iter().map(|which| {
            let bets = match &except {
                Some(number) => named(Which::Except(
                    Box::new(named(which)),
                    Box::new(number.clone()),
                )),
                None => named(which),
            };
            check_use(&bets, usage).map(|()| bets)
        });
        bets.collect()
    }

    /// Reads bets that are taken together.
    pub(super) fn bets(&mut self, usage: Use) -> Result<Bets, Mistake> {
        let mut list = self.listed_bets(usage)?;
        if list.len() == 1 {
            return Ok(list.remove(0));
        }
        let bets = Bets {
            span: self.since(list[0].span),
            which: Which::Several(list),
            in_sets: false,
        };
        check_use(&bets, usage).map(|()| bets)
    }

    fn numbers(&mut self, kind: BetKind, usage: Use) -> Result<Vec<Which>, Mistake> {
        let every = BetSet::of_kind(kind);
        if every.len() > 1 && self.sees_bet_number(usage) {
            let mut list = vec![self.numbered(kind)?];
            loop {
                let at = self.at;
                if !self.eat_separator(usage) || self.sees_bet() {
                    self.at = at;
                    break;
                }
                self.check_room(list.len())?;
                list.push(self.numbered(kind)?);
            }
            return Ok(list);
        }
        let covers_all = usage == Use::Trigger
            || matches!(usage, Use::Query(query) if !matches!(query, BetFact::Stake | BetFact::ProperUnit));
        let alone = Bet::new(kind).filter(|_| !covers_all || every.len() == 1);
        Ok(vec![alone.map_or(Which::Every(every), Which::One)])
    }

    fn numbered(&mut self, kind: BetKind) -> Result<Which, Mistake> {
        let mut numbers = vec![self.bet_number()?];
        if kind == BetKind::Hop {
            if !(self.eat("-") || self.eat(",") || self.sees_bet_number(Use::Stake)) {
                return Err(hop_needs_faces(&numbers[0]));
            }
            numbers.push(self.bet_number()?);
        }
        Ok(Which::Numbered(kind, numbers))
    }

    fn sees_bet_number(&self, usage: Use) -> bool {
        let token = self.peek();
        match (token.kind, token.text.as_str()) {
            (TokenKind::Word, _)
                if usage == Use::Call && self.ahead(1).kind == TokenKind::LineEnd =>
            {
                false
            }
            (TokenKind::Word, word) if FOLLOWERS.contains(&word) => self.is_own(word),
            (TokenKind::Word | TokenKind::Number(_), _) | (_, "(" | "[") => true,
            _ => false,
        }
    }

    fn bet_number(&mut self) -> Result<Expr, Mistake> {
        let _ = self.is_own("the") || self.eat("the");
        let token = self.peek();
        if let Some(number) = self.spoken_number() {
            let (span, term) = (self.since(token.span), Term::Number(number.into()));
            return Ok(Expr { span, term });
        }
        if self.sees("[") {
            return self.bracketed("[", "]");
        }
        let word = token.text.as_str();
        let misplaced = |help: String| {
            Err(token
                .span
                .mistake(format!("`{word}` does not belong here"))
                .help(help))
        };
        if token.kind != TokenKind::Word || self.is_own(word) {
            self.operand()
        } else if nearest(word, ["odds"]).is_some() {
            misplaced(
                "odds are written `come odds`, `dont come odds` or `put odds`, and then the number"
                    .into(),
            )
        } else if GROUPS.iter().any(|(group, _)| *group == word) {
            misplaced(format!(
                "`{word}` alone names those place bets, as in `bet 64 on across`; for other bets, list the numbers"
            ))
        } else if self.kind_ahead().is_some() {
            misplaced("put a comma between two bets: `bet 6 on place 6, field`".into())
        } else {
            self.operand()
        }
    }
}

/// Explains a hop that has one number, which players mean as a total or as both faces together.
fn hop_needs_faces(number: &Expr) -> Mistake {
    let mistake = number.span.mistake("a hop names two faces, not a total");
    let whole = number.constant().and_then(|number| number.whole());
    let meant = Roll::pairs().filter_map(|(roll, _)| {
        let [low, high] = roll.dice()?.map(i64::from);
        let readings = [low + high, 10 * low + high, 10 * high + low];
        let meant = whole
            .is_some_and(|whole| whole == readings[0] || whole > 12 && readings.contains(&whole));
        meant.then(|| format!("{low}-{high}"))
    });
    match Vec::from_iter(meant).as_slice() {
        [] => mistake.help("for example: `hop 2-3`"),
        [one] => mistake.help(format!("write `hop {one}`")),
        several => mistake.help(format!(
            "write `hop {}`, which bets the amount on each",
            several.join(", ")
        )),
    }
}

pub(super) fn check_use(bets: &Bets, usage: Use) -> Result<(), Mistake> {
    let possible = bets.possible();
    let needs_one = match usage {
        Use::Stake => !bets.in_sets && !possible.into_iter().all(|bet| bet.kind().is_odds()),
        Use::Move | Use::Query(BetFact::ProperUnit) => true,
        _ => false,
    };
    if needs_one && bets.is_group() {
        return Err(needs_one_bet(possible, usage, bets.span));
    }
    if usage == Use::Call && !possible.meets(BetSet::CALLABLE) {
        let mistake = bets.span.mistake("this bet always works");
        return Err(mistake.help(BetRefusal::CannotCall.to_string()));
    }
    Ok(())
}

fn needs_one_bet(group: BetSet, usage: Use, span: Span) -> Mistake {
    let mut numbered = group
        .into_iter()
        .filter(|bet| bet.can_be_made() && bet.number().is_some());
    let six = |bet: &Bet| bet.number().is_some_and(|number| number.get() == 6);
    let place = Bet::numbered(BetKind::Place, 6).filter(|&place| group.contains(place));
    let example = place
        .or(numbered.clone().find(six))
        .or(numbered.next())
        .or(Bet::hop(2, 3));
    let listed = example.filter(|bet| usage == Use::Stake && six(bet));
    let or_more = listed.map(|bet| format!(", or list the numbers: `{bet}, 8`"));
    let example = example.map(|bet| bet.to_string()).unwrap_or_default();
    span.mistake("this names several bets, and one is needed here")
        .help(format!(
            "name one, such as `{example}`{}",
            or_more.unwrap_or_default()
        ))
}

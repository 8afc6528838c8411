//! Bets, by all the names that players call them.

use super::{Parser, habits};
use crate::{
    diagnostic::{Mistake, Span, nearest},
    strategy::{
        lexer::Kind,
        syntax::{Bets, Expr, Query, Term, Which},
    },
    table::{Bet, BetKind, BetSet, Refusal},
};

/// Where a bet is named, which decides what it means without a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Stake,
    Remove,
    Call,
    Query(Query),
}

/// Everyday names, beside each kind's own.
const NICKNAMES: [(BetKind, &[&str]); 19] = [
    (BetKind::Pass, &["pass line", "passline", "line"]),
    (
        BetKind::PassOdds,
        &["pass line odds", "passline odds", "line odds"],
    ),
    (
        BetKind::DontPass,
        &["dont pass line", "dont pass bar", "do not pass", "dp"],
    ),
    (BetKind::DontPassOdds, &["dont pass line odds", "dp odds"]),
    (BetKind::DontCome, &["dont come bar", "do not come", "dc"]),
    (BetKind::DontComeOdds, &["dc odds"]),
    (
        BetKind::Hard,
        &["hardway", "hardways", "hard way", "hard ways"],
    ),
    (BetKind::AnySeven, &["any 7", "big red", "seven"]),
    (BetKind::AnyCraps, &["craps"]),
    (BetKind::Two, &["snake eyes", "aces", "2"]),
    (BetKind::Three, &["ace deuce", "ace - deuce", "3"]),
    (BetKind::Eleven, &["yo", "yo eleven", "yo 11", "11"]),
    (BetKind::Twelve, &["boxcars", "box cars", "midnight", "12"]),
    (BetKind::Hop, &["hops"]),
    (BetKind::World, &["whirl"]),
    (BetKind::CAndE, &["c & e", "ce", "craps and eleven"]),
    (BetKind::Small, &["all small"]),
    (BetKind::Tall, &["all tall"]),
    (BetKind::All, &["make em all", "all or nothing"]),
];

const NUMBER_WORDS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];

fn names() -> impl Iterator<Item = (&'static str, BetKind)> {
    let own = Bet::all().map(|bet| (bet.kind().name(), bet.kind()));
    let everyday = NICKNAMES
        .into_iter()
        .flat_map(|(kind, names)| names.iter().map(move |name| (*name, kind)));
    own.chain(everyday)
}

impl Parser<'_> {
    pub(super) fn bets(&mut self, usage: Use) -> Result<Bets, Mistake> {
        self.eat("the");
        let start = self.peek().span;
        let which = if self.eat("everything") {
            Which::Every(BetSet::EVERYTHING)
        } else if self.eat("odds") {
            Which::Every(Bet::all().filter(|bet| bet.kind().is_odds()).collect())
        } else {
            let kind = self.kind(usage, start)?;
            self.numbers(kind, usage)?
        };
        let _ = self.eat("bet") || self.eat("bets");
        let span = self.since(start);
        let bets = Bets { span, which };
        check_use(&bets, usage)?;
        Ok(bets)
    }

    /// Takes the longest name of a kind of bet.
    fn kind(&mut self, usage: Use, start: Span) -> Result<BetKind, Mistake> {
        let first = self.peek().text.as_str();
        let spelled = |name: &str| {
            (0..)
                .zip(name.split(' '))
                .all(|(at, word)| self.ahead(at).text == word)
        };
        let found = names().filter(|(name, _)| name.starts_with(first) && spelled(name));
        let Some((name, kind)) = found.max_by_key(|(name, _)| name.len()) else {
            return Err(self.unknown_bet());
        };
        self.at += name.split(' ').count();
        if name == "all" && matches!(usage, Use::Remove | Use::Call) {
            return Err(start
                .mistake("`all` is one bet, the companion of small and tall")
                .help("did you mean `everything`? For that one bet, write `make em all`"));
        }
        Ok(kind)
    }

    fn unknown_bet(&self) -> Mistake {
        let token = self.peek();
        if let Some(help) = habits::bet(&token.text) {
            return token
                .span
                .mistake(format!("unknown bet `{}`", token.text))
                .help(help);
        }
        match token.kind {
            Kind::Number(_) => {
                let mistake = token.span.mistake("a number alone does not name a bet");
                return mistake.help(format!("did you mean `place {}`?", token.text));
            }
            Kind::Word => {}
            _ => return self.unexpected("a bet", "bet 6 on place 6"),
        }
        // The mistake may be in any word of a name, so try the longest reading first.
        let words = (0..3)
            .map(|at| self.ahead(at))
            .take_while(|token| token.kind == Kind::Word);
        let words: Vec<&str> = words.map(|token| token.text.as_str()).collect();
        let known = || names().map(|(name, _)| name).chain(["everything"]);
        for count in (1..=words.len()).rev() {
            let written = words[..count].join(" ");
            if let Some(name) = nearest(&written.replace('_', " "), known()) {
                let span = token.span.through(self.ahead(count - 1).span);
                let mistake = span.mistake(format!("unknown bet `{written}`"));
                return mistake.help(format!("did you mean `{name}`?"));
            }
        }
        let mistake = token.span.mistake(format!("unknown bet `{}`", token.text));
        mistake.help("bets have names such as `pass`, `dont come`, `place 6`, `hard 8` and `field`")
    }

    fn numbers(&mut self, kind: BetKind, usage: Use) -> Result<Which, Mistake> {
        let every = BetSet::of_kind(kind);
        let alone = Bet::new(kind);
        if every.len() > 1 && self.sees_bet_number(usage) {
            let mut numbers = vec![self.bet_number()?];
            if kind == BetKind::Hop {
                let _ = self.eat("-") || self.eat(",");
                numbers.push(self.bet_number()?);
            }
            return Ok(Which::Numbered(kind, numbers));
        }
        let covers_all = matches!(usage, Use::Query(query) if !matches!(query, Query::Stake | Query::ProperUnit));
        Ok(alone
            .filter(|_| !covers_all || every.len() == 1)
            .map_or(Which::Every(every), Which::One))
    }

    fn sees_bet_number(&self, usage: Use) -> bool {
        let token = self.peek();
        match (token.kind, token.text.as_str()) {
            (Kind::Word, _) if usage == Use::Call && self.ahead(1).kind == Kind::LineEnd => false,
            (Kind::Word, word @ ("by" | "to" | "bet" | "bets")) => self.is_own(word),
            (Kind::Word | Kind::Number(_), _) | (_, "(" | "[") => true,
            _ => false,
        }
    }

    fn bet_number(&mut self) -> Result<Expr, Mistake> {
        let token = self.peek();
        match NUMBER_WORDS.iter().position(|word| self.sees(word)) {
            Some(number) if !self.is_own(&token.text) => Ok(Expr {
                span: self.advance().span,
                term: Term::Number((number as i64).into()),
            }),
            _ if self.sees("[") => self.bracketed("[", "]"),
            _ if token.kind == Kind::Word && !self.is_own(&token.text) && nearest(&token.text, ["odds"]).is_some() => {
                Err(token.span.mistake(format!("`{}` does not belong here", token.text)).help(
                    "odds are written `come odds`, `dont come odds` or `put odds`, and then the number",
                ))
            }
            _ => self.operand(),
        }
    }
}

fn check_use(bets: &Bets, usage: Use) -> Result<(), Mistake> {
    let mut possible = bets.possible().into_iter();
    let group = matches!(bets.which, Which::Every(_));
    let needs_one = match usage {
        Use::Stake => !possible.clone().all(|bet| bet.kind().is_odds()),
        _ => usage == Use::Query(Query::ProperUnit),
    };
    if group && needs_one {
        let six = possible.find(|bet| bet.number().is_some_and(|number| number.get() == 6));
        let example = six
            .or(Bet::hop(2, 3))
            .map(|bet| bet.to_string())
            .unwrap_or_default();
        let mistake = bets
            .span
            .mistake("this names several bets, and one is needed here");
        return Err(mistake.help(format!(
            "name one, such as `{example}`, or use a `for` loop"
        )));
    }
    if usage == Use::Call && !bets.possible().meets(BetSet::CALLABLE) {
        let mistake = bets.span.mistake("this bet always works");
        return Err(mistake.help(Refusal::CannotCall.to_string()));
    }
    Ok(())
}

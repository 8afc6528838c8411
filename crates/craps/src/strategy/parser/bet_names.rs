//! The names that players call bets and their numbers by.

use tumbledown_notation::nearest;

use super::{
    cursor::{KnownSideBets, Parser},
    habits,
};
use crate::{
    diagnostic::{Mistake, Span},
    strategy::{lexer::TokenKind, syntax::BetFact},
    table::{Bet, BetKind},
};

/// Where a bet is named, which decides what it means without a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Stake,
    /// A press with no amount, or a parlay.
    Press,
    Move,
    Remove,
    Call,
    Query(BetFact),
    /// After `on win` and its kin.
    Trigger,
}

/// The groups of place bets, and their numbers.
pub(super) const GROUPS: [(&str, &[u8]); 4] = [
    ("inside", &[5, 6, 8, 9]),
    ("outside", &[4, 5, 9, 10]),
    ("even", &[4, 6, 8, 10]),
    ("across", &[4, 5, 6, 8, 9, 10]),
];

/// Everyday names, beside each kind's own.
const NICKNAMES: [(BetKind, &[&str]); 21] = [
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
    (BetKind::PlaceToLose, &["dont place", "do not place"]),
    (BetKind::Repeater, &["repeaters"]),
];

const NUMBER_WORDS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];

pub(super) fn names() -> impl Iterator<Item = (&'static str, BetKind)> {
    let own = Bet::all().map(|bet| (bet.kind().name(), bet.kind()));
    let everyday = NICKNAMES
        .into_iter()
        .flat_map(|(kind, names)| names.iter().map(move |name| (*name, kind)));
    own.chain(everyday)
}

/// Returns the names of the kinds and the groups.
pub(super) fn every_name() -> impl Iterator<Item = &'static str> {
    let groups = GROUPS.map(|(name, _)| name);
    (names().map(|(name, _)| name))
        .chain(groups)
        .chain(["everything"])
}

impl Parser<'_> {
    /// Returns the longest name of a kind of bet that comes next.
    pub(super) fn kind_ahead(&self) -> Option<(&'static str, BetKind)> {
        let first = self.peek().text.as_str();
        let found =
            names().filter(|(name, _)| name.starts_with(first) && self.sees_all(name.split(' ')));
        found.max_by_key(|(name, _)| name.len())
    }

    /// Takes the name of a kind of bet.
    pub(super) fn kind(&mut self, usage: Use, start: Span) -> Result<BetKind, Mistake> {
        let (name, kind) = self.kind_ahead().ok_or_else(|| self.unknown_bet())?;
        self.at += name.split(' ').count();
        let sweeping =
            matches!(usage, Use::Remove | Use::Call) || usage == Use::Press && self.sees("\n");
        if name == "all" && sweeping {
            return Err(start
                .mistake("`all` is one bet, the companion of small and tall")
                .help("did you mean `everything`? For that one bet, write `make em all`"));
        }
        Ok(kind)
    }

    fn unknown_bet(&self) -> Mistake {
        let token = self.peek();
        if let Some(help) = habits::bet(&token.text, &self.ahead(1).text) {
            return token
                .span
                .mistake(format!("unknown bet `{}`", token.text))
                .help(help);
        }
        match token.kind {
            TokenKind::Number(_) => {
                let mistake = token.span.mistake("a number alone does not name a bet");
                return mistake.help(format!("did you mean `place {}`?", token.text));
            }
            TokenKind::Word => {}
            _ => return self.unexpected("a bet", "bet 6 on place 6"),
        }
        // The mistake may be in any word of a name, so try the longest reading first.
        let words = (0..3)
            .map(|at| self.ahead(at))
            .take_while(|token| token.kind == TokenKind::Word);
        let words: Vec<&str> = words.map(|token| token.text.as_str()).collect();
        let own = match &self.side_bets {
            KnownSideBets::Named(bets) => Vec::from_iter(bets.iter().map(|it| it.1.to_string())),
            KnownSideBets::Any => Vec::new(),
        };
        let known = || (own.iter().cloned()).chain(every_name().map(String::from));
        for count in (1..=words.len()).rev() {
            let written = words[..count].join(" ");
            // Three letters of a longer name are near to too much.
            if count < words.len() && written.len() < 4 {
                break;
            }
            if let Some(name) = nearest(&written.replace('_', " "), known()) {
                let span = token.span.through(self.ahead(count - 1).span);
                let mistake = span.mistake(format!("unknown bet `{written}`"));
                return mistake.help(format!("did you mean `{name}`?"));
            }
        }
        let mistake = token.span.mistake(format!("unknown bet `{}`", token.text));
        mistake.help("bets have names such as `pass`, `dont come`, `place 6` and `field`; a side bet must be in the table file")
    }

    /// Takes a number that is written as a word, unless that word is the player's own name.
    pub(super) fn spoken_number(&mut self) -> Option<i64> {
        if self.peek().kind != TokenKind::Word || self.is_own(&self.peek().text) {
            return None;
        }
        if let Some(number) = NUMBER_WORDS.iter().position(|word| self.sees(word)) {
            self.advance();
            return Some(number as i64);
        }
        let (name, kind) = self.kind_ahead()?;
        let number = match kind {
            BetKind::Two => 2,
            BetKind::Three => 3,
            BetKind::Eleven => 11,
            BetKind::Twelve => 12,
            _ => return None,
        };
        self.at += name.split(' ').count();
        Some(number)
    }
}

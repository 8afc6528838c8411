//! Sets of bets, one bit each.

use std::{
    array,
    ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign},
};

use super::{
    bet::{Bet, SPOTS},
    bet_kind::{BetKind, Taken},
};

const WORDS: usize = SPOTS.div_ceil(64);

/// A set of bets. It iterates in the order of the layout, lowest number first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BetSet([u64; WORDS]);

/// A set of bets in one word. Two whose sets meet meet too, and few others do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BetDigest(u64);

impl BetDigest {
    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// The set of the bets for which a condition holds, at compile time.
macro_rules! bets_where {
    (|$bet:ident| $condition:expr) => {{
        let (mut bits, mut index) = ([0; WORDS], 0);
        while index < SPOTS {
            let $bet = Bet::at(index);
            bits[index / 64] |= ($condition as u64) << (index % 64);
            index += 1;
        }
        BetSet(bits)
    }};
}

impl BetSet {
    pub(crate) const EMPTY: Self = Self([0; WORDS]);
    pub(crate) const EVERYTHING: Self = bets_where!(|_bet| true);
    pub(crate) const CALLABLE: Self = bets_where!(|bet| bet.kind().can_be_called());
    pub(crate) const SIDE: Self = Self::taken(Taken::AsDefined);
    pub(super) const TAKE_ODDS: Self = bets_where!(|bet| bet.odds().is_some());

    /// Pass and don't pass, whose number is the shooter's point.
    pub(super) const LINE: Self = Self::taken(Taken::PointOff);

    /// Come and don't come bets that are waiting for a number.
    pub(super) const TRAVELLERS: Self =
        bets_where!(|bet| matches!(bet.taken(), Taken::PointOn) && bet.number().is_none());

    pub(crate) const fn of_kind(kind: BetKind) -> Self {
        bets_where!(|bet| bet.kind() as u8 == kind as u8)
    }

    const fn taken(taken: Taken) -> Self {
        bets_where!(|bet| bet.taken() as u8 == taken as u8)
    }

    /// Returns the odds that can stand behind these flat bets.
    #[inline]
    pub(super) fn odds_behind(self) -> Self {
        const { assert!(matches!(Self::TAKE_ODDS.0, [first, 0, 0] if first >> 63 == 0)) };
        Self([(self & Self::TAKE_ODDS).0[0] << 1, 0, 0])
    }

    /// Returns this set if `condition` holds, and otherwise the empty one.
    pub(crate) fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::EMPTY }
    }

    #[inline]
    pub(crate) fn contains(self, bet: Bet) -> bool {
        self.meets(bet.into())
    }

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.digest().0 == 0
    }

    #[inline]
    pub(crate) fn digest(self) -> BetDigest {
        BetDigest(self.0.into_iter().fold(0, BitOr::bitor))
    }

    pub(crate) fn len(self) -> u32 {
        self.0.into_iter().map(u64::count_ones).sum()
    }

    pub(crate) fn save(self, words: &mut Vec<i64>) {
        words.extend(self.0.map(u64::cast_signed));
    }

    pub(crate) fn load(next: &mut impl FnMut() -> i64) -> Self {
        Self(array::from_fn(|_| next().cast_unsigned()))
    }

    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c], [d, e, f]) = (self.0, other.0);
        Self([join(a, d), join(b, e), join(c, f)])
    }
}

impl From<Bet> for BetSet {
    #[inline]
    fn from(bet: Bet) -> Self {
        let word = |word: usize| u64::from(bet.index() / 64 == word) << (bet.index() % 64);
        Self([word(0), word(1), word(2)])
    }
}

impl FromIterator<Bet> for BetSet {
    fn from_iter<I: IntoIterator<Item = Bet>>(bets: I) -> Self {
        bets.into_iter()
            .fold(Self::EMPTY, |set, bet| set | bet.into())
    }
}

impl IntoIterator for BetSet {
    type Item = Bet;
    type IntoIter = Members;

    fn into_iter(self) -> Members {
        Members(self.0)
    }
}

/// The bets of a set, in order.
#[derive(Clone, Debug)]
pub(crate) struct Members([u64; WORDS]);

impl Iterator for Members {
    type Item = Bet;

    #[inline]
    fn next(&mut self) -> Option<Bet> {
        let take = |word: &mut u64, first: usize| {
            let rest = word.checked_sub(1)?;
            let bet = Bet::at(first + word.trailing_zeros() as usize);
            *word &= rest;
            Some(bet)
        };
        let [low, middle, high] = &mut self.0;
        take(low, 0)
            .or_else(|| take(middle, 64))
            .or_else(|| take(high, 128))
    }
}

impl BitAnd for BetSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u64::bitand)
    }
}

impl BitOr for BetSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u64::bitor)
    }
}

impl Sub for BetSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |kept, dropped| kept & !dropped)
    }
}

impl BitOrAssign for BetSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for BetSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

//! Sets of bets, one bit each.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use super::{
    bet::{Bet, SPOTS},
    bet_kind::{BetKind, Taken},
};

/// A set of bets. It iterates in the order of the layout, lowest number first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BetSet(u128);

/// The set of the bets for which a condition holds, at compile time.
macro_rules! bets_where {
    (|$bet:ident| $condition:expr) => {{
        let (mut bits, mut index) = (0, 0);
        while index < SPOTS {
            let $bet = Bet::at(index);
            bits |= ($condition as u128) << index;
            index += 1;
        }
        BetSet(bits)
    }};
}

impl BetSet {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const EVERYTHING: Self = Self((1 << SPOTS) - 1);
    pub(crate) const CALLABLE: Self = bets_where!(|bet| bet.kind().can_be_called());
    pub(crate) const BONUSES: Self = bets_where!(|bet| bet.kind().is_bonus());
    pub(crate) const NEED_BOTH_DICE: Self = bets_where!(|bet| bet.kind().needs_both_dice());
    pub(super) const TAKE_ODDS: Self = bets_where!(|bet| bet.odds().is_some());

    /// Pass and don't pass, whose number is the shooter's point.
    pub(super) const LINE: Self = Self::taken(Taken::PointOff);

    /// Come and don't come bets that are waiting for a number.
    pub(super) const TRAVELLERS: Self =
        bets_where!(|bet| matches!(bet.taken(), Taken::PointOn) && bet.number().is_none());

    pub(crate) const fn of_kind(kind: BetKind) -> Self {
        bets_where!(|bet| bet.kind() as u8 == kind as u8)
    }

    pub(super) const fn taken(taken: Taken) -> Self {
        bets_where!(|bet| bet.taken() as u8 == taken as u8)
    }

    /// Returns the odds that can stand behind these flat bets.
    pub(super) fn odds_behind(self) -> Self {
        Self((self & Self::TAKE_ODDS).0 << 1)
    }

    /// Returns this set if `condition` holds, and otherwise the empty one.
    pub(super) fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::EMPTY }
    }

    pub(crate) fn contains(self, bet: Bet) -> bool {
        self.meets(bet.into())
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn save(self, words: &mut Vec<i64>) {
        words.extend([self.0 as i64, (self.0 >> 64) as i64]);
    }

    pub(crate) fn load(next: &mut impl FnMut() -> i64) -> Self {
        let low = u128::from(next() as u64);
        Self(low | u128::from(next() as u64) << 64)
    }
}

impl From<Bet> for BetSet {
    fn from(bet: Bet) -> Self {
        Self(1 << bet.index())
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
    type IntoIter = Bets;

    fn into_iter(self) -> Bets {
        Bets(self.0)
    }
}

/// The bets of a set, in order.
#[derive(Clone, Debug)]
pub(crate) struct Bets(u128);

impl Iterator for Bets {
    type Item = Bet;

    #[inline]
    fn next(&mut self) -> Option<Bet> {
        let rest = self.0.checked_sub(1)?;
        let bet = Bet::at(self.0.trailing_zeros() as usize);
        self.0 &= rest;
        Some(bet)
    }
}

impl BitAnd for BetSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for BetSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for BetSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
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

//! How much a turn depended on the player's cash.

use crate::table::Money;

/// How far cash could have differed with the turn going exactly the same way.
///
/// Every look at cash narrows it. That is what lets one run of a strategy stand for a whole range
/// of bankrolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leeway {
    pub(crate) less: Money,
    pub(crate) more: Money,
}

impl Leeway {
    /// More than any player can be worth, with room to add a net to it.
    const ENDLESS: Money = Money::from_cents(i64::MAX / 4);

    pub(crate) const ANY: Self = Self {
        less: Self::ENDLESS,
        more: Self::ENDLESS,
    };

    /// The turn used the very amount of cash.
    pub(super) const NONE: Self = Self {
        less: Money::ZERO,
        more: Money::ZERO,
    };

    /// Returns whether `amount`, which rises and falls with cash, is at least `bound`.
    #[inline]
    pub(crate) fn reaches(&mut self, amount: Money, bound: Money) -> bool {
        let margin = amount.cents().saturating_sub(bound.cents());
        if margin >= 0 {
            self.less = self.less.min(Money::from_cents(margin));
        } else {
            self.more = self.more.min(Money::from_cents(-(margin + 1)));
        }
        margin >= 0
    }
}

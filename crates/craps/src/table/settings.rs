//! The choices that a house makes.

use std::{fmt, sync::Arc};

use strum::{Display, EnumString};

use super::{bet::Bet, bet_kind::Taken, money::Money, pay_table::PayTable, side_bet::SideBet};
use crate::{Point, Variant};

/// Everything that a table file can set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HouseRules {
    pub(crate) minimum: Money,
    pub(crate) proposition_minimum: Money,
    pub(crate) maximum: Money,
    pub(crate) chip: Money,
    pub(crate) odds: OddsLimit,
    pub(crate) variant: Variant,
    /// In hundredths of a percent.
    pub(crate) commission: i64,
    pub(crate) commission_rounding: Rounding,
    /// On buy bets.
    pub(crate) commission_up_front: bool,
    pub(crate) lay_commission_up_front: bool,
    /// The come-out total on which a don't bet pushes: 2 or 12.
    pub(crate) bar: u8,
    pub(crate) hardways_on_come_out: bool,
    /// The least place bet on 4 or 10 that is paid as a buy bet, when that pays more.
    pub(crate) auto_buy: Option<Money>,
    pub(crate) pays: PayTable,
    /// In the order of the layout: the usual ones, and then the table's own.
    pub(crate) side_bets: Vec<Arc<SideBet>>,
}

impl HouseRules {
    pub(crate) const PRESETS: [&str; 3] = ["standard", "crapless", "bubble"];

    /// Returns the standard rules, as yet without a side bet.
    pub(crate) fn standard() -> Self {
        Self {
            minimum: Money::dollars(5),
            proposition_minimum: Money::dollars(1),
            maximum: Money::dollars(5_000),
            chip: Money::dollars(1),
            odds: OddsLimit([1, 2, 3, 4, 5]),
            variant: Variant::Classic,
            commission: 500,
            commission_rounding: Rounding::Nearest,
            commission_up_front: false,
            lay_commission_up_front: false,
            bar: 12,
            hardways_on_come_out: true,
            auto_buy: None,
            pays: PayTable::standard(),
            side_bets: Vec::new(),
        }
    }

    pub(crate) fn preset(name: &str) -> Option<Self> {
        let mut settings = Self::standard();
        match name.to_lowercase().as_str() {
            "standard" => {}
            "crapless" => settings.variant = Variant::Crapless,
            "bubble" => settings.chip = Money::from_cents(1),
            _ => return None,
        }
        Some(settings)
    }

    /// Returns the definition of `bet`, if it is a side bet of this table.
    #[inline]
    pub(super) fn side_bet(&self, bet: Bet) -> Option<&SideBet> {
        let place = bet.kind().is_side().then(|| bet.side_index())?;
        self.side_bets.get(place).map(Arc::as_ref)
    }

    pub(super) fn taken(&self, bet: Bet) -> Taken {
        self.side_bet(bet).map_or(bet.taken(), |side| side.taken)
    }

    /// Returns the higher of the two minimums.
    pub(crate) fn highest_minimum(&self) -> Money {
        self.minimum.max(self.proposition_minimum)
    }

    /// Returns whether every bet has a stake in whole chips between its minimum and the maximum.
    pub(crate) fn leaves_a_stake(&self) -> bool {
        self.maximum.in_chips_of(self.chip) >= self.highest_minimum()
    }
}

/// Which way a commission goes to a whole chip. Half a chip is nearest to the one above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Rounding {
    Nearest,
    Down,
    Up,
}

/// The most odds as a multiple of the flat bet, on 2 and 12, on 3 and 11, and so on to 6 and 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OddsLimit([u16; 5]);

impl OddsLimit {
    pub(crate) const LARGEST: u16 = 1_000;

    /// Reads `2x`, `3-4-5x` or all five multiples. Three multiples leave the outer numbers at most
    /// 1x and 2x.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let multiples: Vec<u16> = text
            .split(['-', '–', '/', 'x', '×', ' '])
            .filter(|part| !part.is_empty())
            .map(|part| part.parse().ok().filter(|&times| times <= Self::LARGEST))
            .collect::<Option<_>>()?;
        match multiples[..] {
            // Signs write 3-4-5x this way, so it cannot be taken at its word.
            [345] => None,
            _ if text.starts_with('-') => None,
            [times] => Some(Self([times; 5])),
            [four, five, six] => Some(Self([four.min(1), four.min(2), four, five, six])),
            _ => multiples.try_into().ok().map(Self),
        }
    }

    pub(crate) fn on(self, point: Point) -> i64 {
        self.0[usize::from(point.total().ways()) - 1].into()
    }
}

impl fmt::Display for OddsLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [two, three, four, five, six] = self.0;
        if self.0 == [six; 5] {
            write!(f, "{six}x")
        } else if [two, three] == [four.min(1), four.min(2)] {
            write!(f, "{four}-{five}-{six}x")
        } else {
            write!(f, "{two}-{three}-{four}-{five}-{six}x")
        }
    }
}

//! The choices that a house makes.

use std::fmt;

use strum::{Display, EnumString};

use super::{money::Money, pay_table::PayTable};
use crate::{Point, Variant};

/// Everything that a table file can set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct HouseRules {
    pub(super) minimum: Money,
    pub(super) proposition_minimum: Money,
    pub(super) maximum: Money,
    pub(super) chip: Money,
    pub(super) odds: OddsLimit,
    pub(super) variant: Variant,
    /// In hundredths of a percent.
    pub(super) commission: i64,
    pub(super) commission_rounding: Rounding,
    /// On buy bets.
    pub(super) commission_up_front: bool,
    pub(super) lay_commission_up_front: bool,
    /// The come-out total on which a don't bet pushes: 2 or 12.
    pub(super) bar: u8,
    pub(super) hardways_on_come_out: bool,
    pub(super) pays: PayTable,
}

impl HouseRules {
    pub(super) const PRESETS: [&str; 3] = ["standard", "crapless", "bubble"];

    pub(super) fn standard() -> Self {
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
            pays: PayTable::standard(),
        }
    }

    pub(super) fn preset(name: &str) -> Option<Self> {
        let mut settings = Self::standard();
        match name.to_lowercase().as_str() {
            "standard" => {}
            "crapless" => settings.variant = Variant::Crapless,
            "bubble" => settings.chip = Money::from_cents(1),
            _ => return None,
        }
        Some(settings)
    }

    /// Returns the higher of the two minimums.
    pub(super) fn highest_minimum(&self) -> Money {
        self.minimum.max(self.proposition_minimum)
    }

    /// Returns whether every bet has a stake in whole chips between its minimum and the maximum.
    pub(super) fn leaves_a_stake(&self) -> bool {
        self.maximum.in_chips_of(self.chip) >= self.highest_minimum()
    }
}

/// Which way a commission goes to a whole chip. Half a chip is nearest to the one above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Rounding {
    Nearest,
    Down,
    Up,
}

/// The most odds as a multiple of the flat bet, on 2 and 12, on 3 and 11, and so on to 6 and 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OddsLimit([u16; 5]);

impl OddsLimit {
    pub(super) const LARGEST: u16 = 1_000;

    /// Reads `2x`, `3-4-5x` or all five multiples. Three multiples leave the outer numbers at most
    /// 1x and 2x.
    pub(super) fn parse(text: &str) -> Option<Self> {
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

    pub(super) fn on(self, point: Point) -> i64 {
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

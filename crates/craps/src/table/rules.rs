//! House rules, checked and ready for play.

use std::{fmt, sync::Arc};

use super::{
    bet::{Bet, SPOTS},
    bet_kind::BetKind,
    bet_set::BetSet,
    money::Money,
    payout::lcm,
    progress::Collected,
    rules_file,
    settings::{HouseRules, OddsLimit},
    verdict::Ruling,
};
use crate::{Diagnostic, Point, Roll, Total, Variant};

/// The limits, payouts and variant of one table. A clone is cheap.
///
/// It displays as a short description, such as `$5 to $5,000, 3-4-5x odds`.
#[derive(Clone, Eq, PartialEq)]
pub struct Rules(Arc<Prepared>);

/// The settings, and what follows from them that every roll would otherwise work out again.
#[derive(Eq, PartialEq)]
struct Prepared {
    settings: HouseRules,
    offered: BetSet,
    /// By point and total: the bets that such a roll might decide or move.
    at_stake: [[BetSet; 13]; 13],
    /// By point and bet: the proper unit.
    units: [[Money; SPOTS]; 13],
}

impl Rules {
    /// Returns the names that [`Rules::preset`] knows.
    pub fn presets() -> impl Iterator<Item = &'static str> {
        HouseRules::PRESETS.into_iter()
    }

    /// Returns the default table: $5 to $5,000 in $1 chips, with 3-4-5x odds.
    pub fn standard() -> Self {
        Self::prepare(HouseRules::standard())
    }

    /// Returns the preset called `name`, in any letter case, if there is one.
    pub fn preset(name: &str) -> Option<Self> {
        HouseRules::preset(name).map(Self::prepare)
    }

    /// Reads a table file, which changes some rules and inherits the rest. Mistakes cite `name`.
    ///
    /// # Errors
    ///
    /// Fails on text that is not TOML, an unknown key, or a value that no table could have.
    pub fn from_toml(name: &str, text: &str) -> Result<Self, Diagnostic> {
        rules_file::read(name, text).map(Self::prepare)
    }

    /// Writes a table file that states every rule, and so inherits nothing.
    pub fn to_toml(&self) -> String {
        rules_file::write(self.settings())
    }

    /// Returns the same table with another minimum, rounded up to whole chips. Returns `None` unless
    /// that is above zero and no more than the maximum.
    pub fn with_minimum(&self, minimum: Money) -> Option<Self> {
        let in_range = Money::ZERO < minimum && minimum <= self.maximum();
        let settings = HouseRules {
            minimum: in_range.then(|| minimum.up_to_multiple_of(self.chip()))?,
            ..self.settings().clone()
        };
        settings.leaves_a_stake().then(|| Self::prepare(settings))
    }

    /// Returns the same table with another limit on odds, written as in a table file: `2x` or
    /// `3-4-5x`. Returns `None` for any other text, or a multiple over 1,000.
    pub fn with_odds(&self, limit: &str) -> Option<Self> {
        Some(Self::prepare(HouseRules {
            odds: OddsLimit::parse(limit.trim())?,
            ..self.settings().clone()
        }))
    }

    /// Returns the table minimum. Propositions and odds have lower ones.
    pub fn minimum(&self) -> Money {
        self.settings().minimum
    }

    /// Returns the smallest stake that the table takes on `bet`.
    pub fn minimum_on(&self, bet: Bet) -> Money {
        self.settings()
            .least_stake(bet)
            .up_to_multiple_of(self.chip())
    }

    /// Returns the largest stake on any bet but odds.
    pub fn maximum(&self) -> Money {
        self.settings().maximum
    }

    /// Returns the smallest chip. Stakes and winnings are rounded down to it.
    pub fn chip(&self) -> Money {
        self.settings().chip
    }

    /// Returns the come-out total on which a don't bet pushes: 12 or 2.
    pub fn bar(&self) -> u8 {
        self.settings().bar
    }

    /// Returns which totals decide a come-out roll.
    pub fn variant(&self) -> Variant {
        self.settings().variant
    }

    /// Returns whether the layout has a spot for `bet`.
    pub fn offers(&self, bet: Bet) -> bool {
        self.0.offered.contains(bet)
    }

    /// Returns the bets that the layout has a spot for.
    pub fn bets(&self) -> impl Iterator<Item = Bet> + use<> {
        self.0.offered.into_iter()
    }

    /// Returns the smallest stake that `bet` pays in whole chips, commission included.
    ///
    /// The point matters only to line odds. With none, the unit suits every point.
    #[inline]
    pub fn proper_unit(&self, bet: Bet, point: Option<Point>) -> Money {
        self.0.units[slot(point)][bet.index()]
    }

    pub(crate) fn offered(&self) -> BetSet {
        self.0.offered
    }

    #[inline]
    pub(super) fn settings(&self) -> &HouseRules {
        &self.0.settings
    }

    #[inline]
    pub(super) fn at_stake(&self, point: Option<Point>, total: Total) -> BetSet {
        self.0.at_stake[slot(point)][usize::from(total.get())]
    }

    fn prepare(settings: HouseRules) -> Self {
        let points = settings.variant.points();
        let offered: BetSet = Bet::all()
            .filter(|bet| settings.variant == Variant::Classic || !bet.kind().is_dont())
            .filter(|bet| {
                let point = bet.number().filter(|_| bet.kind().is_on_a_point());
                point.is_none_or(|point| points.clone().any(|known| known == point))
            })
            .collect();

        let mut at_stake = [[BetSet::BONUSES; 13]; 13];
        for point in points.clone().map(Some).chain([None]) {
            for (roll, _) in Roll::pairs() {
                at_stake[slot(point)][usize::from(roll.total().get())] |= offered
                    .into_iter()
                    .filter(|&bet| {
                        settings.verdict(bet, point, Collected::default(), roll) != Ruling::Stands
                    })
                    .collect();
            }
        }

        let mut units = [[settings.chip; SPOTS]; 13];
        let unit = |chips: i64| {
            Money::from_cents(chips.saturating_mul(settings.chip.cents())).min(Money::LIMIT)
        };
        for bet in offered {
            let follows_point = matches!(bet.kind(), BetKind::PassOdds | BetKind::DontPassOdds);
            let mut any_point = None;
            for point in points.clone() {
                let chips = match any_point {
                    Some(chips) if !follows_point => chips,
                    _ => settings.chips_in_unit(bet, point),
                };
                any_point = Some(lcm(any_point.unwrap_or(1), chips));
                units[slot(Some(point))][bet.index()] = unit(chips);
            }
            units[slot(None)][bet.index()] = unit(any_point.unwrap_or(1));
        }

        Self(Arc::new(Prepared {
            settings,
            offered,
            at_stake,
            units,
        }))
    }
}

fn slot(point: Option<Point>) -> usize {
    point.map_or(0, |point| point.get().into())
}

impl Default for Rules {
    fn default() -> Self {
        Self::standard()
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.to_toml()).finish()
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.variant() == Variant::Crapless {
            f.write_str("crapless, ")?;
        }
        let odds = self.settings().odds;
        write!(f, "{} to {}, {odds} odds", self.minimum(), self.maximum())?;
        if self.chip() != Money::dollars(1) {
            write!(f, ", {} chips", self.chip())?;
        }
        if self.settings().bar != 12 {
            write!(f, ", bar {}", self.settings().bar)?;
        }
        Ok(())
    }
}

//! House rules, checked and ready for play.

use std::{fmt, sync::Arc};

use super::{
    bet::{Bet, SPOTS},
    bet_kind::{BetKind, Taken},
    bet_set::BetSet,
    event::TableEvent,
    money::Money,
    payout::lcm,
    ruling::Ruling,
    settings::{HouseRules, OddsLimit},
};
use crate::{Point, Roll, Total, Variant};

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
    /// The bets that a total alone cannot settle.
    need_both_dice: BetSet,
    /// By whether the point is on, the shooter is new and a 7 has just come: the bets that are taken
    /// then, apart from odds.
    open: [[[BetSet; 2]; 2]; 2],
    /// By point and total: the bets that such a roll might decide or move.
    at_stake: [[BetSet; 13]; 13],
    /// By point and bet: the proper unit, or zero for a side bet.
    units: [[Money; SPOTS]; 13],
}

impl Rules {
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
        let rules = self.clone();
        self.0.offered.into_iter().map(move |bet| rules.named(bet))
    }

    /// Returns how many totals complete a side bet that [collects](super::Table::collected) them.
    pub fn totals_to_collect(&self, bet: Bet) -> Option<usize> {
        let seen = self.settings().side_bet(bet)?.machine().seen.iter();
        let most = seen
            .map(|counts| counts.iter().copied().map(usize::from).sum())
            .max();
        most.filter(|&most| most > 0).map(|most: usize| most + 1)
    }

    /// Returns the smallest stake that `bet` pays in whole chips, commission included.
    ///
    /// The point matters only to line odds. With none, the unit suits every point.
    #[inline]
    pub fn proper_unit(&self, bet: Bet, point: Option<Point>) -> Money {
        match self.0.units[slot(point)][bet.index()] {
            Money::ZERO => self.side_unit(bet),
            unit => unit,
        }
    }

    /// Only its machine knows what a side bet pays, and that is not built until it is needed.
    #[cold]
    fn side_unit(&self, bet: Bet) -> Money {
        let side = self.settings().side_bet(bet);
        let payouts = side.iter().flat_map(|side| &side.machine().payouts);
        in_money(payouts.map(|payout| payout.stake).fold(1, lcm), self.chip())
    }

    /// Returns `bet` with the name that this table has for it.
    #[inline]
    pub(crate) fn named(&self, bet: Bet) -> Bet {
        self.settings().side_bet(bet).map_or(bet, |side| side.bet)
    }

    /// Returns `event` with the name that this table has for its bet.
    pub(crate) fn naming(&self, mut event: TableEvent) -> TableEvent {
        *event.bet_mut() = self.named(event.bet());
        event
    }

    pub(crate) fn need_both_dice(&self) -> BetSet {
        self.0.need_both_dice
    }

    /// Returns the bets that are taken only from a new shooter or after a 7.
    pub(crate) fn timed(&self) -> BetSet {
        self.open_at([false, true, true]) - self.open_at([false; 3])
    }

    #[inline(always)]
    pub(super) fn open_at(&self, moment: [bool; 3]) -> BetSet {
        let [point_on, new_shooter, after_seven] = moment.map(usize::from);
        self.0.open[point_on][new_shooter][after_seven]
    }

    pub(crate) fn offered(&self) -> BetSet {
        self.0.offered
    }

    #[inline]
    pub(crate) fn settings(&self) -> &HouseRules {
        &self.0.settings
    }

    #[inline]
    pub(super) fn at_stake(&self, point: Option<Point>, total: Total) -> BetSet {
        self.0.at_stake[slot(point)][usize::from(total.get())]
    }

    pub(crate) fn prepare(settings: HouseRules) -> Self {
        let points = settings.variant.points();
        let sides = settings.side_bets.iter();
        let offered: BetSet = Bet::all()
            .filter(|bet| !bet.kind().is_side())
            .filter(|bet| settings.variant == Variant::Classic || !bet.kind().is_dont())
            .filter(|bet| {
                let point = bet.number().filter(|_| bet.kind().is_on_a_point());
                point.is_none_or(|point| points.clone().any(|known| known == point))
            })
            .chain(sides.clone().map(|side| side.bet))
            .collect();
        let faces = sides.filter(|side| side.needs_both_dice);
        let need_both_dice = BetSet::from_iter(faces.map(|side| side.bet))
            | BetSet::of_kind(BetKind::Hard)
            | BetSet::of_kind(BetKind::Hop);

        let open_at = |point_on: bool, new_shooter, after_seven| {
            let is_taken = |&bet: &Bet| match settings.taken(bet) {
                Taken::Always => true,
                Taken::PointOff => !point_on,
                Taken::PointOn => point_on,
                Taken::NewShooter => new_shooter,
                Taken::AfterSeven => after_seven,
                Taken::BehindFlat | Taken::ByTravelling | Taken::AsDefined => false,
            };
            offered.into_iter().filter(is_taken).collect()
        };
        let both = [false, true];
        let open = both.map(|on| both.map(|new| both.map(|seven| open_at(on, new, seven))));

        let mut at_stake = [[BetSet::EMPTY; 13]; 13];
        for point in points.clone().map(Some).chain([None]) {
            for (roll, _) in Roll::pairs() {
                at_stake[slot(point)][usize::from(roll.total().get())] |= offered
                    .into_iter()
                    .filter(|&bet| settings.verdict(bet, point, roll) != Ruling::Stands)
                    .collect();
            }
        }

        let mut units = [[settings.chip; SPOTS]; 13];
        let unit = |chips| in_money(chips, settings.chip);
        for bet in BetSet::SIDE {
            (units.iter_mut()).for_each(|units| units[bet.index()] = Money::ZERO);
        }
        for bet in offered - BetSet::SIDE {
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
            need_both_dice,
            open,
            at_stake,
            units,
        }))
    }
}

fn in_money(chips: i64, chip: Money) -> Money {
    Money::from_cents(chips.saturating_mul(chip.cents())).min(Money::LIMIT)
}

fn slot(point: Option<Point>) -> usize {
    point.map_or(0, |point| point.get().into())
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(self.settings()).finish()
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

//! What lies ahead of one bet, worked out from the verdicts that settle real bets.

use std::array;

use num_rational::BigRational;
use num_traits::{NumAssignRef, Signed};
use rustc_hash::FxHashMap;

use super::{
    bet::Bet,
    bet_kind::BetKind,
    payout::{WHOLE, is_four_or_ten},
    ratio::Ratio,
    ruling::Ruling,
    settings::HouseRules,
    verdict::true_odds,
};
use crate::{DiceModel, Point, Roll};

/// What an outlook is worked out in: exact fractions to report, or floating point to search.
pub(super) trait Quantity: Clone + NumAssignRef + Signed {
    fn share(part: u128, whole: u128) -> Self;

    fn of(ratio: Ratio) -> Self {
        let size = Self::share(ratio.win.unsigned_abs().into(), ratio.stake as u128);
        if ratio.win < 0 { -size } else { size }
    }
}

impl Quantity for BigRational {
    fn share(part: u128, whole: u128) -> Self {
        Self::new(part.into(), whole.into())
    }
}

impl Quantity for f64 {
    fn share(part: u128, whole: u128) -> Self {
        part as f64 / whole as f64
    }
}

/// For a stake of 1: the average gain, the chance of a win, the average rolls to a decision, and
/// the chance of first returning to the come-out with nothing changed.
pub(super) type Outlook<Q> = [Q; 4];

fn nothing<Q: Quantity>() -> Outlook<Q> {
    array::from_fn(|_| Q::zero())
}

fn add<Q: Quantity>(sum: &mut Outlook<Q>, outlook: Outlook<Q>, chance: &Q) {
    for (sum, mut term) in sum.iter_mut().zip(outlook) {
        if !term.is_zero() {
            term *= chance;
            *sum += term;
        }
    }
}

/// Returns the money put up for each dollar of stake.
pub(super) fn outlay<Q: Quantity>(settings: &HouseRules, bet: Bet) -> Q {
    match settings.charges_up_front(bet) {
        true => Q::of(settings.commission_rate(bet)) + Q::one(),
        false => Q::one(),
    }
}

/// Returns whether what lies ahead of `bet` changes as the shooter's point comes and goes.
fn follows_point(bet: Bet) -> bool {
    matches!(bet.kind(), BetKind::Pass | BetKind::DontPass)
}

/// What a roll leads to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Next {
    Decided(Ruling),
    Waiting(Bet, Option<Point>),
}

/// Solves a bet's Markov chain. Bets only travel, so the only cycles are a roll
/// that changes nothing, and a return to the come-out.
pub(super) struct BetSolver<'a, Q> {
    settings: &'a HouseRules,
    /// Each pair of faces, with the ways to throw it in either order.
    rolls: Vec<(Roll, u128)>,
    all_ways: u128,
    known: FxHashMap<Bet, Outlook<Q>>,
}

impl<'a, Q: Quantity> BetSolver<'a, Q> {
    pub(super) fn new(settings: &'a HouseRules, dice: &DiceModel) -> Self {
        let either_order = |(roll, _): (Roll, u8)| {
            let [low, high] = roll.dice().unwrap_or_default();
            let turned = if low == high { 0 } else { dice.ways(high, low) };
            (roll, u128::from(dice.ways(low, high)) + u128::from(turned))
        };
        Self {
            settings,
            rolls: Roll::pairs().map(either_order).collect(),
            all_ways: dice.all_ways(),
            known: FxHashMap::default(),
        }
    }

    /// Returns the outlook of a new bet. For line odds it is the average over the points.
    pub(super) fn solve(&mut self, bet: Bet) -> Outlook<Q> {
        if !matches!(bet.kind(), BetKind::PassOdds | BetKind::DontPassOdds) {
            return self.on_come_out(bet);
        }
        let points = self.settings.variant.points();
        let ways = points.clone().map(|point| self.ways_to(point)).sum();
        let mut sum = nothing();
        for point in points {
            let chance = Q::share(self.ways_to(point), ways);
            add(&mut sum, self.on_point(bet, point), &chance);
        }
        sum
    }

    /// Returns the outlook of line odds once `point` is on.
    pub(super) fn on_point(&mut self, odds: Bet, point: Point) -> Outlook<Q> {
        self.with_point(odds, Some(point))
    }

    /// Returns the average gain of a stake of 1 that is left up from here until it is decided.
    pub(super) fn gain(&mut self, bet: Bet, point: Option<Point>) -> Q {
        let [on_come_out, ..] = self.on_come_out(bet);
        if point.is_none() || !follows_point(bet) {
            return on_come_out;
        }
        let [gain, _, _, again] = self.with_point(bet, point);
        gain + again * on_come_out
    }

    /// Returns what each roll leads to, with its chance.
    pub(super) fn moves(&self, bet: Bet, point: Option<Point>) -> Vec<(Next, Q)> {
        let chance = |ways| Q::share(ways, self.all_ways);
        let moves = self.rolls.iter();
        (moves.map(|&(roll, ways)| (self.next(bet, point, roll), chance(ways)))).collect()
    }

    /// Returns the chance that a come-out roll sets `point`.
    pub(super) fn chance_of(&self, point: Point) -> Q {
        Q::share(self.ways_to(point), self.all_ways)
    }

    fn ways_to(&self, point: Point) -> u128 {
        let rolls = self.rolls.iter();
        let making = rolls.filter(|(roll, _)| roll.total() == point.total());
        making.map(|(_, ways)| ways).sum()
    }

    fn on_come_out(&mut self, bet: Bet) -> Outlook<Q> {
        if let Some(outlook) = self.known.get(&bet) {
            return outlook.clone();
        }
        let [gain, wins, rolls, again] = self.with_point(bet, None);
        let mut outlook = [gain, wins, rolls, Q::zero()];
        if !again.is_zero() {
            let leaves = Q::one() - again;
            outlook.iter_mut().for_each(|part| *part /= &leaves);
        }
        self.known.insert(bet, outlook.clone());
        outlook
    }

    fn with_point(&mut self, bet: Bet, point: Option<Point>) -> Outlook<Q> {
        let here = Next::Waiting(bet, point);
        let mut moves: Vec<(Next, u128)> = Vec::new();
        for &(roll, ways) in &self.rolls {
            let next = self.next(bet, point, roll);
            match moves.iter_mut().find(|(known, _)| *known == next) {
                Some((_, known_ways)) => *known_ways += ways,
                None if next == here => {}
                None => moves.push((next, ways)),
            }
        }
        let leaving = moves.iter().map(|(_, ways)| ways).sum();
        let mut sum = nothing();
        sum[2] = Q::share(self.all_ways, leaving);
        for (next, ways) in moves {
            let outlook = match next {
                Next::Decided(verdict) => self.decided(bet, verdict),
                Next::Waiting(bet, point @ Some(_)) => self.with_point(bet, point),
                _ if next == Next::Waiting(bet, None) => {
                    [Q::zero(), Q::zero(), Q::zero(), Q::one()]
                }
                Next::Waiting(bet, None) => self.on_come_out(bet),
            };
            add(&mut sum, outlook, &Q::share(ways, leaving));
        }
        sum
    }

    fn next(&self, bet: Bet, point: Option<Point>, roll: Roll) -> Next {
        let decision = self.settings.variant.decide(point, roll.total());
        let after = if follows_point(bet) {
            decision.point()
        } else {
            point
        };
        match self.settings.verdict(bet, point, roll) {
            Ruling::Stands => Next::Waiting(bet, after),
            Ruling::Moves(bet) => Next::Waiting(bet, None),
            verdict => Next::Decided(verdict),
        }
    }

    fn decided(&self, bet: Bet, verdict: Ruling) -> Outlook<Q> {
        let mut outlook = nothing();
        match verdict {
            Ruling::Pays(ratio) => {
                outlook[0] = Q::of(ratio) - Q::of(self.settings.commission_rate(bet));
                let rules = self.settings;
                let is_always_bought = rules.auto_buy.is_some_and(|least| least <= rules.minimum);
                if let Some(number) = bet
                    .number()
                    .filter(|_| is_always_bought && is_four_or_ten(bet))
                {
                    let mut more = Q::of(true_odds(number));
                    more -= Q::of(Ratio::new(rules.commission, WHOLE));
                    more -= &outlook[0];
                    if more.is_positive() {
                        outlook[0] += more;
                    }
                }
                outlook[1] = Q::share((ratio.win > 0).into(), 1);
            }
            Ruling::Loses => outlook[0] = -outlay::<Q>(self.settings, bet),
            _ => {}
        }
        outlook
    }
}

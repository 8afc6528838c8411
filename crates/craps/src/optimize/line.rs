//! What a line bet and its odds can be and what they pay, found by playing them at the real table.

use crate::{
    Point, Total,
    table::{Bet, Money, Rules, Table},
};

/// The most groups of points: from 2 and 12 inwards to 6 and 8.
pub(super) const MOST_GROUPS: usize = 5;

/// Pass or don't pass. The flat bet wins or loses its own amount, at every table.
#[derive(Clone, Debug)]
pub(super) struct LineBet {
    pub(super) bet: Bet,
    /// The chances that the come-out roll wins, loses or pushes.
    pub(super) wins: f64,
    pub(super) loses: f64,
    pub(super) pushes: f64,
    pub(super) groups: Vec<Group>,
}

/// Points that are rolled equally often, and so take the same odds. Amounts are in chips.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) points: Vec<Point>,
    /// The chances that one of them is set and the bet then wins, or then loses.
    pub(super) wins: f64,
    pub(super) loses: f64,
    /// By flat bet: the most odds.
    pub(super) most_odds: Vec<u32>,
    /// By odds: what they win.
    pub(super) pays: Vec<u32>,
    /// By amount: the fewest steps of odds that win it, in chips, or more than any bet.
    pub(super) odds_to_win: Vec<u32>,
}

/// How far a [`LineBet`] is worked out, in chips.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    pub(super) least_flat: usize,
    pub(super) most_flat: usize,
    pub(super) goal: usize,
    pub(super) step: usize,
}

impl LineBet {
    /// Returns `None` if the table does not take `bet`.
    pub(super) fn new(rules: &Rules, bet: Bet, extent: Extent) -> Option<Self> {
        let mut line = Self {
            bet,
            wins: 0.0,
            loses: 0.0,
            pushes: 0.0,
            groups: Vec::new(),
        };
        for total in Total::all() {
            let table = come_out(rules, bet, extent.least_flat, total)?;
            let Some(point) = table.point() else {
                match table.worth().cmp(&PURSE) {
                    std::cmp::Ordering::Greater => line.wins += chance(total),
                    std::cmp::Ordering::Less => line.loses += chance(total),
                    std::cmp::Ordering::Equal => line.pushes += chance(total),
                }
                continue;
            };
            let alike = |group: &&mut Group| group.points[0].total().ways() == total.ways();
            match line.groups.iter_mut().find(alike) {
                Some(group) => group.add(bet, point),
                None => line.groups.push(Group::new(rules, bet, point, extent)?),
            }
        }
        Some(line)
    }

    /// Returns the share of a flat bet that the house keeps on average.
    pub(super) fn edge(&self) -> f64 {
        let after_points = self.groups.iter().map(|group| group.loses - group.wins);
        self.loses - self.wins + after_points.sum::<f64>()
    }

    /// Returns the average rolls from a come-out to the bet's decision.
    pub(super) fn mean_rolls(&self) -> f64 {
        let points = self.groups.iter().flat_map(|group| &group.points);
        let waits = points.map(|point| chance(point.total()));
        1.0 + (waits.map(|set| set / (set + chance(Total::SEVEN)))).sum::<f64>()
    }
}

impl Group {
    fn new(rules: &Rules, bet: Bet, point: Point, extent: Extent) -> Option<Self> {
        let odds = bet.odds()?;
        let in_chips = |amount: Money| amount.cents() / rules.chip().cents();
        let mut most_odds = vec![0; extent.least_flat];
        for flat in extent.least_flat..=extent.most_flat {
            let limit = come_out(rules, bet, flat, point.total())?.limit_on(odds);
            most_odds.push(in_chips(limit).min(extent.goal as i64 - 1) as u32);
        }

        let behind = come_out(rules, bet, extent.most_flat, point.total())?;
        let pay = |stake: u32| {
            let (mut table, unheard) = (behind.clone(), &mut |_| {});
            let stake = table.allowed_stake(odds, chips(rules, stake as usize), unheard);
            table.commit(odds, stake.ok()?, unheard).ok()?;
            table.settle(outcomes(bet, point)[0].into(), unheard);
            Some((in_chips(table.worth() - PURSE) - extent.most_flat as i64) as u32)
        };
        let pays: Vec<u32> = (0..=*most_odds.last()?).map(pay).collect::<Option<_>>()?;

        let mut odds_to_win = Vec::new();
        for (stake, &won) in (0..).zip(&pays).step_by(extent.step) {
            odds_to_win.resize((won as usize + 1).min(extent.goal), stake);
        }
        odds_to_win.resize(extent.goal, u32::MAX);

        let mut group = Self {
            points: Vec::new(),
            wins: 0.0,
            loses: 0.0,
            most_odds,
            pays,
            odds_to_win,
        };
        group.add(bet, point);
        Some(group)
    }

    fn add(&mut self, bet: Bet, point: Point) {
        let [wins, loses] = outcomes(bet, point).map(chance);
        let set = chance(point.total());
        self.wins += set * wins / (wins + loses);
        self.loses += set * loses / (wins + loses);
        self.points.push(point);
    }
}

/// Enough for the largest flat bet together with the largest odds.
const PURSE: Money = Money::from_cents(2 * Money::LIMIT.cents());

fn chips(rules: &Rules, count: usize) -> Money {
    Money::from_cents(count as i64 * rules.chip().cents())
}

/// Returns the table after `total` has been rolled with `flat` chips on `bet`.
fn come_out(rules: &Rules, bet: Bet, flat: usize, total: Total) -> Option<Table> {
    let mut table = Table::new(rules.clone(), PURSE);
    table.set_stake(bet, chips(rules, flat)).ok()?;
    table.roll(total.into()).ok()?;
    Some(table)
}

/// Returns the totals on which `bet` wins and loses, once `point` is on.
fn outcomes(bet: Bet, point: Point) -> [Total; 2] {
    match bet.kind().is_dont() {
        true => [Total::SEVEN, point.total()],
        false => [point.total(), Total::SEVEN],
    }
}

fn chance(total: Total) -> f64 {
    f64::from(total.ways()) / 36.0
}

//! Where the edge on a bet changes hands.

use super::{bet::Bet, outlook::BetSolver, rules::Rules};
use crate::DiceModel;

/// Ratios of rolls to sevens are tried in parts this fine.
const PARTS: f64 = 100_000_000.0;

/// The ratios between which a change of sign is looked for, from fair dice outwards.
const SCANS: [&[f64]; 2] = [
    &[6.0, 5.5, 5.0, 4.5, 4.0, 3.5, 3.0],
    &[6.0, 6.5, 7.0, 8.0, 10.0, 14.0, 20.0, 28.0, 36.0],
];

/// A gain that is smaller than this is an error of rounding.
const NO_GAIN: f64 = 1e-12;

impl Rules {
    /// Returns the rolls for each 7 at which `bet` favours nobody, with dice loaded as by
    /// [`DiceModel::sevens`]. Of two such ratios it is the one nearer to 6.
    ///
    /// Returns `None` if the table does not offer the bet, or if no ratio from 3 to 36 is enough.
    pub fn break_even_sevens(&self, bet: Bet) -> Option<f64> {
        // A ratio is a whole number of parts, so the dice are exactly those that were asked for.
        let tried = |parts: f64| {
            let dice = DiceModel::sevens(parts as u32, PARTS as u32).ok()?;
            Some((parts, self.gain(bet, &dice)))
        };
        let fair = tried(6.0 * PARTS).filter(|_| self.offers(bet))?;
        if fair.1.abs() < NO_GAIN {
            return Some(6.0);
        }
        let is_past = |(_, gain): (f64, f64)| gain * fair.1.signum() < NO_GAIN;
        let root = |scan: &[f64]| {
            let mut points = scan.iter().filter_map(|ratio| tried(ratio * PARTS));
            let mut near = fair;
            let mut far = points.find(|&point| {
                near = if is_past(point) { near } else { point };
                is_past(point)
            })?;
            // Each guess is where the chord crosses zero, kept a little inside the ends.
            while (far.0 - near.0).abs() > 1.0 {
                let margin = ((far.0 - near.0).abs() / 64.0).ceil();
                let (low, high) = (near.0.min(far.0) + margin, near.0.max(far.0) - margin);
                let middle = tried(crossing(near, far).round().clamp(low, high))?;
                *(if is_past(middle) { &mut far } else { &mut near }) = middle;
            }
            Some((crossing(near, far) / PARTS * 1e11).round() / 1e11)
        };
        let roots = SCANS.into_iter().filter_map(root);
        roots.min_by(|one, other| (one - 6.0).abs().total_cmp(&(other - 6.0).abs()))
    }

    /// Returns whether some bet gains on average with fair dice.
    pub fn favours_the_player(&self) -> bool {
        // A don't come bet on a number gains, but nobody can make one.
        (self.bets()).any(|bet| bet.can_be_made() && self.gain(bet, &DiceModel::fair()) > NO_GAIN)
    }

    fn gain(&self, bet: Bet, dice: &DiceModel) -> f64 {
        match self.settings().side_bet(bet) {
            Some(side) => side.gains(dice)[side.machine().start(None) as usize],
            None => BetSolver::<f64>::new(self.settings(), dice).solve(bet)[0],
        }
    }
}

/// Returns where the line through two points is zero.
fn crossing(one: (f64, f64), other: (f64, f64)) -> f64 {
    one.0 + (other.0 - one.0) * one.1 / (one.1 - other.1)
}

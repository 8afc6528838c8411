//! How long shooters held the dice.

use std::iter;

use super::totals::chance;
use crate::{Decision, Point, Roll, Total, Variant};

/// The finished hands in a log, played by the classic rules from a come-out. A hand runs up to and
/// including its seven-out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hands {
    /// Never empty.
    lengths: Vec<u64>,
}

impl Hands {
    pub(super) fn of(rolls: &[Roll]) -> Option<Self> {
        let (mut lengths, mut length, mut point) = (Vec::new(), 0, None);
        for roll in rolls {
            let decision = Variant::Classic.decide(point, roll.total());
            (length, point) = (length + 1, decision.point());
            if decision == Decision::SevenOut {
                lengths.push(std::mem::take(&mut length));
            }
        }
        (!lengths.is_empty()).then_some(Self { lengths })
    }

    /// Returns the rolls in each hand, in order.
    pub fn lengths(&self) -> &[u64] {
        &self.lengths
    }

    /// Returns the average rolls in a hand.
    pub fn mean(&self) -> f64 {
        self.lengths.iter().sum::<u64>() as f64 / self.lengths.len() as f64
    }

    /// Returns the rolls in the longest hand.
    pub fn longest(&self) -> u64 {
        self.lengths.iter().copied().max().unwrap_or(0)
    }

    /// Returns the chance that fair dice give at least one hand that long, in as many hands.
    pub fn p_longest(&self) -> f64 {
        let each = Self::p_lasting(self.longest());
        -((-each).ln_1p() * self.lengths.len() as f64).exp_m1()
    }

    /// Returns the chance that a hand of fair dice lasts `rolls` or more.
    pub fn p_lasting(rolls: u64) -> f64 {
        let before = usize::try_from(rolls.saturating_sub(1)).unwrap_or(usize::MAX);
        survival().nth(before).unwrap_or(0.0)
    }

    /// Returns the average rolls in a hand of fair dice, which is about 8.5.
    pub fn fair_mean() -> f64 {
        survival().sum()
    }
}

/// Returns the chance that a hand has a first roll, a second and so on, until that is too small
/// to hold.
fn survival() -> impl Iterator<Item = f64> {
    // By the point, with 0 for the come-out.
    let mut start = [0.0; 13];
    start[0] = 1.0;
    let roll = |chances: &[f64; 13]| {
        let mut next = [0.0; 13];
        for (number, here) in (0..).zip(chances).filter(|(_, here)| **here > 0.0) {
            for total in Total::all() {
                let decision = Variant::Classic.decide(Point::new(number), total);
                if decision != Decision::SevenOut {
                    next[usize::from(decision.point().map_or(0, Point::get))] +=
                        here * chance(total);
                }
            }
        }
        Some(next)
    };
    let sums = iter::successors(Some(start), roll).map(|chances| chances.iter().sum::<f64>());
    sums.take_while(|&sum| sum > 1e-300)
}

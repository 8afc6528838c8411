//! A machine that is ready to answer for any dice.

use num_rational::BigRational;

use super::{
    elimination::{Arithmetic, Elimination},
    exact,
    graph::{Machine, Transition},
};
use crate::DiceModel;

/// The products that exact chances may take, and the primes. Past either they are rounded.
const MOST_WORK: usize = 200_000_000;
const MOST_PRIMES: usize = 400;

/// A machine in which every state can settle, and the order in which its equations are solved.
#[derive(Debug)]
pub(crate) struct SolvedMachine {
    pub(crate) machine: Machine,
    order: Elimination,
}

struct Floats;

impl Arithmetic for Floats {
    type Value = f64;

    fn add_product(&self, sum: f64, one: f64, other: f64) -> f64 {
        sum + one * other
    }

    fn visits(&mut self, stay: f64) -> Option<f64> {
        Some(1.0 / (1.0 - stay).max(f64::EPSILON))
    }
}

impl SolvedMachine {
    /// Takes a machine that has no [trap](Machine::trap). Returns `None` if it is too tangled.
    pub(crate) fn new(machine: Machine) -> Option<Self> {
        let machine = machine.merged();
        Elimination::new(&machine).map(|order| Self { machine, order })
    }

    /// Returns the average rolls of fair dice to a decision, from the state that takes longest.
    pub(crate) fn longest_life(&self) -> f64 {
        let lives = self.totals(&DiceModel::fair(), |_| 1.0);
        lives.into_iter().fold(0.0, f64::max)
    }

    /// Returns the average gain of a stake of 1 from each state.
    pub(in crate::table) fn gains(&self, dice: &DiceModel) -> Vec<f64> {
        self.totals(dice, |next| match next {
            Transition::To(_) => 0.0,
            Transition::Settles(payout) => {
                let payout = self.machine.payouts[payout as usize];
                payout.win as f64 / payout.stake as f64
            }
        })
    }

    /// Returns the average total from each state on, when each transition adds its `worth`.
    fn totals(&self, dice: &DiceModel, worth: impl Fn(Transition) -> f64) -> Vec<f64> {
        let (machine, chances) = (&self.machine, self.machine.chances(dice));
        let average = |row: &[Transition]| {
            let terms = row.iter().zip(&chances);
            terms.map(|(&next, chance)| worth(next) * chance).sum()
        };
        let added = machine.rows().map(average).collect();
        let totals = (self.order).solve(machine, (&mut Floats, 1.0), &chances, false, added);
        totals.unwrap_or_default()
    }

    /// For a bet made on a come-out, returns the chance of each payout, the average rolls to a
    /// decision, and whether these had to be rounded.
    pub(in crate::table) fn outcomes(
        &self,
        dice: &DiceModel,
    ) -> (Vec<BigRational>, BigRational, bool) {
        let (ways, all) = (self.machine.ways(dice), dice.all_ways());
        let primes = MOST_PRIMES.min(MOST_WORK / self.order.work());
        let exact = exact::fractions(primes, |modulo| {
            let chances = ways.iter().map(|&ways| modulo.share(ways, all));
            let chances = chances.collect::<Option<Vec<_>>>()?;
            self.ends(modulo, 1, &chances)
        });
        let is_rounded = exact.is_none();
        let mut ends = exact.unwrap_or_else(|| {
            let ends = self.ends(&mut Floats, 1.0, &self.machine.chances(dice));
            let ends = ends.into_iter().flatten();
            Vec::from_iter(ends.map(|end| BigRational::from_float(end).unwrap_or_default()))
        });
        let rolls = ends.pop().unwrap_or_default();
        (ends, rolls, is_rounded)
    }

    /// Returns the chance of each payout, and after them the average rolls.
    fn ends<A: Arithmetic>(
        &self,
        arithmetic: &mut A,
        one: A::Value,
        chances: &[A::Value],
    ) -> Option<Vec<A::Value>> {
        let (machine, zero) = (&self.machine, A::Value::default());
        let mut starts = vec![zero; machine.states()];
        starts[machine.start(None) as usize] = one;
        let visits = (self.order).solve(machine, (arithmetic, one), chances, true, starts)?;
        let (mut ends, mut rolls) = (vec![zero; machine.payouts.len()], zero);
        for (row, visits) in machine.rows().zip(visits) {
            rolls = arithmetic.add_product(rolls, visits, one);
            for (next, &chance) in row.iter().zip(chances) {
                if let Transition::Settles(payout) = *next {
                    let end = &mut ends[payout as usize];
                    *end = arithmetic.add_product(*end, visits, chance);
                }
            }
        }
        ends.push(rolls);
        Some(ends)
    }
}

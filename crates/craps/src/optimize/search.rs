//! Asking for the best play, and the policy iteration that finds it.

use std::{iter, ops::ControlFlow};

use super::{
    card::Card,
    chain::PolicyChain,
    error::Error,
    improve::Improver,
    line::{Extent, LineBet},
    optimum::Optimum,
    problem::{GoalGame, Wager, round_up},
    regret::Regret,
    rule::RuleOfThumb,
    sieve,
};
use crate::table::{Bet, BetKind, Money, Rules, Table};

/// The largest goal, in the table's chips.
pub const MAX_GOAL_CHIPS: u32 = 100_000;

/// By default, a goal is at most this many steps.
const DEFAULT_STEPS: usize = 1_000;

/// The amounts of cash that are improved between two reports of progress.
const BATCH: usize = 2_048;

/// In chips. Under this goal, a first full round is quick enough.
const WORTH_SKETCHING: usize = 20_000;

/// Which line bets a search may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LineSide {
    /// Pass only.
    Pass,
    /// Don't pass only.
    Dont,
    /// Whichever is better each time, of those that the table has.
    #[default]
    Both,
}

/// A question: what gives the best chance of turning a bankroll into a goal?
#[derive(Clone, Debug)]
pub struct Search {
    /// The house rules, which set every payout, rounding and limit.
    pub rules: Rules,
    /// The cash at the start.
    pub bankroll: Money,
    /// The cash to leave with, and not the profit.
    pub goal: Money,
    /// Which line bets may be used.
    pub side: LineSide,
    /// The most that may be on the table at once, odds included.
    pub max_risk: Option<Money>,
    /// Only multiples of this are tried, with the table minimum and the most odds. By default it is
    /// one chip up to a goal of 1,000 chips, and about a thousandth of a larger goal.
    pub step: Option<Money>,
}

impl Search {
    /// Starts a search with no limits but those of the table.
    pub fn new(rules: &Rules, bankroll: Money, goal: Money) -> Self {
        Self {
            rules: rules.clone(),
            bankroll,
            goal,
            side: LineSide::Both,
            max_risk: None,
            step: None,
        }
    }

    /// Finds the best play.
    ///
    /// `progress` hears an estimate of how much is done, out of how much, and can cancel. With the
    /// `parallel` feature the search uses the current rayon pool, and gives the same result on any.
    ///
    /// # Errors
    ///
    /// Fails at once if the amounts leave nothing to play for or are over the limit, and later
    /// only if `progress` cancels.
    pub fn run(&self, progress: impl Fn(u64, u64) -> ControlFlow<()>) -> Result<Optimum, Error> {
        let problem = self.problem()?;
        // Nobody knows how many rounds it will take, so each counts for a fifth of what is left.
        let report = |rounds: f64| {
            let done = 1_000.0 * (1.0 - 0.8_f64.powf(rounds));
            match progress(done as u64, 1_000) {
                ControlFlow::Continue(()) => Ok(()),
                ControlFlow::Break(()) => Err(Error::Cancelled),
            }
        };
        let sketches = if problem.goal > WORTH_SKETCHING {
            2.0
        } else {
            0.0
        };
        let (policy, chances, rounds) = iterate(&problem, sketches, &report)?;
        let pulse = &|| report(rounds);
        let regret = Regret::new(&problem, &chances);
        let ceiling = self.bankroll.to_f64() / self.goal.to_f64();
        Ok(Optimum {
            ceiling: (!self.rules.favours_the_player()).then_some(ceiling),
            mean_rolls: PolicyChain::new(&problem, &policy).mean_rolls(&policy, pulse)?,
            card: Card::new(&regret, pulse)?,
            rule: RuleOfThumb::new(&regret, pulse)?,
            goal: self.goal,
            rules: self.rules.clone(),
            problem,
            policy,
            chances,
        })
    }

    fn problem(&self) -> Result<GoalGame, Error> {
        let Self { bankroll, goal, .. } = *self;
        let chip = self.rules.chip();
        let kinds: &[BetKind] = match self.side {
            LineSide::Pass => &[BetKind::Pass],
            LineSide::Dont => &[BetKind::DontPass],
            LineSide::Both => &[BetKind::Pass, BetKind::DontPass],
        };
        let bets = kinds.iter().filter_map(|&kind| Bet::new(kind));
        let bets: Vec<Bet> = bets.filter(|&bet| self.rules.offers(bet)).collect();
        let first = *bets.first().ok_or(Error::NoLineBet)?;
        let minimum = self.rules.minimum_on(first);
        let maximum = Table::new(self.rules.clone(), bankroll).limit_on(first);
        let most = Money::from_cents(chip.cents().saturating_mul(MAX_GOAL_CHIPS.into()));
        let most = most.min(Money::LIMIT);

        if maximum < minimum {
            return Err(Error::NoLineBet);
        } else if bankroll < minimum {
            return Err(Error::BankrollUnderMinimum { bankroll, minimum });
        } else if goal <= bankroll {
            return Err(Error::GoalIsMet { goal, bankroll });
        } else if goal > most {
            return Err(Error::GoalTooFar { goal, most });
        } else if let Some(risk) = self.max_risk.filter(|&risk| risk < minimum) {
            return Err(Error::RiskUnderMinimum { risk, minimum });
        }
        let is_uneven = |step: &Money| *step <= Money::ZERO || step.in_chips_of(chip) != *step;
        if let Some(step) = self.step.filter(is_uneven) {
            return Err(Error::UnevenStep { step, chip });
        }

        let chips = |amount: Money| (amount.min(most).cents() / chip.cents()) as usize;
        let change = bankroll - bankroll.in_chips_of(chip);
        let goal = chips(goal - change - Money::from_cents(1)) + 1;
        let max_risk = self.max_risk.map_or(goal, chips);
        let extent = Extent {
            least_flat: chips(minimum),
            most_flat: chips(maximum).min(max_risk).min(goal - 1),
            goal,
            step: (self.step).map_or_else(|| round_up(goal.div_ceil(DEFAULT_STEPS)), chips),
        };
        let steps = (0..=extent.most_flat).step_by(extent.step);
        let flats = iter::once(extent.least_flat).chain(steps.filter(|&at| at > extent.least_flat));
        let lines = bets
            .iter()
            .map(|&bet| LineBet::new(&self.rules, bet, extent));
        Ok(GoalGame {
            chip,
            change,
            bankroll: chips(bankroll),
            goal,
            max_risk,
            step: extent.step,
            flats: flats.collect(),
            lines: lines.collect::<Option<_>>().ok_or(Error::NoLineBet)?,
        })
    }
}

/// Works out a policy's chances and improves it on them, until it can be improved nowhere. Returns
/// the policy, its chance from each amount of cash, and the rounds that it took.
///
/// The first rounds may be `sketches`, which search at few amounts and lend what they find to the rest.
fn iterate(
    problem: &GoalGame,
    sketches: f64,
    report: &dyn Fn(f64) -> Result<(), Error>,
) -> Result<(Vec<Wager>, Vec<f64>, f64), Error> {
    /// A smaller gain, as a share of the chance, could be an error of rounding.
    const LEAST_GAIN: f64 = 1e-13;
    /// Past this round the least gain doubles, so rounding can never keep two policies alternating.
    const PATIENCE: f64 = 40.0;
    const SKETCH_STRIDE: usize = 8;

    let mut policy = RuleOfThumb::first_guess(problem);
    let (mut rounds, mut latest) = (0.0, None::<Vec<f64>>);
    loop {
        let chain = PolicyChain::new(problem, &policy);
        let chances = chain.chances(latest.as_deref(), &|| report(rounds))?;
        let least_gain = LEAST_GAIN * f64::max(rounds - PATIENCE, 0.0).exp2();
        let improver = Improver::new(problem, &chances, least_gain, chain.noise());
        let (amounts, is_sketch, mut improved) = (policy.len(), rounds < sketches, false);
        let stride = if is_sketch { SKETCH_STRIDE } else { 1 };
        for (done, batch) in (0..).step_by(BATCH).zip(policy.chunks_mut(BATCH)) {
            report(rounds + done as f64 / amounts as f64)?;
            improved |= sieve::improve(&improver, problem.minimum() + done, batch, stride);
        }
        rounds += 1.0;
        if is_sketch {
            improver.borrow(&mut policy);
        } else if !improved {
            return Ok((policy, chances, rounds));
        }
        latest = Some(chances);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::analysis::random;

    #[test]
    fn the_sieve_finds_what_trying_every_flat_bet_does() {
        let tables = prop::sample::select(Vec::from_iter(Rules::presets()));
        let questions = (tables, 26..90_i64, 1..4_i64, prop::option::of(25..60_i64));
        proptest!(random::seeded(12), |((table, goal, step, risk) in questions)| {
            let rules = Rules::preset(table).unwrap();
            let goal = Money::dollars(goal) + Money::from_cents(rules.chip().cents() * 3);
            let mut search = Search::new(&rules, Money::dollars(25), goal);
            (search.step, search.max_risk) = (Some(Money::dollars(step)), risk.map(Money::dollars));
            let problem = search.problem().unwrap();
            let mut policy = RuleOfThumb::first_guess(&problem);
            let chances = PolicyChain::new(&problem, &policy).chances(None, &|| Ok(())).unwrap();
            let improver = Improver::new(&problem, &chances, 1e-13, 0.0);
            let plain = Vec::from_iter(problem.playing().zip(&policy).map(|(cash, held)| {
                let mut leader = improver.leader(cash, held);
                for line in 0..problem.lines.len() {
                    for &flat in problem.flats_for(cash, cash) {
                        improver.try_flat(cash, line, flat, &mut leader);
                    }
                }
                leader.found.unwrap_or(*held)
            }));
            sieve::improve(&improver, problem.minimum(), &mut policy, 1);
            prop_assert_eq!(policy, plain);
        });
    }

    #[test]
    fn sketches_lead_to_the_same_chances() {
        let tables = prop::sample::select(Vec::from_iter(Rules::presets()));
        proptest!(random::seeded(6), |(table in tables, chips in 600..1_500_i64, step in 1..30_i64)| {
            let rules = Rules::preset(table).unwrap();
            let amount = |chips| Money::from_cents(rules.chip().cents() * chips);
            let mut search = Search::new(&rules, rules.minimum(), rules.minimum() + amount(chips));
            search.step = Some(amount(step));
            let problem = search.problem().unwrap();
            let [plain, sketched] = [0.0, 2.0].map(|it| iterate(&problem, it, &|_| Ok(())).unwrap().1);
            for (plain, sketched) in plain.into_iter().zip(sketched) {
                prop_assert!((plain - sketched).abs() < 1e-11);
            }
        });
    }
}

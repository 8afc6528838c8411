//! The automaton as a Markov chain: where each chance goes next, and what finding that out costs.

use std::{ops::RangeInclusive, rc::Rc};

use num_integer::gcd;

use super::budget::{self, WORK_A_STEP, WorkBudget};
use crate::{
    analysis::{
        automaton::{Automaton, Id, Survey, ThrowEffect},
        error::{Error, Overrun},
        progress::OnProgress,
    },
    diagnostic::Mistake,
    session::{Ending, Plan},
    table::Money,
};

/// An attempt that would allow the survey fewer steps than this is quick enough without it.
const LEAST_SURVEY: u64 = 40_000;

/// Why a solver stopped short.
pub(super) enum Halt {
    /// A payout fell between two cells, or states have been folded, so the work starts again.
    Afresh,
    /// The count of rolls matters after all: to word a mistake, or because sessions last so long.
    NeedsClock,
    Over(Overrun),
    Failed(Error),
}

impl From<Overrun> for Halt {
    fn from(overrun: Overrun) -> Self {
        Self::Over(overrun)
    }
}

/// What becomes of a session in a settled state.
pub(super) enum Fate {
    /// The strategy takes this turn, which may end the session.
    Turn(Id),
    /// A limit ends the session, and this play-out follows.
    Limit(Ending, Id),
    /// The turn needs more than the bankroll on trial.
    Uncovered,
    Mistake(Mistake),
}

/// The different throws of a ready state, with their chances.
pub(super) type Throws = Rc<[(ThrowEffect, f64)]>;

pub(super) struct MarkovChain<'a> {
    pub(super) plan: &'a Plan,
    pub(super) automaton: Automaton<'a>,
    pub(super) budget: WorkBudget,
    pub(super) progress: OnProgress<'a>,
    /// A bankroll on trial. Sessions that need more than this are dropped.
    pub(super) cover: Option<Money>,
    /// The chance that each part of this attempt may leave unresolved.
    pub(super) negligible: f64,
    /// The search for states to fold and the steps of the interpreter that it has taken, until it is over.
    pub(super) survey: Option<(Survey, u64)>,
    /// States have been folded for the nets that are multiples of this, in cents.
    folded_grid: i64,
    /// By ready state.
    throws: Vec<Option<Throws>>,
    /// The greatest common divisor of the gains so far, in cents.
    grid: i64,
    pub(super) work: u64,
    most_work: u64,
    /// How near this attempt has come to its answer, from 0 to 1.
    pub(super) nearness: f64,
}

impl<'a> MarkovChain<'a> {
    pub(super) fn new(plan: &'a Plan, budget: WorkBudget, progress: OnProgress<'a>) -> Self {
        Self {
            plan,
            automaton: Automaton::new(plan),
            budget,
            progress,
            cover: None,
            negligible: 0.0,
            survey: Some((Survey::default(), 0)),
            folded_grid: 1,
            throws: Vec::new(),
            grid: 0,
            work: 0,
            most_work: 0,
            nearness: 0.0,
        }
    }

    /// Runs `solver` with `most_work` to spend, until its grid is fine enough.
    pub(super) fn attempt<T>(
        &mut self,
        negligible: f64,
        most_work: u64,
        solver: impl Fn(&mut Self) -> Result<T, Halt>,
    ) -> Result<T, Error> {
        (self.negligible, self.work, self.nearness) = (negligible, 0, 0.0);
        (self.most_work, self.automaton.steps) = (most_work, 0);
        loop {
            let overrun = match solver(self) {
                Ok(found) => return Ok(found),
                Err(Halt::Afresh) => continue,
                Err(Halt::Failed(error)) => return Err(error),
                Err(Halt::NeedsClock) => Overrun::Work,
                Err(Halt::Over(overrun)) => overrun,
            };
            let strategy = self.plan.program.name().to_owned();
            return Err(Error::OverBudget { strategy, overrun });
        }
    }

    /// Returns the cents from one cell to the next.
    pub(super) fn grid(&self) -> i64 {
        self.grid.max(1)
    }

    pub(super) fn throws(&mut self, state: Id) -> Result<Throws, Halt> {
        self.throws.resize(self.automaton.ready_count(), None);
        if let Some(throws) = &self.throws[state as usize] {
            return Ok(Rc::clone(throws));
        }
        let throws = self.different_throws(state);
        self.throws[state as usize] = Some(Rc::clone(&throws));
        self.budget.check_states(&self.automaton, 0)?;
        let coarse = self.grid;
        self.grid = (throws.iter()).fold(coarse, |grid, (throw, _)| gcd(grid, throw.gain.cents()));
        if gcd(self.grid, self.folded_grid) != self.folded_grid {
            (self.automaton, self.folded_grid) = (Automaton::new(self.plan), 1);
            self.throws.clear();
            return Err(Halt::Afresh);
        }
        (self.grid == coarse).then_some(throws).ok_or(Halt::Afresh)
    }

    fn different_throws(&mut self, state: Id) -> Throws {
        let letters = self.automaton.alphabet.len();
        let mut throws: Vec<(ThrowEffect, u128)> = Vec::with_capacity(letters);
        for letter in 0..letters {
            let (_, ways) = self.automaton.alphabet.rolls[letter];
            let throw = self.automaton.learned_throw(state, letter);
            match throws.iter_mut().find(|(known, _)| *known == throw) {
                Some((_, known_ways)) => *known_ways += ways,
                None => throws.push((throw, ways)),
            }
        }
        let all_ways = self.plan.dice().all_ways() as f64;
        let with_chance = |(throw, ways): (ThrowEffect, u128)| (throw, ways as f64 / all_ways);
        throws.into_iter().map(with_chance).collect()
    }

    /// Returns the fate of a session in the settled `state`, and nets for which it is the same.
    #[inline]
    pub(super) fn fate(
        &mut self,
        state: Id,
        shooters: u32,
        rolls: u32,
        net: Money,
    ) -> (Fate, RangeInclusive<Money>) {
        let (bounds, cent) = (&self.plan.bounds, Money::from_cents(1));
        if let Some(ending) = bounds.reached(shooters, rolls, net) {
            let nets = match ending {
                Ending::StopLoss => net - Money::LIMIT..=bounds.floor,
                _ => net.min(bounds.win)..=net + Money::LIMIT,
            };
            return (Fate::Limit(ending, self.automaton.play_out(state)), nets);
        }
        let id = match self.automaton.turn(state, net) {
            Ok(id) => id,
            Err(mistake) => return (Fate::Mistake(mistake), net..=net),
        };
        let turn = &self.automaton.turns[id];
        let (lowest, highest) = (
            turn.lowest.max(bounds.floor + cent),
            turn.highest.min(bounds.win - cent),
        );
        match self.cover.map_or(lowest, |cover| turn.need - cover) {
            covered if net < covered => (Fate::Uncovered, lowest..=highest.min(covered - cent)),
            covered => (Fate::Turn(id), lowest.max(covered)..=highest),
        }
    }

    pub(super) fn spend(&mut self, work: u64) {
        self.work += work;
    }

    pub(super) fn approach(&mut self, nearness: f64) {
        self.nearness = self.nearness.max(nearness.min(1.0));
    }

    /// Gives up at once if `work` more would be over the budget, unless folding may yet save it.
    pub(super) fn foresee(&mut self, work: u64) -> Result<(), Halt> {
        if self.work + work > self.most_work {
            self.try_folding(u64::MAX)?;
            return Err(Overrun::Work.into());
        }
        Ok(())
    }

    /// Spends on the survey a small share of the `likely` cost of the whole attempt.
    fn try_folding(&mut self, likely: u64) -> Result<(), Halt> {
        let (learned, budget) = (self.automaton.steps, self.budget);
        let allowed = (likely / 10).min(self.most_work / 8) / WORK_A_STEP;
        let is_due =
            |surveyed: u64| allowed > LEAST_SURVEY + surveyed * 5 / 4 && self.nearness < 0.3;
        let Some((survey, surveyed)) = self.survey.as_mut().filter(|it| is_due(it.1)) else {
            return Ok(());
        };
        let last = learned + allowed - *surveyed;
        let is_whole = survey.advance(&mut self.automaton, |automaton| {
            automaton.steps < last && budget.has_room_to_survey(automaton)
        });
        (*surveyed, self.automaton.steps) = (allowed, learned);
        if !is_whole && budget.has_room_to_survey(&self.automaton) {
            return Ok(());
        }
        let left = self
            .survey
            .take()
            .map_or(1.0, |(survey, _)| self.fold(&survey));
        match left < 0.9 - self.nearness {
            true => Err(Halt::Afresh),
            false => Ok(()),
        }
    }

    /// Folds the states that `survey` shows to be alike, and returns the share that is left.
    pub(super) fn fold(&mut self, survey: &Survey) -> f64 {
        self.throws.clear();
        self.folded_grid = survey.grid();
        survey.fold(&mut self.automaton)
    }

    /// Checks that the work so far is within the budget, and tells the caller how it is going.
    pub(super) fn check_work(&mut self) -> Result<(), Halt> {
        self.try_folding((self.work as f64 / self.nearness.max(0.02)) as u64)?;
        let learning = WORK_A_STEP * self.automaton.steps;
        if !budget::is_granted(self.work + learning, self.most_work, self.nearness) {
            let overrun = if learning > self.work {
                Overrun::States
            } else {
                Overrun::Work
            };
            return Err(overrun.into());
        }
        match (self.progress)((self.nearness * 1e3) as u64, 1_000).is_break() {
            true => Err(Halt::Failed(Error::Cancelled)),
            false => Ok(()),
        }
    }
}

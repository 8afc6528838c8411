//! A system that plays the player's dice beside them, and says where their table differs.

use serde::Serialize;
use tumbledown_craps::{
    Roll,
    session::{Casino, Limits, Plan, Shadow},
    strategy::Strategy,
    table::{Bet, Money, Rules, Table, TableEvent},
};
use tumbledown_request::{Result, text, wording::counted};

use super::{chips, felt::Stack};
use crate::{Explain, wording};

/// A system, the table that it would have by now, and how often the player's was another.
#[derive(Clone, Debug)]
pub(super) struct Coach {
    pub(super) system: Strategy,
    /// Its game, or the mistake that ended it.
    shadow: Result<Shadow, String>,
    /// The rolls before which the player's table differed.
    pub(super) slips: u64,
}

/// One thing that would bring the player's table in line.
struct Correction {
    /// As one says it to a dealer.
    words: String,
    /// What does it, unless the table will not have it now.
    statement: Option<String>,
}

/// What the coach has to say before a roll.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct CoachView {
    name: String,
    advice: Vec<String>,
    /// The chips that the player's table lacks.
    missing: Vec<Stack>,
    /// Whether anything can be done about the advice.
    can_follow: bool,
    /// How many slips there have been, in words.
    slips: String,
}

impl Coach {
    /// Seats `system` with the same rules and bankroll as the player.
    pub(super) fn new(system: Strategy, rules: &Rules, bankroll: Money) -> Result<Self> {
        let plan = Plan::new(&system, rules, bankroll, Limits::default());
        let shadow = plan.and_then(|plan| plan.shadow());
        Ok(Self {
            shadow: Ok(shadow.map_err(|error| error.explain().about("coach"))?),
            system,
            slips: 0,
        })
    }

    fn name(&self) -> String {
        text::fit(self.system.name(), 50)
    }

    /// Returns the system's table, or why it has nothing more to teach.
    fn table(&self) -> Result<&Table, String> {
        let why = match &self.shadow {
            Ok(shadow) => match shadow.ending() {
                None => return Ok(shadow.table()),
                Some(ending) => ending.words(),
            },
            Err(mistake) => mistake,
        };
        Err(format!("{} plays no more: {why}", self.name()))
    }

    /// Follows a `roll`, which met the player's table `before` and did `events` to it.
    pub(super) fn watch(
        &mut self,
        before: &Table,
        roll: Roll,
        events: &[TableEvent],
    ) -> Vec<String> {
        let (name, mut remarks) = (self.name(), Vec::new());
        let Ok(wanted) = self.table() else {
            return remarks;
        };
        remarks.extend(differing(before, wanted).map(|bet| {
            let yours = match before.stake(bet) {
                Money::ZERO => "nothing".to_owned(),
                stake if before.is_working(bet) => stake.to_string(),
                stake => format!("{stake}, off"),
            };
            format!("{name} had {}, and you had {yours}", held(wanted, bet))
        }));
        self.slips += u64::from(!remarks.is_empty());
        remarks.extend(events.iter().filter_map(|event| pay(event, "should pay")));
        if let Ok(shadow) = &mut self.shadow {
            match shadow.follow(roll) {
                Ok(own) => {
                    let missed = own.iter().filter(|event| !events.contains(event));
                    remarks.extend(missed.filter_map(|event| pay(event, "would have paid")));
                }
                Err(mistake) => self.shadow = Err(mistake.explain().message().to_owned()),
            }
        }
        remarks.extend(self.table().err());
        Vec::from_iter(remarks.iter().map(|remark| format!("coach: {remark}")))
    }

    /// Returns what the system would do now. With `typed`, each step shows its statement too.
    pub(super) fn advice(&self, casino: &Casino, typed: bool) -> Vec<String> {
        if let Err(why) = self.table() {
            return vec![why];
        }
        let steps = self.corrections(casino).into_iter();
        let steps = Vec::from_iter(
            steps.map(|Correction { words, statement }| match statement {
                Some(statement) if typed => format!("{words} (`{statement}`)"),
                _ => words,
            }),
        );
        match steps.is_empty() {
            true => vec![format!("your table is as {} has it: roll", self.name())],
            false => steps,
        }
    }

    /// Returns the statements that bring the player's table as near to the system's as it can come.
    pub(super) fn statements(&self, casino: &Casino) -> Vec<String> {
        let steps = self.corrections(casino).into_iter();
        steps.filter_map(|step| step.statement).collect()
    }

    pub(super) fn view(&self, casino: &Casino) -> CoachView {
        let wanted = self.table().into_iter().flat_map(Table::bets);
        let lacking = wanted.map(|(bet, stake)| (bet, stake - casino.table().stake(bet)));
        let lacking = lacking.filter(|&(_, more)| more > Money::ZERO);
        CoachView {
            name: self.name(),
            advice: self.advice(casino, false),
            missing: lacking.map(|(bet, more)| Stack::new(bet, more)).collect(),
            can_follow: !self.statements(casino).is_empty(),
            slips: counted(self.slips, "slip"),
        }
    }

    /// Tries each step on a copy of the game, so that none is advised which would be refused.
    fn corrections(&self, casino: &Casino) -> Vec<Correction> {
        let Ok(wanted) = self.table() else {
            return Vec::new();
        };
        let mut bets = Vec::from_iter(differing(casino.table(), wanted));
        // What comes down pays for what goes up, and odds stand only behind a flat bet.
        bets.sort_by_key(|&bet| {
            let rises = wanted.stake(bet) >= casino.table().stake(bet);
            (rises, bet.kind().is_odds() == rises)
        });
        let (mut trial, mut steps) = (casino.clone(), Vec::new());
        for bet in bets {
            for change in [stake_change, call_change] {
                let Some((words, statement)) = change(trial.table(), wanted, bet) else {
                    continue;
                };
                let mut events = trial.say(&statement).unwrap_or_default().into_iter();
                let refusal = events.find_map(|event| match event {
                    TableEvent::Refused { refusal, .. } => Some(refusal),
                    _ => None,
                });
                steps.push(Correction {
                    words: refusal.map_or(words, |why| {
                        format!("{} has {}, but {why}", self.name(), held(wanted, bet))
                    }),
                    statement: refusal.is_none().then_some(statement),
                });
            }
        }
        steps
    }
}

/// Returns the bets that the next roll would not treat alike at two tables.
fn differing(one: &Table, other: &Table) -> impl Iterator<Item = Bet> {
    let only_other = other
        .bets()
        .filter(|&(bet, _)| one.stake(bet) == Money::ZERO);
    let bets = one.bets().chain(only_other).map(|(bet, _)| bet);
    bets.filter(|&bet| {
        one.stake(bet) != other.stake(bet) || one.is_working(bet) != other.is_working(bet)
    })
}

fn held(table: &Table, bet: Bet) -> String {
    match table.stake(bet) {
        Money::ZERO => format!("nothing on {bet}"),
        _ => wording::standing(table, bet),
    }
}

fn stake_change(table: &Table, wanted: &Table, bet: Bet) -> Option<(String, String)> {
    let words = match (table.stake(bet), wanted.stake(bet)) {
        (from, to) if from == to => return None,
        (Money::ZERO, to) => format!("{to} on {bet}"),
        (_, Money::ZERO) => format!("take down {bet}"),
        (from, to) if from < to => format!("press {bet} to {to}"),
        (_, to) => format!("bring {bet} down to {to}"),
    };
    Some((words, chips::stake_on(table, bet, wanted.stake(bet))))
}

fn call_change(table: &Table, wanted: &Table, bet: Bet) -> Option<(String, String)> {
    let are_up = table.stake(bet).min(wanted.stake(bet)) > Money::ZERO;
    let works = wanted.is_working(bet);
    (are_up && table.is_working(bet) != works).then(|| {
        let words = format!("{bet} is {}", if works { "working" } else { "off" });
        (words, format!("call {bet} {}", wanted.call_on(bet).key()))
    })
}

fn pay(event: &TableEvent, verb: &str) -> Option<String> {
    let TableEvent::Won {
        bet,
        stake,
        amount,
        commission,
        ..
    } = *event
    else {
        return None;
    };
    let kept = (commission > Money::ZERO).then(|| format!(", after {commission} of commission"));
    let kept = kept.unwrap_or_default();
    Some(format!("{stake} on {bet} {verb} {amount}{kept}"))
}

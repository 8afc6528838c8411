//! A strategy at the player's table, a step at a time.

use tumbledown_craps::{
    session::{Ending, Entry, Limits, Plan, Replay},
    strategy::Strategy,
    table::{Money, Table},
};
use tumbledown_dice::Seed;
use tumbledown_request::Result;

use super::{game::Reply, settings::BuyIn, strip::Strip};
use crate::{Explain, wording};

/// One session of a strategy, as far as it has been shown.
#[derive(Clone, Debug)]
pub struct WatchedSession {
    plan: Plan,
    seed: Seed,
    number: u64,
    replay: Replay,
    history: Vec<Money>,
    strip: Strip,
    roll_is_next: bool,
    ending: Option<Ending>,
    /// Whether the play-out, which follows the ending, is over too.
    is_over: bool,
}

impl WatchedSession {
    /// Seats `strategy` at a player's table with their bankroll, and dice of its own.
    pub fn beside(player: &BuyIn, strategy: &Strategy) -> Result<Self> {
        let plan = Plan::new(strategy, &player.rules, player.bankroll, Limits::default())
            .map_err(Explain::explain)?;
        // Session 1 has the dice that the player is yet to throw.
        Ok(Self::new(plan, player.seed.clone(), 2))
    }

    /// Starts the session that an analysis of `plan` on `seed` gives this `number`.
    pub fn new(plan: Plan, seed: Seed, number: u64) -> Self {
        Self {
            replay: plan.replay(&seed, number),
            history: vec![plan.bankroll()],
            strip: Strip::default(),
            plan,
            seed,
            number,
            roll_is_next: false,
            ending: None,
            is_over: false,
        }
    }

    /// Starts the session after this one.
    #[must_use]
    pub fn following(&self) -> Self {
        Self::new(self.plan.clone(), self.seed.clone(), self.number + 1)
    }

    /// Plays the next turn or roll, or returns `None` once the session is over.
    pub fn step(&mut self) -> Result<Option<Reply>> {
        self.roll_is_next = false;
        let (roll, events) = match self.replay.next().transpose().map_err(Explain::explain)? {
            None => {
                self.is_over = true;
                return Ok(None);
            }
            Some(Entry::Turn(events)) => {
                self.roll_is_next = true;
                (None, events.into_iter().map(|(_, event)| event).collect())
            }
            Some(Entry::Roll {
                roll,
                decision,
                events,
            }) => {
                self.history.push(self.table().worth());
                self.strip.add(roll, decision);
                (Some((roll, decision)), events)
            }
            Some(Entry::End { ending, events }) => {
                self.ending = Some(ending);
                (None, events)
            }
            Some(_) => (None, Vec::new()),
        };
        let remarks = self.replay.said().iter().map(wording::saying).collect();
        Ok(Some(Reply {
            roll,
            events,
            remarks,
        }))
    }

    /// Returns whether the bets are down, and the next step throws the dice.
    pub fn roll_is_next(&self) -> bool {
        self.roll_is_next
    }

    /// Returns the latest rolls.
    pub fn strip(&self) -> &Strip {
        &self.strip
    }

    /// Returns the session's number.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Returns the seed of the dice.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// Returns the bets, the point and the strategy's cash.
    pub fn table(&self) -> &Table {
        self.replay.table()
    }

    /// Returns what the strategy has won, with bets counted at face value.
    pub fn net(&self) -> Money {
        self.replay.net()
    }

    /// Returns the strategy's worth at the start and after each roll.
    pub fn history(&self) -> &[Money] {
        &self.history
    }

    /// Returns why the session ended, unless it goes on or the strategy made a mistake.
    pub fn ending(&self) -> Option<Ending> {
        self.ending.filter(|_| self.is_over)
    }
}

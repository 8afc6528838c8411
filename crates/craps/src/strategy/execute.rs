//! Running statements.

mod dealer;
mod executor;
mod wagers;

pub(super) use self::{
    executor::{Executor, TurnResult},
    wagers::{negative_amount, share_of_a_set},
};
use super::{
    leeway::Leeway,
    number::Number,
    player::StrategyRun,
    saying::Saying,
    scope::Scope,
    syntax::{Action, End, Items, Phrase, Speaker, Statement, Trigger},
};
use crate::{
    diagnostic::{Mistake, Span},
    table::TableEvent,
};

/// The most steps before one roll.
const MAX_STEPS: i32 = 100_000;

/// The most items in a list.
pub(super) const MAX_ITEMS: usize = 1_000;

/// The most bytes that a strategy can say before one roll.
const MAX_SAID: usize = 10_000;

impl<'a> Executor<'a> {
    #[inline]
    pub(super) fn run(
        body: &[Statement],
        player: &'a mut StrategyRun,
        start: &'a StrategyRun,
        speaker: Speaker,
        record: &'a mut dyn FnMut(usize, TableEvent),
    ) -> Result<TurnResult, Mistake> {
        let run = TurnResult {
            stopped: false,
            thwarted: false,
            leeway: Leeway::ANY,
            followed_cash: false,
            lowest_cash: player.table.cash(),
            steps: 0,
            payout: None,
        };
        player.counters.clear();
        player.trail.clear();
        player.said.clear();
        let scope = Scope::new(player, &[]);
        let mut executor = Self {
            scope,
            start,
            record,
            events: 0,
            speaker,
            run,
        };
        executor.block(body)?;
        executor.run.leeway = executor.scope.leeway;
        executor.run.followed_cash = executor.scope.smooth_reads > 0;
        Ok(executor.run)
    }

    fn block(&mut self, statements: &[Statement]) -> Result<(), Mistake> {
        let last = &self.scope.player.last;
        let decided = (last.won | last.lost).digest();
        for statement in statements {
            self.count(statement.steps, statement.span)?;
            if statement.awaits.is_some_and(|bets| !bets.meets(decided)) {
                continue;
            }
            match &statement.action {
                Action::Stake {
                    site,
                    verb,
                    amount,
                    bets,
                } => self.stake(*site, *verb, amount, bets)?,
                Action::If(branches) => {
                    for (condition, body) in branches {
                        if self.scope.holds(condition)? {
                            self.block(body)?;
                            break;
                        }
                    }
                }
                _ => self.other(statement)?,
            }
            if self.run.stopped {
                break;
            }
        }
        Ok(())
    }

    #[inline]
    fn count(&mut self, steps: i32, span: Span) -> Result<(), Mistake> {
        self.run.steps += steps;
        if self.run.steps > MAX_STEPS {
            return Err(span
                .mistake("the strategy is over the limit of 100,000 steps before one roll")
                .help("use fewer or shorter loops"));
        }
        Ok(())
    }

    #[inline(never)]
    fn other(&mut self, statement: &Statement) -> Result<(), Mistake> {
        match &statement.action {
            Action::Stake { .. } | Action::If(_) => self.block(std::slice::from_ref(statement))?,
            Action::Press(site, press, bets) => self.press(*site, *press, bets)?,
            Action::Move(site, bets) => self.move_bet(*site, bets)?,
            Action::Say(line, phrases) => self.say(*line, phrases, statement.span)?,
            Action::Remove(site, bets) => self.remove(*site, bets)?,
            Action::Call(site, bets, call) => self.call(*site, bets, *call)?,
            Action::Assign(name, value) => self.scope.assign(*name, value)?,
            Action::AssignItem(list, index, value) => {
                let index = self.scope.index(*list, index)?;
                self.scope.player.memory[*list][index] = self.scope.money(value)?;
            }
            Action::Add(list, item) => {
                let item = self.scope.money(item)?;
                let items = &mut self.scope.player.memory[*list];
                if items.len() == MAX_ITEMS {
                    return Err(list_is_full(statement.span));
                }
                items.push(item);
            }
            Action::Drop(list, end) => {
                let items = &mut self.scope.player.memory[*list];
                let last = items.len().checked_sub(1).ok_or_else(|| {
                    let mistake = statement
                        .span
                        .mistake("the list is empty, so there is nothing to drop");
                    mistake.help("check its `len` first")
                })?;
                items.remove(if matches!(end, End::First) { 0 } else { last });
            }
            Action::Reset(name) => {
                self.scope.player.memory[*name].clone_from(&self.start.memory[*name])
            }
            Action::For(Items::Each(items), body) => {
                for item in items {
                    let value = self.scope.value(item)?;
                    if !self.repeat(value, body, statement.span)? {
                        break;
                    }
                }
            }
            Action::For(Items::List(list), body) => {
                for item in self.scope.player.memory[*list].clone() {
                    if !self.repeat(item.into(), body, statement.span)? {
                        break;
                    }
                }
            }
            Action::On(trigger, body) => self.on(trigger, body)?,
            Action::Pay(payout) => {
                let value = payout.as_ref().map(|payout| self.scope.value(payout));
                self.run.payout = value.transpose()?.zip(payout.as_ref().map(|it| it.span));
                self.run.stopped = true;
            }
            Action::Stop => self.run.stopped = true,
        }
        Ok(())
    }

    /// Runs `body` for each bet that sets `trigger` off. Two that one roll decides count in turn.
    fn on(&mut self, trigger: &Trigger, body: &[Statement]) -> Result<(), Mistake> {
        let named = self.scope.bets(&trigger.bets)?;
        let (player, outer) = (&self.scope.player, self.scope.it);
        let decided = named & player.last.decided(trigger.outcome);
        let nth = trigger.nth.as_ref().and_then(|nth| nth.constant()?.whole());
        let cycle = nth.filter(|_| trigger.repeats).unwrap_or(0);
        let earlier = match trigger.tally {
            _ if nth.is_none() || decided.is_empty() => 0,
            Some(tally) => player.tallies[tally].earlier,
            None => player.tallied_singly(trigger.outcome, named, cycle).earlier,
        };
        for (count, bet) in (earlier + 1..).zip(decided) {
            let is_due = nth.is_none_or(|nth| count == nth || trigger.repeats && count % nth == 0);
            if is_due && !self.run.stopped {
                self.scope.it = bet.into();
                self.block(body)?;
            }
        }
        self.scope.it = outer;
        Ok(())
    }

    #[cold]
    fn say(&mut self, line: usize, phrases: &[Phrase], span: Span) -> Result<(), Mistake> {
        let words = phrases.iter().map(|phrase| match phrase {
            Phrase::Text(text) => Ok(text.to_string()),
            Phrase::Value(value) => self.scope.value(value).map(spelled),
        });
        let text = words.collect::<Result<Vec<_>, _>>()?.join(" ");
        let said = &mut self.scope.player.said;
        said.push(Saying {
            line,
            events_before: self.events,
            text,
        });
        if said
            .iter()
            .map(|saying| saying.text.len() + 1)
            .sum::<usize>()
            > MAX_SAID
        {
            let mistake =
                span.mistake("the strategy says over the limit of 10,000 bytes before one roll");
            return Err(mistake.help("say less, or move the `say` out of its loop"));
        }
        Ok(())
    }

    /// Runs a loop's body once, and returns whether the loop goes on.
    #[inline]
    fn repeat(&mut self, value: Number, body: &[Statement], span: Span) -> Result<bool, Mistake> {
        self.count(body.is_empty().into(), span)?;
        self.scope.player.counters.push(value);
        self.block(body)?;
        self.scope.player.counters.pop();
        Ok(!self.run.stopped)
    }
}

#[cold]
pub(super) fn list_is_full(span: Span) -> Mistake {
    span.mistake("this list is over the limit of 1,000 items")
}

/// Writes a number with at most four decimals.
fn spelled(value: Number) -> String {
    value.whole().map_or_else(
        || ((value.to_f64() * 1e4).round() / 1e4 + 0.0).to_string(),
        |whole| whole.to_string(),
    )
}

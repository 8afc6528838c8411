//! One session, roll by roll.

use tumbledown_craps::{
    session::{self, Ending, Entry, Plan, Replay},
    strategy::Saying,
    table::{Money, TableEvent},
};
use tumbledown_dice::Seed;
use tumbledown_request::{Result, text, wording::counted};

use crate::{
    charts::{ProfitChart, ProfitLine},
    dice_log::DiceLog,
    idle,
    loaded_dice::LoadedDice,
};

/// A session that has been played once in silence, so that nothing is printed before it is known
/// how it ends.
#[derive(Debug)]
pub struct Ledger {
    pub(super) plan: Plan,
    /// Where the dice come from, in words.
    pub(super) source: String,
    /// The net after each roll.
    profits: Vec<Money>,
    has_bet: bool,
    pub(super) start: Replay,
    pub(super) finish: Replay,
    /// The seed and the session's number, unless the dice come from a log.
    pub(super) seeded: Option<(Seed, u64)>,
    pub(super) log: Option<DiceLog>,
    pub(super) ending: Result<Ending, session::Error>,
    /// What happened between the last roll and the play-out, with the lines that caused it.
    pub(super) closing: Vec<(Option<usize>, TableEvent)>,
    /// What the strategy said in that time.
    pub(super) last_words: Vec<Saying>,
}

impl Ledger {
    pub(crate) fn new(
        plan: Plan,
        source: String,
        start: Replay,
        seeded: Option<(Seed, u64)>,
        log: Option<DiceLog>,
    ) -> Self {
        let mut finish = start.clone();
        let (mut outcome, mut turn, mut closing) = (Ok(Ending::EndOfLog), Vec::new(), Vec::new());
        let (mut said, mut last_words) = (Vec::new(), Vec::new());
        let (mut profits, mut has_bet) = (Vec::new(), false);
        while let Some(entry) = finish.next() {
            has_bet |= finish.table().bets().next().is_some();
            if matches!(entry, Ok(Entry::Roll { .. })) {
                profits.push(finish.net());
            }
            match entry {
                Ok(Entry::Turn(events)) => (turn, said) = (events, finish.said().to_vec()),
                Ok(Entry::End { ending, events }) => {
                    closing.extend(turn.iter().map(|&(line, event)| (Some(line), event)));
                    closing.extend(events.into_iter().map(|event| (None, event)));
                    last_words.append(&mut said);
                    outcome = Ok(ending);
                }
                Ok(_) => (turn, said) = (Vec::new(), Vec::new()),
                Err(error) => outcome = Err(error),
            }
        }
        Self {
            plan,
            source,
            profits,
            has_bet,
            start,
            finish,
            seeded,
            log,
            ending: outcome,
            closing,
            last_words,
        }
    }

    /// Returns the profit against the rolls.
    pub fn chart(&self) -> ProfitChart {
        let (plan, rolls) = (&self.plan, counted(self.profits.len(), "roll"));
        let name = plan.strategy().name();
        let source = self.source.lines().next().unwrap_or_default();
        let loaded = (self.loaded_dice()).map_or_else(String::new, |dice| format!(" {dice}."));
        let (bankroll, rules) = (plan.bankroll(), plan.rules());
        ProfitChart {
            title: format!("{} over {rolls}", text::file_name(name)),
            subtitle: format!("With {bankroll}. Table: {rules}. {source}.{loaded}"),
            lines: vec![ProfitLine::new(name, &self.profits, Vec::new())],
        }
    }

    pub(super) fn loaded_dice(&self) -> Option<LoadedDice> {
        LoadedDice::of(self.plan.dice())
    }

    /// Returns why the strategy made no bet, if it made none.
    pub(super) fn warning(&self) -> Option<String> {
        let is_idle = !self.has_bet && self.ending.is_ok();
        let name = text::safe(self.plan.strategy().name());
        is_idle.then(|| format!("{name}{}{}", idle::NEVER, idle::reason(&self.plan)))
    }
}

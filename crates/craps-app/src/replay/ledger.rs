//! One session, roll by roll.

use std::io::Write;

use tumbledown_craps::{
    session::{self, Ending, Entry, Plan, Replay},
    strategy::Saying,
    table::{Event, Money},
};
use tumbledown_dice::Seed;
use tumbledown_request::{
    Lines, Report, Result, text,
    wording::{Tone, counted, grouped},
    write_json,
};

use super::json;
use crate::{
    Explain,
    charts::{ProfitChart, ProfitLine},
    dice_log::DiceLog,
    idle,
    loaded_dice::LoadedDice,
    wording,
};

/// A session that has been played once in silence, so that nothing is printed before it is known
/// how it ends.
#[derive(Debug)]
pub struct Ledger {
    plan: Plan,
    /// Where the dice come from, in words.
    source: String,
    /// The net after each roll.
    profits: Vec<Money>,
    has_bet: bool,
    pub(super) start: Replay,
    pub(super) finish: Replay,
    /// The seed and the session's number, unless the dice come from a log.
    pub(super) seeded: Option<(Seed, u64)>,
    pub(super) log: Option<DiceLog>,
    ending: Result<Ending, session::Error>,
    /// What happened between the last roll and the play-out, with the lines that caused it.
    pub(super) closing: Vec<(Option<usize>, Event)>,
    /// What the strategy said in that time.
    pub(super) last_words: Vec<Saying>,
}

impl Ledger {
    pub(crate) fn new(
        plan: Plan,
        source: String,
        start: Replay,
        seeded: Option<(Seed, u64)>,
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
            log: None,
            ending: outcome,
            closing,
            last_words,
        }
    }

    /// Adds the log that the dice come from.
    pub(crate) fn of_log(self, log: DiceLog) -> Self {
        let log = Some(log);
        Self { log, ..self }
    }

    /// Returns the profit against the rolls.
    pub fn chart(&self) -> ProfitChart {
        let (plan, rolls) = (&self.plan, counted(self.profits.len(), "roll"));
        let name = plan.strategy().name();
        let source = self.source.lines().next().unwrap_or_default();
        let loaded = self
            .loaded_dice()
            .map(|dice| format!(" {dice}."))
            .unwrap_or_default();
        ProfitChart {
            title: format!("{} over {rolls}", text::file_name(name)),
            subtitle: format!(
                "With {}. Table: {}. {source}.{loaded}",
                plan.bankroll(),
                plan.rules()
            ),
            lines: vec![ProfitLine::new(name, &self.profits)],
        }
    }

    pub(super) fn loaded_dice(&self) -> Option<LoadedDice> {
        LoadedDice::of(self.plan.dice())
    }

    /// Returns why the strategy made no bet, if it made none.
    pub(super) fn warning(&self) -> Option<String> {
        let is_idle = !self.has_bet && self.ending.is_ok();
        is_idle.then(|| idle::warning(self.plan.strategy().name(), &self.plan))
    }
}

impl Report for Ledger {
    fn json(&self, out: &mut dyn Write) -> Result {
        write_json(
            out,
            json::Session::new(self, self.ending.clone().map_err(Explain::explain)?),
        )
    }

    /// Goes as far as any mistake, to show what led to that.
    fn tell(&self, out: &mut dyn Lines) -> Result {
        if let Some(warning) = self.warning() {
            out.say_in(Tone::Bad, warning + "\n")?;
        }
        let (plan, source) = (&self.plan, &self.source);
        let (name, bankroll, rules) = (plan.strategy().name(), plan.bankroll(), plan.rules());
        let loaded = self
            .loaded_dice()
            .map(|dice| format!("{dice}\n"))
            .unwrap_or_default();
        out.say(format!(
            "{name}, with {bankroll}\nTable: {rules}\n{source}\n{loaded}"
        ))?;
        out.say_in(
            Tone::Heading,
            row(["Roll", "Dice", "What happened", "Cash", "On table", "Net"]),
        )?;
        let (mut replay, mut rolls) = (self.start.clone(), 0_u32);
        while let Some(entry) = replay.next() {
            match entry.map_err(Explain::explain)? {
                Entry::Turn(events) => {
                    tell_turn(&events, replay.said(), out)?;
                }
                Entry::Roll {
                    roll,
                    decision,
                    events,
                } => {
                    rolls += 1;
                    let table = replay.table();
                    out.say(row([
                        &grouped(rolls),
                        &wording::roll(roll),
                        &wording::decision(decision),
                        &table.cash().to_string(),
                        &table.on_table().to_string(),
                        &format!("{:+}", replay.net()),
                    ]))?;
                    events
                        .iter()
                        .try_for_each(|event| tell_event(event, "", out))?;
                }
                Entry::End { ending, events } => {
                    let (rolls, why) = (counted(rolls, "roll"), ending.words());
                    out.say_in(
                        Tone::Heading,
                        format!("The session ends after {rolls}: {why}."),
                    )?;
                    events
                        .iter()
                        .try_for_each(|event| tell_event(event, "", out))?;
                    if self.seeded.is_some() && replay.table().bets().next().is_some() {
                        out.say("The bets that must stay are played out.")?;
                    }
                }
                _ => {}
            }
        }
        out.say(wording::money(replay.table(), replay.net()))
    }
}

fn row([number, dice, what, cash, on_table, net]: [&str; 6]) -> String {
    format!("{number:>4}  {dice:<8}  {what:<29} {cash:>10} {on_table:>10} {net:>10}")
}

/// Tells a turn's events and what the strategy said between them, each with its line.
fn tell_turn(events: &[(usize, Event)], said: &[Saying], out: &mut dyn Lines) -> Result {
    let mut said = said.iter().peekable();
    for told in 0..=events.len() {
        while let Some(saying) = said.next_if(|saying| saying.events_before() <= told) {
            let (words, line) = (wording::saying(saying), saying.line());
            out.say(format!("{:18}{words} (line {line})", ""))?;
        }
        if let Some((line, event)) = events.get(told) {
            tell_event(event, &format!(" (line {line})"), out)?;
        }
    }
    Ok(())
}

fn tell_event(event: &Event, cause: &str, out: &mut dyn Lines) -> Result {
    let (tone, words) = wording::event(event);
    out.say_in(tone, format!("{:18}{words}{cause}", ""))
}

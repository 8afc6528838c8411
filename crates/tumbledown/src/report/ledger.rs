//! One session, roll by roll.

mod json;

use tumbledown_craps::{
    session::{self, Ending, Entry, Replay},
    table::Event,
};
use tumbledown_dice::Seed;

use crate::{
    console::{Console, Tone},
    failure::Result,
    numbers::{counted, grouped},
    wording::table as wording,
};

/// A session that has been played once in silence, so that nothing is printed before it is known
/// how it ends.
pub(crate) struct Ledger<'a> {
    start: Replay,
    finish: Replay,
    /// The seed and the session's number, unless the dice come from a log.
    seeded: Option<(&'a Seed, u64)>,
    ending: Result<Ending, session::Error>,
    /// What happened between the last roll and the play-out, with the lines that caused it.
    closing: Vec<(Option<usize>, Event)>,
}

impl<'a> Ledger<'a> {
    pub(crate) fn new(start: Replay, seeded: Option<(&'a Seed, u64)>) -> Self {
        let mut finish = start.clone();
        let (mut outcome, mut turn, mut closing) = (Ok(Ending::EndOfLog), Vec::new(), Vec::new());
        for entry in &mut finish {
            match entry {
                Ok(Entry::Turn(events)) => turn = events,
                Ok(Entry::End { ending, events }) => {
                    closing.extend(turn.iter().map(|&(line, event)| (Some(line), event)));
                    closing.extend(events.into_iter().map(|event| (None, event)));
                    outcome = Ok(ending);
                }
                Ok(_) => turn.clear(),
                Err(error) => outcome = Err(error),
            }
        }
        Self {
            start,
            finish,
            seeded,
            ending: outcome,
            closing,
        }
    }

    /// Prints the session. As text, it goes as far as any mistake, to show what led to that.
    pub(crate) fn show(&self, heading: &str, console: &mut Console) -> Result {
        if console.is_json() {
            return console.json(&json::Session::new(self, self.ending.clone()?));
        }
        console.say(format!("{heading}\n"))?;
        console.say_in(
            Tone::Heading,
            row(["Roll", "Dice", "What happened", "Cash", "On table", "Net"]),
        )?;
        let (mut replay, mut rolls) = (self.start.clone(), 0_u32);
        while let Some(entry) = replay.next() {
            match entry? {
                Entry::Turn(events) => {
                    for (line, event) in events {
                        tell(&event, &format!(" (line {line})"), console)?;
                    }
                }
                Entry::Roll {
                    roll,
                    decision,
                    events,
                } => {
                    rolls += 1;
                    let table = replay.table();
                    console.say(row([
                        &grouped(rolls),
                        &wording::roll(roll),
                        &wording::decision(decision),
                        &table.cash().to_string(),
                        &table.on_table().to_string(),
                        &format!("{:+}", replay.net()),
                    ]))?;
                    events
                        .iter()
                        .try_for_each(|event| tell(event, "", console))?;
                }
                Entry::End { ending, events } => {
                    let (rolls, why) = (counted(rolls, "roll"), wording::ending(ending));
                    console.say_in(
                        Tone::Heading,
                        format!("The session ends after {rolls}: {why}."),
                    )?;
                    events
                        .iter()
                        .try_for_each(|event| tell(event, "", console))?;
                    if self.seeded.is_some() && replay.table().bets().next().is_some() {
                        console.say("The bets that must stay are played out.")?;
                    }
                }
                _ => {}
            }
        }
        console.say(wording::money(replay.table(), replay.net()))
    }
}

fn row([number, dice, what, cash, on_table, net]: [&str; 6]) -> String {
    format!("{number:>4}  {dice:<8}  {what:<29} {cash:>10} {on_table:>10} {net:>10}")
}

fn tell(event: &Event, cause: &str, console: &mut Console) -> Result {
    let line = format!("{:18}{}{cause}", "", wording::event(event));
    match event {
        Event::Won { .. } => console.say_in(Tone::Good, line),
        Event::Lost { .. } | Event::Refused { .. } => console.say_in(Tone::Bad, line),
        _ => console.say(line),
    }
}

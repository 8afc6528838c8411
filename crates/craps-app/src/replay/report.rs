//! A session as a script and a person read it.

use std::io::Write;

use tumbledown_craps::{
    session::{Ending, Entry},
    strategy::Saying,
    table::TableEvent,
};
use tumbledown_request::{
    Lines, Report, Result,
    wording::{Tone, counted, grouped},
    write_json,
};

use super::{json, ledger::Ledger};
use crate::{Explain, wording};

impl Report for Ledger {
    fn json(&self, out: &mut dyn Write) -> Result {
        let ending = self.ending.clone().map_err(Explain::explain)?;
        write_json(out, json::Session::new(self, ending))
    }

    /// Goes as far as any mistake, to show what led to that.
    fn tell(&self, out: &mut dyn Lines) -> Result {
        if let Some(warning) = self.warning() {
            out.say_in(Tone::Bad, warning + "\n")?;
        }
        let (plan, source) = (&self.plan, &self.source);
        let (name, bankroll, rules) = (plan.strategy().name(), plan.bankroll(), plan.rules());
        let loaded = (self.loaded_dice()).map_or_else(String::new, |dice| format!("{dice}\n"));
        out.say(format!(
            "{name}, with {bankroll}\nTable: {rules}\n{source}\n{loaded}"
        ))?;
        let headings = ["Roll", "Dice", "What happened", "Cash", "On table", "Net"];
        out.say_in(Tone::Heading, row(headings))?;
        let (mut replay, mut rolls) = (self.start.clone(), 0_u32);
        while let Some(entry) = replay.next() {
            match entry.map_err(Explain::explain)? {
                Entry::Turn(events) => tell_turn(&events, replay.said(), out)?,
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
                    tell_results(&events, out)?;
                }
                Entry::End { ending, events } => {
                    let (rolls, why) = (counted(rolls, "roll"), ending.words());
                    let heading = format!("The session ends after {rolls}: {why}.");
                    out.say_in(Tone::Heading, heading)?;
                    tell_results(&events, out)?;
                    if ending != Ending::EndOfLog && replay.table().bets().next().is_some() {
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
fn tell_turn(events: &[(usize, TableEvent)], said: &[Saying], out: &mut dyn Lines) -> Result {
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

fn tell_results(events: &[TableEvent], out: &mut dyn Lines) -> Result {
    (events.iter()).try_for_each(|event| tell_event(event, "", out))
}

fn tell_event(event: &TableEvent, cause: &str, out: &mut dyn Lines) -> Result {
    let (tone, words) = wording::event(event);
    out.say_in(tone, format!("{:18}{words}{cause}", ""))
}

//! A session as JSON, written as it is played so that a million rolls need no memory.

use serde::{Serialize, Serializer, ser::SerializeSeq};
use tumbledown_craps::{
    Point,
    session::{Ending, Entry, Replay},
    strategy::Saying,
};
use tumbledown_dice::Seed;

use super::ledger::Ledger;
use crate::{
    dice_log::DiceLog, dollars::Dollars, loaded_dice::LoadedDice, table_event::EventReport,
};

#[derive(Serialize)]
pub(super) struct Session<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<&'a Seed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    session: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    log: Option<&'a DiceLog>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loaded_dice: Option<LoadedDice>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
    #[serde(serialize_with = "rolls")]
    rolls: &'a Replay,
    ending: &'static str,
    closing_events: Vec<EventReport>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    closing_said: Vec<SayingReport>,
    cash: Dollars,
    on_table: Dollars,
    net: Dollars,
}

impl<'a> Session<'a> {
    pub(super) fn new(ledger: &'a Ledger, ending: Ending) -> Self {
        let closing = (ledger.closing.iter()).map(|(line, event)| EventReport::new(*line, event));
        Self {
            seed: ledger.seeded.as_ref().map(|(seed, _)| seed),
            session: ledger.seeded.as_ref().map(|&(_, session)| session),
            log: ledger.log.as_ref(),
            loaded_dice: ledger.loaded_dice(),
            warnings: Vec::from_iter(ledger.warning()),
            rolls: &ledger.start,
            ending: ending.key(),
            closing_events: closing.collect(),
            closing_said: SayingReport::all(&ledger.last_words),
            cash: Dollars(ledger.finish.table().cash()),
            on_table: Dollars(ledger.finish.table().on_table()),
            net: Dollars(ledger.finish.net()),
        }
    }
}

#[derive(Serialize)]
struct RollReport {
    total: u8,
    dice: Option<[u8; 2]>,
    point: u8,
    cash: Dollars,
    on_table: Dollars,
    net: Dollars,
    play_out: bool,
    events: Vec<EventReport>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    said: Vec<SayingReport>,
}

#[derive(Serialize)]
struct SayingReport {
    line: usize,
    text: String,
}

impl SayingReport {
    fn all(said: &[Saying]) -> Vec<Self> {
        let report = |saying: &Saying| Self {
            line: saying.line(),
            text: saying.text().to_owned(),
        };
        said.iter().map(report).collect()
    }
}

fn rolls<S: Serializer>(start: &Replay, serializer: S) -> Result<S::Ok, S::Error> {
    let mut list = serializer.serialize_seq(None)?;
    let (mut replay, mut turn, mut play_out) = (start.clone(), Vec::new(), false);
    let mut said = Vec::new();
    while let Some(Ok(entry)) = replay.next() {
        match entry {
            Entry::Turn(events) => (turn, said) = (events, SayingReport::all(replay.said())),
            Entry::End { .. } => (turn, said, play_out) = (Vec::new(), Vec::new(), true),
            Entry::Roll { roll, events, .. } => {
                let bets = (turn.iter()).map(|(line, event)| EventReport::new(Some(*line), event));
                let results = events.iter().map(|event| EventReport::new(None, event));
                let table = replay.table();
                list.serialize_element(&RollReport {
                    total: roll.total().get(),
                    dice: roll.dice(),
                    point: table.point().map_or(0, Point::get),
                    cash: Dollars(table.cash()),
                    on_table: Dollars(table.on_table()),
                    net: Dollars(replay.net()),
                    play_out,
                    events: bets.chain(results).collect(),
                    said: std::mem::take(&mut said),
                })?;
            }
            _ => {}
        }
    }
    list.end()
}

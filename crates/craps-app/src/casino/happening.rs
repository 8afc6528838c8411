//! A roll or a round of betting, as data for a view that cannot call the table.

use serde::Serialize;
use tumbledown_craps::{
    Decision, Roll,
    table::{Money, TableEvent},
};
use tumbledown_request::{Line, wording::Tone};

use super::{felt::ChipFace, game::Reply, strip::Strip};
use crate::{money, wording};

/// What came of one command or step.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Happening {
    roll: Option<Thrown>,
    /// All that was won or lost, if anything was.
    gain: Option<Line>,
    /// What happened to each bet.
    lines: Vec<Line>,
    settled: Vec<Settlement>,
}

/// A roll of the dice.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Thrown {
    /// Counted from 1.
    number: usize,
    /// The faces, unless only the total is known.
    dice: Option<[u8; 2]>,
    total: u8,
    /// What it meant for the shooter.
    call: String,
    /// Good if the shooter won, and bad if the shooter lost.
    tone: Tone,
}

impl Thrown {
    pub(crate) fn new(number: usize, (roll, decision): (Roll, Decision)) -> Self {
        Self {
            number,
            dice: roll.dice(),
            total: roll.total().get(),
            call: wording::decision(decision),
            tone: match decision.won() {
                Some(true) => Tone::Good,
                Some(false) => Tone::Bad,
                None => Tone::Plain,
            },
        }
    }
}

/// The latest rolls, and how long the shooter has held the dice.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct StripView {
    /// The oldest first.
    rolls: Vec<Thrown>,
    shooter: String,
}

impl StripView {
    /// Looks at `strip` when the dice have been thrown `rolls` times.
    pub(super) fn of(strip: &Strip, rolls: usize) -> Self {
        let numbers = rolls + 1 - strip.rolls().len()..;
        Self {
            rolls: (numbers.zip(strip.rolls()))
                .map(|(number, roll)| Thrown::new(number, roll))
                .collect(),
            shooter: strip.shooter(),
        }
    }
}

/// A bet that a roll won or lost.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Settlement {
    bet: String,
    stake: ChipFace,
    /// With its sign.
    gain: String,
    won: bool,
}

impl Settlement {
    fn of(event: &TableEvent) -> Option<Self> {
        let (stake, won) = match *event {
            TableEvent::Won { stake, .. } => (stake, true),
            TableEvent::Lost { stake, .. } => (stake, false),
            _ => return None,
        };
        Some(Self {
            bet: event.bet().to_string(),
            stake: stake.into(),
            gain: format!("{:+}", event.gain()),
            won,
        })
    }
}

impl Happening {
    /// Tells of `reply`, which came when the dice had been thrown `rolls` times.
    pub(crate) fn of(reply: &Reply, rolls: usize) -> Self {
        let settled: Vec<_> = reply.events.iter().filter_map(Settlement::of).collect();
        let remarks = reply
            .remarks
            .iter()
            .map(|words| (Tone::Plain, words.clone()));
        let gain: Money = reply.events.iter().map(TableEvent::gain).sum();
        Self {
            roll: reply.roll.map(|roll| Thrown::new(rolls, roll)),
            gain: (!settled.is_empty()).then(|| (money::tone(gain), format!("{gain:+}")).into()),
            lines: (reply.events.iter().map(wording::event))
                .chain(remarks)
                .map(Line::from)
                .collect(),
            settled,
        }
    }

    /// Says that nothing could be done, and why.
    pub(super) fn remark(words: &str) -> Self {
        Self {
            lines: vec![(Tone::Plain, words.to_owned()).into()],
            ..Self::default()
        }
    }
}

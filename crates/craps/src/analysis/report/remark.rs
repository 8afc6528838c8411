//! What a player should know about single lines of a strategy.

use crate::{
    strategy::Program,
    table::{BetRefusal, TableEvent},
};

/// Something that did not go as a line of the strategy asked.
#[derive(Clone, Debug, PartialEq)]
pub struct StrategyRemark {
    line: usize,
    statement: String,
    kind: RemarkKind,
    times: f64,
}

/// What happened at a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RemarkKind {
    /// The line never made its bet, in any session.
    NeverMade,
    /// Cash could not cover the bet.
    ShortOfCash,
    /// The bet was under the minimum, or the press was under one chip.
    UnderMinimum,
    /// There was no bet on the spot to press or resize.
    NotUp,
    /// The rules do not let that bet change.
    Forbidden,
    /// The bet was cut to the maximum or the odds limit.
    Cut,
    /// The stake loses money to rounding.
    Uneven,
    /// The amount for a group was not whole sets, so some of it was not bet.
    LeftOver,
    /// The bet was pressed again, though nothing had won since the last press.
    PressedAgain,
}

/// The kinds, in the order of their discriminants. The first counts the times that a bet *was* made.
const KINDS: [RemarkKind; 9] = [
    RemarkKind::NeverMade,
    RemarkKind::ShortOfCash,
    RemarkKind::UnderMinimum,
    RemarkKind::NotUp,
    RemarkKind::Forbidden,
    RemarkKind::Cut,
    RemarkKind::Uneven,
    RemarkKind::LeftOver,
    RemarkKind::PressedAgain,
];

impl RemarkKind {
    /// Returns the name that scripts know this by, such as `short_of_cash`. It never changes.
    pub const fn key(self) -> &'static str {
        match self {
            Self::NeverMade => "never_made",
            Self::ShortOfCash => "short_of_cash",
            Self::UnderMinimum => "under_minimum",
            Self::NotUp => "not_up",
            Self::Forbidden => "forbidden",
            Self::Cut => "cut",
            Self::Uneven => "uneven",
            Self::LeftOver => "left_over",
            Self::PressedAgain => "pressed_again",
        }
    }

    /// Returns what happened, as a phrase such as `refused for lack of cash`.
    pub const fn words(self) -> &'static str {
        match self {
            Self::NeverMade => "never made its bet",
            Self::ShortOfCash => "refused for lack of cash",
            Self::UnderMinimum => "refused as under the minimum",
            Self::NotUp => "refused, with no bet up to change",
            Self::Forbidden => "refused by the rules",
            Self::Cut => "cut to the limit",
            Self::Uneven => "loses money to rounding",
            Self::LeftOver => "has money left over from whole sets",
            Self::PressedAgain => {
                "presses again with no win between (`on win` and `on every 2 hits of` press once)"
            }
        }
    }
}

impl StrategyRemark {
    /// Returns the line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Returns the statement as it was written.
    pub fn statement(&self) -> &str {
        &self.statement
    }

    /// Returns what happened.
    pub fn kind(&self) -> RemarkKind {
        self.kind
    }

    /// Returns how often it happens in an average session, which is 0 for a bet never made.
    pub fn times_a_session(&self) -> f64 {
        self.times
    }
}

/// Returns how many counters a program needs: one for each kind at each of its sites.
pub(crate) fn counters(program: &Program) -> usize {
    program.sites() * KINDS.len()
}

/// Returns the counter that an event at `site` adds to, if any.
#[inline]
pub(crate) fn counter(site: usize, event: TableEvent) -> Option<usize> {
    let kind = match event {
        TableEvent::Made { .. } | TableEvent::Resized { .. } => RemarkKind::NeverMade,
        TableEvent::Cut { .. } => RemarkKind::Cut,
        TableEvent::Uneven { .. } => RemarkKind::Uneven,
        TableEvent::LeftOver { .. } => RemarkKind::LeftOver,
        TableEvent::PressedAgain { .. } => RemarkKind::PressedAgain,
        TableEvent::Refused { refusal, .. } => match refusal {
            BetRefusal::ShortOfCash { .. } => RemarkKind::ShortOfCash,
            BetRefusal::UnderMinimum { .. }
            | BetRefusal::UnderOneChip { .. }
            | BetRefusal::UnderOneSet { .. } => RemarkKind::UnderMinimum,
            BetRefusal::NotUp => RemarkKind::NotUp,
            _ => RemarkKind::Forbidden,
        },
        _ => return None,
    };
    Some(site * KINDS.len() + kind as usize)
}

/// Turns each counter's average for a session into remarks.
pub(crate) fn remarks(
    program: &Program,
    averages: impl Iterator<Item = f64>,
) -> Vec<StrategyRemark> {
    let remark = |(counter, times): (usize, f64)| {
        let (site, kind) = (counter / KINDS.len(), KINDS[counter % KINDS.len()]);
        let worth_saying = match kind {
            RemarkKind::NeverMade => times == 0.0 && program.makes_a_bet(site),
            _ => times > 0.0,
        };
        worth_saying.then(|| StrategyRemark {
            line: program.line_of(site),
            statement: program.text_of(site).to_owned(),
            kind,
            times,
        })
    };
    averages.enumerate().filter_map(remark).collect()
}

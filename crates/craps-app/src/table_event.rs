//! Something that happened to a bet, as JSON.

use serde::Serialize;
use tumbledown_craps::table::TableEvent;

use crate::dollars::Dollars;

#[derive(Debug, Serialize)]
pub(crate) struct EventReport {
    event: &'static str,
    bet: String,
    /// What was won or lost, or else the stake that the event is about.
    amount: Option<Dollars>,
    line: Option<usize>,
    text: String,
}

impl EventReport {
    /// `line` is that of the strategy which caused it.
    pub(crate) fn new(line: Option<usize>, event: &TableEvent) -> Self {
        Self {
            event: event.key(),
            bet: event.bet().to_string(),
            amount: event.amount().map(Dollars),
            line,
            text: event.words(),
        }
    }
}

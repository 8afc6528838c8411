//! A system's opening bets, in dollars.

use serde::Serialize;
use tumbledown_craps::{
    Point,
    session::{OpeningBets, Plan},
};
use tumbledown_request::{
    text::safe,
    wording::{counted, listed},
};

use crate::{dollars::Dollars, system::System};

/// One opening bet, for a script.
#[derive(Serialize)]
pub(crate) struct OpeningBet {
    bet: String,
    amount: Dollars,
    /// The point when it is made.
    point: Option<u8>,
}

pub(crate) fn bets(plan: &Plan) -> Vec<OpeningBet> {
    let bets = plan.opening_bets().into_iter().flat_map(|stage| {
        stage.bets.into_iter().map(move |(bet, stake)| OpeningBet {
            bet: bet.to_string(),
            amount: Dollars(stake),
            point: stage.point.map(Point::get),
        })
    });
    bets.collect()
}

/// Returns `$10 on pass; then $30 on pass odds, with a point of 4`, or nothing if there is no bet.
pub(crate) fn words(plan: &Plan) -> Option<String> {
    let stage = |OpeningBets { rolls, point, bets }| {
        let bets = Vec::from_iter(bets.iter().map(|(bet, stake)| format!("{stake} on {bet}")));
        let when = match (rolls, point) {
            (0, _) => String::new(),
            (1, Some(point)) => format!(", with a point of {point}"),
            _ => format!(", after {}", counted(rolls, "roll")),
        };
        listed(&bets, "and") + &when
    };
    let stages = plan.opening_bets().into_iter().map(stage);
    stages.reduce(|first, second| format!("{first}; then {second}"))
}

/// Returns a sentence for each of `systems` that bets.
pub(crate) fn lines<'a>(
    systems: impl IntoIterator<Item = &'a System>,
) -> impl Iterator<Item = String> {
    let line = |it: &System| {
        Some(format!(
            "{} opens with {}.",
            safe(&it.label),
            words(&it.plan)?
        ))
    };
    systems.into_iter().filter_map(line)
}

//! What is said of a strategy that never makes a bet.

use tumbledown_craps::{
    session::{Entry, Plan},
    table::{Event, Refusal},
};
use tumbledown_dice::Seed;
use tumbledown_request::text;

use crate::money;

/// How many entries of a session are searched for the reason.
const SEARCHED: usize = 2_000;

/// Says that the plan called `label` never bets, why not, and what to do about it.
pub(super) fn warning(label: &str, plan: &Plan) -> String {
    let (label, minimum) = (text::safe(label), plan.rules().minimum());
    let entries = plan
        .replay(&Seed::from(0), 1)
        .take(SEARCHED)
        .map_while(Result::ok);
    let turns = entries.flat_map(|entry| match entry {
        Entry::Turn(events) => events,
        _ => Vec::new(),
    });
    let mut refusals = turns.filter_map(|(line, event)| match event {
        Event::Refused { refusal, .. } => Some((line, refusal)),
        _ => None,
    });
    let explained = refusals.find_map(|(line, why)| match why {
        Refusal::UnderMinimum { .. } => {
            let raise = match plan.strategy().params().find(|name| *name == "unit") {
                Some(unit) => format!("Add --set {unit}={}", money::shortest(minimum)),
                None => "Raise its bets".to_owned(),
            };
            Some(format!(
                "line {line} is under the minimum of {minimum}. {raise}, or lower --minimum."
            ))
        }
        Refusal::ShortOfCash { .. } => Some(format!(
            "the bankroll cannot cover line {line}. Raise --bankroll, or lower the bet."
        )),
        _ => None,
    });
    let why = explained.unwrap_or_else(|| match plan.bankroll() < minimum {
        true => format!("the bankroll is under the minimum of {minimum}. Raise --bankroll."),
        false => {
            "no line gets to make one. Check its conditions, or allow a longer session.".to_owned()
        }
    });
    format!("{label} never makes a bet: {why}")
}

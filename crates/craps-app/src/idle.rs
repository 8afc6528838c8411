//! What is said of a strategy that never makes a bet.

use tumbledown_craps::{
    session::{Entry, Plan},
    table::{BetRefusal, TableEvent},
};
use tumbledown_dice::Seed;

use crate::money;

/// How many entries of a session are searched for the reason.
const SEARCHED: usize = 2_000;

/// What stands between a strategy's name and the reason.
pub(crate) const NEVER: &str = " never makes a bet: ";

/// Says why a plan never bets, and what to do about it.
pub(crate) fn reason(plan: &Plan) -> String {
    let minimum = plan.rules().minimum();
    let entries = plan
        .replay(&Seed::from(0), 1)
        .take(SEARCHED)
        .map_while(Result::ok);
    let turns = entries.flat_map(|entry| match entry {
        Entry::Turn(events) => events,
        _ => Vec::new(),
    });
    let mut refusals = turns.filter_map(|(line, event)| match event {
        TableEvent::Refused { refusal, .. } => Some((line, refusal)),
        _ => None,
    });
    let explained = refusals.find_map(|(line, why)| match why {
        BetRefusal::UnderMinimum { .. } => {
            let raise = match plan.strategy().params().find(|name| *name == "unit") {
                Some(unit) => format!("Add --set {unit}={}", money::shortest(minimum)),
                None => "Raise its bets".to_owned(),
            };
            Some(format!(
                "line {line} is under the minimum of {minimum}. {raise}, or lower --minimum."
            ))
        }
        BetRefusal::ShortOfCash { .. } => Some(format!(
            "the bankroll cannot cover line {line}. Raise --bankroll, or lower the bet."
        )),
        _ => None,
    });
    explained.unwrap_or_else(|| match plan.bankroll() < minimum {
        true => format!("the bankroll is under the minimum of {minimum}. Raise --bankroll."),
        false => {
            "no line gets to make one. Check its conditions, or allow a longer session.".to_owned()
        }
    })
}

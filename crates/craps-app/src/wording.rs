//! The words for the casino table.

use tumbledown_craps::{
    Decision, Roll,
    strategy::Saying,
    table::{Bet, Fraction, Money, Odds, Table, TableEvent},
};
use tumbledown_request::wording::{Tone, grouped};

use crate::{chance, money};

/// Returns what happened to a bet, as a phrase with no capital and no full stop.
pub fn event(event: &TableEvent) -> (Tone, String) {
    let tone = match event {
        TableEvent::Won { .. } => Tone::Good,
        TableEvent::Lost { .. } | TableEvent::Refused { .. } => Tone::Bad,
        _ => Tone::Plain,
    };
    (tone, event.words())
}

/// Returns what a strategy said, in quotes so that it cannot pass for the table's own words.
pub fn saying(saying: &Saying) -> String {
    format!("\"{}\"", saying.text())
}

/// Returns what a roll came to, if its `events` won or lost more than one bet.
pub fn roll_total(thrown: Roll, events: &[TableEvent]) -> Option<(Tone, String)> {
    let gains = events
        .iter()
        .map(TableEvent::gain)
        .filter(|&gain| gain != Money::ZERO);
    let gain: Money = gains.clone().sum();
    (gains.count() > 1).then(|| {
        (
            money::tone(gain),
            format!("{gain:+} in all on {}", roll(thrown)),
        )
    })
}

/// Returns `3-4 = 7`, or the total alone if the dice are not known.
pub fn roll(roll: Roll) -> String {
    match roll.dice() {
        Some(_) => format!("{roll} = {}", roll.total()),
        None => roll.to_string(),
    }
}

/// Returns what a roll meant for the shooter.
pub fn decision(decision: Decision) -> String {
    match decision {
        Decision::Natural => "a natural".into(),
        Decision::Craps => "craps".into(),
        Decision::PointSet(point) => format!("the point is {point}"),
        Decision::RollOn(point) => format!("the point is still {point}"),
        Decision::PointMade(_) => "point made".into(),
        Decision::SevenOut => "seven out".into(),
    }
}

/// Returns an edge or a chance as a percentage with `places` decimals.
pub fn percent(share: &Fraction, places: usize) -> String {
    format!("{:.places$}%", 100.0 * share.to_f64())
}

/// Returns `pays 7:6; house edge 1.52%`.
pub fn price(odds: &Odds) -> String {
    format!(
        "pays {}; house edge {}",
        odds.pays(),
        percent(odds.edge(), 2)
    )
}

/// Returns each way that a side bet can end, such as `pays 20 to 1`, with its chance.
pub(crate) fn outcomes(odds: &Odds) -> Vec<(String, String)> {
    let outcome = |(pays, chance): &(f64, Fraction)| {
        let what = match *pays {
            ..0.0 => "loses".to_owned(),
            0.0 => "pushes".to_owned(),
            pays => format!("pays {} to 1", grouped((pays * 1e4).round() / 1e4)),
        };
        (what, chance::in_full(chance.to_f64()))
    };
    odds.outcomes().iter().map(outcome).collect()
}

/// Returns the player's money in one line.
pub fn money(table: &Table, net: Money) -> String {
    format!(
        "Cash {}, on the table {}, net {net:+}",
        table.cash(),
        table.on_table()
    )
}

/// Returns how far a bonus bet that is up has come, as in `2/6`.
pub fn progress(table: &Table, bet: Bet) -> Option<String> {
    let needed = table.rules().totals_to_collect(bet)?;
    Some(format!("{}/{needed}", table.collected(bet).count()))
}

/// Returns a bet that is up: its stake, whether it is off, and what it has collected.
pub fn standing(table: &Table, bet: Bet) -> String {
    let mut words = format!("{} on {bet}", table.stake(bet));
    if !table.is_working(bet) {
        words += " (off)";
    }
    let collected: Vec<String> = table
        .collected(bet)
        .map(|total| total.to_string())
        .collect();
    if !collected.is_empty() {
        words += &format!(" (has {})", collected.join(", "));
    }
    words
}

//! The words for the casino table.

use tumbledown_craps::{
    Decision, Roll,
    session::Ending,
    table::{Bet, Call, Event, Fraction, Money, Odds, Table},
};

/// Returns what happened to a bet, as a phrase with no capital and no full stop.
pub(crate) fn event(event: &Event) -> String {
    let bet = event.bet();
    match *event {
        Event::Made { stake, .. } => format!("bet {stake} on {bet}"),
        Event::Resized { from, to, .. } if to > from => format!("raised {bet} from {from} to {to}"),
        Event::Resized { from, to, .. } => format!("lowered {bet} from {from} to {to}"),
        Event::Removed { stake, .. } => format!("took down {stake} from {bet}"),
        Event::Called { call, .. } => format!("called {bet} {}", self::call(call)),
        Event::Cut { asked, limit, .. } => {
            format!("{bet} cut from {asked} to the limit of {limit}")
        }
        Event::Uneven { stake, unit, .. } => {
            format!("{stake} on {bet} loses to rounding; multiples of {unit} pay in full")
        }
        Event::Refused { refusal, .. } => format!("{bet} refused: {refusal}"),
        Event::Won {
            amount,
            commission,
            stays,
            ..
        } => {
            let mut words = format!("{bet} won {amount}");
            if commission > Money::ZERO {
                words += &format!(" after {commission} commission");
            }
            words + if stays { ", and stays up" } else { "" }
        }
        Event::Lost { amount, .. } => format!("{bet} lost {amount}"),
        Event::Pushed { stake, .. } => format!("{bet} pushed, and {stake} came back"),
        Event::Returned { stake, .. } => format!("{bet} was off, and {stake} came back"),
        Event::Moved { stake, .. } => format!("{stake} travelled to {bet}"),
        _ => format!("{bet} changed"),
    }
}

/// Returns a call as the strategy language spells it.
pub(crate) fn call(call: Call) -> &'static str {
    match call {
        Call::On => "on",
        Call::Off => "off",
        Call::Normal => "normal",
    }
}

/// Returns `3-4 = 7`, or the total alone if the dice are not known.
pub(crate) fn roll(roll: Roll) -> String {
    match roll.dice() {
        Some(_) => format!("{roll} = {}", roll.total()),
        None => roll.to_string(),
    }
}

/// Returns what a roll meant for the shooter.
pub(crate) fn decision(decision: Decision) -> String {
    match decision {
        Decision::Natural => "a natural".into(),
        Decision::Craps => "craps".into(),
        Decision::PointSet(point) => format!("the point is {point}"),
        Decision::RollOn(point) => format!("the point is still {point}"),
        Decision::PointMade(_) => "point made".into(),
        Decision::SevenOut => "seven out".into(),
    }
}

/// Returns why a session ended.
pub(crate) fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Shooters => "the last shooter sevened out",
        Ending::Rolls => "the last roll was thrown",
        Ending::StopWin => "the win limit was reached",
        Ending::StopLoss => "the loss limit was reached",
        Ending::Stopped => "the strategy said stop",
        Ending::OutOfMoney => "the money ran out",
        Ending::Stalled => "the next bet could not be made",
        Ending::RollLimit => "cut short at 1,000,000 rolls",
        Ending::MoneyLimit => "cut short at $10^12 ahead",
        Ending::EndOfLog => "the log ran out",
        _ => "a limit was reached",
    }
}

/// Returns an edge or a chance as a percentage with `places` decimals.
pub(crate) fn percent(share: &Fraction, places: usize) -> String {
    format!("{:.places$}%", 100.0 * share.to_f64())
}

/// Returns `pays 7:6; house edge 1.52%`.
pub(crate) fn price(odds: &Odds) -> String {
    format!(
        "pays {}; house edge {}",
        odds.pays(),
        percent(odds.edge(), 2)
    )
}

/// Returns the player's money in one line.
pub(crate) fn money(table: &Table, net: Money) -> String {
    format!(
        "Cash {}, on the table {}, net {net:+}",
        table.cash(),
        table.on_table()
    )
}

/// Returns a bet that is up: its stake, whether it is off, and what it has collected.
pub(crate) fn standing(table: &Table, bet: Bet) -> String {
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

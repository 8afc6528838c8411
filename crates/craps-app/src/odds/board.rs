//! The list of bets for a page, from the cheapest to the dearest.

use serde::Serialize;
use tumbledown_craps::table::{Bet, Fraction, Odds};

use super::prices::{PriceList, merged};
use crate::{
    money,
    wording::{self, percent},
};

/// The money bet that each edge is shown on.
const STAKE: f64 = 100.0;

/// Every bet at a table, in order of its house edge.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PriceBoard {
    /// The table's limits, in words.
    table: String,
    /// How the dice fall, if they are loaded.
    loaded: Option<String>,
    /// The money bet that each `cost` is on.
    stake: String,
    bets: Vec<Price>,
    /// Each line bet, with the edge on all money bet when it always has the most odds.
    with_full_odds: Vec<(String, Share)>,
}

/// One bet, or several of a kind that have the same odds.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Price {
    bet: String,
    pays: String,
    /// What the house keeps of the stake, on average.
    cost: String,
    edge: Share,
    edge_per_roll: Share,
    win_chance: Share,
    /// The rolls for each 7 at which it favours nobody, or nothing.
    break_even: String,
    /// Each way that a side bet can end, and its chance.
    outcomes: Vec<(String, String)>,
}

/// An edge or a chance: to draw, to read, and exactly.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Share {
    value: f64,
    percent: String,
    fraction: String,
}

impl From<&Fraction> for Share {
    fn from(fraction: &Fraction) -> Self {
        Self {
            value: fraction.to_f64(),
            percent: percent(fraction, 2),
            fraction: fraction.to_string(),
        }
    }
}

impl PriceList {
    /// Returns the prices as a page shows them.
    pub fn board(&self) -> PriceBoard {
        let price = |(name, bet, odds): (String, Bet, &Odds)| Price {
            bet: name,
            break_even: self.break_even(bet),
            outcomes: wording::outcomes(odds),
            pays: odds.pays().to_owned(),
            cost: money::average(STAKE * odds.edge().to_f64()),
            edge: odds.edge().into(),
            edge_per_roll: odds.edge_per_roll().into(),
            win_chance: odds.win_chance().into(),
        };
        let mut bets: Vec<Price> = merged(&self.bets).into_iter().map(price).collect();
        bets.sort_by(|one, other| one.edge.value.total_cmp(&other.edge.value));
        let lines = self.lines.iter();
        PriceBoard {
            table: self.rules.to_string(),
            loaded: self.loaded.map(|dice| format!("{dice}.")),
            stake: format!("${STAKE}"),
            bets,
            with_full_odds: Vec::from_iter(lines.map(|(bet, edge)| (bet.to_string(), edge.into()))),
        }
    }
}

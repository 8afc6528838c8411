//! The best play for a page.

use serde::Serialize;
use tumbledown_craps::optimize::BestBet;

use super::{
    best_play::BestPlay,
    words,
    words::{CardLine, WayToGoal},
};
use crate::money;

/// A chart shows at most this many amounts of cash, and the bankroll.
const MOST_SHOWN: usize = 1_000;

/// What to bet, and what it achieves.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BestPlayView {
    headline: String,
    /// How the card begins, which is what a player can take to the table.
    first_bet: String,
    /// Which row of `card` that is.
    first_row: usize,
    length: String,
    ways: Vec<WayToGoal>,
    card: Vec<CardLine>,
    odds_advice: String,
    rule: String,
    scope: String,
    plays: Vec<ShownPlay>,
    /// Which of `plays` is for the bankroll.
    first_play: usize,
    /// The flags with which `analyze` plays the strategy file to the same goal.
    trip: Vec<(String, String)>,
}

/// The best play with one amount of cash. Amounts to draw are in dollars.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ShownPlay {
    cash: f64,
    amount: f64,
    card_amount: f64,
    /// The cash, the bet and the chance from there.
    summary: String,
    odds: String,
}

impl BestPlay {
    /// Returns the answer as a page shows it.
    pub fn advice(&self) -> BestPlayView {
        let (bankroll, goal) = (self.search.bankroll, self.search.goal);
        let stride = self.optimum.plays().count().div_ceil(MOST_SHOWN);
        let plays = self.optimum.plays().enumerate();
        let plays = plays.filter(|(place, play)| place % stride == 0 || play.cash == bankroll);
        let plays = Vec::from_iter(plays.map(|(_, play)| play));
        let trip = [("bankroll", bankroll), ("stop-win", goal - bankroll)];
        let card = self.optimum.card();
        let first_row = card.rows.partition_point(|row| row.cash[1] < bankroll);
        let CardLine { amount, bet, .. } = &self.card()[first_row];
        let chance = words::percent(card.p_goal);
        BestPlayView {
            headline: self.headline(),
            first_bet: format!("The card below comes to {chance}: begin with {amount} {bet}."),
            first_row,
            length: self.length(),
            ways: self.ways(),
            card: self.card(),
            odds_advice: self.odds_advice(),
            rule: self.rule(),
            scope: self.scope(),
            first_play: plays.partition_point(|play| play.cash < bankroll),
            plays: plays.iter().map(|play| self.shown(play)).collect(),
            trip: trip
                .map(|(name, amount)| (name.to_owned(), money::shortest(amount)))
                .into(),
        }
    }

    fn shown(&self, play: &BestBet) -> ShownPlay {
        let rows = &self.optimum.card().rows;
        let row = rows[rows.partition_point(|row| row.cash[1] < play.cash)];
        let (bet, chance) = (words::line_bet(play), words::percent(play.p_goal));
        ShownPlay {
            cash: play.cash.to_f64(),
            amount: play.amount.to_f64(),
            card_amount: row.amount.to_f64(),
            summary: format!("With {}, bet {bet}, for a chance of {chance}.", play.cash),
            odds: words::odds(play),
        }
    }
}

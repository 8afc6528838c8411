//! The rack of chips, and the statements that handling them amounts to.

use std::array;

use serde::Deserialize;
use tumbledown_craps::table::{Bet, BetKind, Call, Money, Rules, Table};

/// What a player does with their hands at a spot on the felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Gesture {
    /// Adds the chip that they hold.
    AddChip,
    /// Takes that much off.
    TakeChip,
    /// Takes the whole bet down.
    TakeDown,
    /// Doubles the bet.
    Press,
    /// Calls the bet on or off.
    Switch,
    /// Puts the most odds behind it, or else behind the line.
    MostOdds,
}

/// The dollars that casinos put on their chips.
const DENOMINATIONS: [i64; 9] = [1, 5, 25, 100, 500, 1_000, 5_000, 25_000, 100_000];

/// Five sizes of chip, one of which the player holds.
#[derive(Clone, Debug)]
pub struct Rack {
    chips: [Money; 5],
    held: usize,
}

impl Rack {
    /// Fills the rack for a table, and picks up the largest chip that is within its minimum.
    pub fn new(rules: &Rules) -> Self {
        let minimum = rules.minimum();
        // Only a machine takes less than a dollar.
        let coin = (minimum < Money::dollars(1)).then_some(minimum);
        let all = Vec::from_iter(coin.into_iter().chain(DENOMINATIONS.map(Money::dollars)));
        let held = all.partition_point(|&chip| chip <= minimum) - 1;
        let usable = all.partition_point(|&chip| chip < rules.chip()).min(held);
        let first = held.saturating_sub(3).max(usable).min(all.len() - 5);
        Self {
            chips: array::from_fn(|place| all[first + place]),
            held: held - first,
        }
    }

    /// Returns the chips, the smallest first.
    pub fn chips(&self) -> [Money; 5] {
        self.chips
    }

    /// Returns which of them the player holds.
    pub fn held(&self) -> usize {
        self.held
    }

    /// Picks up one of the chips, or the largest if there are not that many.
    pub fn hold(&mut self, index: usize) {
        self.held = index.min(self.chips.len() - 1);
    }

    /// Returns what `gesture` at `bet` says to the dealer, if anything.
    pub fn statement(&self, table: &Table, gesture: Gesture, bet: Bet) -> Option<String> {
        let stake = table.stake(bet);
        let change = |adding| stake_on(table, bet, self.stake_after(table, bet, stake, adding));
        Some(match gesture {
            Gesture::AddChip => change(true),
            Gesture::TakeChip => change(false),
            Gesture::TakeDown => stake_on(table, bet, Money::ZERO),
            Gesture::Press if stake == Money::ZERO => return None,
            Gesture::Press => stake_on(table, bet, stake + stake),
            Gesture::Switch => switch(table, bet),
            Gesture::MostOdds => {
                let line = [BetKind::PassOdds, BetKind::DontPassOdds].map(Bet::new);
                let own = [bet.odds(), bet.flat().and(Some(bet))];
                let mut odds = own.into_iter().chain(line).flatten();
                let open = odds.clone().find(|&odds| table.takes(odds).is_ok());
                call_for(table, open.or(odds.next())?, "max")
            }
        })
    }

    /// Returns what `stake` on `bet` comes to when the held chip is added, or taken off.
    ///
    /// It moves to a multiple that is paid in full, so $5 on the 6 is $6.
    pub(crate) fn stake_after(&self, table: &Table, bet: Bet, stake: Money, adding: bool) -> Money {
        let (rules, stake) = (table.rules(), stake.cents());
        let unit = rules.proper_unit(bet, table.point()).cents().max(1);
        let (chip, least) = (self.chips[self.held].cents(), rules.minimum_on(bet).cents());
        let amount = if adding {
            let plain = stake.saturating_add(chip).max(least);
            let proper = plain + (unit - plain % unit) % unit;
            let affordable = proper - stake <= table.cash().cents();
            if affordable && proper - plain <= chip.max(least) {
                proper
            } else {
                plain
            }
        } else {
            let plain = (stake - chip).max(0);
            let proper = plain - plain % unit;
            Some(if plain - proper <= chip {
                proper
            } else {
                plain
            })
            .filter(|&left| left >= least)
            .unwrap_or(0)
        };
        Money::from_cents(amount)
    }
}

/// Returns the statement that makes the stake on `bet` come to `amount`.
pub(super) fn stake_on(table: &Table, bet: Bet, amount: Money) -> String {
    call_for(table, bet, &format!("{amount:#}"))
}

fn call_for(table: &Table, bet: Bet, amount: &str) -> String {
    match table.stake(bet) == Money::ZERO && amount != "0" {
        true => format!("bet {amount} on {bet}"),
        false => format!("resize {bet} to {amount}"),
    }
}

/// Returns the statement that turns `bet` off if it is working, and on if it is not.
fn switch(table: &Table, bet: Bet) -> String {
    let call = match table.call_on(bet) {
        Call::Normal if table.is_working(bet) => Call::Off,
        Call::Normal => Call::On,
        Call::On | Call::Off => Call::Normal,
    };
    format!("call {bet} {}", call.key())
}

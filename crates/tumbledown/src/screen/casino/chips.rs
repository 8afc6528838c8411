//! The rack of chips, and the statements that handling them amounts to.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use tumbledown_craps::table::{Bet, Call, Money, Rules, Table};

use crate::{
    screen::frame::{Canvas, Target, theme},
    wording::table as wording,
};

#[derive(Debug)]
pub(super) struct Rack {
    chips: [Money; 5],
    held: usize,
}

impl Rack {
    /// Fills the rack for a table, and picks up the chip that makes its minimum.
    pub(super) fn new(rules: &Rules) -> Self {
        let times = |many: i64| Money::from_cents(rules.minimum().cents().saturating_mul(many));
        let small = Money::dollars(1).max(rules.chip()).min(times(1));
        match small < times(1) {
            true => Self {
                chips: [small, times(1), times(2), times(5), times(20)],
                held: 1,
            },
            false => Self {
                chips: [1, 5, 10, 25, 100].map(times),
                held: 0,
            },
        }
    }

    /// Picks up the chip with this key, from `1` to `5`.
    pub(super) fn hold(&mut self, key: char) {
        self.held = key as usize - '1' as usize;
    }

    /// Returns the statement that adds the held chip to `bet`, or takes it off.
    ///
    /// The stake moves to a multiple that is paid in full, so $5 on the 6 is $6.
    pub(super) fn change(&self, table: &Table, bet: Bet, adding: bool) -> String {
        let (rules, stake) = (table.rules(), table.stake(bet).cents());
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
        stake_on(table, bet, &figure(Money::from_cents(amount)))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, mut rail: Rect) {
        let labels = self.chips.map(|chip| format!(" {chip} "));
        let crowded = labels.concat().len() + 6 > rail.width.into();
        rail = canvas.write(rail, " Chip ", theme::FELT_LINE);
        for ((index, label), key) in labels.iter().enumerate().zip('1'..) {
            let style = match index == self.held {
                true => theme::CHIP,
                false if crowded => continue,
                false => theme::FELT,
            };
            let rest = canvas.write(rail, label, style);
            canvas.target(
                Rect {
                    width: rest.x - rail.x,
                    ..rail
                },
                Target::Key(KeyCode::Char(key)),
            );
            rail = rest;
        }
    }
}

/// Writes an amount as the strategy language reads it.
pub(super) fn figure(amount: Money) -> String {
    amount.to_string().replace(['$', ','], "")
}

/// Cuts a written amount down to its first few digits: `$1,250` to `$1.2k`, and `$550.50` to `$550`.
pub(super) fn rough(amount: &str) -> String {
    let mut groups = amount.split([',', '.']);
    let lead = groups.next().unwrap_or_default();
    let unit = ["", "k", "M", "B", "T"].get(amount.matches(',').count());
    let lone_digit = lead.matches(char::is_numeric).count() == 1;
    let tenths = groups.next().and_then(|next| next.get(..1));
    let tenths = tenths.filter(|&tenths| lone_digit && tenths != "0");
    let tenths = tenths
        .map(|tenths| format!(".{tenths}"))
        .unwrap_or_default();
    format!("{lead}{tenths}{}", unit.unwrap_or(&"+"))
}

/// Returns the statement that makes the stake on `bet` come to `amount`.
pub(super) fn stake_on(table: &Table, bet: Bet, amount: &str) -> String {
    match table.stake(bet) == Money::ZERO && amount != "0" {
        true => format!("bet {amount} on {bet}"),
        false => format!("resize {bet} to {amount}"),
    }
}

/// Returns the statement that turns `bet` off if it is working, and on if it is not.
pub(super) fn switch(table: &Table, bet: Bet) -> String {
    let call = match table.call_on(bet) {
        Call::Normal if table.is_working(bet) => Call::Off,
        Call::Normal => Call::On,
        Call::On | Call::Off => Call::Normal,
    };
    format!("call {bet} {}", wording::call(call))
}

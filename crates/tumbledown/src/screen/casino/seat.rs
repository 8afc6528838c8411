//! A person at the table: what they have, and what they say to the dealer.

use crossterm::event::KeyCode::{self, Char};
use ratatui::layout::Rect;
use tumbledown_craps::table::{Bet, BetKind, Event, Money, Table};

use super::{
    board::Board,
    chips::{self, Rack},
};
use crate::{
    casino::{ROLL, Reply, Settings, Visit},
    failure::Result,
    files::Existing,
    numbers::counted,
    options::random_seed,
    save,
    screen::frame::{Canvas, theme},
    wording::table as wording,
};

#[derive(Debug)]
pub(super) struct Seat {
    pub(super) visit: Visit,
    pub(super) board: Board,
    pub(super) rack: Rack,
    /// The bets that the latest deciding roll brought down.
    fallen: Vec<(Bet, Money)>,
}

impl Seat {
    pub(super) fn new(visit: Visit) -> Self {
        let rules = visit.casino().table().rules();
        let mut board = Board::new(rules);
        board
            .log
            .push(format!("This table: {rules}."), theme::PLAIN);
        if let rolls @ 1.. = visit.casino().rolls() {
            let welcome = format!("Welcome back, after {}.", counted(rolls, "roll"));
            board.log.push(welcome, theme::PLAIN);
        }
        let advice = "Enter puts a chip on the lit spot.\nSpace rolls the dice.";
        board.log.push(advice, theme::STRONG);
        Self {
            rack: Rack::new(rules),
            board,
            visit,
            fallen: Vec::new(),
        }
    }

    pub(super) fn table(&self) -> &Table {
        self.visit.casino().table()
    }

    pub(super) fn bankroll(&self) -> Money {
        self.table().worth() - self.visit.casino().net()
    }

    pub(super) fn summary(&self) -> String {
        let casino = self.visit.casino();
        let money = wording::money(casino.table(), casino.net());
        format!("{money} after {}.", counted(casino.rolls(), "roll"))
    }

    pub(super) fn act(&mut self, command: &str) -> Result {
        let reply = self.visit.act(command)?;
        self.tell(reply)
    }

    pub(super) fn tell(&mut self, reply: Reply) -> Result {
        let Reply {
            roll,
            events,
            saved,
        } = reply;
        let Some(roll) = roll else {
            self.board.tell_bets(&events);
            return saved;
        };
        let fallen = events.iter().filter_map(|event| match *event {
            Event::Won {
                bet,
                stake,
                stays: false,
                ..
            }
            | Event::Lost { bet, stake, .. }
            | Event::Pushed { bet, stake } => Some((bet, stake)),
            _ => None,
        });
        let fallen: Vec<_> = fallen.collect();
        if !fallen.is_empty() {
            self.fallen = fallen;
        }
        self.board
            .tell_roll(self.visit.history().len() - 1, roll, events);
        saved
    }

    pub(super) fn land(&mut self) -> Result {
        self.board.dice.stop();
        self.act(ROLL)
    }

    pub(super) fn repeat(&mut self) -> Result {
        let table = self.table();
        let open = |&&(bet, _): &&(Bet, Money)| {
            table.takes(bet).is_ok() && table.stake(bet) == Money::ZERO
        };
        let again = self.fallen.iter().filter(open);
        let again: Vec<_> = again
            .map(|&(bet, stake)| chips::stake_on(table, bet, &chips::figure(stake)))
            .collect();
        if again.is_empty() {
            self.board.log.age();
            self.board
                .log
                .push("There is no bet to repeat.", theme::PLAIN);
        }
        again.iter().try_for_each(|statement| self.act(statement))
    }

    /// Returns what `key` says to the dealer about `bet`.
    pub(super) fn statement(&self, key: KeyCode, bet: Bet) -> Option<String> {
        let table = self.table();
        Some(match key {
            KeyCode::Enter | Char('+' | '=') => self.rack.change(table, bet, true),
            KeyCode::Backspace | Char('-') => self.rack.change(table, bet, false),
            KeyCode::Delete | Char('x') => chips::stake_on(table, bet, "0"),
            Char('o') => chips::switch(table, bet),
            Char('m') => {
                let line = [BetKind::PassOdds, BetKind::DontPassOdds].map(Bet::new);
                let own = [bet.odds(), bet.flat().and(Some(bet))];
                let mut odds = own.into_iter().chain(line).flatten();
                let open = odds.clone().find(|&odds| table.takes(odds).is_ok());
                chips::stake_on(table, open.or(odds.next())?, "max")
            }
            _ => return None,
        })
    }

    /// Opens the same table with the same bankroll and new dice, in the same save file.
    pub(super) fn start_again(&self) -> Result<Visit> {
        let own_file = self
            .visit
            .file()
            .map(|file| save::Plan::Save(file.path().to_owned(), Existing::Replace));
        Visit::open(Settings {
            name: self.visit.name().cloned(),
            rules: self.table().rules().clone(),
            bankroll: self.bankroll(),
            seed: random_seed()?,
            save: own_file.unwrap_or_default(),
        })
    }

    /// Says what the bet on `spot` pays and costs, and why it is closed if it is.
    pub(super) fn draw_caption(&mut self, canvas: &mut Canvas, row: Rect, spot: usize) {
        let table = self.visit.casino().table();
        let Some(bet) = self.board.layout.spots[spot].bet else {
            canvas.write(
                row,
                "Hop, put and big 6 and 8 bets: press Enter for the list.",
                theme::PLAIN,
            );
            return;
        };
        let up = table.stake(bet) > Money::ZERO;
        let name = if up {
            wording::standing(table, bet)
        } else {
            bet.to_string()
        };
        let rest = canvas.write(row, &format!("{name} "), theme::ACCENT);
        let rest = canvas.write(rest, self.board.price(table.rules(), bet), theme::PLAIN);
        if let (Err(refusal), false) = (table.takes(bet), up) {
            let reason = format!(" · closed: {refusal}");
            let fits = reason.chars().count() <= rest.width.into();
            canvas.write(
                rest,
                if fits { &reason } else { " · closed for now" },
                theme::QUIET,
            );
        }
    }
}

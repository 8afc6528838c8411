//! A person at the table: what they have, and what they say to the dealer.

use crossterm::event::KeyCode::{self, Char};
use ratatui::layout::Rect;
use tumbledown_craps::table::{Bet, Money, Table};
use tumbledown_craps_app::{
    casino::{BuyIn, CasinoGame, Gesture, ROLL, Rack, Reply},
    wording,
};
use tumbledown_request::{
    Host, Result,
    wording::{counted, sentence},
};

use super::board::Board;
use crate::{
    files::Disk,
    save::Kept,
    screen::frame::{CellCanvas, theme},
};

#[derive(Debug)]
pub(super) struct Seat {
    pub(super) game: Kept<CasinoGame>,
    pub(super) board: Board,
    pub(super) rack: Rack,
}

impl Seat {
    pub(super) fn new(game: Kept<CasinoGame>) -> Self {
        let rules = game.table().rules();
        let mut board = Board::new(rules);
        board
            .log
            .push(format!("This table: {rules}."), theme::PLAIN);
        if let rolls @ 1.. = game.rolls() {
            let welcome = format!("Welcome back, after {}.", counted(rolls, "roll"));
            board.log.push(welcome, theme::PLAIN);
        }
        let advice = "Enter puts a chip on the lit spot.\nSpace rolls the dice.";
        board.log.push(advice, theme::STRONG);
        if game.slips().is_some() {
            board.log.push("i asks the coach.", theme::STRONG);
        }
        Self {
            rack: Rack::new(rules),
            board,
            game,
        }
    }

    pub(super) fn table(&self) -> &Table {
        self.game.table()
    }

    pub(super) fn summary(&self) -> String {
        let money = wording::money(self.table(), self.game.net());
        format!("{money} after {}.", counted(self.game.rolls(), "roll"))
    }

    pub(super) fn act(&mut self, command: &str) -> Result {
        let reply = self.game.act(command)?;
        self.tell(reply)
    }

    pub(super) fn tell(&mut self, reply: Reply) -> Result {
        self.board.tell_reply(reply, self.game.history().len() - 1);
        self.game.save()
    }

    pub(super) fn land(&mut self) -> Result {
        self.board.dice.stop();
        self.act(ROLL)
    }

    /// Carries out a `command` that may be turned down, which is only told.
    pub(super) fn ask(&mut self, command: &str) -> Result {
        match self.game.act(command) {
            Ok(reply) => return self.tell(reply),
            Err(refusal) => {
                self.board.log.age();
                self.board
                    .log
                    .push(sentence(refusal.message()), theme::PLAIN);
            }
        }
        Ok(())
    }

    pub(super) fn repeat(&mut self) -> Result {
        let again = self.game.repeats();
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
        let gesture = match key {
            KeyCode::Enter | Char('+' | '=') => Gesture::AddChip,
            KeyCode::Backspace | Char('-') => Gesture::TakeChip,
            KeyCode::Delete | Char('x') => Gesture::TakeDown,
            Char('p') => Gesture::Press,
            Char('o') => Gesture::Switch,
            Char('m') => Gesture::MostOdds,
            _ => return None,
        };
        self.rack.statement(self.table(), gesture, bet)
    }

    /// Opens the same table with the same bankroll and new dice, in the same save file.
    pub(super) fn start_again(&self) -> Result<Kept<CasinoGame>> {
        let seed = Disk.fresh_seed()?;
        Kept::sit(
            BuyIn {
                seed,
                ..self.game.settings()
            },
            &self.game.same_place(),
        )
    }

    /// Says what the bet on `spot` pays and costs, and why it is closed if it is.
    pub(super) fn draw_caption(&mut self, canvas: &mut CellCanvas, row: Rect, spot: usize) {
        let table = self.game.table();
        let Some(bet) = self.board.layout.spots[spot].bet else {
            canvas.write(
                row,
                "Hop, put, repeater and all other bets: press Enter for the list.",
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

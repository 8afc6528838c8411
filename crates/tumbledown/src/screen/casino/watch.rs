//! A strategy at the table, with a person looking on.

use std::time::Duration;

use crossterm::event::KeyCode::{self, Char};
use tumbledown_craps::{session::Ending, strategy::Strategy};
use tumbledown_craps_app::{
    casino::{BuyIn, WatchedSession},
    money, wording,
};
use tumbledown_request::{
    Result,
    wording::{counted, seed},
};

use super::board::Board;
use crate::screen::{
    frame::{CellCanvas, Help, Input, Screen, Step, theme},
    widgets::Dialog,
};

/// The pause between steps at each speed, in milliseconds.
const PAUSES: [u64; 5] = [1_600, 900, 450, 120, 15];
/// Above this speed the dice have no time to tumble.
const TUMBLING: usize = 2;

const HELP: Help = Help {
    about: "The strategy plays ten shooters at your table, with the bankroll that you came with \
            and dice of its own. Your money is safe.\n\n\
            One session proves nothing: tumbledown craps analyze gives the exact chances.",
    keys: &[
        ("Space", "Pause, or play on"),
        ("→", "Take one step"),
        ("+ and -", "Go faster or slower"),
        ("PgUp, PgDn", "Scroll the rolls"),
        ("Esc", "Go back to your own game"),
    ],
};

#[derive(Debug)]
pub(in crate::screen) struct Watch {
    name: String,
    speed: usize,
    paused: bool,
    run: Run,
}

/// One session.
#[derive(Debug)]
struct Run {
    session: WatchedSession,
    board: Board,
    /// Asks whether to watch another.
    closing: Option<Dialog<bool>>,
}

impl Run {
    fn new(session: WatchedSession) -> Self {
        Self {
            board: Board::new(session.table().rules()),
            session,
            closing: None,
        }
    }

    fn step(&mut self) -> Result {
        self.board.dice.stop();
        match self.session.step()? {
            Some(reply) => self
                .board
                .tell_reply(reply, self.session.history().len() - 1),
            None => self.close(),
        }
        Ok(())
    }

    fn close(&mut self) {
        let net = self.session.net();
        let style = theme::tone(money::tone(net));
        let reason = (self.session.ending()).map_or("the strategy made a mistake", Ending::words);
        let rolls = counted(self.session.history().len() - 1, "roll");
        let dialog = Dialog::new("The session is over", style)
            .say(format!("After {rolls}, {reason}."), theme::PLAIN)
            .say(wording::money(self.session.table(), net), style);
        self.closing = Some(
            dialog
                .button("Watch another", 'y', true)
                .button("Back", 'n', false),
        );
    }
}

impl Watch {
    /// Starts the first session.
    pub(in crate::screen) fn new(
        name: String,
        strategy: &Strategy,
        player: &BuyIn,
    ) -> Result<Self> {
        Ok(Self {
            run: Run::new(WatchedSession::beside(player, strategy)?),
            name,
            speed: 1,
            paused: false,
        })
    }
}

impl Screen for Watch {
    fn draw(&mut self, canvas: &mut CellCanvas) {
        let title = format!(
            "Watching {} · session {}",
            self.name,
            self.run.session.number()
        );
        canvas.title = [title, seed(self.run.session.seed())];
        canvas.hints = match self.paused {
            true => &[("Space", "play on"), ("→", "step"), ("Esc", "back")],
            false => &[
                ("Space", "pause"),
                ("+", "faster"),
                ("-", "slower"),
                ("Esc", "back"),
            ],
        };
        let Run {
            session,
            board,
            closing,
        } = &mut self.run;
        let gaps = board.draw(
            canvas,
            session.table(),
            (session.net(), session.history(), session.strip()),
            None,
        );
        let state = match self.paused {
            true => " Paused ".to_owned(),
            false => format!(" Speed {:·<1$} ", "▸".repeat(self.speed + 1), PAUSES.len()),
        };
        canvas.write(gaps.rail, &state, theme::FELT);
        let rest = canvas.write(gaps.caption, &self.name, theme::ACCENT);
        canvas.write(rest, " is playing. Your own money is safe.", theme::PLAIN);
        if let Some(closing) = closing {
            closing.draw(canvas, board.layout.area);
        }
    }

    fn handle(&mut self, input: &Input) -> Result<Step> {
        if let Some(closing) = &mut self.run.closing {
            match closing.handle(input) {
                Some(true) => self.run = Run::new(self.run.session.following()),
                Some(false) => return Ok(Step::Back),
                None => return Ok(Step::Pass),
            }
            return Ok(Step::Stay);
        }
        match input.key() {
            Some(Char(' ')) => self.paused = !self.paused,
            Some(Char('+' | '=')) => self.speed = (self.speed + 1).min(PAUSES.len() - 1),
            Some(Char('-')) => self.speed = self.speed.saturating_sub(1),
            Some(KeyCode::Right | KeyCode::Enter) => {
                self.paused = true;
                self.run.step()?;
            }
            _ if self.run.board.log.scroll(input) => self.paused = true,
            _ => return Ok(Step::Pass),
        }
        Ok(Step::Stay)
    }

    fn help(&self) -> &'static Help {
        &HELP
    }

    fn pace(&self) -> Option<Duration> {
        // A roll is worth a longer look than the bets before it.
        let pause = PAUSES[self.speed]
            / if self.run.session.roll_is_next() {
                2
            } else {
                1
            };
        let playing = !self.paused && self.run.closing.is_none();
        self.run
            .board
            .dice
            .pace()
            .or(playing.then_some(Duration::from_millis(pause)))
    }

    fn tick(&mut self) -> Result {
        let dice = &mut self.run.board.dice;
        if self.run.session.roll_is_next() && self.speed <= TUMBLING && !dice.are_rolling() {
            dice.throw();
        } else if !dice.are_rolling() || dice.tumble() {
            self.run.step()?;
        }
        Ok(())
    }
}

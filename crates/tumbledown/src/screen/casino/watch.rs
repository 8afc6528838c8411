//! A strategy at the table, with a person looking on.

use std::time::Duration;

use crossterm::event::KeyCode::{self, Char};
use tumbledown_craps::{
    session::{Ending, Entry, Limits, Plan, Replay},
    table::{Money, Rules},
};
use tumbledown_dice::Seed;

use super::{board::Board, popups::Source};
use crate::{
    failure::{Failure, Result},
    numbers::counted,
    screen::{
        frame::{Canvas, Help, Input, Scene, Step, theme},
        widgets::Dialog,
    },
    wording::{classic, table as wording},
};

/// The pause between steps at each speed, in milliseconds.
const PAUSES: [u64; 5] = [1_600, 900, 450, 120, 15];
/// Above this speed the dice have no time to tumble.
const TUMBLING: usize = 2;
/// Session 1 has the dice that the player is yet to throw.
const FIRST_SESSION: u64 = 2;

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
pub(super) struct Watch {
    name: String,
    plan: Plan,
    seed: Seed,
    session: u64,
    speed: usize,
    paused: bool,
    run: Run,
}

/// One session.
#[derive(Debug)]
struct Run {
    replay: Replay,
    board: Board,
    history: Vec<Money>,
    roll_is_next: bool,
    ending: Option<Ending>,
    /// Asks whether to watch another.
    closing: Option<Dialog<bool>>,
}

impl Run {
    fn new(plan: &Plan, seed: &Seed, session: u64) -> Self {
        Self {
            replay: plan.replay(seed, session),
            board: Board::new(plan.rules()),
            history: vec![plan.bankroll()],
            roll_is_next: false,
            ending: None,
            closing: None,
        }
    }

    fn step(&mut self) -> Result {
        self.board.dice.stop();
        self.roll_is_next = false;
        match self.replay.next().transpose().map_err(Failure::wrong)? {
            Some(Entry::Turn(events)) => {
                let events: Vec<_> = events.into_iter().map(|(_, event)| event).collect();
                self.board.tell_bets(&events);
                self.roll_is_next = true;
            }
            Some(Entry::Roll {
                roll,
                decision,
                events,
            }) => {
                self.board
                    .tell_roll(self.history.len(), (roll, decision), events);
                self.history.push(self.replay.table().worth());
            }
            Some(Entry::End { ending, events }) => {
                self.board.tell_bets(&events);
                self.ending = Some(ending);
            }
            Some(_) => {}
            None => self.close(),
        }
        Ok(())
    }

    fn close(&mut self) {
        let net = self.replay.net();
        let style = if net < Money::ZERO {
            theme::BAD
        } else {
            theme::GOOD
        };
        let reason = self
            .ending
            .map_or("the strategy made a mistake", wording::ending);
        let rolls = counted(self.history.len() - 1, "roll");
        let dialog = Dialog::new("The session is over", style)
            .say(format!("After {rolls}, {reason}."), theme::PLAIN)
            .say(wording::money(self.replay.table(), net), style);
        self.closing = Some(
            dialog
                .button("Watch another", 'y', true)
                .button("Back", 'n', false),
        );
    }
}

impl Watch {
    pub(super) fn new(
        source: &Source,
        rules: &Rules,
        bankroll: Money,
        seed: &Seed,
    ) -> Result<Self> {
        let plan = Plan::new(&source.read()?, rules, bankroll, Limits::default())
            .map_err(Failure::wrong)?;
        Ok(Self {
            run: Run::new(&plan, seed, FIRST_SESSION),
            name: source.name(),
            plan,
            seed: seed.clone(),
            session: FIRST_SESSION,
            speed: 1,
            paused: false,
        })
    }
}

impl Scene for Watch {
    fn draw(&mut self, canvas: &mut Canvas) {
        let title = format!("Watching {} · session {}", self.name, self.session);
        canvas.title = [title, classic::seed(&self.seed)];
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
            replay,
            board,
            history,
            closing,
            ..
        } = &mut self.run;
        let gaps = board.draw(canvas, replay.table(), history, None);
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
                Some(true) => self.session += 1,
                Some(false) => return Ok(Step::Back),
                None => return Ok(Step::Pass),
            }
            self.run = Run::new(&self.plan, &self.seed, self.session);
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
        let pause = PAUSES[self.speed] / if self.run.roll_is_next { 2 } else { 1 };
        let playing = !self.paused && self.run.closing.is_none();
        self.run
            .board
            .dice
            .pace()
            .or(playing.then_some(Duration::from_millis(pause)))
    }

    fn tick(&mut self) -> Result {
        let dice = &mut self.run.board.dice;
        if self.run.roll_is_next && self.speed <= TUMBLING && !dice.are_rolling() {
            dice.throw();
        } else if !dice.are_rolling() || dice.tumble() {
            self.run.step()?;
        }
        Ok(())
    }
}

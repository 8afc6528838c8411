//! The casino's keys, clicks and dialogs.

use std::{mem, time::Duration};

use crossterm::event::KeyCode::{self, Char};
use tumbledown_craps::table::{Bet, BetKind};
use tumbledown_craps_app::casino::{CasinoGame, HINT, UNDO};
use tumbledown_request::{Result, wording};

use super::{
    popups::{Popup, PopupChoice},
    rack,
    seat::Seat,
    watch::Watch,
};
use crate::{
    save::Kept,
    screen::{
        frame::{CellCanvas, Help, Input, Pointer, Screen, Step},
        widgets::{Answer, shortened},
    },
};

pub(super) const HELP: Help = Help {
    about: "Put chips on the felt, then roll. New here? Bet the PASS LINE: it wins on a first \
            roll of 7 or 11, or when the point comes again before a 7. Once there is a point, add \
            ODDS behind it, which have no house edge. Faded spots are closed for now, and grey chips are off.",
    keys: &[
        ("Arrows, hjkl", "Move to a spot, and see what it pays"),
        ("Enter, +, click", "Add a chip"),
        ("-, right click", "Take a chip off"),
        ("x, Delete", "Take the bet down"),
        ("1 to 5", "Pick up another chip"),
        ("Space", "Roll the dice"),
        ("m", "Put the most odds behind this bet"),
        ("r", "Repeat the bets that last came down"),
        ("p, u", "Press this bet; undo a bet or your own roll"),
        ("o", "Call this bet on or off"),
        (
            "t, d",
            "Type a bet, as in 44 on inside; enter your own dice",
        ),
        ("w, i", "Watch a strategy play; ask the coach"),
        ("PgUp, PgDn", "Scroll the rolls"),
    ],
};

#[derive(Debug)]
pub(crate) struct CasinoScreen {
    seat: Seat,
    focus: usize,
    popup: Option<Popup>,
    /// Whether the player has been told so, since last having money.
    broke: bool,
}

impl CasinoScreen {
    pub(crate) fn new(game: Kept<CasinoGame>) -> Self {
        let seat = Seat::new(game);
        let focus = Bet::new(BetKind::Pass).map_or(0, |pass| seat.board.layout.spot_of(pass));
        Self {
            seat,
            focus,
            popup: None,
            broke: false,
        }
    }

    fn land(&mut self) -> Result {
        let saved = self.seat.land();
        self.notice_ruin();
        saved
    }

    fn notice_ruin(&mut self) {
        let was_broke = mem::replace(&mut self.broke, self.seat.game.is_broke());
        if self.broke && !was_broke {
            self.popup = Some(Popup::broke(self.seat.summary()));
        }
    }

    fn press(&mut self, key: KeyCode) -> Result<Step> {
        let layout = &self.seat.board.layout;
        match (key, layout.spots[self.focus].bet) {
            (KeyCode::Left | Char('h'), _) => self.focus = layout.neighbour(self.focus, (-1, 0)),
            (KeyCode::Right | Char('l'), _) => self.focus = layout.neighbour(self.focus, (1, 0)),
            (KeyCode::Up | Char('k'), _) => self.focus = layout.neighbour(self.focus, (0, -1)),
            (KeyCode::Down | Char('j'), _) => self.focus = layout.neighbour(self.focus, (0, 1)),
            (Char(' '), _) => self.seat.board.dice.throw(),
            (Char(digit @ '1'..='5'), _) => self.seat.rack.hold(digit as usize - '1' as usize),
            (Char('r'), _) => self.seat.repeat()?,
            (Char('t' | ':' | '/'), _) => self.popup = Some(Popup::statement()),
            (Char('u'), _) => self.seat.ask(UNDO)?,
            (Char('i'), _) => self.seat.ask(HINT)?,
            (Char('d'), _) => self.popup = Some(Popup::dice()),
            (Char('w'), _) => self.popup = Some(Popup::strategies(self.seat.game.table().rules())),
            (KeyCode::Esc | Char('q'), _)
                if self.seat.game.resume_command().is_none() && self.seat.game.rolls() > 0 =>
            {
                self.popup = Some(Popup::leaving(self.seat.summary()));
            }
            (KeyCode::Enter | Char('+' | '-' | 'x'), None) => {
                self.popup = Some(Popup::more_bets(
                    &mut self.seat.board,
                    self.seat.game.table(),
                ));
            }
            (_, bet) => match bet.and_then(|bet| self.seat.statement(key, bet)) {
                Some(statement) => self.seat.act(&statement)?,
                None => return Ok(Step::Pass),
            },
        }
        Ok(Step::Stay)
    }

    /// Gives `input` to the open dialog, which stays open unless that finishes it.
    fn answer(&mut self, mut popup: Popup, input: &Input) -> Result<Step> {
        let answer = match &mut popup {
            Popup::MoreBets(picker) => {
                let answer = picker.handle(input);
                let key = (answer == Answer::Submitted)
                    .then_some(KeyCode::Enter)
                    .or(input.key());
                match key.and_then(|key| self.seat.statement(key, *picker.chosen())) {
                    Some(statement) => return self.seat.act(&statement).map(|()| Step::Stay),
                    None => answer,
                }
            }
            Popup::Statement(form, verb) => {
                let answer = form.handle(input);
                if answer == Answer::Submitted {
                    match self.seat.game.act(&format!("{verb}{}", form.value(0))) {
                        Ok(reply) => {
                            let saved = self.seat.tell(reply);
                            self.notice_ruin();
                            return saved.map(|()| Step::Stay);
                        }
                        Err(mistake) => form.complain(mistake),
                    }
                }
                answer
            }
            Popup::Strategies(picker) => match picker.handle(input) {
                Answer::Submitted => {
                    let (source, player) = (picker.chosen(), self.seat.game.settings());
                    let watch = Watch::new(source.name(), &source.read(&player.rules)?, &player)?;
                    return Ok(Step::Open(Box::new(watch)));
                }
                answer => answer,
            },
            Popup::Question(dialog) => match dialog.handle(input) {
                Some(PopupChoice::Leave) => return Ok(Step::Back),
                Some(PopupChoice::StartAgain) => {
                    return Ok(Step::Become(Box::new(Self::new(self.seat.start_again()?))));
                }
                Some(PopupChoice::Stay) => Answer::Cancelled,
                None => Answer::Unused,
            },
        };
        self.popup = (answer != Answer::Cancelled).then_some(popup);
        Ok(if answer == Answer::Unused {
            Step::Pass
        } else {
            Step::Stay
        })
    }
}

impl Screen for CasinoScreen {
    fn draw(&mut self, canvas: &mut CellCanvas) {
        let name = self
            .seat
            .game
            .name()
            .map(|name| format!(" · {}", shortened(name)));
        canvas.title = [
            format!("Casino{}", name.unwrap_or_default()),
            wording::seed(self.seat.game.seed()),
        ];
        canvas.hints = &[
            ("Space", "roll"),
            ("Enter", "bet"),
            ("←↑↓→", "move"),
            ("x", "remove"),
            ("w", "watch"),
            ("u", "undo"),
            ("p", "press"),
            ("r", "repeat"),
            ("m", "max odds"),
            ("1-5", "chip"),
            ("t", "type"),
            ("Esc", "back"),
        ];
        let table = self.seat.game.table();
        let gaps = self.seat.board.draw(
            canvas,
            table,
            (
                self.seat.game.net(),
                self.seat.game.history(),
                self.seat.game.strip(),
            ),
            Some(self.focus),
        );
        rack::draw(&self.seat.rack, canvas, gaps.rail);
        self.seat.draw_caption(canvas, gaps.caption, self.focus);
        if let Some(popup) = &self.popup {
            popup.draw(canvas);
        }
    }

    fn handle(&mut self, input: &Input) -> Result<Step> {
        if let Some(popup) = self.popup.take() {
            return self.answer(popup, input);
        }
        // No bet may slip in while the dice are in the air.
        if self.seat.board.dice.are_rolling() && !input.is_hover() {
            self.land()?;
            if self.popup.is_some() {
                return Ok(Step::Stay);
            }
        }
        match (input, input.key()) {
            (&Input::Mouse(pointer, spot), _) => {
                self.focus = spot;
                match pointer {
                    Pointer::Hover => Ok(Step::Stay),
                    Pointer::Click => self.press(KeyCode::Enter),
                    Pointer::RightClick => self.press(Char('-')),
                }
            }
            _ if self.seat.board.log.scroll(input) => Ok(Step::Stay),
            (_, Some(key)) => self.press(key),
            _ => Ok(Step::Pass),
        }
    }

    fn help(&self) -> &'static Help {
        &HELP
    }

    fn pace(&self) -> Option<Duration> {
        self.seat.board.dice.pace()
    }

    fn tick(&mut self) -> Result {
        match self.seat.board.dice.tumble() {
            true => self.land(),
            false => Ok(()),
        }
    }

    fn player(&self) -> Option<&str> {
        Some(self.seat.game.name()?.as_str())
    }

    fn farewell(&self) -> Option<String> {
        let resume = self
            .seat
            .game
            .resume_command()
            .map(|command| format!("\nGo on with: {command}"));
        let worth_saying = resume.is_some() || self.seat.game.rolls() > 0;
        let seed = wording::seed(self.seat.game.seed());
        worth_saying.then(|| {
            format!(
                "{} {seed}{}",
                self.seat.summary(),
                resume.unwrap_or_default()
            )
        })
    }
}

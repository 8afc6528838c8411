//! A person at the table.

use std::time::Duration;

use crossterm::event::KeyCode::{self, Char};
use ratatui::layout::Rect;
use tumbledown_craps::{
    session::{Limits, Plan},
    table::{Bet, BetKind, Event, Money, Table},
};

use super::{
    board::Board,
    chips::{self, Rack},
    popups::{Choice, Popup},
    watch::Watch,
};
use crate::{
    casino::{ROLL, Reply, Settings, Visit},
    failure::{Failure, Result},
    files::Existing,
    numbers::counted,
    options::random_seed,
    save,
    screen::{
        frame::{Canvas, Help, Input, Pointer, Scene, Step, theme},
        widgets::{Answer, shortened},
    },
    wording::{classic, table as wording},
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
        ("o", "Call this bet on or off"),
        ("t", "Type a bet, such as: bet 12 on place 6"),
        ("w", "Watch a strategy play"),
        ("PgUp, PgDn", "Scroll the rolls"),
    ],
};

#[derive(Debug)]
pub(crate) struct Casino {
    visit: Visit,
    board: Board,
    rack: Rack,
    focus: usize,
    /// The bets that the latest deciding roll brought down.
    fallen: Vec<(Bet, Money)>,
    popup: Option<Popup>,
}

impl Casino {
    pub(crate) fn new(visit: Visit) -> Self {
        let rules = visit.casino().table().rules();
        let mut board = Board::new(rules);
        board
            .log
            .push(format!("This table: {rules}."), theme::PLAIN);
        board.log.push(
            "Enter puts a chip on the lit spot.\nSpace rolls the dice.",
            theme::STRONG,
        );
        Self {
            focus: Bet::new(BetKind::Pass).map_or(0, |pass| board.layout.spot_of(pass)),
            rack: Rack::new(rules),
            board,
            visit,
            fallen: Vec::new(),
            popup: None,
        }
    }

    fn table(&self) -> &Table {
        self.visit.casino().table()
    }

    fn bankroll(&self) -> Money {
        self.table().worth() - self.visit.casino().net()
    }

    fn summary(&self) -> String {
        let casino = self.visit.casino();
        let money = wording::money(casino.table(), casino.net());
        format!("{money} after {}.", counted(casino.rolls(), "roll"))
    }

    fn act(&mut self, command: &str) -> Result {
        let reply = self.visit.act(command)?;
        self.tell(reply)
    }

    fn tell(
        &mut self,
        Reply {
            roll,
            events,
            saved,
        }: Reply,
    ) -> Result {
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
        let table = self.table();
        if !fallen.is_empty() {
            if table.on_table() == Money::ZERO && table.cash() < table.rules().minimum() {
                self.popup = Some(Popup::broke(self.summary()));
            }
            self.fallen = fallen;
        }
        self.board
            .tell_roll(self.visit.history().len() - 1, roll, events);
        saved
    }

    fn land(&mut self) -> Result {
        self.board.dice.stop();
        self.act(ROLL)
    }

    fn repeat(&mut self) -> Result {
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
    fn statement(&self, key: KeyCode, bet: Bet) -> Option<String> {
        let table = self.table();
        Some(match key {
            KeyCode::Enter | Char('+' | '=') => self.rack.change(table, bet, true),
            KeyCode::Backspace | Char('-') => self.rack.change(table, bet, false),
            KeyCode::Delete | Char('x') => chips::stake_on(table, bet, "0"),
            Char('o') => chips::switch(table, bet),
            Char('m') => {
                let odds = bet.odds().or(bet.flat().and(Some(bet)));
                chips::stake_on(table, odds.or(Bet::new(BetKind::PassOdds))?, "max")
            }
            _ => return None,
        })
    }

    fn press(&mut self, key: KeyCode) -> Result<Step> {
        let layout = &self.board.layout;
        match (key, layout.spots[self.focus].bet) {
            (KeyCode::Left | Char('h'), _) => self.focus = layout.neighbour(self.focus, (-1, 0)),
            (KeyCode::Right | Char('l'), _) => self.focus = layout.neighbour(self.focus, (1, 0)),
            (KeyCode::Up | Char('k'), _) => self.focus = layout.neighbour(self.focus, (0, -1)),
            (KeyCode::Down | Char('j'), _) => self.focus = layout.neighbour(self.focus, (0, 1)),
            (Char(' '), _) => self.board.dice.throw(),
            (Char(digit @ '1'..='5'), _) => self.rack.hold(digit),
            (Char('r'), _) => self.repeat()?,
            (Char('t' | ':' | '/'), _) => self.popup = Some(Popup::statement()),
            (Char('w'), _) => self.popup = Some(Popup::strategies()),
            (KeyCode::Esc | Char('q'), _)
                if self.visit.file().is_none() && self.visit.casino().rolls() > 0 =>
            {
                self.popup = Some(Popup::leaving(self.summary()));
            }
            (KeyCode::Enter | Char('+' | '-' | 'x'), None) => {
                self.popup = Some(Popup::more_bets(
                    &mut self.board,
                    self.visit.casino().table(),
                ));
            }
            (_, bet) => match bet.and_then(|bet| self.statement(key, bet)) {
                Some(statement) => self.act(&statement)?,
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
                match key.and_then(|key| self.statement(key, *picker.chosen())) {
                    Some(statement) => return self.act(&statement).map(|()| Step::Stay),
                    None => answer,
                }
            }
            Popup::Statement(form) => {
                let answer = form.handle(input);
                if answer == Answer::Submitted {
                    match self.visit.act(form.value(0)) {
                        Ok(reply) => return self.tell(reply).map(|()| Step::Stay),
                        Err(mistake) => form.complain(mistake),
                    }
                }
                answer
            }
            Popup::Strategies(picker) => match picker.handle(input) {
                Answer::Submitted => {
                    let (source, rules) = (picker.chosen(), self.table().rules());
                    let plan =
                        Plan::new(&source.read()?, rules, self.bankroll(), Limits::default());
                    let watch = Watch::new(
                        source.name(),
                        plan.map_err(Failure::wrong)?,
                        self.visit.seed(),
                    );
                    return Ok(Step::Open(Box::new(watch)));
                }
                answer => answer,
            },
            Popup::Question(dialog) => match dialog.handle(input) {
                Some(Choice::Leave) => return Ok(Step::Back),
                Some(Choice::StartAgain) => return self.start_again(),
                Some(Choice::Stay) => Answer::Cancelled,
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

    fn start_again(&self) -> Result<Step> {
        let own_file = self
            .visit
            .file()
            .map(|file| save::Plan::Save(file.path().to_owned(), Existing::Replace));
        let visit = Visit::open(Settings {
            name: self.visit.name().cloned(),
            rules: self.table().rules().clone(),
            bankroll: self.bankroll(),
            seed: random_seed()?,
            save: own_file.unwrap_or_default(),
        })?;
        Ok(Step::Become(Box::new(Self::new(visit))))
    }

    fn draw_caption(&mut self, canvas: &mut Canvas, row: Rect) {
        let table = self.visit.casino().table();
        let Some(bet) = self.board.layout.spots[self.focus].bet else {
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

impl Scene for Casino {
    fn draw(&mut self, canvas: &mut Canvas) {
        let name = self
            .visit
            .name()
            .map(|name| format!(" · {}", shortened(name)));
        canvas.title = [
            format!("Casino{}", name.unwrap_or_default()),
            classic::seed(self.visit.seed()),
        ];
        canvas.hints = &[
            ("Space", "roll"),
            ("Enter", "bet"),
            ("←↑↓→", "move"),
            ("x", "remove"),
            ("w", "watch"),
            ("r", "repeat"),
            ("m", "max odds"),
            ("1-5", "chip"),
            ("t", "type"),
            ("Esc", "back"),
        ];
        let table = self.visit.casino().table();
        let gaps = self
            .board
            .draw(canvas, table, self.visit.history(), Some(self.focus));
        self.rack.draw(canvas, gaps.rail);
        self.draw_caption(canvas, gaps.caption);
        if let Some(popup) = &self.popup {
            popup.draw(canvas);
        }
    }

    fn handle(&mut self, input: &Input) -> Result<Step> {
        if let Some(popup) = self.popup.take() {
            return self.answer(popup, input);
        }
        // No bet may slip in while the dice are in the air.
        if self.board.dice.are_rolling() && !input.is_hover() {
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
            _ if self.board.log.scroll(input) => Ok(Step::Stay),
            (_, Some(key)) => self.press(key),
            _ => Ok(Step::Pass),
        }
    }

    fn help(&self) -> &'static Help {
        &HELP
    }

    fn pace(&self) -> Option<Duration> {
        self.board.dice.pace()
    }

    fn tick(&mut self) -> Result {
        match self.board.dice.tumble() {
            true => self.land(),
            false => Ok(()),
        }
    }

    fn farewell(&self) -> Option<String> {
        let resume = self
            .visit
            .file()
            .map(|file| format!("\nGo on with: {}", file.resume_command()));
        let worth_saying = resume.is_some() || self.visit.casino().rolls() > 0;
        let seed = classic::seed(self.visit.seed());
        worth_saying.then(|| format!("{} {seed}{}", self.summary(), resume.unwrap_or_default()))
    }
}

//! The classic game: a come-out roll, then the point.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use tumbledown_craps::{Variant, game::Remark};
use tumbledown_craps_app::classic::{ClassicGame, Settings, wording};
use tumbledown_request::{
    Name, Result,
    wording::{grouped, seed},
};

use super::{
    frame::{CellCanvas, Help, Input, Screen, Step, Strokes, Target, centred, theme},
    widgets::{Answer, Dialog, DiceFaces, Form, Scrollback, draw_puck, name_field, shortened},
};

/// The form's only field.
const NAME: usize = 0;

const HELP: Help = Help {
    about: "Your first roll is the come-out. 7 or 11 wins at once, and 2, 3 or 12 loses at once.\n\n\
            Any other total becomes your point, and the puck marks it. Roll on until the point comes \
            again, which wins, or a 7, which loses.",
    keys: &[
        ("Space", "Roll the dice; a click on the felt does too"),
        ("PgUp, PgDn", "Scroll the rolls"),
        ("Esc", "Go back"),
    ],
};

#[derive(Debug)]
pub(crate) struct Classic {
    settings: Settings,
    game: ClassicGame,
    dice: DiceFaces,
    log: Scrollback,
    /// Asks for the name, while there is none.
    form: Form,
    /// Ends a game, and asks whether to play another.
    closing: Option<Dialog<bool>>,
}

impl Classic {
    pub(crate) fn new(settings: Settings) -> Self {
        Self {
            game: ClassicGame::begin(&settings.seed),
            settings,
            dice: DiceFaces::default(),
            log: Scrollback::default(),
            form: Form::new(wording::ASK_NAME, [name_field("Player")]),
            closing: None,
        }
    }

    fn land(&mut self) {
        let Some(name) = self.settings.name.as_ref().map(shortened) else {
            return;
        };
        let throw = self.game.roll();
        self.dice.land(throw.faces());
        self.log.age();
        self.log.push(wording::status(&name, &throw), theme::STRONG);
        if let Some(remark) = throw.remark() {
            self.close(&name, remark);
        }
    }

    fn close(&mut self, name: &Name, remark: Remark) {
        let (tone, title) = wording::verdict(remark);
        let style = theme::tone(tone);
        let message = wording::closing(name, remark);
        let more = match self.game.games() < self.settings.games {
            true => "Next game",
            false => "Play again",
        };
        let dialog = Dialog::new(title, style)
            .say(message + "\n", style)
            .say(wording::playback(self.game.game()).join("\n"), theme::PLAIN);
        self.closing = Some(dialog.button(more, 'y', true).button("Stop", 'n', false));
    }

    fn draw_points(&self, canvas: &mut CellCanvas, felt: Rect) {
        let mut strokes = Strokes::default();
        let row = centred(felt, 69, felt.height);
        let place = |index: u16| Rect::new(row.x + 10 * index, felt.y + 2, 9, 1);
        let mut puck = place(0);
        for (index, point) in (1..).zip(Variant::Classic.points()) {
            let marked = self.game.game().point() == Some(point);
            let style = if marked {
                theme::FOCUS
            } else {
                theme::FELT_GOLD
            };
            canvas.fill(place(index), style);
            canvas.write_centred(place(index), &point.to_string(), style);
            strokes.surround(place(index));
            puck = if marked { place(index) } else { puck };
        }
        strokes.surround(place(0));
        strokes.draw(canvas, theme::FELT_LINE);
        canvas.write_centred(place(0), "POINT", theme::FELT);
        draw_puck(canvas, puck, self.game.game().point().is_some());
    }

    fn draw_advice(&self, canvas: &mut CellCanvas, area: Rect) {
        let [stage, aim] = wording::stage(self.game.game());
        let prompt = (self.settings.name.as_ref()).map_or("", |_| "Press Space to roll.");
        let lines = [
            (stage, theme::FELT_GOLD),
            (aim, theme::FELT),
            (prompt.to_owned(), theme::FELT),
        ];
        canvas.write_lines(centred(area, 40, 3), &lines);
    }
}

impl Screen for Classic {
    fn draw(&mut self, canvas: &mut CellCanvas) {
        let name = self.settings.name.as_ref().map(shortened);
        let name = name.map(|name| format!(" · {name}")).unwrap_or_default();
        canvas.title = [
            format!("Craps{name} · {}", wording::score(&self.game)),
            seed(&self.settings.seed),
        ];
        canvas.hints = &[("Space", "roll"), ("PgUp/PgDn", "scroll"), ("Esc", "back")];
        let area = centred(canvas.body, 100, 36);
        let first_of = |length| [Constraint::Length(length), Constraint::Fill(1)];
        let [felt, below] = area.layout(&Layout::vertical(first_of((area.height / 2).min(13))));
        canvas.fill(felt, theme::FELT);
        canvas.target(felt, Target::Key(KeyCode::Char(' ')));
        // The closing dialog stands beside the dice, so that they and the rolls stay in view.
        let columns = Layout::horizontal(first_of(DiceFaces::WIDTH + 3));
        let [tray, beside] = centred(felt, 80, felt.height).layout(&columns);
        let lower = |area: Rect| Rect {
            y: area.y + 4,
            height: area.height - 4,
            ..area
        };
        if self.closing.is_none() {
            self.draw_points(canvas, felt);
            self.draw_advice(canvas, lower(beside));
        }
        // The playback of a long game needs their room too.
        let room = usize::from(beside.width - CellCanvas::DIALOG_EDGES);
        let too_wide = |line: &String| line.len() > room;
        let crowded =
            self.closing.is_some() && wording::playback(self.game.game()).iter().any(too_wide);
        if !crowded {
            let x = tray.x + 1;
            self.dice.draw(canvas, lower(Rect { x, ..tray }));
        }

        if self.settings.name.is_none() {
            return self.form.draw(canvas, below);
        }
        let number = self.game.games() + u64::from(self.closing.is_none());
        let title = match self.settings.games {
            games if games > 1 && number <= games => {
                format!("Game {} of {}", grouped(number), grouped(games))
            }
            _ => format!("Game {}", grouped(number)),
        };
        let inside = canvas.panel(below, &title);
        self.log.draw(canvas, inside);
        if let Some(closing) = &self.closing {
            let within = if crowded { felt } else { beside };
            closing.draw(canvas, within.inner(Margin::new(0, 1)));
        }
    }

    fn handle(&mut self, input: &Input) -> Result<Step> {
        if self.settings.name.is_none() {
            let answer = self.form.handle(input);
            if answer == Answer::Submitted {
                self.settings.name = self.form.parse(NAME, str::parse);
            }
            return Ok(answer.into());
        }
        if let Some(closing) = &mut self.closing {
            match closing.handle(input) {
                Some(true) => {
                    self.closing = None;
                    self.log.age();
                    self.log.push("", theme::PLAIN);
                }
                Some(false) => return Ok(Step::Back),
                None => return Ok(Step::Pass),
            }
        } else if input.key() == Some(KeyCode::Char(' ')) {
            if self.dice.are_rolling() {
                self.land();
            }
            if self.closing.is_none() {
                self.dice.throw();
            }
        } else if !self.log.scroll(input) {
            return Ok(Step::Pass);
        }
        Ok(Step::Stay)
    }

    fn help(&self) -> &'static Help {
        &HELP
    }

    fn pace(&self) -> Option<Duration> {
        self.dice.pace()
    }

    fn tick(&mut self) -> Result {
        if self.dice.tumble() {
            self.land();
        }
        Ok(())
    }

    fn player(&self) -> Option<&str> {
        self.settings.name.as_ref().map(Name::as_str)
    }

    fn suggest_name(&mut self, name: &str) {
        self.form.set(NAME, name);
    }

    fn farewell(&self) -> Option<String> {
        let seed = seed(&self.settings.seed);
        (self.game.game().die_rolls() > 0)
            .then(|| format!("Craps. {}. {seed}", wording::score(&self.game)))
    }
}

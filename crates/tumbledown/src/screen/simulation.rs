//! Many games of craps, played unseen.

use std::time::Duration;

use ratatui::layout::{Constraint, Layout};
use tumbledown_craps_app::{
    classic,
    classic::{games_to_simulate, wording},
};
use tumbledown_dice::Seed;
use tumbledown_request::{
    Host, Result,
    wording::{counted, seed},
};

use super::{
    frame::{BackgroundJob, CellCanvas, Help, Input, Screen, Step, centred, theme},
    widgets::{Answer, Dialog, DiceFaces, Field, Form, draw_progress},
};
use crate::files::Disk;

const HELP: Help = Help {
    about: "The computer plays craps by itself, rolling every die, and counts the wins, the losses \
            and the longest streak of each.\n\n\
            In the long run the shooter wins 244 games in 495, or 49.293%.",
    keys: &[
        ("Enter", "Start"),
        ("Esc", "Cancel a simulation, or go back"),
    ],
};

#[derive(Debug)]
pub(crate) struct SimulationScreen {
    seed: Seed,
    form: Form,
    games: u64,
    job: Option<BackgroundJob<Option<classic::Simulation>>>,
    /// Shows the figures, and asks whether to go again.
    closing: Option<Dialog<bool>>,
    dice: DiceFaces,
    report: Option<String>,
}

impl SimulationScreen {
    pub(crate) fn new(seed: Seed) -> Self {
        let note = "Any number up to 1e13, such as 1,000 or 2M.";
        let games = Field::text("Games", "100,000,000", note);
        Self {
            seed,
            form: Form::new(wording::ASK_GAMES, [games]),
            games: 0,
            job: None,
            closing: None,
            dice: DiceFaces::default(),
            report: None,
        }
    }

    fn start(&mut self) -> Result {
        if let Some(games) = self.form.parse(0, games_to_simulate) {
            let seed = self.seed.clone();
            self.games = games;
            self.job = Some(BackgroundJob::start(move |progress| {
                classic::Simulation::run(games, seed, progress)
            })?);
            self.form.go_to(0);
        }
        self.tick()
    }
}

impl Screen for SimulationScreen {
    fn draw(&mut self, canvas: &mut CellCanvas) {
        canvas.title = ["Simulation".into(), seed(&self.seed)];
        let rows = [Constraint::Length(9), Constraint::Fill(1)];
        let [felt, below] = centred(canvas.body, 80, 22).layout(&Layout::vertical(rows));
        canvas.fill(felt, theme::FELT);
        self.dice.draw(canvas, felt);
        if let Some(job) = &self.job {
            let caption = format!("Playing {}", counted(self.games, "game"));
            draw_progress(canvas, below, &caption, job.share());
        } else if let Some(closing) = &self.closing {
            closing.draw(canvas, below);
        } else {
            self.form.draw(canvas, below);
        }
    }

    fn handle(&mut self, input: &Input) -> Result<Step> {
        if self.job.is_some() {
            if !input.backs_out() {
                return Ok(Step::Pass);
            }
            self.job = None;
            self.dice = DiceFaces::default();
        } else if let Some(closing) = &mut self.closing {
            match closing.handle(input) {
                Some(true) => (self.seed, self.closing) = (Disk.fresh_seed()?, None),
                Some(false) => return Ok(Step::Back),
                None => return Ok(Step::Pass),
            }
        } else {
            match self.form.handle(input) {
                Answer::Submitted => self.start()?,
                answer => return Ok(answer.into()),
            }
        }
        Ok(Step::Stay)
    }

    fn help(&self) -> &'static Help {
        &HELP
    }

    fn pace(&self) -> Option<Duration> {
        self.job.as_ref().map(BackgroundJob::pace)
    }

    fn tick(&mut self) -> Result {
        if let Some(played) = BackgroundJob::finish(&mut self.job).flatten() {
            let figures = wording::summary(&played.summary).join("\n");
            self.report = Some(format!("{}\n{figures}", seed(&self.seed)));
            let dialog = Dialog::new("The dice have spoken", theme::ACCENT)
                .say(figures, theme::PLAIN)
                .button("Simulate again", 'y', true);
            self.closing = Some(dialog.button("Stop", 'n', false));
            self.dice = DiceFaces::default();
        } else if self.job.is_some() && (self.dice.tumble() || !self.dice.are_rolling()) {
            self.dice.throw();
        }
        Ok(())
    }

    fn farewell(&self) -> Option<String> {
        self.report.clone()
    }
}

//! The questions before a seat at the table.

use tumbledown_craps::table::{Money, Rules};
use tumbledown_dice::Seed;

use super::scene::{Casino, HELP};
use crate::{
    casino::{Settings, Visit},
    failure::Result,
    numbers,
    screen::{
        frame::{Canvas, Help, Input, Scene, Step, theme},
        widgets::{Answer, Field, Form, name_field, save_field, save_plan},
    },
    wording::classic,
};

const NAME: usize = 0;
const BANKROLL: usize = 1;
const TABLE: usize = 2;
const SAVE: usize = 3;

#[derive(Debug)]
pub(in crate::screen) struct Door {
    form: Form,
    seed: Seed,
}

impl Door {
    pub(in crate::screen) fn new(seed: Seed) -> Self {
        let tables = "Crapless has no don't bets; bubble pays to the cent.";
        let fields = [
            name_field("Player"),
            Field::text("Bankroll", Settings::BANKROLL, "The money that you bring."),
            Field::text("Table", "standard", tables).among(Rules::presets()),
            save_field(),
        ];
        let form = Form::new("Take a seat", fields);
        Self { form, seed }
    }

    fn open(&mut self) -> Option<Visit> {
        let form = &mut self.form;
        let settings = Settings {
            name: Some(form.parse(NAME, str::parse)?),
            bankroll: Money::from_cents(
                form.parse(BANKROLL, numbers::cents(1..=numbers::MOST_CENTS))?,
            ),
            rules: Rules::preset(form.value(TABLE))?,
            seed: self.seed.clone(),
            save: form.parse(SAVE, save_plan)?,
        };
        form.parse(SAVE, |_| Visit::open(settings.clone()))
    }
}

impl Scene for Door {
    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.title = ["Casino".into(), classic::seed(&self.seed)];
        canvas.fill(canvas.body, theme::FELT);
        self.form.draw(canvas, canvas.body);
    }

    fn handle(&mut self, input: &Input) -> Result<Step> {
        let answer = self.form.handle(input);
        let visit = (answer == Answer::Submitted).then(|| self.open()).flatten();
        Ok(visit.map_or(answer.into(), |visit| {
            Step::Become(Box::new(Casino::new(visit)))
        }))
    }

    fn suggest_name(&mut self, name: &str) {
        self.form.set(NAME, name);
    }

    fn help(&self) -> &'static Help {
        &HELP
    }
}

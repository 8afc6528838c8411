//! The questions before a seat at the table.

use tumbledown_craps::table::Rules;
use tumbledown_craps_app::{
    casino::{BuyIn, CasinoGame},
    money,
    terms::Bankroll,
};
use tumbledown_dice::Seed;
use tumbledown_request::{Result, wording};

use super::scene::{CasinoScreen, HELP};
use crate::{
    save::Kept,
    screen::{
        frame::{CellCanvas, Help, Input, Screen, Step, theme},
        widgets::{Answer, Field, Form, name_field, save_choice, save_field},
    },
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
            Field::text("Bankroll", Bankroll::DEFAULT, "The money that you bring."),
            Field::text("Table", "standard", tables).among(Rules::presets()),
            save_field(),
        ];
        let form = Form::new("Take a seat", fields);
        Self { form, seed }
    }

    fn open(&mut self) -> Option<Kept<CasinoGame>> {
        let form = &mut self.form;
        let settings = BuyIn {
            name: Some(form.parse(NAME, str::parse)?),
            bankroll: form.parse(BANKROLL, money::parse)?,
            rules: Rules::preset(form.value(TABLE))?,
            seed: self.seed.clone(),
            coach: None,
        };
        let save = form.parse(SAVE, save_choice)?;
        form.parse(SAVE, |_| Kept::sit(settings.clone(), &save))
    }
}

impl Screen for Door {
    fn draw(&mut self, canvas: &mut CellCanvas) {
        canvas.title = ["Casino".into(), wording::seed(&self.seed)];
        canvas.fill(canvas.body, theme::FELT);
        self.form.draw(canvas, canvas.body);
    }

    fn handle(&mut self, input: &Input) -> Result<Step> {
        let answer = self.form.handle(input);
        let game = (answer == Answer::Submitted).then(|| self.open()).flatten();
        Ok(game.map_or(answer.into(), |game| {
            Step::Become(Box::new(CasinoScreen::new(game)))
        }))
    }

    fn suggest_name(&mut self, name: &str) {
        self.form.set(NAME, name);
    }

    fn help(&self) -> &'static Help {
        &HELP
    }
}

//! The dialog that asks what kind of dungeon to make.

use tumbledown_dungeon::{Builder, Difficulty, MAX_LOCATIONS, Wrap};

use crate::{
    adventure::{Recipe, Session, Settings, World},
    failure::{Failure, Result},
    numbers,
    save::Plan,
    screen::{
        frame::{Canvas, Input},
        widgets::{Answer, Field, Form, name_field, save_field, save_plan},
    },
    text::Name,
};

const PEACEFUL: &str = "peaceful";
const AUTO: &str = "auto";

const DIFFICULTY: usize = 0;
const NAME: usize = 1;
const ROWS: usize = 2;
const COLUMNS: usize = 3;
const WRAP: usize = 4;
const INTERCONNECTIVITY: usize = 5;
const TREASURE: usize = 6;
const MONSTERS: usize = 7;
const PITS: usize = 8;
const THIEVES: usize = 9;
const SEED: usize = 10;
const SAVE: usize = 11;

#[derive(Debug)]
pub(super) struct Questions {
    form: Form,
    /// What `--save` asked for. Without it the dialog asks.
    save: Plan,
}

impl Questions {
    pub(super) fn new(given: Settings) -> Self {
        let levels = Difficulty::ALL.iter().map(|level| level.name());
        let mut fields = vec![
            Field::text(
                "Difficulty",
                PEACEFUL,
                "← → adds monsters, pits and thieves. Enter starts.",
            )
            .among([PEACEFUL].into_iter().chain(levels)),
            name_field(given.name.as_ref().map_or(Session::NAMELESS, Name::as_str)),
            Field::text("Rows", "", "From north to south. A large map scrolls."),
            Field::text("Columns", "", "From west to east. A large map scrolls."),
            Field::text(
                "Wrap",
                "",
                "Passages may leave one edge and enter at the other.",
            )
            .among(Wrap::ALL),
            Field::text(
                "Interconnectivity",
                "",
                "Extra passages. Each one makes a loop.",
            ),
            Field::text("Treasure", "", "The share of caves that hold gems."),
            Field::text(
                "Monsters",
                "",
                "You can smell them. The first guards the way out.",
            ),
            Field::text("Pits", "", "A draught warns of one next door."),
            Field::text("Thieves", "", "They run off with your gems."),
            Field::text("Seed", "", "Any text. Leave it empty for a surprise."),
        ];
        fields.extend((given.save == Plan::Unsaved).then(save_field));
        let form = Form::new("A new dungeon", fields);
        let mut questions = Self {
            form,
            save: given.save,
        };
        questions.suggest();
        questions
    }

    fn difficulty(&self) -> Option<Difficulty> {
        let mut levels = Difficulty::ALL.iter().copied();
        levels.find(|level| level.name() == self.form.value(DIFFICULTY))
    }

    /// Fills in what goes with the difficulty. Its counts depend on the size, so they stay open.
    fn suggest(&mut self) {
        let difficulty = self.difficulty();
        if let Ok(grid) = (Recipe {
            difficulty,
            ..Recipe::default()
        })
        .grid()
        {
            self.form.set(ROWS, grid.rows());
            self.form.set(COLUMNS, grid.cols());
            self.form.set(WRAP, grid.wrap());
        }
        let treasure = difficulty.map_or(Builder::DEFAULT_TREASURE, Difficulty::treasure);
        self.form.set(TREASURE, format!("{treasure}%"));
        for field in [INTERCONNECTIVITY, MONSTERS, PITS, THIEVES] {
            self.form.set(field, difficulty.map_or("0", |_| AUTO));
        }
    }

    pub(super) fn suggest_name(&mut self, name: &str) {
        self.form.set(NAME, name);
    }

    pub(super) fn handle(&mut self, input: &Input) -> Answer {
        let before = self.difficulty();
        let answer = self.form.handle(input);
        if self.difficulty() != before {
            self.suggest();
        }
        answer
    }

    /// Returns the answers, or goes to the first that cannot be used.
    pub(super) fn settings(&mut self) -> Option<Settings> {
        let difficulty = self.difficulty();
        let form = &mut self.form;
        let name = form.parse(NAME, str::parse)?;
        let side = || or_auto(numbers::count::<u32>(1..=MAX_LOCATIONS));
        let count = || or_auto(numbers::count::<u64>(0..=u64::MAX));
        let recipe = Recipe {
            rows: form.parse(ROWS, side())?,
            cols: form.parse(COLUMNS, side())?,
            wrap: Wrap::ALL
                .into_iter()
                .find(|wrap| wrap.name() == form.value(WRAP)),
            interconnectivity: form.parse(INTERCONNECTIVITY, count())?,
            treasure: form.parse(TREASURE, or_auto(numbers::percent))?,
            monsters: form.parse(MONSTERS, count())?,
            pits: form.parse(PITS, count())?,
            thieves: form.parse(THIEVES, count())?,
            difficulty,
            ..Recipe::default()
        };
        let seed = form.parse(SEED, |typed| match typed {
            "" => Ok(None),
            _ => typed.parse().map(Some).map_err(Failure::wrong),
        })?;
        let save = match &self.save {
            Plan::Unsaved => form.parse(SAVE, save_plan)?,
            given => given.clone(),
        };
        let world = World {
            recipe,
            seed,
            level: None,
        };
        Some(Settings {
            name: Some(name),
            world,
            save,
        })
    }

    /// Says why the dungeon could not be made. The fields are named as the flags are.
    pub(super) fn refuse(&mut self, failure: &Failure) {
        self.form.complain(
            failure
                .to_string()
                .replace("--cols", "columns")
                .replace(" --", " "),
        );
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        self.form.draw(canvas, canvas.body);
    }
}

fn or_auto<T>(parse: impl Fn(&str) -> Result<T>) -> impl Fn(&str) -> Result<Option<T>> {
    move |typed| match typed.is_empty() || typed.eq_ignore_ascii_case(AUTO) {
        true => Ok(None),
        false => parse(typed).map(Some),
    }
}

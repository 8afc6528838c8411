//! The dialog that asks what kind of dungeon to make.

use tumbledown_dungeon::{Defaults, Difficulty, Grade, Wrap};
use tumbledown_dungeon_app::play::{AdventureGame, DungeonRequest};
use tumbledown_request::{Failure, Name, Request};

use crate::{
    save::SaveChoice,
    screen::{
        frame::{CellCanvas, Input},
        widgets::{Answer, Field, Form, name_field, save_choice, save_field},
    },
};

const PEACEFUL: &str = "peaceful";
const PUZZLES: [&str; 3] = ["puzzle 1", "puzzle 2", "puzzle 3"];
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
const NO_GUESS: usize = 10;
const SEED: usize = 11;
const SAVE: usize = 12;

/// The fields that stand for flags, which know how to read them.
const FLAGS: [(usize, &str); 10] = [
    (ROWS, "rows"),
    (COLUMNS, "cols"),
    (WRAP, "wrap"),
    (INTERCONNECTIVITY, "interconnectivity"),
    (TREASURE, "treasure"),
    (MONSTERS, "monsters"),
    (PITS, "pits"),
    (THIEVES, "thieves"),
    (NO_GUESS, "no-guess"),
    (SEED, "seed"),
];

#[derive(Debug)]
pub(super) struct Questions {
    form: Form,
    /// What `--save` asked for. Without it the dialog asks.
    save: SaveChoice,
}

impl Questions {
    pub(super) fn new(given: &DungeonRequest, save: SaveChoice) -> Self {
        let levels = Difficulty::ALL.iter().map(|level| level.name());
        let mut fields = vec![
            Field::text(
                "Difficulty",
                PEACEFUL,
                "← → adds dangers, or picks a puzzle. Enter starts.",
            )
            .among([PEACEFUL].into_iter().chain(levels).chain(PUZZLES)),
            name_field(
                given
                    .name
                    .as_ref()
                    .map_or(AdventureGame::NAMELESS, Name::as_str),
            ),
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
            Field::text(
                "No guess",
                "yes",
                "Every place but the pits can be reached with no risk.",
            )
            .among(["yes", "no"]),
            Field::text("Seed", "", "Any text. Leave it empty for a surprise."),
        ];
        fields.extend((save == SaveChoice::Unsaved).then(save_field));
        let form = Form::new("A new dungeon", fields);
        let mut questions = Self { form, save };
        questions.suggest();
        questions
    }

    fn difficulty(&self) -> Option<Difficulty> {
        let mut levels = Difficulty::ALL.iter().copied();
        levels.find(|level| level.name() == self.form.value(DIFFICULTY))
    }

    fn grade(&self) -> Option<Grade> {
        let mut puzzles = Grade::ALL.into_iter().zip(PUZZLES);
        puzzles.find_map(|(grade, name)| (name == self.form.value(DIFFICULTY)).then_some(grade))
    }

    /// Fills in what goes with the difficulty. Its counts depend on the size, so they stay open.
    fn suggest(&mut self) {
        let difficulty = self.difficulty();
        let defaults = Defaults::of(difficulty);
        let (rows, cols) = defaults.size;
        self.form.set(ROWS, rows);
        self.form.set(COLUMNS, cols);
        self.form.set(WRAP, defaults.wrap);
        self.form.set(TREASURE, format!("{}%", defaults.treasure));
        for field in [INTERCONNECTIVITY, MONSTERS, PITS, THIEVES] {
            self.form.set(field, difficulty.map_or("0", |_| AUTO));
        }
        if self.grade().is_some() {
            (ROWS..NO_GUESS).for_each(|field| self.form.set(field, AUTO));
            self.form.set(NO_GUESS, "yes");
        }
    }

    pub(super) fn suggest_name(&mut self, name: &str) {
        self.form.set(NAME, name);
    }

    pub(super) fn handle(&mut self, input: &Input) -> Answer {
        let before = self.form.value(DIFFICULTY).to_owned();
        let answer = self.form.handle(input);
        if self.form.value(DIFFICULTY) != before {
            self.suggest();
        }
        answer
    }

    /// Returns the answers, or goes to the first that cannot be used.
    pub(super) fn settings(&mut self) -> Option<(DungeonRequest, SaveChoice)> {
        let mut play = DungeonRequest::default();
        play.world.recipe.difficulty = self.difficulty();
        play.world.puzzle = self.grade();
        let form = &mut self.form;
        play.name = Some(form.parse(NAME, str::parse)?);
        for (field, flag) in FLAGS {
            let left_open = |typed: &str| {
                typed.is_empty() || (field != SEED && typed.eq_ignore_ascii_case(AUTO))
            };
            form.parse(field, |typed| match left_open(typed) {
                true => Ok(()),
                false if play.world.puzzle.is_some() && field < NO_GUESS => {
                    Err(Failure::wrong("a puzzle settles this itself").with_hint("leave it empty"))
                }
                false => play.set(flag, typed),
            })?;
        }
        // With no hazard there is nothing to guess, and no reason to limit the size.
        play.world.recipe.no_guess &= play.world.recipe.has_hazards();
        let save = match &self.save {
            SaveChoice::Unsaved => form.parse(SAVE, save_choice)?,
            given => given.clone(),
        };
        Some((play, save))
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

    pub(super) fn draw(&self, canvas: &mut CellCanvas) {
        self.form.draw(canvas, canvas.body);
    }
}

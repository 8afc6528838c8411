//! A game in a dungeon, as a save knows it.

mod texture;

use std::io;

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use serde_json::value::RawValue;
use texture::{OUTLINE, StoredTexture};
use tumbledown_dice::Seed;
use tumbledown_dungeon::{
    Command, Dungeon, Error, Gem, Grade, Hazard, Outcome, Position, Smell, Wrap,
};
use tumbledown_request::{
    Failure, Host, InMemory, Name, Result,
    save::{Nested, Replayable, Whole},
};

use super::{
    aids::Aid,
    game::{AdventureGame, Origin},
    lessons::Lesson,
};
use crate::{explain, wording, world::Recipe};

/// The most lines of its story that a resumed game keeps.
const MOST_RETOLD: usize = 200;

/// What a saved game begins from.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredAdventure {
    name: Name,
    dungeon: StoredDungeon,
    /// Whether this is not the first attempt at a daily puzzle. From version 3.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    again: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredDungeon {
    Generated(StoredRecipe),
    Level(StoredLevel),
    /// The grade. From version 3.
    Puzzle(Whole<u8>),
    /// From version 3.
    Lesson(Lesson),
}

/// A recipe with nothing left to a default. Its keys can never change, whatever the flags do.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRecipe {
    rows: Option<Whole<u32>>,
    cols: Option<Whole<u32>>,
    interconnectivity: Option<Whole<u64>>,
    wrap: Option<Wrap>,
    treasure: Option<Whole<u32>>,
    min_distance: Option<Whole<u64>>,
    start: Option<StoredPin>,
    end: Option<StoredPin>,
    monsters: Option<Whole<u64>>,
    pits: Option<Whole<u64>>,
    thieves: Option<Whole<u64>>,
    /// From version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    texture: Option<StoredTexture>,
    /// From version 2.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    no_guess: bool,
}

#[derive(Debug, Serialize, Deserialize)]
struct StoredPin {
    row: Whole<u32>,
    col: Whole<u32>,
}

impl StoredRecipe {
    /// Returns what makes the `dungeon` of `recipe` with no help from a difficulty or a default.
    fn of(recipe: &Recipe, dungeon: &Dungeon) -> Self {
        let (grid, defaults) = (dungeon.grid(), recipe.defaults());
        let count = |hazard| Some(Whole(dungeon.hazard_count(hazard)));
        let pin = |pin: Position| StoredPin {
            row: Whole(pin.row),
            col: Whole(pin.col),
        };
        let min_distance = recipe.min_distance.unwrap_or(defaults.min_distance(grid));
        Self {
            rows: Some(Whole(grid.rows())),
            cols: Some(Whole(grid.cols())),
            interconnectivity: Some(Whole(dungeon.interconnectivity())),
            wrap: Some(grid.wrap()),
            treasure: Some(Whole(recipe.treasure.unwrap_or(defaults.treasure))),
            min_distance: Some(Whole(min_distance)),
            start: recipe.start.map(pin),
            end: recipe.end.map(pin),
            monsters: count(Hazard::Monster),
            pits: count(Hazard::Pit),
            thieves: count(Hazard::Thief),
            texture: StoredTexture::of(recipe, dungeon),
            no_guess: recipe.no_guess,
        }
    }
}

impl From<StoredRecipe> for Recipe {
    fn from(stored: StoredRecipe) -> Self {
        fn number<T>(stored: Option<Whole<T>>) -> Option<T> {
            stored.map(|Whole(number)| number)
        }
        let pin = |pin: StoredPin| Position::new(pin.row.0, pin.col.0);
        Self {
            rows: number(stored.rows),
            cols: number(stored.cols),
            interconnectivity: number(stored.interconnectivity),
            wrap: stored.wrap,
            treasure: number(stored.treasure),
            min_distance: number(stored.min_distance),
            start: stored.start.map(pin),
            end: stored.end.map(pin),
            monsters: number(stored.monsters),
            pits: number(stored.pits),
            thieves: number(stored.thieves),
            no_guess: stored.no_guess,
            ..Self::default()
        }
    }
}

/// A whole level inside a save. It can be huge, so its text is never copied, and a failure to load
/// it is kept as it is, to tell a lack of memory from damage.
#[derive(Debug)]
struct StoredLevel(Result<Dungeon, Error>);

impl StoredLevel {
    fn json(&self) -> io::Result<Box<RawValue>> {
        let mut text = Nested::new(2);
        self.0
            .clone()
            .map_err(io::Error::other)?
            .write_json(&mut text)?;
        let mut text = text.into_string();
        text.truncate(text.trim_end().len());
        Ok(RawValue::from_string(text)?)
    }
}

impl Serialize for StoredLevel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json()
            .map_err(ser::Error::custom)?
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for StoredLevel {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(deserializer).map(|text| Self(Dungeon::from_json(text.get())))
    }
}

impl Replayable for AdventureGame {
    const GAME: &'static str = "dungeon";

    type Stored = StoredAdventure;

    fn stored(&self) -> (StoredAdventure, &Seed) {
        let dungeon = match &self.origin {
            Origin::Generated(recipe) => {
                StoredDungeon::Generated(StoredRecipe::of(recipe, &self.dungeon))
            }
            &Origin::Puzzle(grade) => StoredDungeon::Puzzle(Whole(grade.into())),
            &Origin::Lesson(lesson) => StoredDungeon::Lesson(lesson),
            Origin::Loaded(_) => StoredDungeon::Level(StoredLevel(Ok(self.dungeon.clone()))),
        };
        let (name, again) = (self.name.clone(), self.is_repeat);
        (
            StoredAdventure {
                name,
                dungeon,
                again,
            },
            self.seed(),
        )
    }

    fn restore(stored: StoredAdventure, seed: &Seed) -> Result<Self> {
        let (dungeon, origin) = match stored.dungeon {
            StoredDungeon::Generated(mut stored) => {
                let (texture, mut host) = (stored.texture.take(), InMemory::new(seed.clone()));
                let mut recipe = Recipe::from(stored);
                texture.map_or(Ok(()), |texture| texture.apply(&mut recipe, &mut host))?;
                let dungeon = recipe
                    .builder(&host)?
                    .1
                    .generate(seed)
                    .map_err(explain::dungeon::failure)?;
                // No flags can name an outline that only the save has.
                match host.has(OUTLINE.as_ref()) {
                    true => (dungeon, Origin::Loaded(String::new())),
                    false => (dungeon, Origin::Generated(recipe)),
                }
            }
            StoredDungeon::Puzzle(Whole(grade)) => {
                let grade = Grade::try_from(grade).map_err(Failure::wrong)?;
                let puzzle = Dungeon::puzzle(grade, seed).map_err(explain::dungeon::failure)?;
                (puzzle, Origin::Puzzle(grade))
            }
            StoredDungeon::Lesson(lesson) => (lesson.dungeon()?, Origin::Lesson(lesson)),
            StoredDungeon::Level(StoredLevel(loaded)) => (
                loaded.map_err(explain::dungeon::failure)?,
                Origin::Loaded(String::new()),
            ),
        };
        let mut game = Self::enter(stored.name, seed.clone(), origin, dungeon);
        game.is_repeat = stored.again;
        Ok(game)
    }

    fn replay(&mut self, command: &str) -> Result {
        let told = match Aid::recorded_as(command) {
            Some(aid) => self.try_aid(aid)?,
            None => {
                let command: Command = command.parse().map_err(Failure::wrong)?;
                wording::news(&self.act(command).map_err(Failure::wrong)?).collect()
            }
        };
        self.retold.extend(told);
        self.retold
            .drain(..self.retold.len().saturating_sub(MOST_RETOLD));
        Ok(())
    }

    fn state(&self) -> String {
        let (player, here, senses) = (
            self.game().player(),
            self.game().here(),
            self.game().senses(),
        );
        let [diamonds, rubies, sapphires] = Gem::ALL.map(|gem| player.gems()[gem]);
        let numbers = [
            here.position().row.into(),
            here.position().col.into(),
            here.exits().bits().into(),
            here.treasure().total(),
            here.arrows(),
            diamonds,
            rubies,
            sapphires,
            player.arrows(),
            player.kills(),
            senses
                .smell()
                .map_or(0, |smell| 1 + u64::from(smell == Smell::Strong)),
            senses.draught().into(),
            (self.game().outcome() == Outcome::Unfinished).into(),
        ];
        numbers.map(|number: u64| number.to_string()).join(" ")
    }
}

//! A game in a dungeon, as a save knows it.

use std::io;

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use serde_json::value::RawValue;
use tumbledown_dice::Seed;
use tumbledown_dungeon::{Command, Dungeon, Error, Game, Gem, Outcome, Smell};

use super::{explain::explain, recipe::Recipe};
use crate::{
    failure::{Failure, Result},
    save::{Kind, Nested, Saveable},
    text::Name,
};

/// A game, and all that it began from.
#[derive(Debug)]
pub(super) struct Expedition {
    pub(super) name: Name,
    pub(super) seed: Seed,
    /// This is `None` for a loaded level.
    pub(super) recipe: Option<Recipe>,
    pub(super) dungeon: Dungeon,
    pub(super) game: Game,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stored {
    name: Name,
    dungeon: Source,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Source {
    Generated(Recipe),
    Level(Level),
}

/// A whole level inside a save. It can be huge, so its text is never copied, and a failure to load
/// it is kept as it is, to tell a lack of memory from damage.
struct Level(Result<Dungeon, Error>);

impl Level {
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

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json()
            .map_err(ser::Error::custom)?
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(deserializer).map(|text| Self(Dungeon::from_json(text.get())))
    }
}

impl Expedition {
    pub(super) fn new(
        name: Name,
        seed: Seed,
        recipe: Option<Recipe>,
        mut dungeon: Dungeon,
    ) -> Self {
        dungeon.set_seed(&seed);
        let game = Game::new(&dungeon, name.as_str());
        Self {
            name,
            seed,
            recipe,
            dungeon,
            game,
        }
    }

    pub(super) fn stored(&self) -> Stored {
        let dungeon = match &self.recipe {
            Some(recipe) => Source::Generated(recipe.resolved(&self.dungeon)),
            None => Source::Level(Level(Ok(self.dungeon.clone()))),
        };
        Stored {
            name: self.name.clone(),
            dungeon,
        }
    }
}

impl Saveable for Expedition {
    const KIND: Kind = Kind::Dungeon;
    type Settings = Stored;

    fn begin(stored: Stored, seed: &Seed) -> Result<Self> {
        let (dungeon, recipe) = match stored.dungeon {
            Source::Generated(recipe) => (recipe.builder()?.generate(seed), Some(recipe)),
            Source::Level(Level(loaded)) => (loaded, None),
        };
        Ok(Self::new(
            stored.name,
            seed.clone(),
            recipe,
            dungeon.map_err(explain)?,
        ))
    }

    fn replay(&mut self, command: &str) -> Result {
        let command: Command = command.parse().map_err(Failure::wrong)?;
        self.game.apply(command).map(drop).map_err(Failure::wrong)
    }

    fn state(&self) -> String {
        let (player, here, senses) = (self.game.player(), self.game.here(), self.game.senses());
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
            (self.game.outcome() == Outcome::Unfinished).into(),
        ];
        numbers.map(|number: u64| number.to_string()).join(" ")
    }
}

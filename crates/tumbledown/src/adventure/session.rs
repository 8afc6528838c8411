//! One game in a dungeon, as either view drives it.

use std::path::PathBuf;

use tumbledown_dice::Seed;
use tumbledown_dungeon::{Command, Event, Game, Refusal};

use super::{recipe::Recipe, saved::Expedition, world::World};
use crate::{
    failure::Result,
    files::Existing,
    options,
    progress::Progress,
    save::{Plan, SaveFile},
    text::{Name, shell_word},
};

/// Everything that the game needs to begin, in either view.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    /// Without one, the player is [`Session::NAMELESS`].
    pub(crate) name: Option<Name>,
    /// A resumed game has its own world and name.
    pub(crate) world: World,
    pub(crate) save: Plan,
}

/// What came of a command that the rules allowed.
#[derive(Debug)]
pub(crate) struct Turn {
    pub(crate) events: Vec<Event>,
    /// If saving failed, the earlier save is whole and the next command tries again.
    pub(crate) saved: Result,
}

/// A game that saves itself, and knows how to be played again.
#[derive(Debug)]
pub(crate) struct Session {
    expedition: Expedition,
    /// The level file or the save that it came from, if either.
    level: Option<PathBuf>,
    file: Option<SaveFile>,
}

impl Session {
    /// The name of a player who gave none.
    pub(crate) const NAMELESS: &str = "Explorer";

    /// Begins or resumes the game.
    pub(crate) fn open(settings: &Settings, progress: Progress<'_>) -> Result<Self> {
        let Settings { name, world, save } = settings;
        if let Plan::Resume(path) = save {
            let (expedition, file) = SaveFile::resume(path)?;
            return Ok(Self {
                expedition,
                level: Some(path.clone()),
                file: Some(file),
            });
        }
        let name = name.clone().map_or_else(|| Self::NAMELESS.parse(), Ok)?;
        let dungeon = world.dungeon(|_| Ok(()), progress)?;
        let seed = dungeon
            .seed()
            .cloned()
            .map_or_else(options::random_seed, Ok)?;
        let recipe = world.level.is_none().then(|| world.recipe.clone());
        Self::begin(
            Expedition::new(name, seed, recipe, dungeon),
            world.level.clone(),
            save,
        )
    }

    fn begin(expedition: Expedition, level: Option<PathBuf>, save: &Plan) -> Result<Self> {
        let file = match save {
            Plan::Save(path, existing) => {
                let stored = expedition.stored();
                Some(SaveFile::create(
                    path,
                    *existing,
                    &stored,
                    &expedition.seed,
                    &expedition,
                )?)
            }
            Plan::Unsaved | Plan::Resume(_) => None,
        };
        Ok(Self {
            expedition,
            level,
            file,
        })
    }

    /// Begins the same dungeon again, in the same save file if there is one.
    pub(crate) fn again(&self) -> Result<Self> {
        let Expedition {
            name,
            seed,
            recipe,
            dungeon,
            ..
        } = &self.expedition;
        let fresh = Expedition::new(name.clone(), seed.clone(), recipe.clone(), dungeon.clone());
        Self::begin(fresh, self.level.clone(), &self.next_settings().save)
    }

    /// Returns the settings for a new dungeon like this one: the same player, recipe and save
    /// file, and no seed. After a loaded level the recipe is the default.
    pub(crate) fn next_settings(&self) -> Settings {
        let own_save = |file: &SaveFile| Plan::Save(file.path().to_owned(), Existing::Replace);
        Settings {
            name: Some(self.expedition.name.clone()),
            world: World {
                recipe: self.expedition.recipe.clone().unwrap_or_default(),
                ..World::default()
            },
            save: self.file.as_ref().map(own_save).unwrap_or_default(),
        }
    }

    /// Returns the game, which tells only what the player could know.
    pub(crate) fn game(&self) -> &Game {
        &self.expedition.game
    }

    pub(crate) fn seed(&self) -> &Seed {
        &self.expedition.seed
    }

    /// Carries out `command` and saves it.
    pub(crate) fn apply(&mut self, command: Command) -> Result<Turn, Refusal> {
        let events = self.expedition.game.apply(command)?;
        let record = |file: &mut SaveFile| file.record(&command.to_string(), &self.expedition);
        Ok(Turn {
            events,
            saved: self.file.as_mut().map_or(Ok(()), record),
        })
    }

    /// Returns the command line that plays the same dungeon from its start.
    pub(crate) fn replay_command(&self) -> String {
        let level = || Some(flag("level", &self.level.as_ref()?.to_string_lossy()));
        let recipe = self.expedition.recipe.as_ref().map(Recipe::flags);
        let world = recipe.or_else(level).unwrap_or_default();
        format!(
            "tumbledown dungeon play{world}{}",
            flag("seed", self.seed().as_str())
        )
    }

    /// Returns the command line that goes on with this game, if it is saved.
    pub(crate) fn resume_command(&self) -> Option<String> {
        self.file.as_ref().map(SaveFile::resume_command)
    }
}

fn flag(name: &str, value: &str) -> String {
    let joint = if value.starts_with('-') { '=' } else { ' ' };
    format!(" --{name}{joint}{}", shell_word(value))
}

//! One game in a dungeon, as any front end drives it.

use tumbledown_dice::Seed;
use tumbledown_dungeon::{Clues, Command, Dungeon, Event, Game, Hazard, Refusal};
use tumbledown_request::{
    Day, Flag, Host, Name, Progress, Request, Result, Subcommand,
    save::{Journal, Resumable, Saving},
    text,
};

use super::{aids::Aids, daily, daily::Daily};
use crate::world::{Recipe, World, any_size};

pub(crate) const COMMAND: Subcommand = Subcommand::game::<Play>(
    "dungeon play",
    "Explore a dungeon, gather its gems and find the way out",
)
.with_examples(&[
    "tumbledown dungeon play --difficulty normal",
    "tumbledown dungeon play --rows 10 --cols 12 --wrap --monsters 3 --save cave.json",
])
.parallel();

/// `dungeon play`: everything that a game needs to begin.
#[derive(Clone, Debug, Default)]
pub struct Play {
    /// Without one, the player is [`AdventureGame::NAMELESS`].
    pub name: Option<Name>,
    /// Which dungeon to play.
    pub world: World,
    /// The day whose dungeon to play instead.
    pub daily: Option<Daily>,
}

impl Play {
    /// Returns whether anything about the dungeon was chosen, so that there is no need to ask.
    pub fn is_settled(&self) -> bool {
        self.world.is_given() || self.daily.is_some()
    }
}

impl Request for Play {
    fn flags() -> Vec<Flag<Self>> {
        let help = "The player's name [default: Explorer]";
        let mut flags = vec![Name::flag(help, |play: &mut Self| &mut play.name)];
        let daily = Flag::optional(
            "daily",
            "DATE",
            "Play everyone's no-guess dungeon for today (UTC), or for a date such as 2026-03-14",
            str::parse,
            |play: &mut Self| &mut play.daily,
        );
        flags.push(
            daily
                .implying(Daily::TODAY)
                .conflicting_with(World::names()),
        );
        flags.extend(World::flags_within(|play: &mut Self| &mut play.world));
        flags
    }
}

/// Where a game's dungeon came from.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    Generated(Recipe),
    /// The name of the level file or the save.
    Loaded(String),
}

/// A player in a dungeon, with all that the game began from, and its save.
#[derive(Clone, Debug)]
pub struct AdventureGame {
    pub(super) name: Name,
    pub(super) origin: Origin,
    pub(crate) dungeon: Dungeon,
    /// The hazards that the dungeon has, each with its number.
    pub(super) hazards: Vec<(Hazard, u64)>,
    pub(super) clues: Clues,
    pub(super) aids: Aids,
    day: Option<Day>,
    seed: Seed,
    game: Game,
    journal: Option<Journal>,
}

impl AdventureGame {
    /// The name of a player who gave none.
    pub const NAMELESS: &str = "Explorer";

    /// Makes or loads the dungeon, and enters it.
    pub fn begin(
        play: &Play,
        saving: Saving,
        host: &dyn Host,
        progress: Progress<'_>,
    ) -> Result<Self> {
        let Play { name, world, daily } = play;
        let world = match daily {
            Some(daily) => &daily::world(daily.day(host)?),
            None => world,
        };
        let name = name.clone().map_or_else(|| Self::NAMELESS.parse(), Ok)?;
        let dungeon = world.dungeon(any_size, host, progress)?;
        let origin = match &world.level {
            Some(level) => Origin::Loaded(level.to_string_lossy().into_owned()),
            None => Origin::Generated(world.recipe.clone()),
        };
        Self::enter(name, host.seed(dungeon.seed())?, origin, dungeon, saving)
    }

    pub(super) fn enter(
        name: Name,
        seed: Seed,
        origin: Origin,
        mut dungeon: Dungeon,
        saving: Saving,
    ) -> Result<Self> {
        dungeon.set_seed(&seed);
        let game = Game::new(&dungeon, name.as_str());
        let clues = Clues::new(&game);
        let hazards = Hazard::ALL.iter().map(|&it| (it, clues.left(it)));
        let mut game = Self {
            hazards: hazards.filter(|&(_, count)| count > 0).collect(),
            clues,
            aids: Aids::default(),
            day: daily::day_of(&dungeon),
            game,
            name,
            origin,
            dungeon,
            seed,
            journal: None,
        };
        game.journal = Journal::start(&game, saving)?;
        Ok(game)
    }

    /// Begins the same dungeon again.
    pub fn again(&self, saving: Saving) -> Result<Self> {
        let (name, seed) = (self.name.clone(), self.seed.clone());
        Self::enter(
            name,
            seed,
            self.origin.clone(),
            self.dungeon.clone(),
            saving,
        )
    }

    /// Returns the request for a new dungeon like this one: the same player and recipe, and no
    /// seed. After a loaded level the recipe is the default.
    pub fn another(&self) -> Play {
        let recipe = match &self.origin {
            Origin::Generated(recipe) => recipe.clone(),
            Origin::Loaded(_) => Recipe::default(),
        };
        Play {
            name: Some(self.name.clone()),
            world: World {
                recipe,
                ..World::default()
            },
            daily: None,
        }
    }

    /// Carries out `command`. A refusal changes nothing.
    pub fn act(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = self.game.apply(command)?;
        self.clues.note(command, &events, &self.game);
        self.aids.follow(command, self.game.here().position());
        self.record(&command.to_string());
        Ok(events)
    }

    /// Adds a command that has just been carried out to the save, if there is one.
    pub(super) fn record(&mut self, command: &str) {
        if let Some(mut journal) = self.journal.take() {
            journal.record(command, self);
            self.journal = Some(journal);
        }
    }

    /// Returns the day whose dungeon this is, if it is a daily one.
    pub fn day(&self) -> Option<Day> {
        self.day
    }

    /// Returns whether the dungeon was made to need no guess.
    pub fn needs_no_guess(&self) -> bool {
        matches!(&self.origin, Origin::Generated(recipe) if recipe.no_guess)
    }

    /// Returns the game, which tells only what the player could know.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns the seed of the dungeon, or for a loaded level that of the luck in it.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// Returns the names and values of the flags that play the same dungeon from its start.
    pub fn replay_settings(&self) -> Vec<(&'static str, String)> {
        if let Some(day) = self.day {
            return vec![("daily", day.to_string())];
        }
        let mut settings = match &self.origin {
            Origin::Generated(recipe) => recipe.settings(),
            Origin::Loaded(level) => vec![("level", level.clone())],
        };
        settings.push(("seed", self.seed.as_str().to_owned()));
        settings
    }

    /// Returns the command line that plays the same dungeon from its start.
    pub fn replay_command(&self) -> String {
        let flags = text::command_flags::<Play>(&self.replay_settings());
        format!("tumbledown dungeon play{flags}")
    }
}

impl Resumable for AdventureGame {
    fn resume(text: &str, name: &str) -> Result<Self> {
        let (mut game, journal): (Self, _) = Journal::replay(text, name)?;
        game.journal = Some(journal);
        if let Origin::Loaded(level) = &mut game.origin {
            name.clone_into(level);
        }
        Ok(game)
    }

    fn journal(&self) -> Option<&Journal> {
        self.journal.as_ref()
    }
}

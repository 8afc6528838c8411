//! `dungeon play`: its flags, and the game that they begin.

use tumbledown_request::{Flag, Host, Name, Progress, Request, Result, Subcommand, save::Saving};

use super::{
    daily::{self, Daily},
    game::{AdventureGame, Origin},
};
use crate::world::{Recipe, World, any_size};

pub(crate) const COMMAND: Subcommand = Subcommand::game::<DungeonRequest>(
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
pub struct DungeonRequest {
    /// Without one, the player is [`AdventureGame::NAMELESS`].
    pub name: Option<Name>,
    /// Which dungeon to play.
    pub world: World,
    /// The day whose dungeon to play instead.
    pub daily: Option<Daily>,
}

impl DungeonRequest {
    /// Returns whether anything about the dungeon was chosen, so that there is no need to ask.
    pub fn is_settled(&self) -> bool {
        self.world.is_given() || self.daily.is_some()
    }
}

impl Request for DungeonRequest {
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

impl AdventureGame {
    /// Makes or loads the dungeon, and enters it.
    pub fn begin(
        play: &DungeonRequest,
        saving: Saving,
        host: &dyn Host,
        progress: Progress<'_>,
    ) -> Result<Self> {
        let DungeonRequest { name, world, daily } = play;
        let world = match daily {
            Some(daily) => &World {
                recipe: daily::recipe(),
                seed: Some(daily::seed(daily.day(host)?)),
                level: None,
            },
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

    /// Returns the request for a new dungeon like this one: the same player and recipe, and no
    /// seed. After a loaded level the recipe is the default.
    pub fn another(&self) -> DungeonRequest {
        let recipe = match &self.origin {
            Origin::Generated(recipe) => recipe.clone(),
            Origin::Loaded(_) => Recipe::default(),
        };
        DungeonRequest {
            name: Some(self.name.clone()),
            world: World {
                recipe,
                ..World::default()
            },
            daily: None,
        }
    }

    /// Returns the command line that plays the same dungeon from its start.
    pub fn replay_command(&self) -> String {
        let flags = tumbledown_request::command_flags::<DungeonRequest>(&self.replay_settings());
        format!("tumbledown dungeon play{flags}")
    }
}

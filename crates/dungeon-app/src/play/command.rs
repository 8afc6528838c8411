//! `dungeon play`: its flags, and the game that they begin.

use tumbledown_dungeon::Grade;
use tumbledown_request::{Flag, Host, Name, Progress, Request, Result, Subcommand, save::Saving};

use super::{
    game::{AdventureGame, Origin},
    lessons::Lesson,
};
use crate::world::{World, any_size};

pub(crate) const COMMAND: Subcommand = Subcommand::game::<DungeonRequest>(
    "dungeon play",
    "Explore a dungeon, gather its gems and find the way out",
)
.with_examples(&[
    "tumbledown dungeon play --daily",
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
    /// The tiny cave to learn from instead.
    pub lesson: Option<Lesson>,
}

impl DungeonRequest {
    /// Returns whether anything about the dungeon was chosen, so that there is no need to ask.
    pub fn is_settled(&self) -> bool {
        self.world.is_given() || self.lesson.is_some()
    }
}

impl Request for DungeonRequest {
    fn flags() -> Vec<Flag<Self>> {
        let help = "The player's name [default: Explorer]";
        let mut flags = vec![Name::flag(help, |play: &mut Self| &mut play.name)];
        let lesson = Flag::choice(
            "lesson",
            "N",
            "Learn the rules of the puzzles in a tiny cave, with a guide",
            Lesson::ALL.map(|lesson| (lesson, lesson.number(), lesson.title())),
            |play: &mut Self, lesson| play.lesson = Some(lesson),
        );
        flags.push(lesson.conflicting_with(World::names()));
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
        let DungeonRequest {
            name,
            world,
            lesson,
        } = play;
        let name = name.clone().map_or_else(|| Self::NAMELESS.parse(), Ok)?;
        let dungeon = match lesson {
            Some(lesson) => lesson.dungeon()?,
            None => world.dungeon(any_size, host, progress)?,
        };
        let origin = match (lesson, &world.level, dungeon.grade()) {
            (&Some(lesson), ..) => Origin::Lesson(lesson),
            (_, Some(level), _) => Origin::Loaded(level.to_string_lossy().into_owned()),
            (.., Some(grade)) => Origin::Puzzle(grade),
            _ => Origin::Generated(world.recipe.clone()),
        };
        Self::enter(name, host.seed(dungeon.seed())?, origin, dungeon).saved(saving)
    }

    /// Returns the request for a new dungeon like this one: the same player and recipe or grade,
    /// and no seed. A lesson leads to the next, and after a loaded level the recipe is the default.
    pub fn another(&self) -> DungeonRequest {
        let (mut world, mut lesson) = (World::default(), None);
        match &self.origin {
            Origin::Generated(recipe) => world.recipe = recipe.clone(),
            Origin::Lesson(this) if this.next().is_some() => lesson = this.next(),
            Origin::Lesson(_) => world.puzzle = Some(Grade::One),
            Origin::Puzzle(_) | Origin::Loaded(_) => world.puzzle = self.game().grade(),
        }
        let name = Some(self.name.clone());
        DungeonRequest {
            name,
            world,
            lesson,
        }
    }

    /// Returns the command line that plays the same dungeon from its start.
    pub fn replay_command(&self) -> String {
        let flags = tumbledown_request::command_flags::<DungeonRequest>(&self.replay_settings());
        format!("tumbledown dungeon play{flags}")
    }
}

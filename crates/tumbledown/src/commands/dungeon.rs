//! The dungeon's commands.

mod debug_map;
mod generate;
mod solve;
mod walk;
pub(crate) mod world;

use clap::{Args, Subcommand};

use crate::{
    adventure::Settings,
    console::Console,
    failure::Result,
    launch,
    options::{JsonFlag, PlainFlag},
    save::SaveFlags,
    text::Name,
};
use world::WorldArgs;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Explore a dungeon, gather its gems and find the way out
    #[command(after_help = "Examples:
  tumbledown dungeon play --difficulty normal
  tumbledown dungeon play --rows 10 --cols 12 --wrap --monsters 3 --save cave.json")]
    Play(Play),
    /// Make a dungeon and report its figures
    #[command(after_help = "Example:
  tumbledown dungeon generate --rows 30 --cols 40 --interconnectivity 25 --seed 7 --stats")]
    Generate(generate::Generate),
    /// Watch a player walk from the start to the end
    #[command(after_help = "Example:\n  tumbledown dungeon walk --seed 7 --route all")]
    Walk(walk::Walk),
    /// Print commands that win a dungeon with no luck
    #[command(after_help = "Example:\n  tumbledown dungeon solve --difficulty hard --seed 7")]
    Solve(solve::Solve),
    /// Show the whole dungeon, secrets and all
    #[command(after_help = "Example:\n  tumbledown dungeon debug-map --monsters 2 --seed 7")]
    DebugMap(debug_map::DebugMap),
}

#[derive(Args, Debug)]
#[command(mut_arg("resume", |resume| resume.conflicts_with_all(["Recipe", "seed", "level", "name"])))]
pub(crate) struct Play {
    /// The player's name [default: Explorer]
    #[arg(long)]
    name: Option<Name>,
    #[command(flatten)]
    save: SaveFlags,
    #[command(flatten)]
    plain: PlainFlag,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    world: WorldArgs,
}

impl Command {
    pub(crate) fn run(self, console: &mut Console) -> Result {
        match self {
            Self::Play(play) => {
                play.json.apply(console);
                let settings = Settings {
                    name: play.name,
                    world: play.world.start()?,
                    save: play.save.plan(),
                };
                launch::dungeon(settings, play.plain.view(console), console)
            }
            Self::Generate(generate) => generate.run(console),
            Self::Walk(walk) => walk.run(console),
            Self::Solve(solve) => solve.run(console),
            Self::DebugMap(debug_map) => debug_map.run(console),
        }
    }
}

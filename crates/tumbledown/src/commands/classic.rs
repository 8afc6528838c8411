//! `craps play` and `craps simulate`.

use clap::{Args, Subcommand};

use crate::{
    console::Console,
    failure::Result,
    launch, line, numbers,
    options::{JsonFlag, PlainFlag, SeedFlag, ThreadsFlag},
    text::Name,
};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play the classic game: a come-out roll, then the point
    #[command(after_help = "Example:\n  tumbledown craps play --name Ada --games 3")]
    Play(Play),
    /// Play many games unseen, and report the wins, losses and longest streaks
    #[command(after_help = "Example:\n  tumbledown craps simulate --games 1e9 --seed 7")]
    Simulate(Simulate),
}

#[derive(Args, Debug)]
pub(crate) struct Play {
    /// The player's name [default: asked for]
    #[arg(long)]
    name: Option<Name>,
    /// How many games to play in a row
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = numbers::count::<u64>(1..=1_000_000))]
    games: u64,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    plain: PlainFlag,
    #[command(flatten)]
    json: JsonFlag,
}

#[derive(Args, Debug)]
pub(crate) struct Simulate {
    /// How many games to play, such as 1,000 or 2M [default: asked for]
    #[arg(long, value_name = "N", value_parser = line::classic::games_to_simulate)]
    games: Option<u64>,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[command(flatten)]
    plain: PlainFlag,
    #[command(flatten)]
    json: JsonFlag,
}

impl Command {
    pub(crate) fn run(self, console: &mut Console) -> Result {
        match self {
            Self::Play(play) => {
                play.json.apply(console);
                let settings = line::classic::Play {
                    name: play.name,
                    games: play.games,
                    seed: play.seed.resolve()?,
                };
                launch::classic(settings, play.plain.view(console), console)
            }
            Self::Simulate(simulate) => {
                simulate.json.apply(console);
                simulate.threads.start()?;
                let settings = line::classic::Simulation {
                    games: simulate.games,
                    seed: simulate.seed.resolve()?,
                };
                launch::simulation(settings, simulate.plain.view(console), console)
            }
        }
    }
}

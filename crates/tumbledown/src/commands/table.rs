//! The commands of the casino table.

mod analyze;
mod inputs;
mod replay;
mod terms;

use clap::{Args, Subcommand};
use tumbledown_craps::strategy::BuiltIn;

use crate::{
    casino,
    console::Console,
    failure::Result,
    launch,
    options::{JsonFlag, PlainFlag, SeedFlag},
    report,
    save::SaveFlags,
    text::Name,
};
use terms::{BankrollFlag, TableFlag};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play at a full casino table, with a bankroll
    #[command(after_help = "Example:\n  tumbledown craps casino --bankroll 300 --save friday.json")]
    Casino(Casino),
    /// Show what every bet pays, and its exact house edge
    #[command(after_help = "Example:\n  tumbledown craps odds --table crapless")]
    Odds(Odds),
    /// List the built-in betting systems, or print one as a starting point
    #[command(after_help = "Example:\n  tumbledown craps strategies martingale")]
    Strategies(Strategies),
    /// Follow a strategy through one session, roll by roll
    #[command(after_help = "Example:\n  tumbledown craps replay iron-cross --seed 7 --shooters 2")]
    Replay(replay::Replay),
    /// Find out what strategies do to a bankroll, exactly where possible
    #[command(
        after_help = "Example:\n  tumbledown craps analyze pass-odds martingale --bankroll 300"
    )]
    Analyze(analyze::Analyze),
}

#[derive(Args, Debug)]
#[command(mut_arg("resume", |resume| resume.conflicts_with_all(["name", "bankroll", "table", "seed"])))]
pub(crate) struct Casino {
    /// The player's name
    #[arg(long)]
    name: Option<Name>,
    #[command(flatten)]
    bankroll: BankrollFlag,
    #[command(flatten)]
    table: TableFlag,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    save: SaveFlags,
    #[command(flatten)]
    plain: PlainFlag,
    #[command(flatten)]
    json: JsonFlag,
}

#[derive(Args, Debug)]
pub(crate) struct Odds {
    #[command(flatten)]
    table: TableFlag,
    /// Print the table as a TOML file instead, as a starting point for house rules
    #[arg(long, conflicts_with = "json")]
    toml: bool,
    #[command(flatten)]
    json: JsonFlag,
}

#[derive(Args, Debug)]
pub(crate) struct Strategies {
    /// The strategy to print [default: list them all]
    name: Option<String>,
    #[command(flatten)]
    json: JsonFlag,
}

impl Command {
    pub(crate) fn run(self, console: &mut Console) -> Result {
        match self {
            Self::Casino(casino) => {
                casino.json.apply(console);
                let settings = casino::Settings {
                    name: casino.name,
                    rules: casino.table.rules()?,
                    bankroll: casino.bankroll.money(),
                    seed: casino.seed.resolve()?,
                    save: casino.save.plan(),
                };
                launch::casino(settings, casino.plain.view(console), console)
            }
            Self::Odds(odds) if odds.toml => console.say(odds.table.rules()?.to_toml().trim_end()),
            Self::Odds(odds) => {
                odds.json.apply(console);
                report::odds(&odds.table.rules()?, console)
            }
            Self::Strategies(strategies) => {
                strategies.json.apply(console);
                match strategies.name {
                    Some(name) => report::strategy(inputs::built_in(&name)?, console),
                    None => report::strategies(BuiltIn::all(), console),
                }
            }
            Self::Replay(replay) => replay.run(console),
            Self::Analyze(analyze) => analyze.run(console),
        }
    }
}

//! The classic game and its simulation, between their rules and their views.

use tumbledown_craps::{
    game::{Game, Remark, Throw},
    streaks::{self, Streaks},
};
use tumbledown_dice::Seed;
use tumbledown_request::{
    Failure, Flag, Host, Name, Outputs, Progress, Question, Report, Request, Result, Subcommand,
    input, numbers,
};

pub(crate) const PLAY: Subcommand = Subcommand::game::<Play>(
    "craps play",
    "Play the classic game: a come-out roll, then the point",
)
.with_examples(&["tumbledown craps play --name Ada --games 3"]);

pub(crate) const SIMULATE: Subcommand = Subcommand::question::<Simulate>(
    "craps simulate",
    "Play many games unseen, and report the wins, losses and longest streaks",
)
.with_examples(&["tumbledown craps simulate --games 1e9 --seed 7"])
.parallel();

/// `craps play`.
#[derive(Clone, Debug, Default)]
pub struct Play {
    name: Option<Name>,
    games: Option<u64>,
    seed: Option<Seed>,
}

impl Request for Play {
    fn flags() -> Vec<Flag<Self>> {
        vec![
            Name::flag("The player's name [default: asked for]", |play| {
                &mut play.name
            }),
            Flag::optional(
                "games",
                "N",
                "How many games to play in a row [default: 1]",
                numbers::count(1..=1_000_000),
                |play| &mut play.games,
            ),
            input::seed_flag(|play| &mut play.seed),
        ]
    }
}

impl Play {
    /// Draws a seed if none was given.
    pub fn settings(&self, host: &dyn Host) -> Result<Settings> {
        Ok(Settings {
            name: self.name.clone(),
            games: self.games.unwrap_or(1),
            seed: host.seed(self.seed.as_ref())?,
        })
    }
}

/// Everything that a game needs to begin.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The player is asked, if this is `None`.
    pub name: Option<Name>,
    /// How many games the player means to play.
    pub games: u64,
    /// The seed of the dice.
    pub seed: Seed,
}

/// One game after another on the same dice, with the score.
#[derive(Debug)]
pub struct ClassicGame {
    game: Game,
    pub(super) wins: u64,
    pub(super) losses: u64,
}

impl ClassicGame {
    /// Picks up the dice.
    pub fn begin(seed: &Seed) -> Self {
        Self {
            game: Game::new(seed),
            wins: 0,
            losses: 0,
        }
    }

    /// Throws the dice. After a game has ended, this is the come-out of the next.
    pub fn roll(&mut self) -> Throw {
        let throw = self.game.roll();
        match throw.remark().map(Remark::is_win) {
            Some(true) => self.wins += 1,
            Some(false) => self.losses += 1,
            None => {}
        }
        throw
    }

    /// Returns the point and the dice.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns the games that have ended.
    pub fn games(&self) -> u64 {
        self.wins + self.losses
    }
}

/// `craps simulate`.
#[derive(Clone, Debug, Default)]
pub struct Simulate {
    /// The player is asked, if this is `None`.
    pub games: Option<u64>,
    /// One is drawn, if this is `None`.
    pub seed: Option<Seed>,
}

impl Request for Simulate {
    fn flags() -> Vec<Flag<Self>> {
        let help = "How many games to play, such as 1,000 or 2M [default: asked for]";
        vec![
            Flag::optional("games", "N", help, games_to_simulate, |ask| &mut ask.games),
            input::seed_flag(|ask| &mut ask.seed),
        ]
    }
}

impl Question for Simulate {
    fn answer(
        self,
        host: &dyn Host,
        _: &mut dyn Outputs,
        progress: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        let missing = || Failure::wrong("the number of games is missing");
        let games = self.games.ok_or_else(missing)?;
        let played = Simulation::run(games, host.seed(self.seed.as_ref())?, progress);
        played.ok_or_else(|| Failure::unmet("cancelled"))
    }
}

/// Parses the number of games in a simulation.
pub fn games_to_simulate(typed: &str) -> Result<u64> {
    numbers::count(1..=10_000_000_000_000)(typed)
}

/// Games that were played unseen.
#[derive(Clone, Debug)]
pub struct Simulation {
    /// The seed of the dice.
    pub seed: Seed,
    /// The wins, the losses and their streaks.
    pub summary: Streaks,
}

impl Simulation {
    /// Plays `games`, or returns `None` if `progress` cancels.
    pub fn run(games: u64, seed: Seed, progress: Progress<'_>) -> Option<Self> {
        let summary = streaks::simulate(games, &seed, progress)?;
        Some(Self { seed, summary })
    }
}

//! The classic game and its simulation, a line at a time.

use serde::Serialize;
use tumbledown_craps::{game::Game, streaks};
use tumbledown_dice::{Die, Seed};

use crate::{
    console::{Console, Tone},
    failure::Result,
    numbers::{self, grouped},
    progress,
    text::Name,
    wording::classic as wording,
};

/// Everything that the game needs to begin, in either view.
#[derive(Clone, Debug)]
pub(crate) struct Play {
    /// The player is asked, if this is `None`.
    pub(crate) name: Option<Name>,
    pub(crate) games: u64,
    pub(crate) seed: Seed,
}

pub(crate) fn play(mut settings: Play, console: &mut Console) -> Result {
    if settings.name.is_none() {
        settings.name = console.ask(&format!("{} ", wording::ASK_NAME), str::parse)?;
    }
    match &settings.name {
        _ if console.is_json() => console.json(&PlayReport::new(&settings)),
        Some(name) => narrate(name, &settings, console),
        None => console.say("The input ended before a name, so no game was played."),
    }
}

fn narrate(name: &Name, settings: &Play, console: &mut Console) -> Result {
    console.say(wording::seed(&settings.seed))?;
    let mut game = Game::new(&settings.seed);
    for number in 1..=settings.games {
        if settings.games > 1 {
            console.say_in(Tone::Heading, format!("\nGame {}", grouped(number)))?;
        }
        let (throws, remark) = game.play();
        for throw in &throws {
            console.say(wording::status(name, throw))?;
        }
        let tone = if remark.is_win() {
            Tone::Good
        } else {
            Tone::Bad
        };
        console.say_in(tone, wording::closing(name, remark))?;
        console.say(wording::playback(&game).join("\n"))?;
    }
    Ok(())
}

#[derive(Serialize)]
struct PlayReport<'a> {
    seed: &'a Seed,
    name: Option<&'a Name>,
    games: Vec<GameReport>,
    die_rolls: [u64; 2],
    total_rolls: u64,
}

#[derive(Serialize)]
struct GameReport {
    rolls: Vec<[u8; 2]>,
    won: bool,
    message: String,
}

impl<'a> PlayReport<'a> {
    /// Plays the games, or none if the player has no name.
    fn new(settings: &'a Play) -> Self {
        let mut game = Game::new(&settings.seed);
        let turns = settings.name.iter().cycle().zip(0..settings.games);
        let games = turns.map(|(name, _)| {
            let (throws, remark) = game.play();
            GameReport {
                rolls: throws.iter().map(|throw| throw.faces()).collect(),
                won: remark.is_win(),
                message: wording::closing(name, remark),
            }
        });
        Self {
            seed: &settings.seed,
            name: settings.name.as_ref(),
            games: games.collect(),
            die_rolls: game.dice().each_ref().map(Die::rolls),
            total_rolls: game.die_rolls(),
        }
    }
}

/// Everything that a simulation needs to begin, in either view.
#[derive(Clone, Debug)]
pub(crate) struct Simulation {
    /// The player is asked, if this is `None`.
    pub(crate) games: Option<u64>,
    pub(crate) seed: Seed,
}

/// Parses the number of games in a simulation.
pub(crate) fn games_to_simulate(typed: &str) -> Result<u64> {
    numbers::count(1..=10_000_000_000_000)(typed)
}

pub(crate) fn simulate(settings: Simulation, console: &mut Console) -> Result {
    let Simulation { mut games, seed } = settings;
    if games.is_none() {
        games = console.ask(&format!("{} ", wording::ASK_GAMES), games_to_simulate)?;
        console.flush()?;
    }
    let summary = progress::with_bar("Simulating", |progress| {
        streaks::simulate(games?, &seed, progress)
    });
    if summary.is_none() {
        console.say("The input ended before a number, so no game was played.")?;
    }
    if console.is_json() {
        let summary = summary.unwrap_or_default();
        console.json(&SimulationReport {
            seed: &seed,
            games: summary.games(),
            wins: summary.wins(),
            losses: summary.losses(),
            longest_win_streak: summary.longest_win_streak(),
            longest_loss_streak: summary.longest_loss_streak(),
            rolls: summary.rolls(),
        })?;
    } else if let Some(summary) = summary {
        console.say(wording::seed(&seed))?;
        console.say(wording::summary(&summary).join("\n"))?;
    }
    Ok(())
}

#[derive(Serialize)]
struct SimulationReport<'a> {
    seed: &'a Seed,
    games: u64,
    wins: u64,
    losses: u64,
    longest_win_streak: u64,
    longest_loss_streak: u64,
    rolls: u64,
}

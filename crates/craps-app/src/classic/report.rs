//! Classic games played straight through, and their simulation.

use std::io::Write;

use serde::Serialize;
use tumbledown_craps::game::Game;
use tumbledown_dice::{Die, Seed};
use tumbledown_request::{
    Lines, Name, Report, Result, wording,
    wording::{Tone, grouped},
    write_json,
};

use super::{
    command::{Settings, Simulation},
    wording as classic,
};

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

/// Plays the games, or none if the player has no name.
impl Report for Settings {
    fn json(&self, out: &mut dyn Write) -> Result {
        let mut game = Game::new(&self.seed);
        let turns = self.name.iter().cycle().zip(0..self.games);
        let games = turns.map(|(name, _)| {
            let (throws, remark) = game.play();
            GameReport {
                rolls: throws.iter().map(|throw| throw.faces()).collect(),
                won: remark.is_win(),
                message: classic::closing(name, remark),
            }
        });
        write_json(
            out,
            PlayReport {
                seed: &self.seed,
                name: self.name.as_ref(),
                games: games.collect(),
                die_rolls: game.dice().each_ref().map(Die::rolls),
                total_rolls: game.die_rolls(),
            },
        )
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        let Some(name) = &self.name else {
            return out.say("The input ended before a name, so no game was played.");
        };
        out.say(wording::seed(&self.seed))?;
        let mut game = Game::new(&self.seed);
        for number in 1..=self.games {
            if self.games > 1 {
                out.say_in(Tone::Heading, format!("\nGame {}", grouped(number)))?;
            }
            let (throws, remark) = game.play();
            for throw in &throws {
                out.say(classic::status(name, throw))?;
            }
            out.say_in(classic::verdict(remark).0, classic::closing(name, remark))?;
            out.say(classic::playback(&game).join("\n"))?;
        }
        Ok(())
    }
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

impl Report for Simulation {
    fn json(&self, out: &mut dyn Write) -> Result {
        let Self { seed, summary } = self;
        write_json(
            out,
            SimulationReport {
                seed,
                games: summary.games(),
                wins: summary.wins(),
                losses: summary.losses(),
                longest_win_streak: summary.longest_win_streak(),
                longest_loss_streak: summary.longest_loss_streak(),
                rolls: summary.rolls(),
            },
        )
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        out.say(wording::seed(&self.seed))?;
        out.say(classic::summary(&self.summary).join("\n"))
    }
}

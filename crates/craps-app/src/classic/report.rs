//! Classic games played straight through, and their simulation.

use std::io::Write;

use tumbledown_craps::game::Game;
use tumbledown_dice::Die;
use tumbledown_request::{
    Lines, Report, Result, object, wording,
    wording::{Tone, grouped},
    write_json,
};

use super::{
    command::{Settings, Simulation},
    wording as classic,
};

/// Plays the games, or none if the player has no name.
impl Report for Settings {
    fn json(&self, out: &mut dyn Write) -> Result {
        let mut game = Game::new(&self.seed);
        let turns = self.name.iter().cycle().zip(0..self.games);
        let games = turns.map(|(name, _)| {
            let (throws, remark) = game.play();
            let rolls = Vec::from_iter(throws.iter().map(|throw| throw.faces()));
            object! { rolls, won: remark.is_win(), message: classic::closing(name, remark) }
        });
        let json = object! {
            seed: &self.seed,
            name: &self.name,
            games: Vec::from_iter(games),
            die_rolls: game.dice().each_ref().map(Die::rolls),
            total_rolls: game.die_rolls(),
        };
        write_json(out, json)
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

impl Report for Simulation {
    fn json(&self, out: &mut dyn Write) -> Result {
        let Self { seed, summary } = self;
        let json = object! {
            seed,
            games: summary.games(),
            wins: summary.wins(),
            losses: summary.losses(),
            longest_win_streak: summary.longest_win_streak(),
            longest_loss_streak: summary.longest_loss_streak(),
            rolls: summary.rolls(),
        };
        write_json(out, json)
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        out.say(wording::seed(&self.seed))?;
        out.say(classic::summary(&self.summary).join("\n"))
    }
}

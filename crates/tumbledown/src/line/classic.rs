//! The classic game and its simulation, a line at a time.

use serde::Serialize;
use tumbledown_craps::game::Game;
use tumbledown_dice::{Die, Seed};

use crate::{
    console::{Console, Tone},
    failure::Result,
    numbers::grouped,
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

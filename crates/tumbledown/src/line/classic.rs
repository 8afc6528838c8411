//! The classic game and its simulation, a line at a time.

use tumbledown_craps_app::classic::{ASK_GAMES, ASK_NAME, Settings, Simulation, games_to_simulate};
use tumbledown_dice::Seed;
use tumbledown_request::Result;

use crate::{console::Console, progress};

pub(crate) fn play(mut settings: Settings, console: &mut Console) -> Result {
    if settings.name.is_none() {
        settings.name = console.ask(&format!("{ASK_NAME} "), str::parse)?;
    }
    console.show(&settings)
}

pub(crate) fn simulate(mut games: Option<u64>, seed: Seed, console: &mut Console) -> Result {
    if games.is_none() {
        games = console.ask(&format!("{ASK_GAMES} "), games_to_simulate)?;
        console.flush()?;
    }
    let played = progress::with_bar(|progress| Simulation::run(games?, seed.clone(), progress));
    if played.is_none() {
        console.say("The input ended before a number, so no game was played.")?;
        if !console.is_json() {
            return Ok(());
        }
    }
    let summary = Default::default();
    console.show(&played.unwrap_or(Simulation { seed, summary }))
}

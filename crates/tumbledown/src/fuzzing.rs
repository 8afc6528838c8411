//! The way in for the fuzz target of saved games.

use std::path::Path;

use tumbledown_craps::table::Rules;
use tumbledown_dice::Seed;

use crate::{
    adventure, casino,
    failure::Result,
    progress,
    save::{self, Kind, Plan},
};

/// Brings back the game saved at `path`, of either kind, and plays no further.
pub fn resume(path: &Path) -> Result {
    let save = Plan::Resume(path.to_owned());
    match save::kind_of(path)? {
        Kind::Dungeon => {
            let settings = adventure::Settings {
                save,
                ..Default::default()
            };
            progress::with_bar("Resuming", |progress| {
                adventure::Session::open(&settings, progress)
            })
            .map(drop)
        }
        Kind::Casino => {
            let settings = casino::Settings {
                name: None,
                rules: Rules::standard(),
                bankroll: casino::Settings::BANKROLL,
                seed: Seed::from(0),
                save,
            };
            casino::Visit::open(settings).map(drop)
        }
    }
}

//! How well a game went. Nothing here names a place that the player had not come to.

use serde::Serialize;
use tumbledown_dungeon::{MAX_NO_GUESS_LOCATIONS, Outcome};
use tumbledown_request::wording::{counted, grouped};

use super::game::AdventureGame;

/// What is told only when a game is over.
#[derive(Clone, Debug, Serialize)]
pub struct AdventureEnding {
    /// The moves in which a player without the map goes everywhere, if that takes no guess. A
    /// puzzle has none.
    pub par: Option<u64>,
    /// After a death, whether the last step could have been known to be fatal, and how.
    pub hindsight: Option<String>,
    /// For the first attempt at a daily, a line that tells the result and nothing of the map.
    pub share: Option<String>,
}

impl AdventureGame {
    /// Returns the ending, if the game is over.
    pub fn ending(&self) -> Option<AdventureEnding> {
        if self.is_unfinished() {
            return None;
        }
        let par = self.par();
        Some(AdventureEnding {
            par,
            hindsight: self.clues.hindsight().map(str::to_owned),
            share: self.share(par),
        })
    }

    /// Returns the moves in which a player without the map goes everywhere, if that takes no guess.
    pub(crate) fn par(&self) -> Option<u64> {
        let is_small = self.dungeon.grid().locations() <= MAX_NO_GUESS_LOCATIONS;
        let win = (is_small && !self.is_puzzle()).then(|| self.dungeon.solve_blind().ok())?;
        win.map(|win| win.moves())
    }

    fn share(&self, par: Option<u64>) -> Option<String> {
        let day = self.day().filter(|_| !self.is_repeat)?;
        let (player, all) = (self.game().player(), self.total_gems()?);
        let found = player.gems().total();
        let gems = match found == all {
            true => "every gem".to_owned(),
            false if self.is_puzzle() => format!("{found} of {all} gems"),
            // A count would tell the next player when to stop looking.
            false => format!("{}% of the gems", 100 * found / all),
        };
        let result = match self.game().outcome() {
            Outcome::Won => "out",
            Outcome::Dead(_) | Outcome::Unfinished => "died",
        };
        let hints = match self.hints() {
            0 => "no hints".to_owned(),
            hints => counted(hints, "hint"),
        };
        Some(match self.game().grade() {
            Some(grade) => {
                format!("Tumbledown {day}, grade {grade}: {result} with {gems}, {hints}")
            }
            None => {
                let (moves, par) = (counted(player.moves(), "move"), grouped(par?));
                format!("Tumbledown {day}: {result} with {gems} in {moves} (par {par}), {hints}")
            }
        })
    }
}

//! How well a game went. Nothing here names a place that the player had not come to.

use serde::Serialize;
use tumbledown_dungeon::{Gems, MAX_NO_GUESS_LOCATIONS, Outcome};
use tumbledown_request::wording::{counted, grouped};

use super::game::AdventureGame;

/// What is told only when a game is over.
#[derive(Clone, Debug, Serialize)]
pub struct AdventureEnding {
    /// How many gems the dungeon held.
    pub total_gems: u64,
    /// The moves in which a player without the map goes everywhere, if that takes no guess.
    pub par: Option<u64>,
    /// After a death, whether the last step could have been known to be fatal, and how.
    pub hindsight: Option<String>,
    /// For a daily dungeon, a line that tells the result and nothing of the map.
    pub share: Option<String>,
}

impl AdventureGame {
    /// Returns the ending, if the game is over.
    pub fn ending(&self) -> Option<AdventureEnding> {
        if self.is_unfinished() {
            return None;
        }
        let total_gems = self
            .dungeon
            .treasure()
            .map(|(_, gems)| gems)
            .sum::<Gems>()
            .total();
        let par = self.par();
        Some(AdventureEnding {
            total_gems,
            par,
            hindsight: self.clues.hindsight().map(str::to_owned),
            share: self.share(total_gems, par),
        })
    }

    /// Returns the moves in which a player without the map goes everywhere, if that takes no guess.
    pub(crate) fn par(&self) -> Option<u64> {
        let is_small = self.dungeon.grid().locations() <= MAX_NO_GUESS_LOCATIONS;
        let win = is_small.then(|| self.dungeon.solve_blind().ok())?;
        win.map(|win| win.moves())
    }

    fn share(&self, total_gems: u64, par: Option<u64>) -> Option<String> {
        let (day, par, player) = (self.day()?, par?, self.game().player());
        // A share and not a count, which would tell the next player when to stop looking.
        let gems = match (100 * player.gems().total()).checked_div(total_gems) {
            Some(100) | None => "every gem".to_owned(),
            Some(percent) => format!("{percent}% of the gems"),
        };
        let result = match self.game().outcome() {
            Outcome::Won => "out",
            Outcome::Dead(_) | Outcome::Unfinished => "died",
        };
        let hints = match self.hints() {
            0 => "no hints".to_owned(),
            hints => counted(hints, "hint"),
        };
        let (moves, par) = (counted(player.moves(), "move"), grouped(par));
        Some(format!(
            "Tumbledown {day}: {result} with {gems} in {moves} (par {par}), {hints}"
        ))
    }
}

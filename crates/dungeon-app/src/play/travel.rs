//! Giving several commands at once, as a touch on the map does.

use tumbledown_dungeon::{Command, Event, Hazard, Position};
use tumbledown_request::{Failure, Result, wording::sentence};

use super::game::AdventureGame;

impl AdventureGame {
    /// Returns the steps to `goal` through safe places that the player has seen, if there are any.
    pub fn route(&self, goal: Position) -> Option<Vec<Command>> {
        let steps = self.clues.way_there(goal)?;
        Some(steps.into_iter().map(Command::Move).collect())
    }

    /// Carries out `commands` until one is more than a plain step. Returns what happened, and why
    /// it stopped if the rules or a flag held a command back. In a puzzle, whatever lies where the
    /// commands end is picked up.
    pub fn follow(&mut self, commands: &[Command]) -> (Vec<Event>, Option<String>) {
        let (mut events, refusal) = self.obey(commands);
        let has_moved = matches!(events.last(), Some(Event::Moved { .. }));
        let gathered = (has_moved && self.is_puzzle()).then(|| self.gather(&mut events));
        (
            events,
            refusal.or(gathered.and_then(Result::err).map(sentence)),
        )
    }

    /// Walks to a visited place.
    pub(super) fn go_back(&mut self, goal: Position) -> Result<Vec<Event>> {
        let refuse = |why: &str| Err(Failure::wrong(why));
        match (self.game().visited(goal), self.route(goal)) {
            (None, _) => {
                refuse("You have not been there. A new place is entered by its direction.")
            }
            (Some((place, _)), _) if place.hazard() == Some(Hazard::Monster) => {
                refuse("A wounded monster is there. Enter by its direction, if you dare.")
            }
            (_, None) => refuse("You know of no clear way there."),
            (_, Some(steps)) if steps.is_empty() => refuse("You are there."),
            (_, Some(steps)) => Ok(self.follow(&steps).0),
        }
    }

    /// Does the same as [`follow`](Self::follow), and picks nothing up.
    pub(super) fn obey(&mut self, commands: &[Command]) -> (Vec<Event>, Option<String>) {
        let mut all = Vec::new();
        for &command in commands {
            let outcome = match self.flag_in_the_way(command) {
                Some(warning) => Err(warning),
                None => self.act(command).map_err(sentence),
            };
            let events = match outcome {
                Ok(events) => events,
                Err(why) => return (all, Some(why)),
            };
            all.extend(&events);
            if !matches!(events[..], [Event::Moved { .. }]) {
                break;
            }
        }
        (all, None)
    }
}

//! Giving several commands at once, as a touch on the map does.

use tumbledown_dungeon::{Command, Event, Position};
use tumbledown_request::wording::sentence;

use super::game::AdventureGame;

impl AdventureGame {
    /// Returns the steps to `goal` through safe places that the player has seen, if there are any.
    pub fn route(&self, goal: Position) -> Option<Vec<Command>> {
        let steps = self.clues.way_there(goal)?;
        Some(steps.into_iter().map(Command::Move).collect())
    }

    /// Carries out `commands` until one is more than a plain step. Returns what happened, and why
    /// it stopped if the rules or a flag held a command back.
    pub fn follow(&mut self, commands: &[Command]) -> (Vec<Event>, Option<String>) {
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

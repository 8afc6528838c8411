//! Taking notes of what is in front of the player's eyes.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{
    notes::{Clues, Visit},
    proof::Evidence,
    thefts::Thefts,
};
use crate::{Command, Event, Game, Hazard};

impl Clues {
    /// Starts with what the game tells a player who has just entered: the grid, the number of each
    /// hazard, and the first cave.
    pub fn new(game: &Game) -> Self {
        let hazards = [Hazard::Monster, Hazard::Pit, Hazard::Thief];
        let mut clues = Self {
            grid: game.grid(),
            grade: game.grade(),
            hazards: hazards.map(|hazard| game.hazard_count(hazard)),
            turn: 0,
            here: 0,
            quiver: 0,
            kills: 0,
            carries_gems: false,
            has_every_gem: false,
            is_over: false,
            visits: HashMap::new(),
            frontier: BTreeMap::new(),
            proven: BTreeSet::new(),
            open_draughts: BTreeSet::new(),
            pits_found: 0,
            dilemmas: 0,
            loot: BTreeSet::new(),
            way_out: None,
            arrows: Vec::new(),
            thefts: Thefts::default(),
            hindsight: None,
        };
        clues.look_around(game);
        clues
    }

    /// Learns from a command that `game` has just carried out, and from the `events` that it
    /// returned. Call it after every command that is not refused.
    pub fn note(&mut self, command: Command, events: &[Event], game: &Game) {
        self.turn += 1;
        let place = self.grid.index(game.here().position());
        for &event in events {
            match (event, command) {
                (
                    Event::Shot(shot),
                    Command::Shoot {
                        direction,
                        distance,
                    },
                ) => self.note_arrow(direction, distance, shot),
                (Event::Robbed { gems, fled }, _) => {
                    self.thefts.note_robbery(gems, place, fled, self.turn);
                }
                (Event::Recovered(gems), _) => self.thefts.note_recovery(gems, place, self.grid),
                (Event::Died(death), _) => {
                    self.hindsight = Some(self.look_back(place, death));
                    self.is_over = true;
                    return;
                }
                (Event::Left, _) => self.is_over = true,
                _ => {}
            }
        }
        self.look_around(game);
    }

    fn look_around(&mut self, game: &Game) {
        let (location, senses, player) = (game.here(), game.senses(), game.player());
        let here = self.grid.index(location.position());
        let has_killed = player.kills() > self.kills;
        self.here = here;
        self.quiver = player.arrows();
        self.kills = player.kills();
        self.carries_gems = !player.gems().is_empty();
        self.has_every_gem = game.has_every_gem_of_a_puzzle();
        if location.is_end() {
            self.way_out = Some(here);
        }
        if location.has_loot() {
            self.loot.insert(here);
        } else {
            self.loot.remove(&here);
        }
        self.thefts
            .note_lurker(here, location.hazard() == Some(Hazard::Thief));

        let visit = Visit {
            location,
            senses,
            turn: self.turn,
        };
        let before = self.visits.insert(here, visit);
        self.proven.remove(&here);
        if location.hazard() == Some(Hazard::Monster) {
            self.frontier.insert(here, Evidence::of_wounded_monster());
        } else {
            self.frontier.remove(&here);
        }
        match before {
            None => self.reason_from_first_visit(),
            Some(before) if before.senses != senses => self.examine_near(here),
            Some(_) => {}
        }
        if has_killed && self.left(Hazard::Monster) == 0 {
            self.examine_all();
        }
    }
}

//! Stocking a whole floor: the quest, the fights, traps and treasure, and a game's own spawns.

use super::{BOSS, Stocker, VAULT};
use crate::{
    chance::PlanDraws,
    error::Error,
    floor::Floor,
    room::Room,
    theme::{Quest, applies},
    things::Thing,
};

/// For a theme whose hooks do not say how they end.
const PLAIN_ENDING: &str =
    "What the party came for is here, and is theirs once they have dealt with its keeper.";

impl Stocker<'_> {
    /// Names and furnishes the rooms of a floor that was designed. The last of all is the quest's lair.
    pub(crate) fn describe_all(&mut self, floor: &mut Floor, quest: &Quest) {
        for index in 0..floor.rooms.len() {
            let is_last = !floor.has_floor_below && index + 1 == floor.rooms.len();
            match quest
                .lair
                .as_ref()
                .filter(|_| is_last && floor.rooms[index].role() == Some(BOSS))
            {
                Some(lair) => self.dress(floor, index, lair, None),
                None => self.describe(floor, index, None),
            }
            floor.place_number(index);
        }
    }

    /// Adds to what a floor holds, until from a third to a half of its rooms have a fight, a sixth a
    /// trap and a quarter treasure. The last floor gets the boss and the ending.
    pub(crate) fn enliven(&mut self, floor: &mut Floor, quest: &Quest) {
        let (count, end) = (
            floor.rooms.len(),
            floor.end.and_then(|end| floor.room_index(end)),
        );
        if let Some(last) = end.filter(|_| !floor.has_floor_below) {
            floor.rooms[last].ending =
                Some(quest.ending.as_deref().unwrap_or(PLAIN_ENDING).to_owned());
            match &quest.boss {
                Some(boss) => self.add_boss(floor, last, boss),
                None => self.add_fight(floor, last),
            }
            self.add_treasure(floor, last);
        }
        let roles = &self.tables.roles;
        let is_quiet = |room: &Room| {
            room.number == 1
                || roles
                    .iter()
                    .any(|role| Some(&*role.name) == room.role() && role.name != BOSS)
        };

        let least = count.div_ceil(3);
        let fights = least
            + self
                .stream
                .index((count * 5 / 12).saturating_sub(least) + 1);
        // A key is guarded, and a fight needs space.
        let for_a_fight = |room: &Room| {
            (
                is_quiet(room),
                room.role() == Some(VAULT),
                !room.has(&Thing::Key),
                room.area < 19,
            )
        };
        for index in self.choose_rooms(floor, fights, |room| room.has(&Thing::Monster), for_a_fight)
        {
            self.add_fight(floor, index);
        }
        let for_a_trap = |room: &Room| {
            (
                is_quiet(room),
                room.has(&Thing::Key),
                room.has(&Thing::Monster),
            )
        };
        for index in self.choose_rooms(
            floor,
            count.div_ceil(6),
            |room| room.trap.is_some(),
            for_a_trap,
        ) {
            self.add_trap(floor, index);
        }
        let vaults = floor
            .rooms
            .iter()
            .filter(|room| room.role() == Some(VAULT))
            .count();
        // Risk is rewarded before an empty room is.
        let for_treasure = |room: &Room| {
            (
                room.role() != Some(VAULT),
                is_quiet(room),
                room.has(&Thing::Key),
                room.items.is_empty(),
            )
        };
        for index in self.choose_rooms(
            floor,
            vaults + count.div_ceil(4),
            |room| room.treasure.is_some(),
            for_treasure,
        ) {
            self.add_treasure(floor, index);
        }
    }

    /// Returns the rooms that must be added to those that `have` something for `count` to, best first.
    fn choose_rooms<Rank: Ord>(
        &mut self,
        floor: &Floor,
        count: usize,
        have: impl Fn(&Room) -> bool,
        rank: impl Fn(&Room) -> Rank,
    ) -> Vec<usize> {
        let mut others =
            Vec::from_iter((0..floor.rooms.len()).filter(|&index| !have(&floor.rooms[index])));
        let missing = count.saturating_sub(floor.rooms.len() - others.len());
        self.stream.shuffle(&mut others);
        others.sort_by_key(|&index| rank(&floor.rooms[index]));
        others.truncate(missing);
        others
    }

    /// Spreads the quest's clues along the way, in their order, and in the barest rooms.
    pub(crate) fn lay_clues(floors: &mut [Floor], quest: &Quest) {
        let mut rooms = Vec::from_iter(
            floors
                .iter_mut()
                .flat_map(|floor| &mut floor.rooms)
                .filter(|room| room.ending.is_none() && room.role() != Some(VAULT)),
        );
        let share = (rooms.len() / quest.clues.len().max(1)).max(1);
        for (stretch, clue) in rooms.chunks_mut(share).zip(&quest.clues) {
            if let Some(room) = stretch.iter_mut().rev().min_by_key(|room| room.items.len()) {
                room.clue = Some(clue.clone());
            }
        }
    }

    /// Puts the theme's spawns on floor `number`.
    pub(crate) fn spawn(&mut self, floor: &mut Floor, number: usize) -> Result<(), Error> {
        for spawn in self
            .tables
            .spawns
            .iter()
            .filter(|spawn| applies(spawn.floors, number))
        {
            let suits = |room: &Room| {
                spawn.roles.is_empty()
                    || spawn.roles.iter().any(|role| Some(&**role) == room.role())
            };
            let rooms =
                Vec::from_iter((0..floor.rooms.len()).filter(|&index| suits(&floor.rooms[index])));
            let [least, most] = spawn.per_floor;
            if rooms.is_empty() && least > 0 {
                let (kind, roles) = (spawn.kind.name(), &spawn.roles);
                return Err(Error::ThemeRule(format!(
                    "the theme's {kind:?} must lie on floor {number}, which has no room with any of the roles {roles:?}"
                )));
            }
            for _ in 0..least + self.stream.index(most - least + 1) {
                let first = self.stream.index(rooms.len().max(1));
                let mut turn = rooms.iter().cycle().skip(first).take(rooms.len());
                let has_space = |&&index: &&usize| {
                    (floor.rooms[index].items.len() + 2) < floor.rooms[index].area as usize
                };
                if let Some(&index) = turn.find(has_space).or(rooms.get(first)) {
                    self.put(floor, index, spawn.kind.clone()).properties =
                        spawn.properties.clone();
                }
            }
        }
        Ok(())
    }
}

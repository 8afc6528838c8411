//! Putting a dungeon's own hazards and gems in the rooms that its caves have become.

use tumbledown_dungeon::{Dungeon, Feature, Gem, Hazard};

use super::Stocker;
use crate::{floor::Floor, things::Thing};

impl Stocker<'_> {
    /// Stocks each room from its cave. Arrows belong to the cave game, and are left out.
    pub(crate) fn stock_from(&mut self, floor: &mut Floor, dungeon: &Dungeon) {
        for index in 0..floor.rooms.len() {
            let Some(here) = floor.rooms[index]
                .position()
                .and_then(|cave| dungeon.location(cave))
            else {
                continue;
            };
            if let Some(hazard) = here.hazard() {
                self.add_hazard(
                    floor,
                    index,
                    hazard,
                    dungeon.name_of(Feature::Hazard(hazard), here.position()),
                );
            }
            if !here.treasure().is_empty() {
                let item = self.put(floor, index, Thing::Treasure);
                [item.diamonds, item.rubies, item.sapphires] =
                    Gem::ALL.map(|gem| Some(here.treasure()[gem]));
                item.name = dungeon
                    .name_of(Feature::Treasure, here.position())
                    .map(str::to_owned);
                item.text = self.deal_text(&self.tables.hiding_places);
            }
        }
    }

    fn add_hazard(
        &mut self,
        floor: &mut Floor,
        index: usize,
        hazard: Hazard,
        own_name: Option<&str>,
    ) {
        let (kind, entries) = match hazard {
            Hazard::Monster => (Thing::Monster, &self.tables.monsters),
            Hazard::Thief => (Thing::Thief, &self.tables.thieves),
            _ => (Thing::Pit, &self.tables.traps),
        };
        let item = self.put(floor, index, kind);
        match (hazard, self.party) {
            (Hazard::Monster, Some(_)) => self.add_fight(floor, index),
            (Hazard::Pit, Some(_)) => self.add_trap(floor, index),
            _ => {
                (item.name, item.text) = self
                    .deal_entry(entries)
                    .map(|entry| (entry.name.clone(), entry.text.clone()))
                    .unzip()
            }
        }
        // The theme's words for a hazard would describe another one.
        let room = &mut floor.rooms[index];
        match (own_name, &mut room.trap, room.items.last_mut()) {
            (Some(name), Some(trap), _) => {
                (trap.name, trap.text) = (name.to_owned(), String::new())
            }
            (Some(name), _, Some(item)) => {
                (item.name, item.text, item.wants) = (Some(name.to_owned()), None, None)
            }
            _ => {}
        }
    }
}

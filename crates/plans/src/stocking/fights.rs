//! Who is met in a room, and with what figures.

use tumbledown_encounters::{Creature, Encounter, Leading, Muster, Threat};

use super::Stocker;
use crate::{chance::PlanDraws, floor::Floor, room::Room, theme::ThemeEntry, things::Thing};

impl<'a> Stocker<'a> {
    /// Gives a room a fight in place of any that it has: a named monster, if one suits the party.
    pub(crate) fn add_fight(&mut self, floor: &mut Floor, index: usize) {
        let threat = match &floor.rooms[index] {
            room if room.ending.is_some() => Threat::High,
            _ if self.stream.percent(55) => Threat::Low,
            _ => Threat::Moderate,
        };
        let (room, tables) = (&floor.rooms[index], self.tables);
        let mut monsters = Vec::from_iter(&tables.monsters);
        self.stream.shuffle(&mut monsters);
        monsters
            .sort_by_cached_key(|monster| (self.uses(&monster.name), homelessness(monster, room)));
        let Some(muster) = self.muster(room, threat) else {
            return self.seat(floor, index, monsters.first().copied(), None);
        };
        monsters.retain(|monster| self.uses(&monster.name) == 0);
        let named = monsters
            .into_iter()
            .find_map(|monster| Some((monster, self.figures(monster, muster)?)));
        let (monster, encounter) = named.unzip();
        let encounter = encounter.unwrap_or_else(|| muster.any(&mut self.stream));
        self.seat(floor, index, monster, Some(encounter));
    }

    /// Gives a room the quest's `boss`, with the figures that come nearest to it at the party's level.
    pub(crate) fn add_boss(&mut self, floor: &mut Floor, index: usize, boss: &ThemeEntry) {
        let encounter = self
            .muster(&floor.rooms[index], Threat::High)
            .map(|muster| {
                let own = self.figures(boss, muster);
                let other = own.or_else(|| {
                    muster
                        .led_by(&boss.creatures, Leading::Either, &mut self.stream)
                        .filter(|_| boss.creatures.iter().all(|own| muster.roster.contains(own)))
                });
                let other = other
                    .or_else(|| muster.led_by(muster.roster, Leading::Alone, &mut self.stream));
                other.unwrap_or_else(|| muster.any(&mut self.stream))
            });
        self.seat(floor, index, Some(boss), encounter);
    }

    /// Returns the theme's boss of this name, or else one that can have any figures.
    pub(crate) fn boss_called(&self, name: String) -> ThemeEntry {
        let mut bosses = self
            .tables
            .quests
            .iter()
            .flat_map(|quest| &quest.boss)
            .chain(&self.tables.monsters);
        bosses
            .find(|boss| boss.name == name)
            .cloned()
            .unwrap_or(ThemeEntry {
                name,
                ..ThemeEntry::default()
            })
    }

    fn muster(&self, room: &Room, threat: Threat) -> Option<Muster<'a>> {
        Some(Muster {
            party: self.party?,
            threat,
            squares: room.area,
            roster: &self.tables.creatures,
        })
    }

    fn figures(&mut self, monster: &ThemeEntry, muster: Muster<'_>) -> Option<Encounter> {
        let suits = |creature: &&Creature| {
            monster.creatures.is_empty() || monster.creatures.contains(creature)
        };
        let leaders = Vec::from_iter(muster.roster.iter().copied().filter(suits));
        muster.led_by(
            &leaders,
            if monster.many {
                Leading::Together
            } else {
                Leading::Alone
            },
            &mut self.stream,
        )
    }

    fn seat(
        &mut self,
        floor: &mut Floor,
        index: usize,
        monster: Option<&ThemeEntry>,
        encounter: Option<Encounter>,
    ) {
        let tables = self.tables;
        let (name, text, wants) = match monster {
            Some(monster) => {
                self.count(&monster.name);
                (
                    Some(monster.name.clone()),
                    Some(monster.text.clone()),
                    monster.wants.clone(),
                )
            }
            None => {
                let leader = encounter
                    .iter()
                    .flat_map(|fight| Creature::named(&fight.creatures[0].name))
                    .next();
                let talks = leader.is_some_and(|leader| leader.talks);
                (
                    None,
                    self.deal_text(&tables.doings),
                    talks.then(|| self.deal_text(&tables.motives)).flatten(),
                )
            }
        };
        let room = &floor.rooms[index];
        let tactic = tables
            .tactics
            .iter()
            .find(|tactic| homelessness(tactic, room) == 0 && self.uses(&tactic.text) == 0);
        let tactics = tactic
            .map(|tactic| tactic.text.clone())
            .inspect(|text| self.count(text));
        if !room.has(&Thing::Monster) {
            self.put(floor, index, Thing::Monster);
        }
        let room = &mut floor.rooms[index];
        if let Some(item) = room
            .items
            .iter_mut()
            .find(|item| item.kind == Thing::Monster)
        {
            (item.name, item.text, item.wants, item.tactics) = (name, text, wants, tactics);
        }
        room.encounter = encounter;
    }
}

/// Returns 0 if `room` has furniture that `entry` belongs with, 1 if it needs none, and else 2.
fn homelessness(entry: &ThemeEntry, room: &Room) -> u8 {
    match room
        .furniture
        .iter()
        .any(|piece| entry.furniture.contains(&piece.furniture))
    {
        true => 0,
        false => 1 + u8::from(!entry.furniture.is_empty()),
    }
}

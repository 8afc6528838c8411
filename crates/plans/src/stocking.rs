//! Filling rooms from a theme's tables, with nothing used twice while something is unused.

mod adventure;
mod fights;
mod level;

use std::collections::HashMap;

use tumbledown_dice::Stream;
use tumbledown_encounters::Party;

use crate::{
    chance::PlanDraws,
    floor::Floor,
    key::capitalized,
    room::RoomShape,
    square::Spot,
    theme::{RoomSize, Tables, ThemeEntry},
    things::{Catch, Item, Lock, Thing, Trap, Treasure, Unknown},
};

/// The roles that every adventure has. A theme's own rooms are left for its game to fill.
pub(crate) const ENTRANCE: &str = "entrance";
pub(crate) const ANTECHAMBER: &str = "antechamber";
pub(crate) const BOSS: &str = "boss";
pub(crate) const VAULT: &str = "vault";

/// The gold in a middling hoard, when there is no party to suit.
const USUAL_GOLD: u32 = 150;

/// Deals out squares and words, for all the floors of a plan.
pub(crate) struct Stocker<'a> {
    tables: &'a Tables,
    party: Option<Party>,
    /// How often each name or text has been dealt.
    used: HashMap<String, u32>,
    pub(crate) stream: Stream,
}

impl<'a> Stocker<'a> {
    pub(crate) fn new(tables: &'a Tables, party: Option<Party>, stream: Stream) -> Self {
        Self {
            tables,
            party,
            used: HashMap::new(),
            stream,
        }
    }

    /// Counts all that `floor` says as dealt already.
    pub(crate) fn avoid(&mut self, floor: &Floor) {
        let tables = self.tables;
        for room in &floor.rooms {
            let features = tables
                .features
                .iter()
                .filter(|feature| room.description.ends_with(*feature));
            // A room that has been renamed still has its entry's text.
            let entries = tables.rooms.iter().chain(&tables.caverns).filter(|entry| {
                !entry.text.is_empty() && room.description.starts_with(&entry.text)
            });
            let words = room
                .items
                .iter()
                .flat_map(|item| [&item.name, &item.text, &item.wants, &item.tactics])
                .flatten();
            let words = words
                .chain(features)
                .chain(entries.map(|entry| &entry.name))
                .chain([&room.name]);
            let words = words
                .chain(room.trap.iter().map(|trap| &trap.name))
                .chain(room.treasure.iter().flat_map(|treasure| &treasure.items));
            words.for_each(|text| self.count(text));
        }
        floor
            .catches
            .iter()
            .for_each(|catch| self.count(&catch.text));
    }

    fn count(&mut self, text: &str) {
        *self.used.entry(text.to_owned()).or_default() += 1;
    }

    fn uses(&self, text: &str) -> u32 {
        self.used.get(text).copied().unwrap_or(0)
    }

    /// Deals one of `rows`, each with its name and how badly it fits: an unused one if there is any,
    /// and of those the best fit.
    fn deal<'b, T: Copy>(&mut self, rows: impl Iterator<Item = (T, &'b str, u32)>) -> Option<T> {
        let ranked = Vec::from_iter(rows.map(|(row, name, misfit)| {
            let uses = self.uses(name);
            ((uses > 0, misfit, uses), row, name)
        }));
        let best = ranked.iter().map(|row| row.0).min()?;
        let ties = Vec::from_iter(ranked.iter().filter(|row| row.0 == best));
        let &&(_, row, name) = self.stream.choose(&ties)?;
        self.count(name);
        Some(row)
    }

    fn deal_text(&mut self, texts: &[impl AsRef<str>]) -> Option<String> {
        self.deal(texts.iter().map(|text| (text.as_ref(), text.as_ref(), 0)))
            .map(str::to_owned)
    }

    fn deal_entry(&mut self, entries: &'a [ThemeEntry]) -> Option<&'a ThemeEntry> {
        self.deal(entries.iter().map(|entry| (entry, &*entry.name, 0)))
    }

    /// Gives a room a name, a description and furniture that suit its size and its role.
    pub(crate) fn describe(&mut self, floor: &mut Floor, index: usize, spared: Option<Spot>) {
        let (room, tables) = (&floor.rooms[index], self.tables);
        let entries = match room.shape {
            RoomShape::Junction => &tables.junctions,
            RoomShape::Cavern => &tables.caverns,
            _ => &tables.rooms,
        };
        // The way in from outside is no description of the foot of some stairs.
        let role = room
            .role()
            .filter(|&role| role != ENTRANCE || floor.gate.is_some());
        let misfit = |entry: &ThemeEntry| {
            let size = entry.size.map_or(0, |size| {
                (size as u32).abs_diff(RoomSize::of(room.area) as u32)
            });
            size + 3 * u32::from(entry.role.as_deref() != role)
        };
        let row = |entry: &'a ThemeEntry| (entry, &*entry.name, misfit(entry));
        let entry = match role
            .filter(|&role| role != BOSS && tables.roles.iter().any(|own| own.name == role))
        {
            Some(role) => {
                let own = tables
                    .rooms
                    .iter()
                    .chain(&tables.caverns)
                    .filter(|entry| entry.role.as_deref() == Some(role));
                self.deal(own.map(row))
                    .cloned()
                    .unwrap_or_else(|| ThemeEntry {
                        name: capitalized(role),
                        ..ThemeEntry::default()
                    })
            }
            None => {
                let suited = entries
                    .iter()
                    .filter(|entry| entry.role.is_none() || entry.role.as_deref() == role);
                self.deal(suited.map(row))
                    .cloned()
                    .unwrap_or_else(|| ThemeEntry {
                        name: "Chamber".to_owned(),
                        ..ThemeEntry::default()
                    })
            }
        };
        self.dress(floor, index, &entry, spared);
        let has_unused = tables
            .features
            .iter()
            .any(|feature| self.uses(feature) == 0);
        if self.stream.percent(if has_unused { 35 } else { 0 }) {
            let (room, feature) = (
                &mut floor.rooms[index],
                self.deal_text(&tables.features).unwrap_or_default(),
            );
            room.description = format!("{} {feature}", room.description).trim().to_owned();
        }
    }

    fn dress(&mut self, floor: &mut Floor, index: usize, entry: &ThemeEntry, spared: Option<Spot>) {
        (floor.rooms[index].name, floor.rooms[index].description) =
            (entry.name.clone(), entry.text.clone());
        floor.furnish(index, &entry.furniture, spared, &mut self.stream);
    }

    /// Puts a thing on a free square of a room, away from its number if there is space.
    pub(crate) fn put<'b>(
        &mut self,
        floor: &'b mut Floor,
        index: usize,
        kind: Thing,
    ) -> &'b mut Item {
        let (room, number) = (&floor.rooms[index], floor.rooms[index].spot());
        let crowding = |spot: &Spot| match (spot.y == number.y).then(|| spot.x.abs_diff(number.x)) {
            Some(0) => 3,
            Some(1) => 2,
            // Only a trap belongs in a doorway.
            _ => u8::from(
                spot.beside()
                    .iter()
                    .any(|&near| floor.ground.at(near).is_corridor())
                    != (kind == Thing::Trap),
            ),
        };
        let mut free = floor.free_in(room);
        if free.is_empty() {
            free.extend(
                floor
                    .floor_of(room)
                    .filter(|&spot| room.items.iter().all(|item| item.spot() != spot)),
            );
        }
        let least = free.iter().map(crowding).min();
        free.retain(|spot| Some(crowding(spot)) == least);
        // A boss waits between the middle of its room and its head.
        if let Some(head) = floor
            .end
            .filter(|_| kind == Thing::Monster && room.ending.is_some())
        {
            let seat = Spot::new(
                head.x.midpoint(room.bounds.middle().x),
                head.y.midpoint(room.bounds.middle().y),
            );
            free = Vec::from_iter(free.into_iter().min_by_key(|spot| spot.steps_to(seat)));
        }
        let spot = self.stream.choose(&free).copied().unwrap_or(number);
        floor.rooms[index].items.push_mut(Item::new(kind, spot))
    }

    /// Puts the key of the door at `door` in a room.
    pub(crate) fn add_lock(
        &mut self,
        floor: &mut Floor,
        door: Spot,
        was_floor: Vec<Spot>,
        holder: usize,
    ) {
        let key = self.put(floor, holder, Thing::Key);
        (key.name, key.text) = (
            self.deal_text(&self.tables.keys),
            self.deal_text(&self.tables.hiding_places),
        );
        let key = key.spot();
        floor.locks.push(Lock {
            door,
            key,
            dc: self.dc().map(|dc| dc + 3),
            was_floor,
            unknown: Unknown::new(),
        });
    }

    /// Says how the secret door at `door` is found.
    pub(crate) fn add_catch(&mut self, floor: &mut Floor, Spot { x, y }: Spot) {
        let text = self
            .deal_text(&self.tables.secret_doors)
            .unwrap_or_default();
        floor.catches.push(Catch {
            x,
            y,
            text,
            dc: self.dc().map(|dc| dc + 1),
            ..Catch::default()
        });
    }

    fn dc(&mut self) -> Option<u32> {
        Some(self.party?.dc(&mut self.stream))
    }

    /// Gives a room a trap, in place of any that it has.
    pub(crate) fn add_trap(&mut self, floor: &mut Floor, index: usize) {
        let Some(entry) = self.deal_entry(&self.tables.traps) else {
            return;
        };
        match floor.rooms[index]
            .items
            .iter_mut()
            .find(|item| item.kind.is_trap())
        {
            Some(item) => (item.name, item.text) = (None, None),
            None => drop(self.put(floor, index, Thing::Trap)),
        }
        let (save, damage) = (
            entry.save.as_deref().unwrap_or("Dexterity"),
            entry.damage.as_deref().unwrap_or("bludgeoning"),
        );
        floor.rooms[index].trap = Some(Trap {
            name: entry.name.clone(),
            text: entry.text.clone(),
            dc: self.dc(),
            save: self.party.map(|_| save.to_owned()),
            damage: self
                .party
                .map(|party| format!("{} {damage}", party.trap_damage())),
            unknown: floor.rooms[index]
                .trap
                .take()
                .map(|old| old.unknown)
                .unwrap_or_default(),
        });
    }

    /// Gives a room treasure, in place of any that it has. The boss's and a vault's are the richest.
    pub(crate) fn add_treasure(&mut self, floor: &mut Floor, index: usize) {
        let room = &floor.rooms[index];
        let (percent, is_prize) = match room.role() {
            _ if room.ending.is_some() => (self.stream.within(220..=320), true),
            Some(VAULT) => (self.stream.within(100..=160), true),
            _ => (self.stream.within(20..=70), false),
        };
        if !room.has(&Thing::Treasure) {
            self.put(floor, index, Thing::Treasure);
        }
        let room = &mut floor.rooms[index];
        if let Some(item) = room
            .items
            .iter_mut()
            .find(|item| item.kind == Thing::Treasure)
        {
            (item.name, item.text) = (
                self.deal_text(&self.tables.treasures),
                self.deal_text(&self.tables.hiding_places),
            );
        }
        let gold = u64::from(self.party.map_or(USUAL_GOLD, Party::gold)) * percent as u64 / 100;
        let step = if gold < 500 { 5 } else { 50 };
        let magic = self.party.filter(|_| is_prize || self.stream.percent(50));
        room.treasure = Some(Treasure {
            gp: gold.next_multiple_of(step),
            items: magic
                .and_then(|party| self.deal_text(party.magic_items(is_prize)))
                .into_iter()
                .collect(),
            unknown: room
                .treasure
                .take()
                .map(|old| old.unknown)
                .unwrap_or_default(),
        });
    }
}

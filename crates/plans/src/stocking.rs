//! Putting the dungeon's hazards and treasure, and the plan's keys, on squares.

use std::sync::Arc;

use tumbledown_dice::Stream;
use tumbledown_dungeon::{Dungeon, Hazard, Location};

use crate::{
    chance::{Deck, PlanDraws},
    furnishing::{is_floor_of, is_whole},
    layout::Excavation,
    network::RoomGraph,
    room::Room,
    square::Spot,
    theme::{Named, Tables},
    things::{Item, Piece, Thing},
};

/// Deals out squares and words to the things of one floor.
pub(crate) struct Stocker<'a> {
    dungeon: &'a Dungeon,
    network: &'a RoomGraph,
    excavation: &'a Excavation,
    monsters: Deck<&'a Named>,
    traps: Deck<&'a Named>,
    thieves: Deck<&'a Named>,
    keys: Deck<&'a Arc<str>>,
    hiding_places: Deck<&'a Arc<str>>,
    stream: Stream,
}

impl<'a> Stocker<'a> {
    pub(crate) fn new(
        dungeon: &'a Dungeon,
        network: &'a RoomGraph,
        excavation: &'a Excavation,
        tables: &'a Tables,
        stream: Stream,
    ) -> Self {
        Self {
            dungeon,
            network,
            excavation,
            monsters: Deck::new(&tables.monsters),
            traps: Deck::new(&tables.traps),
            thieves: Deck::new(&tables.thieves),
            keys: Deck::new(&tables.keys),
            hiding_places: Deck::new(&tables.hiding_places),
            stream,
        }
    }

    /// Returns every item, and moves each room's spot to a square that is still empty. `pieces` are
    /// in the order of their rooms, and `key_rooms` has the index of each key's room.
    pub(crate) fn stock(
        mut self,
        rooms: &mut [Room],
        mut pieces: &[Piece],
        key_rooms: &[usize],
    ) -> Vec<Item> {
        let ground = &self.excavation.ground;
        let mut keys = vec![None; rooms.len()];
        for (lock, &room) in key_rooms.iter().enumerate() {
            keys[room] = Some(Thing::Key(lock));
        }
        let (mut items, mut next_room) = (Vec::new(), 0);
        for here in self.dungeon.locations() {
            let Some(room) = rooms
                .get_mut(next_room)
                .filter(|room| room.position == here.position())
            else {
                let spot = self.excavation.anchor(here.position());
                for thing in things_at(&here) {
                    let mouth = self.network.mouth_before(here.position());
                    let item = self.item(&here, thing, spot, mouth.room as u32 + 1);
                    items.push(Item {
                        corridor: Some(mouth.way),
                        ..item
                    });
                }
                continue;
            };
            let own = pieces
                .iter()
                .take_while(|piece| ground.at(piece.spot).room == room.number);
            let furniture;
            (furniture, pieces) = pieces.split_at(own.count());

            let (anchor, has_stairs) = (room.spot, here.is_start() || here.is_end());
            let mut free: Vec<_> = room.bounds.spots().collect();
            free.retain(|&spot| {
                is_floor_of(ground, spot, room.number)
                    && is_whole(ground, room, spot)
                    && !(has_stairs && spot == anchor)
                    && !furniture.iter().any(|piece| piece.spot == spot)
            });
            room.spot = take_label(&mut free, room.bounds.middle()).unwrap_or(anchor);
            for thing in things_at(&here).chain(keys[next_room]) {
                let spot = if free.is_empty() {
                    room.spot
                } else {
                    free.swap_remove(self.stream.index(free.len()))
                };
                items.push(self.item(&here, thing, spot, room.number));
            }
            next_room += 1;
        }
        items
    }

    fn item(&mut self, here: &Location, thing: Thing, spot: Spot, room: u32) -> Item {
        let stream = &mut self.stream;
        let (name, text) = match thing {
            Thing::Hazard(hazard) => {
                let deck = match hazard {
                    Hazard::Monster => &mut self.monsters,
                    Hazard::Thief => &mut self.thieves,
                    _ => &mut self.traps,
                };
                deck.deal(stream)
                    .map(|named| (&named.name, &named.text))
                    .unzip()
            }
            Thing::Key(_) => (self.keys.deal(stream), self.hiding_places.deal(stream)),
            Thing::Treasure(_) => (None, self.hiding_places.deal(stream)),
            Thing::Arrows(_) => (None, None),
        };
        let named = match thing {
            Thing::Hazard(hazard) => Some(tumbledown_dungeon::Feature::Hazard(hazard)),
            Thing::Treasure(_) => Some(tumbledown_dungeon::Feature::Treasure),
            Thing::Arrows(_) => Some(tumbledown_dungeon::Feature::Arrows),
            Thing::Key(_) => None,
        };
        let own = named.and_then(|named| self.dungeon.name_of(named, here.position()));
        Item {
            thing,
            spot,
            room,
            corridor: None,
            name: own.map(Arc::from).or(name.cloned()),
            // The theme's words for a hazard would describe another one.
            text: text.filter(|_| own.is_none() || name.is_none()).cloned(),
        }
    }
}

fn things_at(here: &Location) -> impl Iterator<Item = Thing> + use<> {
    let things = [
        here.hazard().map(Thing::Hazard),
        (!here.treasure().is_empty()).then(|| Thing::Treasure(here.treasure())),
        (here.arrows() > 0).then(|| Thing::Arrows(here.arrows())),
    ];
    things.into_iter().flatten()
}

/// Takes the square for a room's number out of `free`, which is row by row. A number is wide, so
/// one with a free square on each side is best, and those go too if they can be spared.
fn take_label(free: &mut Vec<Spot>, middle: Spot) -> Option<Spot> {
    let crowding = |index: usize| {
        let is_free = |other: usize, east| free.get(other) == Some(&free[index].offset(east, 0));
        u32::from(!is_free(index.wrapping_sub(1), -1)) + u32::from(!is_free(index + 1, 1))
    };
    let best =
        (0..free.len()).min_by_key(|&index| 3 * crowding(index) + free[index].steps_to(middle))?;
    let label = free.remove(best);
    if free.len() > 5 {
        free.retain(|spot| spot.y != label.y || spot.x.abs_diff(label.x) > 1);
    }
    Some(label)
}

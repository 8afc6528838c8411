//! The tables of a theme.

use std::sync::Arc;

use serde::Deserialize;

use crate::things::Furniture;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tables {
    pub(crate) titles: Vec<Arc<str>>,
    pub(crate) hooks: Vec<Arc<str>>,
    pub(crate) features: Vec<Arc<str>>,
    pub(crate) keys: Vec<Arc<str>>,
    pub(crate) hiding_places: Vec<Arc<str>>,
    pub(crate) secret_doors: Vec<Arc<str>>,
    pub(crate) monsters: Vec<Named>,
    pub(crate) traps: Vec<Named>,
    pub(crate) thieves: Vec<Named>,
    pub(crate) rooms: Vec<RoomEntry>,
    pub(crate) caverns: Vec<RoomEntry>,
    pub(crate) junctions: Vec<RoomEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Named {
    pub(crate) name: Arc<str>,
    pub(crate) text: Arc<str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RoomEntry {
    pub(crate) name: Arc<str>,
    pub(crate) text: Arc<str>,
    /// The rooms that it suits, or all of them.
    pub(crate) size: Option<RoomSize>,
    pub(crate) furniture: Vec<Furniture>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RoomSize {
    Small,
    Medium,
    Large,
}

impl RoomSize {
    pub(crate) const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    pub(crate) fn of(area: u32) -> Self {
        match area {
            ..=18 => Self::Small,
            19..=39 => Self::Medium,
            40.. => Self::Large,
        }
    }
}

impl Tables {
    pub(super) fn texts(&mut self) -> impl Iterator<Item = &mut Arc<str>> {
        let plain = [
            &mut self.titles,
            &mut self.hooks,
            &mut self.features,
            &mut self.keys,
            &mut self.hiding_places,
            &mut self.secret_doors,
        ];
        let named = [&mut self.monsters, &mut self.traps, &mut self.thieves]
            .into_iter()
            .flatten();
        let rooms = [&mut self.rooms, &mut self.caverns, &mut self.junctions]
            .into_iter()
            .flatten();
        (plain.into_iter().flatten())
            .chain(named.flat_map(|named| [&mut named.name, &mut named.text]))
            .chain(rooms.flat_map(|room| [&mut room.name, &mut room.text]))
    }
}

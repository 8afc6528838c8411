//! The tables of a theme.

use serde::Deserialize;
use tumbledown_encounters::Creature;

use super::rules::{Role, Spawn};
use crate::things::Furniture;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tables {
    pub(crate) titles: Vec<String>,
    pub(crate) quests: Vec<Quest>,
    pub(crate) features: Vec<String>,
    pub(crate) keys: Vec<String>,
    pub(crate) hiding_places: Vec<String>,
    pub(crate) secret_doors: Vec<String>,
    pub(crate) treasures: Vec<String>,
    /// What creatures with no name are doing, and what those that talk want.
    pub(crate) doings: Vec<String>,
    pub(crate) motives: Vec<String>,
    pub(crate) tactics: Vec<ThemeEntry>,
    pub(crate) monsters: Vec<ThemeEntry>,
    pub(crate) traps: Vec<ThemeEntry>,
    pub(crate) thieves: Vec<ThemeEntry>,
    pub(crate) rooms: Vec<ThemeEntry>,
    pub(crate) caverns: Vec<ThemeEntry>,
    pub(crate) junctions: Vec<ThemeEntry>,
    pub(crate) creatures: Vec<&'static Creature>,
    pub(crate) roles: Vec<Role>,
    pub(crate) spawns: Vec<Spawn>,
}

/// A room, a monster or a trap. Each table uses the fields that mean something to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ThemeEntry {
    pub(crate) name: String,
    pub(crate) text: String,
    /// The rooms that it suits, or all of them.
    pub(crate) size: Option<RoomSize>,
    /// A room's own furniture, or that which a monster or a tactic belongs with.
    pub(crate) furniture: Vec<Furniture>,
    /// The only role that a room is for.
    pub(crate) role: Option<String>,
    /// The creatures whose figures a monster can have, or else any.
    pub(crate) creatures: Vec<&'static Creature>,
    /// Whether a monster is several creatures.
    pub(crate) many: bool,
    pub(crate) wants: Option<String>,
    /// The ability that resists a trap, and the type of its damage.
    pub(crate) save: Option<String>,
    pub(crate) damage: Option<String>,
}

/// A hook, and what it leads to. A bare hook has nothing else.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Quest {
    pub(crate) hook: String,
    pub(crate) clues: Vec<String>,
    pub(crate) lair: Option<ThemeEntry>,
    pub(crate) boss: Option<ThemeEntry>,
    pub(crate) ending: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RoomSize {
    Small,
    Medium,
    Large,
}

impl RoomSize {
    pub(crate) fn of(area: u32) -> Self {
        match area {
            ..=18 => Self::Small,
            19..=39 => Self::Medium,
            40.. => Self::Large,
        }
    }
}

impl Tables {
    pub(super) fn texts(&mut self) -> Vec<&mut String> {
        let plain = [
            &mut self.titles,
            &mut self.features,
            &mut self.keys,
            &mut self.hiding_places,
            &mut self.secret_doors,
            &mut self.treasures,
            &mut self.doings,
            &mut self.motives,
        ];
        let entries = [
            &mut self.tactics,
            &mut self.monsters,
            &mut self.traps,
            &mut self.thieves,
            &mut self.rooms,
            &mut self.caverns,
            &mut self.junctions,
        ];
        let (mut texts, mut entries) = (
            Vec::from_iter(plain.into_iter().flatten()),
            Vec::from_iter(entries.into_iter().flatten()),
        );
        for Quest {
            hook,
            clues,
            lair,
            boss,
            ending,
        } in &mut self.quests
        {
            texts.extend([hook].into_iter().chain(clues).chain(ending));
            entries.extend(lair.iter_mut().chain(boss));
        }
        for ThemeEntry {
            name, text, wants, ..
        } in entries
        {
            texts.extend([name, text].into_iter().chain(wants));
        }
        texts
    }
}

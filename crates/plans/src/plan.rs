//! A finished plan.

use std::collections::BTreeSet;

use tumbledown_dice::Seed;
use tumbledown_encounters::{Creature, Party};

use crate::{
    floor::Floor,
    key::Note,
    layout::Layout,
    theme::{Cast, ThemeOrigin},
    things::Unknown,
};

/// One or more floors of rooms and corridors, under a title. A [`Planner`](crate::Planner) makes one,
/// and [`from_json`](Self::from_json) opens one again.
#[derive(Clone, Debug)]
pub struct Plan {
    pub(crate) layout: Layout,
    pub(crate) title: String,
    pub(crate) hook: String,
    pub(crate) seed: Option<Seed>,
    pub(crate) party: Option<Party>,
    pub(crate) theme: ThemeOrigin,
    pub(crate) cast: Cast,
    pub(crate) floors: Vec<Floor>,
    pub(crate) unknown: Unknown,
}

impl Plan {
    /// Returns the style that it is laid out in.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Returns the title: the planner's, or else the level's, or else one from the theme.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Returns the theme's reason for going in, which may be empty.
    pub fn hook(&self) -> &str {
        &self.hook
    }

    /// Returns the floors, from the top. There is at least one.
    pub fn floors(&self) -> &[Floor] {
        &self.floors
    }

    /// Returns the seed that it was made from, if that is known.
    pub fn seed(&self) -> Option<&Seed> {
        self.seed.as_ref()
    }

    /// Returns the party that it is stocked for.
    pub fn party(&self) -> Option<Party> {
        self.party
    }

    /// Replaces its title.
    pub fn set_title(&mut self, title: impl Into<String>) {
        self.title = title.into();
    }

    /// Returns the figures of each creature that is met on any floor, by name. Whatever shows them
    /// must also show the [`ATTRIBUTION`](crate::ATTRIBUTION).
    pub fn creatures(&self) -> Vec<Note> {
        let encounters = self
            .floors
            .iter()
            .flat_map(|floor| &floor.rooms)
            .flat_map(|room| &room.encounter);
        let names = BTreeSet::from_iter(
            encounters
                .flat_map(|encounter| &encounter.creatures)
                .map(|band| &band.name),
        );
        let known = names.into_iter().filter_map(|name| Creature::named(name));
        known
            .map(|creature| Note::new(creature.name, creature.figures().join("\n")))
            .collect()
    }
}

/// Tells each of `floors` whether it has others above and below it.
pub(crate) fn stack(floors: &mut [Floor]) {
    let count = floors.len();
    for (index, floor) in floors.iter_mut().enumerate() {
        (floor.has_floor_above, floor.has_floor_below) = (index > 0, index + 1 < count);
    }
}

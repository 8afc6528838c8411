//! What a view may show of a dungeon. Every format but JSON reads through this, and so cannot give
//! away what the view hides.

use std::fmt;

use tumbledown_dungeon::{Direction, Dungeon, Exits, Gem, Gems, Grid, Hazard, Position};

use crate::options::View;

/// Something that stands at a location. It displays as a phrase, such as `2 arrows`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thing {
    Start,
    End,
    Hazard(Hazard),
    Treasure(Gems),
    Arrows(u64),
}

impl Thing {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::End => "end",
            Self::Hazard(hazard) => hazard.name(),
            Self::Treasure(_) => "treasure",
            Self::Arrows(_) => "arrows",
        }
    }

    /// Returns the counts that belong to it, under the names that a level file gives them.
    pub(crate) fn counts(self) -> Vec<(&'static str, u64)> {
        match self {
            Self::Treasure(gems) => Gem::ALL.map(|gem| (gem.plural(), gems[gem])).into(),
            Self::Arrows(count) => vec![("count", count)],
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Thing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Treasure(gems) => gems.fmt(f),
            Self::Arrows(1) => f.write_str("1 arrow"),
            Self::Arrows(count) => write!(f, "{count} arrows"),
            _ => f.write_str(self.name()),
        }
    }
}

/// A dungeon as one view sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scene<'a> {
    dungeon: &'a Dungeon,
    view: View,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(dungeon: &'a Dungeon, view: View) -> Self {
        Self { dungeon, view }
    }

    pub(crate) fn view(self) -> View {
        self.view
    }

    pub(crate) fn grid(self) -> Grid {
        self.dungeon.grid()
    }

    pub(crate) fn exits(self, position: Position) -> Exits {
        self.dungeon.exits(position)
    }

    pub(crate) fn is_rock(self, position: Position) -> bool {
        self.exits(position).count() == 0
    }

    /// Returns the exits at `position` that lead round to the opposite edge.
    pub(crate) fn wraps(self, position: Position) -> impl Iterator<Item = Direction> {
        self.exits(position)
            .iter()
            .filter(move |&way| self.grid().is_on_edge(position, way))
    }

    pub(crate) fn seed(self) -> Option<&'a str> {
        let seed = self.dungeon.seed().filter(|_| self.view == View::Master);
        seed.map(|seed| seed.as_str())
    }

    pub(crate) fn things(self, position: Position) -> impl Iterator<Item = Thing> + Clone {
        let found = self.dungeon.location(position).map(|here| {
            [
                here.is_start().then_some(Thing::Start),
                here.is_end().then_some(Thing::End),
                here.hazard().map(Thing::Hazard),
                (!here.treasure().is_empty()).then_some(Thing::Treasure(here.treasure())),
                (here.arrows() > 0).then_some(Thing::Arrows(here.arrows())),
            ]
        });
        let shown = move |thing: &Thing| self.view == View::Master || *thing == Thing::Start;
        found
            .unwrap_or_default()
            .into_iter()
            .flatten()
            .filter(shown)
    }

    /// Returns everything in view, row by row.
    pub(crate) fn all_things(self) -> impl Iterator<Item = (Position, Thing)> {
        let things_at = move |position| self.things(position).map(move |thing| (position, thing));
        self.grid().positions().flat_map(things_at)
    }

    /// Returns the level's own title, or else whose map it is.
    pub(crate) fn title(self) -> &'a str {
        self.dungeon.title().unwrap_or(self.view.title())
    }

    /// Returns the level's notes, if they are in view.
    pub(crate) fn notes(self) -> Option<&'a str> {
        self.dungeon.notes().filter(|_| self.view == View::Master)
    }

    /// Returns `thing` as a phrase, with any name that the level gives it.
    pub(crate) fn phrase(self, position: Position, thing: Thing) -> String {
        use tumbledown_dungeon::Feature as Named;
        let named = match thing {
            Thing::Start => Named::Start,
            Thing::End => Named::End,
            Thing::Hazard(hazard) => Named::Hazard(hazard),
            Thing::Treasure(_) => Named::Treasure,
            Thing::Arrows(_) => Named::Arrows,
        };
        match self.dungeon.name_of(named, position) {
            Some(name) => format!("{thing}: {name}"),
            None => thing.to_string(),
        }
    }

    /// Returns the size and, if it is in view, the seed.
    pub(crate) fn caption(self) -> String {
        let size = format!("{} × {} dungeon", self.grid().rows(), self.grid().cols());
        match self.seed() {
            Some(seed) => format!("{size}, seed {seed}"),
            None => size,
        }
    }
}

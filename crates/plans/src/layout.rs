//! Turning locations into squares.
//!
//! Each location gets an anchor, and straight corridors join the anchors. That skeleton already
//! joins what the dungeon joins. Rooms then grow over it in steps that can join nothing more.

mod anchors;
pub(crate) mod caverns;
mod excavation;
mod masonry;
mod maze;
mod sizes;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};
use tumbledown_dice::Seed;
use tumbledown_dungeon::{Dungeon, Grid, Position};

use crate::{chance::Hills, ground::Ground, network::RoomGraph, square::Spot};
use excavation::DigSite;
pub(crate) use excavation::Excavation;

/// The style of a plan. It displays as its name.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Layout {
    /// Built: closets to great halls, with doors.
    Rooms,
    /// Natural: ragged chambers and wandering passages, with no doors but locked and secret ones.
    Caverns,
    /// Regions of rooms and regions of caverns.
    Mixed,
    /// Walls one square thick, between corridors of one width.
    Maze,
}

impl Layout {
    /// Every style.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Returns `rooms`, `caverns`, `mixed` or `maze`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Digs a floor. `stairs` is the square that its start must have, if there is a floor above.
    pub(crate) fn dig(
        self,
        dungeon: &Dungeon,
        network: &RoomGraph,
        corridor: u32,
        seed: &Seed,
        stairs: Option<Spot>,
    ) -> Excavation {
        let grid = dungeon.grid();
        if self != Self::Maze && corridor > 1 {
            let stairs = stairs.map(|Spot { x, y }| Spot::new(x / corridor, y / corridor));
            return self
                .dig(dungeon, network, 1, seed, stairs)
                .enlarged(corridor);
        }
        let [width, height] = [grid.cols(), grid.rows()].map(|side| self.squares(side, corridor));
        let ground = Ground::solid(width, height);
        if self == Self::Maze {
            return maze::dig(ground, dungeon, network, corridor);
        }

        let sizes = sizes::deal(dungeon, network, &mut seed.stream("sizes"));
        let mut order: Vec<_> = (0..sizes.len()).collect();
        order.sort_by_key(|&room| std::cmp::Reverse(sizes[room].area()));
        let site = DigSite {
            dungeon,
            network,
            sizes,
            order,
        };
        let anchors = anchors::place(&site, &ground, stairs, &mut seed.stream("anchors"));
        let mut excavation = Excavation {
            ground,
            grid,
            anchors,
            chambers: Vec::new(),
            doorways: Vec::new(),
        };
        excavation.dig_skeleton(&site, natural_regions(self, grid, network, seed));
        masonry::build(&mut excavation, &site, &mut seed.stream("masonry"));
        let mut stream = seed.stream("caverns");
        excavation.find_doorways(&site);
        masonry::hang_doors(&mut excavation, network, &mut seed.stream("doors"));
        caverns::erode(&mut excavation, &site, &mut stream);
        excavation
    }

    /// Returns the squares along a side of `locations`.
    pub(crate) fn squares(self, locations: u32, corridor: u32) -> u32 {
        match self {
            Self::Rooms => locations * 7 + 3,
            Self::Caverns | Self::Mixed => locations * 8 + 3,
            Self::Maze => locations * (corridor + 1) + 1,
        }
    }
}

/// Returns the test of whether a location is natural. In a mixed plan, half of the rooms are.
fn natural_regions(
    layout: Layout,
    grid: Grid,
    network: &RoomGraph,
    seed: &Seed,
) -> impl Fn(Position) -> bool + use<> {
    let spacing = (grid.rows().max(grid.cols()) * 2 / 3).clamp(4, 8);
    let hills = Hills::new(&mut seed.stream("regions"), spacing);
    // The position settles a tie, so that there are rooms of both kinds even on level ground.
    let height = move |at: Position| (hills.at(at.col, at.row), at);
    let mut heights: Vec<_> = network.caves.iter().map(|&cave| height(cave)).collect();
    let middle = heights.len() / 2;
    let shore = *heights.select_nth_unstable(middle).1;
    move |position| layout == Layout::Caverns || layout == Layout::Mixed && height(position) < shore
}

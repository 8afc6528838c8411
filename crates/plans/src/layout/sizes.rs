//! How large each room would like to be.

use tumbledown_dice::Stream;
use tumbledown_dungeon::Dungeon;

use crate::{
    chance::{Deck, PlanDraws},
    network::RoomGraph,
};

/// A room's squares from west to east, and from north to south.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RoomSides {
    pub(super) width: i32,
    pub(super) height: i32,
}

impl RoomSides {
    pub(super) const CLOSET: Self = Self {
        width: 3,
        height: 3,
    };

    pub(super) fn area(self) -> i32 {
        self.width * self.height
    }
}

/// The long and short sides of the rooms that end a passage, and of those where passages meet.
const DEAD_ENDS: [(i32, i32); 12] = [
    (3, 3),
    (3, 3),
    (4, 3),
    (5, 3),
    (4, 4),
    (5, 4),
    (5, 5),
    (6, 4),
    (7, 5),
    (7, 7),
    (8, 4),
    (11, 7),
];
const JUNCTIONS: [(i32, i32); 12] = [
    (3, 3),
    (4, 4),
    (5, 4),
    (5, 5),
    (6, 5),
    (7, 3),
    (7, 5),
    (7, 7),
    (8, 6),
    (9, 5),
    (9, 9),
    (13, 9),
];

/// Deals a size to each room. There is always a closet among them.
pub(super) fn deal(dungeon: &Dungeon, network: &RoomGraph, stream: &mut Stream) -> Vec<RoomSides> {
    let mut decks = [DEAD_ENDS, JUNCTIONS].map(Deck::new);
    let size_of = |&cave| {
        let deck = &mut decks[usize::from(dungeon.exits(cave).count() > 1)];
        let (long, short) = deck.deal(stream).expect("both decks have cards");
        let (width, height) = if stream.percent(50) {
            (long, short)
        } else {
            (short, long)
        };
        RoomSides { width, height }
    };
    let mut sizes: Vec<_> = network.caves.iter().map(size_of).collect();
    if let Some(smallest) = sizes.iter_mut().min_by_key(|size| size.area()) {
        *smallest = RoomSides::CLOSET;
    }
    sizes
}

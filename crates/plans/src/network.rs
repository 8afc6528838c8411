//! A dungeon as rooms and the passages between them, with its tunnels folded away.

use tumbledown_dungeon::{Direction, Dungeon, Hazard, Position};

/// One end of a passage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mouth {
    /// The room's index, which is its number less 1.
    pub(crate) room: usize,
    /// The side of the room by which the passage leaves.
    pub(crate) way: Direction,
}

pub(crate) struct RoomGraph {
    /// The cave that each room is, row by row.
    pub(crate) caves: Vec<Position>,
    /// For each room, whether it has a pit.
    pub(crate) pits: Vec<bool>,
    pub(crate) passages: Vec<[Mouth; 2]>,
    /// For each room and direction, the index of the passage that leaves that way.
    pub(crate) leaving: Vec<[Option<usize>; 4]>,
    pub(crate) start: usize,
    pub(crate) end: usize,
}

pub(crate) fn is_cave(dungeon: &Dungeon, position: Position) -> bool {
    !matches!(dungeon.exits(position).count(), 0 | 2)
}

impl RoomGraph {
    pub(crate) fn of(dungeon: &Dungeon) -> Self {
        let positions = dungeon.grid().positions();
        let caves: Vec<_> = positions.filter(|&at| is_cave(dungeon, at)).collect();
        let room_of = |cave: Position| caves.partition_point(|&other| other < cave);
        let (mut passages, mut leaving) = (Vec::new(), vec![[None; 4]; caves.len()]);
        for (room, &cave) in caves.iter().enumerate() {
            for way in dungeon.exits(cave).iter() {
                if leaving[room][way as usize].is_none() {
                    let near = Mouth { room, way };
                    let (far_cave, back) = follow(dungeon, cave, way);
                    let far = Mouth {
                        room: room_of(far_cave),
                        way: back,
                    };
                    leaving[room][way as usize] = Some(passages.len());
                    leaving[far.room][back as usize] = Some(passages.len());
                    passages.push([near, far]);
                }
            }
        }
        let mut pits = vec![false; caves.len()];
        for cave in dungeon.hazards(Hazard::Pit) {
            pits[room_of(cave)] = true;
        }
        Self {
            pits,
            start: room_of(dungeon.start()),
            end: room_of(dungeon.end()),
            caves,
            passages,
            leaving,
        }
    }

    /// Returns each passage from `room`, with the room at its other end.
    pub(crate) fn neighbours(&self, room: usize) -> impl Iterator<Item = (usize, usize)> {
        let passages = self.leaving[room].into_iter().flatten();
        passages.map(move |passage| {
            let [one, other] = self.passages[passage];
            (passage, one.room + other.room - room)
        })
    }
}

/// Walks from a cave through any tunnels. Returns the next cave, and the way back from it.
fn follow(dungeon: &Dungeon, mut at: Position, mut way: Direction) -> (Position, Direction) {
    loop {
        at = (dungeon.grid().neighbour(at, way)).expect("an exit leads to a neighbour");
        let back = way.opposite();
        let onward = dungeon.exits(at).iter().find(|&exit| exit != back);
        match onward {
            Some(onward) if !is_cave(dungeon, at) => {
                way = onward;
            }
            _ => return (at, back),
        }
    }
}

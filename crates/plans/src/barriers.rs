//! Which passages are secret and which are locked, and where the keys lie.
//!
//! Both rest on a tree of ways from the start. Neither a pit nor a secret door stands on its way to
//! the end. A lock stands on that way only where no loop goes round it, and its key lies in a room
//! that can be reached from the previous lock past no pit and no secret door.

use std::collections::VecDeque;

use tumbledown_dice::Stream;

use crate::{chance::PlanDraws, network::RoomGraph};

/// A secret door is best where it hides a short cut, or no more than this many rooms.
const FEW_ROOMS: usize = 3;

/// A passage, entered from one of its rooms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entrance {
    pub(crate) passage: usize,
    pub(crate) from: usize,
}

/// One way from the start to each room.
pub(crate) struct RoomRoutes<'a> {
    network: &'a RoomGraph,
    /// The rooms, each after the one that it is reached from.
    order: Vec<usize>,
    /// How each room but the start is reached.
    entrances: Vec<Option<Entrance>>,
    /// The way to the end, from the start.
    main: Vec<Entrance>,
    /// For each room, how many passages of the main way lead to it.
    stages: Vec<usize>,
}

impl<'a> RoomRoutes<'a> {
    /// Finds the shortest ways, or if that to the end has a pit, the shortest that go round the pits.
    pub(crate) fn new(network: &'a RoomGraph) -> Self {
        let shortest = Self::search(network, |_| false);
        match shortest.first_pit() {
            Some(_) => Self::search(network, |room| network.pits[room]),
            None => shortest,
        }
    }

    /// Searches breadth first, but goes on from a room that `is_shunned` only when no other is left.
    fn search(network: &'a RoomGraph, is_shunned: impl Fn(usize) -> bool) -> Self {
        let (mut order, mut entrances) = (Vec::new(), vec![None; network.caves.len()]);
        let mut waiting = [VecDeque::from([network.start]), VecDeque::new()];
        while let Some(from) = waiting.iter_mut().find_map(VecDeque::pop_front) {
            order.push(from);
            for (passage, room) in network.neighbours(from) {
                if room != network.start && entrances[room].is_none() {
                    entrances[room] = Some(Entrance { passage, from });
                    waiting[usize::from(is_shunned(room))].push_back(room);
                }
            }
        }
        let back = std::iter::successors(entrances[network.end], |last| entrances[last.from]);
        let mut main: Vec<_> = back.collect();
        main.reverse();

        let mut stages = vec![0; order.len()];
        for &room in &order {
            if let Some(Entrance { passage, from }) = entrances[room] {
                let is_main = main
                    .get(stages[from])
                    .is_some_and(|next| next.passage == passage);
                stages[room] = stages[from] + usize::from(is_main);
            }
        }
        Self {
            network,
            order,
            entrances,
            main,
            stages,
        }
    }

    /// Returns the stage at which the main way leaves its first pit. A generated dungeon always has
    /// a way round, but a level made by hand may not.
    fn first_pit(&self) -> Option<usize> {
        self.main
            .iter()
            .position(|step| self.network.pits[step.from])
    }

    fn is_main(&self, passage: usize) -> bool {
        let [one, other] = self.network.passages[passage].map(|mouth| self.stages[mouth.room]);
        (self.main.get(one.min(other))).is_some_and(|step| step.passage == passage)
    }

    /// Counts the passages that can be secret.
    pub(crate) fn most_secret_doors(&self) -> usize {
        self.network.passages.len() - self.main.len()
    }

    /// Picks `count` passages to hide, each from the side that is reached first.
    pub(crate) fn secret_doors(&self, count: usize, stream: &mut Stream) -> Vec<Entrance> {
        if count == 0 {
            return Vec::new();
        }
        let passages = self.network.passages.iter().enumerate();
        let short_cut = |(passage, mouths): (usize, &[crate::network::Mouth; 2])| {
            (
                Entrance {
                    passage,
                    from: mouths[0].room,
                },
                0,
            )
        };
        let mut hidden: Vec<_> = passages.map(short_cut).collect();
        let mut behind = vec![1; self.order.len()];
        for &room in self.order.iter().rev() {
            if let Some(entrance) = self.entrances[room] {
                behind[entrance.from] += behind[room];
                hidden[entrance.passage] = (entrance, behind[room]);
            }
        }
        // The order is settled before the main way is taken out, so that it tells little of the end.
        stream.shuffle(&mut hidden);
        hidden.sort_by_key(|&(_, rooms)| rooms.max(FEW_ROOMS));
        let entrances = hidden.into_iter().map(|(entrance, _)| entrance);
        entrances
            .filter(|entrance| !self.is_main(entrance.passage))
            .take(count)
            .collect()
    }

    /// Returns the stages of the main way that no loop goes round, up to any pit.
    pub(crate) fn bottlenecks(&self) -> Vec<usize> {
        let mut furthest = vec![0; self.main.len() + 1];
        for (passage, mouths) in self.network.passages.iter().enumerate() {
            if !self.is_main(passage) {
                let [one, other] = mouths.map(|mouth| self.stages[mouth.room]);
                furthest[one.min(other)] = furthest[one.min(other)].max(one.max(other));
            }
        }
        let mut reached = 0;
        let is_bottleneck = |&stage: &usize| {
            reached = furthest[stage].max(reached);
            reached <= stage
        };
        let stages = self.first_pit().unwrap_or(self.main.len());
        (0..stages).filter(is_bottleneck).collect()
    }

    /// Spreads `count` locks along the main way. Returns each with the room that holds its key.
    pub(crate) fn locks(
        &self,
        count: usize,
        secret: &[Entrance],
        stream: &mut Stream,
    ) -> Vec<(Entrance, usize)> {
        if count == 0 {
            return Vec::new();
        }
        let bottlenecks = self.bottlenecks();
        let locked: Vec<_> = (0..count)
            .map(|lock| {
                let share =
                    |lock: usize| (lock as u64 * bottlenecks.len() as u64 / count as u64) as usize;
                // The later half of its share leaves more rooms to hide the key in.
                let choices = &bottlenecks[share(lock).midpoint(share(lock + 1))..share(lock + 1)];
                choices[stream.index(choices.len())]
            })
            .collect();

        let mut is_secret = vec![false; self.network.passages.len()];
        secret
            .iter()
            .for_each(|door| is_secret[door.passage] = true);
        // Each key goes to the room furthest off the main way, so that it has to be looked for.
        let mut detours: Vec<Option<usize>> = vec![None; self.order.len()];
        let mut keys = vec![None; count + 1];
        for &room in &self.order {
            detours[room] = match self.entrances[room] {
                _ if self.network.pits[room] => None,
                Some(entrance) if is_secret[entrance.passage] => None,
                Some(entrance) if !self.is_main(entrance.passage) => {
                    detours[entrance.from].map(|steps| steps + 1)
                }
                _ => Some(0),
            };
            let key = &mut keys[locked.partition_point(|&stage| stage < self.stages[room])];
            *key = (*key).max(detours[room].map(|steps| (steps, room)));
        }
        let lock = |(stage, key): (usize, Option<(usize, usize)>)| {
            (
                self.main[stage],
                key.expect("the room before a lock is on the main way, and has no pit")
                    .1,
            )
        };
        locked.into_iter().zip(keys).map(lock).collect()
    }
}

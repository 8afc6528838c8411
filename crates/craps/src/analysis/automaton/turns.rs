//! The turns that are known, by settled state and by net.

use std::ops::{Index, RangeInclusive};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{session::Ending, table::Money};

/// The index of a ready state, a settled state, a turn or an interned list.
pub(crate) type Id = u32;

/// The most ranges for one state. Further turns are kept for a single net.
const MOST_RANGES: usize = 4_096;

const CENT: Money = Money::from_cents(1);

/// What the strategy does in a settled state, for every net from `lowest` to `highest`.
#[derive(Clone, Debug)]
pub(crate) struct KnownTurn {
    pub(crate) lowest: Money,
    pub(crate) highest: Money,
    /// A ready state, which is a play-out if the turn ends the session.
    pub(crate) to: Id,
    pub(crate) ending: Option<Ending>,
    pub(crate) need: Money,
    /// The list of the counters of remarks that the turn adds one to.
    pub(super) counters: Id,
}

/// What lets the range of a turn grow, if its amounts followed cash.
struct Growth {
    /// The nets at which every other look at cash goes the same way.
    room: RangeInclusive<Money>,
    trail: Id,
}

#[derive(Default)]
pub(crate) struct Turns {
    all: Vec<KnownTurn>,
    /// By turn. It reaches only as far as the last turn that can grow.
    growth: Vec<Option<Growth>>,
    /// By state: the lowest net of each range, in order, and its turn. Ranges never overlap.
    ranges: Vec<SmallVec<[(Money, Id); 1]>>,
    single_nets: FxHashMap<(Id, Money), Id>,
}

impl Turns {
    pub(crate) fn len(&self) -> usize {
        self.all.len()
    }

    /// Returns about how much memory is in use, with a count for each turn.
    pub(super) fn bytes(&self) -> usize {
        let turns = self.all.len() * (size_of::<KnownTurn>() + 24);
        turns
            + size_of_val(&*self.growth)
            + size_of_val(&*self.ranges)
            + 32 * self.single_nets.len()
    }

    #[inline]
    pub(crate) fn find(&self, state: Id, net: Money) -> Option<Id> {
        let ranges = self.ranges.get(state as usize)?;
        match ranges[..ranges.partition_point(|(lowest, _)| *lowest <= net)].last() {
            Some(&(_, id)) if net <= self[id].highest => Some(id),
            _ => self.single_nets.get(&(state, net)).copied(),
        }
    }

    /// Returns the ready state that each turn leads to.
    pub(super) fn destinations(&mut self) -> impl Iterator<Item = &mut Id> {
        self.all.iter_mut().map(|turn| &mut turn.to)
    }

    /// Keeps a turn that was played at `net`.
    ///
    /// With a `trail`, the turn is known to hold only at that net. If a neighbouring turn left the
    /// same trail, it holds at every net between the two as well.
    pub(super) fn learn(
        &mut self,
        state: Id,
        net: Money,
        mut turn: KnownTurn,
        trail: Option<Id>,
    ) -> Id {
        if self.ranges.len() <= state as usize {
            self.ranges.resize(state as usize + 1, SmallVec::new());
        }
        let (place, neighbours) = self.neighbours(state, net);
        let room = turn.lowest..=turn.highest;
        for neighbour in neighbours.into_iter().flatten() {
            let known = &self[neighbour];
            let same = |growth: &Growth| growth.room.contains(&net) && Some(growth.trail) == trail;
            if known.to == turn.to && self.growth(neighbour).is_some_and(same) {
                self.stretch(state, neighbour, net);
                return neighbour;
            } else if known.lowest <= net {
                turn.lowest = turn.lowest.max(known.highest + CENT);
            } else {
                turn.highest = turn.highest.min(known.lowest - CENT);
            }
        }

        let (id, ranges) = (self.all.len() as Id, &mut self.ranges[state as usize]);
        if turn.lowest == turn.highest || ranges.len() == MOST_RANGES {
            (turn.lowest, turn.highest) = (net, net);
            self.single_nets.insert((state, net), id);
        } else {
            if let Some(trail) = trail {
                (turn.lowest, turn.highest) = (net, net);
                self.growth.resize_with(id as usize, || None);
                self.growth.push(Some(Growth { room, trail }));
            }
            ranges.insert(place, (turn.lowest, id));
        }
        self.all.push(turn);
        id
    }

    /// Returns the nets that a turn could grow to hold, if it can grow at all.
    pub(super) fn room(&self, state: Id, id: Id) -> Option<RangeInclusive<Money>> {
        let (mut lowest, mut highest) = self.growth(id)?.room.clone().into_inner();
        if let (_, [Some(below), _]) = self.neighbours(state, self[id].lowest - CENT) {
            lowest = lowest.max(self[below].highest + CENT);
        }
        if let (_, [_, Some(above)]) = self.neighbours(state, self[id].highest) {
            highest = highest.min(self[above].lowest - CENT);
        }
        Some(lowest..=highest)
    }

    /// Notes that a turn holds as far as `net`, with no other turn in between.
    pub(super) fn stretch(&mut self, state: Id, id: Id, net: Money) {
        let (after, _) = self.neighbours(state, self[id].lowest);
        let turn = &mut self.all[id as usize];
        (turn.lowest, turn.highest) = (turn.lowest.min(net), turn.highest.max(net));
        self.ranges[state as usize][after - 1].0 = turn.lowest;
    }

    fn growth(&self, id: Id) -> Option<&Growth> {
        self.growth.get(id as usize)?.as_ref()
    }

    /// Returns how many ranges start at or below `net`, with the last that does and the next.
    fn neighbours(&self, state: Id, net: Money) -> (usize, [Option<Id>; 2]) {
        let ranges = &self.ranges[state as usize];
        let place = ranges.partition_point(|(lowest, _)| *lowest <= net);
        let turn = |range: Option<&(Money, Id)>| range.map(|&(_, id)| id);
        (
            place,
            [turn(ranges[..place].last()), turn(ranges.get(place))],
        )
    }
}

impl Index<Id> for Turns {
    type Output = KnownTurn;

    #[inline]
    fn index(&self, id: Id) -> &KnownTurn {
        &self.all[id as usize]
    }
}

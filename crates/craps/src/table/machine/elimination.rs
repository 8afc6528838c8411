//! Solving a machine's equations by taking its states out one by one.
//!
//! To take a state out, each way into it is joined to each way out. The next to go is the one with
//! the fewest such joins, so a machine whose states only lead onwards needs none at all.

use std::{cmp::Reverse, collections::BinaryHeap, mem};

use rustc_hash::FxHashMap;

use super::graph::{Machine, Transition};

/// The most joins for one machine.
const MOST_JOINS: usize = 4_000_000;

/// A kind of number that the equations can be solved in.
pub(super) trait Arithmetic {
    type Value: Copy + Default;

    /// Returns `sum + one * other`.
    fn add_product(&self, sum: Self::Value, one: Self::Value, other: Self::Value) -> Self::Value;

    /// Returns `1 / (1 - stay)`, the visits to a state that leads to itself with that chance.
    fn visits(&mut self, stay: Self::Value) -> Option<Self::Value>;

    fn product(&self, one: Self::Value, other: Self::Value) -> Self::Value {
        self.add_product(Self::Value::default(), one, other)
    }
}

/// The state at the other end of a way between two states, and the place of that way's chance.
type Way = (u32, u32);

/// The taking out of one state.
#[derive(Debug)]
struct Removal {
    state: usize,
    ways_in: Vec<Way>,
    ways_out: Vec<Way>,
}

/// An order in which to take out the states of a machine. It suits any dice and any arithmetic.
#[derive(Debug, Default)]
pub(super) struct Elimination {
    removals: Vec<Removal>,
    /// The place of the chance that each transition between states adds to. That of a state's way
    /// to itself is the state's own number.
    transitions: Vec<u32>,
    /// The same for each join, in the order in which they are made.
    joins: Vec<u32>,
    places: usize,
}

/// The ways between the states that are left.
struct Ways {
    places: FxHashMap<(u32, u32), u32>,
    /// By state: its ways in and out, some of which may be from states that have gone.
    lists: Vec<[Vec<Way>; 2]>,
    /// By state: how many of those are left.
    counts: Vec<[usize; 2]>,
}

impl Ways {
    fn place(&mut self, from: u32, to: u32) -> u32 {
        if from == to {
            return from;
        }
        let place = (self.lists.len() + self.places.len()) as u32;
        *self.places.entry((from, to)).or_insert_with(|| {
            for (side, state, other) in [(0, to, from), (1, from, to)] {
                self.lists[state as usize][side].push((other, place));
                self.counts[state as usize][side] += 1;
            }
            place
        })
    }

    fn joins(&self, state: usize) -> usize {
        self.counts[state][0].saturating_mul(self.counts[state][1])
    }
}

impl Elimination {
    /// Finds an order, unless the states lead back into one another in too many ways.
    pub(super) fn new(machine: &Machine) -> Option<Self> {
        let (states, mut order) = (machine.states(), Self::default());
        let mut ways = Ways {
            places: FxHashMap::default(),
            lists: vec![Default::default(); states],
            counts: vec![[0; 2]; states],
        };
        for (from, row) in (0..).zip(machine.rows()) {
            for next in row {
                if let Transition::To(to) = *next {
                    order.transitions.push(ways.place(from, to));
                }
            }
        }
        let mut is_gone = vec![false; states];
        let mut queue = BinaryHeap::from_iter((0..states).map(|it| Reverse((ways.joins(it), it))));
        while let Some(Reverse((joins, state))) = queue.pop() {
            if is_gone[state] || joins != ways.joins(state) {
                continue;
            } else if joins > MOST_JOINS - order.joins.len() {
                return None;
            }
            is_gone[state] = true;
            let [ways_in, ways_out] = mem::take(&mut ways.lists[state]).map(|mut list| {
                list.retain(|&(other, _)| !is_gone[other as usize]);
                list
            });
            for &(from, _) in &ways_in {
                let places = ways_out.iter().map(|&(to, _)| ways.place(from, to));
                order.joins.extend(places);
            }
            for (side, list) in [(1, &ways_in), (0, &ways_out)] {
                for other in list.iter().map(|&(other, _)| other as usize) {
                    ways.counts[other][side] -= 1;
                    queue.push(Reverse((ways.joins(other), other)));
                }
            }
            order.removals.push(Removal {
                state,
                ways_in,
                ways_out,
            });
        }
        order.places = states + ways.places.len();
        Some(order)
    }

    /// Returns about how many products one solution takes.
    pub(super) fn work(&self) -> usize {
        self.transitions.len() + self.joins.len() + 2 * self.places
    }

    /// Given what each state adds, returns the average total from each state on. Or, going
    /// `forwards`, given the chance of starting in each, returns the average visits to each.
    ///
    /// `chances` is by letter, and `one` is that number. Returns `None` on a division by zero.
    pub(super) fn solve<A: Arithmetic>(
        &self,
        machine: &Machine,
        (arithmetic, one): (&mut A, A::Value),
        chances: &[A::Value],
        forwards: bool,
        mut values: Vec<A::Value>,
    ) -> Option<Vec<A::Value>> {
        let mut weights = vec![A::Value::default(); self.places];
        let transitions = machine.transitions.iter().zip(chances.iter().cycle());
        let onward = transitions.filter(|(next, _)| matches!(next, Transition::To(_)));
        for ((_, &chance), &place) in onward.zip(&self.transitions) {
            weights[place as usize] = arithmetic.add_product(weights[place as usize], chance, one);
        }
        let mut joins = self.joins.iter();
        for removal in &self.removals {
            let visits = arithmetic.visits(weights[removal.state])?;
            weights[removal.state] = visits;
            for &(_, way_in) in &removal.ways_in {
                let through = arithmetic.product(weights[way_in as usize], visits);
                for (&(_, way_out), &join) in removal.ways_out.iter().zip(&mut joins) {
                    let (sum, onward) = (weights[join as usize], weights[way_out as usize]);
                    weights[join as usize] = arithmetic.add_product(sum, through, onward);
                }
            }
            let passed = arithmetic.product(values[removal.state], visits);
            for &(other, way) in removal.ways(forwards) {
                let value = &mut values[other as usize];
                *value = arithmetic.add_product(*value, passed, weights[way as usize]);
            }
        }
        for removal in self.removals.iter().rev() {
            let add = |sum, &(other, way): &Way| {
                arithmetic.add_product(sum, values[other as usize], weights[way as usize])
            };
            let sum = (removal.ways(!forwards).iter()).fold(values[removal.state], add);
            values[removal.state] = arithmetic.product(sum, weights[removal.state]);
        }
        Some(values)
    }
}

impl Removal {
    fn ways(&self, out: bool) -> &[Way] {
        if out { &self.ways_out } else { &self.ways_in }
    }
}

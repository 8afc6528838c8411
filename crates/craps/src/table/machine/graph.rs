//! The states of a side bet, and where each roll leads from them.

use std::iter;

use rustc_hash::FxHashMap;

use crate::{DiceModel, Point, Roll, Total, table::ratio::Ratio};

/// The transitions that merging may look at before it leaves a machine as it is.
const MOST_MERGING: usize = 40_000_000;

/// What one roll does in one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transition {
    /// The bet stays up, in this state.
    To(u32),
    /// The bet is settled, at this one of the machine's payouts.
    Settles(u32),
}

/// A side bet as a table of transitions. States are numbered in the order of their discovery.
#[derive(Debug)]
pub(crate) struct Machine {
    /// The rolls that it tells apart, from [`Machine::alphabet`]. A *letter* is a place among them.
    pub(crate) rolls: Vec<Roll>,
    /// By the point's number, or 0: the state of a bet that is made then.
    pub(crate) starts: [u32; 13],
    /// By state and then by letter.
    pub(crate) transitions: Vec<Transition>,
    pub(crate) payouts: Vec<Ratio>,
    /// By state: how often each total has been collected.
    pub(crate) seen: Vec<[u8; 11]>,
}

impl Machine {
    /// Returns the 21 pairs of faces, or else the 11 totals.
    pub(crate) fn alphabet(both_dice: bool) -> Vec<Roll> {
        match both_dice {
            true => Roll::pairs().map(|(roll, _)| roll).collect(),
            false => Total::all().map(Roll::from).collect(),
        }
    }

    pub(crate) fn needs_both_dice(&self) -> bool {
        self.rolls[0].dice().is_some()
    }

    pub(super) fn states(&self) -> usize {
        self.seen.len()
    }

    pub(crate) fn start(&self, point: Option<Point>) -> u32 {
        self.starts[usize::from(point.map_or(0, Point::get))]
    }

    /// Returns the transitions from `state`, by letter.
    pub(crate) fn row(&self, state: u32) -> &[Transition] {
        &self.transitions[state as usize * self.rolls.len()..][..self.rolls.len()]
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[Transition]> {
        self.transitions.chunks(self.rolls.len())
    }

    pub(crate) fn after(&self, state: u32, roll: Roll) -> Transition {
        self.row(state)[self.letter(roll)]
    }

    fn letter(&self, roll: Roll) -> usize {
        usize::from(match roll.dice().filter(|_| self.needs_both_dice()) {
            Some([first, second]) => {
                let (low, high) = (first.min(second), first.max(second));
                // So many pairs have a lower low die.
                (low - 1) * (14 - low) / 2 + high - low
            }
            None => roll.total().get() - 2,
        })
    }

    /// Returns the ways to throw each letter.
    pub(super) fn ways(&self, dice: &DiceModel) -> Vec<u128> {
        let mut ways = vec![0; self.rolls.len()];
        let throws = (1..=6).flat_map(|first| (1..=6).map(move |second| Roll::new(first, second)));
        for roll in throws.flatten() {
            ways[self.letter(roll)] += dice.ways_of(roll);
        }
        ways
    }

    /// Returns the chance of each letter.
    pub(crate) fn chances(&self, dice: &DiceModel) -> Vec<f64> {
        let ways = self.ways(dice).into_iter();
        Vec::from_iter(ways.map(|ways| ways as f64 / dice.all_ways() as f64))
    }

    /// Returns the fewest rolls that lead to `state`. The transitions need only be known that far.
    pub(crate) fn way_to(&self, mut state: u32) -> Vec<Roll> {
        let mut first_way = vec![0; self.states()];
        for (place, next) in self.transitions.iter().enumerate().rev() {
            if let Transition::To(next) = *next {
                first_way[next as usize] = place;
            }
        }
        let mut rolls = Vec::new();
        while !self.starts.contains(&state) {
            let place = first_way[state as usize];
            rolls.push(self.rolls[place % self.rolls.len()]);
            state = (place / self.rolls.len()) as u32;
        }
        rolls.reverse();
        rolls
    }

    /// Returns the first state from which no rolls can settle the bet.
    pub(crate) fn trap(&self) -> Option<u32> {
        let (mut sources, mut settling) = (vec![Vec::new(); self.states()], Vec::new());
        for (state, row) in (0..).zip(self.rows()) {
            for &next in row {
                match next {
                    Transition::To(next) => sources[next as usize].push(state),
                    Transition::Settles(_) => settling.push(state),
                }
            }
        }
        let mut settles = vec![false; self.states()];
        while let Some(state) = settling.pop() {
            if !std::mem::replace(&mut settles[state as usize], true) {
                settling.append(&mut sources[state as usize]);
            }
        }
        (0..).zip(settles).find(|it| !it.1).map(|it| it.0)
    }

    /// Merges the states that no rolls can tell apart, by Moore's algorithm.
    pub(super) fn merged(self) -> Self {
        let (mut classes, mut count) = numbered(self.seen.iter());
        let renamed = |classes: &[u32], next: &Transition| match *next {
            Transition::To(state) => Transition::To(classes[state as usize]),
            settles => settles,
        };
        for _ in 0..MOST_MERGING / self.transitions.len() {
            let code = |next| match renamed(&classes, next) {
                Transition::To(class) => class,
                Transition::Settles(payout) => !payout,
            };
            let rows = self.rows().zip(&classes);
            let codes =
                rows.flat_map(|(row, &class)| iter::once(class).chain(row.iter().map(code)));
            let (finer, more) = numbered(Vec::from_iter(codes).chunks(self.rolls.len() + 1));
            if more == count {
                let (mut transitions, mut seen) = (Vec::new(), Vec::new());
                for (state, row) in self.rows().enumerate() {
                    if finer[state] as usize == seen.len() {
                        seen.push(self.seen[state]);
                        transitions.extend(row.iter().map(|next| renamed(&finer, next)));
                    }
                }
                let starts = self.starts.map(|state| finer[state as usize]);
                return Self {
                    starts,
                    transitions,
                    seen,
                    ..self
                };
            }
            (classes, count) = (finer, more);
        }
        self
    }
}

/// Numbers `items` so that equal ones have one number, in the order of first sight. Also returns how
/// many different ones there are.
fn numbered<T: Eq + std::hash::Hash>(items: impl Iterator<Item = T>) -> (Vec<u32>, usize) {
    let mut known = FxHashMap::default();
    let numbers = Vec::from_iter(items.map(|item| {
        let next = known.len() as u32;
        *known.entry(item).or_insert(next)
    }));
    (numbers, known.len())
}

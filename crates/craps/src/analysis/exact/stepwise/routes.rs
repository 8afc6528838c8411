//! A roll and the turn after it as one step, which is charted once and taken at every roll.
//!
//! A route only moves chance between ready states. What is wagered, remarked on or ended on the way
//! does not depend on when, so it is counted afterwards, from how often each state and net came up.

use std::{iter, ops::Range};

use super::{
    field::{self, NetGrid, NetRow},
    inflows::{Inflows, StateRoute},
};
use crate::{
    analysis::{
        automaton::Id,
        exact::{
            budget::WORK_A_TURN,
            chain::{Fate, Halt, MarkovChain},
            findings::Pile,
        },
    },
    table::Money,
};

/// A state whose nets go more ways than this follows its cash so closely that two passes are quicker.
const MOST_PARTS: u32 = 100;

/// In a shorter run of nets than this, the visits of each are counted.
const LEAST_PLAIN: u64 = 64;

const CELLS_AT_A_TIME: usize = 1 << 16;

/// What is known about one ready state.
#[derive(Debug, Default)]
struct ChartedState {
    /// The nets from which its routes are known, and in how many parts they were found.
    charted: Range<i64>,
    parts: u32,
    /// Nets from which every roll leads to the same turn, and the session goes on.
    plain: Range<i64>,
    /// One of those, and how often an average session has rolled from any.
    plain_visits: (i64, f64),
    /// The same for each net below them, and for each above.
    visits: [Pile; 2],
}

#[derive(Debug, Default)]
pub(super) struct Routes {
    /// By ready state.
    origins: Vec<ChartedState>,
    pub(super) inflows: Inflows,
    /// The cells that count visits.
    cells: u64,
}

impl Routes {
    /// Charts every route from `field`, and returns whether they are still the better way to go.
    pub(super) fn reach(&mut self, chain: &mut MarkovChain, field: &NetGrid) -> Result<bool, Halt> {
        // A strategy that counts its rolls never comes back to a state.
        let is_mostly_idle = self.inflows.rows() > 1_000 + 16 * field.rows.len();
        if is_mostly_idle || chain.budget.check_cells(6 * self.cells).is_err() {
            return Ok(false);
        }
        (self.origins).resize_with(chain.automaton.ready_count(), ChartedState::default);
        for row in &field.rows {
            let (state, nets) = (row.key.1, row.nets());
            let origin = &mut self.origins[state as usize];
            if origin.charted.is_empty() {
                origin.charted = nets.start..nets.start;
            }
            while nets.start < origin.charted.start || origin.charted.end < nets.end {
                let Range { start, end } = origin.charted;
                let net = if end < nets.end { end } else { start - 1 };
                if !origin.chart(chain, &mut self.inflows, state, net)? || origin.parts > MOST_PARTS
                {
                    return Ok(false);
                }
                chain
                    .budget
                    .check_states(&chain.automaton, self.inflows.len())?;
            }
        }
        self.inflows.tidy();
        Ok(true)
    }

    /// Notes that the dice are thrown from `field`.
    pub(super) fn count_visits(&mut self, field: &NetGrid) {
        for row in &field.rows {
            self.cells += self.origins[row.key.1 as usize].count_visits(row, &field.cells);
        }
    }

    /// Returns how often an average session has rolled from each state and net, a few states at a
    /// time. One of a state's plain nets stands for them all.
    pub(super) fn into_visits(self) -> impl Iterator<Item = NetGrid> {
        let mut origins = (0..).zip(self.origins);
        iter::from_fn(move || {
            let mut field = NetGrid::default();
            while field.cells.len() < CELLS_AT_A_TIME
                && let Some((state, origin)) = origins.next()
            {
                let (net, times) = origin.plain_visits;
                field.push(
                    (0, state),
                    net,
                    Some(times).filter(|&it| it > 0.0).as_slice(),
                );
                for pile in origin.visits {
                    field.push((0, state), pile.first, &pile.cells);
                }
            }
            (!field.rows.is_empty()).then_some(field)
        })
    }
}

impl ChartedState {
    /// Charts the routes from `net`, which is next to those charted, and from the nets beyond it
    /// that go the same ways. Returns whether the strategy had no mistake there.
    fn chart(
        &mut self,
        chain: &mut MarkovChain,
        inflows: &mut Inflows,
        state: Id,
        net: i64,
    ) -> Result<bool, Halt> {
        let (throws, grid) = (chain.throws(state)?, chain.grid());
        let (mut same, mut found) = (i64::MIN..i64::MAX, Vec::<(Id, i64, f64)>::new());
        let mut goes_on = true;
        for &(throw, chance) in throws.iter() {
            let (gain, after) = (throw.gain.cents() / grid, Money::from_cents(net * grid));
            let (fate, nets) = chain.fate(throw.to, 0, 0, after + throw.gain);
            let beyond = |cents: i64| cents.div_euclid(grid) + 1 - gain;
            let (start, end) = (beyond(nets.start().cents() - 1), beyond(nets.end().cents()));
            same = same.start.max(start)..same.end.min(end);
            match fate {
                Fate::Mistake(_) => return Ok(false),
                Fate::Turn(id) if chain.automaton.turns[id].ending.is_none() => {
                    let to = chain.automaton.turns[id].to;
                    match found.iter_mut().find(|it| (it.0, it.1) == (to, gain)) {
                        Some(alike) => alike.2 += chance,
                        None => found.push((to, gain, chance)),
                    }
                }
                _ => goes_on = false,
            }
        }
        chain.spend(WORK_A_TURN * throws.len() as u64);
        let charted = self.charted.clone();
        let nets = match net < charted.start {
            true => same.start..charted.start,
            false if charted.is_empty() => same,
            false => charted.end..same.end,
        };
        self.charted = charted.start.min(nets.start)..charted.end.max(nets.end);
        for (to, gain, chance) in found {
            inflows.add(StateRoute {
                to,
                from: state,
                nets: [nets.start, nets.end],
                gain,
                chance,
            });
        }
        self.parts += 1;
        let width = |nets: &Range<i64>| nets.end.abs_diff(nets.start);
        if goes_on && width(&nets) > LEAST_PLAIN.max(width(&self.plain)) {
            if let (earlier, times @ f64::MIN_POSITIVE..) = self.plain_visits {
                self.visits[usize::from(earlier > net)].add(earlier, &[times]);
            }
            (self.plain, self.plain_visits) = (nets, (net, 0.0));
        }
        Ok(true)
    }

    /// Returns how many more cells that takes.
    fn count_visits(&mut self, row: &NetRow, cells: &[f64]) -> u64 {
        let mut growth = 0;
        let sides =
            [i64::MIN..self.plain.start, self.plain.end..i64::MAX].map(|side| row.part(&side));
        for (visits, (first, part)) in self.visits.iter_mut().zip(&sides) {
            if !part.is_empty() {
                growth += visits.growth(*first, part.len());
                visits.add(*first, &cells[part.clone()]);
            }
        }
        if !row.part(&self.plain).1.is_empty() {
            let [below, above] = sides.map(|(_, part)| field::sum(&cells[part]));
            self.plain_visits.1 += (row.chance - below - above).max(0.0);
        }
        growth
    }
}

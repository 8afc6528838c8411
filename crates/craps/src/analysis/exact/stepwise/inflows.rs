//! The routes into each ready state, and the pass that takes them all.
//!
//! States that are reached alike, as a point of 4 and a point of 10 often are, have equal rows. Such
//! a row is summed and kept once. That needs no survey, so it helps where states have no end.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    field::NetRow,
    gather::{CellRun, Gatherer},
};
use crate::analysis::{automaton::Id, error::Overrun};

/// Runs that average this many cells are worth searching for two that can go as one.
const WORTH_JOINING: usize = 128;

/// Nets are counted in steps of the solver's grid, as they stand before the roll.
#[derive(Clone, Copy, Debug)]
pub(super) struct StateRoute {
    pub(super) to: Id,
    pub(super) from: Id,
    /// From the first, up to just under the second.
    pub(super) nets: [i64; 2],
    pub(super) gain: i64,
    pub(super) chance: f64,
}

/// A row that has been summed in this pass.
struct SummedRow<'a> {
    routes: &'a [StateRoute],
    /// Its place among the rows, unless it was negligible.
    place: Option<usize>,
    dropped: f64,
}

#[derive(Debug, Default)]
pub(super) struct Inflows {
    /// In the order of the states that they lead to.
    routes: Vec<StateRoute>,
    /// Those that have yet to take their places.
    fresh: Vec<StateRoute>,
    rows: usize,
}

impl Inflows {
    pub(super) fn len(&self) -> usize {
        self.routes.len() + self.fresh.len()
    }

    /// Returns how many states the routes lead to.
    pub(super) fn rows(&self) -> usize {
        self.rows
    }

    pub(super) fn add(&mut self, route: StateRoute) {
        self.fresh.push(route);
    }

    /// Puts the fresh routes in their places, and makes one of any two that carry each other on.
    pub(super) fn tidy(&mut self) {
        if self.fresh.is_empty() {
            return;
        }
        let order = |it: &StateRoute| (it.to, it.from, it.gain, it.nets[0]);
        self.fresh.sort_unstable_by_key(order);
        let mut end = self.routes.len();
        self.routes.extend(&self.fresh);
        while let Some(route) = self.fresh.pop() {
            let place = self.routes[..end].partition_point(|it| order(it) < order(&route));
            let earlier = self.fresh.len();
            self.routes.copy_within(place..end, place + earlier + 1);
            (self.routes[place + earlier], end) = (route, place);
        }
        self.routes.dedup_by(|route, kept| {
            let way = |it: &StateRoute| (it.to, it.from, it.gain, it.chance);
            let carries_on = way(route) == way(kept) && kept.nets[1] == route.nets[0];
            kept.nets[1] = if carries_on {
                route.nets[1]
            } else {
                kept.nets[1]
            };
            carries_on
        });
        self.rows = self.by_state().count();
    }

    fn by_state(&self) -> impl Iterator<Item = &[StateRoute]> {
        self.routes.chunk_by(|one, other| one.to == other.to)
    }

    /// Makes the field that follows `rows`. Returns the chance that was dropped.
    pub(super) fn apply(&self, rows: &[NetRow], gatherer: &mut Gatherer) -> Result<f64, Overrun> {
        let mut origins =
            vec![CellRun::new(0, 0..0, 0.0); rows.last().map_or(0, |row| row.key.1 as usize + 1)];
        for row in rows {
            origins[row.key.1 as usize] = CellRun::new(row.first, row.cells.clone(), 0.0);
        }
        let mut summed =
            FxHashMap::<u64, SummedRow>::with_capacity_and_hasher(rows.len(), FxBuildHasher);
        let (mut runs, mut others, mut all_dropped) = (Vec::new(), Vec::new(), 0.0);
        for routes in self.by_state() {
            let (key, hash) = ((0, routes[0].to), find_runs(routes, &origins, &mut runs));
            if runs.is_empty() {
                continue;
            }
            if let Some(twin) = summed.get(&hash) {
                find_runs(twin.routes, &origins, &mut others);
                if runs == others || sorted(&mut runs) == sorted(&mut others) {
                    let rows = &mut gatherer.next.rows;
                    rows.extend(twin.place.map(|place| NetRow {
                        key,
                        ..rows[place].clone()
                    }));
                    all_dropped += twin.dropped;
                    continue;
                }
            }
            if runs.iter().map(|run| run.count).sum::<usize>() >= WORTH_JOINING * runs.len() {
                join(&mut runs);
            }
            let (place, dropped) = (gatherer.next.rows.len(), gatherer.row(key, &runs)?);
            let place = Some(place).filter(|&place| place < gatherer.next.rows.len());
            summed.insert(
                hash,
                SummedRow {
                    routes,
                    place,
                    dropped,
                },
            );
            all_dropped += dropped;
        }
        Ok(all_dropped)
    }
}

/// Replaces `runs` with those that take `routes`. Returns a hash that ignores their order.
#[inline]
fn find_runs(routes: &[StateRoute], origins: &[CellRun], runs: &mut Vec<CellRun>) -> u64 {
    let mut hash = 0_u64;
    runs.clear();
    for &StateRoute {
        from,
        nets: [low, high],
        gain,
        chance,
        ..
    } in routes
    {
        let run = origins
            .get(from as usize)
            .map(|all| all.within(&(low..high)));
        if let Some(mut run) = run.filter(|run| run.count > 0) {
            (run.first, run.weight) = (run.first + gain, chance);
            hash = hash.wrapping_add(mix(
                mix(run.cell as u64 ^ chance.to_bits()) ^ run.first as u64
            ));
            runs.push(run);
        }
    }
    hash
}

/// Is the same on every machine, since which rows are found alike decides the order of some sums.
#[inline]
fn mix(word: u64) -> u64 {
    let product = word.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}

fn sorted(runs: &mut [CellRun]) -> &[CellRun] {
    runs.sort_unstable_by_key(|run| (run.cell, run.first, run.count, run.weight.to_bits()));
    runs
}

/// Makes one of the runs that take the same cells to the same nets.
fn join(runs: &mut Vec<CellRun>) {
    sorted(runs);
    runs.dedup_by(|run, kept| {
        let is_same = (run.cell, run.first, run.count) == (kept.cell, kept.first, kept.count);
        kept.weight += if is_same { run.weight } else { 0.0 };
        is_same
    });
}

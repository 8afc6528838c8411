//! Pushing probability forward a roll at a time, until next to none is still in play.
//!
//! This is the plain way to solve a plan. It alone knows how many rolls have been thrown.

mod field;

use std::{mem, ops::Range};

use self::field::{NetGrid, NetRow, Transfers};
use super::{
    budget::{WORK_A_TRANSFER, WORK_A_TURN},
    chain::{Fate, Halt, MarkovChain},
    findings::RestingChances,
};
use crate::{
    analysis::{
        automaton::{DONE, Id, START},
        error::Overrun,
        memory,
    },
    table::Money,
};

/// Trimming spends half of its share in this many passes, and ever less after that.
const TRIM_PASSES: f64 = 600.0;

/// What one roll costs is taken to hold for this many more, if the limit allows them.
const FORESIGHT: u32 = 400;

/// In a narrower row than this, noting a leap costs more than it saves.
const LEAST_LEAP: usize = 128;

/// Follows every session up to its play-out. If it `leaps`, most of a wide row takes a roll and
/// the turn after it in one pass.
pub(super) fn play(chain: &mut MarkovChain, leaps: bool) -> Result<RestingChances, Halt> {
    let (bounds, negligible) = (chain.plan.bounds, chain.negligible);
    let mut solver = Stepper::new(RestingChances::new(chain.plan), chain);
    solver.transfers.add((0, START), 0, 0..1, 1.0);
    solver.field.cells = vec![1.0];
    solver.advance()?;
    let mut work_before = solver.chain.work;
    for rolls in 0.. {
        let playing = solver.take_turns(rolls)?;
        solver.findings.playing.push(playing);
        if playing < negligible {
            solver.findings.unresolved += playing + solver.lost_to_mistakes;
            break;
        }
        // Each roll costs more than the last, as the nets spread.
        let near_in_rolls = f64::from(rolls) / f64::from(bounds.rolls);
        solver
            .chain
            .approach(near_in_rolls.powi(2).max(playing.ln() / negligible.ln()));
        let counting_shooters = bounds.shooters != u32::MAX;
        let latest = solver.chain.work - mem::replace(&mut work_before, solver.chain.work);
        if !counting_shooters {
            let to_come = f64::from(FORESIGHT.min(bounds.rolls - rolls)) * playing;
            solver.chain.foresee(latest * to_come as u64)?;
        }
        let may_leap = leaps && !counting_shooters && rolls + 1 < bounds.rolls;
        solver.throw_dice(counting_shooters, may_leap)?;
    }
    let mut findings = solver.findings;
    findings.rolls = findings
        .playing
        .iter()
        .rfold(0.0, |sum, chance| sum + chance);
    Ok(findings)
}

/// Takes the sessions that have ended through their play-outs.
pub(super) fn play_out(
    chain: &mut MarkovChain,
    mut findings: RestingChances,
) -> Result<RestingChances, Halt> {
    chain.approach(1.0);
    let ended = mem::take(&mut findings.ended);
    findings.ended_cells = 0;
    let mut solver = Stepper::new(findings, chain);
    for (state, pile) in ended {
        let start = solver.field.cells.len();
        solver.field.cells.extend(pile.cells);
        let cells = start..solver.field.cells.len();
        solver.transfers.add((0, state), pile.first, cells, 1.0);
    }
    let mut playing = solver.advance()?;
    loop {
        if solver
            .field
            .rows
            .first()
            .is_some_and(|row| row.key.1 == DONE)
        {
            let done = solver.field.rows.remove(0);
            solver.retire(DONE, done.first, done.cells)?;
            playing = solver.field.rows.iter().map(|row| row.chance).sum();
        }
        if playing < solver.chain.negligible {
            solver.findings.unresolved += playing;
            return Ok(solver.findings);
        }
        playing = solver.throw_dice(false, false)?;
    }
}

struct Stepper<'a, 'plan> {
    chain: &'a mut MarkovChain<'plan>,
    lost_to_mistakes: f64,
    field: NetGrid,
    spare: NetGrid,
    transfers: Transfers,
    /// The transfers that go straight to the next field of ready states.
    leaps: Transfers,
    findings: RestingChances,
}

impl<'a, 'plan> Stepper<'a, 'plan> {
    fn new(findings: RestingChances, chain: &'a mut MarkovChain<'plan>) -> Self {
        Self {
            chain,
            lost_to_mistakes: 0.0,
            field: NetGrid::default(),
            spare: NetGrid::default(),
            transfers: Transfers::default(),
            leaps: Transfers::default(),
            findings,
        }
    }

    /// Carries out the transfers that have been noted, and returns the chance in the new field.
    fn advance(&mut self) -> Result<f64, Halt> {
        let (needed, transfers) = (self.transfers.cells_needed(), &mut self.transfers);
        let held = self.field.cells.len() as u64 + self.findings.ended_cells;
        self.chain.budget.check_cells(needed.saturating_add(held))?;
        let moves = WORK_A_TRANSFER * transfers.len() as u64;
        self.chain.spend(transfers.cells_moved + 2 * needed + moves);
        self.chain.check_work()?;
        self.spare.cells.clear();
        if needed as usize > self.spare.cells.capacity() {
            self.spare.cells = Vec::new();
            let reserved = self
                .spare
                .cells
                .try_reserve_exact(needed as usize / 16 * 17 + 16);
            if reserved.is_err() || !memory::has_room(memory::MARGIN + 96 * transfers.len()) {
                return Err(Overrun::Memory.into());
            }
        }

        // Over all passes, these allowances come to the negligible chance.
        let passes = TRIM_PASSES + self.findings.trimmings;
        let allowance = self.chain.negligible * TRIM_PASSES / (passes * (passes + 1.0));
        self.findings.trimmings += 1.0;
        self.findings.unresolved += transfers.apply(&self.field.cells, &mut self.spare, allowance);
        if self.leaps.len() == 0 {
            mem::swap(&mut self.field, &mut self.spare);
        } else {
            self.field.keep_cells_beside(&mut self.spare)?;
            mem::swap(&mut self.transfers, &mut self.leaps);
        }
        Ok(self
            .field
            .rows
            .iter()
            .fold(0.0, |sum, row| sum + row.chance))
    }

    /// Takes a field of ready states through one roll.
    fn throw_dice(&mut self, counting_shooters: bool, may_leap: bool) -> Result<f64, Halt> {
        let rows = mem::take(&mut self.field.rows);
        for row in &rows {
            let ((shooters, state), whole) = (row.key, row.cells.clone());
            for &(throw, chance) in self.chain.throws(state)?.iter() {
                let shooters = shooters + u32::from(counting_shooters && throw.seven_out);
                let first = row.first + throw.gain.cents() / self.chain.grid();
                let leapt = (may_leap && whole.len() >= LEAST_LEAP)
                    .then(|| self.leap(throw.to, first, row, chance));
                let leapt = leapt.flatten().unwrap_or(whole.end..whole.end);
                for cells in [whole.start..leapt.start, leapt.end..whole.end] {
                    if !cells.is_empty() {
                        let first = first + (cells.start - whole.start) as i64;
                        (self.transfers).add((shooters, throw.to), first, cells, chance);
                    }
                }
                self.findings.wagered += row.chance * chance * throw.wagered.to_f64();
            }
        }
        self.field.rows = rows;
        self.advance()
    }

    /// Takes the `row` that a throw brings to a settled `state` on through the turn that holds in
    /// its middle, as far as that holds. Returns the cells that went.
    fn leap(&mut self, state: Id, first: i64, row: &NetRow, chance: f64) -> Option<Range<usize>> {
        let (grid, width) = (self.chain.grid(), row.cells.len() as i64);
        let middle = Money::from_cents((first + width / 2) * grid);
        let (Fate::Turn(id), nets) = self.chain.fate(state, 0, 0, middle) else {
            return None;
        };
        let automaton = &self.chain.automaton;
        let turn = Some(&automaton.turns[id]).filter(|turn| turn.ending.is_none())?;
        let after = |cents: i64| (cents.div_euclid(grid) + 1 - first).clamp(0, width) as usize;
        let (low, high) = (after(nets.start().cents() - 1), after(nets.end().cents()));
        let cells = row.cells.start + low..row.cells.start + high;
        if automaton.counters(id).next().is_some() {
            let rest = [row.cells.start..cells.start, cells.end..row.cells.end];
            let [below, above] = rest.map(|rest| field::sum(&self.field.cells[rest]));
            let times = chance * (row.chance - below - above).max(0.0);
            self.findings.count_remarks(automaton, id, times);
        }
        (self.leaps).add((0, turn.to), first + low as i64, cells.clone(), chance);
        Some(cells)
    }

    /// Takes a field of settled states through the limits and the strategy.
    fn take_turns(&mut self, rolls: u32) -> Result<f64, Halt> {
        let rows = mem::take(&mut self.field.rows);
        for row in &rows {
            let mut cell = row.cells.start;
            while cell < row.cells.end {
                cell += match self.field.cells[cell] {
                    0.0 => 1,
                    _ => self.take_turn(row, cell, rolls)?,
                };
            }
        }
        self.field.rows = rows;
        self.advance()
    }

    /// Moves `cell` on, with the cells after it that go the same way. Returns how many that is.
    fn take_turn(&mut self, row: &NetRow, cell: usize, rolls: u32) -> Result<usize, Halt> {
        let ((shooters, state), grid) = (row.key, self.chain.grid());
        let first = row.first + (cell - row.cells.start) as i64;
        let net = Money::from_cents(first * grid);
        let (fate, nets) = self.chain.fate(state, shooters, rolls, net);
        self.chain
            .budget
            .check_states(&self.chain.automaton, self.transfers.len())?;
        self.chain.spend(WORK_A_TURN);

        let count = 1 + ((*nets.end() - net).cents() / grid).min((row.cells.end - cell - 1) as i64);
        let cells = cell..cell + count as usize;
        let chance = match cells == row.cells {
            true => row.chance,
            false => field::sum(&self.field.cells[cells.clone()]),
        };
        let (to, ending) = match fate {
            Fate::Turn(id) => {
                let turn = &self.chain.automaton.turns[id];
                self.findings
                    .count_remarks(&self.chain.automaton, id, chance);
                (turn.to, turn.ending)
            }
            Fate::Limit(ending, play_out) => (play_out, Some(ending)),
            Fate::Uncovered => return Ok(cells.len()),
            Fate::Mistake(mistake) => {
                self.lost_to_mistakes += chance;
                if self.lost_to_mistakes < self.chain.negligible {
                    return Ok(cells.len());
                }
                let program = &self.chain.plan.program;
                let mistake = program.explain(mistake, rolls + 1, " of some sessions");
                return Err(Halt::Failed(mistake.into()));
            }
        };
        match ending {
            Some(ending) => {
                self.findings.endings[ending as usize] += chance;
                self.retire(to, first, cells)?;
            }
            None => self.transfers.add((shooters, to), first, cells, 1.0),
        }
        Ok(count as usize)
    }

    fn retire(&mut self, state: Id, first: i64, cells: Range<usize>) -> Result<(), Overrun> {
        let (held, cells) = (self.field.cells.len(), &self.field.cells[cells]);
        self.findings.retire(self.chain, held, state, first, cells)
    }
}

//! Pushing probability forward a roll at a time, until next to none is still in play.
//!
//! This is the plain way to solve a plan. It alone knows how many rolls have been thrown.

mod field;
mod gather;
mod inflows;
mod routes;
mod transfers;

use std::{mem, ops::Range};

use self::{
    field::{NetGrid, NetRow},
    gather::{Gatherer, SLACK},
    routes::Routes,
    transfers::Transfers,
};
use super::{
    budget::{WORK_A_ROUTE, WORK_A_TRANSFER, WORK_A_TURN},
    chain::{Fate, Halt, MarkovChain},
    findings::RestingChances,
};
use crate::{
    analysis::{
        automaton::{DONE, Id, START},
        error::Overrun,
    },
    table::Money,
};

/// Trimming spends half of its share in this many passes, and ever less after that.
const TRIM_PASSES: f64 = 400.0;

/// What one roll costs is taken to hold for this many more, if the limit allows them.
const FORESIGHT: u32 = 400;

/// Follows every session up to its play-out. If it `charts` routes, a roll and the turn after it
/// are one pass for as long as that is quicker.
pub(super) fn play(chain: &mut MarkovChain, charts: bool) -> Result<RestingChances, Halt> {
    let (bounds, negligible) = (chain.plan.bounds, chain.negligible);
    let counting_shooters = bounds.shooters != u32::MAX;
    let mut solver = Stepper::new(RestingChances::new(chain.plan), chain);
    let mut routes = (charts && !counting_shooters).then(Routes::default);
    solver.transfers.add((0, START), 0, 0..1, 1.0);
    solver.field.cells = vec![1.0];
    solver.advance()?;
    let (mut playing, mut work_before) = (solver.take_turns(0)?, solver.chain.work);
    for rolls in 0.. {
        solver.findings.playing.push(playing);
        if playing < negligible {
            break;
        }
        // Each roll costs more than the last, as the nets spread.
        let near_in_rolls = f64::from(rolls) / f64::from(bounds.rolls);
        solver
            .chain
            .approach(near_in_rolls.powi(2).max(playing.ln() / negligible.ln()));
        let latest = solver.chain.work - mem::replace(&mut work_before, solver.chain.work);
        if !counting_shooters {
            let to_come = f64::from(FORESIGHT.min(bounds.rolls - rolls)) * playing;
            solver.chain.foresee(latest * to_come as u64)?;
        }
        if let Some(known) = &mut routes
            && rolls + 1 < bounds.rolls
            && known.reach(solver.chain, &solver.field)?
        {
            playing = solver.follow(known)?;
        } else {
            solver.account_for(routes.take())?;
            solver.throw_dice(counting_shooters)?;
            playing = solver.take_turns(rolls + 1)?;
        }
    }
    solver.account_for(routes)?;
    let mut findings = solver.findings;
    findings.unresolved += playing + solver.lost_to_mistakes;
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
        playing = solver.throw_dice(false)?;
    }
}

/// Gathers the rows that follow the given ones, and returns the chance that it dropped.
type Fill<'a> = dyn FnMut(&[NetRow], &mut Gatherer) -> Result<f64, Overrun> + 'a;

struct Stepper<'a, 'plan> {
    chain: &'a mut MarkovChain<'plan>,
    lost_to_mistakes: f64,
    field: NetGrid,
    spare: NetGrid,
    transfers: Transfers,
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
            findings,
        }
    }

    /// Carries out the transfers that have been noted, and returns the chance in the new field.
    fn advance(&mut self) -> Result<f64, Halt> {
        let mut transfers = mem::take(&mut self.transfers);
        self.chain.spend(WORK_A_TRANSFER * transfers.len() as u64);
        let chance = self.pass(transfers.rows(), &mut |_, gatherer| {
            transfers.apply(gatherer)
        });
        self.transfers = transfers;
        chance
    }

    /// Takes a field of ready states through a roll and a turn, and returns the chance in the next.
    fn follow(&mut self, routes: &mut Routes) -> Result<f64, Halt> {
        routes.count_visits(&self.field);
        let inflows = &routes.inflows;
        self.chain.spend(
            WORK_A_ROUTE * inflows.len() as u64 + WORK_A_TRANSFER * self.field.rows.len() as u64,
        );
        self.pass(inflows.rows(), &mut |rows, gatherer| {
            inflows.apply(rows, gatherer)
        })
    }

    /// Replaces the field with the one that `fill` makes, which has at most this many `rows`.
    fn pass(&mut self, rows: usize, fill: &mut Fill) -> Result<f64, Halt> {
        // Over all passes, these allowances come to the negligible chance for each tail.
        let passes = TRIM_PASSES + self.findings.trimmings;
        let allowance = self.chain.negligible * TRIM_PASSES / (passes * (passes + 1.0));
        self.findings.trimmings += 1.0;

        let held = self.field.cells.len() as u64 + self.findings.ended_cells;
        let most_cells = self.chain.budget.cells_beside(held);
        self.field.cells.extend([0.0; SLACK]);
        let each_end = allowance / rows as f64;
        let mut gatherer = Gatherer::new(&self.field.cells, &mut self.spare, most_cells, each_end);
        self.findings.unresolved += fill(&self.field.rows, &mut gatherer)?;
        let cells_moved = gatherer.cells_moved;
        mem::swap(&mut self.field, &mut self.spare);
        self.chain
            .spend(cells_moved + 2 * self.field.cells.len() as u64);
        self.chain.check_work()?;
        Ok((self.field.rows.iter()).fold(0.0, |sum, row| sum + row.chance))
    }

    /// Takes a field of ready states through one roll.
    fn throw_dice(&mut self, counting_shooters: bool) -> Result<f64, Halt> {
        for row in &self.field.rows {
            let (shooters, state) = row.key;
            for &(throw, chance) in self.chain.throws(state)?.iter() {
                let shooters = shooters + u32::from(counting_shooters && throw.seven_out);
                let first = row.first + throw.gain.cents() / self.chain.grid();
                (self.transfers).add((shooters, throw.to), first, row.cells.clone(), chance);
                self.findings.wagered += row.chance * chance * throw.wagered.to_f64();
            }
        }
        self.advance()
    }

    /// Counts the wagers, remarks and endings of every roll that took `routes`, all at once.
    fn account_for(&mut self, routes: Option<Routes>) -> Result<(), Halt> {
        for visits in routes.into_iter().flat_map(Routes::into_visits) {
            let field = mem::replace(&mut self.field, visits);
            self.throw_dice(false)?;
            self.take_turns(0)?;
            self.field = field;
        }
        Ok(())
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

//! Blocks of nets and the edges between them, found as probability reaches them.

use std::{collections::BTreeMap, mem};

use rustc_hash::FxHashMap;

use super::{
    block::{self, Block, CELLS_A_NODE, EMPTY, Flow, LaneMask, WIDTH},
    column::Column,
    node::{Inflow, Node},
    steps::Steps,
};
use crate::analysis::{
    automaton::Id,
    error::Overrun,
    exact::{
        budget::WORK_A_BRANCH,
        chain::{Fate, Halt, MarkovChain},
    },
    memory,
};

/// The memory of a node with its edges and its totals, counted in cells.
pub(super) const CELLS_HELD_A_NODE: usize = 100;

/// Node 0 is no state's. It is the neighbour of a node that has none.
pub(super) const NO_NODE: u32 = 0;

/// The two halves of an edge are noted close together, so only this many are searched for a match.
const RECENT_EDGES: usize = 32;

/// Steps to one place, added together.
struct Move {
    to: Id,
    /// The gain, in cells.
    shift: i64,
    next_shooter: bool,
    lanes: LaneMask,
    chance: f64,
}

pub(super) struct ArrivalNetwork<'a, 'plan> {
    pub(super) chain: &'a mut MarkovChain<'plan>,
    pub(super) nodes: Vec<Node>,
    /// The arrivals so far: [`CELLS_A_NODE`] for each node.
    pub(super) cells: Vec<f64>,
    pub(super) sources: Vec<Inflow>,
    pub(super) columns: Vec<Column>,
    /// By its number: the place of each column.
    pub(super) column_places: BTreeMap<i64, u32>,
    pub(super) node_places: FxHashMap<(Id, i64), u32>,
    /// A node is followed further once it holds this much that goes nowhere.
    pub(super) worth_following: f64,
    /// How much more probability steps up than down. Sweeps go the same way.
    pub(super) drift: f64,
    pub(super) last_shooter: bool,
    /// How many nodes there were when they were last put in order.
    pub(super) tidied: usize,
    /// Where the update of a column leaves what its members strand.
    pub(super) stranded_by_member: Vec<f64>,
    steps: Steps,
    moves: Vec<Move>,
}

impl<'a, 'plan> ArrivalNetwork<'a, 'plan> {
    /// Starts with every session in `state`, at a net of zero.
    pub(super) fn new(chain: &'a mut MarkovChain<'plan>, state: Id) -> Self {
        let mut network = Self {
            chain,
            nodes: vec![Node::default()],
            cells: vec![0.0; CELLS_A_NODE],
            sources: vec![Inflow {
                block: EMPTY,
                node: NO_NODE,
                seven_outs: Vec::new(),
            }],
            columns: Vec::new(),
            column_places: BTreeMap::new(),
            node_places: FxHashMap::default(),
            worth_following: 1.0,
            drift: 0.0,
            last_shooter: false,
            tidied: 0,
            stranded_by_member: Vec::new(),
            steps: Steps::default(),
            moves: Vec::new(),
        };
        let first = network.node(state, 0);
        network.source_of(first).block[0] = 1.0;
        network.columns[0].is_due = true;
        network
    }

    pub(super) fn block(&self, node: u32) -> &Block {
        block::at(&self.cells, node as usize * CELLS_A_NODE)
    }

    /// Returns the arrivals of every node.
    pub(super) fn blocks(&self) -> Vec<Block> {
        let others = (1..self.nodes.len() as u32).map(|node| *self.block(node));
        [EMPTY].into_iter().chain(others).collect()
    }

    pub(super) fn set_block(&mut self, node: u32, block: &Block) {
        let below = self.nodes[node as usize].below as usize;
        self.cells[node as usize * CELLS_A_NODE..][..WIDTH].copy_from_slice(block);
        self.cells[below * CELLS_A_NODE + WIDTH..][..WIDTH].copy_from_slice(block);
    }

    /// Returns the probability that has come to lanes that are not followed.
    pub(super) fn stranded(&self, node: u32) -> Block {
        block::only(self.block(node), !self.nodes[node as usize].followed)
    }

    pub(super) fn source_of(&mut self, place: u32) -> &mut Inflow {
        let node = &mut self.nodes[place as usize];
        if node.source == 0 {
            node.source = self.sources.len() as u32;
            self.sources.push(Inflow {
                block: EMPTY,
                node: place,
                seven_outs: Vec::new(),
            });
            self.columns[node.column as usize].note_change();
        }
        &mut self.sources[node.source as usize]
    }

    /// Returns the node of `state` in column number `number`, which it makes if there is none.
    fn node(&mut self, state: Id, number: i64) -> u32 {
        let new = self.nodes.len() as u32;
        let place = *self.node_places.entry((state, number)).or_insert(new);
        if place != new {
            return place;
        }
        let column = *self.column_places.entry(number).or_insert_with(|| {
            self.columns.push(Column::new(number));
            self.columns.len() as u32 - 1
        });
        self.columns[column as usize].admit(place);
        let neighbour = |number| {
            self.node_places
                .get(&(state, number))
                .copied()
                .unwrap_or(NO_NODE)
        };
        let (below, above) = (neighbour(number - 1), neighbour(number + 1));
        self.nodes.push(Node {
            state,
            column,
            below,
            above,
            ..Node::default()
        });
        self.cells.extend(EMPTY);
        self.cells.extend_from_within(
            above as usize * CELLS_A_NODE..above as usize * CELLS_A_NODE + WIDTH,
        );
        if below != NO_NODE {
            self.nodes[below as usize].above = place;
        }
        if above != NO_NODE {
            let above = &mut self.nodes[above as usize];
            above.below = place;
            self.columns[above.column as usize].note_change();
        }
        place
    }

    /// Makes edges for the lanes of a node that hold stranded probability. Adds to `reached` the
    /// nodes of the same column that they lead to.
    pub(super) fn follow(&mut self, place: u32, reached: &mut Vec<u32>) -> Result<(), Halt> {
        let Node {
            state,
            column,
            followed,
            ..
        } = self.nodes[place as usize];
        let stranded = self.stranded(place);
        let wanted = block::lanes_where(&stranded, |cell| cell > 0.0);
        self.steps.find(
            self.chain,
            state,
            self.columns[column as usize].number,
            wanted,
        )?;
        self.chain
            .spend(WORK_A_BRANCH * self.steps.all.len() as u64);
        let mut lanes = self.steps.lanes & !followed;
        self.nodes[place as usize].followed |= lanes;
        self.columns[column as usize].note_change();
        self.list_moves(lanes, &stranded)?;

        let (moves, leaving) = (mem::take(&mut self.moves), self.steps.leaving);
        while lanes != 0 {
            let share = leaving[lanes.trailing_zeros() as usize];
            let alike = lanes & block::lanes_where(&leaving, |other| other == share);
            for step in moves.iter().filter(|step| step.lanes & alike != 0) {
                self.connect(
                    place,
                    step,
                    step.lanes & alike,
                    step.chance / share,
                    reached,
                );
            }
            lanes &= !alike;
        }
        self.moves = moves;
        self.check_room()
    }

    /// Adds up the steps of `lanes` that lead to the same place.
    fn list_moves(&mut self, lanes: LaneMask, arrivals: &Block) -> Result<(), Halt> {
        let (counting_shooters, grid) = (
            self.chain.plan.bounds.shooters != u32::MAX,
            self.chain.grid(),
        );
        self.moves.clear();
        for step in &self.steps.all {
            let (lanes, next_shooter) = (
                step.lanes & lanes,
                counting_shooters && step.throw.seven_out,
            );
            let flow = step.chance * block::total(&block::only(arrivals, lanes));
            let takes_a_turn = !(next_shooter && self.last_shooter);
            if matches!(step.fate, Fate::Mistake(_))
                && takes_a_turn
                && flow >= self.chain.negligible
            {
                return Err(Halt::NeedsClock);
            }
            let Some(to) = step
                .to
                .filter(|_| !step.stays && takes_a_turn && lanes != 0)
            else {
                continue;
            };
            let shift = step.throw.gain.cents() / grid;
            if !next_shooter {
                self.drift += flow * shift.signum() as f64;
            }
            let same = |known: &&mut Move| {
                (known.to, known.shift, known.next_shooter, known.lanes)
                    == (to, shift, next_shooter, lanes)
            };
            match self.moves.iter_mut().find(same) {
                Some(known) => known.chance += step.chance,
                None => self.moves.push(Move {
                    to,
                    shift,
                    next_shooter,
                    lanes,
                    chance: step.chance,
                }),
            }
        }
        Ok(())
    }

    /// Notes that `lanes` of a node flow on by `step`. Once shifted, they may lie in two columns.
    fn connect(
        &mut self,
        from: u32,
        step: &Move,
        lanes: LaneMask,
        weight: f64,
        reached: &mut Vec<u32>,
    ) {
        const WHOLE: u32 = WIDTH as u32;
        let Node {
            column,
            below,
            above,
            ..
        } = self.nodes[from as usize];
        let number = self.columns[column as usize].number + step.shift.div_euclid(WHOLE.into());
        let rest = step.shift.rem_euclid(WHOLE.into()) as u32;
        let shifted = u32::from(lanes) << rest;

        // Cells that straddle two nodes are read from the lower one and its copy of the upper.
        let in_lower = |node: u32| node * CELLS_A_NODE as u32 + WHOLE - rest;
        let in_upper = |node: u32| (node * CELLS_A_NODE as u32).wrapping_sub(rest);
        let low_offset = match below != NO_NODE && rest > 0 {
            true => in_lower(below),
            false => in_upper(from),
        };
        let halves = [
            (number, shifted as LaneMask, low_offset, in_upper(from)),
            (
                number + 1,
                (shifted >> WHOLE) as LaneMask,
                in_lower(from),
                in_upper(above),
            ),
        ];
        for (number, lanes, offset, other_offset) in halves {
            if lanes == 0 {
                continue;
            }
            let (to, edge) = (
                self.node(step.to, number),
                Flow {
                    weight,
                    offset,
                    lanes,
                },
            );
            if step.next_shooter {
                add_edge(&mut self.source_of(to).seven_outs, edge, other_offset);
                continue;
            }
            let target = &mut self.nodes[to as usize];
            add_edge(&mut target.incoming, edge, other_offset);
            if target.column == column && lanes & !target.followed != 0 {
                reached.push(to);
            }
            self.columns[column as usize].lead_to(target.column);
            let target = &mut self.columns[target.column as usize];
            target.note_change();
            target.is_due = true;
        }
    }

    fn check_room(&mut self) -> Result<(), Halt> {
        let budget = &self.chain.budget;
        budget.check_states(&self.chain.automaton, 0)?;
        budget.check_cells((self.nodes.len() * CELLS_HELD_A_NODE) as u64)?;
        if self.cells.capacity() - self.cells.len() < 1 << 15 {
            // The rest of the network grows in step with its cells.
            let more = self.cells.len().max(1 << 16);
            let rest = 8 * more * CELLS_HELD_A_NODE / CELLS_A_NODE;
            if self.cells.try_reserve_exact(more).is_err()
                || !memory::has_room(rest + memory::MARGIN)
            {
                return Err(Overrun::Memory.into());
            }
        }
        Ok(())
    }
}

/// Adds `edge`, or joins it to its other half, whose cells may be known by `other_offset`.
fn add_edge(edges: &mut Vec<Flow>, edge: Flow, other_offset: u32) {
    let other_half = |known: &&mut Flow| {
        (known.offset == edge.offset || known.offset == other_offset)
            && known.weight == edge.weight
            && known.lanes & edge.lanes == 0
    };
    match edges.iter_mut().rev().take(RECENT_EDGES).find(other_half) {
        Some(known) => (known.offset, known.lanes) = (edge.offset, known.lanes | edge.lanes),
        None => edges.push(edge),
    }
}

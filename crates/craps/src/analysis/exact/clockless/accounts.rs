//! From arrivals to figures: the rolls, the money bet, the remarks, and where sessions end.

use std::array;

use super::{
    block::{self, Block, CELLS_A_NODE, EMPTY, WIDTH},
    network::ArrivalNetwork,
    steps::Steps,
};
use crate::{
    analysis::exact::{
        budget::WORK_A_BRANCH,
        chain::{Fate, Halt},
        findings::RestingChances,
    },
    session::Ending,
};

/// By node: how often an average session comes to each of its nets.
#[derive(Default)]
pub(super) struct Arrivals {
    /// With shooters whose seven-out lets the session go on.
    pub(super) earlier: Vec<Block>,
    pub(super) last_shooter: Vec<Block>,
}

impl Arrivals {
    /// Adds the arrivals of a shooter who is not the last.
    pub(super) fn add(&mut self, network: &ArrivalNetwork) {
        self.earlier.resize(network.nodes.len(), EMPTY);
        for (node, sum) in self.earlier.iter_mut().enumerate().skip(1) {
            let block = network.block(node as u32);
            *sum = array::from_fn(|lane| sum[lane] + block[lane]);
        }
    }

    pub(super) fn account(
        &self,
        network: &mut ArrivalNetwork,
        findings: &mut RestingChances,
    ) -> Result<(), Halt> {
        let ArrivalNetwork {
            chain,
            nodes,
            columns,
            column_places,
            ..
        } = network;
        let (mut steps, mut lost_to_mistakes) = (Steps::default(), 0.0);
        let (grid, held) = (chain.grid(), nodes.len() * CELLS_A_NODE);
        let members = column_places.iter().flat_map(|(&number, &place)| {
            columns[place as usize]
                .members
                .iter()
                .map(move |&node| (number, node as usize))
        });
        for (number, place) in members.filter(|&(_, place)| nodes[place].followed != 0) {
            let node = &nodes[place];
            steps.find(chain, node.state, number, node.followed)?;
            chain.spend(WORK_A_BRANCH / 2 * steps.all.len() as u64);
            let [earlier, last] = [&self.earlier, &self.last_shooter].map(|arrivals| {
                let arrivals = arrivals.get(place).unwrap_or(&EMPTY);
                block::only(
                    &array::from_fn(|lane| arrivals[lane] / steps.leaving[lane]),
                    node.followed,
                )
            });
            let rolls: Block = array::from_fn(|lane| earlier[lane] + last[lane]);
            findings.rolls += block::total(&rolls);

            for step in &steps.all {
                let flow =
                    |rolls: &Block| block::only(rolls, step.lanes).map(|rolls| rolls * step.chance);
                findings.wagered += block::total(&flow(&rolls)) * step.throw.wagered.to_f64();
                let first = number * WIDTH as i64 + step.throw.gain.cents() / grid;
                let going_on = flow(if step.throw.seven_out {
                    &earlier
                } else {
                    &rolls
                });
                let mut ends = [None; 2];
                match step.fate {
                    Fate::Turn(id) => {
                        findings.count_remarks(&chain.automaton, id, block::total(&going_on));
                        let turn = &chain.automaton.turns[id];
                        ends[0] = turn.ending.map(|ending| (ending, turn.to, going_on));
                    }
                    Fate::Limit(ending, play_out) => ends[0] = Some((ending, play_out, going_on)),
                    Fate::Uncovered => {}
                    Fate::Mistake(_) => lost_to_mistakes += block::total(&going_on),
                }
                if step.throw.seven_out && block::total(&last) > 0.0 {
                    let play_out = chain.automaton.play_out(step.throw.to);
                    ends[1] = Some((Ending::Shooters, play_out, flow(&last)));
                }
                for (ending, play_out, cells) in ends.iter().flatten() {
                    let chance = block::total(cells);
                    if chance > 0.0 {
                        findings.endings[*ending as usize] += chance;
                        findings.retire(chain, held, *play_out, first, cells)?;
                    }
                }
            }
        }
        findings.unresolved += lost_to_mistakes;
        (lost_to_mistakes < chain.negligible)
            .then_some(())
            .ok_or(Halt::NeedsClock)
    }
}

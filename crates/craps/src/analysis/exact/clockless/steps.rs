//! Where one roll takes the sixteen nets of a block.

use super::block::{self, ALL_LANES, Block, EMPTY, LaneMask, WIDTH};
use crate::{
    analysis::{
        automaton::{Id, ThrowEffect},
        exact::chain::{Fate, Halt, MarkovChain},
    },
    table::Money,
};

/// A throw, and the fate that follows it for some of the lanes.
pub(super) struct LaneStep {
    pub(super) throw: ThrowEffect,
    pub(super) chance: f64,
    pub(super) lanes: LaneMask,
    pub(super) fate: Fate,
    /// The ready state that comes next, unless the session ends.
    pub(super) to: Option<Id>,
    /// Whether the step changes nothing at all.
    pub(super) stays: bool,
}

/// The steps from one block.
#[derive(Default)]
pub(super) struct Steps {
    pub(super) all: Vec<LaneStep>,
    /// The lanes for which every throw is here.
    pub(super) lanes: LaneMask,
    /// By lane: the chance of a roll that changes something. Rolls that do not are folded into the
    /// rest, so one arrival lasts for one over this many rolls.
    pub(super) leaving: Block,
}

impl Steps {
    /// Finds the steps from `state` in column number `column`, for the `wanted` lanes and for any
    /// others that go the same ways.
    pub(super) fn find(
        &mut self,
        chain: &mut MarkovChain,
        state: Id,
        column: i64,
        wanted: LaneMask,
    ) -> Result<(), Halt> {
        let counting_shooters = chain.plan.bounds.shooters != u32::MAX;
        let throws = chain.throws(state)?;
        let grid = chain.grid();
        self.all.clear();
        (self.lanes, self.leaving) = (ALL_LANES, EMPTY);
        for &(throw, chance) in throws.iter() {
            let first = column * WIDTH as i64 * grid + throw.gain.cents();
            let mut known = 0;
            while wanted & !known != 0 {
                let lane = i64::from((wanted & !known).trailing_zeros());
                let (fate, nets) =
                    chain.fate(throw.to, 0, 0, Money::from_cents(first + lane * grid));
                let lanes = lanes_within(
                    nets.start().cents() - first,
                    nets.end().cents() - first,
                    grid,
                ) & !known;
                known |= lanes;
                let turn = match fate {
                    Fate::Turn(id) => Some(&chain.automaton.turns[id]),
                    _ => None,
                };
                let to = turn
                    .filter(|turn| turn.ending.is_none())
                    .map(|turn| turn.to);
                let stays = to == Some(state)
                    && throw.gain == Money::ZERO
                    && !(counting_shooters && throw.seven_out);
                if !stays {
                    let chances = block::only(&[chance; WIDTH], lanes);
                    self.leaving
                        .iter_mut()
                        .zip(chances)
                        .for_each(|(sum, chance)| *sum += chance);
                }
                self.all.push(LaneStep {
                    throw,
                    chance,
                    lanes,
                    fate,
                    to,
                    stays,
                });
            }
            self.lanes &= known;
        }
        Ok(())
    }
}

/// Returns the lanes whose nets are from `lowest` to `highest` cents above that of the first.
fn lanes_within(lowest: i64, highest: i64, grid: i64) -> LaneMask {
    let up_to = |cents: i64| match cents {
        ..0 => 0,
        _ if cents >= (WIDTH as i64 - 1) * grid => ALL_LANES,
        _ => (2 << (cents / grid)) - 1,
    };
    up_to(highest) & !up_to(lowest - 1)
}

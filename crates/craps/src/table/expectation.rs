//! What the stakes on a table are expected to gain, whatever the dice then do.
//!
//! A bet that can come down is charged a roll at a time, at its real payouts. A *contract*, which
//! is a flat or a side bet, is charged for its whole life as soon as it is made. So a jackpot
//! counts for its chance, and need never come up.
//!
//! A roll is expected to gain [`Expectation::before_roll`] less [`Expectation::after_roll`]. Over a
//! session that ends with an empty table, those add up to the same average as the real gains do.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    bet::{Bet, SPOTS},
    bet_set::BetSet,
    layout::Table,
    machine::Transition,
    money::Money,
    outlook::{BetSolver, Next},
    ratio::Ratio,
    rules::Rules,
    ruling::Ruling,
    settings::HouseRules,
    side_bet::SideBet,
};
use crate::{DiceModel, Point};

/// Room for each point by its number, with 0 for none.
const POINTS: usize = 13;

const RECENT: usize = 512;

/// A stake, and a word for its bet and its point, or else the state of its machine.
type WorkingBet = (Money, u64);

/// What lies ahead of one working bet, at any stake.
#[derive(Default)]
struct Prospect {
    /// What the next roll may pay, with each chance.
    pays: Vec<(Ratio, f64)>,
    loses: f64,
    /// For a contract with a stake of 1: its average gain from now on, and the part of that which
    /// comes after the next roll.
    whole_life: f64,
    later: f64,
}

/// Works out the expected gains at one table with one pair of dice, in cents.
pub(crate) struct Expectation<'a> {
    settings: &'a HouseRules,
    solver: BetSolver<'a, f64>,
    /// By bet and then by point.
    plain: Vec<Option<Box<Prospect>>>,
    /// Some of the latest answers about a working bet, each at a place that follows from its key.
    recent: Box<[(WorkingBet, f64); RECENT]>,
    dice: DiceModel,
    /// By side bet and the state of its machine.
    sides: FxHashMap<(Bet, u32), Prospect>,
    /// By side bet: the average gain from each state.
    side_gains: FxHashMap<Bet, Vec<f64>>,
}

/// Rounds to 2⁻²⁴ of a cent, so that ordinary amounts add up to the same in any order.
fn on_grid(cents: f64) -> f64 {
    const SHIFT: f64 = (3 << 27) as f64;
    cents + SHIFT - SHIFT
}

fn contracts() -> BetSet {
    BetSet::TAKE_ODDS | BetSet::TRAVELLERS | BetSet::SIDE
}

impl<'a> Expectation<'a> {
    pub(crate) fn new(rules: &'a Rules, dice: &DiceModel) -> Self {
        Self {
            settings: rules.settings(),
            solver: BetSolver::new(rules.settings(), dice),
            plain: (0..SPOTS * POINTS).map(|_| None).collect(),
            recent: Box::new([((Money::ZERO, 0), 0.0); RECENT]),
            dice: dice.clone(),
            sides: FxHashMap::default(),
            side_gains: FxHashMap::default(),
        }
    }

    /// Returns the average gain of the next roll, and of the contracts that will outlive it.
    pub(crate) fn before_roll(&mut self, table: &Table) -> f64 {
        let mut sum = 0.0;
        for bet in table.working() {
            let stage = match self.settings.side_bet(bet) {
                Some(side) => table.state_of(side),
                None => table.point.map_or(0, Point::get).into(),
            };
            let key = (table.stake(bet), u64::from(stage) << 8 | bet.index() as u64);
            let place =
                FxBuildHasher.hash_one(key.0.cents() as u64 ^ key.1 << 20) as usize % RECENT;
            if self.recent[place].0 != key {
                self.recent[place] = (key, on_grid(self.next_roll(bet, table)));
            }
            sum += self.recent[place].1;
        }
        sum
    }

    #[inline(never)]
    fn next_roll(&mut self, bet: Bet, table: &Table) -> f64 {
        let (settings, stake) = (self.settings, table.stake(bet));
        let prospect = self.prospect(bet, table);
        let paid = |&(ratio, chance): &(Ratio, f64)| {
            chance * settings.winnings(bet, stake, ratio).0.cents() as f64
        };
        prospect.pays.iter().map(paid).sum::<f64>()
            - prospect.loses * settings.outlay(bet, stake).cents() as f64
            + prospect.later * stake.cents() as f64
    }

    /// Returns the average gain of the contracts that a roll has left up.
    pub(crate) fn after_roll(&mut self, table: &Table) -> f64 {
        let gain = |bet| self.prospect(bet, table).whole_life * table.stake(bet).cents() as f64;
        (table.up & contracts())
            .into_iter()
            .map(gain)
            .map(on_grid)
            .sum()
    }

    #[inline]
    fn prospect(&mut self, bet: Bet, table: &Table) -> &mut Prospect {
        if let Some(side) = self.settings.side_bet(bet) {
            return self.side_prospect(side, table.state_of(side));
        }
        let place = bet.index() * POINTS + usize::from(table.point.map_or(0, Point::get));
        self.plain[place].get_or_insert_with(|| Prospect::new(&mut self.solver, bet, table.point))
    }

    fn side_prospect(&mut self, side: &SideBet, state: u32) -> &mut Prospect {
        self.sides.entry((side.bet, state)).or_insert_with(|| {
            let (machine, gains) = (side.machine(), self.side_gains.entry(side.bet));
            let gains = gains.or_insert_with(|| side.gains(&self.dice));
            let mut prospect = Prospect {
                whole_life: gains[state as usize],
                ..Prospect::default()
            };
            for (&next, chance) in machine.row(state).iter().zip(machine.chances(&self.dice)) {
                match next {
                    Transition::To(next) => prospect.later += chance * gains[next as usize],
                    Transition::Settles(payout) => prospect.add(side.ruling(payout), chance),
                }
            }
            prospect
        })
    }
}

impl Prospect {
    #[cold]
    fn new(solver: &mut BetSolver<f64>, bet: Bet, point: Option<Point>) -> Box<Self> {
        let (mut prospect, is_contract) = (Box::<Self>::default(), contracts().contains(bet));
        for (next, chance) in solver.moves(bet, point) {
            match next {
                Next::Decided(ruling) => prospect.add(ruling, chance),
                Next::Waiting(bet, point) if is_contract => {
                    prospect.later += chance * solver.gain(bet, point);
                }
                Next::Waiting(..) => {}
            }
        }
        if is_contract {
            prospect.whole_life = solver.gain(bet, point);
        }
        prospect
    }

    fn add(&mut self, ruling: Ruling, chance: f64) {
        match ruling {
            Ruling::Pays(ratio) => match self.pays.iter_mut().find(|(known, _)| *known == ratio) {
                Some((_, known)) => *known += chance,
                None => self.pays.push((ratio, chance)),
            },
            Ruling::Loses => self.loses += chance,
            _ => {}
        }
    }
}

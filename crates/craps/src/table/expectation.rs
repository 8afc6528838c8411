//! What the stakes on a table are expected to gain, whatever the dice then do.
//!
//! A bet that can come down is charged a roll at a time, at its real payouts. A *contract*, which
//! is a flat or a bonus bet, is charged for its whole life as soon as it is made. So a jackpot
//! counts for its chance, and need never come up.
//!
//! A roll is expected to gain [`Expectation::before_roll`] less [`Expectation::after_roll`]. Over a
//! session that ends with an empty table, those add up to the same average as the real gains do.

use rustc_hash::FxHashMap;

use super::{
    bet::{Bet, SPOTS},
    bet_set::BetSet,
    layout::Table,
    money::Money,
    outlook::{BetSolver, Next},
    progress::Collected,
    ratio::Ratio,
    rules::Rules,
    settings::HouseRules,
    verdict::Ruling,
};
use crate::{DiceModel, Point};

/// Room for each point by its number, with 0 for none.
const POINTS: usize = 13;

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
    /// The stake that was last asked about, and the answer in cents.
    latest: (Money, f64),
}

/// Works out the expected gains at one table with one pair of dice, in cents.
pub(crate) struct Expectation<'a> {
    settings: &'a HouseRules,
    solver: BetSolver<'a, f64>,
    /// By bet and then by point.
    plain: Vec<Option<Box<Prospect>>>,
    bonuses: FxHashMap<(usize, Collected), Option<Box<Prospect>>>,
}

fn contracts() -> BetSet {
    BetSet::TAKE_ODDS | BetSet::TRAVELLERS | BetSet::BONUSES
}

impl<'a> Expectation<'a> {
    pub(crate) fn new(rules: &'a Rules, dice: &DiceModel) -> Self {
        Self {
            settings: rules.settings(),
            solver: BetSolver::new(rules.settings(), dice),
            plain: (0..SPOTS * POINTS).map(|_| None).collect(),
            bonuses: FxHashMap::default(),
        }
    }

    /// Returns the average gain of the next roll, and of the contracts that will outlive it.
    pub(crate) fn before_roll(&mut self, table: &Table) -> f64 {
        let (settings, mut sum) = (self.settings, 0.0);
        for (bet, stake) in table.bets().filter(|&(bet, _)| table.is_working(bet)) {
            let prospect = self.prospect(bet, table);
            if prospect.latest.0 != stake {
                let paid = |&(ratio, chance): &(Ratio, f64)| {
                    chance * settings.winnings(bet, stake, ratio).0.cents() as f64
                };
                let gain = prospect.pays.iter().map(paid).sum::<f64>()
                    - prospect.loses * settings.outlay(bet, stake).cents() as f64
                    + prospect.later * stake.cents() as f64;
                prospect.latest = (stake, gain);
            }
            sum += prospect.latest.1;
        }
        sum
    }

    /// Returns the average gain of the contracts that a roll has left up.
    pub(crate) fn after_roll(&mut self, table: &Table) -> f64 {
        let gain = |bet| self.prospect(bet, table).whole_life * table.stake(bet).cents() as f64;
        (table.up & contracts()).into_iter().map(gain).sum()
    }

    #[inline]
    fn prospect(&mut self, bet: Bet, table: &Table) -> &mut Prospect {
        let place = bet.index() * POINTS + usize::from(table.point.map_or(0, Point::get));
        let (known, progress) = if BetSet::BONUSES.contains(bet) {
            let progress = table.progress.kept_for([bet]);
            (self.bonuses.entry((place, progress)).or_default(), progress)
        } else {
            (&mut self.plain[place], Collected::default())
        };
        known.get_or_insert_with(|| Prospect::new(&mut self.solver, bet, table.point, progress))
    }
}

impl Prospect {
    #[cold]
    fn new(
        solver: &mut BetSolver<f64>,
        bet: Bet,
        point: Option<Point>,
        progress: Collected,
    ) -> Box<Self> {
        let (mut prospect, is_contract) = (Box::<Self>::default(), contracts().contains(bet));
        for (next, chance) in solver.moves(bet, point, progress) {
            match next {
                Next::Decided(Ruling::Pays(ratio)) => {
                    match prospect.pays.iter_mut().find(|(known, _)| *known == ratio) {
                        Some((_, known)) => *known += chance,
                        None => prospect.pays.push((ratio, chance)),
                    }
                }
                Next::Decided(Ruling::Loses) => prospect.loses += chance,
                Next::Waiting(bet, point, progress) if is_contract => {
                    prospect.later += chance * solver.gain(bet, point, progress);
                }
                _ => {}
            }
        }
        if is_contract {
            prospect.whole_life = solver.gain(bet, point, progress);
        }
        prospect
    }
}

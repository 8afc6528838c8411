//! Everything that a strategy can see or remember.

use super::{number::Number, saying::Saying, syntax::WinOrLoss};
use crate::{
    Decision, Roll,
    table::{BetSet, Money, SPOTS, Table, TableEvent},
};

/// A table, and the memory of the player at it.
#[derive(Clone, Debug)]
pub(crate) struct StrategyRun {
    pub(crate) table: Table,
    pub(crate) bankroll: Money,
    /// By declaration: the value of a variable, or the items of a list.
    pub(super) memory: Vec<Vec<Money>>,
    /// The variables that hold their value less the net, as [`cancel`](super::cancel) explains.
    pub(super) anchored: Vec<usize>,
    /// The values of the loops that are running.
    pub(super) counters: Vec<Number>,
    /// What each amount that followed cash came to in the latest turn. If that is the same at two
    /// nets, it is the same at every net between them.
    pub(crate) trail: Vec<Money>,
    pub(super) shooter_profit: Money,
    /// How far the net is below its peak. Unlike the peak, this is the same at any net.
    pub(super) drawdown: Money,
    /// By [`RunningCount`](super::syntax::RunningCount).
    pub(super) counts: [i64; 4],
    pub(super) tallies: Vec<HitCount>,
    pub(super) last: LastRoll,
    /// What the latest turn said.
    pub(crate) said: Vec<Saying>,
    /// The sites of the presses that can run when nothing has won.
    pub(super) loose_presses: Vec<usize>,
    /// The bets that those have pressed since the last win.
    pub(super) pressed: BetSet,
    /// The bets of other [strands](super::strands), which are passed over without a word.
    pub(crate) barred: BetSet,
}

/// How often some bets have won, or lost, with this shooter.
#[derive(Clone, Copy, Debug)]
pub(super) struct HitCount {
    outcome: WinOrLoss,
    pub(super) bets: BetSet,
    /// The count at which it starts again from 0, or 0 if it never does.
    cycle: i64,
    pub(super) times: i64,
    /// The count before the last roll, which a seven-out has not wiped.
    pub(super) earlier: i64,
}

#[derive(Clone, Debug)]
pub(super) struct LastRoll {
    /// Zero before the first roll.
    pub(super) total: u8,
    /// The low die and the high die.
    pub(super) dice: [u8; 2],
    pub(super) point_made: bool,
    pub(super) seven_out: bool,
    pub(super) was_come_out: bool,
    pub(super) won: BetSet,
    pub(super) lost: BetSet,
    /// Meaningful only for the bets in `won`.
    pub(super) winnings: [Money; SPOTS],
    /// The stakes that earned those winnings.
    pub(super) stakes: [Money; SPOTS],
}

impl LastRoll {
    #[inline]
    pub(super) fn decided(&self, outcome: WinOrLoss) -> BetSet {
        match outcome {
            WinOrLoss::Win => self.won,
            WinOrLoss::Loss => self.lost,
        }
    }
}

/// What a roll did to a player.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RollResult {
    pub(crate) decision: Decision,
    pub(crate) gain: Money,
    /// The money on the bets that it decided.
    pub(crate) wagered: Money,
}

impl StrategyRun {
    pub(crate) fn new(table: Table) -> Self {
        Self {
            bankroll: table.worth(),
            table,
            memory: Vec::new(),
            anchored: Vec::new(),
            counters: Vec::new(),
            trail: Vec::new(),
            shooter_profit: Money::ZERO,
            drawdown: Money::ZERO,
            counts: [0; 4],
            tallies: Vec::new(),
            said: Vec::new(),
            loose_presses: Vec::new(),
            pressed: BetSet::EMPTY,
            barred: BetSet::EMPTY,
            last: LastRoll {
                total: 0,
                dice: [0; 2],
                point_made: false,
                seven_out: false,
                was_come_out: false,
                won: BetSet::EMPTY,
                lost: BetSet::EMPTY,
                winnings: [Money::ZERO; SPOTS],
                stakes: [Money::ZERO; SPOTS],
            },
        }
    }

    /// Starts to count the wins and losses of every bet, for a player who may ask about any.
    pub(crate) fn tally_every_bet(&mut self) {
        for bet in self.table.rules().bets() {
            self.tally(WinOrLoss::Win, bet.into(), 0);
            self.tally(WinOrLoss::Loss, bet.into(), 0);
        }
    }

    /// Returns the index of the tally of `bets`, which is started if there is none.
    pub(super) fn tally(&mut self, outcome: WinOrLoss, bets: BetSet, cycle: i64) -> usize {
        self.known_tally(outcome, bets, cycle).unwrap_or_else(|| {
            let so_far = self.tallied_singly(outcome, bets, 0);
            self.tallies.push(HitCount { cycle, ..so_far });
            self.tallies.len() - 1
        })
    }

    pub(super) fn known_tally(
        &self,
        outcome: WinOrLoss,
        bets: BetSet,
        cycle: i64,
    ) -> Option<usize> {
        let same = |it: &HitCount| (it.outcome, it.bets, it.cycle) == (outcome, bets, cycle);
        self.tallies.iter().position(same)
    }

    /// Adds up the tallies that each count one of `bets` alone.
    pub(super) fn tallied_singly(&self, outcome: WinOrLoss, bets: BetSet, cycle: i64) -> HitCount {
        let singles = self.tallies.iter().filter(|it| {
            it.bets.meets(bets) && (it.outcome, it.cycle, it.bets.len()) == (outcome, cycle, 1)
        });
        let (times, earlier) =
            singles.fold((0, 0), |sum, it| (sum.0 + it.times, sum.1 + it.earlier));
        HitCount {
            outcome,
            bets,
            cycle,
            times,
            earlier,
        }
    }

    #[inline]
    pub(crate) fn net(&self) -> Money {
        self.table.worth() - self.bankroll
    }

    /// Settles `roll`, and remembers it.
    #[inline]
    pub(crate) fn roll(&mut self, roll: Roll, record: &mut impl FnMut(TableEvent)) -> RollResult {
        let (before, last) = (self.table.worth(), &mut self.last);
        let mut wagered = Money::ZERO;
        (last.won, last.lost) = (BetSet::EMPTY, BetSet::EMPTY);
        last.was_come_out = self.table.point().is_none();
        let decision = self.table.settle(roll, &mut |event| {
            match event {
                TableEvent::Won {
                    bet, stake, amount, ..
                } => {
                    last.won |= bet.into();
                    last.winnings[bet.index()] = amount;
                    last.stakes[bet.index()] = stake;
                    wagered += stake;
                }
                TableEvent::Lost { bet, stake, .. } => {
                    last.lost |= bet.into();
                    wagered += stake;
                }
                TableEvent::Pushed { stake, .. } => wagered += stake,
                _ => {}
            }
            record(event);
        });
        let gain = self.table.worth() - before;
        let [first, second] = roll.dice().unwrap_or_default();
        last.total = roll.total().get();
        last.dice = [first.min(second), first.max(second)];
        last.point_made = matches!(decision, Decision::PointMade(_));
        last.seven_out = decision == Decision::SevenOut;
        let [shooter_rolls, points_made, shooters, rolls] = self.counts;
        let points_made = points_made + i64::from(last.point_made);
        (self.shooter_profit, self.counts) = match last.seven_out {
            true => (Money::ZERO, [0, 0, shooters + 1, rolls + 1]),
            false => (
                self.shooter_profit + gain,
                [shooter_rolls + 1, points_made, shooters, rolls + 1],
            ),
        };
        self.drawdown = (self.drawdown - gain).max(Money::ZERO);
        for &name in &self.anchored {
            let distance = &mut self.memory[name][0];
            *distance = Money::from_cents(distance.cents().saturating_sub(gain.cents()));
        }
        for tally in &mut self.tallies {
            tally.earlier = tally.times;
            if last.seven_out {
                tally.times = 0;
            } else if last.decided(tally.outcome).meets(tally.bets) {
                tally.times += i64::from((last.decided(tally.outcome) & tally.bets).len());
                tally.times = tally.times.checked_rem(tally.cycle).unwrap_or(tally.times);
            }
        }
        if !self.loose_presses.is_empty() {
            self.pressed = match last.won.is_empty() {
                true => self.pressed & self.table.up(),
                false => BetSet::EMPTY,
            };
        }
        RollResult {
            decision,
            gain,
            wagered,
        }
    }
}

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
}

/// How often some bets have won, or lost, with this shooter.
#[derive(Clone, Copy, Debug)]
pub(super) struct HitCount {
    outcome: WinOrLoss,
    bets: BetSet,
    pub(super) times: i64,
}

#[derive(Clone, Debug)]
pub(super) struct LastRoll {
    /// Zero before the first roll.
    pub(super) total: u8,
    /// The low die and the high die.
    pub(super) dice: [u8; 2],
    pub(super) point_made: bool,
    pub(super) seven_out: bool,
    pub(super) won: BetSet,
    pub(super) lost: BetSet,
    /// Meaningful only for the bets in `won`.
    pub(super) winnings: [Money; SPOTS],
    /// The stakes that earned those winnings.
    pub(super) stakes: [Money; SPOTS],
}

/// What a roll did to a player.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RollResult {
    pub(crate) decision: Decision,
    pub(crate) gain: Money,
    /// The money on the bets that it decided.
    pub(crate) wagered: Money,
}

/// What a program reads or changes. Nothing else can tell two of its states apart.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mentions {
    /// The declarations that a statement changes, and that a later turn can see.
    pub(super) memory: Vec<usize>,
    /// By declaration: a *ceiling*, from which all values up look the same to the program.
    pub(super) memory_ceilings: Vec<Money>,
    /// The ceiling of each of the player's counts. One of 0 is never looked at.
    pub(super) counts: [i64; 4],
    /// The same for the player's tallies.
    pub(super) tallies: Vec<i64>,
    pub(super) shooter_profit: bool,
    pub(super) peak_profit: bool,
    /// Whether it matters that the shooter is new or that a 7 has just rolled.
    pub(super) timing: bool,
    pub(super) total: bool,
    pub(super) dice: bool,
    pub(super) point_made: bool,
    pub(super) seven_out: bool,
    pub(super) won: BetSet,
    pub(super) lost: BetSet,
    pub(super) winnings: BetSet,
    /// The bets whose winning stake matters.
    pub(super) parlays: BetSet,
}

impl Mentions {
    /// Returns the ceilings of the player's counts, and then of the tallies.
    fn ceilings(&self) -> impl Iterator<Item = i64> {
        self.counts.iter().chain(&self.tallies).copied()
    }
}

/// The moments at which a player can be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    /// The strategy runs next, and may ask about the last roll.
    BeforeTurn,
    /// The dice come next, so the last roll no longer matters.
    BeforeRoll,
    /// The strategy will never run again, so only the table matters.
    PlayingOut,
}

impl Moment {
    /// Returns the moment at which `words` were saved.
    pub(crate) fn of(words: &[i64]) -> Self {
        [Self::BeforeTurn, Self::BeforeRoll, Self::PlayingOut][words[0] as usize]
    }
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
            last: LastRoll {
                total: 0,
                dice: [0; 2],
                point_made: false,
                seven_out: false,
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
            self.tally(WinOrLoss::Win, bet.into());
            self.tally(WinOrLoss::Loss, bet.into());
        }
    }

    /// Returns the index of the tally of `bets`, which is started if there is none.
    pub(super) fn tally(&mut self, outcome: WinOrLoss, bets: BetSet) -> usize {
        let same = |tally: &HitCount| (tally.outcome, tally.bets) == (outcome, bets);
        self.tallies.iter().position(same).unwrap_or_else(|| {
            let times = self.tallied_singly(outcome, bets);
            self.tallies.push(HitCount {
                outcome,
                bets,
                times,
            });
            self.tallies.len() - 1
        })
    }

    /// Adds up the tallies that each count one of `bets` alone.
    pub(super) fn tallied_singly(&self, outcome: WinOrLoss, bets: BetSet) -> i64 {
        let counts = |tally: &&HitCount| {
            tally.bets.meets(bets) && tally.outcome == outcome && tally.bets.len() == 1
        };
        self.tallies
            .iter()
            .filter(counts)
            .map(|tally| tally.times)
            .sum()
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
            let decided = match tally.outcome {
                WinOrLoss::Win => last.won,
                WinOrLoss::Loss => last.lost,
            };
            tally.times = match last.seven_out {
                true => 0,
                false => tally.times + i64::from((decided & tally.bets).len()),
            };
        }
        RollResult {
            decision,
            gain,
            wagered,
        }
    }

    /// Replaces `words` with all that can matter from `moment` on, except the player's net.
    pub(crate) fn save(&self, mentions: &Mentions, moment: Moment, words: &mut Vec<i64>) {
        words.clear();
        words.push(moment as i64);
        self.table
            .save(moment == Moment::BeforeTurn && mentions.timing, words);
        if moment == Moment::PlayingOut {
            return;
        }
        for &name in &mentions.memory {
            let (items, ceiling) = (&self.memory[name], mentions.memory_ceilings[name]);
            words.push(items.len() as i64);
            words.extend(items.iter().map(|&item| item.min(ceiling).cents()));
        }
        words.extend(
            mentions
                .shooter_profit
                .then_some(self.shooter_profit.cents()),
        );
        words.extend(mentions.peak_profit.then_some(self.drawdown.cents()));
        let counts = (self.counts.into_iter()).chain(self.tallies.iter().map(|tally| tally.times));
        for (count, ceiling) in counts.zip(mentions.ceilings()) {
            words.extend((ceiling > 0).then_some(count.min(ceiling)));
        }
        if moment == Moment::BeforeRoll {
            return;
        }
        let last = &self.last;
        let facts = [
            (mentions.total, last.total),
            (mentions.dice, last.dice[0]),
            (mentions.dice, last.dice[1]),
            (mentions.point_made, last.point_made.into()),
            (mentions.seven_out, last.seven_out.into()),
        ];
        let kept = facts.map(|(mentioned, fact)| i64::from(mentioned) * i64::from(fact));
        words.push(kept.into_iter().rfold(0, |word, fact| word << 8 | fact));
        if !(mentions.won | mentions.lost).is_empty() {
            (last.won & mentions.won).save(words);
            (last.lost & mentions.lost).save(words);
            let paid = (last.won & mentions.winnings).into_iter();
            words.extend(paid.map(|bet| last.winnings[bet.index()].cents()));
            let parlays = (last.won & mentions.parlays).into_iter();
            words.extend(parlays.map(|bet| last.stakes[bet.index()].cents()));
        }
    }

    /// Becomes the player that [`StrategyRun::save`] wrote, with this `net`.
    pub(crate) fn load(&mut self, mentions: &Mentions, words: &[i64], net: Money) {
        let moment = Moment::of(words);
        let mut words = words[1..].iter().copied();
        let mut next = || words.next().unwrap_or_default();
        self.table.load(self.bankroll + net, &mut next);
        if moment == Moment::PlayingOut {
            return;
        }
        for &name in &mentions.memory {
            let (items, length) = (&mut self.memory[name], next());
            items.clear();
            items.extend((0..length).map(|_| Money::from_cents(next())));
        }
        self.shooter_profit = Money::from_cents(if mentions.shooter_profit { next() } else { 0 });
        self.drawdown = Money::from_cents(if mentions.peak_profit { next() } else { 0 });
        let counts =
            (self.counts.iter_mut()).chain(self.tallies.iter_mut().map(|tally| &mut tally.times));
        for (count, ceiling) in counts.zip(mentions.ceilings()) {
            *count = if ceiling > 0 { next() } else { 0 };
        }
        let last = &mut self.last;
        let [total, low, high, point_made, seven_out, ..] = next().to_le_bytes();
        (last.total, last.dice) = (total, [low, high]);
        (last.point_made, last.seven_out) = (point_made == 1, seven_out == 1);
        last.won = BetSet::load(&mut next);
        last.lost = BetSet::load(&mut next);
        for bet in last.won & mentions.winnings {
            last.winnings[bet.index()] = Money::from_cents(next());
        }
        for bet in last.won & mentions.parlays {
            last.stakes[bet.index()] = Money::from_cents(next());
        }
    }
}

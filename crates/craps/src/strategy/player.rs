//! Everything that a strategy can see or remember.

use super::number::Number;
use crate::{
    Decision, Roll,
    table::{BetSet, Event, Money, SPOTS, Table},
};

/// A table, and the memory of the player at it.
#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub(crate) table: Table,
    pub(crate) bankroll: Money,
    /// By declaration: the value of a variable, or the items of a list.
    pub(super) memory: Vec<Vec<Money>>,
    /// The values of the loops that are running.
    pub(super) counters: Vec<Number>,
    /// What each amount that followed cash came to in the latest turn. If that is the same at two
    /// nets, it is the same at every net between them.
    pub(crate) trail: Vec<Money>,
    pub(super) shooter_profit: Money,
    pub(super) shooter_rolls: i64,
    pub(super) last: LastRoll,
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
}

/// What a roll did to a player.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Settlement {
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
    pub(super) shooter_profit: bool,
    /// Counts of a shooter's rolls from this one up all look the same to the program.
    pub(super) shooter_rolls: i64,
    /// Whether it matters that the shooter is new or that a 7 has just rolled.
    pub(super) timing: bool,
    pub(super) total: bool,
    pub(super) dice: bool,
    pub(super) point_made: bool,
    pub(super) seven_out: bool,
    pub(super) won: BetSet,
    pub(super) lost: BetSet,
    pub(super) winnings: BetSet,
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

impl Player {
    pub(crate) fn new(table: Table) -> Self {
        Self {
            bankroll: table.worth(),
            table,
            memory: Vec::new(),
            counters: Vec::new(),
            trail: Vec::new(),
            shooter_profit: Money::ZERO,
            shooter_rolls: 0,
            last: LastRoll {
                total: 0,
                dice: [0; 2],
                point_made: false,
                seven_out: false,
                won: BetSet::EMPTY,
                lost: BetSet::EMPTY,
                winnings: [Money::ZERO; SPOTS],
            },
        }
    }

    #[inline]
    pub(crate) fn net(&self) -> Money {
        self.table.worth() - self.bankroll
    }

    /// Settles `roll`, and remembers it.
    #[inline]
    pub(crate) fn roll(&mut self, roll: Roll, record: &mut impl FnMut(Event)) -> Settlement {
        let (before, last) = (self.table.worth(), &mut self.last);
        let mut wagered = Money::ZERO;
        (last.won, last.lost) = (BetSet::EMPTY, BetSet::EMPTY);
        let decision = self.table.settle(roll, &mut |event| {
            match event {
                Event::Won {
                    bet, stake, amount, ..
                } => {
                    last.won |= bet.into();
                    last.winnings[bet.index()] = amount;
                    wagered += stake;
                }
                Event::Lost { bet, stake, .. } => {
                    last.lost |= bet.into();
                    wagered += stake;
                }
                Event::Pushed { stake, .. } => wagered += stake,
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
        (self.shooter_profit, self.shooter_rolls) = match last.seven_out {
            true => (Money::ZERO, 0),
            false => (self.shooter_profit + gain, self.shooter_rolls + 1),
        };
        Settlement {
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
        for items in mentions.memory.iter().map(|&name| &self.memory[name]) {
            words.push(items.len() as i64);
            words.extend(items.iter().map(|item| item.cents()));
        }
        words.extend(
            mentions
                .shooter_profit
                .then_some(self.shooter_profit.cents()),
        );
        words.push(self.shooter_rolls.min(mentions.shooter_rolls));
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
        }
    }

    /// Becomes the player that [`Player::save`] wrote, with this `net`.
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
        self.shooter_rolls = next();
        let last = &mut self.last;
        let [total, low, high, point_made, seven_out, ..] = next().to_le_bytes();
        (last.total, last.dice) = (total, [low, high]);
        (last.point_made, last.seven_out) = (point_made == 1, seven_out == 1);
        last.won = BetSet::load(&mut next);
        last.lost = BetSet::load(&mut next);
        for bet in last.won & mentions.winnings {
            last.winnings[bet.index()] = Money::from_cents(next());
        }
    }
}

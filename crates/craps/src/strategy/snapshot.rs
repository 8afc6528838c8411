//! A player as a few numbers, which are the same wherever the future is.

use super::player::StrategyRun;
use crate::table::{BetSet, Money};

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
    /// The tallies that an `on` reads as they stood before the last roll.
    pub(super) ordinals: Vec<usize>,
    pub(super) shooter_profit: bool,
    pub(super) peak_profit: bool,
    /// Whether it matters that the shooter is new or that a 7 has just rolled.
    pub(super) timing: bool,
    pub(super) total: bool,
    pub(super) dice: bool,
    pub(super) point_made: bool,
    pub(super) seven_out: bool,
    pub(super) was_come_out: bool,
    pub(super) point: bool,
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
    /// Replaces `words` with all that can matter from `moment` on, except the player's net.
    pub(crate) fn save(&self, mentions: &Mentions, moment: Moment, words: &mut Vec<i64>) {
        words.clear();
        words.push(moment as i64);
        self.table
            .save(moment == Moment::BeforeTurn && mentions.timing, words);
        if moment == Moment::PlayingOut {
            return;
        }
        self.save_memory(mentions, words);
        if !self.loose_presses.is_empty() {
            (self.pressed & self.table.up()).save(words);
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
        words.push(self.facts(mentions));
        if !(mentions.won | mentions.lost).is_empty() {
            (last.won & mentions.won).save(words);
            (last.lost & mentions.lost).save(words);
            let paid = (last.won & mentions.winnings).into_iter();
            words.extend(paid.map(|bet| last.winnings[bet.index()].cents()));
            let parlays = (last.won & mentions.parlays).into_iter();
            words.extend(parlays.map(|bet| last.stakes[bet.index()].cents()));
            if last.won.meets(mentions.won) || last.lost.meets(mentions.lost) {
                let earlier =
                    |&tally: &usize| self.tallies[tally].earlier.min(mentions.tallies[tally]);
                words.extend(mentions.ordinals.iter().map(earlier));
            }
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
        self.load_memory(mentions, &mut next);
        if !self.loose_presses.is_empty() {
            self.pressed = BetSet::load(&mut next);
        }
        self.shooter_profit = Money::from_cents(if mentions.shooter_profit { next() } else { 0 });
        self.drawdown = Money::from_cents(if mentions.peak_profit { next() } else { 0 });
        let counts =
            (self.counts.iter_mut()).chain(self.tallies.iter_mut().map(|tally| &mut tally.times));
        for (count, ceiling) in counts.zip(mentions.ceilings()) {
            *count = if ceiling > 0 { next() } else { 0 };
        }
        let last = &mut self.last;
        let [total, low, high, point_made, seven_out, was_come_out, ..] = next().to_le_bytes();
        (last.total, last.dice) = (total, [low, high]);
        (last.point_made, last.seven_out) = (point_made == 1, seven_out == 1);
        last.was_come_out = was_come_out == 1;
        last.won = BetSet::load(&mut next);
        last.lost = BetSet::load(&mut next);
        for bet in last.won & mentions.winnings {
            last.winnings[bet.index()] = Money::from_cents(next());
        }
        for bet in last.won & mentions.parlays {
            last.stakes[bet.index()] = Money::from_cents(next());
        }
        for &tally in &mentions.ordinals {
            self.tallies[tally].earlier = next();
        }
    }

    /// Appends the variables and lists that a later turn can see.
    #[inline]
    pub(super) fn save_memory(&self, mentions: &Mentions, words: &mut Vec<i64>) {
        for &name in &mentions.memory {
            let (items, ceiling) = (&self.memory[name], mentions.memory_ceilings[name]);
            words.push(items.len() as i64);
            words.extend(items.iter().map(|&item| item.min(ceiling).cents()));
        }
    }

    #[inline]
    pub(super) fn load_memory(&mut self, mentions: &Mentions, next: &mut impl FnMut() -> i64) {
        for &name in &mentions.memory {
            let (items, length) = (&mut self.memory[name], next());
            items.clear();
            items.extend((0..length).map(|_| Money::from_cents(next())));
        }
    }

    /// Returns the facts of the last roll that the program reads, a byte each.
    #[inline]
    pub(super) fn facts(&self, mentions: &Mentions) -> i64 {
        let last = &self.last;
        let facts = [
            (mentions.total, last.total),
            (mentions.dice, last.dice[0]),
            (mentions.dice, last.dice[1]),
            (mentions.point_made, last.point_made.into()),
            (mentions.seven_out, last.seven_out.into()),
            (mentions.was_come_out, last.was_come_out.into()),
        ];
        let kept = facts.map(|(mentioned, fact)| i64::from(mentioned) * i64::from(fact));
        kept.into_iter().rfold(0, |word, fact| word << 8 | fact)
    }
}

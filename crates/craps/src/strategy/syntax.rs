//! A strategy as a tree, with every name resolved.

use std::{cmp::Ordering, sync::Arc};

use super::number::Number;
use crate::{
    diagnostic::Span,
    table::{Bet, BetDigest, BetKind, BetSet, Call},
};

/// Whose words a text holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Speaker {
    /// A file, which passes in silence over a bet that cannot be made yet.
    #[default]
    Strategy,
    /// A player at a live table, who declares nothing and is told why a statement did nothing.
    Player,
    /// Such a player in a save of version 1 or 2. For them no number was ambiguous, every `move`
    /// kept its count of proper units, and a group always covered the point.
    OldSave,
    /// The rule of a side bet, which pays or loses, and knows nothing of bets or money.
    Rule,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tree {
    pub(super) declarations: Vec<Declaration>,
    pub(super) body: Vec<Statement>,
    /// The statements that act on the table, in the order written.
    pub(super) sites: Vec<BetLine>,
    /// Whether it has a `say`.
    pub(super) speaks: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Declaration {
    pub(super) name: String,
    pub(super) kind: Declared,
    /// One value, or a list's items.
    pub(super) values: Vec<Expr>,
    /// Whether its first value is written as a percentage.
    pub(super) is_rate: bool,
    /// Whether any statement changes it.
    pub(super) changes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Declared {
    Param,
    Var,
    List,
}

/// A statement that acts on the table.
#[derive(Clone, Copy, Debug)]
pub(super) struct BetLine {
    pub(super) span: Span,
    pub(super) line: usize,
    /// Whether it is there to make a bet.
    pub(super) makes_a_bet: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Statement {
    pub(super) span: Span,
    /// What running it counts towards the limit on steps.
    pub(super) steps: i32,
    /// It does nothing unless the last roll won or lost one of these bets.
    pub(super) awaits: Option<BetDigest>,
    pub(super) action: Action,
}

/// What a statement does. A name is the index of its declaration.
#[derive(Clone, Debug)]
pub(super) enum Action {
    Stake {
        site: usize,
        verb: Verb,
        amount: Amount,
        bets: Bets,
    },
    /// A press whose amount follows from the bet itself.
    Press(usize, Press, Bets),
    Move(usize, Box<[Bets; 2]>),
    Remove(usize, Bets),
    Call(usize, Bets, Call),
    Assign(usize, Expr),
    AssignItem(usize, Expr, Expr),
    Add(usize, Expr),
    Drop(usize, End),
    Reset(usize),
    /// The first branch whose condition holds is run. An `else` has the condition 1.
    If(Vec<(Expr, Vec<Statement>)>),
    For(Items, Vec<Statement>),
    /// The block runs once for each bet that the last roll decided so.
    On(Box<Trigger>, Vec<Statement>),
    /// A side bet is settled at this payout, or else lost.
    Pay(Option<Expr>),
    Stop,
    /// The line, and what to print.
    Say(usize, Vec<Phrase>),
}

/// What an `on` waits for.
#[derive(Clone, Debug)]
pub(super) struct Trigger {
    pub(super) outcome: WinOrLoss,
    pub(super) bets: Bets,
    /// Which of this shooter's wins or losses, if not each.
    pub(super) nth: Option<Expr>,
    /// Whether its multiples count too.
    pub(super) repeats: bool,
    /// The index of the player's tally, if the bets are known without playing.
    pub(super) tally: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Press {
    Full,
    Half,
    Power,
    Parlay,
}

#[derive(Clone, Debug)]
pub(super) enum Phrase {
    Text(Arc<str>),
    Value(Expr),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Bet,
    Keep,
    Press,
    Resize,
}

#[derive(Clone, Debug)]
pub(super) enum Amount {
    Dollars(Expr),
    TimesFlat(Expr),
    Max,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum End {
    First,
    Last,
}

#[derive(Clone, Debug)]
pub(super) enum Items {
    Each(Vec<Expr>),
    List(usize),
}

/// One bet or a group of them, as a statement or a fact names it.
#[derive(Clone, Debug)]
pub(super) struct Bets {
    pub(super) span: Span,
    pub(super) which: Which,
    /// Whether an amount is for the whole group and buys it in sets, as in `44 on inside`.
    pub(super) in_sets: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Which {
    One(Bet),
    Every(BetSet),
    /// One number, or the two faces of a hop.
    Numbered(BetKind, Vec<Expr>),
    /// The bet that an `on` is running for, which is one of these.
    It(BetSet),
    /// A list, in a fact. A statement is instead repeated for each.
    Several(Vec<Bets>),
    /// The bets but for those on one number.
    Except(Box<Bets>, Box<Expr>),
}

impl Bets {
    /// Returns every bet that this could turn out to be.
    pub(super) fn possible(&self) -> BetSet {
        match &self.which {
            Which::One(bet) => (*bet).into(),
            Which::Every(set) | Which::It(set) => *set,
            Which::Numbered(kind, _) => BetSet::of_kind(*kind),
            Which::Several(list) => list.iter().flat_map(Self::possible).collect(),
            Which::Except(bets, _) => bets.possible(),
        }
    }

    /// Returns the bets, if they are known without playing.
    pub(super) fn constant(&self) -> Option<BetSet> {
        matches!(self.which, Which::One(_) | Which::Every(_)).then(|| self.possible())
    }

    /// Returns whether this names a group, in which an empty spot is nothing to remark on.
    #[inline]
    pub(super) fn is_group(&self) -> bool {
        match &self.which {
            Which::One(_) | Which::Numbered(..) | Which::It(_) => false,
            Which::Every(_) | Which::Several(_) => true,
            Which::Except(bets, _) => bets.is_group(),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Expr {
    pub(super) span: Span,
    pub(super) term: Term,
}

/// An expression. Runs of one precedence are flat, so that length never becomes depth.
#[derive(Clone, Debug)]
pub(super) enum Term {
    Number(Number),
    Param(usize),
    Var(usize),
    /// The name of the loop at this depth.
    Counter(usize),
    Fact(Fact),
    Query(BetFact, Box<Bets>),
    /// `hits` or `losses` of bets that are known without playing: an index of the player's tallies.
    Tally(usize),
    Item(usize, Box<Expr>),
    Len(usize),
    Sum(usize),
    Unary(Unary, Box<Expr>),
    Chain(Box<Expr>, Vec<(Operator, Expr)>),
    Compare(Relation, Box<[Expr; 2]>),
    Among(Box<Expr>, Vec<Expr>),
    And(Vec<Expr>),
    Or(Vec<Expr>),
    /// `cash` or `profit` compared with a bound. The answer holds for a whole range of cash.
    Threshold(Fact, Relation, Box<Expr>),
    /// `min(amount, cash)`, which is the same for all cash that covers the amount.
    AllIn(Box<Expr>),
    /// `cash` or `profit`, where the whole amount can only rise or only fall with it.
    SmoothFact(Fact),
    /// A variable in such a place.
    SmoothVar(usize),
}

impl Expr {
    pub(super) fn constant(&self) -> Option<Number> {
        match self.term {
            Term::Number(number) => Some(number),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    Point,
    PointOn,
    NewShooter,
    Cash,
    Profit,
    Bankroll,
    ShooterProfit,
    PeakProfit,
    /// The cash less the net. No word of the language names it, or the next.
    CashAtEven,
    /// The peak profit less the net.
    Drawdown,
    Count(RunningCount),
    TableUnit,
    TableMin,
    TableMax,
    Roll,
    LowDie,
    HighDie,
    PointMade,
    SevenOut,
    WasComeOut,
}

/// The facts that only go up by one, or back to 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RunningCount {
    ShooterRolls,
    PointsMade,
    Shooters,
    Rolls,
}

/// The decisions of a bet that a tally counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WinOrLoss {
    Win,
    Loss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BetFact {
    Stake,
    Count,
    ProperUnit,
    Won,
    Lost,
    Winnings,
    Tally(WinOrLoss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unary {
    Negate,
    Not,
    Floor,
    Ceil,
    Abs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Modulo,
    Min,
    Max,
}

/// A comparison, as the orderings that satisfy it: less, equal, greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Relation(pub(super) [bool; 3]);

impl Relation {
    #[inline]
    pub(super) fn accepts(self, ordering: Ordering) -> bool {
        self.0[(ordering as i8 + 1) as usize]
    }

    /// Returns the comparison with its two sides swapped.
    pub(super) fn mirrored(self) -> Self {
        let [less, equal, greater] = self.0;
        Self([greater, equal, less])
    }
}

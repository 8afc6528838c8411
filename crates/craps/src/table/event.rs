//! What happens to bets, and why the table says no.

use strum::IntoStaticStr;

use super::{bet::Bet, money::Money};

/// Whether a player has asked for a bet to work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Call {
    /// The bet works when the house rules say so.
    #[default]
    Normal,
    /// The bet works on every roll.
    On,
    /// The bet works on no roll.
    Off,
}

/// Something that happened to a bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum TableEvent {
    /// The bet went up on an empty spot.
    Made {
        /// The bet.
        bet: Bet,
        /// Its stake.
        stake: Money,
    },
    /// The stake was raised or lowered.
    Resized {
        /// The bet.
        bet: Bet,
        /// The stake before.
        from: Money,
        /// The stake now.
        to: Money,
    },
    /// The bet was taken down.
    Removed {
        /// The bet.
        bet: Bet,
        /// The stake that came back.
        stake: Money,
    },
    /// The bet was called on, off or back to normal.
    Called {
        /// The bet.
        bet: Bet,
        /// The call that now holds.
        call: Call,
    },
    /// The stake asked for was over the maximum or the odds limit.
    Cut {
        /// The bet.
        bet: Bet,
        /// The stake asked for.
        asked: Money,
        /// The limit that it was cut to.
        limit: Money,
    },
    /// The stake just set will be paid less than its odds, because payouts are in whole chips.
    Uneven {
        /// The bet.
        bet: Bet,
        /// Its stake.
        stake: Money,
        /// Multiples of this stake are paid in full.
        unit: Money,
    },
    /// An amount for a group was not whole sets, so some of it was not bet.
    LeftOver {
        /// The first bet of the group.
        bet: Bet,
        /// The money that stayed in hand.
        amount: Money,
        /// What one set costs.
        set: Money,
    },
    /// A strategy pressed the bet once more, though nothing has won since it last did.
    PressedAgain {
        /// The bet.
        bet: Bet,
    },
    /// The table said no, and nothing changed.
    Refused {
        /// The bet.
        bet: Bet,
        /// The reason.
        refusal: BetRefusal,
    },
    /// The bet won.
    Won {
        /// The bet.
        bet: Bet,
        /// Its stake.
        stake: Money,
        /// The winnings, after commission and without the stake.
        amount: Money,
        /// The commission that the house kept.
        commission: Money,
        /// Whether the bet is still up.
        stays: bool,
    },
    /// The bet lost.
    Lost {
        /// The bet.
        bet: Bet,
        /// Its stake.
        stake: Money,
        /// The loss: the stake and any commission paid up front, or the losing part of a split bet.
        amount: Money,
    },
    /// The bet was decided with neither a win nor a loss, and came down.
    Pushed {
        /// The bet.
        bet: Bet,
        /// The stake that came back.
        stake: Money,
    },
    /// Odds that were off came back, because their flat bet was decided.
    Returned {
        /// The bet.
        bet: Bet,
        /// The stake that came back.
        stake: Money,
    },
    /// A come or don't come bet travelled to its number.
    Moved {
        /// The bet as it is now, with its number.
        bet: Bet,
        /// Its stake.
        stake: Money,
    },
}

impl TableEvent {
    /// Returns the bet that this happened to.
    pub const fn bet(&self) -> Bet {
        let mut event = *self;
        *event.bet_mut()
    }

    pub(super) const fn bet_mut(&mut self) -> &mut Bet {
        match self {
            Self::Made { bet, .. }
            | Self::Resized { bet, .. }
            | Self::Removed { bet, .. }
            | Self::Called { bet, .. }
            | Self::Cut { bet, .. }
            | Self::Uneven { bet, .. }
            | Self::LeftOver { bet, .. }
            | Self::PressedAgain { bet }
            | Self::Refused { bet, .. }
            | Self::Won { bet, .. }
            | Self::Lost { bet, .. }
            | Self::Pushed { bet, .. }
            | Self::Returned { bet, .. }
            | Self::Moved { bet, .. } => bet,
        }
    }

    /// Returns what this added to the player's worth, which is zero except for wins and losses.
    pub fn gain(&self) -> Money {
        match *self {
            Self::Won { amount, .. } => amount,
            Self::Lost { amount, .. } => -amount,
            _ => Money::ZERO,
        }
    }
}

/// Why the table will not do what was asked. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BetRefusal {
    /// The house rules have no such bet.
    #[error("this table does not offer it")]
    NotOffered,
    /// The bet is made on a come-out.
    #[error("it is taken only while the point is off")]
    PointIsOn,
    /// The bet is made after a come-out.
    #[error("it is taken only while the point is on")]
    PointIsOff,
    /// Odds have nothing to stand behind.
    #[error("odds go behind a flat bet that has its number")]
    NoFlatBet,
    /// A side bet on a whole hand came too late.
    #[error("it is taken only before a shooter's first roll")]
    ShooterHasRolled,
    /// A side bet that runs from one 7 to the next came too late.
    #[error("it is taken only before the first roll or just after a 7")]
    NotAfterSeven,
    /// A come or don't come bet cannot be made on a number.
    #[error("only the dice can move this bet to a number")]
    MustTravel,
    /// There is no bet on the spot to change.
    #[error("there is no such bet on the table")]
    NotUp,
    /// A new bet was asked for on a spot that has one.
    #[error("that bet is already up; press or resize it")]
    AlreadyUp,
    /// A pass, come or put bet has its number.
    #[error("it has its number, so it cannot be reduced")]
    CannotReduce,
    /// A don't bet has its number.
    #[error("it has its number, so it cannot be raised")]
    CannotRaise,
    /// A side bet has seen a roll.
    #[error("it cannot change once a roll has been made")]
    UnderWay,
    /// The bet always works.
    #[error("only place, buy, lay, hard and odds bets can be called on or off")]
    CannotCall,
    /// The stake is too small.
    #[error("{stake} is under the minimum of {minimum}")]
    UnderMinimum {
        /// The stake asked for.
        stake: Money,
        /// The least that the table takes on this bet.
        minimum: Money,
    },
    /// A press is too small to add a chip.
    #[error("a press of {amount} is less than one {chip} chip")]
    UnderOneChip {
        /// The amount to press by.
        amount: Money,
        /// The smallest chip.
        chip: Money,
    },
    /// The player cannot cover the bet in full.
    #[error("it needs {needed}, and cash is {cash}")]
    ShortOfCash {
        /// What the bet would take from cash.
        needed: Money,
        /// The player's cash.
        cash: Money,
    },
    /// A bet that looks at the faces is up, and the roll is known only by its total.
    #[error("a bet that is up needs both dice, and this roll is only a total")]
    NeedsBothDice,
    /// The player is worth more than twice [`Money::LIMIT`].
    #[error("the house has run out of money")]
    HouseIsBroke,
    /// A parlay or a power press has no win to add.
    #[error("it did not win on the last roll")]
    DidNotWin,
    /// An amount is too small to spread over a group such as `inside`.
    #[error("{amount} is less than one set of the group, which is {set}")]
    UnderOneSet {
        /// The amount for the whole group.
        amount: Money,
        /// What one set costs.
        set: Money,
    },
}

//! Why a search gives no answer.

use crate::table::Money;

/// Tells the caller that the search is alive, and fails if the caller cancels.
pub(super) type Pulse<'a> = &'a dyn Fn() -> Result<(), Error>;

/// Why a search for the best play gives no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The player already has the goal.
    #[error("a goal of {goal} is not above the bankroll of {bankroll}")]
    GoalIsMet {
        /// The cash to leave with.
        goal: Money,
        /// The cash at the start.
        bankroll: Money,
    },
    /// The goal is more than [`MAX_GOAL_CHIPS`](super::MAX_GOAL_CHIPS).
    #[error("a goal of {goal} is over the limit of {most}, which is 100,000 of this table's chips")]
    GoalTooFar {
        /// The cash to leave with.
        goal: Money,
        /// The largest goal at this table.
        most: Money,
    },
    /// The player cannot make the first bet.
    #[error("a bankroll of {bankroll} is under the table minimum of {minimum}")]
    BankrollUnderMinimum {
        /// The cash at the start.
        bankroll: Money,
        /// The smallest line bet.
        minimum: Money,
    },
    /// The limit on risk allows no bet.
    #[error("a risk of {risk} is under the table minimum of {minimum}")]
    RiskUnderMinimum {
        /// The most that may be on the table.
        risk: Money,
        /// The smallest line bet.
        minimum: Money,
    },
    /// The step is not a count of chips above zero.
    #[error("a step of {step} is not a whole number of {chip} chips")]
    UnevenStep {
        /// The step that was asked for.
        step: Money,
        /// The table's chip.
        chip: Money,
    },
    /// The table has no line bet on the side that was asked for.
    #[error("this table takes no line bet on that side")]
    NoLineBet,
    /// The policy is too long for [`MAX_FILE_BYTES`](crate::MAX_FILE_BYTES).
    #[error("this policy does not fit in a strategy file, whose limit is 1 MiB")]
    TooLongToWrite,
    /// The progress callback asked to stop.
    #[error("the search was cancelled")]
    Cancelled,
}

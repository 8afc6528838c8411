//! Why an analysis gives no answer.

use crate::Diagnostic;

/// Why an analysis gives no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A strategy has a mistake that came to light in play.
    #[error(transparent)]
    Strategy(#[from] Diagnostic),
    /// An exact answer was asked for, and is over the budget.
    #[error("{strategy} cannot be solved exactly: {overrun}")]
    OverBudget {
        /// The strategy's name.
        strategy: String,
        /// The budget that ran out.
        overrun: Overrun,
    },
    /// The limits never end a session of this strategy.
    #[error("the first 16 sessions of {strategy} all ran into the limit of 1,000,000 rolls")]
    Endless {
        /// The strategy's name.
        strategy: String,
    },
    /// The strategy is so long that not one session could be played to its end.
    #[error("no session of {strategy} had ended at the limit of 200,000,000 steps")]
    TooSlow {
        /// The strategy's name.
        strategy: String,
    },
    /// The number of sessions is zero or over [`MAX_SESSIONS`](super::MAX_SESSIONS).
    #[error("an analysis plays from 1 to the limit of 10,000,000,000 sessions, not {0}")]
    Sessions(u64),
    /// There are more plans than [`MAX_PLANS`](super::MAX_PLANS).
    #[error("an analysis compares up to the limit of 32 strategies, not {0}")]
    TooManyPlans(usize),
    /// The share of sessions to survive is not between 0 and 1.
    #[error("the share of sessions to survive must be above 0% and below 100%")]
    Share,
    /// A trip has no sessions or too many, or a limit on its money is out of range.
    #[error("a trip has 1 to 60 days of 1 to 24 sessions, and limits from $0.01 up")]
    Itinerary,
    /// A [`Part`](super::Part) is damaged, missing, repeated or of another analysis.
    #[error("the parts of this simulation do not fit together")]
    Parts,
    /// The system has too little memory for the results of a simulation.
    #[error("there is not enough memory for this simulation")]
    OutOfMemory,
    /// The progress callback asked to stop.
    #[error("the analysis was cancelled")]
    Cancelled,
}

/// The part of the exact solver's budget that ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Overrun {
    /// The table and the variables can stand in too many ways.
    #[error("it has too many states")]
    States,
    /// The net can take too many values.
    #[error("its results spread over too many amounts")]
    Amounts,
    /// The system has less memory than the budget allows.
    #[error("there is not enough memory")]
    Memory,
    /// Pushing the probabilities through would take too long.
    #[error("it would take too much work")]
    Work,
}

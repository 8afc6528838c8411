//! What a strategy does to a bankroll: exactly where that is feasible, and otherwise by simulation.
//!
//! Most strategies have few states. The real table and the real strategy are run once for each
//! state and roll, and the result is remembered. A simulated roll is then one look-up, and the same
//! steps are a Markov chain that can be solved outright.
//!
//! ```
//! use std::ops::ControlFlow;
//! use tumbledown_craps::{
//!     analysis::Analysis,
//!     session::{Limits, Plan},
//!     strategy::Strategy,
//!     table::{Money, Rules},
//! };
//!
//! let strategy = Strategy::parse("flat", "bet 10 on pass")?;
//! let one_game = Limits::default().rolls(1);
//! let plan = Plan::new(&strategy, &Rules::standard(), Money::dollars(100), one_game)?;
//! let report = Analysis::new([plan]).run(&"any seed".into(), |_, _| ControlFlow::Continue(()))?;
//! assert!((report.summaries()[0].p_ahead() - 244.0 / 495.0).abs() < 1e-12);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod automaton;
mod backtest;
mod bankroll;
mod error;
mod exact;
mod memory;
mod parts;
mod progress;
#[cfg(test)]
#[path = "../tests/table/random.rs"]
pub(crate) mod random;
mod report;
mod request;
mod simulation;
mod statistics;
mod trip;

pub use backtest::{Backtest, PlayedSession};
pub use error::{Error, Overrun};
pub use parts::{Part, PendingAnalysis};
pub use report::{
    Basis, Difference, Distribution, RemarkKind, Sample, StrategyRemark, Summaries, Summary,
};
pub use request::{Analysis, MAX_PLANS, MAX_SESSIONS, Method};
pub use simulation::check_ends;
pub use trip::{Itinerary, MAX_DAYS, MAX_PER_DAY, MAX_TRIPS, Trip, TripSummary};

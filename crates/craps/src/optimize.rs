//! The way to bet that gives the best chance of reaching a goal.
//!
//! A [`Search`] weighs every way of playing one line bet at a time, of any legal size, with any
//! legal odds behind it. That is a Markov decision problem over the player's cash, and policy
//! iteration solves it: the search ends when no single change helps at any amount of cash.
//!
//! ```
//! use std::ops::ControlFlow;
//! use tumbledown_craps::{optimize::Search, table::{Money, Rules}};
//!
//! let search = Search::new(&Rules::standard(), Money::dollars(100), Money::dollars(200));
//! let best = search.run(|_, _| ControlFlow::Continue(()))?;
//! assert_eq!(format!("{:.4}", best.p_goal()), "0.4972");
//! assert_eq!(best.ceiling(), Some(0.5));
//! # Ok::<(), tumbledown_craps::optimize::Error>(())
//! ```

mod card;
mod chain;
mod error;
mod improve;
mod lanes;
mod line;
mod minima;
mod optimum;
mod problem;
mod regret;
mod rule;
mod search;
mod sieve;
mod strategy_file;

pub use card::{Card, CardRow};
pub use error::Error;
pub use optimum::{BestBet, Optimum};
pub use rule::RuleOfThumb;
pub use search::{LineSide, MAX_GOAL_CHIPS, Search};

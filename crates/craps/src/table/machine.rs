//! The state machine of a side bet, and its chances.
//!
//! A roll is one look-up. The chances are a system of linear equations, one for each state, which is
//! solved by eliminating states in an order that is found once. That is done in floating point for
//! play, and modulo primes for the exact fractions.

mod elimination;
mod exact;
mod graph;
mod solved;

pub(crate) use graph::{Machine, Transition};
pub(crate) use solved::SolvedMachine;

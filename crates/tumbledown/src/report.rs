//! What the commands of the casino table print, as text and as JSON.

mod analysis;
mod catalogue;
mod columns;
mod dollars;
mod keys;
mod ledger;

pub(crate) use analysis::{Comparison, Contender};
pub(crate) use catalogue::{odds, strategies, strategy};
pub(crate) use dollars::Dollars;
pub(crate) use ledger::Ledger;

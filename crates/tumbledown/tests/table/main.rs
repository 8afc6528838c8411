//! The commands of the casino table, as a user runs them.

mod advise;
mod analyze;
mod at_the_table;
mod audit;
mod awkward_files;
mod backtest;
mod casino;
mod catalogue;
mod dice_logs;
mod headline;
mod my_casino;
mod optimize;
mod replay;
#[path = "../support/program.rs"]
mod support;
mod trips;

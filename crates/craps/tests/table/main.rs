//! The casino table, the strategy language, sessions and their analysis.

mod analysis;
mod audit;
mod average;
mod backtests;
mod best_play;
mod betting;
mod catalogue;
mod dealer_talk;
mod diagnostics;
mod exact;
mod house_rules;
mod language;
mod library;
mod loaded;
mod loaded_odds;
mod long_forms;
mod net_cancels;
mod odds;
mod parts;
mod properties;
mod random;
mod sessions;
mod settling;
mod support;
mod table_files;
mod trips;

//! The conventions that every command shares.

mod files;
mod help;
#[cfg(unix)]
mod links;
mod nothing_lost;
mod numbers;
mod released;
mod streams;
#[path = "../support/program.rs"]
mod support;
mod text;

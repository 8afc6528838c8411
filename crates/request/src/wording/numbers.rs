//! Numbers as people like to read them.

use std::fmt::Display;

pub use tumbledown_notation::grouped;

/// Writes a count of things whose plural ends in `s`: `1 game` or `1,000 games`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

//! Numbers as people like to read them.

use std::fmt::Display;

/// Writes a number with thousands separators: `-1,234,567` or `1,234.5`.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let first = text.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
    let digits = text[first..].bytes().take_while(u8::is_ascii_digit).count();
    for from_end in (3..digits).step_by(3) {
        text.insert(first + digits - from_end, ',');
    }
    text
}

/// Writes a count of things whose plural ends in `s`: `1 game` or `1,000 games`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

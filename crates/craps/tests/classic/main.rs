//! The classic game, played by the roll and in bulk.

mod game;
mod streaks;

/// Returns the lines of the seed catalogue that begin with `kind`, without that word.
fn catalogue(kind: &str) -> Vec<&'static str> {
    let lines = include_str!("catalogue.txt").lines();
    let entries: Vec<_> = lines
        .filter_map(|line| line.strip_prefix(kind))
        .map(str::trim)
        .collect();
    assert!(!entries.is_empty());
    entries
}

//! Seeded sessions never change.

use tumbledown_craps::{
    session::{Entry, Limits},
    strategy::BuiltIn,
};

use crate::support::{plan, simulate};

#[test]
fn the_session_catalogue_never_changes() {
    let mut found = String::from("# Seed, session: its first rolls\n");
    for (seed, session) in [
        ("0", 1),
        ("7", 1),
        ("7", 2),
        ("friday night", 10_000_000_000),
    ] {
        found += &format!("{seed}, {session}:");
        for entry in plan("", 500, Limits::default().rolls(16)).replay(&seed.into(), session) {
            if let Ok(Entry::Roll { roll, .. }) = entry {
                found += &format!(" {roll}");
            }
        }
        found += "\n";
    }
    found += "\n# Strategy: the average, best and worst of 100 sessions of the seed `tests`, with $500\n";
    for strategy in BuiltIn::all() {
        let summary = simulate(&plan(strategy.text(), 500, Limits::default()), 100);
        let sample = summary.sample().unwrap();
        let [best, worst] =
            [sample.best, sample.worst].map(|(session, net)| format!("{net:+} in {session}"));
        let points = summary.distribution().points().iter();
        let cents: f64 = points
            .map(|(net, chance)| net.cents() as f64 * (100.0 * chance).round())
            .sum();
        found += &format!(
            "{}: {:.2}, {best}, {worst}\n",
            strategy.name(),
            cents / 100.0 / 100.0
        );
    }
    assert!(
        found.lines().eq(include_str!("catalogue.txt").lines()),
        "{found}"
    );
}

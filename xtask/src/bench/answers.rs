//! The best play, side bets, trips, advice, loaded dice and the audit, in rolls of the plain loop or against fair dice.

use std::fs;

use anyhow::Result;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{
    harness::{Bench, Peer, SpeedTarget},
    measure::Measured,
};

pub(super) const PEERS: &[Peer] = &[];

const PLAIN_GAMES: u64 = 50_000_000;

/// Two runs of the same work differ by up to this share.
const NOISE: f64 = 0.1;

pub(super) fn run(bench: &mut Bench) -> Result<()> {
    let optimize = |bankroll: u32| format!("optimize --bankroll {bankroll} --threads 1");
    in_plain_rolls(bench, "optimize $500 to $1,000", &optimize(500), 400.0)?;
    let large = in_plain_rolls(
        bench,
        "optimize $5,000 to $10,000",
        &optimize(5_000),
        4_000.0,
    )?;
    bench.check(
        "  peak memory",
        large.peak_bytes / 1e6,
        "MB",
        SpeedTarget::AtMost(200.0),
    );

    for (bet, name) in ["ride the line", "hot hand", "replay"].into_iter().zip(1..) {
        fs::write(
            bench.folder().join(format!("{name}.toml")),
            format!("side_bets = ['{bet}']"),
        )?;
        in_plain_rolls(
            bench,
            &format!("odds with {bet}"),
            &format!("odds --table {name}.toml"),
            400.0,
        )?;
    }
    for system in ["pass-odds", "iron-cross"] {
        let trip = format!(
            "trip {system} --bankroll 1500 --days 3 --per-day 2 --buy-in 250 --day-limit 500 \
             --minimum 15 --hours 2 --threads 1"
        );
        in_plain_rolls(bench, &format!("a trip of {system}"), &trip, 1_000.0)?;
    }
    for aim in ["safety", "ahead", "goal --stop-win 150"] {
        let advise =
            format!("advise --bankroll 300 --minimum 15 --hours 4 --threads 1 --aim {aim}");
        in_plain_rolls(bench, &format!("advise for {aim}"), &advise, 1_500.0)?;
    }

    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut die = || dice.random_range(1..=6);
    let log = String::from_iter((0..1_000_000).map(|_| format!("{}-{}\n", die(), die())));
    fs::write(bench.folder().join("million.txt"), log)?;
    in_plain_rolls(bench, "audit a million rolls", "audit million.txt", 200.0)?;

    for loading in ["--sevens 6.3", "--faces 1,1,1,1,1,1.1"] {
        loaded(bench, loading, "exact", 1.0 - NOISE)?;
        loaded(bench, loading, "simulate", 0.5)?;
    }
    Ok(())
}

/// Checks that a command takes no longer than `most` million rolls of the plain loop.
fn in_plain_rolls(bench: &mut Bench, what: &str, command: &str, most: f64) -> Result<Measured> {
    let [plain, ours] = bench.race([
        bench.peer("plain-loop", &[PLAIN_GAMES]),
        bench.ours(&format!("craps {command} --json")),
    ])?;
    bench.report(what, ours.seconds, "s");
    let rolls = ours.seconds * plain.rate("/rolls")?;
    bench.check(
        "  in rolls of the plain loop",
        rolls / 1e6,
        "M",
        SpeedTarget::AtMost(most),
    );
    Ok(ours)
}

/// Compares the speed of `method` with loaded and with fair dice. Loaded hands have another length,
/// so it is counted in the rolls of a session.
fn loaded(bench: &mut Bench, loading: &str, method: &str, least: f64) -> Result<()> {
    let analyze = format!(
        "craps analyze three-point-molly --method {method} --bankroll 1000 --shooters 10 \
         --threads 1 --seed 1 --json"
    );
    let [fair, loaded] = bench.race([
        bench.ours(&analyze),
        bench.ours(&format!("{analyze} {loading}")),
    ])?;
    let ratio = loaded.rate("/results/0/mean_rolls")? / fair.rate("/results/0/mean_rolls")?;
    bench.check(
        &format!("{method} with {loading}, against fair dice"),
        ratio,
        "x",
        SpeedTarget::AtLeast(least),
    );
    Ok(())
}

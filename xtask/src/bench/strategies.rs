//! `craps analyze` against the plain loop, which makes no bets at all, and against crapssim.

use std::{env, fs, path::PathBuf, process::Command};

use anyhow::Result;

use super::{
    harness::{Bench, Peer, SpeedTarget},
    measure::Measured,
};
use crate::workspace;

pub(super) const PEERS: &[Peer] = &[];

/// Names a Python that has crapssim 0.4.1. Without it that peer is left out.
const PYTHON: &str = "CRAPSSIM_PYTHON";

const MAIN_SYSTEMS: [&str; 4] = [
    "pass-odds",
    "iron-cross",
    "three-point-molly",
    "press-and-regress",
];

/// The built-in systems, and others as players write them.
const FOLDERS: [&str; 3] = [
    "crates/craps/strategies",
    "crates/craps/tests/table/systems",
    "xtask/systems",
];

const TERMS: &str = "--shooters 10 --threads 1 --seed 1 --json";
const PLAIN_GAMES: u64 = 50_000_000;

pub(super) fn run(bench: &mut Bench) -> Result<()> {
    for name in MAIN_SYSTEMS {
        main_system(bench, name)?;
    }
    if env::var_os(PYTHON).is_none() {
        println!("  (set {PYTHON} to a Python with crapssim 0.4.1 to compare with that too)");
    }
    exact(
        bench,
        "exact three-point-molly",
        "--method exact --bankroll 1000",
        70.0,
    )?;
    exact(
        bench,
        "the same from $500, with --stop-win 500, under auto",
        "--bankroll 500 --stop-win 500",
        2_000.0,
    )
}

/// Times `auto` up to its answer or its first session, and a million sessions, for every system.
pub(super) fn every_system(bench: &mut Bench) -> Result<()> {
    for path in systems()? {
        let name = path.file_stem().unwrap_or_default().display();
        fs::copy(&path, bench.folder().join("system.craps"))?;
        let analyze = |flags| {
            bench.ours(&format!(
                "craps analyze system.craps --bankroll 1000 {TERMS} {flags}"
            ))
        };
        let [plain, auto, simulated] = bench.race([
            bench.peer("plain-loop", &[PLAIN_GAMES / 5]),
            analyze("--sessions 1"),
            analyze("--method simulate --sessions 1M"),
        ])?;
        let plain = plain.rate("/rolls")?;
        let outcome = if is_exact(&auto) {
            "answers"
        } else {
            "simulates"
        };
        bench.check(
            &format!("{name}: auto {outcome} after"),
            auto.seconds * plain / 1e6,
            "M rolls",
            SpeedTarget::AtMost(200.0),
        );
        let ratio = simulated.rate("/results/0/mean_rolls")? * 1e6 / plain;
        bench.check(
            "  simulated, against the plain loop",
            ratio,
            "x",
            SpeedTarget::AtLeast(0.2),
        );
    }
    Ok(())
}

fn systems() -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for folder in FOLDERS {
        for entry in fs::read_dir(workspace::root().join(folder))? {
            paths.push(entry?.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn is_exact(run: &Measured) -> bool {
    run.number("/results/0/unresolved").is_ok()
}

fn main_system(bench: &mut Bench, name: &str) -> Result<()> {
    const SESSIONS: f64 = 3e6;
    let [plain, ours] = bench.race([
        bench.peer("plain-loop", &[PLAIN_GAMES]),
        bench.ours(&format!(
            "craps analyze {name} --method simulate --sessions {SESSIONS} --bankroll 1000 {TERMS}"
        )),
    ])?;
    let rate = ours.rate("/results/0/mean_rolls")? * SESSIONS;
    bench.report(name, rate / 1e6, "M rolls/s");
    bench.check(
        "  against the plain loop",
        rate / plain.rate("/rolls")?,
        "x",
        SpeedTarget::AtLeast(1.5),
    );
    if let Some(python) = env::var_os(PYTHON) {
        let mut crapssim = Command::new(python);
        crapssim.args(["-c", include_str!("crapssim_peer.py"), name]);
        let [peer] = bench.race([crapssim])?;
        bench.report(
            "  against crapssim",
            rate * peer.number("/seconds")? / peer.number("/rolls")?,
            "x",
        );
    }
    Ok(())
}

/// Checks that the three-point Molly is solved in the time of `most` million rolls of the plain loop.
fn exact(bench: &mut Bench, what: &str, flags: &str, most: f64) -> Result<()> {
    let [plain, exact] = bench.race([
        bench.peer("plain-loop", &[PLAIN_GAMES]),
        bench.ours(&format!("craps analyze three-point-molly {flags} {TERMS}")),
    ])?;
    bench.report(what, exact.seconds, "s");
    bench.check(
        "  exact answers",
        u8::from(is_exact(&exact)).into(),
        "",
        SpeedTarget::AtLeast(1.0),
    );
    let rolls = exact.seconds * plain.rate("/rolls")?;
    bench.check(
        "  in rolls of the plain loop",
        rolls / 1e6,
        "M",
        SpeedTarget::AtMost(most),
    );
    bench.check(
        "  peak memory",
        exact.peak_bytes / 1e6,
        "MB",
        SpeedTarget::AtMost(1_000.0),
    );
    Ok(())
}

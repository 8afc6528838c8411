//! `craps analyze` against the plain loop, which makes no bets at all, and against crapssim.

use std::{env, fs, process::Command};

use anyhow::Result;

use super::harness::{Bench, Peer, Target};

pub(super) const PEERS: &[Peer] = &[];

/// Names a Python that has crapssim 0.4.1. Without it that peer is left out.
const PYTHON: &str = "CRAPSSIM_PYTHON";

macro_rules! built_in {
    ($name:literal) => {
        (
            $name,
            include_str!(concat!(
                "../../../crates/craps/strategies/",
                $name,
                ".craps"
            )),
        )
    };
}

const SYSTEMS: [(&str, &str); 4] = [
    built_in!("pass-odds"),
    built_in!("iron-cross"),
    built_in!("three-point-molly"),
    built_in!("press-and-regress"),
];

/// From the kindest way to read cash on every roll to one that no remembered step can help.
const CASH_READERS: [(&str, &str); 3] = [
    (
        "compares-cash",
        "if cash > 900: bet 10 on pass\nif cash <= 900: bet 5 on pass\nbet max on pass odds",
    ),
    ("stakes-cash", "bet max(5, cash / 100) on field"),
    (
        "molly-by-cash",
        "var unit = 0\nunit = max(5, cash / 100)\nbet unit on pass\nbet 2x on pass odds\n\
         if count(come) < 2: bet unit on come\nbet 2x on come odds",
    ),
];

const TERMS: &str = "--bankroll 1000 --shooters 10 --threads 1 --seed 1 --json";
const PLAIN_GAMES: u64 = 50_000_000;

pub(super) fn run(bench: &mut Bench) -> Result<()> {
    for (name, text) in SYSTEMS {
        let rate = simulate(bench, name, text, 3_000_000, 1.0)?;
        if let Some(python) = env::var_os(PYTHON) {
            let mut crapssim = Command::new(python);
            crapssim.args(["-c", include_str!("crapssim_peer.py"), name]);
            let [peer] = bench.race([crapssim])?;
            bench.report("  against crapssim", rate / peer.rate("/rolls")?, "x");
        }
    }
    if env::var_os(PYTHON).is_none() {
        println!("  (set {PYTHON} to a Python with crapssim 0.4.1 to compare with that too)");
    }
    for (name, text) in CASH_READERS {
        simulate(bench, name, text, 500_000, 0.1)?;
    }

    let [plain, exact] = bench.race([
        bench.peer("plain-loop", &[PLAIN_GAMES]),
        bench.ours(&format!(
            "craps analyze three-point-molly.craps --method exact {TERMS}"
        )),
    ])?;
    bench.report("exact three-point-molly", exact.seconds, "s");
    let rolls = exact.seconds * plain.rate("/rolls")?;
    bench.check(
        "  in rolls of the plain loop",
        rolls / 1e6,
        "M",
        Target::AtMost(2_000.0),
    );
    bench.check(
        "  peak memory",
        exact.peak_bytes / 1e6,
        "MB",
        Target::AtMost(1_000.0),
    );
    Ok(())
}

/// Races a strategy file against the plain loop, and returns its rolls a second.
fn simulate(bench: &mut Bench, name: &str, text: &str, sessions: u32, target: f64) -> Result<f64> {
    fs::write(bench.folder().join(format!("{name}.craps")), text)?;
    let [plain, ours] = bench.race([
        bench.peer("plain-loop", &[PLAIN_GAMES]),
        bench.ours(&format!(
            "craps analyze {name}.craps --method simulate --sessions {sessions} {TERMS}"
        )),
    ])?;
    let rate = ours.rate("/results/0/mean_rolls")? * f64::from(sessions);
    bench.report(name, rate / 1e6, "M rolls/s");
    bench.check(
        "  against the plain loop",
        rate / plain.rate("/rolls")?,
        "x",
        Target::AtLeast(target),
    );
    Ok(rate)
}

//! The longest that a player or a game master waits, in rolls of the plain loop.

use std::{env, fs, process::Command};

use anyhow::{Result, ensure};

use super::harness::{Bench, SpeedTarget};
use crate::workspace;

/// Names a Python that has stormpy 2. Without it that peer is left out.
const PYTHON: &str = "STORM_PYTHON";

/// An evening, as players ask about it.
const EVENING: &str = "--bankroll 1000 --minimum 15 --hours 4 --threads 1 --seed 1 --json";

pub(super) fn run(bench: &mut Bench) -> Result<()> {
    let [plain] = bench.race([bench.peer("plain-loop", &[50_000_000])])?;
    let millions_a_second = plain.rate("/rolls")? / 1e6;
    let time = |bench: &Bench, command: &str| -> Result<f64> {
        Ok(bench.race([bench.ours(command)])?[0].seconds * millions_a_second)
    };

    let mut waits = Vec::new();
    for file in fs::read_dir(workspace::root().join("crates/craps/strategies"))? {
        let name = file?.file_name().to_string_lossy().replace(".craps", "");
        let analyze = format!("craps analyze {name} --sessions 1 {EVENING}");
        waits.push((time(bench, &analyze)?, name));
    }
    waits.sort_by(|one, other| other.0.total_cmp(&one.0));
    bench.report(
        "auto for four hours, at the median",
        waits[waits.len() / 2].0,
        "M rolls",
    );
    for (wait, name) in &waits[..4] {
        bench.check(
            &format!("  {name}"),
            *wait,
            "M rolls",
            SpeedTarget::AtMost(300.0),
        );
    }

    let molly = format!("craps analyze three-point-molly --method exact {EVENING}");
    let scene = "dungeon export --plan rooms --floors 2 --seed 1 --threads 1 --force -o a.dd2vtt";
    for (what, command, most) in [
        ("exact three-point-molly for four hours", &*molly, 40.0),
        (
            "optimize at a bubble table",
            "craps optimize --table bubble --threads 1",
            400.0,
        ),
        ("two floors as .dd2vtt", scene, 90.0),
    ] {
        bench.check(
            what,
            time(bench, command)?,
            "M rolls",
            SpeedTarget::AtMost(most),
        );
    }
    sweep(bench)?;
    storm(bench)
}

fn sweep(bench: &mut Bench) -> Result<()> {
    let [few, many] = bench.race([10, 100].map(|results| {
        bench.ours(&format!(
            "craps analyze three-point-molly --method simulate --sessions 20k --threads 1 \
             --seed 1 --sweep bankroll=1001..{}:1",
            1_000 + results
        ))
    }))?;
    let (what, ratio) = (
        "memory for 100 results, against 10",
        many.peak_bytes / few.peak_bytes,
    );
    bench.check(what, ratio, "x", SpeedTarget::AtMost(1.5));
    Ok(())
}

fn storm(bench: &mut Bench) -> Result<()> {
    let Some(python) = env::var_os(PYTHON) else {
        println!("  (set {PYTHON} to a Python with stormpy to compare with Storm too)");
        return Ok(());
    };
    let system = "bet 5 on pass\nif point_on and count(come) < 2: bet 5 on come\nbet 10 on odds";
    fs::write(bench.folder().join("comes.craps"), system)?;
    let mut storm = Command::new(python);
    storm.args(["-c", include_str!("storm_peer.py")]);
    let [peer, ours] = bench.race([
        storm,
        bench.ours(
            "craps analyze comes.craps --bankroll 5000 --stop-win 500 --stop-loss 500 \
             --method exact --threads 1 --json",
        ),
    ])?;
    let gap = peer.number("/p")? - ours.number("/results/0/endings/stop_win")?;
    ensure!(gap.abs() < 1e-6, "Storm's answer differs by {gap}");
    let ratio = peer.number("/seconds")? / ours.seconds;
    bench.check(
        "between two limits, against Storm",
        ratio,
        "x",
        SpeedTarget::AtLeast(50.0),
    );
    Ok(())
}

//! Making dungeons that need no guess, and puzzles, timed in rolls of the plain loop.

use anyhow::Result;

use super::harness::{Bench, SpeedTarget};

pub(super) fn run(bench: &mut Bench) -> Result<()> {
    let hard = |command: &str, size: &str| {
        bench.ours(&format!(
            "dungeon {command} --difficulty hard --no-guess --seed 1 {size}"
        ))
    };
    let largest = "--rows 100 --cols 100";
    let [plain, small, large, solved] = bench.race([
        bench.peer("plain-loop", &[30_000_000]),
        hard("generate", ""),
        hard("generate", largest),
        hard("solve --blind", largest),
    ])?;
    let rolls_a_second = plain.rate("/rolls")?;
    for (size, run, most) in [("8 x 12", small, 10.0), ("100 x 100", large, 1_000.0)] {
        bench.report(
            &format!("generate a hard no-guess {size}"),
            run.seconds * 1e3,
            "ms",
        );
        let rolls = run.seconds * rolls_a_second / 1e6;
        bench.check(
            "  in rolls of the plain loop",
            rolls,
            "M rolls",
            SpeedTarget::AtMost(most),
        );
    }
    bench.report(
        "generate that, and solve it blind",
        solved.seconds * 1e3,
        "ms",
    );
    puzzles(bench, rolls_a_second)
}

/// Makes each puzzle of a year. The search is a matter of luck, so the slowest day is what counts.
fn puzzles(bench: &mut Bench, rolls_a_second: f64) -> Result<()> {
    let mut rolls = Vec::new();
    for (month, days) in (1..).zip([31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]) {
        for day in 1..=days {
            let daily = bench.ours(&format!("dungeon generate --daily=2027-{month}-{day}"));
            let [run] = bench.race([daily])?;
            rolls.push(run.seconds * rolls_a_second / 1e6);
        }
    }
    let mean = rolls.iter().sum::<f64>() / rolls.len() as f64;
    bench.report(
        "make a daily puzzle, on average over a year",
        mean,
        "M rolls",
    );
    let slowest = rolls.into_iter().fold(0.0, f64::max);
    bench.check(
        "  on the slowest day",
        slowest,
        "M rolls",
        SpeedTarget::AtMost(40.0),
    );
    Ok(())
}

//! `craps simulate` against the loop that anyone would write.

use anyhow::Result;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::harness::{Bench, Peer, SpeedTarget};

pub(super) const PEERS: &[Peer] = &[("plain-loop", plain_loop)];

pub(super) fn run(bench: &mut Bench) -> Result<()> {
    let simulate = |games: &str, threads: u8| {
        bench.ours(&format!(
            "craps simulate --games {games} --threads {threads} --seed 1 --json"
        ))
    };
    let [plain, one, two, short] = bench.race([
        bench.peer("plain-loop", &[100_000_000]),
        simulate("4e9", 1),
        simulate("4e9", 2),
        simulate("4e7", 1),
    ])?;
    let [plain_rate, one_rate] = [plain.rate("/games")?, one.rate("/games")?];
    bench.report("plain loop", plain_rate / 1e6, "M games/s");
    bench.report("simulate, one thread", one_rate / 1e6, "M games/s");
    bench.check(
        "  against the plain loop",
        one_rate / plain_rate,
        "x",
        SpeedTarget::AtLeast(15.0),
    );
    let speedup = one.seconds / two.seconds;
    bench.check(
        "two threads against one",
        speedup,
        "x",
        SpeedTarget::AtLeast(1.8),
    );
    bench.report("peak memory", one.peak_bytes / 1e6, "MB");
    let growth = one.peak_bytes / short.peak_bytes;
    bench.check(
        "  against a hundredth of the games",
        growth,
        "x",
        SpeedTarget::AtMost(1.1),
    );
    Ok(())
}

/// Plays `numbers[0]` games a roll at a time, and reports `games`, `wins` and `rolls` as JSON.
fn plain_loop(numbers: &[u64]) -> String {
    let games = numbers[0];
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut rolls = 0_u64;
    let mut roll = || -> u32 {
        rolls += 1;
        generator.random_range(1..=6) + generator.random_range(1..=6)
    };
    let (mut wins, mut run, mut longest) = (0_u64, [0_u64; 2], [0_u64; 2]);
    for _ in 0..games {
        let won = match roll() {
            7 | 11 => true,
            2 | 3 | 12 => false,
            point => loop {
                match roll() {
                    7 => break false,
                    total if total == point => break true,
                    _ => {}
                }
            },
        };
        let side = usize::from(won);
        wins += u64::from(won);
        run[side] += 1;
        run[1 - side] = 0;
        longest[side] = longest[side].max(run[side]);
    }
    serde_json::json!({ "games": games, "wins": wins, "rolls": rolls, "streaks": longest })
        .to_string()
}

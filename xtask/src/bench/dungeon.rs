//! Making dungeons against two maze crates, and how making and solving grow with the grid.

use std::hint::black_box;

use amaze::generators::{Kruskal4, MazeGenerator2D, Prim4, RecursiveBacktracker4, Wilson4};
use anyhow::Result;
use rand08::{SeedableRng, rngs::StdRng};

use super::harness::{Bench, Peer, SpeedTarget};

pub(super) const PEERS: &[Peer] = &[
    ("irrgarten", irrgarten),
    ("amaze", amaze::<Kruskal4>),
    ("amaze-backtracker", amaze::<RecursiveBacktracker4>),
    ("amaze-prim", amaze::<Prim4>),
    ("amaze-wilson", amaze::<Wilson4>),
];

pub(super) fn run(bench: &mut Bench) -> Result<()> {
    generating(bench)?;
    algorithms(bench)?;
    solving(bench)
}

fn generating(bench: &mut Bench) -> Result<()> {
    let generate = |side: u32, threads: &str| {
        bench.ours(&format!(
            "dungeon generate --rows {side} --cols {side} --interconnectivity 1000 --treasure 20 --seed 1 --json {threads}"
        ))
    };
    let [irrgarten, amaze, ours, one_thread, large] = bench.race([
        bench.peer("irrgarten", &[3_000]),
        bench.peer("amaze", &[3_000]),
        generate(3_000, ""),
        generate(3_000, "--threads 1"),
        generate(10_000, ""),
    ])?;
    let (each, each_large) = (ours.seconds / 9e6, large.seconds / 1e8);
    bench.report(
        "irrgarten, a bare 3,000 x 3,000 maze",
        irrgarten.seconds * 1e3,
        "ms",
    );
    bench.report("amaze's Kruskal4, the same", amaze.seconds * 1e3, "ms");
    bench.report(
        "generate 3,000 x 3,000, one thread",
        one_thread.seconds * 1e3,
        "ms",
    );
    bench.report(
        "generate 3,000 x 3,000, all cores",
        ours.seconds * 1e3,
        "ms",
    );
    bench.check(
        "  against irrgarten",
        irrgarten.seconds / ours.seconds,
        "x",
        SpeedTarget::AtLeast(3.0),
    );
    bench.report("  against amaze", amaze.seconds / ours.seconds, "x");
    bench.report(
        "generate 10,000 x 10,000, all cores",
        large.seconds * 1e3,
        "ms",
    );
    bench.check(
        "  time a location, against 3,000 x 3,000",
        each_large / each,
        "x",
        SpeedTarget::AtMost(1.5),
    );
    bench.check(
        "  peak memory",
        large.peak_bytes / 1e8,
        "B/location",
        SpeedTarget::AtMost(6.0),
    );
    Ok(())
}

fn algorithms(bench: &mut Bench) -> Result<()> {
    // The Wilson of amaze copies its whole walk at each loop, so it is given a tenth of the area.
    for (algorithm, peer, side) in [
        ("kruskal", "amaze", 1_000),
        ("backtracker", "amaze-backtracker", 1_000),
        ("prim", "amaze-prim", 1_000),
        ("wilson", "amaze-wilson", 300),
    ] {
        let [theirs, ours] = bench.race([
            bench.peer(peer, &[side]),
            bench.ours(&format!("dungeon generate --rows 1000 --cols 1000 --algorithm {algorithm} --seed 1 --json --threads 1")),
        ])?;
        bench.report(
            &format!("{algorithm} 1,000 x 1,000, one thread"),
            ours.seconds * 1e3,
            "ms",
        );
        bench.check(
            &format!("  against the same in amaze, {side} a side"),
            theirs.seconds / ours.seconds,
            "x",
            SpeedTarget::AtLeast(2.0),
        );
    }
    Ok(())
}

/// The hazards keep step with the grid. With no treasure, the only arrows are the needed ones.
fn solving(bench: &mut Bench) -> Result<()> {
    let solve = |side: u32| {
        let each = side * side / 25;
        bench.ours(&format!(
            "dungeon solve --rows {side} --cols {side} --monsters {each} --pits {each} --thieves {each} --treasure 0 --min-distance {} --seed 1",
            2 * side
        ))
    };
    let [small, medium, large] = bench.race([solve(100), solve(1_000), solve(4_000)])?;
    bench.report("generate and solve 100 x 100", small.seconds * 1e3, "ms");
    for (side, run, before, growth) in [
        ("1,000", &medium, &small, 100.0),
        ("4,000", &large, &medium, 16.0),
    ] {
        bench.report(
            &format!("generate and solve {side} x {side}"),
            run.seconds * 1e3,
            "ms",
        );
        let ratio = run.seconds / before.seconds / growth;
        bench.check(
            "  time a location, against the size before",
            ratio,
            "x",
            SpeedTarget::AtMost(2.0),
        );
    }
    Ok(())
}

/// Makes a maze of `numbers[0]` cells a side. Its walls take a row and a column each.
fn irrgarten(numbers: &[u64]) -> String {
    let side = 2 * numbers[0] as usize + 1;
    let maze = irrgarten::Maze::new(side, side).expect("the side is odd");
    black_box(maze.generate(&mut StdRng::seed_from_u64(1)));
    String::new()
}

/// Makes a maze of `numbers[0]` cells a side.
fn amaze<Generator: MazeGenerator2D>(numbers: &[u64]) -> String {
    let side = numbers[0] as usize;
    black_box(Generator::new_from_seed(1).generate(side, side));
    String::new()
}

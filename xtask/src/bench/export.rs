//! Exporting a dungeon, and one ten times its size: time and memory should grow in step.

use anyhow::Result;

use super::harness::{Bench, Peer, SpeedTarget};

pub(super) const PEERS: &[Peer] = &[];

/// Each format, with flags that keep the scale the same at both sizes.
const FORMATS: [(&str, &str); 11] = [
    ("json", ""),
    ("svg", "--cell-size 24"),
    ("png", "--cell-size 24"),
    ("pdf", ""),
    ("tmx", ""),
    ("tmj", ""),
    ("dd2vtt", "--cell-size 24 --squares 1"),
    ("dot", ""),
    ("json", "--plan rooms"),
    ("svg", "--plan rooms"),
    ("json", "--plan caverns"),
];

/// The rooms of an adventure, and the millions of plain rolls that it may take.
const ADVENTURES: [(u32, f64); 2] = [(12, 10.0), (1_000, 1_000.0)];

/// Ten times the work, with room for caches that no longer hold it.
const IN_STEP: SpeedTarget = SpeedTarget::AtMost(13.0);

pub(super) fn run(bench: &mut Bench) -> Result<()> {
    for (style, (rooms, most)) in ["rooms", "caverns", "mixed"]
        .into_iter()
        .flat_map(|style| ADVENTURES.map(|size| (style, size)))
    {
        let barriers = rooms / 6;
        let command = format!(
            "dungeon export --plan {style} --rooms {rooms} --party 4x3 --locks {barriers} --secret-doors {barriers} --seed 1 --threads 1 -o -"
        );
        let [plain, ours] = bench.race([
            bench.peer("plain-loop", &[10_000_000]),
            bench.ours(&command),
        ])?;
        let rolls = ours.seconds * plain.rate("/rolls")? / 1e6;
        bench.check(
            &format!("an adventure of {rooms} rooms, {style}, in plain rolls"),
            rolls,
            "M",
            SpeedTarget::AtMost(most),
        );
        bench.check(
            "  peak memory",
            ours.peak_bytes / 1e6,
            "MB",
            SpeedTarget::AtMost(200.0),
        );
    }
    for (extension, flags) in FORMATS {
        let export = |rows: u32, cols: u32| {
            bench.ours(&format!(
                "dungeon export --rows {rows} --cols {cols} --wrap --interconnectivity 100 \
                 --seed 1 --threads 1 --force --output {rows}.{extension} {flags}"
            ))
        };
        let [small, large] = bench.race([export(100, 100), export(250, 400)])?;
        bench.report(
            &format!(".{extension} at 100 x 100 {flags}"),
            small.seconds * 1e3,
            "ms",
        );
        bench.report("  peak memory", small.peak_bytes / 1e6, "MB");
        let (time, memory) = (
            large.seconds / small.seconds,
            large.peak_bytes / small.peak_bytes,
        );
        bench.check("  time for ten times the locations", time, "x", IN_STEP);
        bench.check("  memory for ten times the locations", memory, "x", IN_STEP);
    }
    let export = |flags| {
        bench.ours(&format!(
            "dungeon export --rows 100 --cols 100 --seed 1 --threads 1 --force {flags}"
        ))
    };
    let [svg, plan] = bench.race([export("-o a.svg"), export("-o a.json --plan rooms")])?;
    bench.check(
        "a plan as JSON, against the dungeon as SVG",
        plan.seconds / svg.seconds,
        "x",
        SpeedTarget::AtMost(1.0),
    );
    Ok(())
}

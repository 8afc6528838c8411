//! `dungeon generate`.

use clap::Args;
use serde::Serialize;
use tumbledown_dice::Seed;
use tumbledown_dungeon::{Dungeon, Gems, Hazard, Position, Stats, Wrap};

use super::world::WorldArgs;
use crate::{
    adventure::explain,
    console::Console,
    failure::Result,
    numbers::{counted, grouped},
    options::JsonFlag,
    text,
};

#[derive(Args, Debug)]
pub(crate) struct Generate {
    /// Also measure the shortest path and its gems, the dead ends and the junctions
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    world: WorldArgs,
}

impl Generate {
    pub(super) fn run(self, console: &mut Console) -> Result {
        self.json.apply(console);
        let dungeon = self.world.dungeon(|_| Ok(()))?;
        let stats = self
            .stats
            .then(|| dungeon.stats())
            .transpose()
            .map_err(explain)?;
        let report = Report::new(&dungeon, stats);
        if console.is_json() {
            console.json(&report)
        } else {
            report.say(console)
        }
    }
}

#[derive(Serialize)]
pub(super) struct Report<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<&'a Seed>,
    rows: u32,
    cols: u32,
    wrap: Wrap,
    interconnectivity: u64,
    passages: u64,
    caves: u64,
    tunnels: u64,
    treasure_caves: u64,
    monsters: u64,
    pits: u64,
    thieves: u64,
    start: Position,
    end: Position,
    #[serde(flatten)]
    stats: Option<Measures>,
}

#[derive(Serialize)]
struct Measures {
    distance: u64,
    dead_ends: u64,
    junctions: u64,
    gems_on_path: Gems,
}

impl<'a> Report<'a> {
    pub(super) fn new(dungeon: &'a Dungeon, stats: Option<Stats>) -> Self {
        let (grid, caves) = (dungeon.grid(), dungeon.cave_count());
        Self {
            seed: dungeon.seed(),
            rows: grid.rows(),
            cols: grid.cols(),
            wrap: grid.wrap(),
            interconnectivity: dungeon.interconnectivity(),
            passages: dungeon.passages(),
            caves,
            tunnels: grid.locations() - caves,
            treasure_caves: dungeon.treasure_cave_count(),
            monsters: dungeon.hazard_count(Hazard::Monster),
            pits: dungeon.hazard_count(Hazard::Pit),
            thieves: dungeon.hazard_count(Hazard::Thief),
            start: dungeon.start(),
            end: dungeon.end(),
            stats: stats.map(|stats| Measures {
                distance: stats.distance(),
                dead_ends: stats.dead_ends(),
                junctions: stats.junctions(),
                gems_on_path: stats.gems_on_path(),
            }),
        }
    }

    pub(super) fn say(&self, console: &mut Console) -> Result {
        let wrap = match self.wrap {
            Wrap::None => String::new(),
            Wrap::Both => ", wrapping both ways".to_owned(),
            axis => format!(", wrapping {axis}"),
        };
        let mut rows = Vec::from_iter(
            self.seed
                .map(|seed| ("Seed", text::safe(seed.as_str()).into_owned())),
        );
        rows.extend([
            (
                "Size",
                format!(
                    "{} by {}{wrap}",
                    counted(self.rows, "row"),
                    counted(self.cols, "column")
                ),
            ),
            (
                "Passages",
                format!(
                    "{} (interconnectivity {})",
                    grouped(self.passages),
                    grouped(self.interconnectivity)
                ),
            ),
            (
                "Caves",
                format!(
                    "{} ({} with treasure)",
                    grouped(self.caves),
                    grouped(self.treasure_caves)
                ),
            ),
            ("Tunnels", grouped(self.tunnels)),
            ("Start", self.start.to_string()),
            ("End", self.end.to_string()),
        ]);
        let hazards = [
            ("Monsters", self.monsters),
            ("Pits", self.pits),
            ("Thieves", self.thieves),
        ];
        rows.extend(
            hazards
                .into_iter()
                .filter(|&(_, count)| count > 0)
                .map(|(label, count)| (label, grouped(count))),
        );
        if let Some(stats) = &self.stats {
            rows.extend([
                ("Distance", counted(stats.distance, "step")),
                ("On the way", stats.gems_on_path.to_string()),
                ("Dead ends", grouped(stats.dead_ends)),
                ("Junctions", grouped(stats.junctions)),
            ]);
        }
        rows.iter()
            .try_for_each(|(label, value)| console.say(format!("{label:<12}{value}")))
    }
}

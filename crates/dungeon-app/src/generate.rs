//! `dungeon generate`.

use std::io::Write;

use serde::Serialize;
use tumbledown_dice::Seed;
use tumbledown_dungeon::{Dungeon, Gems, Grade, Hazard, Position, Stats, Wrap};
use tumbledown_request::{
    Flag, Host, Lines, Outputs, Progress, Question, Report, Request, Result, Subcommand, text,
    wording::{counted, grouped},
    write_json,
};

use crate::{
    explain,
    world::{World, any_size},
};

pub(crate) const COMMAND: Subcommand = Subcommand::question::<Generate>(
    "dungeon generate",
    "Make a dungeon and report its figures",
)
.with_examples(&[
    "tumbledown dungeon generate --rows 30 --cols 40 --interconnectivity 25 --seed 7 --stats",
])
.parallel();

/// Asks for a dungeon's figures.
#[derive(Clone, Debug, Default)]
pub(crate) struct Generate {
    stats: bool,
    world: World,
}

impl Request for Generate {
    fn flags() -> Vec<Flag<Self>> {
        let help = "Also measure the shortest path and its gems, the dead ends and the junctions";
        let mut flags = vec![Flag::switch("stats", help, |ask: &mut Self| &mut ask.stats)];
        flags.extend(World::flags_within(|ask: &mut Self| &mut ask.world));
        flags
    }
}

impl Question for Generate {
    fn answer(
        self,
        host: &dyn Host,
        _: &mut dyn Outputs,
        progress: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        let dungeon = self.world.dungeon(any_size, host, progress)?;
        let stats = self
            .stats
            .then(|| dungeon.stats())
            .transpose()
            .map_err(explain::dungeon::failure)?;
        Ok(Overview::new(&dungeon, stats))
    }
}

/// The figures of a dungeon.
#[derive(Debug, Serialize)]
pub(crate) struct Overview {
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<Grade>,
    rows: u32,
    cols: u32,
    wrap: Wrap,
    interconnectivity: u64,
    passages: u64,
    caves: u64,
    tunnels: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    rock: Option<u64>,
    treasure_caves: u64,
    monsters: u64,
    pits: u64,
    thieves: u64,
    start: Position,
    end: Position,
    #[serde(flatten)]
    stats: Option<Measures>,
}

#[derive(Debug, Serialize)]
struct Measures {
    distance: u64,
    dead_ends: u64,
    junctions: u64,
    gems_on_path: Gems,
}

impl Overview {
    /// Counts what is in `dungeon`, and adds any `stats` of it.
    pub(crate) fn new(dungeon: &Dungeon, stats: Option<Stats>) -> Self {
        let (grid, caves) = (dungeon.grid(), dungeon.cave_count());
        let locations = dungeon.location_count();
        Self {
            seed: dungeon.seed().cloned(),
            puzzle: dungeon.grade(),
            rows: grid.rows(),
            cols: grid.cols(),
            wrap: grid.wrap(),
            interconnectivity: dungeon.interconnectivity(),
            passages: dungeon.passages(),
            caves,
            tunnels: locations - caves,
            rock: Some(grid.locations() - locations).filter(|&rock| rock > 0),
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
}

impl Report for Overview {
    fn json(&self, out: &mut dyn Write) -> Result {
        write_json(out, self)
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        let wrap = match self.wrap {
            Wrap::None => String::new(),
            Wrap::Both => ", wrapping both ways".to_owned(),
            axis => format!(", wrapping {axis}"),
        };
        let mut rows = Vec::from_iter(
            self.seed
                .as_ref()
                .map(|seed| ("Seed", text::safe(seed.as_str()).into_owned())),
        );
        rows.extend(
            self.puzzle
                .map(|grade| ("Puzzle", format!("grade {grade}"))),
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
        ]);
        rows.extend(self.rock.map(|rock| ("Solid rock", grouped(rock))));
        rows.extend([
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
            .try_for_each(|(label, value)| out.say(format!("{label:<12}{value}")))
    }
}

//! `dungeon debug-map`.

use std::io::{self, BufWriter, Write};

use tumbledown_dungeon::{Direction, Dungeon, Hazard, Kind, Location, Position};
use tumbledown_request::{
    Flag, Host, Lines, Outputs, Progress, Question, Report, Request, Result, Subcommand,
    wording::counted,
};

use crate::{
    generate::Overview,
    world::{World, level_sized},
};

pub(crate) const COMMAND: Subcommand = Subcommand::question::<DebugMap>(
    "dungeon debug-map",
    "Show the whole dungeon, secrets and all",
)
.with_examples(&["tumbledown dungeon debug-map --monsters 2 --seed 7"])
.parallel();

const LEGEND: &str =
    "(S) start  (E) end  (M) monster  (P) pit  (T) thief  ($) gems  ( ) empty cave";

/// Asks to see the whole of a dungeon.
#[derive(Debug, Default)]
struct DebugMap(World);

impl Request for DebugMap {
    fn flags() -> Vec<Flag<Self>> {
        World::flags_within(|ask: &mut Self| &mut ask.0).collect()
    }
}

impl Question for DebugMap {
    fn answer(
        self,
        host: &dyn Host,
        _: &mut dyn Outputs,
        progress: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        self.0.dungeon(level_sized, host, progress).map(Revealed)
    }
}

/// A dungeon, secrets and all.
struct Revealed(Dungeon);

impl Report for Revealed {
    fn json(&self, out: &mut dyn Write) -> Result {
        let mut out = BufWriter::new(out);
        self.0.write_json(&mut out)?;
        Ok(out.flush()?)
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        Overview::new(&self.0, None).tell(out)?;
        out.draw(&|out| {
            let out = &mut BufWriter::new(out);
            draw(&self.0, out)?;
            list_contents(&self.0, out)?;
            Ok(out.flush()?)
        })
    }
}

/// Draws four columns and two lines for each location. A passage off the edge wraps.
fn draw(dungeon: &Dungeon, out: &mut impl Write) -> io::Result<()> {
    let grid = dungeon.grid();
    let margin = (grid.rows() - 1).to_string().len();
    let row_of = |row| (0..grid.cols()).map(move |col| Position::new(row, col));
    let uprights = |out: &mut dyn Write, row, direction| {
        let mut gap = margin + 3;
        for place in row_of(row) {
            if dungeon.exits(place).contains(direction) {
                (0..gap).try_for_each(|_| out.write_all(b" "))?;
                out.write_all("│".as_bytes())?;
                gap = 3;
            } else {
                gap += 4;
            }
        }
        writeln!(out)
    };
    write!(out, "\n{:margin$}", "")?;
    (0..grid.cols()).try_for_each(|col| write!(out, "{:>4}", col % 1_000))?;
    writeln!(out)?;
    uprights(out, 0, Direction::North)?;
    for row in 0..grid.rows() {
        write!(out, "{row:>margin$} ")?;
        let mut right = "";
        for place in row_of(row) {
            let [left, middle, next] =
                dungeon.location(place).map_or(["░"; 3], |it| symbols(&it));
            let is_open = dungeon.exits(place).contains(Direction::West);
            for part in [right, if is_open { "─" } else { " " }, left, middle] {
                out.write_all(part.as_bytes())?;
            }
            right = next;
        }
        let last = Position::new(row, grid.cols() - 1);
        let wraps = dungeon.exits(last).contains(Direction::East);
        writeln!(out, "{}{}", right.trim_end(), if wraps { "─" } else { "" })?;
        uprights(out, row, Direction::South)?;
    }
    writeln!(out, "{LEGEND}")
}

fn symbols(location: &Location) -> [&'static str; 3] {
    if location.kind() == Kind::Tunnel {
        return match location.exits().as_str() {
            "NE" => [" ", "└", "─"],
            "NS" => [" ", "│", " "],
            "NW" => ["─", "┘", " "],
            "ES" => [" ", "┌", "─"],
            "SW" => ["─", "┐", " "],
            _ => ["─"; 3],
        };
    }
    let letter = match location.hazard() {
        _ if location.is_start() => "S",
        _ if location.is_end() => "E",
        Some(Hazard::Monster) => "M",
        Some(Hazard::Pit) => "P",
        Some(_) => "T",
        None if location.treasure().is_empty() => " ",
        None => "$",
    };
    ["(", letter, ")"]
}

/// Lists all that is in each location, since the map has room for only one thing.
fn list_contents(dungeon: &Dungeon, out: &mut impl Write) -> io::Result<()> {
    let mut before = "\n";
    for location in dungeon.locations() {
        let things = [
            location.hazard().map(|hazard| format!("a {hazard}")),
            (!location.treasure().is_empty()).then(|| location.treasure().to_string()),
            (location.arrows() > 0).then(|| counted(location.arrows(), "arrow")),
        ];
        let things: Vec<String> = things.into_iter().flatten().collect();
        if !things.is_empty() {
            let position = location.position();
            writeln!(out, "{before}{position}: {}", things.join("; "))?;
            before = "";
        }
    }
    Ok(())
}

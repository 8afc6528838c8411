//! `dungeon export`.

mod refusal;

use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use clap::{Args, Subcommand, ValueEnum};
use serde_json::json;
use tumbledown_maps::{self as maps, CELL_SIZES, Format, SQUARES};

use super::dungeon::world::WorldArgs;
use crate::{
    console::Console,
    failure::{Failure, Result},
    files::Draft,
    numbers,
    options::{ForceFlag, JsonFlag},
    progress, text, wording,
};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Write a dungeon as a map to print, or as a level for Tiled or a virtual tabletop
    #[command(after_help = "\
Formats:
  .svg .png   a map with a legend
  .pdf        pages to print, with numbered caves and a key
  .tmx .tmj   a Tiled map, with its tileset beside it
  .dd2vtt     Universal VTT, with walls
  .dot        a Graphviz graph
  .json       the level, for programs and for --level

Example:
  tumbledown dungeon export --wrap --monsters 2 --seed friday --output cave.pdf")]
    Export(Export),
}

#[derive(Args, Debug)]
pub(crate) struct Export {
    /// The file to write; its extension picks the format
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Whom it is for [default: player for .dd2vtt, otherwise master]
    #[arg(long, ignore_case = true)]
    view: Option<View>,
    /// How it is coloured [default: parchment]
    #[arg(long, ignore_case = true)]
    style: Option<Style>,
    /// The side of a location, at 96 pixels to the inch on paper [default: to suit the grid]
    #[arg(long, value_name = "PIXELS", value_parser = within(CELL_SIZES))]
    cell_size: Option<u32>,
    /// Grid squares along the side of a location, in .dd2vtt [default: 5]
    #[arg(long, value_name = "N", value_parser = within(SQUARES))]
    squares: Option<u32>,
    /// The size of the pages of a .pdf [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    world: WorldArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum View {
    /// Everything
    Master,
    /// No end, treasure, hazards or seed
    Player,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Style {
    /// In colour
    Parchment,
    /// Black lines on white, to save ink
    Ink,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Paper {
    A4,
    Letter,
}

fn within(range: RangeInclusive<u32>) -> impl Fn(&str) -> Result<u32> + Clone {
    numbers::count((*range.start()).into()..=(*range.end()).into())
}

impl Command {
    pub(crate) fn run(self, console: &mut Console) -> Result {
        let Self::Export(export) = self;
        export.run(console)
    }
}

impl Export {
    fn run(self, console: &mut Console) -> Result {
        self.json.apply(console);
        let format = refusal::format_of(&self.output)?;
        self.refuse_idle_flags(format)?;
        let view = match self.view {
            Some(View::Master) => maps::View::Master,
            Some(View::Player) => maps::View::Player,
            None => format.default_view(),
        };
        let mut export = self.settings(format).view(view);

        let mut paths = vec![self.output.clone()];
        if format.has_tileset() {
            let name = tileset_name(&self.output)?;
            paths.push(self.output.with_file_name(&name));
            export = export.tileset_name(name);
        }
        let drafts = paths
            .iter()
            .map(|path| Draft::new(path, self.force.existing()));
        let mut drafts = drafts.collect::<Result<Vec<_>>>()?;

        let dungeon = self
            .world
            .dungeon(|grid| export.check(grid).map_err(refusal::explain))?;
        let draw =
            |progress: progress::Progress<'_>| export.render_with_progress(&dungeon, progress);
        let rendered = progress::with_bar("Drawing", draw).map_err(refusal::explain)?;
        drafts[0].fill(|out| rendered.write_to(out))?;
        if let Some(tileset) = rendered.tileset() {
            drafts[1].fill(|out| out.write_all(tileset))?;
        }
        // The tileset goes first, so that a map never appears without it.
        drafts.into_iter().rev().try_for_each(Draft::publish)?;

        let (rows, cols) = (dungeon.grid().rows(), dungeon.grid().cols());
        let names: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
        let view = if view == maps::View::Player {
            "player"
        } else {
            "master"
        };
        if console.is_json() {
            return console.json(&json!({
                "seed": dungeon.seed(), "rows": rows, "cols": cols,
                "format": format.extension(), "view": view, "files": names,
            }));
        }
        let names = names.join(" and ");
        let names = text::safe(&names);
        console.say(format!(
            "Wrote {names}: the {view}'s view of the {rows} x {cols} dungeon."
        ))?;
        dungeon
            .seed()
            .map_or(Ok(()), |seed| console.say(wording::classic::seed(seed)))
    }

    /// Refuses a flag that would change nothing, rather than let it seem to have worked.
    fn refuse_idle_flags(&self, format: Format) -> Result {
        let (drawn, pictures) = (
            !matches!(format, Format::Json | Format::Dot),
            "a format with a picture",
        );
        let flags = [
            ("--style", self.style.is_some(), drawn, pictures),
            ("--cell-size", self.cell_size.is_some(), drawn, pictures),
            (
                "--squares",
                self.squares.is_some(),
                format == Format::UniversalVtt,
                "a .dd2vtt file",
            ),
            (
                "--paper",
                self.paper.is_some(),
                format == Format::Pdf,
                "a .pdf file",
            ),
        ];
        match flags
            .into_iter()
            .find(|&(_, given, applies, _)| given && !applies)
        {
            Some((flag, .., home)) => Err(Failure::wrong(format!(
                "{flag} does nothing in a {format} file"
            ))
            .help(format!("leave it out, or write {home}"))),
            None => Ok(()),
        }
    }

    fn settings(&self, format: Format) -> maps::Export {
        let mut export = maps::Export::new(format);
        if let Some(Style::Ink) = self.style {
            export = export.style(maps::Style::Ink);
        }
        if let Some(Paper::Letter) = self.paper {
            export = export.paper(maps::Paper::Letter);
        }
        if let Some(pixels) = self.cell_size {
            export = export.cell_size(pixels);
        }
        if let Some(squares) = self.squares {
            export = export.squares(squares);
        }
        export
    }
}

/// Names the tileset after the whole of the map's name, so that `cave.png`, `cave.tmx` and
/// `cave.tmj` can share a folder.
fn tileset_name(map: &Path) -> Result<String> {
    let name = map.file_name().and_then(|name| name.to_str());
    let name = name
        .filter(|name| !name.contains(char::is_control))
        .ok_or_else(|| {
            Failure::wrong(format!(
                "a Tiled map cannot refer to a tileset named after {}",
                map.display()
            ))
            .help("choose a name of printable Unicode characters")
        })?;
    Ok(format!("{name}.tiles.png"))
}

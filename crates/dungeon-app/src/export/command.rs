//! `dungeon export`.

use std::{
    ffi::{OsStr, OsString},
    ops::RangeInclusive,
};

use tumbledown_maps::{self as maps, CELL_SIZES, Format, Paper, SQUARES, Style, View};
use tumbledown_plans::Layout;
use tumbledown_request::{
    Failure, Flag, Host, Outputs, Progress, Question, Report, Request, Result, Subcommand, numbers,
};

use super::{
    names,
    order::{Order, Output},
    planning::Planning,
};
use crate::world::World;

pub(crate) const COMMAND: Subcommand = Subcommand::question::<Export>(
    "dungeon export",
    "Write a dungeon as a map to print, or as a level for Tiled or a virtual tabletop",
)
.with_examples(&[
    "tumbledown dungeon export --wrap --monsters 2 --seed friday --output cave.pdf",
    "tumbledown dungeon export --plan rooms --locks 1 -o 'friday-{view}.pdf' -o friday.dd2vtt",
])
.parallel();

const OUTPUT_HELP: &str = "\
A file to write; repeat it for more, and put {view} in a name for both views. Its extension picks the format:
  .svg .png   a map with a legend
  .pdf        pages to print, with numbered caves and a key
  .tmx .tmj   a Tiled map, with its tileset beside it
  .dd2vtt     Universal VTT, with walls
  .dot        a Graphviz graph
  .json       the level, for programs and for --level; with --plan, the whole plan
  .txt .csv   with --plan, the bare squares";

/// Asks for a dungeon as a map or a level. The name of the file picks the format.
#[derive(Clone, Debug, Default)]
pub struct Export {
    names: Vec<OsString>,
    pub(super) view: Option<View>,
    style: Option<Style>,
    cell_size: Option<u32>,
    squares: Option<u32>,
    paper: Option<Paper>,
    bare: bool,
    pub(super) planning: Planning,
    /// Which dungeon to export.
    pub world: World,
}

impl Request for Export {
    fn flags() -> Vec<Flag<Self>> {
        let within = |range: RangeInclusive<u32>| {
            numbers::count((*range.start()).into()..=(*range.end()).into())
        };
        let mut flags = vec![
            Flag::output("output", OUTPUT_HELP, |export: &mut Self, name| {
                export.names.push(name)
            })
            .shortened_to('o')
            .required()
            .repeatable(),
            Flag::choice(
                "view",
                "VIEW",
                "Whom it is for [default: player for .dd2vtt and --bare, otherwise master]",
                [
                    (View::Master, "master", "Everything"),
                    (
                        View::Player,
                        "player",
                        "No end, treasure, hazards, secrets or seed",
                    ),
                ],
                |export: &mut Self, view| export.view = Some(view),
            ),
            Flag::choice(
                "style",
                "STYLE",
                "How it is coloured [default: parchment]",
                [
                    (Style::Parchment, "parchment", "In colour"),
                    (Style::Ink, "ink", "Black lines on white, to save ink"),
                ],
                |export: &mut Self, style| export.style = Some(style),
            ),
            Flag::optional(
                "cell-size",
                "PIXELS",
                "The side of a location, or of a plan's square; on paper, 96 is an inch [default: to suit the grid]",
                within(CELL_SIZES),
                |export| &mut export.cell_size,
            ),
            Flag::optional(
                "squares",
                "N",
                "Grid squares along the side of a location, in .dd2vtt [default: 5]",
                within(SQUARES),
                |export| &mut export.squares,
            ),
            Flag::choice(
                "paper",
                "PAPER",
                "The size of the pages of a .pdf [default: a4]",
                [(Paper::A4, "a4", ""), (Paper::Letter, "letter", "")],
                |export: &mut Self, paper| export.paper = Some(paper),
            ),
            Flag::switch(
                "bare",
                "Make a .png the tabletop's image alone, with no title or margins, as Roll20 needs",
                |export: &mut Self| &mut export.bare,
            ),
        ];
        flags.extend(Planning::flags_within(|export: &mut Self| {
            &mut export.planning
        }));
        flags.extend(World::flags_within(|export: &mut Self| &mut export.world));
        flags
    }
}

impl Question for Export {
    fn answer(
        self,
        host: &dyn Host,
        outputs: &mut dyn Outputs,
        progress: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        let order = self.prepare(&self.names)?;
        order.refuse_stale_floors(host)?;
        order
            .names
            .iter()
            .try_for_each(|name| outputs.reserve(name))?;
        order.draw(&order.subject(host, progress)?, outputs, progress)
    }
}

impl Export {
    /// Checks the settings against the names of the files to write, before any long work.
    pub fn prepare(&self, names: &[impl AsRef<OsStr>]) -> Result<Order> {
        let names = Vec::from_iter(names.iter().map(AsRef::as_ref));
        let formats = names
            .iter()
            .map(|name| names::format_of(name))
            .collect::<Result<Vec<_>>>()?;
        self.refuse_idle_flags(&formats)?;
        if self.view.is_some() && names.iter().all(|name| names::has_both_views(name)) {
            return Err(
                Failure::wrong("--view does nothing when {view} writes both views")
                    .with_hint("leave one out"),
            );
        }
        let mut outputs = Vec::new();
        for (name, format) in names.into_iter().zip(formats) {
            let is_bare = self.bare && format == Format::Png;
            let usual = self.view.unwrap_or(if is_bare {
                View::Player
            } else {
                format.default_view()
            });
            for (name, view) in names::in_views(name, usual) {
                outputs.extend(self.outputs(&name, format, view)?);
            }
        }
        Ok(self.order(outputs))
    }

    /// Returns the files of one view: one for each floor, unless the format holds them all.
    fn outputs(&self, name: &OsStr, format: Format, view: View) -> Result<Vec<Output>> {
        let tileset = format
            .has_tileset()
            .then(|| names::tileset_of(name))
            .transpose()?;
        let (mut tileset, reference) = tileset.unzip();
        let export = reference
            .into_iter()
            .fold(self.settings(format, view), maps::Export::tileset_name);
        let files = if format.holds_every_floor() {
            1
        } else {
            self.planning.floors()
        };
        let output = |number| Output {
            name: if files == 1 {
                name.to_owned()
            } else {
                names::on_floor(name, number)
            },
            asked_name: name.to_owned(),
            // The floors share one.
            tileset: tileset.take(),
            format,
            view,
            floor: (files > 1).then_some(number),
            export: export.clone().floor(number),
        };
        Ok((1..=files).map(output).collect())
    }

    pub(super) fn settings(&self, format: Format, view: View) -> maps::Export {
        let mut export = maps::Export::new(format).view(view).bare(self.bare);
        export = self.style.into_iter().fold(export, maps::Export::style);
        export = self.paper.into_iter().fold(export, maps::Export::paper);
        export = self
            .cell_size
            .into_iter()
            .fold(export, maps::Export::cell_size);
        self.squares.into_iter().fold(export, maps::Export::squares)
    }

    pub(super) fn order(&self, outputs: Vec<Output>) -> Order {
        let names = outputs
            .iter()
            .flat_map(|output| [&output.name].into_iter().chain(&output.tileset));
        Order {
            world: self.world.clone(),
            planning: self.planning.clone(),
            names: names.cloned().collect(),
            outputs,
        }
    }

    /// Refuses a flag that would change no file, rather than let it seem to have worked.
    fn refuse_idle_flags(&self, formats: &[Format]) -> Result {
        use Format::*;
        let Planning {
            layout, corridor, ..
        } = self.planning;
        let first = formats
            .first()
            .ok_or_else(|| Failure::wrong("no output is given"))?;
        if corridor.is_some() && layout != Some(Layout::Maze) {
            return Err(
                Failure::wrong("--corridor does nothing without --plan maze")
                    .with_hint("leave it out"),
            );
        }
        if self.squares.is_some() && layout.is_some() {
            return Err(
                Failure::wrong("--squares does nothing with --plan, which has its own")
                    .with_hint("leave it out"),
            );
        }
        let has = |homes: &[Format]| formats.iter().any(|format| homes.contains(format));
        let drawn = (
            has(&[Svg, Png, Pdf, Tmx, Tmj, UniversalVtt]),
            "a format with a picture",
        );
        let on_tabletop = has(&[UniversalVtt]) || self.bare;
        let titled = layout.is_some() || has(&[Svg, Png, Pdf, Json]);
        let flags = [
            ("--style", self.style.is_some(), drawn),
            ("--cell-size", self.cell_size.is_some(), drawn),
            (
                "--squares",
                self.squares.is_some(),
                (on_tabletop, "a .dd2vtt file"),
            ),
            (
                "--paper",
                self.paper.is_some(),
                (has(&[Pdf]), "a .pdf file"),
            ),
            ("--bare", self.bare, (has(&[Png]), "a .png file")),
            (
                "--title",
                self.planning.title.is_some(),
                (titled, "a map to print"),
            ),
        ];
        match flags
            .into_iter()
            .find(|&(_, given, (applies, _))| given && !applies)
        {
            Some((flag, _, (_, home))) => Err(Failure::wrong(format!(
                "{flag} does nothing in a {first} file"
            ))
            .with_hint(format!("leave it out, or write {home}"))),
            None => Ok(()),
        }
    }
}

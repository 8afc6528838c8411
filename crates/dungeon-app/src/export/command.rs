//! `dungeon export`.

use std::{
    ffi::{OsStr, OsString},
    ops::RangeInclusive,
    path::Path,
    sync::LazyLock,
};

use tumbledown_maps::{
    CELL_SIZES, Export, ExportSetting, Format, OwnTiles, Paper, SQUARES, Style, View,
};
use tumbledown_pictures::font_has;
use tumbledown_request::{
    Failure, Flag, Host, MIB, Outputs, Progress, Question, Report, Request, Result, Subcommand,
    Wanted, numbers, wording,
};

use super::{
    names,
    outputs::{self, MapFile},
    planning::{Opened, Planning},
    report::ExportReport,
};
use crate::world::World;

pub(crate) const COMMAND: Subcommand = Subcommand::question::<ExportRequest>(
    "dungeon export",
    "Write a dungeon as a map to print, or as a level for Tiled or a virtual tabletop",
)
.with_examples(&[
    "tumbledown dungeon export --rooms 12 --party 4x3 --locks 1 -o friday.json -o 'friday-{view}.pdf'",
    "tumbledown dungeon export --level friday.json -o friday.md -o friday.foundry.zip",
    "tumbledown dungeon export --wrap --monsters 2 --seed friday --output cave.pdf",
])
.parallel();

static OUTPUT_HELP: LazyLock<String> = LazyLock::new(|| {
    let line = |format: Format| format!("\n  {:12}  {}", format.to_string(), format.purpose());
    let formats = String::from_iter(Format::all().map(line));
    format!(
        "A file to write; repeat it for more, and put {{view}} in a name for both views. \
         - writes JSON to standard output. \
         Its extension picks the format:{formats}"
    )
});

const MOST_FONT_BYTES: u64 = 128 * MIB;

/// Asks for a dungeon as a map or a level. The name of the file picks the format.
#[derive(Clone, Debug, Default)]
pub struct ExportRequest {
    names: Vec<OsString>,
    view: Option<View>,
    style: Option<Style>,
    cell_size: Option<u32>,
    squares: Option<u32>,
    paper: Option<Paper>,
    bare: bool,
    font: Option<OsString>,
    tileset: Option<OsString>,
    pub(super) planning: Planning,
    /// Which dungeon to export.
    pub world: World,
}

impl Request for ExportRequest {
    fn flags() -> Vec<Flag<Self>> {
        let within = |range: RangeInclusive<u32>| {
            numbers::count((*range.start()).into()..=(*range.end()).into())
        };
        let mut flags = vec![
            Flag::output("output", &OUTPUT_HELP, |export: &mut Self, name| {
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
            Flag::file(
                "font",
                "FILE",
                "A font for text that the built-in one lacks, in .png and .pdf [default: the system's]",
                |export: &mut Self| &mut export.font,
            ),
            Flag::file(
                "tileset",
                "FILE.tsx",
                "Lay a plan's Tiled map in your own tiles, by their terrain set of floor and wall",
                |export: &mut Self| &mut export.tileset,
            )
            .conflicting_with(["cell-size"]),
        ];
        flags.extend(Planning::flags_within(|export: &mut Self| {
            &mut export.planning
        }));
        flags.extend(World::flags_within(|export: &mut Self| &mut export.world));
        flags
    }
}

impl Question for ExportRequest {
    fn answer(
        self,
        host: &dyn Host,
        outputs: &mut dyn Outputs,
        progress: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        let opened = self.planning.open(&self.world, host)?;
        let files = self.files(&opened, host)?;
        let font = self.font(host)?;
        (files
            .iter()
            .filter(|file| !file.is_piped())
            .flat_map(MapFile::names))
        .try_for_each(|name| outputs.reserve(name))?;
        let exports = Vec::from_iter(files.iter().map(|file| &file.export));
        let dug = self
            .planning
            .dig(&self.world, opened, &exports, host, progress)?;
        let fonts = |character| {
            let given = font.as_ref().filter(|font| font_has(font, character));
            given.cloned().or_else(|| host.font_with(character))
        };
        outputs::draw(&files, dug.subject(), &fonts, outputs, progress)?;
        Ok(ExportReport::new(dug, &files))
    }
}

impl ExportRequest {
    /// Checks the settings against the names of the files to write, before any long work.
    fn files(&self, opened: &Opened, host: &dyn Host) -> Result<Vec<MapFile>> {
        self.refuse_idle_flags(
            self.planning.layout().is_some() || matches!(opened, Opened::Plan(_)),
        )?;
        let own_tiles = self
            .tileset
            .as_deref()
            .map(|name| own_tiles(name, host))
            .transpose()?;
        let (floors, mut files) = (self.planning.floors(opened), Vec::new());
        for (name, format) in self.names.iter().zip(self.formats()?) {
            let export = self.export(format);
            for (name, view) in names::in_views(name, export.audience()) {
                let export = export.clone().view(view);
                files.extend(MapFile::each_floor(
                    &name,
                    format,
                    export,
                    floors,
                    own_tiles.as_ref(),
                    host,
                )?);
            }
        }
        Ok(files)
    }

    fn formats(&self) -> Result<Vec<Format>> {
        (self.names.iter().map(|name| names::format_of(name))).collect()
    }

    fn font(&self, host: &dyn Host) -> Result<Option<Vec<u8>>> {
        let wanted = self.font.as_deref().map(|name| Wanted {
            name,
            what: "font",
            most_bytes: MOST_FONT_BYTES,
        });
        wanted.map(|font| host.bytes(font)).transpose()
    }

    pub(super) fn export(&self, format: Format) -> Export {
        let mut export = Export::new(format).bare(self.bare);
        export = self.view.into_iter().fold(export, Export::view);
        export = self.style.into_iter().fold(export, Export::style);
        export = self.paper.into_iter().fold(export, Export::paper);
        export = self.cell_size.into_iter().fold(export, Export::cell_size);
        self.squares.into_iter().fold(export, Export::squares)
    }

    /// Returns the flags that were given and would change none of the files.
    pub fn idle_flags(&self) -> Result<Vec<(&'static str, ExportSetting)>> {
        let exports = Vec::from_iter(
            self.formats()?
                .into_iter()
                .map(|format| self.export(format)),
        );
        let flags = [
            ("style", ExportSetting::Style, self.style.is_some()),
            (
                "cell-size",
                ExportSetting::CellSize,
                self.cell_size.is_some(),
            ),
            ("squares", ExportSetting::Squares, self.squares.is_some()),
            ("paper", ExportSetting::Paper, self.paper.is_some()),
            ("bare", ExportSetting::Bare, self.bare),
            ("font", ExportSetting::Font, self.font.is_some()),
            ("tileset", ExportSetting::OwnTiles, self.tileset.is_some()),
            // A plan's title is also in the report.
            (
                "title",
                ExportSetting::Title,
                self.planning.title.is_some() && self.planning.layout().is_none(),
            ),
        ];
        let idle = flags.into_iter().filter(|&(_, setting, is_given)| {
            is_given && !exports.iter().any(|export| export.takes(setting))
        });
        Ok(idle.map(|(name, setting, _)| (name, setting)).collect())
    }

    /// Refuses a flag that would change no file, rather than let it seem to have worked.
    fn refuse_idle_flags(&self, is_plan: bool) -> Result {
        let idle = [
            (
                self.squares.is_some() && is_plan,
                "--squares does nothing with --plan, which has its own",
            ),
            (
                self.view.is_some() && self.names.iter().all(|name| names::has_both_views(name)),
                "--view does nothing when {view} writes both views",
            ),
        ];
        if let Some((_, message)) = idle.into_iter().find(|&(is_idle, _)| is_idle) {
            return Err(Failure::wrong(message).with_hint("leave it out"));
        }
        let Some(&(flag, setting)) = self.idle_flags()?.first() else {
            return Ok(());
        };
        let homes = Format::all().filter(|&format| Export::new(format).takes(setting));
        let homes = Vec::from_iter(homes.map(|format| format.to_string()));
        let first = self.formats()?[0];
        Err(
            Failure::wrong(format!("--{flag} does nothing in a {first} file")).with_hint(format!(
                "leave it out, or write {}",
                wording::listed(&homes, "or")
            )),
        )
    }
}

/// Reads a tileset. Its pictures are read too, since no output may replace an input.
fn own_tiles<'a>(name: &'a OsStr, host: &dyn Host) -> Result<(OwnTiles, &'a OsStr)> {
    let text = host.text(Wanted {
        name,
        what: "tileset",
        most_bytes: 16 * MIB,
    })?;
    let tiles = OwnTiles::from_tsx(&text).map_err(|error| {
        Failure::wrong(format!(
            "cannot use the tileset {}: {error}",
            name.display()
        ))
        .with_hint(
            "in Tiled, give it a terrain set with the colours floor and wall, and save it as .tsx",
        )
    })?;
    let pictures = tiles
        .pictures()
        .iter()
        .map(|picture| Path::new(name).with_file_name(picture).into_os_string());
    for name in pictures.filter(|picture| host.has(picture)) {
        host.bytes(Wanted {
            name: &name,
            what: "tileset's picture",
            most_bytes: 256 * MIB,
        })?;
    }
    Ok((tiles, name))
}

//! Choosing how a dungeon or a plan is exported, and checking that it can be.

use std::{
    ops::{ControlFlow, RangeInclusive},
    sync::Arc,
};

use tumbledown_dungeon::{Grid, Wrap};
use tumbledown_pictures::{FontFinder, Typefaces};

use crate::{
    error::Error,
    format::{Format, Holds},
    job::{ExportJob, PrintShop, Printer, Rendered},
    layout::tabletop,
    limits::{Excess, largest},
    options::{CELL_SIZES, ExportOptions, ExportSetting, Paper, SQUARES, Style, View},
    own_tiles::OwnTiles,
    scene::Sight,
    size::{CellKind, MapSize},
    subject::Subject,
    writers::markdown,
};

/// A format and its settings. A format ignores the settings that it does not [take](Self::takes).
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Export {
    pub(crate) format: Format,
    view: Option<View>,
    pub(crate) options: ExportOptions,
}

impl Export {
    /// Starts an export to `format`.
    pub fn new(format: Format) -> Self {
        let options = ExportOptions {
            style: Style::default(),
            cell_size: None,
            squares: 5,
            paper: Paper::default(),
            tileset_name: "tiles.png".to_owned(),
            own_tiles: None,
            name: "adventure".to_owned(),
            floor: 1,
            bare: false,
        };
        Self {
            format,
            view: None,
            options,
        }
    }

    /// Sets whom the file is for. The default is the player for a virtual tabletop, whose image the
    /// players see, and otherwise the master.
    pub fn view(mut self, view: View) -> Self {
        self.view = Some(view);
        self
    }

    /// Sets the colours of pictures and of the tileset.
    pub fn style(mut self, style: Style) -> Self {
        self.options.style = style;
        self
    }

    /// Sets the side of a location, or of a plan's square, in pixels within [`CELL_SIZES`]. Without
    /// it the size suits the map.
    ///
    /// A PDF has 96 pixels to the inch. Universal VTT rounds it down to whole pixels for each
    /// square, and needs at least twenty for each.
    pub fn cell_size(mut self, pixels: u32) -> Self {
        self.options.cell_size = Some(pixels);
        self
    }

    /// Sets the grid squares along each side of a location in Universal VTT, within [`SQUARES`].
    /// The default is 5.
    pub fn squares(mut self, squares: u32) -> Self {
        self.options.squares = squares;
        self
    }

    /// Sets the size of a PDF's pages.
    pub fn paper(mut self, paper: Paper) -> Self {
        self.options.paper = paper;
        self
    }

    /// Sets the path by which a Tiled map refers to its tileset image. The default is `tiles.png`.
    pub fn tileset_name(mut self, name: impl Into<String>) -> Self {
        self.options.tileset_name = name.into();
        self
    }

    /// Lays a plan's Tiled map in `tiles`, which it refers to by `path`. It then has no tileset to save.
    pub fn own_tiles(mut self, tiles: OwnTiles, path: impl Into<String>) -> Self {
        self.options.own_tiles = Some((Arc::new(tiles), path.into()));
        self
    }

    /// Sets the name of the file, without its folder or extension. Markdown names its maps after it,
    /// and a Foundry module its id. The default is `adventure`.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.options.name = name.into();
        self
    }

    /// Returns the names of the [maps](Rendered::maps) that a file of so many `floors` expects beside it.
    pub fn map_names(&self, floors: u32) -> Vec<String> {
        let floors = (1..=floors)
            .filter(|_| self.format == Format::Markdown)
            .map(|floor| (floor, floors));
        floors
            .map(|(floor, floors)| markdown::map_name(&self.options.name, floor, floors))
            .collect()
    }

    /// Sets which floor of a plan is exported, from 1, in a format that holds only one.
    pub fn floor(mut self, number: u32) -> Self {
        self.options.floor = number;
        self
    }

    /// Sets whether a PNG is the image of the Universal VTT file, with no heading, margin or legend.
    pub fn bare(mut self, bare: bool) -> Self {
        self.options.bare = bare;
        self
    }

    /// Returns whether `setting` would change the file.
    pub fn takes(&self, setting: ExportSetting) -> bool {
        self.format.row().settings.contains(&setting)
            && (setting != ExportSetting::Squares || self.is_for_tabletop())
    }

    /// Returns whom the file is for.
    pub fn audience(&self) -> View {
        self.view.unwrap_or(match self.is_for_tabletop() {
            true => View::Player,
            false => View::Master,
        })
    }

    /// Finds out at once whether a map can be exported: a plan, or a dungeon on a `Grid` before it
    /// is generated.
    ///
    /// # Errors
    ///
    /// Returns [`Error::NoPlayerView`], [`Error::NeedsPlan`] or [`Error::OutOfRange`] for settings
    /// that are wrong, and [`Error::TooLarge`], with what would fit, past a limit.
    pub fn check(&self, size: impl Into<MapSize>) -> Result<(), Error> {
        self.measure(size.into()).map(drop)
    }

    /// Draws whatever the format needs drawn of a `&Dungeon` or a `&Plan`. After this only writing
    /// can fail.
    ///
    /// # Errors
    ///
    /// Returns the errors of [`check`](Self::check), and [`Error::Picture`] if memory runs out or
    /// the embedded font lacks some of the text of a PNG or a PDF.
    pub fn render<'a>(&self, subject: impl Into<Subject<'a>>) -> Result<Rendered<'a>, Error> {
        self.render_with(subject, &|_| None, &|_, _| ControlFlow::Continue(()))
    }

    /// Does as [`render`](Self::render) does, asks `fonts` for any character that the embedded font
    /// lacks, and calls `progress` with the work done and the work in all.
    ///
    /// # Errors
    ///
    /// Also returns [`Error::Picture`] if `progress` breaks.
    pub fn render_with<'a>(
        &self,
        subject: impl Into<Subject<'a>>,
        fonts: FontFinder<'_>,
        progress: &dyn Fn(u64, u64) -> ControlFlow<()>,
    ) -> Result<Rendered<'a>, Error> {
        let typefaces = Typefaces::new(fonts);
        self.write(
            subject.into(),
            Some(&mut PrintShop {
                typefaces,
                progress,
            }),
        )
    }

    /// Returns the whole file of a format that holds no pixels or pages, without its tileset.
    ///
    /// A program that calls this and never [`render`](Self::render) links no PNG or PDF writer and
    /// no font outlines, which matters in a browser.
    ///
    /// # Errors
    ///
    /// Returns the errors of [`check`](Self::check), and [`Error::NotText`] for any other format.
    pub fn text<'a>(&self, subject: impl Into<Subject<'a>>) -> Result<String, Error> {
        let (rendered, mut file) = (self.write(subject.into(), None)?, Vec::new());
        rendered
            .write_to(&mut file)
            .expect("writing to memory cannot fail");
        Ok(String::from_utf8(file).expect("text formats are written in UTF-8"))
    }

    fn write<'a, 'b>(
        &'b self,
        subject: Subject<'a>,
        printer: Option<&'b mut dyn Printer>,
    ) -> Result<Rendered<'a>, Error> {
        (self.format.row().write)(ExportJob {
            subject,
            sight: self.sight(),
            options: &self.options,
            cell_size: self.measure(subject.size())?,
            printer,
        })
    }

    fn is_for_tabletop(&self) -> bool {
        let row = self.format.row();
        row.holds == Holds::Tabletop
            || self.options.bare && row.settings.contains(&ExportSetting::Bare)
    }

    pub(crate) fn sight(&self) -> Sight {
        match self.audience() {
            View::Master => Sight::Master,
            View::Player if self.is_for_tabletop() => Sight::Tabletop,
            View::Player => Sight::Handout,
        }
    }

    /// Checks every setting, and returns the cell size.
    pub(crate) fn measure(&self, size: MapSize) -> Result<u32, Error> {
        let options = &self.options;
        if matches!(self.format.row().holds, Holds::Everything | Holds::Module)
            && self.audience() != View::Master
        {
            return Err(Error::NoPlayerView);
        }
        if self.format.needs_plan() && size.cell != CellKind::Square {
            return Err(Error::NeedsPlan(self.format.extension()));
        }
        if self.options.own_tiles.is_some()
            && self.format.has_tileset()
            && size.cell != CellKind::Square
        {
            return Err(Error::NeedsPlan("tsx"));
        }
        in_range("floor", options.floor, 1..=size.floors)?;
        in_range("number of squares", options.squares, SQUARES)?;
        if let Some(asked) = options.cell_size {
            in_range("cell size", asked, self.finest(size)..=*CELL_SIZES.end())?;
        }
        self.fit(size).map_err(|excess| self.refusal(size, excess))
    }

    /// Returns the least cell size that can be asked for.
    fn finest(&self, size: MapSize) -> u32 {
        match self.is_for_tabletop() || self.format.row().holds == Holds::Module {
            true => size.squares(self.options.squares) * tabletop::PIXELS_PER_SQUARE.start(),
            false => *CELL_SIZES.start(),
        }
    }

    fn fit(&self, size: MapSize) -> Result<u32, Excess> {
        let row = self.format.row();
        match size.locations > row.most_locations {
            true => Err(Excess::Locations(row.most_locations)),
            false => (row.fit)(&self.options, size),
        }
    }

    fn refusal(&self, size: MapSize, excess: Excess) -> Error {
        let (asked, is_grid) = (self.options.cell_size, size.cell == CellKind::Location);
        let fits = |export: Self| export.fit(size).is_ok();
        let sizes = self.finest(size)..=asked.unwrap_or(self.finest(size));
        let squares = largest(1..=self.options.squares, |squares| {
            fits(self.clone().squares(squares))
        });

        let [rows, cols] = [size.area.height, size.area.width].map(|side| side as u32);
        let longest = rows.max(cols);
        let shrunk = |side: u32| {
            let scaled =
                |count| (u64::from(count) * u64::from(side) / u64::from(longest)).max(1) as u32;
            (scaled(rows), scaled(cols))
        };
        let passed = |side| {
            let (rows, cols) = shrunk(side);
            self.fit(Grid::new(rows, cols, Wrap::None).ok()?.into())
                .err()
        };
        let side = largest(1..=longest, |side| passed(side).is_none()).filter(|_| is_grid);
        // Of several limits, the one to name is the one that the smaller grid is up against.
        let excess = side.and_then(|side| passed(side + 1)).unwrap_or(excess);
        Error::TooLarge {
            extension: self.format.extension(),
            subject: match is_grid {
                true => format!("{rows} x {cols} dungeon"),
                false => format!("plan of {cols} x {rows} squares"),
            },
            limit: excess.in_words(),
            cell_size: largest(sizes, |pixels| fits(self.clone().cell_size(pixels))),
            squares: squares.filter(|_| asked.is_none()),
            grid: side.map(shrunk),
        }
    }
}

fn in_range(setting: &'static str, asked: u32, allowed: RangeInclusive<u32>) -> Result<(), Error> {
    match allowed.contains(&asked) {
        true => Ok(()),
        false => Err(Error::OutOfRange {
            setting,
            asked,
            allowed,
        }),
    }
}

//! How a floor is shared out among pages.

use tumbledown_plans::Square;

use super::sheet::{FOOT, HEADING, MARGIN, border};
use crate::{
    area::Area,
    limits::{Excess, MAX_SHEETS},
    options::ExportOptions,
    scene::Scene,
    size::MapSize,
};

/// Where the map begins on a sheet. With the margin below, Letter still takes ten squares of an inch.
pub(crate) const SHEET_TOP: f64 = 52.0;

/// The pages of each floor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pagination {
    pub(crate) upright: (f64, f64),
    /// The page that has the whole floor, and the size of a cell there.
    pub(crate) map_page: (f64, f64),
    pub(crate) cell_size: f64,
    pub(crate) sheets: Option<Sheets>,
}

/// A floor cut up, to be printed at a larger scale than one page allows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sheets {
    pub(crate) page: (f64, f64),
    pub(crate) cell_size: f64,
    /// The cells on each, from west to east and from north to south.
    cells: (u32, u32),
    count: u64,
}

pub(crate) fn fit(options: &ExportOptions, size: MapSize) -> Result<u32, Excess> {
    Pagination::new(options, size).map(|pagination| pagination.cell_size as u32)
}

impl Pagination {
    /// Lays a floor out on as few pages as hold it, upright unless sideways takes fewer.
    pub(crate) fn new(options: &ExportOptions, size: MapSize) -> Result<Self, Excess> {
        let (area, upright, borders) = (size.frame, options.paper.size(), 2.0 * border(size));
        let (sideways, asked) = ((upright.1, upright.0), options.cell_size.map(f64::from));
        let filling = |(width, height): (f64, f64)| {
            let down = (height - 1.8 * MARGIN - HEADING - FOOT - borders) / f64::from(area.height);
            down.min((width - 2.0 * MARGIN - borders) / f64::from(area.width))
        };
        let (least, most) = (
            asked.unwrap_or(size.suits.comfortable),
            asked.unwrap_or(size.suits.ample),
        );
        let is_upright =
            filling(upright) >= asked.unwrap_or(size.suits.upright).min(filling(sideways));
        let map_page = if is_upright { upright } else { sideways };
        let mut sheets = None;
        if filling(map_page) < asked.unwrap_or(size.suits.legible) {
            let choices = [upright, sideways].map(|page| Sheets::new(size, page, least, most));
            let fewest = choices
                .into_iter()
                .flatten()
                .min_by_key(|sheets| sheets.count);
            sheets = Some(fewest.ok_or(Excess::Page(size.cell))?);
        }
        if sheets.map_or(1, |sheets| sheets.count) * u64::from(size.floors) > MAX_SHEETS {
            return Err(Excess::Sheets);
        }
        let cell_size = filling(map_page).min(most);
        Ok(Self {
            upright,
            map_page,
            cell_size,
            sheets,
        })
    }
}

impl Sheets {
    /// Returns `None` if a cell of the `least` size is larger than the page.
    fn new(size: MapSize, page: (f64, f64), least: f64, most: f64) -> Option<Self> {
        let (area, borders) = (size.frame, 2.0 * border(size));
        let room = (
            page.0 - 2.0 * MARGIN - borders,
            page.1 - SHEET_TOP - MARGIN - borders,
        );
        let cut = |cells: i32, room: f64| {
            let parts = (room >= least).then(|| (cells as u32).div_ceil((room / least) as u32))?;
            Some((u64::from(parts), (cells as u32).div_ceil(parts)))
        };
        let (across, down) = (cut(area.width, room.0)?, cut(area.height, room.1)?);
        let filling = (room.0 / f64::from(across.1)).min(room.1 / f64::from(down.1));
        Some(Self {
            page,
            cell_size: filling.min(most),
            cells: (across.1, down.1),
            count: across.0 * down.0,
        })
    }

    /// Returns what each sheet shows, row by row. A sheet of nothing but rock is left out.
    pub(crate) fn windows(self, scene: &Scene<'_>) -> Vec<Area> {
        let windows = scene
            .size
            .frame
            .pieces(self.cells.0 as i32, self.cells.1 as i32);
        let is_dug = |spot| scene.terrain.square(spot) != Square::Rock;
        windows
            .filter(|window| window.spots().any(is_dug))
            .collect()
    }
}

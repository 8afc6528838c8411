//! Pages to print: for each floor its map, any sheets of that at a larger scale, and its key.

use tumbledown_pictures::{Canvas, Coord, Font, Paint, Path, Rect};

use crate::{
    area::Area,
    art::{lettering::centered_text, palette::Palette},
    error::Error,
    job::{AddPage, ExportJob, Rendered},
    layout::{
        key::KeyColumns,
        pagination::{Pagination, SHEET_TOP, Sheets},
        sheet::{MARGIN, MapSheet},
    },
    scene::Scene,
    size::CellKind,
};

/// Less room than this under a map is left empty.
const LEAST_KEY: f64 = 150.0;

pub(crate) fn write<'a>(job: ExportJob<'a, '_>) -> Result<Rendered<'a>, Error> {
    let (top, palette) = (job.subject.scene(1, job.sight), job.palette().on_white());
    let pagination =
        Pagination::new(job.options, job.subject.size()).expect("the export has been checked");
    let pages = |add: AddPage<'_>| {
        let mut number = 0;
        let mut numbered = |mut page: Canvas, done, total| {
            number += 1;
            if number > 1 {
                let Rect { width, height, .. } = page.bounds();
                let font = Font::new(9.5, palette.faded).centered();
                page.text((width / 2.0, height - 22.0), &format!("{number}"), font);
            }
            add(page, done, total)
        };
        let mut print = |scene: &Scene<'_>| {
            FloorPages {
                scene,
                palette,
                // A floor may fill less than the whole plan does, and so be drawn larger.
                pagination: Pagination::new(job.options, scene.size).unwrap_or(pagination),
            }
            .print(&mut numbered)
        };
        print(&top)?;
        (2..=top.size.floors).try_for_each(|floor| print(&job.subject.scene(floor, job.sight)))
    };
    let title = format!("{}: {}", top.heading(), top.caption);
    (job.printer.ok_or(Error::NotText)?)
        .pdf(&title, &pages)
        .map(Rendered::of)
}

/// Draws each kind of page of one floor.
struct FloorPages<'a> {
    scene: &'a Scene<'a>,
    palette: Palette,
    pagination: Pagination,
}

impl FloorPages<'_> {
    fn print(&self, add: AddPage<'_>) -> Result<(), Error> {
        let (
            scene,
            Pagination {
                upright, sheets, ..
            },
        ) = (self.scene, self.pagination);
        let windows = sheets.map_or_else(Vec::new, |sheets| sheets.windows(scene));
        let has_overview =
            sheets.is_none() || self.pagination.cell_size >= scene.size.suits.overview;
        let mut first = has_overview.then(|| self.whole_floor(&windows));

        let column = |top: f64| {
            Rect::new(
                MARGIN,
                top,
                upright.0 - 2.0 * MARGIN,
                upright.1 - MARGIN - 12.0 - top,
            )
        };
        let whole = column(MARGIN + 30.0);
        let below = first
            .as_ref()
            .map(|(_, bottom)| column(bottom + 14.0))
            .filter(|below| {
                self.pagination.map_page == upright && sheets.is_none() && below.height >= LEAST_KEY
            });
        let key = KeyColumns::new(scene, self.palette, whole.width);
        let mut key_pages = key
            .pages(below.map(|below| below.height), whole.height)
            .into_iter();
        if let (Some((canvas, _)), Some(below)) = (&mut first, below) {
            key.draw(
                canvas,
                Coord::new(below.x, below.y),
                &key_pages.next().unwrap_or_default(),
            );
        }

        let count = (usize::from(has_overview) + windows.len() + key_pages.len()) as u64;
        let sheets =
            (0..windows.len()).filter_map(|index| Some(self.window(sheets?, &windows, index)));
        let key_pages = key_pages.map(|columns| {
            let mut canvas = Canvas::page(upright.0, upright.1);
            self.running_head(&mut canvas, MARGIN + 10.0, vec!["Key".to_owned()]);
            let rule = Path::line([(whole.x, MARGIN + 17.0), (whole.right(), MARGIN + 17.0)]);
            canvas.path(&rule, Paint::line(self.palette.ink, 1.0));
            key.draw(&mut canvas, Coord::new(whole.x, whole.y), &columns);
            canvas
        });
        // The other floors' pages are not known, and are taken to be as many.
        let (before, all) = (
            u64::from(scene.floor - 1) * count,
            u64::from(scene.size.floors) * count,
        );
        let pages = first
            .map(|(canvas, _)| canvas)
            .into_iter()
            .chain(sheets)
            .chain(key_pages);
        pages
            .zip(before..)
            .try_for_each(|(page, done)| add(page, done, all))
    }

    fn sheet(&self, (page_width, _): (f64, f64), cell_size: f64, numbers_caves: bool) -> MapSheet {
        MapSheet {
            size: self.scene.size,
            cell_size,
            page_width,
            zoom: 1.0,
            numbers_caves,
        }
    }

    /// Draws the whole floor with any sheets marked out on it, and returns where that ends.
    fn whole_floor(&self, windows: &[Area]) -> (Canvas, f64) {
        let (scene, Palette { ink, paper, .. }) = (self.scene, self.palette);
        let Pagination {
            map_page,
            cell_size,
            ..
        } = self.pagination;
        let caption = match windows.len() {
            0 => scene.caption.clone(),
            1 => format!("{}  ·  1 sheet follows", scene.caption),
            count => format!("{}  ·  {count} sheets follow", scene.caption),
        };
        let sheet = self.sheet(map_page, cell_size, windows.is_empty());
        let mut canvas = Canvas::page(map_page.0, map_page.1);
        let bottom = sheet.draw(&mut canvas, scene, self.palette, &caption);

        let (frame, framed) = (sheet.whole(), scene.size.frame.rect(cell_size));
        canvas.group((frame.x - framed.x, frame.y - framed.y), 1.0, |canvas| {
            let cuts = windows.iter().map(|window| window.rect(cell_size));
            // Dotted, so that a cut is not taken for a wall.
            cuts.clone()
                .for_each(|cut| canvas.rect(cut, Paint::line(ink, 1.2).dashed(0.1, 3.0)));
            for (cut, number) in cuts.zip(1_u32..) {
                let (label, font) = (number.to_string(), Font::new(9.0, paper).bold());
                let tab = Rect::new(cut.x, cut.y, font.width(&label) + 6.0, 11.0);
                canvas.rect(tab, Paint::fill(ink));
                centered_text(
                    canvas,
                    Coord::new(tab.x + tab.width / 2.0, tab.y + 5.5),
                    &label,
                    font,
                );
            }
        });
        (canvas, bottom)
    }

    /// Draws one sheet, which names those that join it.
    fn window(&self, sheets: Sheets, windows: &[Area], index: usize) -> Canvas {
        let (mut canvas, window) = (Canvas::page(sheets.page.0, sheets.page.1), windows[index]);
        let sheet = self.sheet(sheets.page, sheets.cell_size, true);
        sheet.map(&mut canvas, self.scene, self.palette, window, SHEET_TOP);
        let beyond = [
            ("north", window.x, window.y - 1),
            ("east", window.x + window.width, window.y),
            ("south", window.x, window.y + window.height),
            ("west", window.x - 1, window.y),
        ];
        let joins = Vec::from_iter(beyond.into_iter().filter_map(|(way, x, y)| {
            let other = windows.iter().position(|other| other.contains(x, y))?;
            Some(format!("{way} {}", other + 1))
        }));
        let mut parts = vec![format!("Sheet {} of {}", index + 1, windows.len())];
        parts.extend((!joins.is_empty()).then(|| format!("Joins {}", joins.join(", "))));
        self.running_head(&mut canvas, SHEET_TOP - 10.0, parts);
        canvas
    }

    /// Writes the title, and opposite it which floor the page is of and the `parts` that say what it holds.
    fn running_head(&self, canvas: &mut Canvas, baseline: f64, mut parts: Vec<String>) {
        let (scene, Palette { ink, faded, .. }) = (self.scene, self.palette);
        let mut title = scene.heading().to_owned();
        if scene.size.floors > 1 {
            parts.insert(0, format!("Floor {} of {}", scene.floor, scene.size.floors));
        } else if scene.size.cell == CellKind::Location {
            // A large grid has no page that shows it whole, with its size and its seed.
            title = format!("{title}: {}", scene.caption);
        }
        let (bold, plain) = (Font::new(11.5, ink).bold(), Font::new(11.0, faded));
        let (subject, right) = (parts.join("  ·  "), canvas.bounds().width - MARGIN);
        let room = right - MARGIN - plain.width(&subject) - 20.0;
        canvas.text((MARGIN, baseline), &bold.fit(&title, room), bold);
        canvas.text((right, baseline), &subject, plain.right_aligned());
    }
}

//! The key, set in two columns: each room's name, a box to read aloud, and the master's notes, or
//! else a line for each cave.

use std::ops::Range;

use tumbledown_dungeon::Position;
use tumbledown_pictures::{Canvas, Color, Coord, Font, Paint, Path, Rect};

use crate::{
    art::{
        glyph::{Glyph, Glyphs},
        lettering::capitalized,
        palette::Palette,
    },
    keyed::KeyNote,
    scene::{Marker, Scene, Sight, Vertex},
};

const GUTTER: f64 = 24.0;
const LEADING: f64 = 14.5;

/// The space between the text to read aloud and the sides of its box.
const PADDING: f64 = 8.0;

/// Where a cave's position and its contents begin, from the left of the column.
const POSITION: f64 = 38.0;
const CONTENTS: f64 = 104.0;

const ABOUT_CAVES: &str = "Each line has a cave’s number, its row and column, and what it holds. \
    Caves and tunnels that are not listed are empty.";

/// One line of a column.
#[derive(Default)]
struct KeyLine {
    height: f64,
    /// Each run of words, with its place from the left of the column.
    words: Vec<(f64, String, Font)>,
    is_boxed: bool,
    /// The first line of a cave has a rule above it, and a symbol.
    symbol: Option<Glyph>,
}

pub(crate) struct KeyColumns {
    palette: Palette,
    width: f64,
    lines: Vec<KeyLine>,
    /// The runs of lines that stay in one column if they can. Each ends with a space.
    entries: Vec<Range<usize>>,
}

impl KeyColumns {
    /// Sets all that `scene` has to say, for pages with `width` between their margins.
    pub(crate) fn new(scene: &Scene<'_>, palette: Palette, width: f64) -> Self {
        let (lines, entries) = Default::default();
        let mut key = Self {
            palette,
            width: (width - GUTTER) / 2.0,
            lines,
            entries,
        };
        if !scene.hook.trim().is_empty() {
            key.heading("The hook", "");
            key.aloud(scene.hook);
            key.end_entry(9.0);
        }
        if !scene.notes.trim().is_empty() {
            key.heading("Notes", "");
            scene.notes.lines().for_each(|line| key.note("", line));
            key.end_entry(9.0);
        }
        for room in scene.terrain.rooms() {
            key.heading(&format!("{}. {}", room.number, room.name), &room.size);
            key.aloud(&room.description);
            room.notes.iter().for_each(|note| key.paragraphs(note));
            room.exit_line(|number| number.to_string())
                .iter()
                .for_each(|exits| key.note("Exits.", exits));
            key.end_entry(9.0);
        }
        if let Some(credit) = scene.credit.filter(|_| scene.floor == scene.size.floors) {
            key.heading("Creatures", "5E compatible");
            for creature in &scene.creatures {
                key.paragraphs(creature);
                key.end_entry(6.0);
            }
            for line in key.small().wrap(credit, key.width) {
                key.line(12.0, [(0.0, line, key.small())]);
            }
            key.end_entry(6.0);
        }
        let is_listed = |place: &Vertex<'_>| place.kind.is_some() && !place.things.is_empty();
        let mut caves = Vec::from_iter(scene.terrain.vertices().filter(is_listed));
        if scene.sight == Sight::Master && !caves.is_empty() {
            key.heading("Key", "");
            key.note("", ABOUT_CAVES);
            key.end_entry(6.0);
            caves.sort_by_key(|place| place.number.is_none());
            caves.iter().for_each(|cave| key.cave(cave));
        }
        key
    }

    fn heading(&mut self, heading: &str, aside: &str) {
        let large = Font::new(
            13.5,
            self.palette.tint(Color::hex(0x7a2415), self.palette.ink),
        )
        .bold();
        let (small, room) = (
            self.small().right_aligned(),
            self.width - self.small().width(aside) - 8.0,
        );
        let mut aside = Some((self.width, aside.to_owned(), small));
        for line in large.wrap(heading, room) {
            self.line(19.0, [(0.0, line, large)].into_iter().chain(aside.take()));
        }
    }

    fn aloud(&mut self, text: &str) {
        let lines = self.body().wrap(text, self.width - 2.0 * PADDING);
        if !lines.is_empty() {
            self.line(4.0, []).is_boxed = true;
            for line in lines {
                self.line(LEADING, [(PADDING, line, self.body())]).is_boxed = true;
            }
            self.line(4.0, []).is_boxed = true;
            self.line(2.0, []);
        }
    }

    fn paragraphs(&mut self, KeyNote { heading, text }: &KeyNote) {
        let mut lines = text.lines();
        self.note(&format!("{heading}."), lines.next().unwrap_or_default());
        lines.for_each(|line| self.note("", line));
    }

    /// Adds a paragraph that runs on from its `heading`.
    fn note(&mut self, heading: &str, text: &str) {
        let (body, bold) = (self.body(), self.body().bold());
        self.line(1.5, []);
        let mut headings = bold.wrap(heading, self.width);
        let mut lead = headings.pop().map(|last| (0.0, last, bold));
        for line in headings {
            self.line(LEADING, [(0.0, line, bold)]);
        }
        let mut indent = lead.as_ref().map_or(0.0, |lead| bold.width(&lead.1) + 3.5);
        for line in body.wrap_after(indent, text, self.width) {
            self.line(
                LEADING,
                lead.take().into_iter().chain([(indent, line, body)]),
            );
            indent = 0.0;
        }
        if lead.is_some() {
            self.line(LEADING, lead);
        }
    }

    fn cave(&mut self, cave: &Vertex<'_>) {
        let (body, small, Position { row, col }) = (self.body(), self.small(), cave.position);
        let mut lead = vec![
            cave.number
                .map_or((0.0, "Tunnel".to_owned(), small), |number| {
                    (0.0, number.to_string(), body.bold())
                }),
            (POSITION, format!("{row}, {col}"), small),
        ];
        let mut symbol = cave.things.iter().flat_map(Marker::glyphs).next();
        let contents = Vec::from_iter(cave.things.iter().map(Marker::phrase)).join("; ");
        for line in body.wrap(&capitalized(&contents), self.width - CONTENTS) {
            self.line(LEADING, lead.drain(..).chain([(CONTENTS, line, body)]))
                .symbol = symbol.take();
        }
        self.end_entry(5.5);
    }

    fn line(
        &mut self,
        height: f64,
        words: impl IntoIterator<Item = (f64, String, Font)>,
    ) -> &mut KeyLine {
        let words = words.into_iter().collect();
        self.lines.push_mut(KeyLine {
            height,
            words,
            ..KeyLine::default()
        })
    }

    fn end_entry(&mut self, space: f64) {
        self.line(space, []);
        let first = self.entries.last().map_or(0, |entry| entry.end);
        self.entries.push(first..self.lines.len());
    }

    /// Returns the lines in each column of each page of this `height`, after a `first` of another.
    pub(crate) fn pages(&self, first: Option<f64>, height: f64) -> Vec<Vec<Range<usize>>> {
        let room = |column: usize| first.filter(|_| column < 2).unwrap_or(height);
        let tall = |lines: Range<usize>| {
            self.lines[lines]
                .iter()
                .map(|line| line.height)
                .sum::<f64>()
        };
        let (mut columns, mut used) = (Vec::<Range<usize>>::new(), 0.0);
        for entry in &self.entries {
            // An entry moves to the next column whole, unless it is too long for any.
            let whole =
                Some(tall(entry.start..entry.end - 1)).filter(|&whole| whole <= height / 2.0);
            for index in entry.clone() {
                let line = self.lines[index].height;
                let needed = if index == entry.start {
                    whole.unwrap_or(4.0 * LEADING)
                } else {
                    line
                };
                if columns.is_empty()
                    || index + 1 < entry.end && used + needed > room(columns.len() - 1)
                {
                    columns.push(index..index);
                    used = 0.0;
                }
                used += line;
                let last = columns.len() - 1;
                columns[last].end += 1;
            }
        }
        let mut pages: Vec<_> = columns.chunks(2).map(<[_]>::to_vec).collect();
        // The last page's columns end as level as they can.
        let limit = room(2 * pages.len().saturating_sub(1));
        if let Some(last) = pages.last_mut() {
            let (start, end) = (last[0].start, last[last.len() - 1].end);
            let cuts = self
                .entries
                .iter()
                .map(|entry| entry.end)
                .filter(|cut| (start + 1..=end).contains(cut));
            let cuts = cuts.map(|cut| (tall(start..cut).max(tall(cut..end)), cut));
            let best = cuts.min_by(|one, other| one.0.total_cmp(&other.0));
            if let Some((_, cut)) = best.filter(|&(taller, _)| taller <= limit) {
                *last = vec![start..cut, cut..end];
            }
        }
        pages
    }

    /// Draws the `columns` of one page.
    pub(crate) fn draw(&self, canvas: &mut Canvas, corner: Coord, columns: &[Range<usize>]) {
        let (mut glyphs, mut rules) = (Glyphs::default(), Path::new());
        for (column, lines) in columns.iter().enumerate() {
            let (left, mut top) = (corner.x + (self.width + GUTTER) * column as f64, corner.y);
            for run in self.lines[lines.clone()].chunk_by(|one, next| one.is_boxed && next.is_boxed)
            {
                if run[0].is_boxed {
                    let height = run.iter().map(|line| line.height).sum();
                    self.draw_box(canvas, Rect::new(left, top, self.width, height));
                }
                for line in run {
                    let baseline = top + line.height * 0.73;
                    for (indent, words, font) in &line.words {
                        canvas.text((left + indent, baseline), words, *font);
                    }
                    if let Some(symbol) = line.symbol {
                        rules
                            .move_to((left, top - 3.0))
                            .line_to((left + self.width, top - 3.0));
                        glyphs.add(
                            symbol,
                            Coord::new(left + CONTENTS - 11.0, baseline - 4.0),
                            0.7,
                            0,
                        );
                    }
                    top += line.height;
                }
            }
        }
        canvas.path(
            &rules,
            Paint::line(self.palette.faded.mix(self.palette.paper, 0.6), 0.6),
        );
        glyphs.draw(canvas, self.palette, 0.6);
    }

    fn draw_box(&self, canvas: &mut Canvas, frame: Rect) {
        let Palette { rock, ink, .. } = self.palette;
        if self.palette.tinted {
            canvas.rect(frame, Paint::fill(rock.mix(Color::WHITE, 0.74)));
            let edge = Rect::new(frame.x, frame.y, 2.0, frame.height);
            canvas.rect(edge, Paint::fill(rock.mix(ink, 0.2)));
        } else {
            canvas.rect(frame, Paint::line(ink, 0.6));
        }
    }

    fn body(&self) -> Font {
        Font::new(11.5, self.palette.ink)
    }

    fn small(&self) -> Font {
        Font::new(10.0, self.palette.faded)
    }
}

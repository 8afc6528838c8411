//! The explored part of the dungeon.
//!
//! The map is given only the [`Game`] and the player's own [`Annotations`], which tell nothing of
//! a place that has not been visited.

use ratatui::{layout::Rect, style::Style};
use tumbledown_dungeon::{Direction, Game, Kind, Location, Outcome, Position};
use tumbledown_dungeon_app::play::Annotations;

use super::{
    axis::Axis,
    floor,
    marks::{self, Mark},
    walls::{self, Offset},
};
use crate::screen::frame::{CellCanvas, Target, theme};

/// The sizes of drawing, in the order in which zooming comes to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scale {
    Compact,
    Small,
    Large,
}

impl Scale {
    const ALL: [Self; 3] = [Self::Compact, Self::Small, Self::Large];

    /// Returns the least room between centres.
    fn pitch(self) -> Offset {
        [(4, 2), (6, 3), (11, 5)][self as usize]
    }

    fn legend_rows(self) -> u16 {
        if self == Self::Compact { 4 } else { 2 }
    }
}

/// The symbols that need the least explaining, which give way in a crowded legend.
const OBVIOUS: [&str; 5] = ["gems", "arrows", "start", "way out", "wraps round"];

#[derive(Debug, Default)]
pub(super) struct Map {
    /// The first column and row in view.
    corner: Option<[u32; 2]>,
    /// How many sizes of drawing the player has gone on from the one that fits.
    zooms: usize,
    player_row: u16,
}

/// One frame of the map.
struct Viewport<'a, 'b> {
    canvas: &'a mut CellCanvas<'b>,
    area: Rect,
    axes: [Axis; 2],
    scale: Scale,
    legend: Vec<Mark>,
}

impl Map {
    pub(super) fn zoom(&mut self) {
        self.zooms = (self.zooms + 1) % Scale::ALL.len();
        self.corner = None;
    }

    /// Returns the position that the mouse knows as `item`.
    pub(super) fn position(game: &Game, item: usize) -> Position {
        let columns = game.grid().cols();
        Position::new(item as u32 / columns, item as u32 % columns)
    }

    /// Returns the half of `area` that the player is not in.
    pub(super) fn away_from_player(&self, area: Rect) -> Rect {
        let height = area.height / 2;
        let y = if self.player_row < area.y + height {
            area.y + height
        } else {
            area.y
        };
        Rect { y, height, ..area }
    }

    pub(super) fn draw(
        &mut self,
        canvas: &mut CellCanvas,
        whole: Rect,
        game: &Game,
        notes: &Annotations,
        aim: Option<Direction>,
    ) {
        canvas.fill(whole, theme::ROCK);
        let above_legend = |scale: Scale| Rect {
            height: whole.height - scale.legend_rows(),
            ..whole
        };
        let (grid, player) = (game.grid(), game.here().position());
        let axes = |scale: Scale, corner: Option<[u32; 2]>| {
            let (area, least) = (above_legend(scale), scale.pitch());
            [
                Axis::new(
                    (area.x, area.width),
                    least.0,
                    grid.cols(),
                    corner.map(|at| at[0]),
                    player.col,
                ),
                Axis::new(
                    (area.y, area.height),
                    least.1,
                    grid.rows(),
                    corner.map(|at| at[1]),
                    player.row,
                ),
            ]
        };
        let shows_all =
            |[across, down]: [Axis; 2]| (across.count, down.count) == (grid.cols(), grid.rows());
        let fitting = Scale::ALL
            .into_iter()
            .rfind(|&scale| shows_all(axes(scale, None)));
        let scale = fitting.unwrap_or(Scale::Small) as usize + self.zooms;
        let scale = Scale::ALL[scale % Scale::ALL.len()];
        let (area, axes) = (above_legend(scale), axes(scale, self.corner));
        self.corner = Some(axes.map(|axis| axis.first));
        self.player_row = axes[1].centre(player.row).unwrap_or(0) as u16;

        let mut view = Viewport {
            canvas,
            area,
            axes,
            scale,
            legend: Vec::new(),
        };
        let rows = axes[1].indices();
        let positions =
            rows.flat_map(|row| axes[0].indices().map(move |col| Position::new(row, col)));
        positions
            .clone()
            .for_each(|position| view.draw_ground(game, position));
        for position in positions {
            let Some((place, senses)) = game.visited(position) else {
                for (offset, mark) in marks::ahead(position, notes) {
                    view.mark(position, offset, mark);
                }
                continue;
            };
            let you = match (game.outcome(), aim) {
                (Outcome::Dead(_), _) => marks::DEAD,
                (_, Some(way)) => marks::aim(way),
                _ => marks::PLAYER,
            };
            let you = (place.position() == player).then_some(you);
            for (offset, mark) in marks::of(&place, senses, notes, you, scale == Scale::Large) {
                view.mark(place.position(), offset, mark);
            }
            view.draw_wraps(game, &place);
        }
        if game.grade().is_some() {
            view.draw_rulers();
        }
        let range = (!shows_all(axes)).then(|| {
            let [columns, rows] =
                axes.map(|axis| format!("{}-{}", axis.first, axis.first + axis.count - 1));
            format!("rows {rows}, columns {columns} ")
        });
        view.draw_legend(
            Rect {
                y: area.bottom(),
                height: scale.legend_rows(),
                ..area
            },
            range,
        );
    }
}

impl Viewport<'_, '_> {
    fn cell(&self, position: Position, (right, down): Offset) -> Option<Rect> {
        let x = u16::try_from(self.axes[0].centre(position.col)? + right).ok()?;
        let y = u16::try_from(self.axes[1].centre(position.row)? + down).ok()?;
        self.area
            .contains((x, y).into())
            .then_some(Rect::new(x, y, 1, 1))
    }

    fn put(&mut self, position: Position, offset: Offset, symbol: &str, style: Style) {
        if let Some(cell) = self.cell(position, offset) {
            self.canvas.write(cell, symbol, style);
        }
    }

    fn mark(&mut self, position: Position, offset: Offset, mark: Mark) {
        self.put(position, offset, mark.symbol, mark.style);
        if self
            .legend
            .iter()
            .all(|known| known.meaning != mark.meaning)
        {
            self.legend.push(mark);
        }
    }

    fn reach(&self) -> Offset {
        (self.axes[0].pitch / 2, self.axes[1].pitch / 2)
    }

    fn target(&mut self, game: &Game, area: Rect, position: Position) {
        let item = position.row * game.grid().cols() + position.col;
        self.canvas.target(area, Target::Item(item as usize));
    }

    /// Draws the walls of a visited place, or a dot for any other.
    fn draw_ground(&mut self, game: &Game, position: Position) {
        let reach = self.reach();
        if let Some(corner) = self.cell(position, (-reach.0, -reach.1)) {
            let [width, height] = self.axes.map(|axis| axis.pitch as u16);
            self.target(
                game,
                Rect {
                    width,
                    height,
                    ..corner
                },
                position,
            );
        }
        let Some((place, _)) = game.visited(position) else {
            return self.put(position, (0, 0), "·", theme::ROCK);
        };
        if self.scale == Scale::Large {
            let pitch = (self.axes[0].pitch, self.axes[1].pitch);
            for (offset, glyph, kind) in floor::floor(&place, pitch) {
                let style = ink(kind);
                // Some fonts leave a gap between whole blocks, which a background closes.
                let backing = style.fg.filter(|_| glyph == floor::WHOLE);
                self.put(
                    position,
                    offset,
                    glyph,
                    backing.map_or(style, |colour| style.bg(colour)),
                );
            }
        } else {
            let glyphs = match self.scale {
                Scale::Compact => walls::compact_walls(place.exits(), reach),
                _ => walls::walls(place.exits(), reach),
            };
            for (offset, glyph) in glyphs {
                self.put(position, offset, glyph, ink(place.kind()));
            }
        }
    }

    /// Numbers the rows and the columns, by which the hints of a puzzle name places.
    fn draw_rulers(&mut self) {
        let [across, down] = self.axes;
        let (left, top) = (-(across.pitch / 2) - 1, -(down.pitch / 2) - 1);
        for col in across.indices() {
            self.put(
                Position::new(down.first, col),
                (0, top),
                &col.to_string(),
                theme::LEGEND,
            );
        }
        for row in down.indices() {
            self.put(
                Position::new(row, across.first),
                (left, 0),
                &row.to_string(),
                theme::LEGEND,
            );
        }
    }

    /// Marks where each wrapping passage leaves the grid, and where it comes back in.
    fn draw_wraps(&mut self, game: &Game, place: &Location) {
        let (grid, position) = (game.grid(), place.position());
        for way in place
            .exits()
            .iter()
            .filter(|&way| grid.is_on_edge(position, way))
        {
            let Some(across) = grid.neighbour(position, way) else {
                continue;
            };
            let beyond = |way| {
                let (right, down) = walls::unit(way);
                let edge =
                    |step: i32, axis: Axis| step * (1 + (axis.pitch - i32::from(step > 0)) / 2);
                (edge(right, self.axes[0]), edge(down, self.axes[1]))
            };
            let (out, back) = (beyond(way), beyond(way.opposite()));
            self.mark(position, out, marks::wrap(way));
            if game.visited(across).is_none() {
                self.put(across, back, marks::wrap(way).symbol, theme::WRAP);
            }
            if let Some(cell) = self.cell(position, out) {
                self.target(game, cell, across);
            }
        }
    }

    /// Explains the symbols that are in view, and says which part of a large grid that is.
    fn draw_legend(mut self, area: Rect, range: Option<String>) {
        let mut rows: Vec<Rect> = area.rows().collect();
        if let (Some(range), Some(last)) = (range, rows.last_mut()) {
            *last = self.canvas.write_right(*last, &range, theme::LEGEND);
        }
        self.legend.sort_by_key(|mark| {
            (
                mark.style != theme::PLAYER,
                OBVIOUS.contains(&mark.meaning),
                mark.meaning,
            )
        });
        for mark in self.legend {
            let width = mark.meaning.len() + 4;
            if let Some(row) = rows.iter_mut().find(|row| usize::from(row.width) >= width) {
                *row = self.canvas.write(*row, " ", theme::LEGEND);
                *row = self.canvas.write(*row, mark.symbol, mark.style);
                *row = self
                    .canvas
                    .write(*row, &format!(" {} ", mark.meaning), theme::LEGEND);
            }
        }
    }
}

fn ink(kind: Kind) -> Style {
    match kind {
        Kind::Cave => theme::CAVE,
        Kind::Tunnel => theme::TUNNEL,
    }
}

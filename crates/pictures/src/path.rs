//! Shapes made of lines and curves.

use std::{
    f64::consts::TAU,
    fmt::{self, Display, Write},
};

use crate::{
    geometry::{Coord, Rect},
    xml::Hundredths,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PenStroke {
    Move(Coord),
    Line(Coord),
    Curve(Coord, Coord),
    Close,
}

/// Any number of lines and outlines, to be drawn with one paint.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub(crate) Vec<PenStroke>);

impl Path {
    /// Makes an empty path.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes a line through `points`.
    pub fn line(points: impl IntoIterator<Item = impl Into<Coord>>) -> Self {
        let mut path = Self::new();
        for point in points {
            path.line_to(point);
        }
        path
    }

    /// Makes a closed outline through `points`.
    pub fn polygon(points: impl IntoIterator<Item = impl Into<Coord>>) -> Self {
        let mut path = Self::line(points);
        path.close();
        path
    }

    /// Makes a rectangle whose corners are rounded over `radius`.
    pub fn rounded(rect: Rect, radius: f64) -> Self {
        let radius = radius.min(rect.width / 2.0).min(rect.height / 2.0);
        let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
        let mut path = Self::new();
        path.line_to((right - radius, top))
            .curve_to((right, top), (right, top + radius));
        path.line_to((right, bottom - radius))
            .curve_to((right, bottom), (right - radius, bottom));
        path.line_to((left + radius, bottom))
            .curve_to((left, bottom), (left, bottom - radius));
        path.line_to((left, top + radius))
            .curve_to((left, top), (left + radius, top))
            .close();
        path
    }

    /// Makes an ellipse that reaches `across` to each side of `center`, and `down` above and below.
    pub fn ellipse(center: impl Into<Coord>, across: f64, down: f64) -> Self {
        const ARCS: u32 = 8;
        let center = center.into();
        let at = |arcs: f64, reach: f64| {
            let (sin, cos) = (arcs * TAU / f64::from(ARCS)).sin_cos();
            center + Coord::new(cos * across, sin * down) * reach
        };
        let corner = 1.0 / (TAU / f64::from(2 * ARCS)).cos();
        let mut path = Self::line([at(0.0, 1.0)]);
        for arc in (0..ARCS).map(f64::from) {
            path.curve_to(at(arc + 0.5, corner), at(arc + 1.0, 1.0));
        }
        path.close();
        path
    }

    /// Lifts the pen and starts a new line at `point`.
    pub fn move_to(&mut self, point: impl Into<Coord>) -> &mut Self {
        self.push(PenStroke::Move(point.into()))
    }

    /// Draws straight to `point`, or starts there if no line is under way.
    pub fn line_to(&mut self, point: impl Into<Coord>) -> &mut Self {
        match self.0.last() {
            None | Some(PenStroke::Close) => self.move_to(point),
            Some(_) => self.push(PenStroke::Line(point.into())),
        }
    }

    /// Draws a quadratic curve to `point` that bends towards `control`.
    pub fn curve_to(&mut self, control: impl Into<Coord>, point: impl Into<Coord>) -> &mut Self {
        self.push(PenStroke::Curve(control.into(), point.into()))
    }

    /// Draws straight back to where the line began.
    pub fn close(&mut self) -> &mut Self {
        if self.0.is_empty() {
            self
        } else {
            self.push(PenStroke::Close)
        }
    }

    /// Adds a copy of `other`, enlarged by `scale` and with its origin at `origin`.
    pub fn add(&mut self, other: &Self, origin: impl Into<Coord>, scale: f64) -> &mut Self {
        let origin = origin.into();
        self.add_placed(other, |point| origin + point * scale)
    }

    /// Returns a copy that is turned clockwise about the origin, by so many right angles.
    #[must_use]
    pub fn turned(&self, right_angles: u8) -> Self {
        let turn = |point: Coord, _| Coord::new(-point.y, point.x);
        let mut turned = Self::new();
        turned.add_placed(self, |point| (0..right_angles).fold(point, turn));
        turned
    }

    fn add_placed(&mut self, other: &Self, place: impl Fn(Coord) -> Coord) -> &mut Self {
        self.0.extend(other.0.iter().map(|&segment| match segment {
            PenStroke::Move(point) => PenStroke::Move(place(point)),
            PenStroke::Line(point) => PenStroke::Line(place(point)),
            PenStroke::Curve(control, point) => PenStroke::Curve(place(control), place(point)),
            PenStroke::Close => PenStroke::Close,
        }));
        self
    }

    fn push(&mut self, segment: PenStroke) -> &mut Self {
        self.0.push(segment);
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Writes SVG path data. Steps are relative, which is shorter, and taken between rounded
    /// points, so that errors do not add up.
    pub(crate) fn data(&self) -> impl Display {
        fmt::from_fn(|f| {
            let (mut pen, mut start, mut smooth_control) = ([0; 2], [0; 2], None);
            for &segment in &self.0 {
                let expected_control = smooth_control.take();
                pen = match segment {
                    PenStroke::Move(point) => {
                        start = step(f, 'M', [0; 2], point)?;
                        start
                    }
                    PenStroke::Line(point) => step(f, 'l', pen, point)?,
                    PenStroke::Curve(control, point) => {
                        let end = if expected_control == Some(rounded(control)) {
                            step(f, 't', pen, point)?
                        } else {
                            step(f, 'q', pen, control)?;
                            step(f, ' ', pen, point)?
                        };
                        let control = rounded(control);
                        smooth_control = Some([0, 1].map(|axis| 2 * end[axis] - control[axis]));
                        end
                    }
                    PenStroke::Close => f.write_char('z').map(|()| start)?,
                };
            }
            Ok(())
        })
    }
}

fn rounded(point: Coord) -> [i64; 2] {
    [point.x, point.y].map(|value| Hundredths::from(value).0)
}

/// Writes a command with the step from `from` to `to`, and returns where it ends.
fn step(
    f: &mut fmt::Formatter<'_>,
    command: char,
    from: [i64; 2],
    to: Coord,
) -> Result<[i64; 2], fmt::Error> {
    let to = rounded(to);
    write!(
        f,
        "{command}{} {}",
        Hundredths(to[0] - from[0]),
        Hundredths(to[1] - from[1])
    )?;
    Ok(to)
}

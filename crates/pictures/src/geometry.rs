//! Points and rectangles, with x to the right and y down.

use std::ops::{Add, Mul, Sub};

/// A place in a picture, or a step between two places. The unit is the CSS pixel, 96 to the inch.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Coord {
    /// The distance from the left.
    pub x: f64,
    /// The distance from the top.
    pub y: f64,
}

impl Coord {
    /// Makes a point.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// Returns the length of the straight line to `other`.
    pub fn distance(self, other: Self) -> f64 {
        let step = other - self;
        (step.x * step.x + step.y * step.y).sqrt()
    }
}

impl From<(f64, f64)> for Coord {
    fn from((x, y): (f64, f64)) -> Self {
        Self { x, y }
    }
}

impl Add for Coord {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Coord {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Coord {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f64,
    /// The top edge.
    pub y: f64,
    /// The distance from the left edge to the right.
    pub width: f64,
    /// The distance from the top edge to the bottom.
    pub height: f64,
}

impl Rect {
    /// Makes a rectangle from its top left corner and its size.
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// Returns the right edge.
    pub fn right(self) -> f64 {
        self.x + self.width
    }

    /// Returns the bottom edge.
    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    /// Moves every edge outwards by `margin`, or inwards if it is negative.
    pub fn grown(self, margin: f64) -> Self {
        let both = 2.0 * margin;
        Self::new(
            self.x - margin,
            self.y - margin,
            self.width + both,
            self.height + both,
        )
    }
}

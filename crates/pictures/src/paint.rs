//! Colours, and how a shape is filled and outlined.

use std::fmt::{self, Display};

use crate::xml::{Hundredths, lengths};

/// An opaque sRGB colour. It displays as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub(crate) [u8; 3]);

impl Color {
    /// Pure white.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Pure black.
    pub const BLACK: Self = Self::hex(0x000000);

    /// Makes the colour `0xrrggbb`. Higher bits are ignored.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// Returns the colour that lies `share` of the way, from 0 to 1, towards `other`.
    pub fn mix(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f64::from(self.0[channel]), f64::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }
}

impl Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// How a shape is filled and outlined. Lines have round corners and, unless asked, round ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Paint {
    pub(crate) fill: Option<Color>,
    pub(crate) stroke: Option<(Color, f64)>,
    pub(crate) dash: Option<(f64, f64)>,
    pub(crate) flat_ends: bool,
}

impl Paint {
    const NONE: Self = Self {
        fill: None,
        stroke: None,
        dash: None,
        flat_ends: false,
    };

    /// Fills the shape, with no outline.
    pub const fn fill(color: Color) -> Self {
        Self {
            fill: Some(color),
            ..Self::NONE
        }
    }

    /// Draws the shape's line, `width` wide, with no fill.
    pub const fn line(color: Color, width: f64) -> Self {
        Self::NONE.outlined(color, width)
    }

    /// Adds an outline, `width` wide.
    pub const fn outlined(mut self, color: Color, width: f64) -> Self {
        self.stroke = Some((color, width));
        self
    }

    /// Breaks the line into dashes, `dash` long and `gap` apart.
    pub const fn dashed(mut self, dash: f64, gap: f64) -> Self {
        self.dash = Some((dash, gap));
        self
    }

    /// Cuts lines off square, exactly at their ends.
    pub const fn flat_ends(mut self) -> Self {
        self.flat_ends = true;
        self
    }

    /// Writes the attributes that differ from those that a canvas sets for the whole picture.
    pub(crate) fn attributes(self) -> impl Display {
        fmt::from_fn(move |f| {
            if let Some(color) = self.fill {
                write!(f, r#" fill="{color}""#)?;
            }
            if let Some((color, width)) = self.stroke {
                write!(
                    f,
                    r#" stroke="{color}"{}"#,
                    lengths([("stroke-width", width)])
                )?;
            }
            if let Some((dash, gap)) = self.dash {
                let (dash, gap) = (Hundredths::from(dash), Hundredths::from(gap));
                write!(f, r#" stroke-dasharray="{dash} {gap}""#)?;
            }
            if self.flat_ends {
                f.write_str(r#" stroke-linecap="butt""#)?;
            }
            Ok(())
        })
    }
}

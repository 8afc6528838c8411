//! The embedded typeface, and measuring text set in it.

use std::{
    fmt::{self, Display},
    mem,
};

use crate::{paint::Color, xml::lengths};

pub(crate) const FAMILY: &str = "Lato";

/// The regular face, then the bold. Only PNG and PDF reach these, so a linker can leave them out.
pub(crate) static FILES: [&[u8]; 2] = [
    include_bytes!("../font/Lato-Regular.ttf"),
    include_bytes!("../font/Lato-Bold.ttf"),
];

/// The measurements of each of the [`FILES`], which the build script reads from them.
static METRICS: [FaceMetrics; 2] = include!(concat!(env!("OUT_DIR"), "/metrics.rs"));

/// What it takes to lay out text in one face. Lengths are in the face's own units.
struct FaceMetrics {
    units_per_em: u16,
    cap_height: u16,
    /// The code point of each character that the face has, in order.
    characters: &'static [u32],
    /// The number and the width of the glyph for each of those characters.
    glyphs: &'static [(u16, u16)],
}

/// The size, weight, colour and alignment of a line of text.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Font {
    pub(crate) size: f64,
    pub(crate) color: Color,
    pub(crate) bold: bool,
    anchor: Option<&'static str>,
}

impl Font {
    /// Makes regular text, `size` to the em, that starts at the point where it is drawn.
    pub const fn new(size: f64, color: Color) -> Self {
        Self {
            size,
            color,
            bold: false,
            anchor: None,
        }
    }

    /// Makes the text bold.
    pub const fn bold(mut self) -> Self {
        self.bold = true;
        self
    }

    /// Centres the text on the point where it is drawn.
    pub const fn centered(mut self) -> Self {
        self.anchor = Some("middle");
        self
    }

    /// Ends the text at the point where it is drawn.
    pub const fn right_aligned(mut self) -> Self {
        self.anchor = Some("end");
        self
    }

    /// Returns the height of a capital letter or a digit above the baseline.
    pub fn cap_height(self) -> f64 {
        f64::from(self.metrics().cap_height) * self.size / f64::from(self.metrics().units_per_em)
    }

    /// Returns the width of `text`, before kerning, which narrows it a little.
    pub fn width(self, text: &str) -> f64 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// Returns `text` on one line, cut short with an ellipsis if it is wider than `width`.
    pub fn fit(self, text: &str, width: f64) -> String {
        let text = text.replace(char::is_control, " ");
        if self.width(&text) <= width {
            return text;
        }
        let mut used = self.advance('…');
        let kept = text.chars().take_while(|&character| {
            used += self.advance(character);
            used <= width
        });
        kept.chain(['…']).collect()
    }

    /// Breaks `text` at white space into lines no wider than `width`. A word that is too long for
    /// any line is cut between its letters.
    pub fn wrap(self, text: &str, width: f64) -> Vec<String> {
        self.wrap_after(0.0, text, width)
    }

    /// Does as [`wrap`](Self::wrap) does, but leaves `indent` free on the first line, which may then
    /// stay empty.
    pub fn wrap_after(self, indent: f64, text: &str, width: f64) -> Vec<String> {
        let (mut lines, mut line, mut used) = (Vec::new(), String::new(), indent);
        let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
        for word in words.filter(|word| !word.is_empty()) {
            let space = if line.is_empty() { "" } else { " " };
            if used + self.width(space) + self.width(word) <= width {
                line.push_str(space);
                used += self.width(space);
            } else if used > 0.0 {
                lines.push(mem::take(&mut line));
                used = 0.0;
            }
            for letter in word.chars() {
                if used > 0.0 && used + self.advance(letter) > width + 1e-6 {
                    lines.push(mem::take(&mut line));
                    used = 0.0;
                }
                line.push(letter);
                used += self.advance(letter);
            }
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines
    }

    fn metrics(self) -> &'static FaceMetrics {
        &METRICS[usize::from(self.bold)]
    }

    fn advance(self, character: char) -> f64 {
        // A viewer may take a missing character from another font, where it is often a full em.
        self.glyph(character).map_or(1.0, |(_, ems)| ems) * self.size
    }

    /// Returns the number of the glyph for `character` and its width in ems, if the face has one.
    pub(crate) fn glyph(self, character: char) -> Option<(u16, f64)> {
        let metrics = self.metrics();
        let (id, advance) =
            metrics.glyphs[metrics.characters.binary_search(&character.into()).ok()?];
        Some((id, f64::from(advance) / f64::from(metrics.units_per_em)))
    }

    /// Cuts `text` where it passes between the letters of this face and characters that it lacks.
    /// The renderer can take a whole run from another font, but not always a part of one.
    pub(crate) fn runs(self, text: &str) -> Vec<&str> {
        let (mut runs, mut start, mut is_ours) = (Vec::new(), 0, None);
        for (offset, character) in text.char_indices() {
            let has = self.glyph(character).is_some();
            let tells = character.is_alphabetic();
            if tells && is_ours.replace(has).is_some_and(|had| had != has) {
                runs.push(&text[mem::replace(&mut start, offset)..offset]);
            }
        }
        runs.push(&text[start..]);
        runs
    }

    pub(crate) fn left_aligned(mut self) -> Self {
        self.anchor = None;
        self
    }

    /// Returns how far `text` begins before the point where it is drawn.
    pub(crate) fn lead(self, text: &str) -> f64 {
        match self.anchor {
            None => 0.0,
            Some("middle") => self.width(text) / 2.0,
            Some(_) => self.width(text),
        }
    }

    pub(crate) fn attributes(self) -> impl Display {
        fmt::from_fn(move |f| {
            write!(
                f,
                r#"{} fill="{}""#,
                lengths([("font-size", self.size)]),
                self.color
            )?;
            if self.bold {
                f.write_str(r#" font-weight="bold""#)?;
            }
            self.anchor
                .map_or(Ok(()), |anchor| write!(f, r#" text-anchor="{anchor}""#))
        })
    }
}

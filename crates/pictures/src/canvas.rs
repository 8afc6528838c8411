//! Drawing, as SVG that is well formed whatever the text and numbers.

use std::fmt::{self, Display, Write};

use crate::{
    font::{FAMILY, Font},
    geometry::{Point, Rect},
    paint::Paint,
    path::Path,
    picture::Picture,
    xml::{Length, escape, lengths},
};

/// A picture being drawn. Later marks cover earlier ones.
#[derive(Clone, Debug)]
pub struct Canvas {
    svg: String,
    width: f64,
    height: f64,
}

impl Canvas {
    /// Starts a transparent picture. The `title` is for screen readers and is not drawn.
    pub fn new(width: f64, height: f64, title: &str) -> Self {
        let mut canvas = Self {
            svg: String::new(),
            width,
            height,
        };
        canvas.write(format_args!(
            concat!(
                r#"<svg xmlns="http://www.w3.org/2000/svg"{} viewBox="0 0 {} {}" role="img" "#,
                r#"font-family="{}, Helvetica, Arial, sans-serif" fill="none" "#,
                r#"stroke-linecap="round" stroke-linejoin="round"><title>{}</title>"#,
            ),
            lengths([("width", width), ("height", height)]),
            Length::from(width),
            Length::from(height),
            FAMILY,
            escape(title),
        ));
        canvas
    }

    /// Returns the rectangle that the whole picture covers.
    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }

    /// Draws a rectangle.
    pub fn rect(&mut self, rect: Rect, paint: Paint) {
        self.write(format_args!(
            "<rect{}{}/>",
            placed(rect),
            paint.attributes()
        ));
    }

    /// Draws a path. An empty one adds nothing.
    pub fn path(&mut self, path: &Path, paint: Paint) {
        if !path.is_empty() {
            self.write(format_args!(
                r#"<path{} d="{}"/>"#,
                paint.attributes(),
                path.data()
            ));
        }
    }

    /// Draws one line of text, with its baseline through `at`.
    pub fn text(&mut self, at: impl Into<Point>, text: &str, font: Font) {
        let at = at.into();
        let at = lengths([("x", at.x), ("y", at.y)]);
        let spaced = text.starts_with(' ') || text.contains("  ");
        let space = if spaced {
            r#" xml:space="preserve""#
        } else {
            ""
        };
        self.write(format_args!(
            "<text{at}{}{space}>{}</text>",
            font.attributes(),
            escape(text)
        ));
    }

    /// Draws another picture, as large as fits in `frame` and centred there.
    pub fn picture(&mut self, picture: &Picture, frame: Rect) {
        // As an image it keeps its own prologue, identifiers and styles apart from this one's.
        let url = picture
            .svg()
            .replace('%', "%25")
            .replace('#', "%23")
            .replace('\n', "%0A");
        let frame = placed(frame);
        self.write(format_args!(
            r#"<image{frame} href="data:image/svg+xml,{}"/>"#,
            escape(&url)
        ));
    }

    /// Enlarges whatever `draw` draws by `scale`, and moves its origin to `origin`.
    pub fn group(&mut self, origin: impl Into<Point>, scale: f64, draw: impl FnOnce(&mut Self)) {
        let origin = origin.into();
        let (x, y) = (Length::from(origin.x), Length::from(origin.y));
        let scale = if scale.is_finite() { scale } else { 0.0 };
        self.write(format_args!(
            r#"<g transform="translate({x} {y}) scale({scale})">"#
        ));
        draw(self);
        self.write(format_args!("</g>"));
    }

    /// Hides the parts of whatever `draw` draws that lie outside `frame`.
    pub fn clip(&mut self, frame: Rect, draw: impl FnOnce(&mut Self)) {
        let [x, y, width, height] = [frame.x, frame.y, frame.width, frame.height].map(Length::from);
        self.write(format_args!(
            r#"<svg{} viewBox="{x} {y} {width} {height}">"#,
            placed(frame)
        ));
        draw(self);
        self.write(format_args!("</svg>"));
    }

    /// Ends the drawing.
    pub fn finish(mut self) -> Picture {
        self.write(format_args!("</svg>"));
        Picture::new(self.svg, self.width, self.height)
    }

    fn write(&mut self, line: fmt::Arguments<'_>) {
        writeln!(self.svg, "{line}").expect("writing to a string cannot fail");
    }
}

fn placed(rect: Rect) -> impl Display {
    let (width, height) = (rect.width.max(0.0), rect.height.max(0.0));
    lengths([
        ("x", rect.x),
        ("y", rect.y),
        ("width", width),
        ("height", height),
    ])
}

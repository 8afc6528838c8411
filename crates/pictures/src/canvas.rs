//! Drawing.

use crate::{
    font::Font,
    geometry::{Coord, Rect},
    mark::CanvasMark,
    paint::Paint,
    path::Path,
    picture::Picture,
    svg::SvgWriter,
};

/// A picture being drawn. Later marks cover earlier ones.
#[derive(Clone, Debug)]
pub struct Canvas {
    medium: Medium,
    width: f64,
    height: f64,
}

/// Where a canvas puts its marks.
#[derive(Clone, Debug)]
enum Medium {
    Svg(SvgWriter),
    Page(Vec<CanvasMark>),
}

impl Canvas {
    /// Starts a transparent picture. The `title` is for screen readers and is not drawn.
    pub fn new(width: f64, height: f64, title: &str) -> Self {
        let medium = Medium::Svg(SvgWriter::new(width, height, title));
        Self {
            medium,
            width,
            height,
        }
    }

    /// Starts a picture that is meant for a [`Pdf`](crate::Pdf), which takes it several times faster
    /// than any other. It uses more memory, and is otherwise the same as an untitled one.
    pub fn page(width: f64, height: f64) -> Self {
        let medium = Medium::Page(Vec::new());
        Self {
            medium,
            width,
            height,
        }
    }

    /// Returns the rectangle that the whole picture covers.
    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }

    /// Draws a rectangle.
    pub fn rect(&mut self, rect: Rect, paint: Paint) {
        self.add(CanvasMark::Rect(rect, paint));
    }

    /// Draws a path. An empty one adds nothing.
    pub fn path(&mut self, path: &Path, paint: Paint) {
        if !path.is_empty() {
            self.add(CanvasMark::Path(path.clone(), paint));
        }
    }

    /// Draws one line of text, with its baseline through `at`.
    pub fn text(&mut self, at: impl Into<Coord>, text: &str, font: Font) {
        self.add(CanvasMark::Text(at.into(), text.to_owned(), font));
    }

    /// Draws another picture, as large as fits in `frame` and centred there.
    pub fn picture(&mut self, picture: &Picture, frame: Rect) {
        self.add(CanvasMark::Embedded(picture.svg().to_owned(), frame));
    }

    /// Enlarges whatever `draw` draws by `scale`, and moves its origin to `origin`.
    pub fn group(&mut self, origin: impl Into<Coord>, scale: f64, draw: impl FnOnce(&mut Self)) {
        self.add(CanvasMark::Group(origin.into(), scale));
        draw(self);
        self.add(CanvasMark::EndGroup);
    }

    /// Hides the parts of whatever `draw` draws that lie outside `frame`.
    pub fn clip(&mut self, frame: Rect, draw: impl FnOnce(&mut Self)) {
        self.add(CanvasMark::Clip(frame));
        draw(self);
        self.add(CanvasMark::EndClip);
    }

    /// Ends the drawing.
    pub fn finish(self) -> Picture {
        match self.medium {
            Medium::Svg(svg) => Picture::new(svg.finish(), self.width, self.height),
            Medium::Page(marks) => Picture::of_marks(marks, self.width, self.height),
        }
    }

    fn add(&mut self, mark: CanvasMark) {
        match &mut self.medium {
            Medium::Svg(svg) => svg.add(&mark),
            Medium::Page(marks) => marks.push(mark),
        }
    }
}

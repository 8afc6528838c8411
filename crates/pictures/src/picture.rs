//! A finished picture.

use std::{ops::ControlFlow, sync::OnceLock};

use crate::{
    error::Error,
    mark::CanvasMark,
    raster::{self, Backdrop},
    svg::SvgWriter,
    typefaces::Typefaces,
};

/// A finished SVG picture, which can become a PNG or a page of a [`Pdf`](crate::Pdf).
#[derive(Clone, Debug)]
pub struct Picture {
    /// Written from the marks when it is first wanted, if there are any.
    svg: OnceLock<String>,
    marks: Option<Vec<CanvasMark>>,
    width: f64,
    height: f64,
}

impl Picture {
    pub(crate) fn new(svg: String, width: f64, height: f64) -> Self {
        Self {
            svg: svg.into(),
            marks: None,
            width,
            height,
        }
    }

    pub(crate) fn of_marks(marks: Vec<CanvasMark>, width: f64, height: f64) -> Self {
        Self {
            svg: OnceLock::new(),
            marks: Some(marks),
            width,
            height,
        }
    }

    pub(crate) fn marks(&self) -> Option<&[CanvasMark]> {
        self.marks.as_deref()
    }

    /// Takes SVG that something else wrote, such as Graphviz.
    ///
    /// In a PNG or a PDF all its text is set in the embedded font, and files that it links to are
    /// left out.
    ///
    /// # Errors
    ///
    /// Returns [`Error::Svg`] if `svg` cannot be read.
    pub fn from_svg(svg: impl Into<String>) -> Result<Self, Error> {
        let svg = svg.into();
        let size = Typefaces::default().read(&svg)?.0.size();
        Ok(Self::new(svg, size.width().into(), size.height().into()))
    }

    /// Returns the width in CSS pixels, 96 to the inch.
    pub fn width(&self) -> f64 {
        self.width
    }

    /// Returns the height in CSS pixels.
    pub fn height(&self) -> f64 {
        self.height
    }

    /// Returns the SVG text.
    pub fn svg(&self) -> &str {
        self.svg.get_or_init(|| {
            let mut svg = SvgWriter::new(self.width, self.height, "");
            self.marks.iter().flatten().for_each(|mark| svg.add(mark));
            svg.finish()
        })
    }

    /// Gives up the SVG text.
    pub fn into_svg(self) -> String {
        self.svg();
        self.svg.into_inner().unwrap_or_default()
    }

    /// Draws the picture on white, enlarged by `scale`, and returns the bytes of a PNG file.
    ///
    /// # Errors
    ///
    /// Returns [`Error::Size`], before any work, if the image would be empty or too large,
    /// [`Error::OutOfMemory`] if its pixels do not fit, [`Error::NoFont`] if its text has characters
    /// that the embedded font lacks, and [`Error::Svg`] for a picture of more than a million elements.
    pub fn png(&self, scale: f64) -> Result<Vec<u8>, Error> {
        let unwatched = |_, _| ControlFlow::Continue(());
        self.png_with(
            scale,
            Backdrop::White,
            &mut Typefaces::default(),
            &unwatched,
        )
    }

    /// Does as [`png`](Self::png) does on any `backdrop`, sets the text in `typefaces`, and calls
    /// `progress` with the work done and the work in all.
    ///
    /// # Errors
    ///
    /// Also returns [`Error::Cancelled`] if `progress` breaks.
    pub fn png_with(
        &self,
        scale: f64,
        backdrop: Backdrop,
        typefaces: &mut Typefaces<'_>,
        progress: &dyn Fn(u64, u64) -> ControlFlow<()>,
    ) -> Result<Vec<u8>, Error> {
        let size = raster::checked_size(self.width * scale, self.height * scale)?;
        let report = |share: f64| {
            let flow = progress((share * 1e3) as u64, 1_000);
            flow.continue_value().ok_or(Error::Cancelled)
        };
        report(0.0)?;
        let pixels = raster::draw(typefaces.set(self.svg())?, size, backdrop, &report)?;
        raster::encode(&pixels, backdrop, &report)
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.height, self.svg()) == (other.width, other.height, other.svg())
    }
}

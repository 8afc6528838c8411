//! A finished picture, and reading it with nothing but the embedded font.

use std::sync::{Arc, LazyLock};

use resvg::usvg::{
    self, ImageHrefResolver,
    fontdb::{Database, Source},
};

use crate::{
    error::Error,
    font::{FAMILY, FILES},
    raster,
};

static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    for file in FILES {
        fonts.load_font_source(Source::Binary(Arc::new(file)));
    }
    // Every family that is asked for and not found falls back to the serif one.
    fonts.set_serif_family(FAMILY);
    Arc::new(fonts)
});

/// A finished SVG picture, which can become a PNG or a page of a [`Pdf`](crate::Pdf).
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    svg: String,
    width: f64,
    height: f64,
}

impl Picture {
    pub(crate) fn new(svg: String, width: f64, height: f64) -> Self {
        Self { svg, width, height }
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
        let size = parse(&svg)?.size();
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
        &self.svg
    }

    /// Gives up the SVG text.
    pub fn into_svg(self) -> String {
        self.svg
    }

    /// Draws the picture on white, enlarged by `scale`, and returns the bytes of a PNG file.
    ///
    /// # Errors
    ///
    /// Returns [`Error::Size`], before any work, if the image would be empty or too large,
    /// [`Error::OutOfMemory`] if its pixels do not fit, and [`Error::Svg`] for a picture of more
    /// than a million elements.
    pub fn png(&self, scale: f64) -> Result<Vec<u8>, Error> {
        let size = raster::checked_size(self.width * scale, self.height * scale)?;
        raster::encode(&raster::draw(parse(&self.svg)?, size)?)
    }
}

pub(crate) fn parse(svg: &str) -> Result<usvg::Tree, Error> {
    let options = usvg::Options {
        font_family: FAMILY.to_owned(),
        fontdb: Arc::clone(&FONTS),
        image_href_resolver: ImageHrefResolver {
            resolve_string: Box::new(|_, _| None),
            ..ImageHrefResolver::default()
        },
        ..usvg::Options::default()
    };
    usvg::Tree::from_str(svg, &options).map_err(|error| Error::Svg(error.to_string()))
}

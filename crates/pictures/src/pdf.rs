//! PDF documents with a picture on each page.

use std::fmt;

use krilla::{Document, geom::Size, metadata::Metadata, page::PageSettings};
use krilla_svg::{SurfaceExt, SvgSettings};

use crate::{
    error::Error,
    picture::{Picture, parse},
};

const POINTS_PER_PIXEL: f32 = 72.0 / 96.0;

/// A PDF document being put together. Shapes stay vectors, and text can be searched and copied.
///
/// It holds no date, so the same pages always give the same bytes.
pub struct Pdf(Document);

impl Pdf {
    /// Starts a document whose title, as a viewer shows it, is `title`.
    pub fn new(title: &str) -> Self {
        let mut document = Document::new();
        document.set_metadata(Metadata::new().title(title.replace(char::is_control, " ")));
        Self(document)
    }

    /// Adds a page of exactly the picture's size.
    ///
    /// # Errors
    ///
    /// Returns [`Error::Svg`] if the picture has no area or more than a million elements.
    pub fn add_page(&mut self, picture: &Picture) -> Result<(), Error> {
        let tree = parse(picture.svg())?;
        let (width, height) = (tree.size().width(), tree.size().height());
        let size = Size::from_wh(width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL)
            .ok_or_else(|| Error::Svg("it has no area".to_owned()))?;
        let mut page = self.0.start_page_with(PageSettings::new(size));
        page.surface().draw_svg(&tree, size, SvgSettings::default());
        Ok(())
    }

    /// Returns the bytes of the file.
    ///
    /// # Errors
    ///
    /// Returns [`Error::Encoding`] if a page holds an image that cannot be decoded.
    pub fn finish(self) -> Result<Vec<u8>, Error> {
        self.0
            .finish()
            .map_err(|error| Error::Encoding(error.to_string()))
    }
}

impl fmt::Debug for Pdf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pdf").finish_non_exhaustive()
    }
}

//! PDF documents with a picture on each page.

mod marks;

use std::fmt;

use krilla::{
    Document,
    geom::{Size, Transform},
    metadata::Metadata,
    page::PageSettings,
    text::Font,
};
use krilla_svg::{SurfaceExt, SvgSettings};

use crate::{error::Error, font::FILES, picture::Picture, typefaces::Typefaces};

const POINTS_PER_PIXEL: f32 = 72.0 / 96.0;

/// A PDF document being put together. Shapes stay vectors, and text can be searched and copied.
///
/// It holds no date, so the same pages always give the same bytes.
pub struct Pdf {
    document: Document,
    faces: [Font; 2],
}

impl Pdf {
    /// Starts a document whose title, as a viewer shows it, is `title`.
    pub fn new(title: &str) -> Self {
        let mut document = Document::new();
        document.set_metadata(Metadata::new().title(title.replace(char::is_control, " ")));
        let faces =
            FILES.map(|file| Font::new(file.into(), 0).expect("the embedded font is valid"));
        Self { document, faces }
    }

    /// Adds a page of exactly the picture's size.
    ///
    /// # Errors
    ///
    /// Returns [`Error::Svg`] if the picture has no area or more than a million elements, and
    /// [`Error::NoFont`] if its text has characters that the embedded font lacks.
    pub fn add_page(&mut self, picture: &Picture) -> Result<(), Error> {
        self.add_page_with(picture, &mut Typefaces::default())
    }

    /// Does as [`add_page`](Self::add_page) does, and sets the text in `typefaces`.
    ///
    /// # Errors
    ///
    /// Returns the errors of [`add_page`](Self::add_page).
    pub fn add_page_with(
        &mut self,
        picture: &Picture,
        typefaces: &mut Typefaces<'_>,
    ) -> Result<(), Error> {
        let in_points = |width: f32, height: f32| {
            Size::from_wh(width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL)
                .ok_or_else(|| Error::Svg("it has no area".to_owned()))
        };
        if let Some(marks) = picture
            .marks()
            .filter(|marks| marks.iter().all(marks::is_plain))
        {
            let size = in_points(picture.width() as f32, picture.height() as f32)?;
            let mut page = self.document.start_page_with(PageSettings::new(size));
            let mut surface = page.surface();
            surface.push_transform(&Transform::from_scale(POINTS_PER_PIXEL, POINTS_PER_PIXEL));
            marks::draw(&mut surface, marks, &self.faces);
            surface.pop();
        } else {
            let tree = typefaces.set(picture.svg())?;
            let size = in_points(tree.size().width(), tree.size().height())?;
            let mut page = self.document.start_page_with(PageSettings::new(size));
            page.surface().draw_svg(&tree, size, SvgSettings::default());
        }
        Ok(())
    }

    /// Returns the bytes of the file.
    ///
    /// # Errors
    ///
    /// Returns [`Error::Encoding`] if a page holds an image that cannot be decoded.
    pub fn finish(self) -> Result<Vec<u8>, Error> {
        self.document
            .finish()
            .map_err(|error| Error::Encoding(error.to_string()))
    }
}

impl fmt::Debug for Pdf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pdf").finish_non_exhaustive()
    }
}

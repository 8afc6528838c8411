//! What a writer is given, and what it gives back.

use std::{
    fmt,
    io::{self, Write},
    ops::ControlFlow,
};

use tumbledown_pictures::{self as pictures, Backdrop, Canvas, Pdf, Picture, Typefaces};

use crate::{
    art::palette::Palette,
    error::Error,
    options::ExportOptions,
    scene::{Scene, Sight},
    subject::Subject,
};

/// An export that is known to be within every limit.
pub(crate) struct ExportJob<'a, 'b> {
    pub(crate) subject: Subject<'a>,
    pub(crate) sight: Sight,
    pub(crate) options: &'b ExportOptions,
    /// What the format's own `fit` chose.
    pub(crate) cell_size: u32,
    /// There is none when only text is wanted.
    pub(crate) printer: Option<&'b mut dyn Printer>,
}

impl<'a> ExportJob<'a, '_> {
    /// Returns the scene of the floor that was asked for.
    pub(crate) fn scene(&self) -> Scene<'a> {
        self.subject.scene(self.options.floor, self.sight)
    }

    pub(crate) fn palette(&self) -> Palette {
        Palette::of(self.options.style)
    }

    pub(crate) fn png(self, picture: &Picture) -> Result<Vec<u8>, Error> {
        (self.printer.ok_or(Error::NotText)?).png(picture, 1.0, Backdrop::White)
    }
}

/// Takes a page, with the work done before it and the work in all.
pub(crate) type AddPage<'a> = &'a mut dyn FnMut(Canvas, u64, u64) -> Result<(), Error>;

/// Makes pixels and pages. Writers reach them only through this, so that a program that wants text
/// alone links neither.
pub(crate) trait Printer {
    fn png(&mut self, picture: &Picture, scale: f64, backdrop: Backdrop) -> Result<Vec<u8>, Error>;

    fn pdf(
        &mut self,
        title: &str,
        pages: &dyn Fn(AddPage<'_>) -> Result<(), Error>,
    ) -> Result<Vec<u8>, Error>;
}

/// The one printer that there is.
pub(crate) struct PrintShop<'a> {
    pub(crate) typefaces: Typefaces<'a>,
    pub(crate) progress: &'a dyn Fn(u64, u64) -> ControlFlow<()>,
}

impl Printer for PrintShop<'_> {
    fn png(&mut self, picture: &Picture, scale: f64, backdrop: Backdrop) -> Result<Vec<u8>, Error> {
        Ok(picture.png_with(scale, backdrop, &mut self.typefaces, self.progress)?)
    }

    fn pdf(
        &mut self,
        title: &str,
        pages: &dyn Fn(AddPage<'_>) -> Result<(), Error>,
    ) -> Result<Vec<u8>, Error> {
        let mut pdf = Pdf::new(title);
        pages(&mut |page, done, total| {
            let flow = (self.progress)(done, total).continue_value();
            flow.ok_or(pictures::Error::Cancelled)?;
            Ok(pdf.add_page_with(&page.finish(), &mut self.typefaces)?)
        })?;
        Ok(pdf.finish()?)
    }
}

type WriteFile<'a> = Box<dyn Fn(&mut dyn Write) -> io::Result<()> + 'a>;

/// A file that is ready to be written.
pub struct Rendered<'a> {
    write: WriteFile<'a>,
    pub(crate) tileset: Option<Vec<u8>>,
    pub(crate) maps: Vec<String>,
}

impl<'a> Rendered<'a> {
    pub(crate) fn new(write: impl Fn(&mut dyn Write) -> io::Result<()> + 'a) -> Self {
        Self {
            write: Box::new(write),
            tileset: None,
            maps: Vec::new(),
        }
    }

    pub(crate) fn of(bytes: Vec<u8>) -> Self {
        Self::new(move |out| out.write_all(&bytes))
    }

    /// Writes the file. Text is made as it is written, so give it a buffered writer.
    ///
    /// # Errors
    ///
    /// Returns the writer's error.
    pub fn write_to(&self, mut out: impl Write) -> io::Result<()> {
        (self.write)(&mut out)?;
        out.flush()
    }

    /// Returns the PNG that a Tiled map expects to find under its
    /// [`tileset_name`](crate::Export::tileset_name). It is the same for every floor and view, and
    /// other formats have none.
    pub fn tileset(&self) -> Option<&[u8]> {
        self.tileset.as_deref()
    }

    /// Returns the SVG of each floor, which Markdown expects to find under its
    /// [`map_names`](crate::Export::map_names). Other formats have none.
    pub fn maps(&self) -> &[String] {
        &self.maps
    }
}

impl fmt::Debug for Rendered<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rendered").finish_non_exhaustive()
    }
}

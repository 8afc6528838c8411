#![doc = include_str!("../README.md")]

mod canvas;
mod error;
mod font;
mod geometry;
mod mark;
mod paint;
mod path;
mod pdf;
mod picture;
mod raster;
mod svg;
mod typefaces;
mod xml;

pub use canvas::Canvas;
pub use error::Error;
pub use font::Font;
pub use geometry::{Coord, Rect};
pub use paint::{Color, Paint};
pub use path::Path;
pub use pdf::Pdf;
pub use picture::Picture;
pub use raster::{Backdrop, MAX_PIXELS, MAX_SIDE};
pub use typefaces::{FontFinder, Typefaces, font_has};
pub use xml::{escape, is_not_xml};

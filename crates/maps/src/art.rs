//! The colours, symbols and pen work that every map is drawn with.

#[rustfmt::skip]
mod furniture;
pub(crate) mod glyph;
pub(crate) mod lettering;
pub(crate) mod noise;
pub(crate) mod palette;
pub(crate) mod pattern;
#[rustfmt::skip]
pub(crate) mod shapes;

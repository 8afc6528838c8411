//! Pixels, and PNG files of them.

use std::io::Write;

use resvg::{
    tiny_skia::{IntSize, Pixmap, Transform},
    usvg::Tree,
};

use crate::error::Error;

/// The most pixels along a side of a PNG: the largest texture that common graphics cards take.
pub const MAX_SIDE: u32 = 16_384;

/// The most pixels in a PNG. Each takes four bytes while it is drawn.
pub const MAX_PIXELS: u64 = 100_000_000;

pub(crate) fn checked_size(width: f64, height: f64) -> Result<IntSize, Error> {
    let (width, height) = (width.round() as u64, height.round() as u64);
    let fits = width.max(height) <= MAX_SIDE.into() && width * height <= MAX_PIXELS;
    let size = IntSize::from_wh(width as u32, height as u32).filter(|_| fits);
    size.ok_or(Error::Size { width, height })
}

/// Takes the tree by value, so that its memory is free again before the pixels are encoded.
pub(crate) fn draw(tree: Tree, size: IntSize) -> Result<Pixmap, Error> {
    let length = size.width() as usize * size.height() as usize * 4;
    let mut white = Vec::new();
    white
        .try_reserve_exact(length)
        .map_err(|_| Error::OutOfMemory)?;
    white.resize(length, u8::MAX);
    let mut pixmap = Pixmap::from_vec(white, size).ok_or(Error::OutOfMemory)?;
    let stretch = Transform::from_scale(
        size.width() as f32 / tree.size().width(),
        size.height() as f32 / tree.size().height(),
    );
    resvg::render(&tree, stretch, &mut pixmap.as_mut());
    Ok(pixmap)
}

pub(crate) fn encode(pixmap: &Pixmap) -> Result<Vec<u8>, Error> {
    let mut file = Vec::new();
    write_png(pixmap, &mut file).map_err(|error| Error::Encoding(error.to_string()))?;
    Ok(file)
}

fn write_png(pixmap: &Pixmap, file: &mut Vec<u8>) -> Result<(), png::EncodingError> {
    let mut encoder = png::Encoder::new(file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    // Drawings are mostly runs of flat colour, which deflate finds best unfiltered.
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let mut opaque = vec![[0; 3]; pixmap.width() as usize];
    for row in pixmap.data().as_chunks::<4>().0.chunks(opaque.len()) {
        for (rgb, &[red, green, blue, _]) in opaque.iter_mut().zip(row) {
            *rgb = [red, green, blue];
        }
        stream.write_all(opaque.as_flattened())?;
    }
    stream.finish()?;
    writer.finish()
}

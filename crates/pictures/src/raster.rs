//! Pixels, and PNG files of them.

use std::io::Write;

use resvg::{
    tiny_skia::{IntSize, PathBuilder, Pixmap, Rect, Transform},
    usvg::{BlendMode, ClipPath, Group, Node, Opacity, Tree},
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

/// What shows in a PNG where nothing is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    /// White, in an image with no transparency.
    White,
    /// Whatever lies behind the image.
    Clear,
}

/// The share of the work that is drawing. The rest is encoding.
const DRAWING: f64 = 0.7;

/// Takes the tree by value, so that its memory is free again before the pixels are encoded.
pub(crate) fn draw(
    tree: Tree,
    size: IntSize,
    backdrop: Backdrop,
    report: &dyn Fn(f64) -> Result<(), Error>,
) -> Result<Pixmap, Error> {
    let length = size.width() as usize * size.height() as usize * 4;
    let mut blank = Vec::new();
    blank
        .try_reserve_exact(length)
        .map_err(|_| Error::OutOfMemory)?;
    blank.resize(
        length,
        if backdrop == Backdrop::White {
            u8::MAX
        } else {
            0
        },
    );
    let mut pixmap = Pixmap::from_vec(blank, size).ok_or(Error::OutOfMemory)?;
    let stretch = Transform::from_scale(
        size.width() as f32 / tree.size().width(),
        size.height() as f32 / tree.size().height(),
    );
    if !can_take_apart(tree.root(), stretch, size) {
        resvg::render(&tree, stretch, &mut pixmap.as_mut());
        return Ok(pixmap);
    }
    let mut parts = Vec::new();
    take_apart(tree.root(), stretch, size, &mut parts);
    for (done, &(node, transform)) in parts.iter().enumerate() {
        report(DRAWING * done as f64 / parts.len() as f64)?;
        // resvg moves a lone node to the origin, and this moves it back.
        if let Some(bounds) = node.abs_layer_bounding_box() {
            resvg::render_node(
                node,
                transform.pre_translate(bounds.x(), bounds.y()),
                &mut pixmap.as_mut(),
            );
        }
    }
    Ok(pixmap)
}

/// Returns whether drawing a group's children one by one gives the same picture. resvg will not
/// draw a lone node that has no area, such as a level line.
fn can_take_apart(group: &Group, outer: Transform, size: IntSize) -> bool {
    let has_area = |node: &Node| node.abs_layer_bounding_box().is_some();
    let transform = outer.pre_concat(group.transform());
    let is_only_clipped = group.opacity() == Opacity::ONE
        && group.blend_mode() == BlendMode::Normal
        && !group.isolate()
        && group.mask().is_none()
        && group.filters().is_empty();
    is_only_clipped
        && (group.clip_path()).is_none_or(|clip| hides_nothing(clip, transform, size))
        && group.children().iter().all(has_area)
}

/// Returns whether `clip` is a rectangle round the whole image. resvg would draw three more images
/// of that size to apply it.
fn hides_nothing(clip: &ClipPath, outer: Transform, size: IntSize) -> bool {
    let ([Node::Path(path)], None) = (clip.root().children(), clip.clip_path()) else {
        return false;
    };
    let (bounds, transform) = (path.data().bounds(), outer.pre_concat(clip.transform()));
    let covers = |frame: Rect| {
        let (width, height) = (size.width() as f32, size.height() as f32);
        let gaps = [
            frame.left(),
            frame.top(),
            width - frame.right(),
            height - frame.bottom(),
        ];
        gaps.into_iter().all(|gap| gap < 0.01)
    };
    *path.data() == PathBuilder::from_rect(bounds)
        && !transform.has_skew()
        && bounds.transform(transform).is_some_and(covers)
}

fn take_apart<'a>(
    group: &'a Group,
    outer: Transform,
    size: IntSize,
    parts: &mut Vec<(&'a Node, Transform)>,
) {
    let transform = outer.pre_concat(group.transform());
    for node in group.children() {
        match node {
            Node::Group(inner) if can_take_apart(inner, transform, size) => {
                take_apart(inner, transform, size, parts)
            }
            _ => parts.push((node, transform)),
        }
    }
}

pub(crate) fn encode(
    pixmap: &Pixmap,
    backdrop: Backdrop,
    report: &dyn Fn(f64) -> Result<(), Error>,
) -> Result<Vec<u8>, Error> {
    fn failed(error: impl ToString) -> Error {
        Error::Encoding(error.to_string())
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(match backdrop {
        Backdrop::White => png::ColorType::Rgb,
        Backdrop::Clear => png::ColorType::Rgba,
    });
    // Drawings are mostly runs of flat colour, which deflate finds best unfiltered.
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header().map_err(failed)?;
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(failed)?;
    let width = pixmap.width() as usize;
    let mut opaque = vec![[0; 3]; width];
    let rows = pixmap.data().as_chunks::<4>().0.chunks(width);
    for (done, (bytes, pixels)) in (0_u32..).zip(rows.zip(pixmap.pixels().chunks(width))) {
        report(DRAWING + (1.0 - DRAWING) * f64::from(done) / f64::from(pixmap.height()))?;
        if backdrop == Backdrop::White {
            for (rgb, &[red, green, blue, _]) in opaque.iter_mut().zip(bytes) {
                *rgb = [red, green, blue];
            }
            stream.write_all(opaque.as_flattened())
        } else {
            let colors = pixels.iter().map(|pixel| pixel.demultiply());
            let row =
                colors.flat_map(|color| [color.red(), color.green(), color.blue(), color.alpha()]);
            stream.write_all(&row.collect::<Vec<_>>())
        }
        .map_err(failed)?;
    }
    stream.finish().map_err(failed)?;
    writer.finish().map_err(failed)?;
    Ok(file)
}

//! What `--shape` names: a built-in shape, a drawing in text, or a picture.

use std::{ffi::OsStr, fmt::Display, io::Cursor};

use png::{ColorType, Decoder, Transformations};
use tumbledown_dungeon::{Outline, Position, Shape, Wrap};
use tumbledown_request::{Failure, Host, MIB, Result, Wanted, input, spelling};

/// A picture with no side longer than this has a place for each pixel, unless a size is given.
const PIXEL_ART: u32 = 64;

/// The places along the longer side of any other picture, unless a size is given.
const LONGER_SIDE: u32 = 32;

const MOST_PIXELS: u64 = 25_000_000;

/// The rows and the columns that were asked for.
type AskedSize = (Option<u32>, Option<u32>);

/// Returns the built-in shape called `name`.
pub(crate) fn named(name: &OsStr) -> Option<&'static (&'static str, Shape)> {
    (Shape::NAMED.iter()).find(|(known, _)| name.eq_ignore_ascii_case(known))
}

/// Finds the shape called `name`. A picture is scaled to `size`, and text must agree with it.
pub(super) fn shape(name: &OsStr, size: AskedSize, wrap: Wrap, host: &dyn Host) -> Result<Shape> {
    if let Some((_, shape)) = named(name) {
        return Ok(shape.clone());
    }
    if input::extension(name).is_none() && !host.has(name) {
        let (typed, known) = (
            name.to_string_lossy(),
            Shape::NAMED.iter().map(|named| named.0),
        );
        let otherwise = "use circle, diamond, cross or ring, or the path of a .txt or .png file";
        return Err(Failure::wrong(format!("there is no shape `{typed}`"))
            .with_hint(spelling::suggestion(&typed, known, otherwise)));
    }
    let file = Wanted {
        name,
        what: "outline",
        most_bytes: 64 * MIB,
    };
    let bytes = host.bytes(file)?;
    if bytes.starts_with(b"\x89PNG") {
        return MaskPicture::decode(&bytes, file)?
            .outline(size, wrap, file)
            .map(Shape::Drawn);
    }
    let hint =
        "draw it in text, with # or X for solid rock and . or o for open ground, or as a PNG";
    let text = file
        .text(bytes)
        .map_err(|failure| failure.with_hint(hint))?;
    let outline: Outline = text
        .parse()
        .map_err(|error| unusable(file, error).with_hint(hint))?;
    let (rows, cols) = (outline.rows(), outline.cols());
    if (size.0.unwrap_or(rows), size.1.unwrap_or(cols)) != (rows, cols) {
        return Err(Failure::wrong(format!(
            "{} is {rows} x {cols}, and sets the size of the grid",
            file.title()
        ))
        .with_hint("leave out --rows and --cols"));
    }
    Ok(Shape::Drawn(outline))
}

fn unusable(file: Wanted<'_>, why: impl Display) -> Failure {
    Failure::wrong(format!("{}: {why}", file.name.display()))
}

/// Which pixels of a picture are dark, row by row. If none is, as with a white drawing on a clear
/// ground, they are those that are not clear.
struct MaskPicture {
    height: u32,
    width: u32,
    dark: Vec<bool>,
}

impl MaskPicture {
    fn decode(bytes: &[u8], file: Wanted<'_>) -> Result<Self> {
        let damaged = |error| unusable(file, error).with_hint("save the picture again as a PNG");
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(damaged)?;
        let (width, height) = reader.info().size();
        let fits = |_: &usize| u64::from(width) * u64::from(height) <= MOST_PIXELS;
        let Some(length) = reader.output_buffer_size().filter(fits) else {
            return Err(unusable(file, "it is over the limit of 25 million pixels")
                .with_hint("scale it down"));
        };
        let mut pixels = vec![0; length];
        let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
        let samples = frame.color_type.samples();
        let has_alpha = matches!(
            frame.color_type,
            ColorType::Rgba | ColorType::GrayscaleAlpha
        );
        let opacity = |pixel: &[u8]| {
            if has_alpha {
                pixel[samples - 1]
            } else {
                u8::MAX
            }
        };
        let is_dark = |pixel: &[u8]| {
            let colour = &pixel[..samples - usize::from(has_alpha)];
            let light = colour.iter().map(|&part| usize::from(part)).sum::<usize>() / colour.len();
            // As it would look on white paper.
            (255 - light) * usize::from(opacity(pixel)) > 255 * 255 / 2
        };
        let is_clear = |pixel: &[u8]| opacity(pixel) < 128;
        let pixels = pixels.chunks(samples);
        let dark = match !pixels.clone().any(is_dark) && pixels.clone().any(is_clear) {
            true => pixels.map(|pixel| !is_clear(pixel)).collect(),
            false => pixels.map(is_dark).collect(),
        };
        Ok(Self {
            height,
            width,
            dark,
        })
    }

    /// Opens each place whose part of the picture is at least half dark, or else the others, if
    /// only they are one piece.
    fn outline(&self, size: AskedSize, wrap: Wrap, file: Wanted<'_>) -> Result<Outline> {
        let (rows, cols) = self.grid_size(size);
        let span = |place: u32, places: u32, pixels: u32| {
            let edge =
                |place: u32| (u64::from(place) * u64::from(pixels) / u64::from(places)) as usize;
            edge(place)..edge(place + 1).max(edge(place) + 1)
        };
        let is_dark = |Position { row, col }| {
            let (down, across) = (span(row, rows, self.height), span(col, cols, self.width));
            let lines = down
                .clone()
                .map(|y| &self.dark[y * self.width as usize..][across.clone()]);
            2 * lines.flatten().filter(|&&dark| dark).count() >= down.len() * across.len()
        };
        let dark = Outline::from_fn(rows, cols, is_dark).map_err(|error| {
            unusable(file, error).with_hint("dark is open ground, and light is solid rock")
        })?;
        if dark.is_one_piece(wrap) {
            return Ok(dark);
        }
        let light = Outline::from_fn(rows, cols, |place| !is_dark(place)).ok();
        Ok(light
            .filter(|light| light.is_one_piece(wrap))
            .unwrap_or(dark))
    }

    /// Fills in the sides that were not given, keeping the picture's proportions.
    fn grid_size(&self, size: AskedSize) -> (u32, u32) {
        let Self { height, width, .. } = *self;
        let scaled = |length: u32, by: u32, per: u32| {
            (f64::from(length) * f64::from(by) / f64::from(per))
                .round()
                .max(1.0) as u32
        };
        match size {
            (Some(rows), Some(cols)) => (rows, cols),
            (Some(rows), None) => (rows, scaled(width, rows, height)),
            (None, Some(cols)) => (scaled(height, cols, width), cols),
            (None, None) if height.max(width) <= PIXEL_ART => (height, width),
            (None, None) => [height, width]
                .map(|side| scaled(side, LONGER_SIDE, height.max(width)))
                .into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use tumbledown_request::InMemory;

    use super::*;

    /// Returns a picture of `width` and `height`, in which `pixel` gives each grey and its opacity.
    fn picture(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 2]) -> Vec<u8> {
        let pixels = (0..width * height).flat_map(|index| pixel(index % width, index / width));
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width, height);
        encoder.set_color(ColorType::GrayscaleAlpha);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&Vec::from_iter(pixels))
            .unwrap();
        bytes
    }

    /// Returns a black L on a clear ground, 200 pixels wide and 100 high.
    fn letter() -> Vec<u8> {
        picture(200, 100, |x, y| {
            [0, if x < 50 || y >= 50 { 255 } else { 0 }]
        })
    }

    fn read_wrapped(bytes: &[u8], size: AskedSize, wrap: Wrap) -> Result<Shape> {
        let host = InMemory::new(1.into()).with_file("a.any", bytes);
        shape("a.any".as_ref(), size, wrap, &host)
    }

    fn read(bytes: &[u8], size: AskedSize) -> Result<Shape> {
        read_wrapped(bytes, size, Wrap::None)
    }

    #[test]
    fn the_light_of_a_picture_is_open_only_if_the_dark_cannot_be() {
        let (white, black, clear) = ([255, 255], [0, 255], [0, 0]);
        let plus = |ink, ground| {
            picture(
                3,
                3,
                move |x, y| if x == 1 || y == 1 { ink } else { ground },
            )
        };
        let drawn = |text: &str| Ok(Shape::Drawn(text.parse().unwrap()));
        for (ink, ground) in [(black, white), (white, black), (white, clear)] {
            assert_eq!(
                read(&plus(ink, ground), (None, None)),
                drawn("#.#\n...\n#.#")
            );
        }
        let corners_meet = read_wrapped(&plus(white, black), (None, None), Wrap::Both);
        assert_eq!(corners_meet, drawn(".#.\n###\n.#."));
        assert!(read(&plus(white, white), (None, None)).is_err());
    }

    #[test]
    fn the_dark_of_a_picture_is_open_and_one_side_gives_the_other() {
        let drawn = read(b".###\r\n....\r\n", (None, None)).unwrap();
        assert_eq!(read(&letter(), (Some(2), None)), Ok(drawn));
        let Ok(Shape::Drawn(sized)) = read(&letter(), (None, None)) else {
            panic!()
        };
        assert_eq!((sized.rows(), sized.cols()), (16, 32));
    }

    #[test]
    fn a_cut_picture_and_text_of_another_size_are_refused() {
        let cut = read(&letter()[..60], (None, None)).unwrap_err();
        assert_eq!(cut.hint(), Some("save the picture again as a PNG"));
        let other = read(b"....", (Some(2), None)).unwrap_err();
        assert!(other.message().contains("is 1 x 4"));
    }
}

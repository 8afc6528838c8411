//! Every format, read back by readers that share no code with the writers.

mod dot;
mod everywhere;
mod limits;
mod own_tiles;
mod pictures;
mod plans;
mod table;
mod tiled_maps;
mod vtt;

use std::io::Cursor;

use tumbledown_dungeon::{Builder, Dungeon, Hazard, Wrap};
use tumbledown_maps::Export;

/// A seed that is markup in XML, JSON and DOT.
const AWKWARD: &str = r#"a<b&"c"#;

/// Describes a dungeon with wraps, loops and every kind of thing.
fn stocked(rows: u32, cols: u32) -> Builder {
    let builder = Dungeon::builder(rows, cols)
        .wrap(Wrap::Both)
        .interconnectivity(5)
        .treasure(50);
    Hazard::ALL
        .iter()
        .fold(builder, |builder, &hazard| builder.hazards(hazard, 1))
}

fn bytes(export: &Export, dungeon: &Dungeon) -> Vec<u8> {
    let mut file = Vec::new();
    export.render(dungeon).unwrap().write_to(&mut file).unwrap();
    file
}

fn text(export: &Export, dungeon: &Dungeon) -> String {
    String::from_utf8(bytes(export, dungeon)).unwrap()
}

/// A decoded PNG.
struct Image {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 3]>,
}

impl Image {
    fn decode(png: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
        let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut buffer).unwrap();
        assert_eq!(frame.color_type, png::ColorType::Rgb);
        Self {
            width: frame.width,
            height: frame.height,
            pixels: buffer.as_chunks().0.to_vec(),
        }
    }

    /// Returns the brightness, from 0 to 255, of the pixel that holds (`x`, `y`).
    fn brightness(&self, x: f64, y: f64) -> u32 {
        let (x, y) = (
            (x as u32).min(self.width - 1),
            (y as u32).min(self.height - 1),
        );
        self.pixels[(y * self.width + x) as usize]
            .map(u32::from)
            .iter()
            .sum::<u32>()
            / 3
    }

    /// In the parchment style only floors are this bright.
    fn is_floor(&self, x: f64, y: f64) -> bool {
        self.brightness(x, y) > 215
    }
}

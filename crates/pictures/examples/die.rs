//! Prints the SVG of a die that shows five.

use std::io::{self, Write};

use tumbledown_pictures::{Canvas, Color, Paint, Path};

fn main() -> io::Result<()> {
    let mut canvas = Canvas::new(120.0, 120.0, "A die that shows five");
    let face = Path::rounded(canvas.bounds().grown(-10.0), 20.0);
    canvas.path(&face, Paint::fill(Color::hex(0xc0392b)));
    for pip in [
        (35.0, 35.0),
        (85.0, 35.0),
        (60.0, 60.0),
        (35.0, 85.0),
        (85.0, 85.0),
    ] {
        canvas.path(&Path::ellipse(pip, 9.0, 9.0), Paint::fill(Color::WHITE));
    }
    io::stdout().write_all(canvas.finish().svg().as_bytes())
}

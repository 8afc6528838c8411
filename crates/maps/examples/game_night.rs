//! Writes what a game master needs for an evening: a keyed map, and a handout for the players.

use std::{error::Error, fs::File, io::BufWriter};

use tumbledown_dungeon::{Dungeon, Hazard, Wrap};
use tumbledown_maps::{Export, Format, Style, View};

fn main() -> Result<(), Box<dyn Error>> {
    let dungeon = Dungeon::builder(6, 8)
        .wrap(Wrap::EastWest)
        .interconnectivity(4)
        .hazards(Hazard::Monster, 2)
        .generate("game night")?;

    let master = Export::new(Format::Pdf);
    let handout = Export::new(Format::Png)
        .view(View::Player)
        .style(Style::Ink);
    for (export, name) in [
        (master, "game-night.pdf"),
        (handout, "game-night-handout.png"),
    ] {
        export
            .render(&dungeon)?
            .write_to(BufWriter::new(File::create_new(name)?))?;
    }
    Ok(())
}

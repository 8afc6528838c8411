//! Makes a level for a game of your own: a line of text for each row, then what to spawn where.
//!
//! `cargo run -p tumbledown-dungeon --example level -- "any seed"`
#![allow(clippy::print_stdout, reason = "an example prints its results")]

use tumbledown_dungeon::{Dungeon, Error, Hazard, Position};

/// The tile for each sum of exits: north 1, east 2, south 4, west 8.
const TILES: [char; 16] = [
    ' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼',
];

fn main() -> Result<(), Error> {
    let seed = std::env::args()
        .nth(1)
        .unwrap_or_else(|| "level 1".to_owned());
    let dungeon = Dungeon::builder(8, 32)
        .interconnectivity(6)
        .treasure(5)
        .hazards(Hazard::Monster, 3)
        .generate(seed.as_str())?;

    for row in 0..dungeon.grid().rows() {
        let exits = (0..dungeon.grid().cols()).map(|col| dungeon.exits(Position::new(row, col)));
        println!(
            "{}",
            String::from_iter(exits.map(|exits| TILES[usize::from(exits.bits())]))
        );
    }
    println!("the player at {}", dungeon.start());
    println!("the stairs at {}", dungeon.end());
    for position in dungeon.hazards(Hazard::Monster) {
        println!("a monster at {position}");
    }
    for (position, gems) in dungeon.treasure() {
        println!("{gems} at {position}");
    }
    Ok(())
}

//! A game that digs its third floor, moves its hero, and prints the map that the hero finds.

use tumbledown_dungeon::{Command, Dungeon, Event, Game};
use tumbledown_maps::{Export, Format, View};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // A save file needs only the campaign's seed and the depth to make this floor again.
    let (campaign, depth) = ("friday", 3);
    let floor = Dungeon::builder(4 + depth, 6 + depth)
        .interconnectivity(depth.into())
        .generate(format!("{campaign} {depth}").as_str())?;

    let mut game = Game::new(&floor, "Ada");
    let way = game.here().exits().iter().next().ok_or("no way out")?;
    for event in game.apply(Command::Move(way))? {
        if let Event::Moved { to, .. } = event {
            assert_eq!(to, game.here().position()); // Move the sprite here.
        }
    }

    let found_map = Export::new(Format::Svg).view(View::Player);
    Ok(found_map.render(&floor)?.write_to(std::io::stdout())?)
}

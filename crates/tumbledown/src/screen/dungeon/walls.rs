//! The shape of one location, as characters round its centre.

use tumbledown_dungeon::{Direction, Exits, Kind};

use crate::screen::frame::Strokes;

/// Columns to the right and rows down.
pub(super) type Offset = (i32, i32);

/// The least room between centres for the small and the large drawing.
pub(super) const SMALL: Offset = (6, 3);
pub(super) const LARGE: Offset = (11, 5);

/// A tunnel's bend, by the bits of its exits.
const BENDS: [&str; 16] = [
    "", "", "", "╚", "", "║", "╔", "", "", "╝", "═", "", "╗", "", "", "",
];

pub(super) fn unit(way: Direction) -> Offset {
    match way {
        Direction::North => (0, -1),
        Direction::East => (1, 0),
        Direction::South => (0, 1),
        Direction::West => (-1, 0),
    }
}

/// Returns the walls of a location whose passages run `reach` from its centre.
pub(super) fn walls(exits: Exits, reach: Offset, large: bool) -> Vec<(Offset, &'static str)> {
    let mut glyphs = if large {
        wide(exits, reach)
    } else {
        narrow(exits, reach)
    };
    glyphs.retain(|((x, y), _)| x.abs() <= reach.0 && y.abs() <= reach.1);
    glyphs
}

/// A cave is a rounded box, and a passage a double line. Later characters cover earlier ones.
fn narrow(exits: Exits, reach: Offset) -> Vec<(Offset, &'static str)> {
    let cave = Kind::of(exits) == Kind::Cave;
    let mut glyphs = vec![((0, 0), BENDS[usize::from(exits.bits())])];
    if cave {
        let mut strokes = Strokes::default();
        strokes.path(&[(-2, -1), (2, -1), (2, 1), (-2, 1), (-2, -1)]);
        glyphs = strokes.glyphs().collect();
    }
    for way in exits.iter() {
        let (across, down) = unit(way);
        let (line, wall) = if down == 0 { ("═", 2) } else { ("║", 1) };
        let mouth = ["╨", "╞", "╥", "╡"][way as usize];
        for step in if cave { wall } else { 1 }..=reach.0.max(reach.1) {
            let glyph = if cave && step == wall { mouth } else { line };
            glyphs.push(((across * step, down * step), glyph));
        }
    }
    glyphs
}

/// Both walls of every passage are drawn. Each quarter is the same line, mirrored.
fn wide(exits: Exits, reach: Offset) -> Vec<(Offset, &'static str)> {
    use Direction::{East, North, South, West};
    let (far_x, far_y) = (reach.0 + 1, reach.1 + 1);
    let mut strokes = Strokes::default();
    for (side, end) in [(East, North), (East, South), (West, North), (West, South)] {
        let corners = match (Kind::of(exits), exits.contains(end), exits.contains(side)) {
            (Kind::Cave, open_end, open_side) => {
                let from: &[Offset] = if open_end {
                    &[(2, far_y), (2, 2)]
                } else {
                    &[(0, 2)]
                };
                let to: &[Offset] = if open_side {
                    &[(far_x, 1)]
                } else {
                    &[(5, 1), (5, 0)]
                };
                [from, &[(4, 2), (4, 1)], to].concat()
            }
            (Kind::Tunnel, true, true) => vec![(2, far_y), (2, 1), (far_x, 1)],
            (Kind::Tunnel, true, false) => vec![(2, far_y), (2, 0)],
            (Kind::Tunnel, false, true) => vec![(0, 1), (far_x, 1)],
            (Kind::Tunnel, false, false) => vec![(0, 1), (2, 1), (2, 0)],
        };
        let mirrored = corners
            .iter()
            .map(|(x, y)| (x * unit(side).0, y * unit(end).1));
        strokes.path(&mirrored.collect::<Vec<_>>());
    }
    strokes.glyphs().collect()
}

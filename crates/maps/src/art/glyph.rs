//! The symbols on a map. Each has a shape of its own, so none depends on colour.

use std::collections::BTreeMap;

use tumbledown_dungeon::{Gem, Hazard};
use tumbledown_pictures::{Canvas, Color, Coord, Paint, Path, Rect};
use tumbledown_plans::Furniture;

use super::{furniture, palette::Palette, shapes::*};

/// The radius that every glyph is designed within.
pub(crate) const RADIUS: f64 = 10.0;

const START: Color = Color::hex(0x23824a);
const END: Color = Color::hex(0xd9730d);

/// From the easiest to pass to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum DoorKind {
    Plain,
    Locked,
    Secret,
}

/// They are drawn, and listed in a legend, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Glyph {
    Cave,
    Tunnel,
    Furniture(Furniture),
    Pillar,
    Stalagmite,
    Start,
    End,
    /// The way in from outside, and the steps beyond it, which face south.
    Porch,
    Gate,
    /// The start and the end of a plan's floor.
    StairsUp,
    StairsDown,
    Door(DoorKind),
    Key,
    Treasure,
    Gem(Gem),
    Arrows,
    Hazard(Hazard),
    Trap,
    /// A thing of a theme's own kind.
    Spawn,
}

impl Glyph {
    /// Returns the word for it in a file that a program reads.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Cave => "cave",
            Self::Tunnel => "tunnel",
            Self::Furniture(furniture) => furniture.name(),
            Self::Pillar | Self::Stalagmite => "pillar",
            Self::Start | Self::StairsUp | Self::Gate | Self::Porch => "start",
            Self::Trap => "trap",
            Self::Spawn => "spawn",
            Self::End | Self::StairsDown => "end",
            Self::Door(DoorKind::Plain) => "door",
            Self::Door(DoorKind::Locked) => "locked-door",
            Self::Door(DoorKind::Secret) => "secret-door",
            Self::Key => "key",
            Self::Treasure => "treasure",
            Self::Gem(gem) => gem.plural(),
            Self::Arrows => "arrows",
            Self::Hazard(hazard) => hazard.name(),
        }
    }

    /// Returns the colour that leads the eye to it, if it is the start or the end.
    pub(crate) fn beacon(self) -> Option<Color> {
        match self {
            Self::Start | Self::StairsUp | Self::Gate => Some(START),
            Self::End | Self::StairsDown => Some(END),
            _ => None,
        }
    }

    /// Returns its shapes, with outlines `line` wide. A door lies from west to east.
    #[rustfmt::skip]
    fn parts(self, palette: Palette, line: f64) -> GlyphParts {
        let (Palette { ink, floor, .. }, white) = (palette, Color::WHITE);
        let tint = |rgb, plain| palette.tint(Color::hex(rgb), plain);
        let lined = |color| Paint::fill(color).outlined(ink, line);
        let solid = |rgb| Paint::fill(tint(rgb, ink));
        let (inked, blank, gold) = (Paint::fill(ink), Paint::fill(white), lined(tint(0xf0bd3c, floor)));
        let (pen, facet) = (Paint::line(ink, line), Paint::line(ink, line * 0.55));
        let token = |color| (disc(0.0, 0.0, 9.6), Paint::fill(palette.tint(color, ink)));
        let swatch = Path::rounded(Rect::new(-10.0, -10.0, 20.0, 20.0), 2.0);
        let swatch = (swatch, Paint::fill(palette.tint(palette.rock, floor.mix(ink, 0.12))));
        let jambs = (strokes(&[&[(-10.0, 0.0), (10.0, 0.0)]]), Paint::line(ink, 3.2).flat_ends());
        let leaf = |color| (block(-6.6, -3.4, 13.2, 6.8), Paint::fill(color).outlined(ink, line * 1.3));
        match self {
            Self::Cave => vec![swatch, (strokes(&[CAVE]), lined(floor))],
            Self::Tunnel => {
                vec![swatch, (Path::polygon(TUNNEL.concat()), Paint::fill(floor)), (strokes(&TUNNEL), pen)]
            }
            Self::Furniture(furniture) => furniture::parts(furniture, palette, line * 0.8),
            Self::Pillar => vec![
                (block(-6.5, -6.5, 13.0, 13.0), Paint::fill(floor).outlined(ink, line * 0.7)),
                (disc(0.0, 0.0, 5.0), inked),
            ],
            Self::Stalagmite => vec![
                (shape(STALAGMITE), Paint::fill(palette.rock).outlined(ink, 2.2)),
                (strokes(STRATA), Paint::line(ink, line * 0.7)),
            ],
            Self::Start => vec![token(START), (shape(STAIRS), blank)],
            Self::End => vec![token(END), (shape(FLAG), blank)],
            Self::StairsUp => stairs(palette.tint(START, floor), palette.tint(floor, ink), lined, -1.0),
            Self::StairsDown => stairs(palette.tint(END, ink), floor, lined, 1.0),
            Self::Door(DoorKind::Plain) => vec![jambs, leaf(tint(0xe2b877, floor))],
            Self::Door(DoorKind::Locked) => {
                vec![jambs, leaf(tint(0x9c2a1c, ink)), (disc(0.0, 0.0, 4.8), gold), (disc(0.0, 0.0, 1.8), inked)]
            }
            Self::Door(DoorKind::Secret) => {
                vec![(block(-10.0, -10.0, 20.0, 20.0), inked), (curve(LETTER_S), Paint::line(floor, 2.2))]
            }
            Self::Key => vec![(shape(KEY), gold), (disc(-4.8, 0.0, 4.4), gold), (disc(-4.8, 0.0, 1.7), inked)],
            Self::Treasure => vec![
                (curve(CHEST), gold),
                (strokes(CHEST_BANDS), Paint::line(ink, line * 0.8)),
                (block(-1.6, -2.4, 3.2, 4.6), inked),
            ],
            Self::Gem(Gem::Diamond) => {
                vec![(mirrored(DIAMOND), lined(tint(0xc9f0f7, white))), (strokes(DIAMOND_FACETS), facet)]
            }
            Self::Gem(Gem::Ruby) => vec![
                (mirrored(RUBY), lined(tint(0xc81e3a, white))),
                (scaled(&mirrored(RUBY), 0.52), solid(0xf2788a)),
            ],
            Self::Gem(Gem::Sapphire) => vec![
                (mirrored(SAPPHIRE), lined(tint(0x2456c4, white))),
                (shape(SAPPHIRE_FACET), solid(0x8db4f7)),
            ],
            Self::Arrows => vec![
                (paired(&[ARROW_FEATHERS]), solid(0xb07a1e)),
                (paired(&[ARROW_SHAFT]), solid(0x5c3613).outlined(ink, line * 0.3)),
                (paired(&[ARROW_HEAD]), solid(0x46525c)),
            ],
            Self::Hazard(Hazard::Monster) => {
                vec![(mirrored(MONSTER), solid(0x8c1c13)), (paired(&[MONSTER_EYE, MONSTER_TEETH]), blank)]
            }
            Self::Hazard(Hazard::Pit) => vec![
                (mirrored(PIT_RIM), Paint::fill(tint(0xb9a888, white))),
                (shape(PIT_SHADED_SIDES), Paint::fill(tint(0x6b5b44, Color::hex(0x999999)))),
                (strokes(PIT_EDGES), facet),
                (mirrored(PIT_RIM), pen),
                (scaled(&mirrored(PIT_RIM), 0.55), Paint::fill(Color::BLACK)),
            ],
            Self::Hazard(Hazard::Thief) => {
                vec![(mirrored(HOOD), solid(0x4f3a82)), (mirrored(HOOD_SLIT), blank), (paired(&[HOOD_EYE]), inked)]
            }
            Self::Hazard(_) | Self::Trap => vec![
                (mirrored(WARNING), lined(tint(0xf2c12e, white))),
                (strokes(&[&[(0.0, -2.8), (0.0, 1.4)], &[(0.0, 4.0), (0.0, 4.1)]]), Paint::line(ink, 1.7)),
            ],
            Self::Spawn => vec![(disc(0.0, 0.0, 6.6), lined(tint(0x8db4f7, white))), (disc(0.0, 0.0, 2.2), inked)],
            Self::Gate => vec![(mirrored(WAY_IN), Paint::fill(palette.tint(START, ink)))],
            Self::Porch => vec![
                (mirrored(PORCH), Paint::fill(floor)),
                (strokes(PORCH_STEPS), pen),
                (strokes(PORCH_WALLS), Paint::line(ink, 3.2)),
            ],
        }
    }
}

/// Returns a flight of treads that narrows to the south, or to the north if `way` is negative.
fn stairs(well: Color, tread: Color, lined: impl Fn(Color) -> Paint, way: f64) -> GlyphParts {
    let mut treads = Path::new();
    for step in [0.0, 1.0, 2.0, 3.0] {
        let (half, y) = (7.2 - 1.8 * step, way * (4.0 * step - 6.0));
        treads.move_to((-half, y)).line_to((half, y));
    }
    vec![
        (block(-9.4, -9.4, 18.8, 18.8), lined(well)),
        (treads, Paint::line(tread, 2.2).flat_ends()),
    ]
}

/// Glyphs that are waiting to be drawn. Those of a kind then share their paths.
#[derive(Default)]
pub(crate) struct Glyphs(BTreeMap<Glyph, Vec<(Coord, f64, u8)>>);

impl Glyphs {
    /// Adds `glyph`, enlarged by `scale` and given so many quarter `turns` clockwise.
    pub(crate) fn add(&mut self, glyph: Glyph, center: Coord, scale: f64, turns: u8) {
        // A letter stays upright.
        let turns = if glyph == Glyph::Door(DoorKind::Secret) {
            0
        } else {
            turns
        };
        self.0
            .entry(glyph)
            .or_default()
            .push((center, scale, turns));
    }

    /// Draws them, with outlines `line` wide.
    pub(crate) fn draw(self, canvas: &mut Canvas, palette: Palette, line: f64) {
        const BATCH: usize = 1_024;
        for (glyph, places) in self.0 {
            for (part, paint) in glyph.parts(palette, line) {
                let turned = [0, 1, 2, 3].map(|turns| part.turned(turns));
                for batch in places.chunks(BATCH) {
                    let mut path = Path::new();
                    for &(center, scale, turns) in batch {
                        path.add(&turned[usize::from(turns)], center, scale);
                    }
                    canvas.path(&path, paint);
                }
            }
        }
    }
}

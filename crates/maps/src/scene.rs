//! One floor of a dungeon or a plan, as one view may see it.
//!
//! Writers read nothing else, so none can give away what the view hides, and none knows which of the
//! two it has. A place is the [`Spot`] of a cell, or a [`Coord`] measured in cells.

use tumbledown_dungeon::{Direction, Gem, Gems, Kind, Position};
use tumbledown_pictures::{Backdrop, Canvas, Color, Coord, Picture, Rect};
use tumbledown_plans::{Furniture, Item, Spot, Square};

use crate::{
    area::Area,
    art::{
        glyph::{DoorKind, Glyph},
        palette::Palette,
    },
    keyed::{KeyNote, KeyedRoom},
    size::MapSize,
};

/// A list that is made as it is read, since a map can have millions of cells.
pub(crate) type Lazily<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// How much a scene shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sight {
    Master,
    /// What the players may hold in their hands.
    Handout,
    /// What their tokens may come to see: every room and stair, with walls where the secret doors
    /// are, and nothing that can be fought, sprung or taken.
    Tabletop,
}

pub(crate) struct Scene<'a> {
    pub(crate) sight: Sight,
    pub(crate) size: MapSize,
    /// From 1 at the top.
    pub(crate) floor: u32,
    pub(crate) title: Option<&'a str>,
    /// What stands under the title.
    pub(crate) caption: String,
    pub(crate) seed: Option<&'a str>,
    /// The reason for going in, which may be empty.
    pub(crate) hook: &'a str,
    /// The level's own, which may be empty.
    pub(crate) notes: &'a str,
    /// The figures of every creature on any floor, and the statement that their licence asks for.
    pub(crate) creatures: Vec<KeyNote>,
    pub(crate) credit: Option<&'static str>,
    pub(crate) terrain: Box<dyn Terrain + 'a>,
}

/// The cells of a scene, and all that stands on them.
pub(crate) trait Terrain {
    /// Returns what fills a cell. Outside the map that is rock.
    fn square(&self, spot: Spot) -> Square;

    /// Returns what stands in one layer.
    fn markers(&self, layer: MarkerLayer) -> Lazily<'_, Marker<'_>>;

    /// Returns the rooms that have words of their own, in the order of their numbers.
    fn rooms(&self) -> Vec<KeyedRoom>;

    /// Returns every cave, tunnel or room.
    fn vertices(&self) -> Lazily<'_, Vertex<'_>>;

    /// Returns the passages between them.
    fn connections(&self) -> Lazily<'_, Connection>;

    /// Returns where passages wrap, in the order of their letters.
    fn wraps(&self) -> &[Crossing];

    /// Returns all that stops sight, in stretches no shorter than `shortest`.
    fn walls(&self, shortest: f64) -> Vec<Wall>;

    /// Returns the tiles that its cells are made of.
    fn tileset(&self) -> Tileset;

    /// Returns the index in the tileset of a cell's tile in one of its layers.
    fn tile(&self, layer: usize, spot: Spot) -> Option<usize>;

    /// Returns the symbols that a legend explains, with their names.
    fn legend(&self) -> Vec<(Glyph, &'static str)>;

    /// Draws the cells of `window`, with their north-west corner at `corner`.
    fn draw(&self, canvas: &mut Canvas, window: Area, corner: Coord, brush: Brush);
}

/// How cells are drawn. Lengths are pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Brush {
    pub(crate) palette: Palette,
    pub(crate) cell_size: f64,
    /// The rock beyond the cells, which passages that leave them cross.
    pub(crate) rim: f64,
    /// Whether caves are numbered, for a key to refer to.
    pub(crate) numbers_caves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkerLayer {
    Furniture,
    Doors,
    /// The start and the end, and all that can be met or found.
    Things,
}

/// Something that stands on a cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Marker<'a> {
    pub(crate) spot: Spot,
    pub(crate) glyph: Glyph,
    /// Quarter turns, clockwise.
    pub(crate) turns: u8,
    /// What the level or the theme calls it.
    pub(crate) name: Option<&'a str>,
    pub(crate) particulars: Option<Particulars>,
    /// A thing of a theme's own kind, which has its own properties.
    pub(crate) spawn: Option<&'a Item>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Particulars {
    Gems(Gems),
    Gold(u64),
    Arrows(u64),
    /// The number, from 1, that a locked door shares with its key.
    Lock(usize),
}

/// A cave, a tunnel or a room, as a place that passages join.
pub(crate) struct Vertex<'a> {
    pub(crate) position: Position,
    pub(crate) spot: Spot,
    /// A room of a plan has none.
    pub(crate) kind: Option<Kind>,
    pub(crate) number: Option<u32>,
    pub(crate) name: Option<&'a str>,
    pub(crate) things: Vec<Marker<'a>>,
}

pub(crate) struct Connection {
    pub(crate) ends: [Position; 2],
    /// The hardest of its doors to pass.
    pub(crate) door: Option<DoorKind>,
    pub(crate) wraps: bool,
}

/// Where a passage leaves the map, to come back on the opposite edge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Crossing {
    /// North or west.
    pub(crate) way: Direction,
    /// How far its middle is along that edge.
    pub(crate) along: f64,
}

/// An unbroken line of rock, or a door from jamb to jamb.
pub(crate) struct Wall {
    pub(crate) points: Vec<Coord>,
    pub(crate) door: Option<DoorKind>,
}

pub(crate) struct Light {
    pub(crate) spot: Spot,
    /// In cells.
    pub(crate) range: u32,
    pub(crate) color: Color,
}

pub(crate) struct Tileset {
    pub(crate) name: &'static str,
    /// The names of the layers that its tiles fill, from the bottom.
    pub(crate) layers: &'static [&'static str],
    pub(crate) tiles: Vec<TileFacts>,
    /// Draws them all, row by row, to be seen at so many pixels each.
    pub(crate) draw: fn(Palette, u32) -> Picture,
    pub(crate) backdrop: Backdrop,
    /// What a game needs to know of the whole map.
    pub(crate) map_property: Option<(&'static str, &'static str)>,
}

/// What a game or an editor needs to know of a tile.
pub(crate) struct TileFacts {
    /// The name and the value of the property that tells it from others.
    pub(crate) property: (&'static str, &'static str),
    /// Where nothing can walk, in shares of its side.
    pub(crate) solid: Vec<Rect>,
    /// Whether it joins rock on each side and corner, clockwise from north, if it is a wall.
    pub(crate) joins: Option<[bool; 8]>,
    /// The marker that it shows, with its turns.
    pub(crate) shows: Option<(Glyph, u8)>,
}

impl Sight {
    pub(crate) fn whose_map(self) -> &'static str {
        match self {
            Self::Master => "Game master’s map",
            Self::Handout | Self::Tabletop => "Player’s map",
        }
    }

    /// Returns `secret` if it is in sight.
    pub(crate) fn shows<T>(self, secret: Option<T>) -> Option<T> {
        secret.filter(|_| self == Self::Master)
    }
}

impl Scene<'_> {
    /// Returns the title, or else whose map it is.
    pub(crate) fn heading(&self) -> &str {
        self.title.unwrap_or(self.sight.whose_map())
    }

    /// Returns the light from the stairs on which the party arrives, and that of braziers and crystals.
    pub(crate) fn lights(&self) -> impl Iterator<Item = Light> {
        let layers = [MarkerLayer::Things, MarkerLayer::Furniture].into_iter();
        let markers = layers.flat_map(|layer| self.terrain.markers(layer));
        markers.filter_map(|Marker { spot, glyph, .. }| {
            let (range, color) = match glyph {
                Glyph::StairsUp | Glyph::Gate => (3, Color::hex(0xfff4dc)),
                Glyph::Furniture(Furniture::Braziers) => (4, Color::hex(0xeccd8b)),
                Glyph::Furniture(Furniture::Crystals) => (2, Color::hex(0xb4a0f0)),
                _ => return None,
            };
            Some(Light { spot, range, color })
        })
    }
}

impl<'a> Marker<'a> {
    /// Returns the word for it in a file that a program reads.
    pub(crate) fn kind(&self) -> &'a str {
        self.spawn
            .map_or(self.glyph.name(), |item| item.thing().name())
    }

    pub(crate) fn new(spot: Spot, glyph: Glyph, turns: u8) -> Self {
        Self {
            spot,
            glyph,
            turns,
            name: None,
            particulars: None,
            spawn: None,
        }
    }

    /// Returns its particulars, under the names that a level file gives them.
    pub(crate) fn counts(&self) -> Vec<(&'static str, u64)> {
        match self.particulars {
            Some(Particulars::Gems(gems)) => Gem::ALL.map(|gem| (gem.plural(), gems[gem])).into(),
            Some(Particulars::Arrows(count)) => vec![("count", count)],
            Some(Particulars::Gold(gp)) => vec![("gp", gp)],
            Some(Particulars::Lock(lock)) => vec![("lock", lock as u64)],
            None => Vec::new(),
        }
    }

    /// Returns its symbols where there is room for several: one for each kind of gem in a treasure.
    pub(crate) fn glyphs(&self) -> Vec<Glyph> {
        match self.particulars {
            Some(Particulars::Gems(gems)) => gems.iter().map(|(gem, _)| Glyph::Gem(gem)).collect(),
            _ => vec![self.glyph],
        }
    }

    /// Returns it in words, such as `2 arrows`, with any name that it has.
    pub(crate) fn phrase(&self) -> String {
        let what = match self.particulars {
            Some(Particulars::Gems(gems)) => gems.to_string(),
            Some(Particulars::Arrows(count)) => Gems::default().with_arrows(count).to_string(),
            _ => self.glyph.name().to_owned(),
        };
        self.name
            .map(|name| format!("{what}: {name}"))
            .unwrap_or(what)
    }
}

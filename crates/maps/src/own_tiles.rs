//! A tileset of the user's own, and choosing its tiles so that every side meets its neighbour's.

use std::collections::BTreeMap;

use roxmltree::{Document, Node, ParsingOptions};
use tumbledown_plans::Spot;

use crate::{area::AROUND, art::noise::roughness, error::Error};

/// Whether each side and corner of a tile is wall, clockwise from north. What a set ignores is floor.
type WallPattern = [bool; 8];

/// A Tiled tileset with a terrain set whose colours are `floor` and `wall`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnTiles {
    pub(crate) tile_size: [u32; 2],
    kind: TerrainKind,
    /// The ids of each pattern's tiles, with their chances in thousandths.
    tiles: BTreeMap<WallPattern, Vec<(usize, u32)>>,
    pictures: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TerrainKind {
    Corner,
    Edge,
    Mixed,
}

/// How a level's squares become patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Laying {
    /// A tile's corners are the middles of four squares, so that a wall or a corridor of one square shows.
    Corners,
    /// A tile is a square, and the change from wall to floor is drawn in the rock. A lone pillar
    /// then has no wall to show, so this is for a set that has no other tiles.
    InRock,
    /// The same, with the change drawn on the floor.
    OnFloor,
}

impl OwnTiles {
    /// Reads a `.tsx` file.
    ///
    /// # Errors
    ///
    /// Returns [`Error::OwnTiles`] if it is no tileset, or has no such terrain set.
    pub fn from_tsx(text: &str) -> Result<Self, Error> {
        Self::read(text).map_err(Error::OwnTiles)
    }

    /// Returns the paths of its pictures, from its own folder.
    pub fn pictures(&self) -> &[String] {
        &self.pictures
    }

    fn read(text: &str) -> Result<Self, String> {
        let options = ParsingOptions {
            allow_dtd: true,
            ..ParsingOptions::default()
        };
        let document =
            Document::parse_with_options(text.trim_start_matches('\u{feff}').trim_start(), options)
                .map_err(|error| format!("it is not XML: {error}"))?;
        let root = document.root_element();
        if !root.has_tag_name("tileset") {
            return Err(format!(
                "it holds a <{}>, and not a <tileset>",
                root.tag_name().name()
            ));
        }
        let line = |node: Node<'_, '_>| document.text_pos_at(node.range().start).row;
        let side = |name| {
            root.attribute(name)
                .and_then(|pixels| pixels.trim().parse().ok())
                .filter(|pixels| (1..=4_096).contains(pixels))
                .ok_or(format!("its {name} must be from 1 to 4,096"))
        };
        let within = |tag| {
            root.descendants()
                .filter(move |node| node.has_tag_name(tag))
        };
        let color = |set: Node<'_, '_>, name| {
            let mut colors = set.children().filter(|node| node.has_tag_name("wangcolor"));
            colors
                .position(|color| {
                    color
                        .attribute("name")
                        .is_some_and(|own| own.trim().eq_ignore_ascii_case(name))
                })
                .map(|index| index + 1)
        };
        let mut sets = within("wangset")
            .filter_map(|set| Some((set, color(set, "floor")?, color(set, "wall")?)));
        let (set, floor, wall) = sets
            .next()
            .ok_or("it has no terrain set with colours called floor and wall")?;
        let kind = match set.attribute("type") {
            Some("corner") => TerrainKind::Corner,
            Some("edge") => TerrainKind::Edge,
            _ => TerrainKind::Mixed,
        };
        let chances = within("tile").filter_map(|tile| {
            Some((
                tile.attribute("id")?,
                tile.attribute("probability")?.parse::<f64>().ok()?,
            ))
        });
        let chances = BTreeMap::from_iter(chances);
        let mut tiles = BTreeMap::<_, Vec<_>>::new();
        for tile in set.children().filter(|node| node.has_tag_name("wangtile")) {
            let (id, colors) = (
                tile.attribute("tileid").unwrap_or_default(),
                tile.attribute("wangid").unwrap_or_default(),
            );
            let colors = colors
                .split(',')
                .map(|color| color.trim().parse().ok())
                .collect::<Option<Vec<usize>>>();
            let (Ok(number), Some(Ok(colors))) =
                (id.parse::<u16>(), colors.map(<[usize; 8]>::try_from))
            else {
                return Err(format!(
                    "line {}: a <wangtile> needs a tileid, and a wangid of eight numbers",
                    line(tile)
                ));
            };
            if (0..8).all(|index| !kind.counts(index) || [floor, wall].contains(&colors[index])) {
                let chance = chances
                    .get(id)
                    .map_or(1_000, |chance| (chance.clamp(0.0, 1e3) * 1e3) as u32);
                tiles
                    .entry(std::array::from_fn(|index| {
                        kind.counts(index) && colors[index] == wall
                    }))
                    .or_default()
                    .push((number.into(), chance));
            }
        }
        let pictures = within("image")
            .filter_map(|image| image.attribute("source"))
            .map(str::to_owned)
            .collect();
        Ok(Self {
            tile_size: [side("tilewidth")?, side("tileheight")?],
            kind,
            tiles,
            pictures,
        })
    }

    /// Returns the first tiling for which it has a tile at every one of `spots`.
    pub(crate) fn tiling(
        &self,
        spots: impl Iterator<Item = Spot> + Clone,
        is_rock: impl Fn(Spot) -> bool,
    ) -> Result<Laying, Error> {
        let tilings: &[_] = if self.kind == TerrainKind::Corner {
            &[Laying::Corners]
        } else {
            &[Laying::OnFloor, Laying::InRock]
        };
        let missing = |&tiling: &Laying| {
            spots
                .clone()
                .map(|spot| self.pattern(tiling, spot, &is_rock))
                .find(|pattern| !self.tiles.contains_key(pattern))
        };
        tilings
            .iter()
            .copied()
            .find(|tiling| missing(tiling).is_none())
            .ok_or_else(|| {
                const PLACES: [&str; 8] = [
                    "top",
                    "top right",
                    "right",
                    "bottom right",
                    "bottom",
                    "bottom left",
                    "left",
                    "top left",
                ];
                let pattern = missing(&tilings[0]).unwrap_or_default();
                let wanted = match Vec::from_iter(
                    (0..8)
                        .filter(|&index| pattern[index])
                        .map(|index| PLACES[index]),
                )
                .join(", ")
                {
                    walls if walls.is_empty() => "that is all floor".to_owned(),
                    walls => format!("with wall at the {walls}, and floor elsewhere"),
                };
                Error::OwnTiles(format!("the terrain set has no tile {wanted}"))
            })
    }

    fn pattern(&self, tiling: Laying, spot: Spot, is_rock: impl Fn(Spot) -> bool) -> WallPattern {
        std::array::from_fn(|index| {
            let (east, south) = AROUND[index];
            // The squares that share a side or a corner all agree on it, so no seam can show.
            let mut sharing = [(0, 0), (east, 0), (0, south), (east, south)]
                .into_iter()
                .map(|(x, y)| is_rock(spot.offset(x, y)));
            self.kind.counts(index)
                && match tiling {
                    Laying::Corners => is_rock(spot.offset(east.max(0), south.max(0))),
                    Laying::InRock => sharing.all(|is_rock| is_rock),
                    Laying::OnFloor => sharing.any(|is_rock| is_rock),
                }
        })
    }

    /// Returns the id of the tile at `spot`. Tiles that look alike are picked by their probabilities.
    pub(crate) fn tile(
        &self,
        tiling: Laying,
        spot: Spot,
        is_rock: impl Fn(Spot) -> bool,
    ) -> Option<usize> {
        let tiles = self.tiles.get(&self.pattern(tiling, spot, is_rock))?;
        let total: f64 = tiles.iter().map(|tile| f64::from(tile.1)).sum();
        let mut luck = roughness(spot.x as i32, spot.y as i32, 20).x.abs() * total;
        let chosen = tiles.iter().find(|tile| {
            luck -= f64::from(tile.1);
            luck < 0.0
        });
        chosen
            .or(tiles.iter().max_by_key(|tile| tile.1))
            .map(|tile| tile.0)
    }
}

impl TerrainKind {
    /// Returns whether this place in a Wang id has a colour. The even ones are sides.
    fn counts(self, index: usize) -> bool {
        self == Self::Mixed || (self == Self::Edge) == index.is_multiple_of(2)
    }
}

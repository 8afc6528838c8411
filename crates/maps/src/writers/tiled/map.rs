//! A scene in Tiled's terms.

use std::{collections::HashMap, sync::Arc};

use serde::Serialize;
use serde_json::{Number, Value};
use tumbledown_pictures::Rect;
use tumbledown_plans::Spot;

use crate::{
    area::{Area, middle_of},
    art::glyph::Glyph,
    error::Error,
    job::{ExportJob, Rendered},
    keyed::KeyedRoom,
    limits::{Excess, in_pixels},
    options::ExportOptions,
    own_tiles::{Laying, OwnTiles},
    scene::{Lazily, Marker, MarkerLayer, Scene, TileFacts, Tileset},
    size::{CellKind, MapSize},
};

/// The version of Tiled's file formats that is written.
pub(super) const VERSION: &str = "1.8";

/// The number that a layer gives the tileset's first tile. 0 means no tile.
pub(super) const FIRST_GID: usize = 1;

/// The name of the terrain set, and the name and the colour of its one terrain.
pub(super) const TERRAIN: [&str; 3] = ["walls", "rock", "#634c2f"];

const WHOLE_TILE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);

pub(super) struct TiledMap<'a> {
    pub(super) scene: Scene<'a>,
    pub(super) tileset: Tileset,
    pub(super) tile_size: [u32; 2],
    /// The user's own tiles, the path to them and how they are laid, if they take the tileset's place.
    pub(super) own: Option<(Arc<OwnTiles>, String, Laying)>,
    pub(super) image: String,
    pub(super) object_layers: Vec<ObjectLayer>,
    pub(super) next_object_id: usize,
    /// The gid of each marker that has a tile.
    pictures: HashMap<(Glyph, u8), usize>,
    rooms: Vec<KeyedRoom>,
    /// Rectangles that cover all that is solid, for tiles that may have no shapes of their own.
    solids: Vec<Area>,
}

#[derive(Clone, Copy)]
pub(super) struct ObjectLayer {
    pub(super) id: usize,
    pub(super) name: &'static str,
    /// Engines draw a rectangle as a white box, so the rooms are hidden.
    pub(super) visible: bool,
    holds: LayerContents,
    first_id: usize,
}

#[derive(Clone, Copy)]
enum LayerContents {
    Markers(MarkerLayer),
    Rooms,
    Solids,
}

/// A picture on a cell, a point at its middle, or a rectangle.
#[derive(Serialize)]
pub(super) struct TiledObject<'a> {
    pub(super) id: usize,
    pub(super) name: &'a str,
    #[serde(rename = "type")]
    pub(super) kind: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) gid: Option<usize>,
    pub(super) x: Number,
    pub(super) y: Number,
    pub(super) width: Number,
    pub(super) height: Number,
    rotation: u8,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) point: bool,
    visible: bool,
    pub(super) properties: Vec<TiledProperty>,
}

#[derive(Serialize)]
pub(super) struct TiledProperty {
    pub(super) name: String,
    #[serde(rename = "type")]
    pub(super) kind: &'static str,
    pub(super) value: Value,
}

pub(crate) fn fit(options: &ExportOptions, size: MapSize) -> Result<u32, Excess> {
    let pixels = |tile_size| size.tileset.map(|tiles| f64::from(tiles * tile_size));
    in_pixels(options.cell_size, size.suits.tile..=size.suits.tile, pixels)
}

/// Draws the tileset, and leaves the map to be written in one `form` or the other.
pub(super) fn render<'a>(
    job: ExportJob<'a, '_>,
    form: fn(&TiledMap<'_>, &mut dyn std::io::Write) -> std::io::Result<()>,
) -> Result<Rendered<'a>, Error> {
    let (map, palette) = (TiledMap::new(&job)?, job.palette());
    let tileset = job.printer.filter(|_| map.own.is_none()).map(|printer| {
        let picture = (map.tileset.draw)(palette, map.tile_size[0]);
        let scale = f64::from(map.image_size()[0]) / picture.width();
        printer.png(&picture, scale, map.tileset.backdrop)
    });
    let mut rendered = Rendered::new(move |out| form(&map, out));
    rendered.tileset = tileset.transpose()?;
    Ok(rendered)
}

impl<'a> TiledMap<'a> {
    fn new(job: &ExportJob<'a, '_>) -> Result<Self, Error> {
        use LayerContents::{Markers, Rooms, Solids};

        let scene = job.scene();
        let (mut tileset, rooms) = (scene.terrain.tileset(), scene.terrain.rooms());
        let mut layers = match scene.size.cell {
            CellKind::Location => vec![("things", Markers(MarkerLayer::Things))],
            CellKind::Square => vec![
                ("furniture", Markers(MarkerLayer::Furniture)),
                ("doors", Markers(MarkerLayer::Doors)),
                ("things", Markers(MarkerLayer::Things)),
                ("rooms", Rooms),
            ],
        };
        let (mut own, mut solids) = (None, Vec::new());
        if let Some((tiles, path)) = job.options.own_tiles.clone() {
            let tiling = tiles.tiling(scene.size.area.spots(), |spot| is_solid(&scene, spot))?;
            (own, solids) = (Some((tiles, path, tiling)), runs_of_rock(&scene));
            (tileset.layers, tileset.tiles) = (&["terrain"], Vec::new());
            layers.push(("collision", Solids));
        }
        let (mut object_layers, mut next_object_id) = (Vec::new(), 1);
        for ((name, holds), id) in layers.into_iter().zip(tileset.layers.len() + 1..) {
            object_layers.push(ObjectLayer {
                id,
                name,
                visible: matches!(holds, Markers(layer) if own.is_none() || layer != MarkerLayer::Furniture),
                holds,
                first_id: next_object_id,
            });
            next_object_id += match holds {
                Markers(layer) => scene.terrain.markers(layer).count(),
                Rooms => rooms.len(),
                Solids => solids.len(),
            };
        }
        let gids = tileset.tiles.iter().zip(FIRST_GID..);
        Ok(Self {
            pictures: gids
                .filter_map(|(tile, gid)| Some((tile.shows?, gid)))
                .collect(),
            scene,
            tileset,
            tile_size: own
                .as_ref()
                .map_or([job.cell_size; 2], |(tiles, ..)| tiles.tile_size),
            own,
            image: job.options.tileset_name.clone(),
            object_layers,
            next_object_id,
            rooms,
            solids,
        })
    }

    pub(super) fn image_size(&self) -> [u32; 2] {
        self.scene
            .size
            .tileset
            .map(|tiles| tiles * self.tile_size[0])
    }

    pub(super) fn next_layer_id(&self) -> usize {
        self.tileset.layers.len() + self.object_layers.len() + 1
    }

    pub(super) fn properties(&self) -> Vec<TiledProperty> {
        let title = self.scene.title.map(|title| ("title", title));
        let all = [
            title,
            self.scene.seed.map(|seed| ("seed", seed)),
            self.tileset.map_property,
        ];
        Vec::from_iter(
            all.into_iter()
                .flatten()
                .map(|(name, text)| property(name, text)),
        )
    }

    /// Returns the tiles in `cells` of a layer, row by row.
    pub(super) fn gids(&self, layer: usize, cells: Area) -> impl Iterator<Item = usize> {
        let tile = move |spot| match &self.own {
            Some((tiles, _, tiling)) => {
                tiles.tile(*tiling, spot, |spot| is_solid(&self.scene, spot))
            }
            None => self.scene.terrain.tile(layer, spot),
        };
        cells
            .spots()
            .map(move |spot| tile(spot).map_or(0, |index| FIRST_GID + index))
    }

    /// Returns a tile's properties and its collision shapes. LÖVE's loader makes colliders only of
    /// what is `collidable`: a whole tile, or else each shape.
    pub(super) fn describe(&self, tile: &TileFacts) -> (Vec<TiledProperty>, Vec<TiledObject<'_>>) {
        let collidable = |is_so: bool| is_so.then(|| property("collidable", true));
        let is_whole = tile.solid == [WHOLE_TILE];
        let shapes = tile.solid.iter().zip(1..).map(|(&shape, id)| TiledObject {
            properties: collidable(!is_whole).into_iter().collect(),
            ..self.rectangle(id, shape)
        });
        let own = [property(tile.property.0, tile.property.1)].into_iter();
        (own.chain(collidable(is_whole)).collect(), shapes.collect())
    }

    /// Returns each tile of the terrain set with its colours, where 1 is rock and 0 is anything else.
    pub(super) fn terrain_tiles(&self) -> Vec<(usize, [u8; 8])> {
        let tiles = self.tileset.tiles.iter().enumerate();
        tiles
            .filter_map(|(id, tile)| Some((id, tile.joins?.map(u8::from))))
            .collect()
    }

    pub(super) fn objects(&self, layer: ObjectLayer) -> Lazily<'_, TiledObject<'_>> {
        let ids = layer.first_id..;
        match layer.holds {
            LayerContents::Markers(layer) => Box::new(
                self.scene
                    .terrain
                    .markers(layer)
                    .zip(ids)
                    .map(|(marker, id)| self.marker(id, marker)),
            ),
            LayerContents::Rooms => Box::new(
                self.rooms
                    .iter()
                    .zip(ids)
                    .map(|(room, id)| self.room(id, room)),
            ),
            LayerContents::Solids => {
                Box::new(self.solids.iter().zip(ids).map(|(solid, id)| TiledObject {
                    kind: "wall",
                    properties: vec![property("collidable", true)],
                    ..self.rectangle(id, solid.rect(1.0))
                }))
            }
        }
    }

    fn marker<'b>(&self, id: usize, marker: Marker<'b>) -> TiledObject<'b> {
        let (gid, middle) = (
            self.pictures.get(&(marker.glyph, marker.turns)),
            middle_of(marker.spot),
        );
        let (name, frame) = match gid {
            // Tiled places a picture by its bottom.
            Some(_) => (
                marker.name,
                Rect::new(middle.x - 0.5, middle.y + 0.5, 1.0, 1.0),
            ),
            // A game finds a point by its name, so that is always its kind.
            None => (None, Rect::new(middle.x, middle.y, 0.0, 0.0)),
        };
        let counts = marker
            .counts()
            .into_iter()
            .map(|(name, count)| property(name, count));
        let own = marker.spawn.into_iter().flat_map(|item| item.properties());
        TiledObject {
            name: name.unwrap_or(marker.kind()),
            kind: marker.kind(),
            gid: gid.copied(),
            point: gid.is_none(),
            properties: counts
                .chain(own.map(|(name, value)| property(name, value.clone())))
                .collect(),
            ..self.rectangle(id, frame)
        }
    }

    fn room<'b>(&self, id: usize, room: &'b KeyedRoom) -> TiledObject<'b> {
        TiledObject {
            name: &room.name,
            kind: "room",
            properties: [
                property("number", room.number),
                property("description", room.description.as_str()),
                // Godot's and Unity's importers would otherwise make each room a solid body.
                property("godot_node_type", "area"),
                property("unity:IsTrigger", true),
            ]
            .into_iter()
            .chain(room.role.as_deref().map(|role| property("role", role)))
            .collect(),
            ..self.rectangle(id, Area::of(room.bounds).rect(1.0))
        }
    }

    /// Makes a nameless object that covers `cells`.
    fn rectangle(&self, id: usize, cells: Rect) -> TiledObject<'static> {
        // Tiles that are laid by their corners have the middle of a square at each.
        let shift = if matches!(self.own, Some((.., Laying::Corners))) {
            0.5
        } else {
            0.0
        };
        let [x, y, width, height] = [
            (cells.x - shift, 0),
            (cells.y - shift, 1),
            (cells.width, 0),
            (cells.height, 1),
        ]
        .map(|(length, axis)| {
            let pixels = (length * f64::from(self.tile_size[axis]) * 100.0).round() / 100.0;
            let fraction = Number::from_f64(pixels).filter(|_| pixels.fract() != 0.0);
            fraction.unwrap_or((pixels as i64).into())
        });
        TiledObject {
            id,
            name: "",
            kind: "",
            gid: None,
            x,
            y,
            width,
            height,
            rotation: 0,
            point: false,
            visible: true,
            properties: Vec::new(),
        }
    }
}

/// Returns whether a square stops a walker for good. Outside the map it is rock.
fn is_solid(scene: &Scene<'_>, spot: Spot) -> bool {
    scene.terrain.square(spot).is_solid()
}

/// Covers the solid squares of each row with as few rectangles as will do.
fn runs_of_rock(scene: &Scene<'_>) -> Vec<Area> {
    let solid = Vec::from_iter(
        scene
            .size
            .area
            .spots()
            .filter(|&spot| is_solid(scene, spot)),
    );
    let runs = solid.chunk_by(|one, next| one.offset(1, 0) == *next);
    runs.map(|run| Area::new(run[0].x as i32, run[0].y as i32, run.len() as i32, 1))
        .collect()
}

fn property(name: &str, value: impl Into<Value>) -> TiledProperty {
    let value = value.into();
    let kind = match &value {
        Value::Bool(_) => "bool",
        // Tiled's integers have 32 bits.
        Value::Number(number)
            if number
                .as_i64()
                .is_some_and(|whole| i32::try_from(whole).is_ok()) =>
        {
            "int"
        }
        Value::Number(_) => "float",
        _ => "string",
    };
    TiledProperty {
        name: name.to_owned(),
        kind,
        value,
    }
}

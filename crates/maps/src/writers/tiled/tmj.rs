//! Tiled's JSON form.

use std::io::{self, Write};

use serde::{Serialize, Serializer, ser::SerializeSeq};
use serde_json::{Value, json};

use super::map::{self, FIRST_GID, TERRAIN, TiledMap, VERSION};
use crate::{
    error::Error,
    job::{ExportJob, Rendered},
};

/// An object's small fields, and under one more key a part that is too long to hold in memory.
struct WithLongPart<T>(Value, &'static str, T);

/// A list that is made an item at a time, as it is written.
struct LazyList<F>(F);

struct TiledLayers<'a>(&'a TiledMap<'a>);

pub(crate) fn write<'a>(job: ExportJob<'a, '_>) -> Result<Rendered<'a>, Error> {
    map::render(job, write_map)
}

fn write_map(map: &TiledMap<'_>, out: &mut dyn Write) -> io::Result<()> {
    let fields = json!({
        "type": "map",
        "version": VERSION,
        "tiledversion": format!("{VERSION}.0"),
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": false,
        "width": map.scene.size.area.width,
        "height": map.scene.size.area.height,
        "tilewidth": map.tile_size[0],
        "tileheight": map.tile_size[1],
        "nextlayerid": map.next_layer_id(),
        "nextobjectid": map.next_object_id,
        "properties": map.properties(),
        "tilesets": [tileset(map)],
    });
    serde_json::to_writer(&mut *out, &WithLongPart(fields, "layers", TiledLayers(map)))?;
    writeln!(out)
}

fn tileset(map: &TiledMap<'_>) -> Value {
    if let Some((_, path, _)) = &map.own {
        return json!({"firstgid": FIRST_GID, "source": path});
    }
    let tiles = map.tileset.tiles.iter().enumerate().map(|(id, tile)| {
        let (properties, shapes) = map.describe(tile);
        let mut fields = json!({"id": id, "properties": properties});
        if !shapes.is_empty() {
            fields["objectgroup"] = layer(1, "", "objectgroup", true);
            fields["objectgroup"]["draworder"] = "index".into();
            fields["objectgroup"]["objects"] = json!(shapes);
        }
        fields
    });
    let [width, height] = map.image_size();
    let mut fields = json!({
        "firstgid": FIRST_GID,
        "name": map.tileset.name,
        "image": map.image,
        "imagewidth": width,
        "imageheight": height,
        "margin": 0,
        "spacing": 0,
        "tilewidth": map.tile_size[0],
        "tileheight": map.tile_size[1],
        "tilecount": map.tileset.tiles.len(),
        "columns": map.scene.size.tileset[0],
        "tiles": tiles.collect::<Value>(),
    });
    let (joined, [name, terrain, color]) = (map.terrain_tiles(), TERRAIN);
    if !joined.is_empty() {
        let joined = joined
            .iter()
            .map(|(id, colors)| json!({"tileid": id, "wangid": colors}));
        fields["wangsets"] = json!([{
            "name": name,
            "type": "mixed",
            "tile": -1,
            "colors": [{"name": terrain, "color": color, "tile": -1, "probability": 1}],
            "wangtiles": joined.collect::<Value>(),
        }]);
    }
    fields
}

fn layer(id: usize, name: &str, kind: &str, visible: bool) -> Value {
    json!({"id": id, "name": name, "type": kind, "x": 0, "y": 0, "opacity": 1, "visible": visible})
}

impl Serialize for TiledLayers<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (map, mut layers) = (self.0, serializer.serialize_seq(None)?);
        let area = map.scene.size.area;
        for (index, name) in map.tileset.layers.iter().enumerate() {
            let mut fields = layer(index + 1, name, "tilelayer", true);
            (fields["width"], fields["height"]) = (area.width.into(), area.height.into());
            let gids = LazyList(|| map.gids(index, area));
            layers.serialize_element(&WithLongPart(fields, "data", gids))?;
        }
        for &group in &map.object_layers {
            let mut fields = layer(group.id, group.name, "objectgroup", group.visible);
            fields["draworder"] = "topdown".into();
            let objects = LazyList(|| map.objects(group));
            layers.serialize_element(&WithLongPart(fields, "objects", objects))?;
        }
        layers.end()
    }
}

impl<T: Serialize> Serialize for WithLongPart<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        let mut object = serializer.serialize_map(None)?;
        for (key, value) in self.0.as_object().into_iter().flatten() {
            object.serialize_entry(key, value)?;
        }
        object.serialize_entry(self.1, &self.2)?;
        object.end()
    }
}

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for LazyList<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

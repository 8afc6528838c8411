//! Tiled's XML form.

use std::{
    fmt::{Display, Write as _},
    io::{self, Write},
};

use quick_xml::{
    Writer,
    events::{BytesDecl, BytesStart, BytesText, Event},
};

use tumbledown_pictures::is_not_xml;

use super::map::{self, FIRST_GID, TERRAIN, TiledMap, TiledObject, TiledProperty, VERSION};
use crate::{
    error::Error,
    job::{ExportJob, Rendered},
};

type Xml<'a> = Writer<&'a mut dyn Write>;

/// Makes an opening tag, with an attribute for each `name = value`.
macro_rules! tag {
    ($name:literal $(, $key:literal = $value:expr)*) => {
        tag($name, &[$(($key, &$value)),*])
    };
}

pub(crate) fn write<'a>(job: ExportJob<'a, '_>) -> Result<Rendered<'a>, Error> {
    map::render(job, write_map)
}

#[rustfmt::skip]
fn write_map(map: &TiledMap<'_>, out: &mut dyn Write) -> io::Result<()> {
    let (xml, area) = (&mut Xml::new_with_indent(out, b' ', 1), map.scene.size.area);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let whole = tag!(
        "map", "version" = VERSION, "tiledversion" = format!("{VERSION}.0"),
        "orientation" = "orthogonal", "renderorder" = "right-down", "width" = area.width,
        "height" = area.height, "tilewidth" = map.tile_size[0], "tileheight" = map.tile_size[1],
        "infinite" = 0, "nextlayerid" = map.next_layer_id(), "nextobjectid" = map.next_object_id
    );
    within(xml, whole, |xml| {
        properties(xml, &map.properties())?;
        tileset(xml, map)?;
        for (index, name) in map.tileset.layers.iter().enumerate() {
            let layer =
                tag!("layer", "id" = index + 1, "name" = name, "width" = area.width, "height" = area.height);
            within(xml, layer, |xml| within(xml, tag!("data", "encoding" = "csv"), |xml| gids(xml, map, index)))?;
        }
        map.object_layers.iter().try_for_each(|&layer| {
            let group =
                tag!("objectgroup", "id" = layer.id, "name" = layer.name, "visible" = u8::from(layer.visible));
            within(xml, group, |xml| map.objects(layer).try_for_each(|found| object(xml, &found)))
        })
    })?;
    writeln!(xml.get_mut())
}

#[rustfmt::skip]
fn tileset(xml: &mut Xml<'_>, map: &TiledMap<'_>) -> io::Result<()> {
    if let Some((_, path, _)) = &map.own {
        return xml.write_event(Event::Empty(tag!("tileset", "firstgid" = FIRST_GID, "source" = path)));
    }
    let (tiles, [width, height]) = (&map.tileset.tiles, map.image_size());
    let whole = tag!(
        "tileset", "firstgid" = FIRST_GID, "name" = map.tileset.name, "tilewidth" = map.tile_size[0],
        "tileheight" = map.tile_size[1], "tilecount" = tiles.len(), "columns" = map.scene.size.tileset[0]
    );
    within(xml, whole, |xml| {
        xml.write_event(Event::Empty(tag!("image", "source" = map.image, "width" = width, "height" = height)))?;
        for (id, (own, shapes)) in tiles.iter().map(|tile| map.describe(tile)).enumerate() {
            within(xml, tag!("tile", "id" = id), |xml| {
                properties(xml, &own)?;
                each_within(xml, tag!("objectgroup", "id" = 1, "draworder" = "index"), &shapes, object)
            })?;
        }
        let (joined, [name, terrain, color]) = (map.terrain_tiles(), TERRAIN);
        if joined.is_empty() {
            return Ok(());
        }
        let set = tag!("wangset", "name" = name, "type" = "mixed", "tile" = -1);
        let color = tag!("wangcolor", "name" = terrain, "color" = color, "tile" = -1, "probability" = 1);
        let tiles = joined.iter().map(|(id, colors)| {
            tag!("wangtile", "tileid" = id, "wangid" = colors.map(|color| color.to_string()).join(","))
        });
        let mut parts = [color].into_iter().chain(tiles).map(Event::Empty);
        within(xml, tag!("wangsets"), |xml| within(xml, set, |xml| parts.try_for_each(|part| xml.write_event(part))))
    })
}

/// Writes a layer, with commas between its tiles and a line for each row.
fn gids(xml: &mut Xml<'_>, map: &TiledMap<'_>, layer: usize) -> io::Result<()> {
    let area = map.scene.size.area;
    area.rows().try_for_each(|row| {
        let mut line = String::from("\n");
        for gid in map.gids(layer, row) {
            write!(line, "{gid},").map_err(io::Error::other)?;
        }
        if row.y + 1 == area.height {
            line.replace_range(line.len() - 1.., "\n");
        }
        xml.write_event(Event::Text(BytesText::from_escaped(line)))
    })
}

fn object(xml: &mut Xml<'_>, object: &TiledObject<'_>) -> io::Result<()> {
    let mut whole = tag!("object", "id" = object.id, "name" = object.name);
    set(&mut whole, "type", &object.kind);
    set(&mut whole, "x", &object.x);
    set(&mut whole, "y", &object.y);
    if let Some(gid) = object.gid {
        set(&mut whole, "gid", &gid);
    }
    if !object.point {
        set(&mut whole, "width", &object.width);
        set(&mut whole, "height", &object.height);
    }
    within(xml, whole, |xml| {
        properties(xml, &object.properties)?;
        let point = object.point.then(|| Event::Empty(tag!("point")));
        point.map_or(Ok(()), |point| xml.write_event(point))
    })
}

fn properties(xml: &mut Xml<'_>, properties: &[TiledProperty]) -> io::Result<()> {
    each_within(xml, tag!("properties"), properties, |xml, property| {
        let mut whole = tag!("property", "name" = property.name, "type" = property.kind);
        match property.value.as_str() {
            Some(text) => set(&mut whole, "value", &text),
            None => set(&mut whole, "value", &property.value),
        }
        xml.write_event(Event::Empty(whole))
    })
}

fn tag(name: &'static str, attributes: &[(&str, &dyn Display)]) -> BytesStart<'static> {
    let mut tag = BytesStart::new(name);
    attributes
        .iter()
        .for_each(|(key, value)| set(&mut tag, key, value));
    tag
}

fn set(tag: &mut BytesStart<'_>, key: &str, value: &dyn Display) {
    let mut text = value.to_string();
    if text.contains(is_not_xml) {
        text = text.replace(is_not_xml, "\u{fffd}");
    }
    tag.push_attribute((key, text.as_str()));
}

fn within<'a>(
    xml: &mut Xml<'a>,
    tag: BytesStart<'_>,
    contents: impl FnOnce(&mut Xml<'a>) -> io::Result<()>,
) -> io::Result<()> {
    xml.write_event(Event::Start(tag.borrow()))?;
    contents(xml)?;
    xml.write_event(Event::End(tag.to_end()))
}

/// Writes `items` within `tag`, or nothing if there are none.
fn each_within<T>(
    xml: &mut Xml<'_>,
    tag: BytesStart<'_>,
    items: &[T],
    write: impl Fn(&mut Xml<'_>, &T) -> io::Result<()>,
) -> io::Result<()> {
    match items {
        [] => Ok(()),
        _ => within(xml, tag, |xml| {
            items.iter().try_for_each(|item| write(xml, item))
        }),
    }
}

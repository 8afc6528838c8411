//! A plan in somebody else's tiles.

use std::fs;

use tumbledown_maps::{Export, Format, OwnTiles};
use tumbledown_plans::{Layout, Planner, Spot};

/// Returns a tileset with a tile for every pattern in the `places` of a Wang id. Wall is colour 1.
fn tileset(kind: &str, places: &[usize]) -> String {
    let tiles = (0..1 << places.len()).map(|id| {
        let color = |place| {
            places
                .iter()
                .position(|&own| own == place)
                .map_or(0, |bit| 2 - (id >> bit & 1))
        };
        format!(
            r#"<wangtile tileid="{id}" wangid="{}"/>"#,
            Vec::from_iter((0..8).map(|place| color(place).to_string())).join(",")
        )
    });
    format!(
        r##"<tileset name="mine" tilewidth="16" tileheight="16" tilecount="256" columns="16"><image source="mine.png" width="256" height="256"/>
        <wangsets><wangset name="cave" type="{kind}" tile="-1"><wangcolor name="Wall" color="#ff0000" tile="-1" probability="1"/>
        <wangcolor name="floor" color="#00ff00" tile="-1" probability="1"/>{}</wangset></wangsets></tileset>"##,
        String::from_iter(tiles)
    )
}

#[test]
fn each_kind_of_terrain_set_is_laid_with_no_seam_and_with_collision_on_the_rock() {
    let plan = Planner::new(Layout::Mixed).adventure(9, 1, 3).unwrap();
    let (floor, folder) = (&plan.floors()[0], tempfile::tempdir().unwrap());
    for (kind, places) in [
        ("corner", &[1, 3, 5, 7][..]),
        ("edge", &[0, 2, 4, 6]),
        ("mixed", &[0, 1, 2, 3, 4, 5, 6, 7]),
    ] {
        let (source, path) = (tileset(kind, places), folder.path().join("level.tmx"));
        fs::write(folder.path().join("mine.tsx"), &source).unwrap();
        let export =
            Export::new(Format::Tmx).own_tiles(OwnTiles::from_tsx(&source).unwrap(), "mine.tsx");
        assert!(export.render(&plan).unwrap().tileset().is_none());
        fs::write(&path, export.text(&plan).unwrap()).unwrap();

        let map = tiled::Loader::new().load_tmx_map(path).unwrap();
        let layer = |name: &str| map.layers().find(|layer| layer.name == name).unwrap();
        let terrain = layer("terrain").as_tile_layer().unwrap();
        let colors = |spot: Spot| {
            Some(
                map.tilesets()[0].wang_sets[0].wang_tiles
                    [&terrain.get_tile(spot.x as i32, spot.y as i32)?.id()]
                    .wang_id
                    .0,
            )
        };
        let solids = Vec::from_iter(layer("collision").as_object_layer().unwrap().objects());
        for spot in floor.bounds().spots() {
            let (own, is_solid) = (colors(spot).unwrap(), floor.square(spot).is_solid());
            assert!(
                colors(spot.offset(1, 0))
                    .is_none_or(|east| [own[1], own[2], own[3]] == [east[7], east[6], east[5]]),
                "{kind} at {spot}"
            );
            assert!(
                colors(spot.offset(0, 1))
                    .is_none_or(|south| [own[5], own[4], own[3]] == [south[7], south[0], south[1]]),
                "{kind} at {spot}"
            );
            assert!(if kind == "corner" {
                (own[7] == 1) == is_solid
            } else {
                is_solid != own.contains(&2)
            });

            let [x, y] = [spot.x, spot.y]
                .map(|along| 16.0 * along as f32 + if kind == "corner" { 0.0 } else { 8.0 });
            let covers = |solid: &tiled::Object<'_>| matches!(solid.shape, tiled::ObjectShape::Rect { width, height } if (solid.x..solid.x + width).contains(&x) && (solid.y..solid.y + height).contains(&y));
            assert_eq!(solids.iter().any(covers), is_solid);
        }
    }
}

#[test]
fn a_set_that_lacks_a_colour_or_a_tile_is_refused_with_what_it_lacks() {
    let source = tileset("corner", &[1, 3, 5, 7]);
    assert!(
        OwnTiles::from_tsx(&source.replace("floor", "grass"))
            .unwrap_err()
            .to_string()
            .contains("floor and wall")
    );
    let holed = OwnTiles::from_tsx(&source.replace("0,1,0,2,0,2,0,1", "0,1,0,1,0,1,0,1")).unwrap();
    let plan = Planner::new(Layout::Rooms).adventure(3, 1, 1).unwrap();
    let message = Export::new(Format::Tmj)
        .own_tiles(holed, "mine.tsx")
        .text(&plan)
        .unwrap_err()
        .to_string();
    assert!(
        message.contains("wall at the top right, top left,"),
        "{message}"
    );
}

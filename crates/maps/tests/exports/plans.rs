//! Every export of a floor plan.

use std::fs;

use serde_json::Value;
use tumbledown_dungeon::{Dungeon, Grid, Hazard, Wrap};
use tumbledown_maps::{Export, Format, View};
use tumbledown_plans::{Layout, Plan, Planner, Spot, Square};

use crate::{Image, stocked};

const MARKUP: &str = r#"<b>"Tom" & \N 'Jerry'</b>"#;

fn bytes(export: &Export, plan: &Plan) -> Vec<u8> {
    let (rendered, mut bytes) = (export.render(plan).unwrap(), Vec::new());
    rendered.write_to(&mut bytes).unwrap();
    bytes.extend(rendered.tileset().unwrap_or_default());
    bytes
}

fn json(format: Format, plan: &Plan) -> Value {
    serde_json::from_slice(&bytes(&Export::new(format).cell_size(20), plan)).unwrap()
}

fn plan(layout: Layout) -> Plan {
    let dungeon = stocked(4, 5)
        .wrap(Wrap::None)
        .interconnectivity(1)
        .generate(3)
        .unwrap();
    Planner::new(layout)
        .secret_doors(1)
        .title(MARKUP)
        .plan(&dungeon)
        .unwrap()
}

fn squares(plan: &Plan) -> impl Iterator<Item = (Spot, Square)> {
    let floor = &plan.floors()[0];
    let (width, height) = (floor.bounds().width, floor.bounds().height);
    let spots = (0..height).flat_map(move |y| (0..width).map(move |x| Spot::new(x, y)));
    spots.map(|spot| (spot, floor.square(spot)))
}

fn is_door(square: Square) -> bool {
    matches!(
        square,
        Square::Door | Square::SecretDoor | Square::LockedDoor
    )
}

#[test]
fn the_players_view_is_the_same_whatever_the_secrets_are() {
    use Format::{Csv, Dot, Pdf, Png, Svg, Text, Tmj, Tmx, UniversalVtt};

    let walls = || Dungeon::builder(4, 5).interconnectivity(0);
    let bare = walls().treasure(0).generate(3).unwrap();
    let full = walls()
        .treasure(80)
        .hazards(Hazard::Monster, 2)
        .hazards(Hazard::Thief, 1)
        .generate(3)
        .unwrap();
    assert_eq!(bare.start(), full.start());
    for layout in [Layout::Rooms, Layout::Mixed] {
        let plans = [(&bare, 0), (&full, 1)]
            .map(|(dungeon, locks)| Planner::new(layout).locks(locks).plan(dungeon).unwrap());
        for format in [Svg, Png, Pdf, Tmx, Tmj, Dot, Text, Csv] {
            let export = Export::new(format).cell_size(12);
            let [one, other] = plans
                .each_ref()
                .map(|plan| bytes(&export.clone().view(View::Player), plan));
            assert!(one == other, "{layout:?} as {format}");
        }
        let [one, other] =
            [&bare, &full].map(|dungeon| Planner::new(layout).plan(dungeon).unwrap());
        let image = |plan| json(UniversalVtt, plan)["image"].take();
        assert!(image(&one) == image(&other), "{layout:?} on a tabletop");
        let [one, other] = plans.each_ref().map(|plan| bytes(&Export::new(Svg), plan));
        assert!(one != other);
    }
}

#[test]
fn the_tiled_crate_finds_collision_on_the_rock_and_an_object_on_each_door() {
    for layout in [Layout::Rooms, Layout::Caverns, Layout::Maze] {
        let (plan, folder) = (plan(layout), tempfile::tempdir().unwrap());
        let path = folder.path().join("plan.tmx");
        let rendered = Export::new(Format::Tmx).render(&plan).unwrap();
        rendered.write_to(fs::File::create(&path).unwrap()).unwrap();
        let map = tiled::Loader::new().load_tmx_map(path).unwrap();
        let layer = |name: &str| map.layers().find(|layer| layer.name == name).unwrap();

        let walls = layer("walls").as_tile_layer().unwrap();
        for (spot, square) in squares(&plan).filter(|&(_, square)| !is_door(square)) {
            let tile = walls.get_tile(spot.x as i32, spot.y as i32);
            let collides = tile
                .and_then(|tile| tile.get_tile())
                .is_some_and(|tile| tile.collision.is_some());
            assert_eq!(collides, square != Square::Floor, "{layout:?} at {spot:?}");
        }
        let yes = Some(&tiled::PropertyValue::BoolValue(true));
        for (_, tile) in map.tilesets()[0].tiles() {
            assert_eq!(
                tile.properties.get("collidable") == yes,
                tile.collision.is_some()
            );
        }
        assert!(!layer("rooms").visible);
        for room in layer("rooms").as_object_layer().unwrap().objects() {
            assert_eq!(room.properties.get("unity:IsTrigger"), yes);
        }
        let doors = squares(&plan).filter(|&(_, square)| is_door(square));
        assert_eq!(
            layer("doors").as_object_layer().unwrap().objects().len(),
            doors.count()
        );
        assert_eq!(map.tilesets()[0].wang_sets.len(), 1);
        assert_eq!(
            map.properties["title"],
            tiled::PropertyValue::StringValue(MARKUP.into())
        );
    }
}

#[test]
fn a_tabletop_has_a_portal_on_each_door_and_walls_that_foundry_keeps() {
    let point = |at: &Value| ["x", "y"].map(|axis| at[axis].as_f64().unwrap());
    for layout in [Layout::Rooms, Layout::Caverns, Layout::Mixed, Layout::Maze] {
        let plan = plan(layout);
        let scene = json(Format::UniversalVtt, &plan);
        let portals = scene["portals"].as_array().unwrap();
        let is_portal = |square| is_door(square) && square != Square::SecretDoor;
        let doors = Vec::from_iter(squares(&plan).filter(|&(_, square)| is_portal(square)));
        assert_eq!(portals.len(), doors.len());
        for (door, _) in doors {
            let is_on_it = |portal: &Value| {
                let [x, y] = point(&portal["position"]);
                (x - 0.5 - f64::from(door.x)).abs() <= 0.5
                    && (y - 0.5 - f64::from(door.y)).abs() <= 0.5
            };
            assert!(portals.iter().any(is_on_it), "{layout:?} at {door:?}");
        }
        for wall in scene["line_of_sight"].as_array().unwrap() {
            for ends in wall.as_array().unwrap().windows(2) {
                let ([x, y], [next_x, next_y]) = (point(&ends[0]), point(&ends[1]));
                assert!(
                    (next_x - x).hypot(next_y - y) > 0.3,
                    "{layout:?} at {x}, {y}"
                );
            }
        }
    }
}

#[test]
fn a_tabletop_shows_every_room_and_has_a_wall_of_its_own_for_each_secret_door() {
    let dungeon = Dungeon::builder(4, 5).generate(3).unwrap();
    let plan = Planner::new(Layout::Rooms)
        .secret_doors(3)
        .plan(&dungeon)
        .unwrap();
    let floor = &plan.floors()[0];
    assert!(floor.as_players_see_it().rooms().len() < floor.rooms().len());

    let image = Image::decode(&bytes(
        &Export::new(Format::Png).bare(true).cell_size(20),
        &plan,
    ));
    let middle = |spot: Spot| [spot.x, spot.y].map(|along| f64::from(along) + 0.5);
    for room in floor.rooms() {
        let is_lit = |spot| image.is_floor(middle(spot)[0] * 20.0, middle(spot)[1] * 20.0);
        assert!(room.bounds().spots().any(is_lit), "room {}", room.number());
    }
    let scene = json(Format::UniversalVtt, &plan);
    let walls = scene["line_of_sight"].as_array().unwrap().iter();
    let pieces = Vec::from_iter(walls.filter(|wall| wall.as_array().unwrap().len() == 2));
    assert_eq!(pieces.len(), 3);
    for (door, _) in squares(&plan).filter(|&(_, square)| square == Square::SecretDoor) {
        let [x, y] = middle(door);
        let is_by_it = |end: &Value| {
            (end["x"].as_f64().unwrap() - x).hypot(end["y"].as_f64().unwrap() - y) < 0.75
        };
        assert!(
            pieces
                .iter()
                .any(|piece| is_by_it(&piece[0]) && is_by_it(&piece[1]))
        );
        assert!(!image.is_floor(x * 20.0, y * 20.0));
    }
}

#[test]
fn a_tabletop_has_a_hundred_pixels_a_square_where_they_fit_and_never_under_twenty() {
    let export = Export::new(Format::UniversalVtt);
    let grid = |cols| Grid::new(4, cols, Wrap::None).unwrap();
    for (cols, pixels) in [(30, 100), (160, 20)] {
        let dungeon = Dungeon::builder(1, cols).generate(1).unwrap();
        let file: Value = serde_json::from_str(&crate::text(&export, &dungeon)).unwrap();
        assert_eq!(file["resolution"]["pixels_per_grid"], pixels);
    }
    assert!(export.check(grid(170)).is_err());
    assert!(export.cell_size(99).check(grid(4)).is_err());
}

#[test]
fn text_that_no_font_has_is_refused_and_never_drawn_as_boxes() {
    let dungeon = Dungeon::builder(3, 4).generate(3).unwrap();
    let plan = Planner::new(Layout::Rooms)
        .title("地下")
        .plan(&dungeon)
        .unwrap();
    for format in [Format::Png, Format::Pdf] {
        let refusal = Export::new(format).render(&plan).unwrap_err().to_string();
        assert!(
            refusal.contains('地') && refusal.contains('下'),
            "{refusal}"
        );
    }
}

#[test]
fn a_title_stays_text() {
    let plan = plan(Layout::Rooms);
    let svg = Export::new(Format::Svg).text(&plan).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(
        document
            .descendants()
            .any(|node| node.text() == Some(MARKUP))
    );
    assert_eq!(json(Format::Json, &plan)["title"], MARKUP);
    let dot = Export::new(Format::Dot).text(&plan).unwrap();
    assert!(dot.contains(r#"<b>\"Tom\" &amp; \\N 'Jerry'</b>"#), "{dot}");
}

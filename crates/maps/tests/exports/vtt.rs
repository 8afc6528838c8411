//! The geometry of Universal VTT, on grids that wrap and are not square.

use std::collections::HashMap;

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};
use tumbledown_dungeon::{Direction, Dungeon, Wrap};
use tumbledown_maps::{Export, Format};

use crate::{Image, bytes, stocked};

type Coord = [f64; 2];

struct Scene {
    dungeon: Dungeon,
    squares: f64,
    file: Value,
    walls: Vec<Vec<Coord>>,
}

impl Scene {
    fn new(dungeon: Dungeon, squares: u32, cell_size: u32) -> Self {
        let export = Export::new(Format::UniversalVtt)
            .squares(squares)
            .cell_size(cell_size);
        let file: Value = serde_json::from_slice(&bytes(&export, &dungeon)).unwrap();
        let wall = |wall: &Value| wall.as_array().unwrap().iter().map(point).collect();
        let walls = file["line_of_sight"]
            .as_array()
            .unwrap()
            .iter()
            .map(wall)
            .collect();
        Self {
            dungeon,
            squares: squares.into(),
            file,
            walls,
        }
    }

    fn size(&self) -> Coord {
        point(&self.file["resolution"]["map_size"])
    }

    fn pixels_per_grid(&self) -> f64 {
        self.file["resolution"]["pixels_per_grid"].as_u64().unwrap() as f64
    }

    fn image(&self) -> Image {
        Image::decode(
            &STANDARD
                .decode(self.file["image"].as_str().unwrap())
                .unwrap(),
        )
    }

    fn segments(&self) -> impl Iterator<Item = &[Coord]> {
        self.walls.iter().flat_map(|wall| wall.windows(2))
    }
}

fn point(value: &Value) -> Coord {
    ["x", "y"].map(|axis| value[axis].as_f64().unwrap())
}

fn scenes() -> impl Iterator<Item = Scene> {
    let shapes = [
        (6, 8, Wrap::None, 5),
        (9, 4, Wrap::Both, 4),
        (3, 11, Wrap::EastWest, 1),
        (12, 5, Wrap::NorthSouth, 7),
        (1, 12, Wrap::Both, 2),
    ];
    shapes.into_iter().map(|(rows, cols, wrap, squares)| {
        let builder = Dungeon::builder(rows, cols)
            .wrap(wrap)
            .interconnectivity(u64::from(rows / 2));
        Scene::new(builder.generate(8).unwrap(), squares, squares * 20 + 3)
    })
}

fn cross(a: &[Coord], b: &[Coord]) -> bool {
    let side = |line: &[Coord], [x, y]: Coord| {
        let ([x0, y0], [x1, y1]) = (line[0], line[1]);
        (x1 - x0) * (y - y0) > (y1 - y0) * (x - x0)
    };
    side(a, b[0]) != side(a, b[1]) && side(b, a[0]) != side(b, a[1])
}

#[test]
fn every_field_of_version_0_3_is_there_even_when_empty() {
    let file = scenes().next().unwrap().file;
    assert_eq!(file["format"], 0.3);
    assert_eq!(file["resolution"]["map_origin"], json!({"x": 0, "y": 0}));
    assert_eq!([&file["portals"], &file["lights"]], [&json!([]); 2]);
    assert!(file["environment"]["ambient_light"].is_string());
}

#[test]
fn the_image_measures_the_map_size_times_the_pixels_per_grid() {
    let large = [(30, 40), (40, 30)]
        .map(|(rows, cols)| Scene::new(stocked(rows, cols).generate(1).unwrap(), 1, 21));
    for scene in scenes().chain(large) {
        let (grid, image) = (scene.dungeon.grid(), scene.image());
        assert_eq!(
            scene.size(),
            [grid.cols(), grid.rows()].map(|count| f64::from(count) * scene.squares)
        );
        let pixels = scene
            .size()
            .map(|squares| squares * scene.pixels_per_grid());
        assert_eq!([image.width, image.height].map(f64::from), pixels);
    }
}

#[test]
fn walls_lie_inside_the_image_with_two_points_and_no_empty_segment() {
    for scene in scenes() {
        let [width, height] = scene.size();
        assert!(scene.walls.iter().all(|wall| wall.len() >= 2));
        assert!(scene.segments().all(|segment| segment[0] != segment[1]));
        for &[x, y] in scene.walls.iter().flatten() {
            assert!((0.0..=width).contains(&x) && (0.0..=height).contains(&y));
        }
    }
}

#[test]
fn a_wall_stands_between_a_centre_and_a_side_exactly_where_there_is_no_exit() {
    for scene in scenes() {
        for at in scene.dungeon.grid().positions() {
            let steps = [(0.0, -0.5), (0.5, 0.0), (0.0, 0.5), (-0.5, 0.0)];
            for (way, (across, down)) in Direction::ALL.into_iter().zip(steps) {
                let (x, y) = (f64::from(at.col) + 0.5, f64::from(at.row) + 0.5);
                let sight =
                    [[x, y], [x + across, y + down]].map(|end| end.map(|v| v * scene.squares));
                let blocked = scene.segments().any(|segment| cross(segment, &sight));
                assert_eq!(
                    blocked,
                    !scene.dungeon.exits(at).contains(way),
                    "{at}, {way}"
                );
            }
        }
    }
}

#[test]
fn walls_leave_no_gap_but_the_mouths_of_wraps() {
    for scene in scenes() {
        let mut ends: HashMap<[u64; 2], u32> = HashMap::new();
        for end in scene
            .walls
            .iter()
            .flat_map(|wall| [wall[0], wall[wall.len() - 1]])
        {
            *ends.entry(end.map(f64::to_bits)).or_default() += 1;
        }
        ends.retain(|_, count| *count != 2);
        let [width, height] = scene.size();
        for [x, y] in ends.keys().map(|end| end.map(f64::from_bits)) {
            assert!(
                x == 0.0 || y == 0.0 || x == width || y == height,
                "a gap at {x}, {y}"
            );
        }
        let (dungeon, grid) = (&scene.dungeon, scene.dungeon.grid());
        let mouths = |at| {
            dungeon
                .exits(at)
                .iter()
                .filter(move |&way| grid.is_on_edge(at, way))
        };
        assert_eq!(ends.len(), 2 * grid.positions().flat_map(mouths).count());
    }
}

#[test]
fn no_point_is_near_enough_to_the_next_for_foundry_to_drop_it() {
    for scene in scenes() {
        for segment in scene.segments() {
            let [across, down] = [0, 1].map(|axis| segment[1][axis] - segment[0][axis]);
            assert!(across.hypot(down) > 0.3, "{segment:?}");
        }
    }
}

#[test]
fn a_maze_with_no_loop_has_one_wall() {
    let maze = Dungeon::builder(6, 8)
        .interconnectivity(0)
        .generate(8)
        .unwrap();
    assert_eq!(Scene::new(maze, 1, 20).walls.len(), 1);
}

#[test]
fn walls_follow_the_drawn_rock() {
    let scene = Scene::new(stocked(5, 6).generate(4).unwrap(), 5, 200);
    let (image, scale) = (scene.image(), scene.pixels_per_grid());
    assert!(scene.segments().count() > 300);
    for segment in scene.segments() {
        let middle = [0, 1].map(|axis| (segment[0][axis] + segment[1][axis]) / 2.0);
        for [x, y] in [segment[0], middle] {
            // No segment is under 0.3 squares, so one can cut a sharp corner by a little.
            let near = [
                (0.0, 0.0),
                (0.06, 0.0),
                (-0.06, 0.0),
                (0.0, 0.06),
                (0.0, -0.06),
            ];
            assert!(
                near.iter().any(|(across, down)| image
                    .brightness((x + across) * scale, (y + down) * scale)
                    < 50),
                "no wall is drawn at {x}, {y}"
            );
        }
    }
}

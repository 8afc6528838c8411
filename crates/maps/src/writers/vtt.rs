//! Universal VTT 0.3: the map's image, and its walls, doors and lights in grid squares.

use std::f64::consts::FRAC_PI_2;

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::Serialize;
use serde_json::{Value, json};
use tumbledown_pictures::Coord;

use crate::{
    area::middle_of,
    art::glyph::DoorKind,
    error::Error,
    job::{ExportJob, Rendered},
    layout::tabletop,
    scene::{Light, Wall},
};

/// In squares. Foundry's importer drops a point that is under 0.3 squares from the next.
const SHORTEST_WALL: f64 = 0.34;

#[derive(Serialize)]
struct UniversalVtt {
    format: f64,
    resolution: Value,
    line_of_sight: Vec<Vec<TabletopPoint>>,
    objects_line_of_sight: [Value; 0],
    portals: Vec<Value>,
    lights: Vec<Value>,
    environment: Value,
    image: String,
}

#[derive(Serialize)]
struct TabletopPoint {
    x: f64,
    y: f64,
}

pub(crate) fn write<'a>(job: ExportJob<'a, '_>) -> Result<Rendered<'a>, Error> {
    let scene = job.scene();
    let (area, squares) = (scene.size.area, scene.size.squares(job.options.squares));
    let point = |at: Coord| {
        let [x, y] = [at.x, at.y].map(|cells| (cells * f64::from(squares) * 1e3).round() / 1e3);
        TabletopPoint { x, y }
    };
    let (mut line_of_sight, mut portals) = (Vec::new(), Vec::new());
    for Wall { points, door } in scene.terrain.walls(SHORTEST_WALL / f64::from(squares)) {
        match (door, &points[..]) {
            (Some(DoorKind::Plain | DoorKind::Locked), &[from, to]) => portals.push(json!({
                "position": point((from + to) * 0.5),
                "bounds": [point(from), point(to)],
                "rotation": if from.y == to.y { 0.0 } else { FRAC_PI_2 },
                "closed": true,
                "freestanding": false,
            })),
            // The players see every portal, so a secret door is a piece of wall.
            _ => line_of_sight.push(points.into_iter().map(point).collect()),
        }
    }
    let light = |Light { spot, range, color }| {
        let (position, color) = (point(middle_of(spot)), color.to_string().replace('#', "ff"));
        json!({"position": position, "range": range, "intensity": 1, "color": color, "shadows": true})
    };
    let picture = tabletop::draw(&scene, job.palette(), job.cell_size);
    let file = UniversalVtt {
        format: 0.3,
        resolution: json!({
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": area.width as u32 * squares, "y": area.height as u32 * squares},
            "pixels_per_grid": job.cell_size / squares,
        }),
        line_of_sight,
        objects_line_of_sight: [],
        portals,
        lights: scene.lights().map(light).collect(),
        environment: json!({"baked_lighting": false, "ambient_light": "ffffffff"}),
        image: STANDARD.encode(job.png(&picture)?),
    };
    Ok(Rendered::new(move |out| {
        serde_json::to_writer_pretty(&mut *out, &file)?;
        writeln!(out)
    }))
}

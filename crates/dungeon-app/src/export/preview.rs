//! One floor as a picture with its key, for a page to show, edit and run.

use serde::Serialize;
use tumbledown_maps::{Format, Preview, View};
use tumbledown_plans::{Discoveries, Floor, Plan, Spot};
use tumbledown_request::{Failure, Host, Result, UNWATCHED};

use super::{command::ExportRequest, planning::Dug};
use crate::{edit, explain::maps::explain};

/// A map with its key, and the formats that it can be had in.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MapPreview {
    preview: Preview,
    /// What a click can find, on the master's map of a plan.
    squares: Option<ClickableFloor>,
    formats: Vec<OfferedFormat>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ClickableFloor {
    /// The symbol of each square, and its room or 0, by rows.
    symbols: Vec<String>,
    rooms: Vec<Vec<u32>>,
    /// The column, the row and the kind of all that can be moved.
    things: Vec<(u32, u32, String)>,
}

/// A plan's file, and what the last edit did to it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct EditedPlan {
    text: String,
    title: String,
    done: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct OfferedFormat {
    name: &'static str,
    purpose: &'static str,
    extension: &'static str,
}

impl ExportRequest {
    /// Returns the rooms that it asks for on all floors together, if it is for an adventure.
    pub fn rooms(&self) -> Option<usize> {
        self.planning.rooms()
    }

    /// Draws one floor, counted from 1, as SVG. Past the last floor it draws the last. Flags that are
    /// for other formats are ignored, and no PNG or PDF writer is linked.
    pub fn preview(&self, host: &dyn Host, floor: u32) -> Result<MapPreview> {
        let dug = self.dug(host)?;
        let floor = floor.clamp(1, dug.plan().map_or(1, |plan| plan.floors().len() as u32));
        let export = self.export(Format::Svg).floor(floor);
        let formats = Format::all().filter(|format| dug.plan().is_some() || !format.needs_plan());
        let formats = formats.map(|format| OfferedFormat {
            name: format.name(),
            purpose: format.purpose(),
            extension: format.extension(),
        });
        let keyed = dug.plan().filter(|_| export.audience() == View::Master);
        Ok(MapPreview {
            preview: export.preview(dug.subject()).map_err(explain)?,
            squares: keyed.map(|plan| ClickableFloor::of(&plan.floors()[floor as usize - 1])),
            formats: formats.collect(),
        })
    }

    /// Returns the file of its plan, after the edit that `words` ask for, if there are any.
    pub fn edited(&self, host: &dyn Host, floor: u32, words: &[String]) -> Result<EditedPlan> {
        let (mut plan, mut file) = (self.plan(host)?, Vec::new());
        let done = match words {
            [] => String::new(),
            _ => edit::apply(&mut plan, floor as usize, words, &host.fresh_seed()?)?,
        };
        plan.write_json(&mut file)?;
        Ok(EditedPlan {
            text: String::from_utf8(file).map_err(Failure::unmet)?,
            title: plan.title().to_owned(),
            done,
        })
    }

    /// Draws only the `rooms` and the secret `doors` of a floor that the players have found, if any.
    pub fn revealed(
        &self,
        host: &dyn Host,
        floor: u32,
        rooms: Vec<u32>,
        doors: &[[u32; 2]],
    ) -> Result<Option<String>> {
        let revealed = Discoveries {
            rooms,
            doors: doors.iter().map(|&[x, y]| Spot::new(x, y)).collect(),
        };
        self.export(Format::Svg)
            .floor(floor)
            .reveal(&self.plan(host)?, &revealed)
            .map_err(explain)
    }

    fn dug(&self, host: &dyn Host) -> Result<Dug> {
        let opened = self.planning.open(&self.world, host)?;
        self.planning.dig(
            &self.world,
            opened,
            &[&self.export(Format::Svg)],
            host,
            UNWATCHED,
        )
    }

    fn plan(&self, host: &dyn Host) -> Result<Plan> {
        match self.dug(host)? {
            Dug::Plan(plan) => Ok(plan),
            Dug::Dungeon(_) => Err(Failure::wrong(
                "this is a grid of caves, and not a plan of rooms",
            )
            .with_hint("open the JSON file of an adventure")),
        }
    }
}

impl ClickableFloor {
    fn of(floor: &Floor) -> Self {
        let bounds = floor.bounds();
        let room = |x, y| {
            floor
                .room_at(Spot::new(x, y))
                .map_or(0, |room| room.number())
        };
        let things = floor.items().map(|item| (item.spot(), item.thing().name()));
        let stairs = [(floor.start(), "way in")]
            .into_iter()
            .chain(floor.end().map(|end| (end, "stairs")));
        let furniture = floor
            .furniture()
            .map(|piece| (piece.spot(), piece.furniture.name()));
        Self {
            symbols: floor.rows().collect(),
            rooms: (0..bounds.height)
                .map(|y| (0..bounds.width).map(|x| room(x, y)).collect())
                .collect(),
            things: things
                .chain(stairs)
                .chain(furniture)
                .map(|(spot, kind)| (spot.x, spot.y, kind.to_owned()))
                .collect(),
        }
    }
}

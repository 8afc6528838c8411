//! What an export wrote.

use std::io::Write;

use serde::Serialize;
use tumbledown_dice::Seed;
use tumbledown_request::{Lines, Report, Result, text, wording, wording::counted, write_json};

use super::{
    names::view_name,
    order::{Output, Subject},
};

/// Foundry takes no scene with fewer pixels to a square.
const FOUNDRY_GRID: u32 = 20;

/// The files of an export, and the dungeon in them. The format and the view are the first file's.
#[derive(Debug, Serialize)]
pub struct Receipt {
    cols: u32,
    files: Vec<String>,
    format: &'static str,
    rows: u32,
    seed: Option<Seed>,
    view: &'static str,
    #[serde(skip_serializing_if = "is_single")]
    outputs: Vec<Written>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<Planned>,
    #[serde(skip)]
    pixels_per_square: Option<u32>,
}

#[derive(Debug, Serialize)]
struct Written {
    files: Vec<String>,
    format: &'static str,
    view: &'static str,
    floor: Option<u32>,
}

#[derive(Debug, Serialize)]
struct Planned {
    style: &'static str,
    title: String,
    floors: usize,
    rooms: usize,
    width: u32,
    height: u32,
}

fn is_single(outputs: &[Written]) -> bool {
    outputs.len() == 1
}

impl Receipt {
    /// There is at least one of the `outputs`.
    pub(crate) fn new(
        subject: &Subject,
        outputs: &[Output],
        pixels_per_square: Option<u32>,
    ) -> Self {
        let written = |output: &Output| Written {
            files: [&output.name]
                .into_iter()
                .chain(&output.tileset)
                .map(|name| name.display().to_string())
                .collect(),
            format: output.format.extension(),
            view: view_name(output.view),
            floor: output.floor,
        };
        let (dungeon, outputs) = (
            subject.dungeon(),
            Vec::from_iter(outputs.iter().map(written)),
        );
        let plan = match subject {
            Subject::Dungeon(_) => None,
            Subject::Plan(plan) => Some(Planned {
                style: plan.layout().name(),
                title: plan.title().to_owned(),
                floors: plan.floors().len(),
                rooms: plan.floors().iter().map(|floor| floor.rooms().len()).sum(),
                width: plan.floors()[0].bounds().width,
                height: plan.floors()[0].bounds().height,
            }),
        };
        Self {
            cols: dungeon.grid().cols(),
            files: outputs
                .iter()
                .flat_map(|output| output.files.clone())
                .collect(),
            format: outputs[0].format,
            rows: dungeon.grid().rows(),
            seed: dungeon.seed().cloned(),
            view: outputs[0].view,
            outputs,
            plan,
            pixels_per_square,
        }
    }
}

impl Report for Receipt {
    fn json(&self, out: &mut dyn Write) -> Result {
        write_json(out, self)
    }

    fn aside(&self) -> Option<String> {
        let pixels = self
            .pixels_per_square
            .filter(|&pixels| pixels < FOUNDRY_GRID)?;
        Some(format!(
            "warning: the image has {pixels} pixels to a square, and Foundry needs {FOUNDRY_GRID}; \
             import it with Set Custom Grid PPI"
        ))
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        if let Some(Planned {
            title,
            floors,
            rooms,
            width,
            height,
            ..
        }) = &self.plan
        {
            let (title, rooms, floors) = (
                text::safe(title),
                counted(rooms, "room"),
                counted(floors, "floor"),
            );
            out.say(format!(
                "{title}: {rooms} on {floors} of {width} x {height} squares."
            ))?;
        }
        for Written {
            files, view, floor, ..
        } in &self.outputs
        {
            let of = match (floor, &self.plan) {
                (Some(floor), _) => format!(" of floor {floor}"),
                (None, Some(_)) => String::new(),
                (None, None) => format!(" of the {} x {} dungeon", self.rows, self.cols),
            };
            out.say(format!(
                "Wrote {}: the {view}'s view{of}.",
                text::safe(&files.join(" and "))
            ))?;
        }
        (self.seed.iter()).try_for_each(|seed| out.say(wording::seed(seed)))
    }
}

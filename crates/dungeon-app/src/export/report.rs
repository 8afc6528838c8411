//! What an export wrote.

use std::io::Write;

use serde::Serialize;
use tumbledown_dice::Seed;
use tumbledown_request::{Lines, Report, Result, text, wording, wording::counted, write_json};

use super::{names::view_name, outputs::MapFile, planning::Dug};

/// The files of an export, and the dungeon in them. The format and the view are the first file's.
#[derive(Debug, Serialize)]
pub(super) struct ExportReport {
    cols: u32,
    files: Vec<String>,
    format: &'static str,
    rows: u32,
    seed: Option<Seed>,
    view: &'static str,
    #[serde(skip_serializing_if = "is_single")]
    outputs: Vec<WrittenMap>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<Planned>,
}

#[derive(Debug, Serialize)]
struct WrittenMap {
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

fn is_single(outputs: &[WrittenMap]) -> bool {
    outputs.len() == 1
}

impl ExportReport {
    /// There is at least one of the `outputs`.
    pub(super) fn new(subject: &Dug, outputs: &[MapFile]) -> Self {
        let written = |output: &MapFile| WrittenMap {
            files: output
                .names()
                .map(|name| name.display().to_string())
                .collect(),
            format: output.format.extension(),
            view: view_name(output.export.audience()),
            floor: output.floor,
        };
        let (dungeon, outputs) = (
            subject.dungeon(),
            Vec::from_iter(outputs.iter().map(written)),
        );
        let plan = match subject {
            Dug::Dungeon(_) => None,
            Dug::Plan(plan) => Some(Planned {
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
        }
    }
}

impl Report for ExportReport {
    fn json(&self, out: &mut dyn Write) -> Result {
        write_json(out, self)
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        if let Some(plan) = &self.plan {
            let (title, Planned { width, height, .. }) = (text::safe(&plan.title), plan);
            let (rooms, floors) = (counted(plan.rooms, "room"), counted(plan.floors, "floor"));
            out.say(format!(
                "{title}: {rooms} on {floors} of {width} x {height} squares."
            ))?;
        }
        for WrittenMap {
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

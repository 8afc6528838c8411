//! What an export wrote.

use std::io::Write;

use serde::Serialize;
use tumbledown_dungeon::{Dungeon, Seed};
use tumbledown_plans::Plan;
use tumbledown_request::{Lines, Report, Result, text, wording, wording::counted, write_json};

use super::{names::view_name, outputs::MapFile, planning::Dug};

/// The files of an export, and the dungeon in them. The format and the view are the first file's.
#[derive(Debug, Serialize)]
pub(super) struct ExportReport {
    cols: Option<u32>,
    files: Vec<String>,
    format: &'static str,
    rows: Option<u32>,
    seed: Option<Seed>,
    view: &'static str,
    #[serde(skip_serializing_if = "is_single")]
    outputs: Vec<WrittenMap>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<Planned>,
    /// What `-o -` prints in place of the report.
    #[serde(skip)]
    piped: Option<Dug>,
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
    pub(super) fn new(subject: Dug, outputs: &[MapFile]) -> Self {
        let written = |output: &MapFile| WrittenMap {
            files: output
                .names()
                .map(|name| name.display().to_string())
                .collect(),
            format: output.format.extension(),
            view: view_name(output.export.audience()),
            floor: output.floor,
        };
        let (is_piped, outputs) = (
            outputs.iter().any(MapFile::is_piped),
            Vec::from_iter(outputs.iter().map(written)),
        );
        let (dungeon, plan) = (subject.dungeon(), subject.plan());
        Self {
            cols: dungeon.map(|dungeon| dungeon.grid().cols()),
            files: outputs
                .iter()
                .flat_map(|output| output.files.clone())
                .collect(),
            format: outputs[0].format,
            rows: dungeon.map(|dungeon| dungeon.grid().rows()),
            seed: plan
                .and_then(Plan::seed)
                .or(dungeon.and_then(Dungeon::seed))
                .cloned(),
            view: outputs[0].view,
            outputs,
            plan: plan.map(|plan| Planned {
                style: plan.layout().name(),
                title: plan.title().to_owned(),
                floors: plan.floors().len(),
                rooms: plan.floors().iter().map(|floor| floor.rooms().len()).sum(),
                width: plan.floors()[0].bounds().width,
                height: plan.floors()[0].bounds().height,
            }),
            piped: is_piped.then_some(subject),
        }
    }
}

impl Report for ExportReport {
    fn json(&self, out: &mut dyn Write) -> Result {
        match &self.piped {
            Some(Dug::Dungeon(dungeon)) => Ok(dungeon.write_json(out)?),
            Some(Dug::Plan(plan)) => Ok(plan.write_json(out)?),
            None => write_json(out, self),
        }
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        if self.piped.is_some() {
            return out.draw(&|out| self.json(out));
        }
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
            let of = match (
                floor,
                self.rows.zip(self.cols).filter(|_| self.plan.is_none()),
            ) {
                (Some(floor), _) => format!(" of floor {floor}"),
                (None, None) => String::new(),
                (None, Some((rows, cols))) => format!(" of the {rows} x {cols} dungeon"),
            };
            out.say(format!(
                "Wrote {}: the {view}'s view{of}.",
                text::safe(&wording::listed(files, "and"))
            ))?;
        }
        (self.seed.iter()).try_for_each(|seed| out.say(wording::seed(seed)))
    }
}

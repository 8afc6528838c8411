//! An export that has been checked, and drawing its files.

use std::ffi::OsString;

use tumbledown_dungeon::Dungeon;
use tumbledown_maps::{self as maps, Format, View};
use tumbledown_plans::{MAX_FLOORS, Plan};
use tumbledown_request::{Failure, Host, Outputs, Progress, Result};

use super::{names, planning::Planning, receipt::Receipt};
use crate::{explain, world::World};

/// What is exported.
#[derive(Clone, Debug)]
pub enum Subject {
    /// A dungeon as it is.
    Dungeon(Dungeon),
    /// One or more, laid out on squares.
    Plan(Plan),
}

impl Subject {
    /// Returns the dungeon, or that of the top floor.
    pub fn dungeon(&self) -> &Dungeon {
        match self {
            Self::Dungeon(dungeon) => dungeon,
            Self::Plan(plan) => plan.floors()[0]
                .dungeon()
                .expect("a plan's own floors have their levels"),
        }
    }
}

/// One file, and any tileset that goes with it.
#[derive(Debug)]
pub(crate) struct Output {
    pub(crate) name: OsString,
    /// Its name before any number of a floor was added.
    pub(super) asked_name: OsString,
    pub(crate) tileset: Option<OsString>,
    pub(crate) format: Format,
    pub(crate) view: View,
    /// The one floor that it holds, of several.
    pub(crate) floor: Option<u32>,
    pub(super) export: maps::Export,
}

/// An export that has been checked, and is still to be drawn.
#[derive(Debug)]
pub struct Order {
    pub(super) world: World,
    pub(super) planning: Planning,
    pub(super) outputs: Vec<Output>,
    pub(super) names: Vec<OsString>,
}

impl Order {
    /// Refuses to leave a floor of an earlier, deeper plan among the files of this one.
    pub(super) fn refuse_stale_floors(&self, host: &dyn Host) -> Result {
        let deeper = self.planning.floors() + 1..=MAX_FLOORS;
        let first_floors = self.outputs.iter().filter(|output| output.floor == Some(1));
        let mut names = first_floors.flat_map(|first| {
            deeper
                .clone()
                .map(|floor| names::on_floor(&first.asked_name, floor))
        });
        match names.find(|name| host.has(name)) {
            Some(stale) => Err(Failure::wrong(format!(
                "{} would be left over from a plan with more floors",
                stale.display()
            ))
            .with_hint("move or delete it, or choose another name")),
            None => Ok(()),
        }
    }

    /// Loads or generates the dungeon and makes any plan, unless that is too large for a format.
    pub fn subject(&self, host: &dyn Host, progress: Progress<'_>) -> Result<Subject> {
        let exports = || self.outputs.iter().map(|output| &output.export);
        if let Some(layout) = self.planning.layout {
            let plan = self.planning.plan(layout, &self.world, host, progress)?;
            exports()
                .try_for_each(|export| export.check_plan(&plan))
                .map_err(explain::maps::explain)?;
            return Ok(Subject::Plan(plan));
        }
        let admit = |grid| {
            Ok(exports()
                .try_for_each(|export| export.check(grid))
                .map_err(explain::maps::explain)?)
        };
        let mut dungeon = self.world.dungeon(admit, host, progress)?;
        self.planning
            .title
            .iter()
            .for_each(|title| dungeon.set_title(title));
        Ok(Subject::Dungeon(dungeon))
    }

    /// Returns the name and the contents of each file, if all are text, without their tilesets. A
    /// program that never calls [`draw`](Self::draw) links no PNG or PDF writer.
    pub fn texts(&self, subject: &Subject) -> Result<Vec<(String, String)>> {
        let text = |Output { name, export, .. }: &Output| {
            let text = match subject {
                Subject::Dungeon(dungeon) => export.text(dungeon),
                Subject::Plan(plan) => export.plan_text(plan),
            };
            Ok((
                name.display().to_string(),
                text.map_err(explain::maps::explain)?,
            ))
        };
        self.outputs.iter().map(text).collect()
    }

    /// Draws the `subject`, in each file.
    pub fn draw(
        &self,
        subject: &Subject,
        outputs: &mut dyn Outputs,
        progress: Progress<'_>,
    ) -> Result<Receipt> {
        const STEPS: u64 = 1_000;
        let mut pixels_per_square = None;
        for (
            Output {
                export,
                name,
                tileset: tileset_name,
                ..
            },
            before,
        ) in self.outputs.iter().zip(0..)
        {
            let all = self.outputs.len() as u64 * STEPS;
            let progress =
                |done: u64, total: u64| progress(before * STEPS + done * STEPS / total.max(1), all);
            let (tileset, pixels) = match subject {
                Subject::Dungeon(dungeon) => {
                    let rendered = export
                        .render_with_progress(dungeon, progress)
                        .map_err(explain::maps::explain)?;
                    outputs.write(name, &|out| Ok(rendered.write_to(out)?))?;
                    (
                        rendered.tileset().map(<[u8]>::to_vec),
                        rendered.pixels_per_square(),
                    )
                }
                Subject::Plan(plan) => {
                    let rendered = export
                        .render_plan_with_progress(plan, progress)
                        .map_err(explain::maps::explain)?;
                    outputs.write(name, &|out| Ok(rendered.write_to(out)?))?;
                    (
                        rendered.tileset().map(<[u8]>::to_vec),
                        rendered.pixels_per_square(),
                    )
                }
            };
            if let Some((tileset, name)) = tileset.zip(tileset_name.as_ref()) {
                outputs.write(name, &|out| Ok(out.write_all(&tileset)?))?;
            }
            pixels_per_square = pixels.or(pixels_per_square);
        }
        Ok(Receipt::new(subject, &self.outputs, pixels_per_square))
    }
}

//! One floor as a picture with its key, for a page to show.

use serde::Serialize;
use tumbledown_maps::{Format, Preview};
use tumbledown_request::{Host, Result, UNWATCHED};

use super::command::ExportRequest;
use crate::explain::maps::explain;

/// A map with its key, and the formats that it can be had in.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MapPreview {
    preview: Preview,
    formats: Vec<OfferedFormat>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct OfferedFormat {
    name: &'static str,
    purpose: &'static str,
    extension: &'static str,
}

impl ExportRequest {
    /// Draws one floor, counted from 1, as SVG. Past the last floor it draws the last. Flags that are
    /// for other formats are ignored, and no PNG or PDF writer is linked.
    pub fn preview(&self, host: &dyn Host, floor: u32) -> Result<MapPreview> {
        let planning = &self.planning;
        let export = (self.export(Format::Svg)).floor(floor.clamp(1, planning.floors()));
        let dug = planning.dig(&self.world, &[&export], host, UNWATCHED)?;
        let formats =
            Format::all().filter(|format| planning.layout.is_some() || !format.needs_plan());
        let formats = formats.map(|format| OfferedFormat {
            name: format.name(),
            purpose: format.purpose(),
            extension: format.extension(),
        });
        Ok(MapPreview {
            preview: export.preview(dug.subject()).map_err(explain)?,
            formats: formats.collect(),
        })
    }
}

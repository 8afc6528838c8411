//! `#/map`.

use serde::Deserialize;
use ts_rs::TS;
use tumbledown_dungeon_app::export::{ExportRequest, MapPreview};
use tumbledown_request::{Failure, Result, wording::grouped};

use crate::{calls::Calls, query::Query};

/// The most locations that the page draws, to stay within a phone's memory.
const MOST_LOCATIONS: u64 = 2_500;

#[derive(Deserialize, TS)]
struct FloorQuery {
    query: Query,
    floor: u32,
}

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("map.preview", preview);
    calls.add("map.idleFlags", idle_flags);
}

/// Returns the flags of a link that would do nothing in its output, and so be refused.
fn idle_flags(query: Query) -> Result<Vec<&'static str>> {
    let idle = query.read::<ExportRequest>()?.0.idle_flags()?;
    Ok(idle.into_iter().map(|(name, _)| name).collect())
}

fn preview(FloorQuery { query, floor }: FloorQuery) -> Result<MapPreview> {
    let query = query.with("output", "map.svg");
    let (export, host) = query.read::<ExportRequest>()?;
    if export.world.recipe.grid()?.locations() > MOST_LOCATIONS {
        let most = grouped(MOST_LOCATIONS);
        return Err(
            Failure::wrong(format!("this page draws up to {most} locations"))
                .with_hint("use fewer rows or columns; the tumbledown program draws larger maps"),
        );
    }
    export.preview(&host, floor)
}

//! `#/map`.

use serde::Deserialize;
use ts_rs::TS;
use tumbledown_dungeon_app::export::{EditedPlan, ExportRequest, MapPreview};
use tumbledown_request::{Failure, Result, wording::grouped};

use crate::{
    calls::Calls,
    query::{LinkedFiles, Query},
};

/// The most locations that the page draws, to stay within a phone's memory.
const MOST_LOCATIONS: u64 = 2_500;
const MOST_ROOMS: usize = 1_000;

#[derive(Deserialize, TS)]
struct FloorQuery {
    query: Query,
    floor: u32,
}

#[derive(Deserialize, TS)]
struct EditQuery {
    query: Query,
    floor: u32,
    words: Vec<String>,
}

#[derive(Deserialize, TS)]
struct RevealQuery {
    query: Query,
    floor: u32,
    rooms: Vec<u32>,
    doors: Vec<[u32; 2]>,
}

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("map.preview", preview);
    calls.add("map.edit", edit);
    calls.add("map.reveal", reveal);
    calls.add("map.idleFlags", idle_flags);
}

/// Returns the flags of a link that would do nothing in its output, and so be refused.
fn idle_flags(query: Query) -> Result<Vec<&'static str>> {
    let idle = query.read::<ExportRequest>()?.0.idle_flags()?;
    Ok(idle.into_iter().map(|(name, _)| name).collect())
}

fn preview(FloorQuery { query, floor }: FloorQuery) -> Result<MapPreview> {
    let (export, host) = admitted(query)?;
    export.preview(&host, floor)
}

fn edit(
    EditQuery {
        query,
        floor,
        words,
    }: EditQuery,
) -> Result<EditedPlan> {
    let (export, host) = admitted(query)?;
    export.edited(&host, floor, &words)
}

fn reveal(
    RevealQuery {
        query,
        floor,
        rooms,
        doors,
    }: RevealQuery,
) -> Result<Option<String>> {
    let (export, host) = admitted(query)?;
    export.revealed(&host, floor, rooms, &doors)
}

/// Reads the request, unless it is for more than the page draws.
fn admitted(query: Query) -> Result<(ExportRequest, LinkedFiles)> {
    let (export, host) = query.with("output", "map.svg").read::<ExportRequest>()?;
    let (most, fewer) = match export.rooms() {
        Some(rooms) if rooms > MOST_ROOMS => (
            format!("{} rooms", grouped(MOST_ROOMS as u64)),
            "--rooms or --floors",
        ),
        _ if export.world.recipe.grid()?.locations() > MOST_LOCATIONS => (
            format!("{} locations", grouped(MOST_LOCATIONS)),
            "--rows or --cols",
        ),
        _ => return Ok((export, host)),
    };
    Err(
        Failure::wrong(format!("this page draws up to {most}")).with_hint(format!(
            "use fewer {fewer}; the tumbledown program draws larger maps"
        )),
    )
}

//! `#/map`.

use serde::Deserialize;
use ts_rs::TS;
use tumbledown_dungeon_app::export::{Export, Preview};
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
}

fn preview(FloorQuery { query, floor }: FloorQuery) -> Result<Preview> {
    let query = query.with("output", "map.svg");
    let (export, host) = query.read::<Export>()?;
    if export.world.recipe.grid()?.locations() > MOST_LOCATIONS {
        let most = grouped(MOST_LOCATIONS);
        return Err(
            Failure::wrong(format!("this page draws up to {most} locations"))
                .with_hint("use fewer rows or columns; the tumbledown program draws larger maps"),
        );
    }
    export.preview(&host, floor)
}

//! `#/track`.

use tumbledown_craps_app::tracker::{self, Night, NightRecord, NightRequest, SeasonView};
use tumbledown_request::{Failure, Result};

use crate::{calls::Calls, held_game::Save, query::Query};

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("track.night", |record| Ok(night(&record)?.view()));
    calls.add("track.season", season);
    calls.add("track.write", |all: Vec<NightRecord>| {
        tracker::write_sheet(&all)
    });
    calls.add("track.read", read);
}

fn night(record: &NightRecord) -> Result<Night> {
    let (request, host) = Query::of(record.flags.clone()).read::<NightRequest>()?;
    request.night(&record.rolls, &host)
}

#[allow(clippy::needless_pass_by_value, reason = "every call has this shape")]
fn season(records: Vec<NightRecord>) -> Result<SeasonView> {
    let nights: Result<Vec<Night>> = records.iter().map(night).collect();
    Ok(SeasonView::of(&nights?))
}

/// Returns the nights of a file, if every one of them is sound.
fn read(Save { name, text }: Save) -> Result<Vec<NightRecord>> {
    let records = tracker::read_sheet(&text, &name)?;
    for (number, record) in (1..).zip(&records) {
        night(record).map_err(|why| {
            let failure = Failure::wrong(format!("{name}, night {number}: {}", why.message()));
            why.hint().into_iter().fold(failure, Failure::with_hint)
        })?;
    }
    Ok(records)
}

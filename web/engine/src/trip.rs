//! `#/trip` and `#/advise`.

use serde::Serialize;
use ts_rs::TS;
use tumbledown_craps_app::{
    advise::{AdviceView, Advise},
    trip::{TripRequest, TripView},
};
use tumbledown_request::{Report, Result};

use crate::{
    browser::{PROGRESS, report_news},
    calls::Calls,
    query::Query,
};

/// What one session may be solved in.
const MEMORY: usize = 256 << 20;

/// A trip, and its download.
#[derive(Serialize, TS)]
struct PlannedTrip {
    view: TripView,
    json: String,
}

/// Advice, and its download.
#[derive(Serialize, TS)]
struct GivenAdvice {
    view: AdviceView,
    json: String,
}

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("trip.run", trip);
    calls.add("advise.run", advise);
}

fn trip(query: Query) -> Result<PlannedTrip> {
    let (request, host) = query.read::<TripRequest>()?;
    let report = request.run(&host, MEMORY, PROGRESS)?;
    let (view, json) = (report.view(), report.to_json()?);
    Ok(PlannedTrip { view, json })
}

fn advise(query: Query) -> Result<GivenAdvice> {
    let (request, host) = query.read::<Advise>()?;
    let report = request.run(&host, MEMORY, PROGRESS, &|leaders| {
        report_news(&leaders.join(", "))
    })?;
    let (view, json) = (report.view(), report.to_json()?);
    Ok(GivenAdvice { view, json })
}

//! `#/optimize`.

use serde::Serialize;
use ts_rs::TS;
use tumbledown_craps_app::optimize::{BestPlay, BestPlayView, Optimize};
use tumbledown_request::{Failure, Report, Result};

use crate::{browser::PROGRESS, calls::Calls, query::Query};

/// The answer, and its downloads.
#[derive(Serialize, TS)]
struct Optimized {
    advice: BestPlayView,
    json: String,
    /// The strategy file, or why there is none.
    strategy: Result<String, Failure>,
}

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("optimize.run", run);
}

fn run(query: Query) -> Result<Optimized> {
    let (request, host) = query.read::<Optimize>()?;
    let best = BestPlay::find(request.prepare(&host)?, PROGRESS)?;
    Ok(Optimized {
        advice: best.advice(),
        json: best.to_json()?,
        strategy: best.strategy(),
    })
}

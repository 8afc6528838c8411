//! `#/analyze`. One worker begins and finishes an analysis, and the others play its sessions.

use std::cell::Cell;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use tumbledown_craps_app::{
    analyze::{AnalysisView, Analyze, SessionRange, Study, Unfinished},
    charts::Chart,
};
use tumbledown_request::{Failure, FlagSpec, FlagValue, Report, Request, Result};

use crate::{browser::PROGRESS, calls::Calls, files::Bytes, query::Query};

/// What an exact attempt may hold. A phone ends a page that takes much more.
const EXACT_MEMORY: usize = 384 << 20;

/// What a simulation may hold on each worker.
const SIMULATION_MEMORY: usize = 96 << 20;

/// The most results that the page draws side by side.
const MOST_RESULTS: usize = 100;

thread_local! {
    static BEGUN: Cell<Option<Unfinished>> = const { Cell::new(None) };
}

#[derive(Deserialize, TS)]
struct AnalysisStart {
    query: Query,
    /// Whether exact answers also find how long sessions last.
    curve: bool,
    workers: u16,
}

#[derive(Deserialize, TS)]
struct SessionsToPlay {
    query: Query,
    range: SessionRange,
}

/// The full answer, and its files.
#[derive(Serialize, TS)]
struct FullAnalysis {
    view: AnalysisView,
    json: String,
    csv: String,
    /// If it is known how long sessions last. A larger build draws it.
    chart: Option<Chart>,
}

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("analyze.offers", offers);
    calls.add("analyze.estimate", estimate);
    calls.add("analyze.begin", begin);
    calls.add("analyze.play", play);
    calls.add("analyze.finish", finish);
}

fn offers((): ()) -> Result<Vec<FlagSpec>> {
    let mut flags = Analyze::specs();
    flags.retain(|flag| flag.value != FlagValue::Output);
    Ok(flags)
}

fn prepare(query: Query) -> Result<Study> {
    let (request, host) = query.read::<Analyze>()?;
    let study = request.prepare(&host)?;
    if study.size() > MOST_RESULTS {
        let size = study.size();
        return Err(Failure::wrong(format!(
            "this page compares up to {MOST_RESULTS} systems, and not {size}"
        ))
        .with_hint("sweep fewer values; the tumbledown program compares more")
        .about("sweep"));
    }
    Ok(study)
}

fn estimate(query: Query) -> Result<AnalysisView> {
    let report = prepare(query)?.estimate(SIMULATION_MEMORY, PROGRESS)?;
    Ok(report.view())
}

fn begin(order: AnalysisStart) -> Result<Vec<SessionRange>> {
    let study = prepare(order.query)?.with_curves(order.curve);
    let unfinished = study.begin(EXACT_MEMORY, order.workers, PROGRESS)?;
    let ranges = unfinished.ranges.clone();
    BEGUN.set(Some(unfinished));
    Ok(ranges)
}

fn play(order: SessionsToPlay) -> Result<Bytes> {
    let totals = prepare(order.query)?.play(&order.range, SIMULATION_MEMORY, PROGRESS);
    totals.map(Bytes)
}

fn finish(totals: Vec<Bytes>) -> Result<FullAnalysis> {
    let unfinished = BEGUN.take();
    let unfinished = unfinished.ok_or_else(|| Failure::unmet("no analysis has begun"))?;
    let report = unfinished.finish(totals.iter().map(|bytes| &bytes.0[..]))?;
    let mut csv = Vec::new();
    report.write_csv(&mut csv)?;
    let view = report.view();
    Ok(FullAnalysis {
        json: report.to_json()?,
        csv: String::from_utf8(csv).map_err(Failure::unmet)?,
        chart: view.has_curves().then(|| report.chart()),
        view,
    })
}

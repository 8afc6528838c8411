//! `#/log`.

use serde::Serialize;
use ts_rs::TS;
use tumbledown_craps_app::{
    audit::{Audit, Fairness, Findings},
    backtest::{Backtest, Race},
    charts::ProfitChart,
};
use tumbledown_request::{Report, Result};

use crate::{browser::PROGRESS, calls::Calls, files::Bytes, query::Query};

/// An audit, and its downloads.
#[derive(Serialize, TS)]
struct Audited {
    findings: Findings,
    json: String,
    svg: String,
}

/// A backtest, and its chart as a download.
#[derive(Serialize, TS)]
struct Raced {
    terms: String,
    warnings: Vec<String>,
    /// The headings, and then a row for each system.
    table: Vec<Vec<String>>,
    chart: ProfitChart,
    svg: String,
}

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("log.audit", audit);
    calls.add("log.audit_seed", |query| audited(&race(query)?.audit()?));
    calls.add("log.backtest", backtest);
    calls.add("log.backtest_json", |query| race(query)?.to_json());
    calls.add("log.backtest_csv", csv);
}

fn audit(query: Query) -> Result<Audited> {
    let (request, host) = query.read::<Audit>()?;
    audited(&request.run(&host)?)
}

fn audited(fairness: &Fairness) -> Result<Audited> {
    Ok(Audited {
        findings: fairness.findings(),
        json: fairness.to_json()?,
        svg: fairness.chart().draw().into_svg(),
    })
}

fn race(query: Query) -> Result<Race> {
    let (request, host) = query.read::<Backtest>()?;
    request.run(&host, PROGRESS)
}

fn backtest(query: Query) -> Result<Raced> {
    let race = race(query)?;
    let chart = race.chart();
    Ok(Raced {
        terms: race.terms(),
        warnings: race.warnings().collect(),
        table: race.table(),
        svg: chart.draw().into_svg(),
        chart,
    })
}

fn csv(query: Query) -> Result<Bytes> {
    let mut sheet = Vec::new();
    race(query)?.write_csv(&mut sheet)?;
    Ok(Bytes(sheet))
}

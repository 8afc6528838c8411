//! `#/log`.

use serde::Serialize;
use ts_rs::TS;
use tumbledown_craps_app::{
    audit::{AuditRequest, Fairness, Findings},
    backtest::{BacktestReport, BacktestRequest},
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

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("log.audit", audit);
    calls.add("log.audit_seed", |query| {
        audited(&backtest(query)?.audit()?)
    });
    calls.add("log.backtest", |query| Ok(backtest(query)?.view()));
    calls.add("log.backtest_json", |query| backtest(query)?.to_json());
    calls.add("log.backtest_csv", csv);
}

fn audit(query: Query) -> Result<Audited> {
    let (request, host) = query.read::<AuditRequest>()?;
    audited(&request.run(&host)?)
}

fn audited(fairness: &Fairness) -> Result<Audited> {
    Ok(Audited {
        findings: fairness.findings(),
        json: fairness.to_json()?,
        svg: fairness.chart().draw().into_svg(),
    })
}

fn backtest(query: Query) -> Result<BacktestReport> {
    let (request, host) = query.read::<BacktestRequest>()?;
    request.run(&host, PROGRESS)
}

fn csv(query: Query) -> Result<Bytes> {
    let mut sheet = Vec::new();
    backtest(query)?.write_csv(&mut sheet)?;
    Ok(Bytes(sheet))
}

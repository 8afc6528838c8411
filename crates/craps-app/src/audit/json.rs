//! The JSON of `craps audit`.

use serde::Serialize;
use tumbledown_craps::{Total, audit::Hands};

use super::{
    fairness::Fairness,
    findings::{SKILLED_RATIO, rolls_needed},
};
use crate::dice_log::DiceLog;

#[derive(Serialize)]
pub(super) struct AuditReport<'a> {
    /// A tally has none.
    log: Option<&'a DiceLog>,
    rolls: u64,
    verdict: &'static str,
    sevens_ratio: Option<f64>,
    /// With no 7 the upper end is infinite, which JSON has as null.
    sevens_ratio_ci95: [f64; 2],
    tests: Vec<TestReport>,
    left_out: Vec<OmissionReport>,
    threshold: f64,
    totals: Vec<TotalReport>,
    faces: Option<[u64; 6]>,
    hands: Option<HandsReport>,
    to_detect: DetectionReport,
}

#[derive(Serialize)]
struct TestReport {
    name: &'static str,
    p: f64,
}

#[derive(Serialize)]
struct OmissionReport {
    name: &'static str,
    reason: String,
}

#[derive(Serialize)]
struct TotalReport {
    total: u8,
    count: u64,
    expected: f64,
}

#[derive(Serialize)]
struct HandsReport {
    count: usize,
    mean: f64,
    longest: u64,
    p_longest: f64,
}

#[derive(Serialize)]
struct DetectionReport {
    sevens_ratio: f64,
    rolls: u64,
}

impl<'a> AuditReport<'a> {
    pub(super) fn of(Fairness { audit, log, .. }: &'a Fairness) -> Self {
        let (mut tests, mut left_out) = (Vec::new(), Vec::new());
        for (test, p) in audit.tests() {
            let name = test.key();
            match p {
                Ok(p) => tests.push(TestReport { name, p }),
                Err(why) => left_out.push(OmissionReport {
                    name,
                    reason: why.to_string(),
                }),
            }
        }
        let total = |total: Total| TotalReport {
            total: total.get(),
            count: audit.count(total),
            expected: audit.expected(total),
        };
        let hands = |hands: &Hands| HandsReport {
            count: hands.lengths().len(),
            mean: hands.mean(),
            longest: hands.longest(),
            p_longest: hands.p_longest(),
        };
        Self {
            log: log.as_ref().filter(|log| !log.rolls().is_empty()),
            rolls: audit.rolls(),
            verdict: audit.verdict().key(),
            sevens_ratio: audit.sevens_ratio(),
            sevens_ratio_ci95: audit.sevens_ratio_ci95(),
            tests,
            left_out,
            threshold: audit.threshold(),
            totals: Total::all().map(total).collect(),
            faces: audit.faces(),
            hands: audit.hands().map(hands),
            to_detect: DetectionReport {
                sevens_ratio: SKILLED_RATIO,
                rolls: rolls_needed(),
            },
        }
    }
}

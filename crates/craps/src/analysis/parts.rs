//! An analysis in parts, for workers that share no memory.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    error::{Error, Overrun},
    report::{Basis, Summaries, Summary},
    simulation::{CRC, SessionSimulation, Totals},
};

/// An exact summary, or else why there is none, if one was tried.
pub(super) type ExactAttempt = Result<Summary, Option<Overrun>>;

/// An analysis whose exact answers have been found, and whose other plans wait to be simulated.
///
/// ```
/// use std::ops::ControlFlow;
/// use tumbledown_craps::{
///     analysis::{Analysis, Method, Part},
///     session::{Limits, Plan},
///     strategy::Strategy,
///     table::{Money, Rules},
/// };
///
/// let strategy = Strategy::parse("flat", "bet 10 on pass")?;
/// let plan = Plan::new(&strategy, &Rules::standard(), Money::dollars(100), Limits::default())?;
/// let analysis = Analysis::new([plan]).method(Method::Simulate).sessions(100);
/// let (seed, go_on) = ("any seed".into(), |_, _| ControlFlow::Continue(()));
///
/// let draft = analysis.begin(&seed, go_on)?;
/// let here = analysis.simulate_part(&seed, &draft.unsolved(), 1..=60, go_on)?;
/// let sent = analysis.simulate_part(&seed, &draft.unsolved(), 61..=100, go_on)?.to_bytes();
/// let report = draft.finish([here, Part::from_bytes(&sent)?])?;
/// assert_eq!(report, analysis.run(&seed, go_on)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PendingAnalysis {
    pub(super) attempts: Vec<ExactAttempt>,
    /// Of the plans that are unsolved.
    pub(super) simulation: SessionSimulation,
    pub(super) sessions: u64,
}

/// The totals of a range of simulated sessions.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Part {
    /// Of the simulation that this is a part of.
    pub(super) fingerprint: u32,
    pub(super) sessions: RangeInclusive<u64>,
    pub(super) totals: Totals,
}

impl PendingAnalysis {
    /// Returns the places of the plans that have no exact answer, counted from 0.
    pub fn unsolved(&self) -> Vec<usize> {
        unsolved(&self.attempts)
    }

    /// Merges `parts`, in any order, into the report that one run would have given. With no plan
    /// unsolved, it needs none.
    ///
    /// # Errors
    ///
    /// Fails with [`Error::Parts`] unless the parts are of this analysis and its seed, and hold each
    /// of its sessions once.
    pub fn finish(self, parts: impl IntoIterator<Item = Part>) -> Result<Summaries, Error> {
        let mut totals = Totals::new(&self.simulation.plans);
        if !self.unsolved().is_empty() {
            let mut parts: Vec<Part> = parts.into_iter().collect();
            parts.sort_by_key(|part| *part.sessions.start());
            let (fingerprint, mut merged) = (self.simulation.fingerprint(), 0);
            for part in parts {
                if part.fingerprint != fingerprint || *part.sessions.start() != merged + 1 {
                    return Err(Error::Parts);
                }
                merged = *part.sessions.end();
                totals.merge(part.totals);
            }
            if merged != self.sessions {
                return Err(Error::Parts);
            }
        }

        let (mut simulated, mut report) =
            (self.simulation.summaries(&totals), Summaries::default());
        for attempt in self.attempts {
            match attempt {
                Ok(summary) => report.push(summary, &[]),
                Err(overrun) => {
                    let (mut summary, paired) = simulated.next().ok_or(Error::Parts)?;
                    if let Basis::Simulated(sample) = &mut summary.basis {
                        sample.overrun = overrun;
                    }
                    report.push(summary, paired);
                }
            }
        }
        Ok(report)
    }
}

pub(super) fn unsolved(attempts: &[ExactAttempt]) -> Vec<usize> {
    (0..attempts.len())
        .filter(|&place| attempts[place].is_err())
        .collect()
}

impl Part {
    /// Writes the part for another worker. The bytes are for this release alone, not for keeping.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = postcard::to_extend(self, Vec::new()).unwrap_or_default();
        bytes.extend(CRC.checksum(&bytes).to_le_bytes());
        bytes
    }

    /// Reads what [`Part::to_bytes`] wrote.
    ///
    /// # Errors
    ///
    /// Fails with [`Error::Parts`] if the bytes are cut short, damaged or something else.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let checked = bytes.split_last_chunk();
        let checked = checked.filter(|(body, sum)| CRC.checksum(body).to_le_bytes() == **sum);
        (checked.and_then(|(body, _)| postcard::from_bytes(body).ok())).ok_or(Error::Parts)
    }
}

//! An audit in plain words, for the terminal and the page alike.

use serde::Serialize;
use tumbledown_craps::audit::{self, Hands, Omission, Test, Verdict};
use tumbledown_request::wording::{Tone, counted, grouped, listed};

use super::fairness::Fairness;
use crate::charts::{CountChart, CountPanel};

/// The ratio of rolls to sevens that dice setters aim for.
pub(super) const SKILLED_RATIO: f64 = 6.3;

/// What an audit found.
#[derive(Debug, Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(rename = "AuditFindings")
)]
pub struct Findings {
    source: String,
    pub(super) tone: Tone,
    pub(super) headline: String,
    pub(super) reason: String,
    pub(super) tests: Vec<TestFinding>,
    /// On the sevens, the hands, and what the log could not have shown.
    pub(super) notes: Vec<String>,
    pub(super) panels: Vec<CountPanel>,
    /// Whether the rolls have an order, so that systems can be played over them.
    has_order: bool,
}

/// One test. Its `p` is empty if it was left out.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct TestFinding {
    pub(super) name: &'static str,
    pub(super) question: &'static str,
    pub(super) p: String,
    pub(super) answer: String,
    tone: Tone,
}

impl Fairness {
    /// Returns the findings as a page shows them.
    pub fn findings(&self) -> Findings {
        let rolls = counted(self.audit.rolls(), "roll");
        let no_sign = format!("There is no sign of bias in these {rolls}.");
        let (tone, headline) = match self.audit.verdict() {
            Verdict::Fair => (Tone::Good, no_sign.as_str()),
            Verdict::Suspect => (Tone::Bad, "These dice are suspect."),
            Verdict::TooFew => (Tone::Heading, "There are too few rolls to tell."),
        };
        let (sevens, hands) = (self.sevens(), self.audit.hands().map(hands));
        let notes = [sevens].into_iter().chain(hands).chain([self.reach()]);
        let tests = self.audit.tests().map(|(test, p)| self.test(test, p));
        Findings {
            source: self.source.clone(),
            tone,
            headline: headline.to_owned(),
            reason: self.reason(),
            tests: tests.collect(),
            notes: notes.collect(),
            panels: self.panels(),
            has_order: self.audit.tests().all(|(_, p)| p != Err(Omission::NoOrder)),
        }
    }

    /// Returns the counts, ready to draw.
    pub fn chart(&self) -> CountChart {
        let findings = self.findings();
        let source = self.source.lines().next().unwrap_or_default();
        CountChart {
            title: findings.headline,
            subtitle: format!("{source}. {}", findings.reason),
            panels: findings.panels,
        }
    }

    fn fails(&self, p: Result<f64, Omission>) -> bool {
        p.is_ok_and(|p| p < self.audit.threshold())
    }

    fn reason(&self) -> String {
        let (tests, threshold) = (self.audit.tests(), p_value(self.audit.threshold()));
        match self.audit.verdict() {
            Verdict::Fair => format!(
                "No test found anything that fair dice would seldom do. With {} made, that takes a \
                 p under {threshold}.",
                counted(tests.filter(|(_, p)| p.is_ok()).count(), "test")
            ),
            Verdict::Suspect => {
                let failed = tests.filter(|&(_, p)| self.fails(p));
                let failed = Vec::from_iter(failed.map(|(test, _)| test.key().to_owned()));
                format!(
                    "They fail the {} test{}, with a p under {threshold}. At most 1 fair log in 20 \
                     is called suspect, so confirm it on fresh rolls, and check the log for slips.",
                    listed(&failed, "and"),
                    if failed.len() == 1 { "" } else { "s" }
                )
            }
            Verdict::TooFew => "No test can be made on so few. Record more rolls.".to_owned(),
        }
    }

    fn test(&self, test: Test, p: Result<f64, Omission>) -> TestFinding {
        let (tone, answer) = match p {
            Err(omission) => (Tone::Plain, format!("left out: {omission}")),
            Ok(_) if self.fails(p) => (Tone::Bad, "fails".to_owned()),
            Ok(_) => (Tone::Good, "passes".to_owned()),
        };
        TestFinding {
            name: test.key(),
            question: test.question(),
            p: p.map(p_value).unwrap_or_default(),
            answer,
            tone,
        }
    }

    fn sevens(&self) -> String {
        let [least, most] = self.audit.sevens_ratio_ci95();
        let found = match self.audit.sevens_ratio() {
            Some(ratio) => format!(
                "One roll in {ratio:.2} was a 7, and the true ratio is likely from {least:.2} to {most:.2}"
            ),
            None => format!(
                "No 7 came, and the true ratio of rolls to sevens is likely over {least:.2}"
            ),
        };
        format!("{found} (a 95% interval). Fair dice have 6.")
    }

    /// Says what a log of this length could not have shown.
    fn reach(&self) -> String {
        let (needed, rolls) = (rolls_needed(), self.audit.rolls());
        let (is_enough, rolls) = (rolls >= needed, grouped(rolls));
        let enough = match is_enough {
            true => "This log is long enough for that.".to_owned(),
            false => format!("With {rolls}, this log could well have missed it."),
        };
        format!(
            "It takes about {} rolls to catch a shooter who throws one 7 in {SKILLED_RATIO}, four \
             times in five. {enough}",
            grouped(needed)
        )
    }
}

/// Returns the rolls that it takes to detect [`SKILLED_RATIO`], to the nearest hundred.
pub(super) fn rolls_needed() -> u64 {
    100 * (audit::rolls_to_detect(SKILLED_RATIO) / 100.0).round() as u64
}

fn hands(hands: &Hands) -> String {
    let often = match hands.p_longest() {
        chance @ 0.01.. => format!("in {:.0}% of logs", 100.0 * chance),
        chance @ 1e-12.. => format!("in 1 of {} logs", grouped((1.0 / chance).round())),
        _ => "in fewer than 1 in a trillion logs".to_owned(),
    };
    format!(
        "{} lasted {:.1} rolls on average, against {:.1} for fair dice. The longest was {} rolls, \
         which fair dice match {often} with as many hands.",
        counted(hands.lengths().len(), "finished hand"),
        hands.mean(),
        Hands::fair_mean(),
        grouped(hands.longest()),
    )
}

fn p_value(p: f64) -> String {
    match p {
        ..0.0001 => "<0.0001".to_owned(),
        ..0.001 => format!("{p:.4}"),
        _ => format!("{p:.3}"),
    }
}

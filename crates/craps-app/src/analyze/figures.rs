//! The table of figures: a row for each question, and a column for each contender.

use tumbledown_craps::{analysis::Summary, session::Ending, table::Money};
use tumbledown_request::{columns::columns, text, wording::grouped};

use super::{
    command::Contender,
    phrases::chance,
    report::{Comparison, PERCENTILES, loss_per_hour, margin},
};
use crate::money::{average, average_gain};

/// The widest that a contender's heading can be.
pub(super) const HEADING_WIDTH: usize = 30;

struct Figures<'a> {
    results: &'a [(&'a Contender, &'a Summary)],
    rows: Vec<Vec<String>>,
}

/// Returns the lines of the table, the first being its heading.
pub(super) fn lines(comparison: &Comparison, results: &[(&Contender, &Summary)]) -> Vec<String> {
    columns(&rows(comparison, results), &[0])
}

/// Returns the label and the cells of each row. The first row holds the names.
pub(super) fn rows(
    comparison: &Comparison,
    results: &[(&Contender, &Summary)],
) -> Vec<Vec<String>> {
    let mut figures = Figures {
        results,
        rows: Vec::new(),
    };
    figures.cells("", |contender, _| {
        Some(text::fit(&contender.label, HEADING_WIDTH))
    });
    if comparison.has_goal() {
        figures.cells("Leave with the goal", |_, summary| {
            Some(chance_of(summary, summary.p_goal()?))
        });
    }
    figures.chance("Walk away ahead", Summary::p_ahead);
    figures.chance("Go broke", Summary::p_broke);
    figures.chance("Stall, unable to make the next bet", Summary::p_stalled);
    figures.row("Average result", average_result);
    figures.percentile("Typical result (median)", 50);
    figures.row("Standard deviation", |summary| average(summary.sd_net()));
    let needed = |share: f64| format!("needed to survive {}%", (share * 1e6).round() / 1e4);
    if let Some(share) = comparison.survive {
        figures.cells(
            &format!("Bankroll {}", needed(share)),
            |contender, summary| Some(bankroll_needed(contender, summary)),
        );
    }

    figures.section("Results");
    for percentile in PERCENTILES {
        match percentile {
            ..50 => figures.percentile(
                &format!("  the worst {percentile}% end at or below"),
                percentile,
            ),
            50 => {}
            _ => figures.percentile(
                &format!("  the best {}% end at or above", 100 - percentile),
                percentile,
            ),
        }
    }
    figures.section("How sessions end");
    figures.endings();
    figures.section("An average session");
    figures.row("  rolls", |summary| {
        grouped(format!("{:.1}", summary.mean_rolls()))
    });
    let pace = comparison.pace;
    figures.row(&format!("  hours, at {pace} rolls an hour"), |summary| {
        grouped(format!("{:.1}", summary.mean_rolls() / pace))
    });
    figures.row("  loss an hour", |summary| hourly_loss(summary, pace));
    figures.row("  money bet", |summary| average(summary.mean_wagered()));
    figures.row("  house edge on it", edge);
    if results
        .iter()
        .any(|(_, summary)| summary.sample().is_some())
    {
        figures.section("In the sessions played");
        figures.cells("  worst drawdown", |_, summary| {
            Some(summary.sample()?.worst_drawdown().to_string())
        });
        if comparison.survive.is_none() {
            figures.cells(
                &format!("  bankroll {}", needed(0.95)),
                |contender, summary| {
                    summary
                        .sample()
                        .map(|_| bankroll_needed(contender, summary))
                },
            );
        }
        figures.extremes();
    }
    figures.rows
}

/// Writes one of a summary's chances, with its interval if it is simulated.
pub(super) fn chance_of(summary: &Summary, seen: f64) -> String {
    let Some([low, high]) = summary.sample().map(|sample| sample.chance_ci95(seen)) else {
        return chance(seen);
    };
    // An interval that starts at none or ends at all has only one side.
    match seen {
        0.0 => format!("0% to {}", chance(high)),
        1.0 => format!("{} to 100%", chance(low)),
        _ => format!(
            "{} ±{:.2}%",
            chance(seen),
            (100.0 * (seen - low).max(high - seen)).max(0.01)
        ),
    }
}

pub(super) fn average_result(summary: &Summary) -> String {
    match margin(summary) {
        Some(margin) => format!("{} ±{}", average_gain(summary.mean_net()), average(margin)),
        None => average_gain(summary.mean_net()),
    }
}

pub(super) fn hourly_loss(summary: &Summary, pace: f64) -> String {
    match loss_per_hour(summary, pace) {
        Some(loss) if loss <= -0.005 => format!("a gain of {}", average(-loss)),
        Some(loss) => average(loss.abs()),
        None => "-".into(),
    }
}

/// A simulation only estimates a bankroll that is larger than the one that it played with.
pub(super) fn bankroll_needed(contender: &Contender, summary: &Summary) -> String {
    let bankroll = contender.plan.bankroll();
    match summary.bankroll_needed() {
        Some(needed) if needed <= bankroll || summary.sample().is_none() => needed.to_string(),
        Some(needed) => format!("about {needed}"),
        None => format!("over {bankroll}"),
    }
}

fn edge(summary: &Summary) -> String {
    let Some(edge) = summary.edge() else {
        return "no bets".into();
    };
    match margin(summary) {
        Some(margin) => format!(
            "{:.2}% ±{:.2}%",
            100.0 * edge,
            100.0 * margin / summary.mean_wagered()
        ),
        None => format!("{:.2}%", 100.0 * edge),
    }
}

impl Figures<'_> {
    fn cells(&mut self, label: &str, cell: impl Fn(&Contender, &Summary) -> Option<String>) {
        let cells = self
            .results
            .iter()
            .map(|(contender, summary)| cell(contender, summary).unwrap_or("-".into()));
        self.rows
            .push([label.to_owned()].into_iter().chain(cells).collect());
    }

    fn row(&mut self, label: &str, cell: impl Fn(&Summary) -> String) {
        self.cells(label, |_, summary| Some(cell(summary)));
    }

    fn section(&mut self, title: &str) {
        self.rows.extend([Vec::new(), vec![title.to_owned()]]);
    }

    fn chance(&mut self, label: &str, of: impl Fn(&Summary) -> f64) {
        self.row(label, |summary| chance_of(summary, of(summary)));
    }

    fn percentile(&mut self, label: &str, percentile: u8) {
        self.row(label, |summary| {
            format!(
                "{:+}",
                summary
                    .distribution()
                    .percentile(f64::from(percentile) / 100.0)
            )
        });
    }

    fn endings(&mut self) {
        let mut endings: Vec<Ending> = self
            .results
            .iter()
            .flat_map(|(_, summary)| summary.endings())
            .map(|(ending, _)| ending)
            .collect();
        endings.sort();
        endings.dedup();
        for ending in endings {
            self.row(&format!("  {}", ending.words()), |summary| {
                chance(
                    summary
                        .endings()
                        .find(|(known, _)| *known == ending)
                        .map_or(0.0, |(_, chance)| chance),
                )
            });
        }
    }

    fn extremes(&mut self) {
        let session = |(number, net): (u64, Money)| format!("{net:+} (#{number})");
        self.cells("  best session", |_, summary| {
            Some(session(summary.sample()?.best()))
        });
        self.cells("  worst session", |_, summary| {
            Some(session(summary.sample()?.worst()))
        });
    }
}

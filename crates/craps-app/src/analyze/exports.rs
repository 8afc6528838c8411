//! The report as a chart and as a spreadsheet.

use std::io::{self, Write};

use tumbledown_craps::analysis::Summary;
use tumbledown_request::{
    sheet, text,
    wording::{counted, grouped},
};

use super::{
    command::Contender,
    report::{Comparison, margin},
};
use crate::{
    charts::{Chart, Outcomes},
    dollars::Dollars,
};

/// The most strategies that one chart can show.
const MOST_CHARTED: usize = 32;

impl Comparison {
    /// Returns where sessions end and how long they last, ready to draw.
    pub fn chart(&self) -> Chart {
        let exact = self
            .results()
            .take(MOST_CHARTED)
            .filter(|(_, summary)| summary.sample().is_none());
        let exact: Vec<&str> = exact
            .map(|(contender, _)| contender.label.as_str())
            .collect();
        let method = match self.results().find_map(|(_, summary)| summary.sample()) {
            None => "Exact.".to_owned(),
            Some(sample) => {
                let (sessions, seed) = (
                    counted(sample.sessions(), "session"),
                    text::fit(self.seed.as_str(), 40),
                );
                let but = (!exact.is_empty()).then(|| format!("; exact for {}", exact.join(", ")));
                format!(
                    "Simulated over {sessions} with seed {seed}{}; ± marks a 95% interval.",
                    but.unwrap_or_default()
                )
            }
        };
        Chart {
            title: match &self.results[..] {
                [(only, _)] => format!("What {} does to a bankroll", only.label),
                many if many.len() > MOST_CHARTED => {
                    format!(
                        "The first {MOST_CHARTED} of {} strategies",
                        grouped(many.len())
                    )
                }
                several => format!("What {} strategies do to a bankroll", several.len()),
            },
            subtitle: format!("{} {method}", self.terms()),
            strategies: self.results().take(MOST_CHARTED).map(outcomes).collect(),
        }
    }

    /// Writes the chance of each final net.
    pub(super) fn write_sheet(&self, out: &mut dyn Write) -> io::Result<()> {
        let names = self
            .results()
            .map(|(contender, _)| contender.label.as_str());
        let mut sheet = sheet::begin(out, names)?;
        sheet.write_record(["strategy", "net", "p"])?;
        for (contender, summary) in self.results() {
            let name = sheet::as_text(&contender.label);
            for &(net, chance) in summary.distribution().points() {
                sheet.serialize((&name, Dollars(net), chance))?;
            }
        }
        sheet.flush()
    }
}

pub(super) fn outcomes((contender, summary): (&Contender, &Summary)) -> Outcomes {
    let solvent = summary
        .distribution()
        .points()
        .iter()
        .filter(|(net, _)| *net >= contender.plan.broke_below());
    Outcomes {
        name: contender.label.clone(),
        nets: solvent
            .map(|&(net, chance)| (net.cents(), chance))
            .collect(),
        broke: summary.p_broke(),
        mean: 100.0 * summary.mean_net(),
        margin: margin(summary).map(|dollars| 100.0 * dollars),
        still_playing: summary
            .still_playing()
            .iter()
            .map(|&(rolls, chance)| (rolls.into(), chance))
            .collect(),
    }
}

//! The report for a script, a person, a spreadsheet and a chart.

use std::io::{self, Write};

use tumbledown_request::{
    Lines, Report, Result, sheet,
    text::fit,
    wording::{counted, grouped},
    write_json,
};

use super::{json::AnalysisJson, results::AnalysisReport, text};
use crate::{
    charts::{self, Chart, ChartedSystem},
    dollars::Dollars,
    figures, remarks,
};

/// The most systems that one chart can show.
const MOST_CHARTED: usize = 32;

impl Report for AnalysisReport {
    fn json(&self, out: &mut dyn Write) -> Result {
        write_json(out, AnalysisJson::new(self))
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        text::tell(self, out)
    }

    /// Writes the chance of each final net, with its system's headline. Remarks are said once, in
    /// the system's first row.
    fn write_csv(&self, out: &mut dyn Write) -> Result {
        let names = self.results.iter().map(|it| it.system.label.as_str());
        let mut sheet = sheet::begin(out, names)?;
        let applying = |summary| {
            figures::headline(summary)
                .into_iter()
                .filter(|it| it.applies)
        };
        let keys = Vec::from_iter(applying(&self.results[0].summary).map(|figure| figure.key));
        let headings = ("strategy", "net", "p", keys, "remarks");
        sheet.serialize(headings).map_err(io::Error::from)?;
        for result in &self.results {
            let (system, summary) = (&result.system, &result.summary);
            let name = sheet::as_text(&system.label);
            let values = Vec::from_iter(applying(summary).map(|figure| figure.value));
            let said = remarks::lines([(system, summary)].into_iter()).into_iter();
            let mut said = Some(sheet::as_text(
                &Vec::from_iter(said.map(|it| it.text)).join(" | "),
            ));
            for &(net, chance) in summary.distribution().points() {
                let row = (&name, Dollars(net), chance, &values, said.take());
                sheet.serialize(row).map_err(io::Error::from)?;
            }
        }
        Ok(sheet.flush()?)
    }
}

impl AnalysisReport {
    /// Returns where sessions end and how long they last, ready to draw.
    pub fn chart(&self) -> Chart {
        let charted = self.results.iter().take(MOST_CHARTED);
        let exact = charted.clone().filter(|it| it.summary.sample().is_none());
        let exact = Vec::from_iter(exact.map(|result| result.system.label.as_str()));
        let method = self.sample().map_or("Exact.".to_owned(), |sample| {
            let but = (!exact.is_empty()).then(|| format!("; exact for {}", exact.join(", ")));
            format!(
                "Simulated over {} with seed {}{}; ± marks a 95% interval.",
                counted(sample.sessions, "session"),
                fit(self.seed.as_str(), 40),
                but.unwrap_or_default()
            )
        });
        Chart {
            title: match self.results.len() {
                1 => format!("What {} does to a bankroll", self.results[0].system.label),
                few @ ..=MOST_CHARTED => format!("What {few} strategies do to a bankroll"),
                many => format!("The first {MOST_CHARTED} of {} strategies", grouped(many)),
            },
            subtitle: charts::with_remarks(format!("{} {method}", self.terms()), &self.remarks()),
            systems: charted
                .map(|it| ChartedSystem::new(&it.system, &it.summary, it.headline()))
                .collect(),
        }
    }
}

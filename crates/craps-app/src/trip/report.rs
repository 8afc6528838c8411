//! A trip for a script, a person and a page.

use std::io::Write;

use serde::Serialize;
use tumbledown_dice::Seed;
use tumbledown_request::{
    Line, Lines, Report, Result,
    columns::columns,
    text::{fit, safe},
    wording::{self, Tone},
    write_json,
};

use super::outcome::{TripOutcome, WalletOnDay};
use crate::{
    analyze::NetJson,
    dollars::Dollars,
    figures::{self, Figure},
    loaded_dice::LoadedDice,
    opening,
    remarks::{self, RemarkKeys},
};

/// More systems than this go into a further table.
const SIDE_BY_SIDE: usize = 4;

/// The answer to `craps trip`. There is at least one result.
#[derive(Debug)]
pub struct TripReport {
    pub(super) terms: String,
    pub(super) results: Vec<TripOutcome>,
    pub(super) seed: Seed,
    pub(super) loaded_dice: Option<LoadedDice>,
}

/// A trip as a page shows it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TripView {
    terms: String,
    remarks: Vec<Line>,
    systems: Vec<TripSystemView>,
    /// A name and a cell for each system, or the heading of a group alone.
    figures: Vec<Vec<String>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct TripSystemView {
    label: String,
    verdict: String,
    basis: String,
    opening: Option<String>,
    days: Vec<WalletOnDay>,
}

#[derive(Serialize)]
struct TripJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<&'a Seed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loaded_dice: Option<LoadedDice>,
    results: Vec<OutcomeJson<'a>>,
}

#[derive(Serialize)]
struct OutcomeJson<'a> {
    strategy: &'a str,
    bankroll: Dollars,
    method: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    trips: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why_simulated: Option<String>,
    #[serde(flatten)]
    remarks: RemarkKeys<'a>,
    #[serde(flatten, serialize_with = "figures::as_keys")]
    figures: Vec<Figure>,
    wallet_by_day: Vec<WalletOnDay>,
    binned: bool,
    distribution: Vec<NetJson>,
}

impl TripReport {
    /// Returns the report as a page shows it.
    pub fn view(&self) -> TripView {
        let system = |result: &TripOutcome| TripSystemView {
            label: result.system.label.clone(),
            verdict: result.verdict.clone(),
            basis: result.basis(),
            opening: opening::words(&result.system.plan),
            days: result.wallet_by_day(),
        };
        TripView {
            terms: self.terms.replace('\n', " "),
            remarks: self.remarks(),
            systems: self.results.iter().map(system).collect(),
            figures: table(&self.results),
        }
    }

    fn seed(&self) -> Option<&Seed> {
        let is_simulated = self.results.iter().any(|it| it.summary.trips.is_some());
        is_simulated.then_some(&self.seed)
    }

    fn remarks(&self) -> Vec<Line> {
        remarks::lines(
            self.results
                .iter()
                .map(|it| (&it.system, &it.summary.first_session)),
        )
    }
}

/// Returns a row for each figure, under its group's heading. An extra that nobody has is left out.
fn table(results: &[TripOutcome]) -> Vec<Vec<String>> {
    let mut table = Vec::new();
    for (group, (heading, _)) in results[0].figures.iter().enumerate() {
        let is_none = |it: &Figure| it.key.starts_with("extras/") && it.value == 0.0;
        let shown = |it: &Figure| Figure {
            applies: !is_none(it),
            ..it.clone()
        };
        let columns = results
            .iter()
            .map(|it| Vec::from_iter(it.figures[group].1.iter().map(shown)));
        let rows = figures::side_by_side(&Vec::from_iter(
            Vec::from_iter(columns).iter().map(Vec::as_slice),
        ));
        table.extend((group > 0 && !rows.is_empty()).then(|| vec![(*heading).to_owned()]));
        table.extend(rows);
    }
    table
}

impl Report for TripReport {
    fn json(&self, out: &mut dyn Write) -> Result {
        let results = self.results.iter().map(|it| OutcomeJson {
            strategy: &it.system.label,
            bankroll: Dollars(it.wallet),
            method: it.summary.trips.map_or("exact", |_| "simulated"),
            trips: it.summary.trips,
            why_simulated: it.summary.overrun.map(|why| why.to_string()),
            remarks: RemarkKeys::new(&it.system, &it.summary.first_session),
            figures: it
                .figures
                .iter()
                .flat_map(|group| group.1.clone())
                .collect(),
            wallet_by_day: it.wallet_by_day(),
            binned: it.summary.distribution().is_binned(),
            distribution: NetJson::all(it.summary.distribution()),
        });
        let (seed, loaded_dice, results) = (self.seed(), self.loaded_dice, results.collect());
        write_json(
            out,
            TripJson {
                seed,
                loaded_dice,
                results,
            },
        )
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        for result in &self.results {
            out.say_in(
                Tone::Heading,
                result.verdict.replacen(" trips. ", " trips.\n", 1),
            )?;
        }
        let mut terms = vec![format!("\n{}", self.terms)];
        terms.extend(
            self.results
                .iter()
                .map(|it| format!("{}: {}", safe(&it.system.label), it.basis())),
        );
        terms.extend(
            self.seed()
                .map(|seed| format!("{} (± marks a 95% interval)", wording::seed(seed))),
        );
        terms.extend(opening::lines(self.results.iter().map(|it| &it.system)));
        remarks::tell_with_terms(&self.remarks(), &terms.join("\n"), out)?;
        for results in self.results.chunks(SIDE_BY_SIDE) {
            let names = results.iter().map(|it| fit(&it.system.label, 30));
            let (mut rows, mut indent) =
                (vec![[String::new()].into_iter().chain(names).collect()], "");
            for mut row in table(results) {
                if row.len() == 1 {
                    rows.push(Vec::new());
                    indent = "  ";
                } else {
                    row[0].insert_str(0, indent);
                }
                rows.push(row);
            }
            figures::tell_table(&columns(&rows, &[0]), out)?;
        }
        Ok(())
    }
}

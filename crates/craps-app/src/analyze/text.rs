//! The report that a player reads.

use tumbledown_request::{
    Lines, Result,
    columns::columns,
    command_flags,
    text::{fit, safe},
    wording::{self, Tone, grouped},
};

use super::results::{self, Analysed, AnalysisReport};
use crate::{charts::ChartedSystem, figures, opening, remarks, replay::ReplayRequest};

/// More systems than this go into a further table.
const SIDE_BY_SIDE: usize = 4;

pub(super) fn tell(report: &AnalysisReport, out: &mut dyn Lines) -> Result {
    let mut terms = vec![report.terms()];
    let each = report.results.iter().filter(|_| !report.is_tabled);
    terms.extend(each.map(|it| format!("{}: {}", safe(&it.system.label), it.basis())));
    let seed = format!("{} (± marks a 95% interval)", wording::seed(&report.seed));
    terms.extend(report.sample().map(|_| seed));
    terms.extend(
        report
            .ranked_by
            .map(|by| format!("Ranked by {}, best first.", by.words)),
    );
    terms.extend(opening::lines(report.results.iter().map(|it| &it.system)));
    remarks::tell_with_terms(&report.remarks(), &terms.join("\n"), out)?;
    if report.is_tabled {
        return tell_rows(report, out);
    }
    for group in report.results.chunks(SIDE_BY_SIDE) {
        tell_columns(group, out)?;
    }
    if report.results.len() > 1 {
        out.say_in(Tone::Heading, "\nDifferences in the average result")?;
    }
    for difference in report.differences_in_words() {
        out.say(format!("  {difference}"))?;
    }
    for result in &report.results {
        tell_ends(report, result, out)?;
    }
    let Some(exact) = report
        .results
        .iter()
        .find(|it| it.summary.sample().is_none())
    else {
        return Ok(());
    };
    out.say("")?;
    if exact
        .headline()
        .iter()
        .all(|it| it.key != "bankroll_needed")
    {
        out.say("For the bankroll needed, add --survive 95%.")?;
    }
    out.say("For the worst drawdown, and sessions to replay, add --method simulate.")
}

/// Says every figure, with a column for each system.
fn tell_columns(results: &[Analysed], out: &mut dyn Lines) -> Result {
    let names = results.iter().map(|result| fit(&result.system.label, 30));
    let (mut rows, mut indent) = (vec![[String::new()].into_iter().chain(names).collect()], "");
    for mut row in results::table(results) {
        match &row[..] {
            [heading] if heading.is_empty() => {}
            [_] => {
                rows.push(Vec::new());
                indent = "  ";
            }
            _ => row[0].insert_str(0, indent),
        }
        rows.push(row);
    }
    figures::tell_table(&columns(&rows, &[0]), out)
}

/// Says the headline and the loss an hour, with a row for each system.
fn tell_rows(report: &AnalysisReport, out: &mut dyn Lines) -> Result {
    let shown = Vec::from_iter(report.results.iter().map(|result| {
        let hourly = result.all_figures().find(|it| it.key == "loss_per_hour");
        Vec::from_iter(result.headline().iter().chain(hourly).cloned())
    }));
    let mut rows = figures::one_below_another(&shown);
    rows[0].splice(..0, ["".into(), "Strategy".into()]);
    rows[0].push("Method".into());
    for (place, result) in (1..).zip(&report.results) {
        let (number, method) = match result.summary.bets() {
            false if report.ranked_by.is_some() => ("-".into(), "not ranked: it never bets"),
            _ => (grouped(place), result.method()),
        };
        rows[place].splice(..0, [number, fit(&result.system.label, 60)]);
        rows[place].push(method.into());
    }
    figures::tell_table(&columns(&rows, &[1, rows[0].len() - 1]), out)?;
    (report.level_leaders()).map_or(Ok(()), |level| out.say(format!("\n{level}")))
}

fn tell_ends(report: &AnalysisReport, result: &Analysed, out: &mut dyn Lines) -> Result {
    let Analysed {
        system, summary, ..
    } = result;
    let heading = format!("\nWhere sessions of {} end", safe(&system.label));
    out.say_in(Tone::Heading, heading)?;
    out.say(
        ChartedSystem::new(system, summary, &[])
            .bars_in_text()
            .join("\n"),
    )?;
    let Some(sample) = summary.sample() else {
        return Ok(());
    };
    let mut settings = system.replay_settings.clone();
    settings.push(("seed", report.seed.as_str().to_owned()));
    settings.push(("session", sample.worst.0.to_string()));
    let flags = command_flags::<ReplayRequest>(&settings);
    out.say(format!(
        "\n  Replay the worst: tumbledown craps replay{flags}"
    ))
}

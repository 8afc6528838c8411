//! The report that a player reads.

use tumbledown_craps::analysis::{Basis, Summary};
use tumbledown_request::{
    Lines, Result,
    text::{command_flags, safe},
    wording,
    wording::{Tone, counted},
};

use super::{
    command::Contender,
    figures, histogram, phrases, ranking,
    report::{Comparison, Gap},
};
use crate::{money, replay::Replay};

/// More contenders than this go into a further table, and are compared with the first only.
const SIDE_BY_SIDE: usize = 4;

pub(super) fn tell(comparison: &Comparison, out: &mut dyn Lines) -> Result {
    let results: Vec<(&Contender, &Summary)> = comparison.results().collect();
    tell_warnings(comparison, out)?;
    out.say(comparison.terms())?;
    if !comparison.is_tabled {
        for (contender, summary) in &results {
            out.say(format!("{}: {}", safe(&contender.label), basis(summary)))?;
        }
    }
    if let Some(seed) = comparison.seed_used() {
        out.say(format!("{} (± marks a 95% interval)", wording::seed(seed)))?;
    }
    if comparison.is_tabled {
        return ranking::tell(comparison, out);
    }
    for group in results.chunks(SIDE_BY_SIDE) {
        let lines = figures::lines(comparison, group);
        out.say_in(Tone::Heading, format!("\n{}", lines[0]))?;
        out.say(lines[1..].join("\n"))?;
    }
    if results.len() > 1 {
        out.say_in(Tone::Heading, "\nDifferences in the average result")?;
        let gaps = comparison.gaps.iter();
        for shown in gaps.filter(|gap| results.len() <= SIDE_BY_SIDE || gap.against == 0) {
            out.say(format!("  {}", difference(comparison, shown)))?;
        }
    }
    for &(contender, summary) in &results {
        details(comparison, contender, summary, out)?;
    }
    if results
        .iter()
        .all(|(_, summary)| summary.sample().is_some())
    {
        return Ok(());
    }
    out.say("")?;
    if comparison.survive.is_none() {
        out.say("For the bankroll needed, add --survive 95%.")?;
    }
    out.say("For the worst drawdown, and sessions to replay, add --method simulate.")
}

/// Says the first few, since a sweep may have hundreds.
fn tell_warnings(comparison: &Comparison, out: &mut dyn Lines) -> Result {
    let mut warnings = comparison.warnings();
    for warning in warnings.by_ref().take(SIDE_BY_SIDE) {
        out.say_in(Tone::Bad, warning)?;
    }
    match warnings.count() {
        0 => Ok(()),
        more => out.say_in(
            Tone::Bad,
            format!("So it is with {} more.", wording::grouped(more)),
        ),
    }
}

pub(super) fn basis(summary: &Summary) -> String {
    match (summary.basis(), summary.sample()) {
        (_, Some(sample)) => {
            let why = sample
                .overrun()
                .map(|why| format!("; not solved exactly because {why}"));
            format!(
                "simulated, {}{}",
                counted(sample.sessions(), "session"),
                why.unwrap_or_default()
            )
        }
        (Basis::Exact { unresolved }, _) if *unresolved > 0.0 => {
            format!("exact, with a chance of {unresolved:.0e} left unresolved")
        }
        _ => "exact, with nothing left unresolved".into(),
    }
}

pub(super) fn difference(comparison: &Comparison, gap: &Gap) -> String {
    let [earlier, later] =
        [gap.against, gap.result].map(|place| safe(&comparison.results[place].0.label));
    let mut words = format!(
        "{later} against {earlier}: {}",
        money::average_gain(gap.mean_net)
    );
    if let Some([low, high]) = gap.mean_net_ci95 {
        words += &format!(" ±{}", money::average((high - low) / 2.0));
    }
    if gap.within_noise {
        words += ", within the noise";
    }
    words
}

fn details(
    comparison: &Comparison,
    contender: &Contender,
    summary: &Summary,
    out: &mut dyn Lines,
) -> Result {
    out.say_in(
        Tone::Heading,
        format!("\nWhere sessions of {} end", safe(&contender.label)),
    )?;
    out.say(histogram::lines(&contender.plan, summary).join("\n"))?;
    if !summary.remarks().is_empty() {
        out.say("")?;
    }
    for remark in summary.remarks() {
        out.say(format!("  {}", phrases::remark(remark)))?;
    }
    if let Some(sample) = summary.sample() {
        let mut settings = contender.replay_settings.clone();
        settings.push(("seed", comparison.seed.as_str().to_owned()));
        settings.push(("session", sample.worst().0.to_string()));
        let flags = command_flags::<Replay>(&settings);
        out.say(format!(
            "\n  Replay the worst: tumbledown craps replay{flags}"
        ))?;
    }
    Ok(())
}

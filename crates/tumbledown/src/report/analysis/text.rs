//! The report that a player reads.

use tumbledown_craps::analysis::{Basis, Difference, Summary};

use super::{Comparison, Contender, figures, histogram, phrases};
use crate::{
    console::{Console, Tone},
    failure::Result,
    numbers::counted,
    text::{safe, shell_word},
    wording,
};

/// More contenders than this go into a further table, and are compared with the first only.
const SIDE_BY_SIDE: usize = 4;

pub(super) fn show(comparison: &Comparison, console: &mut Console) -> Result {
    let results: Vec<(&Contender, &Summary)> = comparison.results().collect();
    console.say(comparison.terms())?;
    for (contender, summary) in &results {
        console.say(format!("{}: {}", safe(&contender.label), basis(summary)))?;
    }
    if let Some(seed) = comparison.seed_used() {
        console.say(format!(
            "{} (± marks a 95% interval)",
            wording::classic::seed(seed)
        ))?;
    }
    for group in results.chunks(SIDE_BY_SIDE) {
        let lines = figures::lines(group);
        console.say_in(Tone::Heading, format!("\n{}", lines[0]))?;
        console.say(lines[1..].join("\n"))?;
    }
    if results.len() > 1 {
        console.say_in(Tone::Heading, "\nDifferences in the average result")?;
        let differences = comparison.report.differences().iter();
        for shown in
            differences.filter(|pair| results.len() <= SIDE_BY_SIDE || pair.plans()[0] == 0)
        {
            console.say(format!("  {}", difference(comparison, shown)))?;
        }
    }
    results
        .into_iter()
        .try_for_each(|(contender, summary)| details(comparison, contender, summary, console))
}

fn basis(summary: &Summary) -> String {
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

fn difference(comparison: &Comparison, difference: &Difference) -> String {
    let [earlier, later] = difference
        .plans()
        .map(|index| safe(&comparison.contenders[index].label));
    let mut words = format!(
        "{later} against {earlier}: {}",
        phrases::gain(difference.mean())
    );
    if let Some([low, high]) = difference.ci95() {
        words += &format!(" ±{}", phrases::dollars((high - low) / 2.0));
    }
    if difference.is_within_noise() {
        words += ", within the noise";
    }
    words
}

fn details(
    comparison: &Comparison,
    contender: &Contender,
    summary: &Summary,
    console: &mut Console,
) -> Result {
    console.say_in(
        Tone::Heading,
        format!("\nWhere sessions of {} end", safe(&contender.label)),
    )?;
    console.say(histogram::lines(&contender.plan, summary).join("\n"))?;
    if !summary.remarks().is_empty() {
        console.say("")?;
    }
    for remark in summary.remarks() {
        console.say(format!("  {}", phrases::remark(remark)))?;
    }
    if let Some(sample) = summary.sample() {
        let seed = shell_word(comparison.seed.as_str());
        let seed = if comparison.seed.as_str().starts_with('-') {
            format!("--seed={seed}")
        } else {
            format!("--seed {seed}")
        };
        let (arguments, (worst, _)) = (&contender.replay_arguments, sample.worst());
        console.say(format!(
            "\n  Replay the worst: tumbledown craps replay {arguments} {seed} --session {worst}"
        ))?;
    }
    Ok(())
}

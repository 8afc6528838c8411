//! The advice for a script, a person and a page.

use std::io::Write;

use serde::Serialize;
use tumbledown_craps::{analysis::Summary, table::Money};
use tumbledown_request::{
    Lines, Report, Result, command_flags,
    text::{fit, safe},
    wording::Tone,
    write_json,
};

use crate::{
    analyze::{Analysed, AnalysisJson, AnalysisReport, Analyze, RankBy},
    chance::brief,
    dollars::Dollars,
    figures::{self, Figure},
    money::average,
    opening,
};

/// The chance of a profit with the best play on the line, for as long as that takes.
#[derive(Clone, Copy, Debug)]
pub(super) struct BestChance {
    pub(super) profit: Money,
    pub(super) p_goal: f64,
    /// Whether it is only what no play can beat.
    pub(super) is_bound: bool,
}

/// The answer to `craps advise`: a ranked analysis, and what to make of it.
#[derive(Debug)]
pub struct AdviceReport {
    analysis: AnalysisReport,
    best: Option<BestChance>,
    view: AdviceView,
}

/// Advice in words.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AdviceView {
    headline: String,
    terms: String,
    /// What holds whichever is chosen.
    cautions: Vec<String>,
    choices: Vec<AdvisedSystem>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct AdvisedSystem {
    label: String,
    description: String,
    opening: String,
    gives_up: String,
    /// The name and the value of each figure that leads.
    headline: Vec<(String, String)>,
    /// The flags with which `craps analyze` gives the same figures, the strategy first.
    settings: Vec<(&'static str, String)>,
}

#[derive(Serialize)]
struct AdviceJson<'a> {
    advice: &'a str,
    cautions: &'a [String],
    best_play: Option<BestPlayJson>,
    #[serde(flatten)]
    analysis: AnalysisJson<'a>,
}

#[derive(Serialize)]
struct BestPlayJson {
    profit: Dollars,
    p_goal: f64,
    is_bound: bool,
}

impl AdviceReport {
    pub(super) fn new(mut analysis: AnalysisReport, aim: RankBy, best: Option<BestChance>) -> Self {
        let choices = Vec::from_iter(analysis.results.iter().map(|it| choice(it, &analysis, aim)));
        for (result, choice) in analysis.results.iter_mut().zip(&choices) {
            let notes = [
                ("gives_up", choice.gives_up.clone()),
                ("command", choice.command()),
            ];
            result.notes = notes
                .map(|(key, text)| Figure::new(key, key, &text, String::new()))
                .into();
        }
        let leader = &analysis.results[0];
        let (about, does) = (
            leader.summary.sample().map_or("", |_| "about "),
            aim.verb.unwrap_or_default(),
        );
        let headline = format!(
            "If you play, {} suits that aim best: it {does} in {about}{} of sessions.",
            fit(&leader.system.label, 50),
            aim.figure(&leader.summary).brief
        );
        let all_lose = analysis.summaries().all(|it| it.mean_net() < 0.0);
        let mut cautions = vec![format!(
            "Not playing is safest. {}",
            match all_lose {
                true => "No system beats the house: every one of these loses on average.",
                false => "No system changes the edge on a bet, which only the house rules set.",
            }
        )];
        cautions.extend(best.map(|BestChance { profit, p_goal, is_bound }| match is_bound {
            true => format!("For a goal of {profit} ahead, no way of betting has a chance above {}.", brief(p_goal)),
            false => format!("For a goal of {profit} ahead, the best play gets there in {} of tries, and loses all in the rest.", brief(p_goal)),
        }));
        let view = AdviceView {
            headline,
            terms: analysis.terms(),
            cautions,
            choices,
        };
        Self {
            analysis,
            best,
            view,
        }
    }

    /// Returns the advice as a page shows it.
    pub fn view(&self) -> AdviceView {
        self.view.clone()
    }
}

impl AdvisedSystem {
    fn command(&self) -> String {
        format!(
            "tumbledown craps analyze{}",
            command_flags::<Analyze>(&self.settings)
        )
    }
}

fn choice(result: &Analysed, analysis: &AnalysisReport, aim: RankBy) -> AdvisedSystem {
    let Analysed {
        system, summary, ..
    } = result;
    let mut settings = system.replay_settings.clone();
    settings.extend(summary.sample().into_iter().flat_map(|sample| {
        let (sessions, seed) = (
            sample.sessions.to_string(),
            analysis.seed.as_str().to_owned(),
        );
        [
            ("method", "simulate".to_owned()),
            ("sessions", sessions),
            ("seed", seed),
        ]
    }));
    AdvisedSystem {
        label: system.label.clone(),
        description: system.plan.strategy().description().to_owned(),
        opening: opening::words(&system.plan).unwrap_or_else(|| "no bet for a long while".into()),
        gives_up: gives_up(summary, analysis, aim),
        headline: figures::in_brief(result.headline()),
        settings,
    }
}

/// Says what a system costs, and how it does on the other aims beside the best of the five.
fn gives_up(summary: &Summary, analysis: &AnalysisReport, aim: RankBy) -> String {
    let (mean, ran_out) = (summary.mean_net(), brief(summary.p_ran_out()));
    let verb = if mean > 0.0 { "gains" } else { "loses" };
    let mut words = format!(
        "It {verb} {} on average, and runs out of money in {ran_out}.",
        average(mean.abs())
    );
    for other in [RankBy::SAFETY, RankBy::AHEAD]
        .into_iter()
        .filter(|other| *other != aim)
    {
        let best = &analysis.results[other.order(analysis.summaries())[0]];
        let [own, its] = [summary, &best.summary].map(|it| other.figure(it).brief);
        words += &format!(" It {} in {own}", other.verb.unwrap_or_default());
        if own != its {
            words += &format!(", against {its} with {}", fit(&best.system.label, 50));
        }
        words.push('.');
    }
    words
}

impl Report for AdviceReport {
    fn json(&self, out: &mut dyn Write) -> Result {
        let best = |BestChance {
                        profit,
                        p_goal,
                        is_bound,
                    }| BestPlayJson {
            profit: Dollars(profit),
            p_goal,
            is_bound,
        };
        let json = AdviceJson {
            advice: &self.view.headline,
            cautions: &self.view.cautions,
            best_play: self.best.map(best),
            analysis: AnalysisJson::new(&self.analysis),
        };
        write_json(out, json)
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        out.say_in(Tone::Heading, &self.view.headline)?;
        out.say(self.view.cautions.join("\n") + "\n")?;
        self.analysis.tell(out)?;
        for (place, choice) in (1..).zip(&self.view.choices) {
            out.say_in(Tone::Heading, format!("\n{place}. {}", safe(&choice.label)))?;
            let about = Some(safe(&choice.description).into_owned()).filter(|it| !it.is_empty());
            let lines = about.into_iter().chain([
                choice.gives_up.replace(". It ", ".\n   It "),
                choice.command(),
            ]);
            lines
                .into_iter()
                .try_for_each(|line| out.say(format!("   {line}")))?;
        }
        Ok(())
    }

    fn write_csv(&self, out: &mut dyn Write) -> Result {
        self.analysis.write_csv(out)
    }
}

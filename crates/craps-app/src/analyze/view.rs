//! The report for a page: the answer in a sentence, then its charts and its figures.

use serde::Serialize;
use tumbledown_craps::analysis::Summary;
use tumbledown_request::{Line, text::fit, wording::Tone};

use super::{
    ranking::RankBy,
    results::{self, Analysed, AnalysisReport},
};
use crate::{
    chance::brief,
    charts::{ChartedSystem, ResultsPlot, SurvivalPlot},
    figures,
    money::average,
    opening,
};

/// An analysis, with every figure put into words.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AnalysisView {
    /// The best that can be said.
    headline: String,
    /// What that costs.
    catch: String,
    terms: String,
    remarks: Vec<Line>,
    systems: Vec<SystemView>,
    results: ResultsPlot,
    /// If it is known how long sessions last.
    survival: Option<SurvivalPlot>,
    /// A name and a cell for each system, or the heading of a group alone.
    figures: Vec<Vec<String>>,
    differences: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct SystemView {
    label: String,
    is_exact: bool,
    basis: String,
    /// Its opening bets in words, if it makes any.
    opening: Option<String>,
    /// The name and the value of each figure that leads.
    headline: Vec<(String, String)>,
    /// The flags of `craps replay` for its sessions, the strategy first.
    replay: Vec<(&'static str, String)>,
    /// The numbers of the best and the worst session, if any were played.
    extremes: Option<[u64; 2]>,
}

impl AnalysisView {
    /// Returns whether it is known how long sessions last, which a chart needs.
    pub fn has_curves(&self) -> bool {
        self.survival.is_some()
    }
}

/// Writes a chance for a sentence, in which a simulated one is not passed off as exact.
fn spoken(summary: &Summary, chance: f64) -> String {
    match (summary.sample(), 100.0 * chance) {
        (Some(_), percent @ 1.0..99.0) => format!("about {percent:.0}%"),
        (Some(_), _) => format!("about {}", brief(chance)),
        (None, _) => brief(chance),
    }
}

fn name(result: &Analysed) -> String {
    fit(&result.system.label, 50)
}

impl AnalysisReport {
    /// Returns the report as a page shows it.
    pub fn view(&self) -> AnalysisView {
        let charted = |it: &Analysed| ChartedSystem::new(&it.system, &it.summary, &[]);
        let charted = Vec::from_iter(self.results.iter().map(charted));
        let level = self.level_leaders().map(|text| (Tone::Bad, text).into());
        let rows = results::table(&self.results).into_iter();
        let [headline, catch] = self.sentences();
        AnalysisView {
            headline,
            catch,
            terms: self.terms(),
            remarks: self.remarks().into_iter().chain(level).collect(),
            systems: self.results.iter().map(|it| self.system(it)).collect(),
            results: ResultsPlot::of(&charted),
            survival: SurvivalPlot::of(&charted),
            figures: rows.filter(|row| !row[0].is_empty()).collect(),
            differences: self.differences_in_words().collect(),
        }
    }

    fn system(&self, result: &Analysed) -> SystemView {
        let (sample, mut replay) = (
            result.summary.sample(),
            result.system.replay_settings.clone(),
        );
        replay.push(("seed", self.seed.as_str().to_owned()));
        SystemView {
            label: result.system.label.clone(),
            is_exact: sample.is_none(),
            basis: result.basis(),
            opening: opening::words(&result.system.plan),
            headline: figures::in_brief(result.headline()),
            replay,
            extremes: sample.map(|sample| [sample.best.0, sample.worst.0]),
        }
    }

    /// Returns the headline and the catch. A system that never bets has no part in either.
    fn sentences(&self) -> [String; 2] {
        let has_goal = self.results[0].summary.p_goal().is_some();
        let usual = if has_goal {
            RankBy::GOAL
        } else {
            RankBy::AHEAD
        };
        let ranking = self.ranked_by.unwrap_or(usual);
        let leader = &self.results[ranking.order(self.summaries())[0]];
        let (best, figure) = (&leader.summary, ranking.figure(&leader.summary));
        let leader = name(leader);
        if !best.bets() {
            return [format!("{leader} never makes a bet."), String::new()];
        }
        let seen = spoken(best, figure.value.as_f64().unwrap_or(0.0));
        let most = if ranking == RankBy::SAFETY {
            "least"
        } else {
            "most"
        };
        let headline = match (ranking.verb, self.results.len()) {
            (Some(does), 1) => format!("{leader} {does} in {seen} of sessions."),
            (Some(does), _) => format!("{leader} {does} {most} often: in {seen} of sessions."),
            (None, _) => format!("{leader} has the best average: {} a session.", figure.text),
        };
        let risks = [
            ("runs out of money", best.p_ran_out(), true),
            (
                "loses half or more",
                best.p_lose_half(),
                ranking != RankBy::SAFETY,
            ),
        ];
        let risks = risks
            .into_iter()
            .filter(|&(_, chance, is_news)| is_news && chance >= 0.001);
        let risks = risks.map(|(does, chance, _)| format!("{does} in {}", spoken(best, chance)));
        let risks = risks.reduce(|first, second| format!("{first}, and {second}"));
        let risks = risks
            .map(|risks| format!("It {risks}. "))
            .unwrap_or_default();
        [headline, risks + &self.cost()]
    }

    /// Says what the systems that bet win or lose on average. At least one does.
    fn cost(&self) -> String {
        let order = RankBy::AVERAGE.order(self.summaries()).into_iter();
        let betting = order
            .map(|place| &self.results[place])
            .filter(|it| it.summary.bets());
        let betting = Vec::from_iter(betting);
        let (best, worst) = (betting[0], betting[betting.len() - 1]);
        let amount = |Analysed { summary, .. }: &Analysed| {
            let about = summary.sample().map_or("", |_| "about ");
            format!("{about}{}", average(summary.mean_net().abs()))
        };
        let (mean, margin) = RankBy::AVERAGE.score(&best.summary);
        let ([first, last], [least, most]) = ([best, worst].map(name), [best, worst].map(amount));
        match (mean, betting.len()) {
            (..=-0.005, 1) => format!("On average it loses {least} a session."),
            (..=-0.005, _) => format!(
                "On average every one loses, from {least} a session with {first} to {most} with {last}."
            ),
            _ if mean.abs() + margin < 0.005 => format!("On average {first} breaks even."),
            // A lucky sample must not be told as a system that wins.
            _ if mean <= margin => {
                format!("Too few sessions have been played to tell what {first} costs on average.")
            }
            _ => format!("On average {first} wins {least} a session on these terms."),
        }
    }
}

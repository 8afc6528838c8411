//! The report for a page: the answer in a sentence, then its charts and its figures.

use serde::Serialize;
use tumbledown_craps::analysis::Summary;
use tumbledown_request::text::fit;

use super::{
    command::Contender,
    exports, figures, phrases,
    ranking::Merit,
    report::{Comparison, margin},
    text,
};
use crate::{
    charts::{Outcomes, ResultsPlot, SurvivalPlot},
    money::{average, average_gain},
};

/// With more results than this, each is compared with the first only.
const MOST_PAIRED: usize = 4;

/// A comparison, with every figure put into words.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Verdict {
    /// The best that can be said.
    headline: String,
    /// What that costs.
    catch: String,
    terms: String,
    warnings: Vec<String>,
    systems: Vec<SystemVerdict>,
    results: ResultsPlot,
    /// If it is known how long sessions last.
    survival: Option<SurvivalPlot>,
    /// A label and a cell for each system, or the title of a section alone.
    figures: Vec<Vec<String>>,
    differences: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct SystemVerdict {
    label: String,
    is_exact: bool,
    basis: String,
    ahead: String,
    broke: String,
    average: String,
    /// The chance of leaving with the goal, if there is one.
    goal: Option<String>,
    /// The bankroll needed, if that was asked.
    needed: Option<String>,
    remarks: Vec<String>,
    /// The flags of `craps replay` for its sessions, the strategy first.
    replay: Vec<(&'static str, String)>,
    /// The numbers of the best and the worst session, if any were played.
    extremes: Option<[u64; 2]>,
}

impl Verdict {
    /// Returns whether it is known how long sessions last, which a chart needs.
    pub fn has_curves(&self) -> bool {
        self.survival.is_some()
    }
}

/// Writes a chance to a tenth of a percent, where that does not make it none or all.
fn brief(chance: f64) -> String {
    match 100.0 * chance {
        percent @ 0.1..99.9 => format!("{percent:.1}%"),
        _ => phrases::chance(chance),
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

fn name(contender: &Contender) -> String {
    fit(&contender.label, 50)
}

impl Comparison {
    /// Returns the report as a page shows it.
    pub fn verdict(&self) -> Verdict {
        let results = Vec::from_iter(self.results());
        let outcomes: Vec<Outcomes> = self.results().map(exports::outcomes).collect();
        let rows = figures::rows(self, &results).into_iter().skip(1);
        let gaps = self.gaps.iter();
        let gaps = gaps.filter(|gap| results.len() <= MOST_PAIRED || gap.against == 0);
        let [headline, catch] = self.sentences();
        Verdict {
            headline,
            catch,
            terms: self.terms(),
            warnings: self.warnings().chain(self.level_leaders()).collect(),
            systems: self.results().map(|result| self.system(result)).collect(),
            results: ResultsPlot::of(&outcomes, phrases::chance),
            survival: SurvivalPlot::of(&outcomes, brief),
            figures: rows.filter(|row| !row.is_empty()).collect(),
            differences: gaps.map(|gap| text::difference(self, gap)).collect(),
        }
    }

    fn system(&self, (contender, summary): (&Contender, &Summary)) -> SystemVerdict {
        let mut replay = contender.replay_settings.clone();
        replay.push(("seed", self.seed.as_str().to_owned()));
        SystemVerdict {
            label: contender.label.clone(),
            is_exact: summary.sample().is_none(),
            basis: text::basis(summary),
            ahead: brief(summary.p_ahead()),
            broke: brief(summary.p_broke()),
            average: average_gain(summary.mean_net()).replace('-', "−"),
            goal: summary.p_goal().map(brief),
            needed: self
                .survive
                .map(|_| figures::bankroll_needed(contender, summary)),
            remarks: summary.remarks().iter().map(phrases::remark).collect(),
            replay,
            extremes: summary
                .sample()
                .map(|sample| [sample.best().0, sample.worst().0]),
        }
    }

    /// Returns the headline and the catch.
    fn sentences(&self) -> [String; 2] {
        let usual = if self.has_goal() {
            Merit::Goal
        } else {
            Merit::Ahead
        };
        let merit = self.ranked_by.unwrap_or(usual);
        let (mut leader, mut best) = (&self.results[0].0, &self.results[0].1);
        for (contender, summary) in self.results() {
            if merit.score(summary).0 > merit.score(best).0 {
                (leader, best) = (contender, summary);
            }
        }
        let (leader, is_alone) = (name(leader), self.results.len() == 1);
        let often = |does: &str, most: &str, chance: f64| match is_alone {
            true => format!("{leader} {does} in {} of sessions.", spoken(best, chance)),
            false => format!(
                "{leader} {does} {most} often: in {} of sessions.",
                spoken(best, chance)
            ),
        };
        let headline = match merit {
            Merit::Ahead => often("walks away ahead", "most", best.p_ahead()),
            Merit::Goal => often("reaches the goal", "most", best.p_goal().unwrap_or(0.0)),
            Merit::Broke => often("goes broke", "least", best.p_broke()),
            Merit::Average => format!(
                "{leader} has the best average: {} a session.",
                figures::average_result(best)
            ),
        };
        let ruin = (merit != Merit::Broke && best.p_broke() >= 0.001)
            .then(|| format!("It goes broke in {}. ", spoken(best, best.p_broke())));
        [headline, ruin.unwrap_or_default() + &self.cost()]
    }

    /// Says what the systems win or lose on average.
    fn cost(&self) -> String {
        let mut results = Vec::from_iter(self.results());
        results.sort_by(|one, other| other.1.mean_net().total_cmp(&one.1.mean_net()));
        let [(first, best), (last, worst)] = [results[0], results[results.len() - 1]];
        let amount = |summary: &Summary| {
            let about = if summary.sample().is_some() {
                "about "
            } else {
                ""
            };
            format!("{about}{}", average(summary.mean_net().abs()))
        };
        // A lucky sample must not be told as a system that wins.
        if best.mean_net() >= 0.0 && margin(best).is_some_and(|margin| best.mean_net() <= margin) {
            return format!(
                "Too few sessions have been played to tell what {} costs on average.",
                name(first)
            );
        }
        match (best.mean_net(), results.len()) {
            (..=-0.005, 1) => format!("On average it loses {} a session.", amount(best)),
            (..=-0.005, _) => format!(
                "On average every one loses, from {} a session with {} to {} with {}.",
                amount(best),
                name(first),
                amount(worst),
                name(last)
            ),
            (..0.005, _) => format!("On average {} breaks even.", name(first)),
            _ => format!(
                "On average {} wins {} a session on these terms.",
                name(first),
                amount(best)
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use tumbledown_request::{InMemory, Request, UNWATCHED};

    use crate::analyze::Analyze;

    fn sentences(settings: &[(&str, &str)]) -> [String; 2] {
        let request = Analyze::read(settings.iter().copied().chain([("rolls", "1")])).unwrap();
        let study = request.prepare(&InMemory::new(1.into())).unwrap();
        study.run(UNWATCHED).unwrap().sentences()
    }

    /// The pass line wins 244 games in 495, and don't pass 949 in 1,980.
    #[test]
    fn the_headline_names_the_leader_and_the_catch_names_the_cost() {
        assert_eq!(
            sentences(&[
                ("strategy", "dont-pass"),
                ("strategy", "pass-line"),
                ("set", "unit=100")
            ]),
            [
                "pass-line walks away ahead most often: in 49.3% of sessions.",
                "On average every one loses, from $1.36 a session with dont-pass to $1.41 with pass-line."
            ]
        );
        assert_eq!(
            sentences(&[
                ("strategy", "pass-line"),
                ("bankroll", "10"),
                ("stop-win", "10")
            ]),
            [
                "pass-line reaches the goal in 49.3% of sessions.",
                "It goes broke in 50.7%. On average it loses $0.14 a session."
            ]
        );
    }
}

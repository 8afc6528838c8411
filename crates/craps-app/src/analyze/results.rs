//! What systems do to a bankroll, side by side, and what every view says of that.

use tumbledown_craps::analysis::{Basis, Difference, Sample, Summary};
use tumbledown_dice::Seed;
use tumbledown_request::{
    Line,
    text::safe,
    wording::{counted, grouped, listed},
};

use super::ranking::RankBy;
use crate::{
    figures::{self, Figure, FigureGroups},
    loaded_dice::LoadedDice,
    remarks,
    system::System,
};

/// With more results than this, each is compared with the first only.
const MOST_PAIRED: usize = 4;

/// What one system does to its bankroll.
#[derive(Debug)]
pub(crate) struct Analysed {
    pub(crate) system: System,
    pub(crate) summary: Summary,
    pub(crate) figures: FigureGroups,
    /// Further keys for a script, from a command that builds on an analysis.
    pub(crate) notes: Vec<Figure>,
}

impl Analysed {
    pub(crate) fn headline(&self) -> &[Figure] {
        &self.figures[0].1
    }

    pub(crate) fn all_figures(&self) -> impl Iterator<Item = &Figure> {
        self.figures.iter().flat_map(|(_, figures)| figures)
    }

    pub(crate) fn method(&self) -> &'static str {
        self.summary.sample().map_or("exact", |_| "simulated")
    }

    /// Says how its figures were found.
    pub(crate) fn basis(&self) -> String {
        match self.summary.basis() {
            Basis::Simulated(sample) => {
                let why = (sample.overrun).map(|why| format!("; not solved exactly because {why}"));
                let sessions = counted(sample.sessions, "session");
                format!("simulated, {sessions}{}", why.unwrap_or_default())
            }
            Basis::Exact { unresolved } if *unresolved > 0.0 => {
                format!("exact, with a chance of {unresolved:.0e} left unresolved")
            }
            _ => "exact, with nothing left unresolved".into(),
        }
    }
}

/// Returns the table of figures, with a column for each of `results`. A group begins with a row
/// that holds only its heading.
pub(crate) fn table(results: &[Analysed]) -> Vec<Vec<String>> {
    let mut table = Vec::new();
    for (group, (heading, _)) in results[0].figures.iter().enumerate() {
        let columns = Vec::from_iter(results.iter().map(|result| &result.figures[group].1[..]));
        let rows = figures::side_by_side(&columns);
        table.extend((group > 0 && !rows.is_empty()).then(|| vec![(*heading).to_owned()]));
        table.extend(rows);
    }
    table
}

/// The answer to `craps analyze`. There is at least one result.
#[derive(Debug)]
pub struct AnalysisReport {
    pub(crate) results: Vec<Analysed>,
    pub(crate) differences: Vec<Difference>,
    pub(crate) seed: Seed,
    pub(crate) ranked_by: Option<RankBy>,
    /// Whether it is told as one table with a row for each system.
    pub(crate) is_tabled: bool,
}

impl AnalysisReport {
    pub(crate) fn summaries(&self) -> impl Iterator<Item = &Summary> {
        self.results.iter().map(|result| &result.summary)
    }

    pub(crate) fn remarks(&self) -> Vec<Line> {
        remarks::lines(self.results.iter().map(|it| (&it.system, &it.summary)))
    }

    /// Returns one of the samples, if chance played a part.
    pub(crate) fn sample(&self) -> Option<&Sample> {
        self.summaries().find_map(Summary::sample)
    }

    pub(crate) fn loaded_dice(&self) -> Option<LoadedDice> {
        LoadedDice::of(self.results[0].system.plan.dice())
    }

    /// Returns the terms that all the systems share.
    pub(crate) fn terms(&self) -> String {
        let mut all = self.results.iter().map(|result| &result.system);
        let System { plan, limits, .. } = &self.results[0].system;
        let opening = match all.clone().all(|it| it.plan.bankroll() == plan.bankroll()) {
            true => format!("With {}, until", plan.bankroll()),
            false => "Until".to_owned(),
        };
        let limits = match all.all(|other| other.limits == *limits) {
            true => limits,
            false => "each one's limits",
        };
        let dice = self.loaded_dice().map(|dice| format!(" {dice}."));
        let (rules, dice) = (plan.rules(), dice.unwrap_or_default());
        format!("{opening} {limits}. Table: {rules}.{dice}")
    }

    /// Says how much better each system's average is than an earlier one's.
    pub(crate) fn differences_in_words(&self) -> impl Iterator<Item = String> {
        let is_shown = |it: &&Difference| self.results.len() <= MOST_PAIRED || it.plans[0] == 0;
        self.differences.iter().filter(is_shown).map(|it| {
            let [earlier, later] = it
                .plans
                .map(|place| safe(&self.results[place].system.label));
            let amount = figures::average_within(it.mean, it.margin);
            let noise = if it.within_noise {
                ", within the noise"
            } else {
                ""
            };
            format!("{later} against {earlier}: {amount}{noise}")
        })
    }

    /// Puts the best first.
    pub(crate) fn rank(&mut self, ranking: RankBy) {
        let mut places = vec![0; self.results.len()];
        for (place, given) in ranking.order(self.summaries()).into_iter().enumerate() {
            places[given] = place;
        }
        let mut results = Vec::from_iter(places.iter().zip(self.results.drain(..)));
        results.sort_by_key(|(place, _)| **place);
        self.results = results.into_iter().map(|(_, result)| result).collect();
        for difference in &mut self.differences {
            difference.plans = difference.plans.map(|given| places[given]);
            if !difference.plans.is_sorted() {
                difference.plans.reverse();
                difference.mean = -difference.mean;
            }
        }
        self.differences
            .sort_by_key(|it| (it.plans[1], it.plans[0]));
        self.ranked_by = Some(ranking);
    }

    /// Returns the places of the ranked systems that a simulation cannot tell from the first.
    pub(crate) fn level_with_first(&self) -> Option<Vec<usize>> {
        let ranking = self.ranked_by?;
        let (best, best_margin) = ranking.score(&self.results[0].summary);
        let is_level = |&place: &usize| {
            let (score, margin) = ranking.score(&self.results[place].summary);
            let noise = best_margin.hypot(margin);
            // Sessions on the same dice rise and fall together, which only a paired figure knows.
            let paired = |it: &&Difference| ranking == RankBy::AVERAGE && it.plans == [0, place];
            (self.differences.iter().find(paired))
                .map_or(noise > 0.0 && best - score <= noise, |it| it.within_noise)
        };
        let ranked = self.summaries().filter(|summary| summary.bets()).count();
        Some((1..ranked).filter(is_level).collect())
    }

    /// Says which leaders are level, if any are.
    pub(crate) fn level_leaders(&self) -> Option<String> {
        let level = self.level_with_first().filter(|level| !level.is_empty())?;
        let places = Vec::from_iter(level.iter().map(|place| grouped(place + 1)));
        Some(format!(
            "{} {} cannot be told apart from the first. More --sessions would sharpen the figures.",
            if places.len() == 1 {
                "Number"
            } else {
                "Numbers"
            },
            listed(&places, "and")
        ))
    }
}

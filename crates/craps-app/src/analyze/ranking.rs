//! Strategies in order, best first, and in one table.

use serde::Serialize;
use tumbledown_craps::analysis::Summary;
use tumbledown_request::{
    Lines, Result,
    columns::columns,
    text,
    wording::{Tone, grouped},
};

use super::{
    figures,
    report::{Comparison, Gap, margin},
};

/// What makes one strategy better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Merit {
    /// A higher chance of walking away ahead.
    Ahead,
    /// A higher chance of leaving with the goal.
    Goal,
    /// A higher average result.
    Average,
    /// A lower chance of going broke.
    Broke,
}

impl Merit {
    /// Returns a figure that is higher for a better strategy, and half its 95% interval.
    pub(super) fn score(self, summary: &Summary) -> (f64, f64) {
        let (sign, chance) = match self {
            Self::Average => return (summary.mean_net(), margin(summary).unwrap_or(0.0)),
            Self::Ahead => (1.0, summary.p_ahead()),
            Self::Goal => (1.0, summary.p_goal().unwrap_or(0.0)),
            Self::Broke => (-1.0, summary.p_broke()),
        };
        let interval = summary.sample().map(|sample| sample.chance_ci95(chance));
        (
            sign * chance,
            interval.map_or(0.0, |[low, high]| (high - low) / 2.0),
        )
    }

    fn words(self) -> &'static str {
        match self {
            Self::Ahead => "the chance of walking away ahead",
            Self::Goal => "the chance of leaving with the goal",
            Self::Average => "the average result",
            Self::Broke => "the chance of not going broke",
        }
    }
}

impl Comparison {
    /// Puts the best first. Those that are equal keep the order in which they were given.
    pub(crate) fn rank(&mut self, merit: Merit) {
        let mut entries = Vec::from_iter(self.results.drain(..).enumerate());
        entries.sort_by(|(_, (_, one)), (_, (_, other))| {
            merit.score(other).0.total_cmp(&merit.score(one).0)
        });
        let mut places = vec![0; entries.len()];
        for (place, (given, result)) in entries.into_iter().enumerate() {
            places[given] = place;
            self.results.push(result);
        }
        for gap in &mut self.gaps {
            *gap = gap.between(places[gap.against], places[gap.result]);
        }
        self.gaps.sort_by_key(|gap| (gap.result, gap.against));
        self.ranked_by = Some(merit);
    }

    /// Returns the places of the strategies that a simulation cannot tell from the first.
    pub(super) fn level_with_first(&self) -> Vec<usize> {
        let Some(merit) = self.ranked_by else {
            return Vec::new();
        };
        let (best, best_margin) = merit.score(&self.results[0].1);
        let is_level = |&place: &usize| {
            // Sessions on the same dice rise and fall together, which only a paired figure knows.
            let paired =
                |gap: &&Gap| merit == Merit::Average && (gap.against, gap.result) == (0, place);
            let (score, margin) = merit.score(&self.results[place].1);
            let noise = best_margin.hypot(margin);
            (self.gaps.iter().find(paired))
                .map_or(noise > 0.0 && best - score <= noise, |gap| gap.within_noise)
        };
        (1..self.results.len()).filter(is_level).collect()
    }

    /// Says which leaders are level, if any are.
    pub(super) fn level_leaders(&self) -> Option<String> {
        let level = self.level_with_first();
        let places = Vec::from_iter(level.iter().map(|place| grouped(place + 1)));
        let places = match &places[..] {
            [] => return None,
            [only] => format!("Number {only}"),
            [first @ .., last] => format!("Numbers {} and {last}", first.join(", ")),
        };
        Some(format!(
            "{places} cannot be told apart from the first. More --sessions would sharpen the figures."
        ))
    }
}

/// Says a row for each strategy.
pub(super) fn tell(comparison: &Comparison, out: &mut dyn Lines) -> Result {
    if let Some(merit) = comparison.ranked_by {
        out.say(format!("Ranked by {}, best first.", merit.words()))?;
    }
    let has_goal = comparison.has_goal();
    let cells = |[
        place,
        name,
        goal,
        ahead,
        broke,
        average,
        hourly,
        needed,
        method,
    ]: [String; 9]| {
        let (goal, needed) = (has_goal.then_some(goal), comparison.survive.map(|_| needed));
        let all = [
            Some(place),
            Some(name),
            goal,
            Some(ahead),
            Some(broke),
            Some(average),
            Some(hourly),
            needed,
            Some(method),
        ];
        Vec::from_iter(all.into_iter().flatten())
    };
    let headings = [
        "",
        "Strategy",
        "Goal",
        "Ahead",
        "Broke",
        "Average",
        "Loss an hour",
        "Bankroll needed",
        "Method",
    ];
    let mut rows = vec![cells(headings.map(String::from))];
    rows.extend(
        comparison
            .results()
            .zip(1..)
            .map(|((contender, summary), place)| {
                cells([
                    grouped(place),
                    text::fit(&contender.label, 60),
                    summary
                        .p_goal()
                        .map_or("-".into(), |goal| figures::chance_of(summary, goal)),
                    figures::chance_of(summary, summary.p_ahead()),
                    figures::chance_of(summary, summary.p_broke()),
                    figures::average_result(summary),
                    figures::hourly_loss(summary, comparison.pace),
                    figures::bankroll_needed(contender, summary),
                    summary.sample().map_or("exact", |_| "simulated").into(),
                ])
            }),
    );
    let table = columns(&rows, &[1, rows[0].len() - 1]);
    out.say_in(Tone::Heading, format!("\n{}", table[0]))?;
    out.say(table[1..].join("\n"))?;
    (comparison.level_leaders()).map_or(Ok(()), |level| out.say(format!("\n{level}")))
}

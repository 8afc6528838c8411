//! The one list of figures. Text, rankings, charts, the page, CSV and JSON all read it, so a new
//! figure is one entry here.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use tumbledown_craps::{analysis::Summary, session::Ending, table::Money};
use tumbledown_request::{
    Lines,
    wording::{Tone, grouped},
};

use crate::{
    chance::{self, brief},
    dollars::Dollars,
    money::{average, average_gain},
};

/// One answer about a system.
#[derive(Clone, Debug)]
pub(crate) struct Figure {
    /// Its key in JSON and CSV. `a/b` is the key `b` in the object `a`.
    pub(crate) key: String,
    pub(crate) name: String,
    pub(crate) value: Value,
    /// Its 95% interval, if it is an estimate that has one. That of a single session is unknown.
    pub(crate) ci95: Option<Option<[f64; 2]>>,
    /// The value in full, and as a chart or a page has room for it.
    pub(crate) text: String,
    pub(crate) brief: String,
    /// Whether there is anything to report. A table shows it if there is for any system.
    pub(crate) applies: bool,
}

/// The figures of one system, under their headings. The first two groups have none.
pub(crate) type FigureGroups = Vec<(&'static str, Vec<Figure>)>;

/// Returns the figures that lead every report, and that always stand together.
pub(crate) fn headline(summary: &Summary) -> Vec<Figure> {
    let chance = |key, name, seen| Figure::chance(key, name, seen, summary);
    let goal = summary.p_goal();
    vec![
        chance("p_goal", "Leave with the goal", goal.unwrap_or(0.0)).only_if(goal.is_some()),
        chance("p_ahead", "Walk away ahead", summary.p_ahead()),
        chance("p_ran_out", "Run out of money", summary.p_ran_out()),
        chance("p_lose_half", "Lose half or more", summary.p_lose_half()),
        Figure::average_result(summary),
    ]
}

/// Returns every figure, the headline first. There are `pace` rolls in an hour, and `survive` is the
/// share of sessions that a bankroll was asked for.
#[rustfmt::skip]
pub(crate) fn all(summary: &Summary, pace: f64, survive: Option<f64>) -> FigureGroups {
    let chance = |key, name, seen| Figure::chance(key, name, seen, summary);
    let percentile = |name, percent: u8| {
        let net = summary.distribution().percentile(f64::from(percent) / 100.0);
        Figure::new(&format!("percentiles/{percent}"), name, Dollars(net), format!("{net:+}"))
    };
    let dollars = |key, name, amount| Figure::new(key, name, amount, average(amount));
    let count = |key, name, count: f64| Figure::new(key, name, count, grouped(format!("{count:.1}")));
    let (rolls, edge, sample) = (summary.mean_rolls(), summary.edge(), summary.sample());
    let hours = format!("hours, at {pace} rolls an hour");
    let edge_in_words = edge.map_or("no bets".into(), |edge| format!("{:.2}%", 100.0 * edge));

    let mut first = headline(summary);
    first.extend(survive.map(|share| Figure::bankroll_needed("Bankroll", share, summary)));
    let drawdown = sample.map_or(Money::ZERO, |sample| sample.worst_drawdown);
    let mut played = vec![
        Figure::new("worst_drawdown", "worst drawdown", Dollars(drawdown), drawdown.to_string()),
        Figure::session("best", sample.map(|sample| sample.best)),
        Figure::session("worst", sample.map(|sample| sample.worst)),
    ];
    played.extend(survive.is_none().then(|| Figure::bankroll_needed("bankroll", 0.95, summary)));
    vec![
        ("", first),
        ("", vec![
            percentile("Typical result (median)", 50),
            dollars("sd_net", "Standard deviation", summary.sd_net()),
        ]),
        ("Results", vec![
            percentile("the worst 1% end at or below", 1),
            percentile("the worst 5% end at or below", 5),
            percentile("the worst 25% end at or below", 25),
            percentile("the best 25% end at or above", 75),
            percentile("the best 5% end at or above", 95),
            percentile("the best 1% end at or above", 99),
        ]),
        ("How the money runs out", vec![
            chance("p_broke", "go broke", summary.p_broke()),
            chance("p_stalled", "stall, unable to make the next bet", summary.p_stalled()),
        ]),
        ("How sessions end", Ending::ALL.map(|ending| Figure::ending(ending, summary)).into()),
        ("An average session", vec![
            count("mean_rolls", "rolls", rolls),
            count("mean_hours", &hours, rolls / pace),
            Figure::hourly_loss(summary, pace),
            dollars("mean_wagered", "money bet", summary.mean_wagered()),
            Figure::new("edge", "house edge on it", edge, edge_in_words),
        ]),
        ("In the sessions played", played.into_iter().map(|it| it.only_if(sample.is_some())).collect()),
    ]
}

impl Figure {
    pub(crate) fn new(key: &str, name: &str, value: impl Serialize, text: String) -> Self {
        Self {
            key: key.to_owned(),
            name: name.to_owned(),
            value: json!(value),
            ci95: None,
            brief: text.replace('-', "−"),
            text,
            applies: true,
        }
    }

    pub(crate) fn only_if(self, applies: bool) -> Self {
        let text = if applies { self.text } else { "-".into() };
        Self {
            text,
            applies,
            ..self
        }
    }

    fn chance(key: &str, name: &str, seen: f64, summary: &Summary) -> Self {
        Self::chance_within(
            key,
            name,
            seen,
            summary.sample().map(|it| it.chance_ci95(seen)),
        )
    }

    pub(crate) fn chance_within(key: &str, name: &str, seen: f64, ci95: Option<[f64; 2]>) -> Self {
        Self {
            ci95: ci95.map(Some),
            brief: brief(seen),
            ..Self::new(key, name, seen, chance::within(seen, ci95))
        }
    }

    fn ending(ending: Ending, summary: &Summary) -> Self {
        let found = summary.endings().find(|(known, _)| *known == ending);
        let seen = found.map_or(0.0, |(_, seen)| seen);
        let key = format!("endings/{}", ending.key());
        Self {
            applies: found.is_some(),
            ..Self::new(&key, ending.words(), seen, chance::in_full(seen))
        }
    }

    fn average_result(summary: &Summary) -> Self {
        let (mean, margin) = (summary.mean_net(), summary.sample().map(|it| it.margin));
        Self::gain_within("mean_net", "Average result", mean, margin)
    }

    /// Makes an average gain. A simulated one has a `margin`, though that may be unknown.
    pub(crate) fn gain_within(
        key: &str,
        name: &str,
        mean: f64,
        margin: Option<Option<f64>>,
    ) -> Self {
        let text = average_within(mean, margin.flatten());
        Self {
            ci95: margin.map(|margin| margin.map(|margin| [mean - margin, mean + margin])),
            ..Self::new(key, name, mean, text)
        }
    }

    fn hourly_loss(summary: &Summary, pace: f64) -> Self {
        let rolls = summary.mean_rolls();
        let loss = (rolls > 0.0).then(|| 0.0 - summary.mean_net() * pace / rolls);
        let text = match loss {
            Some(loss @ ..=-0.005) => format!("a gain of {}", average(-loss)),
            Some(loss) => average(loss.abs()),
            None => "-".into(),
        };
        Self::new("loss_per_hour", "loss an hour", loss, text)
    }

    fn bankroll_needed(noun: &str, share: f64, summary: &Summary) -> Self {
        let name = format!("{noun} needed to survive {}%", (share * 1e6).round() / 1e4);
        let text = match (summary.bankroll_needed(), summary.sample()) {
            (Some(needed), None) => needed.to_string(),
            (Some(needed), Some(_)) => format!("about {needed}"),
            (None, _) => "not found".into(),
        };
        Self::new(
            "bankroll_needed",
            &name,
            summary.bankroll_needed().map(Dollars),
            text,
        )
    }

    fn session(which: &str, played: Option<(u64, Money)>) -> Self {
        let (session, net) = played.unwrap_or_default();
        let value = json!({ "session": session, "net": Dollars(net) });
        Self::new(
            which,
            &format!("{which} session"),
            value,
            format!("{net:+} (#{session})"),
        )
    }
}

/// Writes an average gain with its margin, which is rounded up so as never to look like none.
pub(crate) fn average_within(mean: f64, margin: Option<f64>) -> String {
    let margin = margin.map(|margin| format!(" ±{}", average((100.0 * margin).ceil() / 100.0)));
    average_gain(mean) + &margin.unwrap_or_default()
}

/// Returns the name and the brief value of each figure that applies, for a chart or a page.
pub(crate) fn in_brief(figures: &[Figure]) -> Vec<(String, String)> {
    let shown = figures.iter().filter(|figure| figure.applies);
    Vec::from_iter(shown.map(|figure| (figure.name.clone(), figure.brief.clone())))
}

/// Takes the same figures of several systems. Returns a row for each that applies to any: its name,
/// and then its text for each system.
pub(crate) fn side_by_side(systems: &[&[Figure]]) -> Vec<Vec<String>> {
    let row = |(place, figure): (usize, &Figure)| {
        let cells = systems.iter().map(|figures| &figures[place]);
        let texts = cells.clone().map(|cell| cell.text.clone());
        let is_shown = cells.clone().any(|cell| cell.applies);
        is_shown.then(|| [figure.name.clone()].into_iter().chain(texts).collect())
    };
    systems[0].iter().enumerate().filter_map(row).collect()
}

/// Returns the same table turned about: a row of names, and then a row for each system.
pub(crate) fn one_below_another(systems: &[Vec<Figure>]) -> Vec<Vec<String>> {
    let mut figures = side_by_side(&Vec::from_iter(systems.iter().map(Vec::as_slice)));
    for figure in &mut figures {
        figure[0][..1].make_ascii_uppercase();
    }
    let row = |place: usize| figures.iter().map(|cells| cells[place].clone()).collect();
    (0..=systems.len()).map(row).collect()
}

/// Says the `lines` of a table after a blank one. The first is its heading.
pub(crate) fn tell_table(lines: &[String], out: &mut dyn Lines) -> tumbledown_request::Result {
    out.say_in(Tone::Heading, format!("\n{}", lines[0]))?;
    out.say(lines[1..].join("\n"))
}

/// Writes `figures` as the keys of an object, each with its interval beside it.
pub(crate) fn as_keys<S: Serializer>(figures: &[Figure], serializer: S) -> Result<S::Ok, S::Error> {
    let mut keys: Vec<(String, Value)> = Vec::new();
    for figure in figures.iter().filter(|figure| figure.applies) {
        let (key, value) = (&figure.key, figure.value.clone());
        match key.split_once('/') {
            None => keys.push((key.clone(), value)),
            Some((outer, inner)) => match keys.iter_mut().find(|(known, _)| known == outer) {
                Some((_, object)) => object[inner] = value,
                None => keys.push((outer.to_owned(), json!({ inner: value }))),
            },
        }
        keys.extend(figure.ci95.map(|ci95| (format!("{key}_ci95"), json!(ci95))));
    }
    serializer.collect_map(keys)
}

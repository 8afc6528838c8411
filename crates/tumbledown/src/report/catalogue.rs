//! The lists of bets and of built-in strategies.

use serde::Serialize;
use tumbledown_craps::{
    strategy::BuiltIn,
    table::{Bet, Fraction, Odds, Rules},
};

use super::columns::columns;
use crate::{
    console::{Console, Tone},
    failure::Result,
    wording::table::percent,
};

#[derive(Serialize)]
struct OddsReport {
    bets: Vec<BetReport>,
    with_full_odds: Vec<LineReport>,
}

#[derive(Serialize)]
struct BetReport {
    bet: String,
    pays: String,
    edge: String,
    edge_per_roll: String,
    win_chance: String,
}

#[derive(Serialize)]
struct LineReport {
    bet: String,
    edge: String,
}

pub(crate) fn odds(rules: &Rules, console: &mut Console) -> Result {
    let bets: Vec<(Bet, Odds)> = rules
        .bets()
        .filter(|bet| bet.can_be_made())
        .filter_map(|bet| Some((bet, rules.odds(bet)?)))
        .collect();
    let lines = rules
        .bets()
        .filter_map(|bet| Some((bet, rules.edge_with_full_odds(bet)?)));
    if console.is_json() {
        let bet = |(bet, odds): &(Bet, Odds)| BetReport {
            bet: bet.to_string(),
            pays: odds.pays().to_owned(),
            edge: odds.edge().to_string(),
            edge_per_roll: odds.edge_per_roll().to_string(),
            win_chance: odds.win_chance().to_string(),
        };
        let line = |(bet, edge): (Bet, Fraction)| LineReport {
            bet: bet.to_string(),
            edge: edge.to_string(),
        };
        return console.json(&OddsReport {
            bets: bets.iter().map(bet).collect(),
            with_full_odds: lines.map(line).collect(),
        });
    }

    // A fraction too long for its column goes below the table.
    let mut footnotes = Vec::new();
    let mut rows = vec![
        ["Bet", "House edge", "", "Per roll", "", "Pays"]
            .map(String::from)
            .to_vec(),
    ];
    for (name, odds) in merged(&bets) {
        let mut fraction = |fraction: &Fraction, what: &str| match fraction.to_string() {
            text if text == "0/1" => "none".to_owned(),
            text if text.len() <= 9 => text,
            text => {
                footnotes.push(format!("({}) {name}, {what}: {text}", footnotes.len() + 1));
                format!("({})", footnotes.len())
            }
        };
        let (edge, per_roll) = (odds.edge(), odds.edge_per_roll());
        let fractions = [fraction(edge, "edge"), fraction(per_roll, "per roll")];
        let [edge_fraction, per_roll_fraction] = fractions;
        rows.push(vec![
            name,
            percent(edge, 3),
            edge_fraction,
            percent(per_roll, 3),
            per_roll_fraction,
            odds.pays().into(),
        ]);
    }
    let table = columns(&rows, &[0, 2, 4, 5]);
    console.say(format!("Table: {rules}\n"))?;
    console.say_in(Tone::Heading, &table[0])?;
    console.say(format!(
        "{}\n\n{}\n",
        table[1..].join("\n"),
        footnotes.join("\n")
    ))?;
    for (bet, edge) in lines {
        console.say(format!(
            "With full odds, the edge on all money bet on {bet} is {} ({edge}).",
            percent(&edge, 3)
        ))?;
    }
    console.say("Edges are for each bet decided, a push included, before rounding to the chip.")
}

/// Gives bets of one kind with the same odds one row, such as `place 6, 8`.
fn merged(bets: &[(Bet, Odds)]) -> Vec<(String, &Odds)> {
    let mut rows: Vec<(Vec<Bet>, &Odds)> = Vec::new();
    for (bet, odds) in bets {
        match rows
            .iter_mut()
            .find(|(same, known)| same[0].kind() == bet.kind() && *known == odds)
        {
            Some((same, _)) => same.push(*bet),
            None => rows.push((vec![*bet], odds)),
        }
    }
    rows.sort_by_key(|(same, _)| same[0].kind());
    let name = |same: &[Bet]| match same {
        [first, _, ..] if first.faces().is_some() => format!("{first} and the like"),
        _ => {
            let others = same[1..].iter().filter_map(|bet| bet.number());
            others.fold(same[0].to_string(), |name, number| {
                format!("{name}, {number}")
            })
        }
    };
    rows.into_iter()
        .map(|(same, odds)| (name(&same), odds))
        .collect()
}

#[derive(Serialize)]
struct StrategyReport {
    name: &'static str,
    description: &'static str,
    text: &'static str,
}

impl From<BuiltIn> for StrategyReport {
    fn from(strategy: BuiltIn) -> Self {
        Self {
            name: strategy.name(),
            description: strategy.description(),
            text: strategy.text(),
        }
    }
}

#[derive(Serialize)]
struct Library {
    strategies: Vec<StrategyReport>,
}

pub(crate) fn strategies(all: impl Iterator<Item = BuiltIn>, console: &mut Console) -> Result {
    if console.is_json() {
        return console.json(&Library {
            strategies: all.map(Into::into).collect(),
        });
    }
    let rows: Vec<Vec<String>> = all
        .map(|one| vec![one.name().into(), one.description().into()])
        .collect();
    console.say(columns(&rows, &[0, 1]).join("\n"))
}

pub(crate) fn strategy(strategy: BuiltIn, console: &mut Console) -> Result {
    match console.is_json() {
        true => console.json(&StrategyReport::from(strategy)),
        false => console.say(strategy.text().trim_end()),
    }
}

//! The list of bets, with what each pays and costs.

use std::io::Write;

use serde::Serialize;
use tumbledown_craps::{
    DiceModel,
    table::{Bet, Fraction, Odds, Rules},
};
use tumbledown_request::{Lines, Report, Result, columns::columns, wording::Tone, write_json};

use crate::{loaded_dice::LoadedDice, wording::percent};

#[derive(Serialize)]
struct OddsReport {
    #[serde(skip_serializing_if = "Option::is_none")]
    loaded_dice: Option<LoadedDice>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    break_even_sevens: Option<f64>,
}

#[derive(Serialize)]
struct LineReport {
    bet: String,
    edge: String,
}

/// What every bet at a table pays, and its exact house edge.
#[derive(Debug)]
pub struct PriceList {
    pub(super) rules: Rules,
    pub(super) loaded: Option<LoadedDice>,
    pub(super) bets: Vec<(Bet, Odds)>,
    /// The edge on each line bet together with its full odds.
    pub(super) lines: Vec<(Bet, Fraction)>,
    is_told_as_toml: bool,
}

impl PriceList {
    /// Says whether a person gets the table's file in place of the list.
    pub(super) fn told_as_toml(self, is_told_as_toml: bool) -> Self {
        Self {
            is_told_as_toml,
            ..self
        }
    }

    /// Works out the prices under `rules`, with `dice`.
    pub fn new(rules: Rules, dice: &DiceModel) -> Self {
        let bets = rules.bets().filter(|bet| bet.can_be_made());
        let bets = bets
            .filter_map(|bet| Some((bet, rules.odds_with_dice(bet, dice)?)))
            .collect();
        let lines = (rules.bets())
            .filter_map(|bet| Some((bet, rules.edge_with_full_odds_and_dice(bet, dice)?)));
        let lines = lines.collect();
        Self {
            is_told_as_toml: false,
            rules,
            loaded: LoadedDice::of(dice),
            bets,
            lines,
        }
    }

    /// Says the prices with loaded dice, whose exact fractions are mostly too long to read.
    fn tell_loaded(&self, loaded: LoadedDice, out: &mut dyn Lines) -> Result {
        let row = |(name, bet, odds): (String, Bet, &Odds)| {
            let edges = [odds.edge(), odds.edge_per_roll()].map(|edge| percent(edge, 3));
            let [edge, per_roll] = edges;
            vec![
                name,
                edge,
                per_roll,
                self.break_even(bet),
                odds.pays().into(),
            ]
        };
        let headings = ["Bet", "House edge", "Per roll", "Even at", "Pays"].map(String::from);
        let rows = [headings.into()]
            .into_iter()
            .chain(merged(&self.bets).into_iter().map(row));
        let table = columns(&Vec::from_iter(rows), &[0, 4]);
        out.say(format!("Table: {}\n{loaded}.\n", self.rules))?;
        out.say_in(Tone::Heading, &table[0])?;
        out.say(format!("{}\n", table[1..].join("\n")))?;
        for (bet, edge) in &self.lines {
            let edge = percent(edge, 3);
            out.say(format!(
                "With full odds, the edge on all money bet on {bet} is {edge}."
            ))?;
        }
        out.say("A negative edge is the player's. A bet is even at that value of --sevens.")
    }

    /// Returns the rolls for each 7 at which `bet` favours nobody, or nothing.
    pub(super) fn break_even(&self, bet: Bet) -> String {
        let ratio = self.rules.break_even_sevens(bet);
        ratio.map(|ratio| format!("{ratio:.3}")).unwrap_or_default()
    }
}

impl Report for PriceList {
    fn json(&self, out: &mut dyn Write) -> Result {
        let bet = |(bet, odds): &(Bet, Odds)| BetReport {
            bet: bet.to_string(),
            pays: odds.pays().to_owned(),
            edge: odds.edge().to_string(),
            edge_per_roll: odds.edge_per_roll().to_string(),
            win_chance: odds.win_chance().to_string(),
            break_even_sevens: self.rules.break_even_sevens(*bet),
        };
        let line = |(bet, edge): &(Bet, Fraction)| LineReport {
            bet: bet.to_string(),
            edge: edge.to_string(),
        };
        write_json(
            out,
            OddsReport {
                loaded_dice: self.loaded,
                bets: self.bets.iter().map(bet).collect(),
                with_full_odds: self.lines.iter().map(line).collect(),
            },
        )
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        if self.is_told_as_toml {
            return out.say(self.rules.to_toml().trim_end());
        }
        let Self {
            rules, bets, lines, ..
        } = self;
        if let Some(loaded) = self.loaded {
            return self.tell_loaded(loaded, out);
        }
        // A fraction too long for its column goes below the table.
        let mut footnotes = Vec::new();
        let mut rows = vec![
            ["Bet", "House edge", "", "Per roll", "", "Pays"]
                .map(String::from)
                .to_vec(),
        ];
        for (name, _, odds) in merged(bets) {
            let mut fraction = |fraction: &Fraction, what: &str| match fraction.to_string() {
                text if text == "0/1" => "none".to_owned(),
                text if text.len() <= 9 => text,
                text => {
                    footnotes.push(folded(&format!(
                        "({}) {name}, {what}: {text}",
                        footnotes.len() + 1
                    )));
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
        out.say(format!("Table: {rules}\n"))?;
        out.say_in(Tone::Heading, &table[0])?;
        out.say(format!(
            "{}\n\n{}\n",
            table[1..].join("\n"),
            footnotes.join("\n")
        ))?;
        for (bet, edge) in lines {
            out.say(format!(
                "With full odds, the edge on all money bet on {bet} is {} ({edge}).",
                percent(edge, 3)
            ))?;
        }
        out.say("Edges are for each bet decided, a push included, before rounding to the chip.")
    }
}

/// Gives bets of one kind with the same odds one row, such as `place 6, 8`, with the first of them.
pub(super) fn merged(bets: &[(Bet, Odds)]) -> Vec<(String, Bet, &Odds)> {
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
        .map(|(same, odds)| (name(&same), same[0], odds))
        .collect()
}

/// Breaks a footnote into lines that fit a terminal. A fraction can have hundreds of digits.
fn folded(footnote: &str) -> String {
    let characters = Vec::from_iter(footnote.chars());
    Vec::from_iter(characters.chunks(76).map(String::from_iter)).join("\n    ")
}

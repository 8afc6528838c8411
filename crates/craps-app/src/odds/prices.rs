//! The list of bets, with what each pays and costs.

use std::io::Write;

use serde::Serialize;
use tumbledown_craps::{
    DiceModel,
    table::{Bet, BetKind, Fraction, Odds, Rules},
};
use tumbledown_request::{Lines, Report, Result, columns::columns, wording::Tone, write_json};

use crate::{
    loaded_dice::LoadedDice,
    wording::{self, percent},
};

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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    outcomes: Vec<OutcomeReport>,
}

#[derive(Serialize)]
struct OutcomeReport {
    pays: f64,
    p: f64,
    /// The same as a fraction.
    chance: String,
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
    /// Whether a person gets the table's file in place of the list.
    pub(super) is_told_as_toml: bool,
}

impl PriceList {
    /// Works out the prices under `rules`, with `dice`.
    pub fn new(rules: Rules, dice: &DiceModel) -> Self {
        let bets = rules.bets().filter(|bet| bet.can_be_made());
        let bets = bets
            .filter_map(|bet| Some((bet, rules.odds_with_dice(bet, dice)?)))
            .collect();
        let lines =
            (rules.bets()).filter_map(|bet| Some((bet, rules.edge_with_full_odds(bet, dice)?)));
        let lines = lines.collect();
        Self {
            is_told_as_toml: false,
            rules,
            loaded: LoadedDice::of(dice),
            bets,
            lines,
        }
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
            outcomes: Vec::from_iter(odds.outcomes().iter().map(|(pays, chance)| OutcomeReport {
                pays: *pays,
                p: chance.to_f64(),
                chance: chance.to_string(),
            })),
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
        // A fraction too long for its column goes below the table.
        let mut footnotes = Vec::new();
        let (headings, left): (&[&str], &[usize]) = match self.loaded {
            Some(_) => (
                &["Bet", "House edge", "Per roll", "Even at", "Pays"],
                &[0, 4],
            ),
            None => (
                &["Bet", "House edge", "", "Per roll", "", "Pays"],
                &[0, 2, 4, 5],
            ),
        };
        let mut rows = vec![Vec::from_iter(headings.iter().map(ToString::to_string))];
        for (name, bet, odds) in merged(&self.bets) {
            let mut row = vec![name.clone()];
            for (edge, what) in [(odds.edge(), "edge"), (odds.edge_per_roll(), "per roll")] {
                row.push(percent(edge, 3));
                row.push(match edge.to_string() {
                    // With loaded dice, the exact fractions are mostly too long to read.
                    _ if self.loaded.is_some() => continue,
                    text if text == "0/1" => "none".to_owned(),
                    text if text.len() <= 9 => text,
                    text => {
                        let mark = format!("({})", footnotes.len() + 1);
                        footnotes.push(folded(&format!("{mark} {name}, {what}: {text}")));
                        mark
                    }
                });
            }
            row.extend(self.loaded.map(|_| self.break_even(bet)));
            row.push(odds.pays().into());
            rows.push(row);
        }
        let table = columns(&rows, left);
        let dice = self.loaded.map(|dice| format!("{dice}.\n"));
        out.say(format!(
            "Table: {}\n{}",
            self.rules,
            dice.unwrap_or_default()
        ))?;
        out.say_in(Tone::Heading, &table[0])?;
        for block in [&table[1..], &footnotes]
            .into_iter()
            .filter(|block| !block.is_empty())
        {
            out.say(block.join("\n") + "\n")?;
        }
        for (bet, odds) in self.bets.iter().filter(|it| it.0.kind() == BetKind::Own) {
            let row = |(pays, chance)| vec![format!("  {pays}"), chance];
            let rows = Vec::from_iter(wording::outcomes(odds).into_iter().map(row));
            out.say_in(Tone::Heading, format!("How {bet} ends"))?;
            out.say(columns(&rows, &[0]).join("\n") + "\n")?;
        }
        for (bet, edge) in &self.lines {
            let exactly = self.loaded.is_none().then(|| format!(" ({edge})"));
            let edge = percent(edge, 3) + &exactly.unwrap_or_default();
            out.say(format!(
                "With full odds, the edge on all money bet on {bet} is {edge}."
            ))?;
        }
        out.say(match self.loaded {
            Some(_) => "A negative edge is the player's. A bet is even at that value of --sevens.",
            None => "Edges are for each bet decided, a push included, before rounding to the chip.",
        })
    }
}

/// Gives bets of one kind with the same odds one row, such as `place 6, 8`, with the first of them.
pub(super) fn merged(bets: &[(Bet, Odds)]) -> Vec<(String, Bet, &Odds)> {
    let mut rows: Vec<(Vec<Bet>, &Odds)> = Vec::new();
    for (bet, odds) in bets {
        match rows.iter_mut().find(|(same, known)| {
            same[0].kind() == bet.kind() && bet.kind() != BetKind::Own && *known == odds
        }) {
            Some((same, _)) => same.push(*bet),
            None => rows.push((vec![*bet], odds)),
        }
    }
    rows.sort_by_key(|(same, _)| {
        bets.iter()
            .position(|(bet, _)| bet.kind() == same[0].kind())
    });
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

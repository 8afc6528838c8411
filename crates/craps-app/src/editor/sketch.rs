//! A system put together with chips, and the strategy that it amounts to.

use serde::{Deserialize, Serialize};
use tumbledown_craps::table::{Bet, Money, Rules, Table};
use tumbledown_request::{Failure, Result};

use crate::casino::{ChipFace, Gesture, Rack, Stack, bet_named};

/// Chips on a felt, and what is done when a bet is decided.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sketch {
    /// Each bet and its first stake in cents.
    bets: Vec<(String, i64)>,
    /// The table minimum in cents, at which those stakes hold.
    minimum: i64,
    after_win: Reaction,
    after_loss: Reaction,
    /// Whether every bet that can take odds is given the most.
    most_odds: bool,
}

/// What becomes of the stake on a bet that has been decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
enum Reaction {
    #[default]
    Same,
    Raise,
    Double,
    Lower,
    Restart,
    Stop,
}

const REACTIONS: [(Reaction, &str); 6] = [
    (Reaction::Same, "Bet the same again"),
    (Reaction::Raise, "Raise it by the first stake"),
    (Reaction::Double, "Double it"),
    (Reaction::Lower, "Lower it by the first stake"),
    (Reaction::Restart, "Go back to the first stake"),
    (Reaction::Stop, "Leave the table"),
];

/// A sketch, as the page shows it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SketchView {
    sketch: Sketch,
    stacks: Vec<Stack>,
    chips: Vec<ChipFace>,
    held: usize,
    reactions: Vec<(Reaction, &'static str)>,
    /// The strategy, which is empty while the felt is bare.
    text: String,
}

impl Sketch {
    /// Moves it to a table with `rules`. Stakes keep their ratio to the minimum.
    pub fn move_to(&mut self, rules: &Rules) {
        let (from, to) = (self.minimum, rules.minimum().cents());
        self.minimum = to;
        self.bets.retain_mut(|(name, cents)| {
            let offered = bet_named(rules, name).ok().filter(|&bet| rules.offers(bet));
            if from > 0 && offered.is_some_and(|bet| follows_minimum(rules, bet)) {
                *cents = (cents.saturating_mul(to) / from).min(rules.maximum().cents());
            }
            offered.is_some()
        });
    }

    /// Does `gesture` at the bet called `name`, with the chip that is held.
    pub fn touch(&mut self, rules: &Rules, rack: &Rack, name: &str, gesture: Gesture) -> Result {
        let bet = bet_named(rules, name)?;
        if !bet.can_be_made() {
            return Err(Failure::wrong(format!("`{bet}` is where a bet travels to"))
                .with_hint("put the chips on come or dont come"));
        }
        let place = self.bets.iter().position(|(known, _)| known == name);
        let stake = Money::from_cents(place.map_or(0, |place| self.bets[place].1));
        let table = Table::new(rules.clone(), Money::LIMIT);
        let stake = match gesture {
            Gesture::AddChip => rack.stake_after(&table, bet, stake, true),
            Gesture::TakeChip => rack.stake_after(&table, bet, stake, false),
            Gesture::TakeDown => Money::ZERO,
            Gesture::Press | Gesture::Switch => stake,
            Gesture::MostOdds => {
                self.most_odds = true;
                stake
            }
        };
        let entry = (name.to_owned(), stake.min(rules.maximum()).cents());
        match place {
            Some(place) => self.bets[place] = entry,
            None => self.bets.push(entry),
        }
        self.bets.retain(|&(_, cents)| cents > 0);
        Ok(())
    }

    /// Returns it with its chips and its text.
    pub fn view(self, rules: &Rules, rack: &Rack) -> Result<SketchView> {
        let bets = self.bets.iter();
        let bets =
            bets.map(|(name, cents)| Ok((bet_named(rules, name)?, Money::from_cents(*cents))));
        let mut bets: Vec<(Bet, Money)> = bets.collect::<Result<_>>()?;
        // Odds can be taken only once the flat bet is up.
        bets.sort_by_key(|(bet, _)| bet.kind().is_odds());
        Ok(SketchView {
            stacks: Vec::from_iter(bets.iter().map(|&(bet, stake)| Stack::new(bet, stake))),
            chips: rack.chips().map(ChipFace::from).into(),
            held: rack.held(),
            reactions: REACTIONS.into(),
            text: self.text(rules, &bets),
            sketch: self,
        })
    }

    fn text(&self, rules: &Rules, bets: &[(Bet, Money)]) -> String {
        let reactions = [("win", self.after_win), ("loss", self.after_loss)];
        let varies =
            (reactions.iter()).any(|(_, to)| matches!(to, Reaction::Raise | Reaction::Double));
        let has_unit = bets.iter().any(|&(bet, _)| follows_minimum(rules, bet));
        let mut paragraphs =
            Vec::from_iter(has_unit.then(|| "param unit = table_min\n".to_owned()));
        for &(bet, first) in bets {
            let (name, first) = (variable_for(bet), in_units(rules, bet, first));
            let mut lines = Vec::from_iter(varies.then(|| format!("var {name} = {first}\n")));
            for (decided, reaction) in reactions {
                let statement = match reaction {
                    Reaction::Stop => "stop".to_owned(),
                    Reaction::Raise => format!("{name} = min({name} + {first}, table_max)"),
                    Reaction::Double => format!("{name} = min({name} * 2, table_max)"),
                    Reaction::Lower if varies => format!("{name} = max({name} - {first}, {first})"),
                    Reaction::Restart if varies => format!("{name} = {first}"),
                    _ => continue,
                };
                lines.push(format!("on {decided} {bet}: {statement}\n"));
            }
            lines.push(match varies {
                true => format!("keep {name} on {bet}\n"),
                false => format!("bet {first} on {bet}\n"),
            });
            paragraphs.push(lines.concat());
        }
        if self.most_odds && !bets.is_empty() {
            paragraphs.push("bet max on odds\n".to_owned());
        }
        paragraphs.join(if varies { "\n" } else { "" })
    }
}

/// Returns whether the least stake on `bet` is the table's minimum, as it is not on odds or a hardway.
fn follows_minimum(rules: &Rules, bet: Bet) -> bool {
    !bet.kind().is_odds() && rules.minimum_on(bet) >= rules.minimum()
}

/// Spells a `stake` so that it rises and falls with the table's minimum, if its bet must.
fn in_units(rules: &Rules, bet: Bet, stake: Money) -> String {
    let (cents, unit) = (stake.cents(), rules.minimum().cents());
    let common = num_integer::gcd(cents, unit);
    match (cents / common, unit / common) {
        _ if !follows_minimum(rules, bet) => format!("{stake:#}"),
        (1, 1) => "unit".to_owned(),
        (times, 1) => format!("{times} * unit"),
        (times, parts) => format!("unit * {times} / {parts}"),
    }
}

/// Returns a name for the stake on `bet`. A side bet's own may have symbols, or start with a digit.
fn variable_for(bet: Bet) -> String {
    let name = bet
        .to_string()
        .replace(|it: char| !it.is_alphanumeric(), "_");
    let lead = if name.starts_with(char::is_alphabetic) {
        ""
    } else {
        "_"
    };
    format!("{lead}{name}_bet")
}

#[cfg(test)]
mod tests {
    use tumbledown_craps::{
        session::{Limits, Plan},
        strategy::{BuiltIn, Strategy},
    };

    use super::*;

    fn sketched(bets: &[&str], after_win: Reaction, after_loss: Reaction) -> String {
        let rules = Rules::standard();
        let rack = Rack::new(&rules);
        let mut sketch = Sketch {
            after_win,
            after_loss,
            ..Sketch::default()
        };
        for bet in bets {
            sketch.touch(&rules, &rack, bet, Gesture::AddChip).unwrap();
        }
        sketch.view(&rules, &rack).unwrap().text
    }

    fn plan(text: &str) -> Plan {
        let strategy = Strategy::parse("sketch", text).unwrap();
        Plan::new(
            &strategy,
            &Rules::standard(),
            Money::dollars(500),
            Limits::default(),
        )
        .unwrap()
    }

    #[test]
    fn chips_come_to_stakes_that_are_paid_in_full() {
        let text = sketched(
            &["pass odds", "pass", "place 6", "pass"],
            Reaction::Same,
            Reaction::Same,
        );
        assert!(
            text.contains("\nbet 2 * unit on pass\nbet unit * 6 / 5 on place 6\nbet "),
            "{text}"
        );
    }

    #[test]
    fn stakes_follow_the_table_minimum() {
        let text = sketched(&["pass", "place 6"], Reaction::Double, Reaction::Same);
        let rules = Rules::standard().with_minimum(Money::dollars(25)).unwrap();
        let strategy = Strategy::parse("sketch", &text).unwrap();
        let plan = Plan::new(&strategy, &rules, Money::dollars(500), Limits::default()).unwrap();
        assert_eq!(
            plan.shadow().unwrap().table().on_table(),
            Money::dollars(25 + 30)
        );
    }

    #[test]
    fn doubling_after_a_loss_plays_as_the_martingale() {
        let net = |text: &str, session| {
            let mut replay = plan(text).replay(&"sketch".into(), session);
            replay.by_ref().for_each(drop);
            replay.net()
        };
        let built = sketched(&["pass", "pass"], Reaction::Restart, Reaction::Double);
        for session in 1..=20 {
            assert_eq!(
                net(&built, session),
                net(BuiltIn::named("martingale").unwrap().text(), session)
            );
        }
    }

    #[test]
    fn every_bet_and_reaction_makes_a_strategy_that_the_table_takes() {
        let bets = Rules::standard().bets().filter(|bet| bet.can_be_made());
        let names = Vec::from_iter(bets.map(|bet| bet.to_string()));
        let names = Vec::from_iter(names.iter().map(String::as_str));
        for (reaction, _) in REACTIONS {
            let text = sketched(&names, Reaction::Raise, reaction);
            assert_eq!(text.matches("keep ").count(), names.len());
            plan(&text);
        }
    }
}

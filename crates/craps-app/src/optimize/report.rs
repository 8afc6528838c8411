//! The report of `craps optimize`.

use std::{collections::BTreeMap, io::Write};

use tumbledown_craps::optimize::{BestBet, CardRow};
use tumbledown_request::{
    Lines, Report, Result,
    columns::columns,
    object,
    wording::{Tone, paragraph},
    write_json,
};

use super::best_play::BestPlay;
use crate::dollars::Dollars;

impl Report for BestPlay {
    fn json(&self, out: &mut dyn Write) -> Result {
        let (optimum, search) = (&self.optimum, &self.search);
        let (rule, card) = (optimum.rule_of_thumb(), optimum.card());
        let row = |row: &CardRow| {
            let (cash, amount) = (row.cash.map(Dollars), Dollars(row.amount));
            object! { cash, bet: row.bet.to_string(), amount }
        };
        let play = |play: BestBet| {
            let odds = (play.odds.iter()).map(|&(point, stake)| (point.get(), Dollars(stake)));
            object! {
                cash: Dollars(play.cash),
                bet: play.bet.to_string(),
                amount: Dollars(play.amount),
                odds: BTreeMap::from_iter(odds),
                p_goal: play.p_goal,
            }
        };
        let json = object! {
            bankroll: Dollars(search.bankroll),
            goal: Dollars(search.goal),
            step: Dollars(optimum.step()),
            bets: Vec::from_iter(optimum.bets().map(|bet| bet.to_string())),
            p_goal: optimum.p_goal(),
            ceiling: optimum.ceiling(),
            mean_rolls: optimum.mean_rolls(),
            best_built_in: self.system.as_ref().map(|system| object! {
                strategy: system.name,
                p_goal: system.p_goal,
                p_goal_ci95: system.ci95,
                is_best: self.leader().is_some(),
            }),
            rule_of_thumb: object! {
                p_goal: rule.p_goal,
                bet: rule.bet.to_string(),
                cash_divisor: rule.cash_divisor,
                need_divisor: rule.need_divisor,
            },
            card: object! { p_goal: card.p_goal, rows: Vec::from_iter(card.rows.iter().map(row)) },
            policy: Vec::from_iter(optimum.plays().map(play)),
        };
        write_json(out, json)
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        out.say_in(Tone::Heading, paragraph(&self.headline()))?;
        let opening = format!("{} {}", self.first_bet(), self.length());
        out.say(paragraph(&opening))?;

        let ways = (self.ways().into_iter()).map(|way| vec![way.name, way.percent]);
        out.say_in(Tone::Heading, "\nThe chance of the goal")?;
        out.say(columns(&Vec::from_iter(ways), &[0]).join("\n"))?;

        let rows = (self.card().into_iter()).map(|row| vec![row.cash, row.amount, row.bet]);
        out.say_in(Tone::Heading, "\nThe card")?;
        out.say(columns(&Vec::from_iter(rows), &[0, 2]).join("\n"))?;
        out.say(paragraph(&self.odds_advice()))?;

        out.say_in(Tone::Heading, "\nThe rule of thumb")?;
        out.say(paragraph(&self.rule()))?;
        out.say(format!("\n{}", paragraph(&self.scope())))?;
        out.say(format!("Table: {}", self.search.rules))
    }
}

//! The JSON of `craps optimize`.

use std::collections::BTreeMap;

use serde::Serialize;
use tumbledown_craps::optimize::{BestBet, CardRow};

use super::best_play::BestPlay;
use crate::dollars::Dollars;

#[derive(Serialize)]
pub(super) struct BestPlayReport {
    bankroll: Dollars,
    goal: Dollars,
    step: Dollars,
    bets: Vec<String>,
    p_goal: f64,
    ceiling: Option<f64>,
    mean_rolls: f64,
    best_built_in: Option<SystemReport>,
    rule_of_thumb: RuleReport,
    card: CardReport,
    policy: Vec<BestBetReport>,
}

#[derive(Serialize)]
struct SystemReport {
    strategy: &'static str,
    p_goal: f64,
    p_goal_ci95: Option<[f64; 2]>,
    is_best: bool,
}

#[derive(Serialize)]
struct RuleReport {
    p_goal: f64,
    bet: String,
    cash_divisor: usize,
    need_divisor: usize,
}

#[derive(Serialize)]
struct CardReport {
    p_goal: f64,
    rows: Vec<RowReport>,
}

#[derive(Serialize)]
struct RowReport {
    cash: [Dollars; 2],
    bet: String,
    amount: Dollars,
}

#[derive(Serialize)]
struct BestBetReport {
    cash: Dollars,
    bet: String,
    amount: Dollars,
    odds: BTreeMap<u8, Dollars>,
    p_goal: f64,
}

impl BestPlayReport {
    pub(super) fn of(best: &BestPlay) -> Self {
        let (optimum, search) = (&best.optimum, &best.search);
        let row = |row: &CardRow| RowReport {
            cash: row.cash.map(Dollars),
            bet: row.bet.to_string(),
            amount: Dollars(row.amount),
        };
        let play = |play: BestBet| BestBetReport {
            cash: Dollars(play.cash),
            bet: play.bet.to_string(),
            amount: Dollars(play.amount),
            odds: (play.odds.iter())
                .map(|&(point, stake)| (point.get(), Dollars(stake)))
                .collect(),
            p_goal: play.p_goal,
        };
        let rule = optimum.rule_of_thumb();
        Self {
            bankroll: Dollars(search.bankroll),
            goal: Dollars(search.goal),
            step: Dollars(optimum.step()),
            bets: optimum.bets().map(|bet| bet.to_string()).collect(),
            p_goal: optimum.p_goal(),
            ceiling: optimum.ceiling(),
            mean_rolls: optimum.mean_rolls(),
            best_built_in: best.system.as_ref().map(|system| SystemReport {
                strategy: system.name,
                p_goal: system.p_goal,
                p_goal_ci95: system.ci95,
                is_best: best.leader().is_some(),
            }),
            rule_of_thumb: RuleReport {
                p_goal: rule.p_goal,
                bet: rule.bet.to_string(),
                cash_divisor: rule.cash_divisor,
                need_divisor: rule.need_divisor,
            },
            card: CardReport {
                p_goal: optimum.card().p_goal,
                rows: optimum.card().rows.iter().map(row).collect(),
            },
            policy: optimum.plays().map(play).collect(),
        }
    }
}

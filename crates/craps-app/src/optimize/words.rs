//! The best play in words, for the terminal and the page alike.

use serde::Serialize;
use tumbledown_craps::{
    optimize::{BestBet, CardRow},
    table::{Bet, BetKind, Money},
};
use tumbledown_request::wording::{counted, listed};

use super::best_play::BestPlay;
use super::systems::SystemChance;

/// One way to bet, and its chance of the goal.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct WayToGoal {
    pub(super) name: String,
    chance: f64,
    pub(super) percent: String,
    is_best: bool,
}

/// One row of the card.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct CardLine {
    pub(super) cash: String,
    pub(super) amount: String,
    pub(super) bet: String,
}

impl BestPlay {
    /// Returns the built-in system, if it does better than any play of one line bet.
    pub(super) fn leader(&self) -> Option<&SystemChance> {
        // A system's own answer is right only to about this much.
        (self.system.as_ref()).filter(|system| system.p_goal > self.optimum.p_goal() + 1e-9)
    }

    pub(super) fn headline(&self) -> String {
        let (bankroll, goal) = (self.search.bankroll, self.search.goal);
        let turns = format!("turns {bankroll} into {goal} with a chance of");
        let chance = percent(self.optimum.p_goal());
        match self.leader() {
            Some(system) => format!(
                "The built-in system {} {turns} {}. The best line play has {chance}.",
                system.name,
                with_margin(system)
            ),
            None => format!("The best line play {turns} {chance}."),
        }
    }

    pub(super) fn first_bet(&self) -> String {
        let play = self.optimum.first_play();
        let begin = self.leader().map_or("Begin", |_| "For that, begin");
        format!("{begin} with {}. {}", line_bet(&play), odds(&play))
    }

    pub(super) fn length(&self) -> String {
        let rolls = counted(self.optimum.mean_rolls().round(), "roll");
        format!("Play lasts {rolls} on average.")
    }

    /// Returns the ceiling, the best way that was found, and the others.
    pub(super) fn ways(&self) -> Vec<WayToGoal> {
        let way = |name: &str, chance| WayToGoal {
            name: name.to_owned(),
            chance,
            percent: percent(chance),
            is_best: false,
        };
        let optimum = &self.optimum;
        let ceiling = (optimum.ceiling()).map(|most| way("No strategy of any kind can pass", most));
        let mut ways = vec![
            way("The best line play", optimum.p_goal()),
            way("The card", optimum.card().p_goal),
            way("The rule of thumb", optimum.rule_of_thumb().p_goal),
        ];
        if let Some(system) = &self.system {
            let name = format!("The best built-in system, {}", system.name);
            ways.push(WayToGoal {
                percent: with_margin(system),
                ..way(&name, system.p_goal)
            });
        }
        ways.rotate_right(self.leader().is_some().into());
        ways[0].is_best = true;
        ceiling.into_iter().chain(ways).collect()
    }

    pub(super) fn card(&self) -> Vec<CardLine> {
        let row = |row: &CardRow| CardLine {
            cash: match row.cash {
                [least, most] if least == most => least.to_string(),
                [least, most] => format!("{least} to {most}"),
            },
            amount: row.amount.to_string(),
            bet: format!("on {}", spoken(row.bet)),
        };
        self.optimum.card().rows.iter().map(row).collect()
    }

    /// Returns the odds that go with both the card and the rule of thumb.
    pub(super) fn odds_advice(&self) -> String {
        let (goal, step) = (self.search.goal, self.optimum.step());
        let risk = (self.search.max_risk).map(|risk| format!(" with {risk} on the table"));
        let is_coarse = step > self.search.rules.chip();
        let steps = is_coarse.then(|| format!(", rounded up to a step of {step}"));
        format!(
            "Add the most odds that you can{}, but only as much as would take you to {goal}{}.",
            risk.unwrap_or_default(),
            steps.unwrap_or_default()
        )
    }

    pub(super) fn rule(&self) -> String {
        let (rule, rules) = (self.optimum.rule_of_thumb(), &self.search.rules);
        let share = |divisor| match divisor {
            1 => "all".to_owned(),
            _ => format!("1/{divisor}"),
        };
        let risk = (self.search.max_risk).map(|risk| format!(" (counting no more than {risk})"));
        format!(
            "On {}, bet {} of your cash{} or {} of what you still need, whichever is less. Round \
             down to a step of {}, and bet at least {}. Add odds as for the card.",
            spoken(rule.bet),
            share(rule.cash_divisor),
            risk.unwrap_or_default(),
            share(rule.need_divisor),
            self.optimum.step(),
            rules.minimum_on(rule.bet),
        )
    }

    /// Returns what was searched, and what the figures do not say.
    pub(super) fn scope(&self) -> String {
        let bets = Vec::from_iter(self.optimum.bets().map(spoken)).join(" or ");
        let risk = (self.search.max_risk).map(|risk| format!(", and at most {risk} on the table"));
        let (step, risk) = (self.optimum.step(), risk.unwrap_or_default());
        let caveat = match self.optimum.ceiling() {
            Some(_) => "Even the best play loses money on average.",
            None => "Some bet at this table favours the player, so there is no ceiling.",
        };
        format!(
            "Searched: every way of making one {bets} bet at a time, with any odds behind it, in \
             steps of {step}{risk}. {caveat}"
        )
    }
}

/// Returns `$70 on don't pass`.
pub(super) fn line_bet(play: &BestBet) -> String {
    format!("{} on {}", play.amount, spoken(play.bet))
}

/// Returns a sentence that gives the odds on each point.
pub(super) fn odds(play: &BestBet) -> String {
    let mut stakes: Vec<(Money, Vec<String>)> = Vec::new();
    for &(point, stake) in play.odds.iter().filter(|(_, stake)| *stake > Money::ZERO) {
        match stakes.iter_mut().find(|(known, _)| *known == stake) {
            Some((_, points)) => points.push(point.to_string()),
            None => stakes.push((stake, vec![point.to_string()])),
        }
    }
    let is_laid = play.bet.kind() == BetKind::DontPass;
    let verb = if is_laid { "Lay" } else { "Take" };
    match &stakes[..] {
        [] => format!("{verb} no odds."),
        [(stake, points)] if points.len() == play.odds.len() => {
            format!("{verb} {stake} in odds on any point.")
        }
        _ => {
            let each =
                (stakes.iter()).map(|(stake, on)| format!("{stake} on {}", listed(on, "or")));
            format!("{verb} odds of {}.", listed(&Vec::from_iter(each), "and"))
        }
    }
}

fn with_margin(system: &SystemChance) -> String {
    let margin = (system.ci95).map(|[least, most]| format!(" ± {:.2}", 50.0 * (most - least)));
    percent(system.p_goal) + &margin.unwrap_or_default()
}

fn spoken(bet: Bet) -> String {
    bet.to_string().replace("dont", "don't")
}

/// Writes a chance finely enough to tell good ways to bet apart, however near 0 or 1 they are.
pub(super) fn percent(chance: f64) -> String {
    let from_edge = 100.0 * chance.min(1.0 - chance);
    let places = (2.0 - from_edge.log10().floor()).clamp(2.0, 8.0) as usize;
    match from_edge {
        ..1e-8 if chance < 0.5 => "<0.00000001%".to_owned(),
        _ => format!("{:.places$}%", 100.0 * chance),
    }
}

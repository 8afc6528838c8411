//! Fitting a tree to one table: folding constants, and finding mistakes before any dice are thrown.

mod checker;
mod counters;
mod expressions;

use std::mem;

use self::{checker::Checker, counters::TRUTH};
use super::{
    execute::negative_amount,
    scope::Scope,
    snapshot::Mentions,
    syntax::{
        Action, Amount, BetFact, Bets, Declaration, Expr, Items, Phrase, Press, Statement, Term,
        Trigger, Verb, Which, WinOrLoss,
    },
    widen,
};
use crate::{
    diagnostic::{MOST_MISTAKES, Mistake, Span},
    table::BetKind,
};

/// Fits `body` to the table of the player in `scope`. Returns what it reads or changes, the first
/// thing in it that a total alone cannot settle or answer, and its mistakes.
pub(super) fn fit(
    body: &mut [Statement],
    declarations: &[Declaration],
    scope: Scope,
) -> (Mentions, Option<Span>, Vec<Mistake>) {
    let mut checker = Checker::new(scope, declarations);
    checker.block(body);
    let mut mentions = checker.mentions;
    mentions.memory.retain(|&name| checker.remembered[name]);
    (mentions, checker.needs_both_dice, checker.mistakes)
}

impl Checker<'_> {
    fn block(&mut self, statements: &mut [Statement]) {
        let mut first_assigned = Vec::new();
        for statement in statements {
            if let Err(mistake) = self.action(&mut statement.action) {
                self.guarded = false;
                let has_room = self.mistakes.len() < MOST_MISTAKES;
                self.mistakes.extend(has_room.then_some(mistake));
            }
            if let Action::Assign(name, _) = statement.action
                && !mem::replace(&mut self.assigned[name], true)
            {
                first_assigned.push(name);
            }
        }
        for name in first_assigned {
            self.assigned[name] = false;
        }
    }

    fn action(&mut self, action: &mut Action) -> Result<(), Mistake> {
        if let Action::Press(site, Press::Full | Press::Half, _)
        | Action::Stake {
            site,
            verb: Verb::Press,
            ..
        } = *action
        {
            self.watch_press(site);
        }
        match action {
            Action::Stake {
                verb, amount, bets, ..
            } => self.stake(*verb, amount, bets)?,
            Action::Remove(_, bets) | Action::Call(_, bets, _) => self.bets(bets)?,
            Action::Press(_, press, bets) => self.press(*press, bets)?,
            Action::Move(_, bets) => {
                self.bets(&mut bets[0])?;
                self.target(Verb::Bet, &mut bets[1])?;
            }
            Action::Say(_, phrases) => {
                for phrase in phrases {
                    if let Phrase::Value(value) = phrase {
                        self.expr(value)?;
                    }
                }
            }
            Action::Assign(name, value) => {
                self.new_value(*name, value)?;
                if *name < widen::SMOOTH_NAMES {
                    widen::amount(value);
                }
            }
            Action::Add(_, value) | Action::Pay(Some(value)) => self.expr(value)?,
            Action::AssignItem(_, index, value) => {
                self.expr(index)?;
                self.expr(value)?;
            }
            Action::If(branches) => self.branches(branches)?,
            Action::For(items, body) => {
                if let Items::Each(items) = items {
                    self.all_constant(items)?;
                }
                self.block(body);
            }
            Action::On(trigger, body) => self.on(trigger, body)?,
            Action::Drop(..) | Action::Reset(_) | Action::Pay(None) | Action::Stop => {}
        }
        Ok(())
    }

    /// Has the presses at `site` watched, unless they wait for a win or a loss.
    fn watch_press(&mut self, site: usize) {
        let watched = &mut self.scope.player.loose_presses;
        if !self.awaits_decision && !watched.contains(&site) {
            watched.push(site);
        }
    }

    fn on(&mut self, trigger: &mut Trigger, body: &mut [Statement]) -> Result<(), Mistake> {
        let Trigger { outcome, bets, .. } = trigger;
        self.bets(bets)?;
        let query = match outcome {
            WinOrLoss::Win => BetFact::Won,
            WinOrLoss::Loss => BetFact::Lost,
        };
        self.mention_query(query, bets.possible());
        if let Some(nth) = &mut trigger.nth {
            self.expr(nth)?;
            let count = nth.constant().and_then(|count| count.whole());
            let count = count.filter(|&count| count > 0).ok_or_else(|| {
                let mistake = nth
                    .span
                    .mistake("this must be a fixed whole number, from 1 up");
                mistake.help(
                    "for a count that changes, write `on win inside` and compare `hits(inside)`",
                )
            })?;
            let cycle = if trigger.repeats { count } else { 0 };
            let (tally, all) = self.tally(*outcome, bets, count, cycle);
            trigger.tally = tally;
            self.mentions.ordinals.extend(all);
        }
        let outer = (self.it, self.awaits_decision);
        (self.it, self.awaits_decision) = (bets.possible(), true);
        self.block(body);
        (self.it, self.awaits_decision) = outer;
        Ok(())
    }

    /// Checks the branches that can be reached, and drops the rest.
    fn branches(&mut self, branches: &mut Vec<(Expr, Vec<Statement>)>) -> Result<(), Mistake> {
        for (mut condition, mut body) in mem::take(branches) {
            self.expr_up_to(&mut condition, TRUTH)?;
            let settled = condition.constant().map(|truth| !truth.is_zero());
            if settled != Some(false) {
                let awaited = self.awaits_decision || follows_a_decision(&condition);
                let outer = mem::replace(&mut self.awaits_decision, awaited);
                self.block(&mut body);
                self.awaits_decision = outer;
                branches.push((condition, body));
            }
            if settled == Some(true) {
                break;
            }
        }
        Ok(())
    }

    /// Checks bets that a statement puts money on.
    fn target(&mut self, verb: Verb, bets: &mut Bets) -> Result<(), Mistake> {
        self.bets(bets)?;
        let possible = bets.possible();
        let rules = self.scope.player.table.rules();
        self.mentions.timing |= possible.meets(rules.timed());
        if possible.meets(rules.need_both_dice()) {
            self.needs_both_dice.get_or_insert(bets.span);
        }
        let travelled = match bets.which {
            Which::One(bet) => bet.number().map(|_| bet.kind()),
            Which::Numbered(kind, _) => Some(kind),
            _ => None,
        };
        if verb == Verb::Bet && matches!(travelled, Some(BetKind::Come | BetKind::DontCome)) {
            let mistake = bets
                .span
                .mistake("only the dice can move this bet to a number");
            return Err(mistake.help("leave the number out, or bet on `put N` or `lay N`"));
        }
        Ok(())
    }

    fn press(&mut self, press: Press, bets: &mut Bets) -> Result<(), Mistake> {
        self.bets(bets)?;
        if matches!(press, Press::Power | Press::Parlay) {
            self.mention_query(BetFact::Winnings, bets.possible());
        }
        if press == Press::Parlay {
            self.mentions.parlays |= bets.possible();
        }
        Ok(())
    }

    fn stake(&mut self, verb: Verb, amount: &mut Amount, bets: &mut Bets) -> Result<(), Mistake> {
        self.target(verb, bets)?;
        if let Amount::Dollars(amount) | Amount::TimesFlat(amount) = amount {
            self.expr(amount)?;
            widen::amount(amount);
            if let Some(value) = amount.constant().filter(|value| value.is_negative()) {
                return Err(negative_amount(value, amount.span));
            }
        }
        Ok(())
    }
}

/// Returns whether `condition` can hold only just after some bet has won or lost.
fn follows_a_decision(condition: &Expr) -> bool {
    match &condition.term {
        Term::Query(BetFact::Won | BetFact::Lost | BetFact::Winnings, _) => true,
        Term::And(parts) => parts.iter().any(follows_a_decision),
        Term::Or(parts) => parts.iter().all(follows_a_decision),
        _ => false,
    }
}

//! The statements that act on the table.

use super::executor::{Executor, TurnResult};
use crate::{
    Point,
    diagnostic::{Mistake, Span},
    strategy::{
        evaluate::overflow,
        number::Number,
        scope::Scope,
        syntax::{Amount, Bets, Expr, Speaker, Verb},
    },
    table::{Bet, BetRefusal, BetSet, Call, Money, TableEvent},
};

impl Executor<'_> {
    #[inline]
    pub(super) fn stake(
        &mut self,
        site: usize,
        verb: Verb,
        amount: &Amount,
        bets: &Bets,
    ) -> Result<(), Mistake> {
        let named = self.scope.bets(bets)?;
        let table = &self.scope.player.table;
        let targets = match verb {
            Verb::Bet => named & (table.open() - table.up()),
            Verb::Keep => named & (table.open() | table.up()),
            Verb::Press | Verb::Resize => self.those_up(site, named, bets),
        };
        if targets.is_empty() {
            self.explain_no_bet(site, verb, named);
            return Ok(());
        }
        if let (true, Amount::Dollars(dollars)) = (bets.in_sets, amount) {
            return self.stake_in_sets(site, verb, dollars, named, targets);
        }
        for bet in targets {
            self.stake_one(site, verb, amount, bet)?;
        }
        Ok(())
    }

    /// Spreads `dollars` over `group` in whole sets, and applies the share of each of `targets`.
    fn stake_in_sets(
        &mut self,
        site: usize,
        verb: Verb,
        dollars: &Expr,
        group: BetSet,
        targets: BetSet,
    ) -> Result<(), Mistake> {
        let (amount, follows_cash) = self.dollars(dollars, None)?;
        let (cents, player) = (amount.cents(), &mut *self.scope.player);
        let cost = |group: BetSet| group.into_iter().map(share_of_a_set).sum::<i64>();
        let point = player.table.point();
        let off_point = BetSet::from_iter(group.into_iter().filter(|bet| bet.number() != point));
        if follows_cash {
            // Each mark rises with the amount, and tells whole sets from what lies between them.
            let mark = |set: i64| Money::from_cents(2 * (cents / set) + (cents % set).signum());
            player.trail.extend([group, off_point].map(cost).map(mark));
        }
        // A dealer knows that "$52 across" with the point on 6 leaves the 6 out.
        let fits = |group| cents % cost(group) == 0;
        let leaves_point = !fits(group) && fits(off_point) && self.speaker != Speaker::OldSave;
        let group = if leaves_point { off_point } else { group };
        let (sets, set) = (cents / cost(group), Money::from_cents(cost(group)));
        let Some(first) = (targets & group).into_iter().next() else {
            self.explain_no_bet(site, verb, group);
            return Ok(());
        };
        if sets == 0 && cents > 0 {
            self.refuse(site, first, BetRefusal::UnderOneSet { amount, set });
            return Ok(());
        }
        let mut has_bet = false;
        for bet in targets & group {
            let before = self.scope.player.table.stake(bet);
            self.apply(
                site,
                verb,
                Money::from_cents(sets * share_of_a_set(bet)),
                bet,
            );
            has_bet |= self.scope.player.table.stake(bet) != before;
        }
        if has_bet && !fits(group) {
            let (bet, amount) = (first, amount - amount.in_chips_of(set));
            self.report(site, TableEvent::LeftOver { bet, amount, set });
        }
        Ok(())
    }

    /// Tells a live player why none of `named` can be made.
    #[inline]
    fn explain_no_bet(&mut self, site: usize, verb: Verb, named: BetSet) {
        let table = &self.scope.player.table;
        if self.explains()
            && matches!(verb, Verb::Bet | Verb::Keep)
            && let Some(bet) = (named & table.up()).into_iter().chain(named).next()
        {
            let closed = table.takes(bet).err().filter(|_| !table.up().contains(bet));
            self.refuse(site, bet, closed.unwrap_or(BetRefusal::AlreadyUp));
        }
    }

    /// Returns those of `named` that are up. Naming one empty spot is a refusal.
    #[inline]
    pub(super) fn those_up(&mut self, site: usize, named: BetSet, bets: &Bets) -> BetSet {
        let up = named & self.scope.player.table.up();
        if !bets.is_group() {
            for bet in named - up {
                self.refuse(site, bet, BetRefusal::NotUp);
            }
        }
        up
    }

    fn stake_one(
        &mut self,
        site: usize,
        verb: Verb,
        amount: &Amount,
        bet: Bet,
    ) -> Result<(), Mistake> {
        let amount = match amount {
            Amount::Dollars(dollars) => self.amount(dollars, bet, None)?,
            Amount::TimesFlat(times) => self.amount(times, bet, bet.flat())?,
            Amount::Max if verb == Verb::Press => {
                self.scope.player.table.limit_on(bet) - self.scope.player.table.stake(bet)
            }
            Amount::Max => self.scope.player.table.limit_on(bet),
        };
        self.apply(site, verb, amount, bet);
        Ok(())
    }

    /// Does what `verb` says with an amount that has been worked out.
    #[inline(always)]
    pub(super) fn apply(&mut self, site: usize, verb: Verb, amount: Money, bet: Bet) {
        let before = self.scope.player.table.stake(bet);
        let asked = match verb {
            Verb::Press => Money::from_cents(amount.cents().saturating_add(before.cents())),
            _ => amount,
        };
        let chip = self.scope.player.table.rules().chip();
        if verb == Verb::Press && Money::ZERO < amount && amount < chip {
            self.refuse(site, bet, BetRefusal::UnderOneChip { amount, chip });
        } else if asked != before {
            self.set_stake(site, bet, asked, verb == Verb::Keep && !self.explains());
            if verb == Verb::Press && self.scope.player.table.stake(bet) > before {
                self.note_press(site, bet);
            }
        }
    }

    /// Remarks on a press that follows another of the same bet, with no win between.
    fn note_press(&mut self, site: usize, bet: Bet) {
        if !self.explains() && self.scope.player.loose_presses.contains(&site) {
            if self.scope.player.pressed.contains(bet) {
                self.report(site, TableEvent::PressedAgain { bet });
            }
            self.scope.player.pressed |= bet.into();
        }
    }

    /// Works out an amount for `bet` in dollars, or as a multiple of the stake on `flat`.
    #[inline(always)]
    fn amount(&mut self, expr: &Expr, bet: Bet, flat: Option<Bet>) -> Result<Money, Mistake> {
        let (amount, follows_cash) = self.dollars(expr, flat)?;
        if follows_cash {
            let player = &mut *self.scope.player;
            player.trail.push(player.table.as_seen(bet, amount));
        }
        Ok(amount)
    }

    /// Works out an amount, and returns also whether it follows cash.
    #[inline(always)]
    fn dollars(&mut self, expr: &Expr, flat: Option<Bet>) -> Result<(Money, bool), Mistake> {
        let (value, follows_cash) = self.scope.smooth(expr)?;
        if value.is_negative() {
            return Err(negative_amount(value, expr.span));
        }
        let dollars = match flat {
            Some(flat) => value.times(self.scope.player.table.stake(flat).into()),
            None => Some(value),
        };
        let amount = dollars
            .and_then(Number::to_money)
            .ok_or_else(|| overflow(expr.span))?;
        Ok((amount, follows_cash))
    }

    /// Sets a stake. With `where_allowed`, a bet that cannot change is left without a word.
    #[inline(always)]
    fn set_stake(&mut self, site: usize, bet: Bet, asked: Money, where_allowed: bool) {
        if self.scope.player.barred.contains(bet) {
            return;
        }
        let before = self.scope.player.table.stake(bet);
        let mut record = |event| match event {
            TableEvent::Cut { limit, .. }
                if where_allowed && limit == before && before > Money::ZERO => {}
            _ => {
                self.events += 1;
                (self.record)(site, event);
            }
        };
        match try_stake(&mut self.scope, &mut self.run, bet, asked, &mut record) {
            Ok(()) => {}
            Err(BetRefusal::CannotReduce | BetRefusal::CannotRaise | BetRefusal::UnderWay)
                if where_allowed => {}
            Err(refusal) => self.refuse(site, bet, refusal),
        }
    }

    /// Returns those of `bets` that are up. An empty spot is worth a word only to a live player.
    fn present(&mut self, site: usize, bets: &Bets) -> Result<BetSet, Mistake> {
        let named = self.scope.bets(bets)?;
        Ok(match self.explains() {
            true => self.those_up(site, named, bets),
            false => named & self.scope.player.table.up(),
        })
    }

    pub(super) fn remove(&mut self, site: usize, bets: &Bets) -> Result<(), Mistake> {
        let where_allowed = bets.is_group() && !self.explains();
        for bet in self.present(site, bets)? {
            // Odds may have come down already, with their flat bet.
            if self.scope.player.table.up().contains(bet) {
                self.set_stake(site, bet, Money::ZERO, where_allowed);
            }
        }
        Ok(())
    }

    pub(super) fn call(&mut self, site: usize, bets: &Bets, call: Call) -> Result<(), Mistake> {
        for bet in self.present(site, bets)? & BetSet::CALLABLE {
            if let Ok(Some(event)) = self.scope.player.table.call(bet, call) {
                self.report(site, event);
            }
        }
        Ok(())
    }
}

/// Sets a stake if the rules and cash allow it, and notes how that depended on cash.
#[inline(always)]
pub(super) fn try_stake(
    scope: &mut Scope,
    run: &mut TurnResult,
    bet: Bet,
    asked: Money,
    record: &mut impl FnMut(TableEvent),
) -> Result<(), BetRefusal> {
    let table = &mut scope.player.table;
    let stake = table.allowed_stake(bet, asked, record)?;
    let cost = table.cost(bet, stake);
    scope.leeway.reaches(table.cash(), cost);
    run.lowest_cash = run.lowest_cash.min(table.cash() - cost);
    table.commit(bet, stake, record)
}

/// Returns the cents that one set puts on a place bet. Dealers count so whatever the table's chips.
pub(in crate::strategy) fn share_of_a_set(bet: Bet) -> i64 {
    match bet.number().map(Point::get) {
        Some(6 | 8) => 600,
        _ => 500,
    }
}

#[cold]
pub(in crate::strategy) fn negative_amount(value: Number, span: Span) -> Mistake {
    span.mistake(format!("this amount is negative: {}", value.to_f64()))
        .help("write `max(0, ...)` to bet nothing instead, or use `resize` to lower a bet")
}

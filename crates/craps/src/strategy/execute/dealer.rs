//! The calls whose amounts a dealer works out: presses, parlays and moves.

use super::{
    executor::Executor,
    wagers::{share_of_a_set, try_stake},
};
use crate::{
    diagnostic::Mistake,
    strategy::syntax::{Bets, Press, Speaker, Verb},
    table::{Bet, BetKind, BetRefusal, Money, TableEvent},
};

impl Executor<'_> {
    pub(super) fn press(&mut self, site: usize, press: Press, bets: &Bets) -> Result<(), Mistake> {
        let named = self.scope.bets(bets)?;
        let won = named & self.scope.player.last.won;
        let needs_a_win = matches!(press, Press::Power | Press::Parlay);
        if let Some(bet) = named
            .into_iter()
            .next()
            .filter(|_| self.explains() && needs_a_win && won.is_empty())
        {
            self.refuse(site, bet, BetRefusal::DidNotWin);
            return Ok(());
        }
        let table = &self.scope.player.table;
        let (verb, targets) = match press {
            Press::Parlay if self.explains() => (Verb::Keep, won),
            Press::Parlay => (Verb::Keep, won & (table.open() | table.up())),
            Press::Power => (Verb::Press, self.those_up(site, won, bets)),
            Press::Full | Press::Half => (Verb::Press, self.those_up(site, named, bets)),
        };
        for bet in targets {
            let (table, last) = (&self.scope.player.table, &self.scope.player.last);
            let unit = table.rules().proper_unit(bet, table.point());
            let (stake, win) = (table.stake(bet), last.winnings[bet.index()]);
            let amount = match press {
                Press::Full => stake,
                Press::Half => Money::from_cents((stake.cents() + 1) / 2).up_to_multiple_of(unit),
                Press::Power => win.up_to_multiple_of(unit),
                Press::Parlay => last.stakes[bet.index()] + win,
            };
            self.apply(site, verb, amount, bet);
        }
        Ok(())
    }

    pub(super) fn move_bet(&mut self, site: usize, [from, to]: &[Bets; 2]) -> Result<(), Mistake> {
        let (from, to) = (self.scope.bets(from)?, self.scope.bets(to)?);
        let Some((from, to)) = from.into_iter().zip(to).next() else {
            return Ok(());
        };
        let before = self.scope.player.table.clone();
        let mut events = Vec::new();
        match self.try_move(from, to, &mut |event| events.push(event)) {
            Ok(()) => events
                .into_iter()
                .for_each(|event| self.report(site, event)),
            Err((bet, refusal)) => {
                self.scope.player.table = before;
                self.refuse(site, bet, refusal);
            }
        }
        Ok(())
    }

    /// Returns what the stake on `from` comes to on `to`. The same dollars move, but between place
    /// bets each $5 is $6 on the 6 and 8. A place bet is cut to its proper unit.
    fn stake_after_move(&self, from: Bet, to: Bet) -> Money {
        let table = &self.scope.player.table;
        let unit = |bet| table.rules().proper_unit(bet, table.point());
        let stake = table.stake(from);
        Money::from_cents(match (from.kind(), to.kind()) {
            _ if self.speaker == Speaker::OldSave => {
                (stake.cents() / unit(from).cents()).saturating_mul(unit(to).cents())
            }
            (BetKind::Place, BetKind::Place) => {
                let cents = stake.cents() * share_of_a_set(to) / share_of_a_set(from);
                cents - cents % unit(to).cents()
            }
            (_, BetKind::Place | BetKind::PlaceToLose) => stake.in_chips_of(unit(to)).cents(),
            _ => stake.cents(),
        })
    }

    /// Moves a bet, or stops part of the way and returns the bet that was refused.
    fn try_move(
        &mut self,
        from: Bet,
        to: Bet,
        record: &mut impl FnMut(TableEvent),
    ) -> Result<(), (Bet, BetRefusal)> {
        let table = &self.scope.player.table;
        let stake = self.stake_after_move(from, to);
        if !table.up().contains(from) {
            return Err((from, BetRefusal::NotUp));
        } else if table.up().contains(to) {
            return Err((to, BetRefusal::AlreadyUp));
        } else if stake == Money::ZERO {
            let minimum = table.rules().minimum_on(to);
            return Err((to, BetRefusal::UnderMinimum { stake, minimum }));
        }
        for (bet, stake) in [(from, Money::ZERO), (to, stake)] {
            try_stake(&mut self.scope, &mut self.run, bet, stake, record)
                .map_err(|refusal| (bet, refusal))?;
        }
        Ok(())
    }
}

//! Making, changing and calling bets.

use super::{
    bet::Bet,
    bet_kind::{BetKind, Taken},
    bet_set::BetSet,
    event::{BetRefusal, Call, TableEvent},
    layout::Table,
    money::Money,
    verdict::true_odds,
};

impl Table {
    /// Makes `bet`, or changes its stake. A stake of zero takes it down.
    ///
    /// The stake is rounded down to the chip and cut to [`Table::limit_on`].
    ///
    /// # Errors
    ///
    /// Refuses, and changes nothing, if the rules forbid it now or cash cannot cover it.
    pub fn set_stake(&mut self, bet: Bet, stake: Money) -> Result<Vec<TableEvent>, BetRefusal> {
        let mut events = Vec::new();
        let rules = self.rules.clone();
        let mut record = |event: TableEvent| events.push(rules.naming(event));
        let stake = self.allowed_stake(bet, stake, &mut record)?;
        self.commit(bet, stake, &mut record)?;
        Ok(events)
    }

    /// Calls `bet` on, off or back to normal, until it comes down. Returns the event if that is news.
    ///
    /// # Errors
    ///
    /// Refuses if the bet is not up, or is of a kind that always works.
    pub fn call(&mut self, bet: Bet, call: Call) -> Result<Option<TableEvent>, BetRefusal> {
        if !bet.kind().can_be_called() {
            return Err(BetRefusal::CannotCall);
        }
        if !self.up.contains(bet) {
            return Err(BetRefusal::NotUp);
        }
        let (before, bet_alone) = (self.call_on(bet), BetSet::from(bet));
        self.called_on = (self.called_on - bet_alone) | bet_alone.when(call == Call::On);
        self.called_off = (self.called_off - bet_alone) | bet_alone.when(call == Call::Off);
        Ok((before != call).then_some(TableEvent::Called { bet, call }))
    }

    /// Checks that the table takes `bet` at this moment, whatever the stake.
    ///
    /// # Errors
    ///
    /// Returns the reason why it does not.
    #[inline]
    pub fn takes(&self, bet: Bet) -> Result<(), BetRefusal> {
        if self.open().contains(bet) {
            return Ok(());
        }
        Err(match self.rules.settings().taken(bet) {
            _ if !self.rules.offers(bet) => BetRefusal::NotOffered,
            Taken::Always | Taken::AsDefined => BetRefusal::NotOffered,
            Taken::PointOff => BetRefusal::PointIsOn,
            Taken::PointOn => BetRefusal::PointIsOff,
            Taken::BehindFlat => BetRefusal::NoFlatBet,
            Taken::NewShooter => BetRefusal::ShooterHasRolled,
            Taken::AfterSeven => BetRefusal::NotAfterSeven,
            Taken::ByTravelling => BetRefusal::MustTravel,
        })
    }

    /// Returns the largest stake on `bet` now: the table maximum, or the limit on these odds.
    #[inline(always)]
    pub fn limit_on(&self, bet: Bet) -> Money {
        let settings = self.rules.settings();
        let most = match (bet.flat(), bet.number().or(self.point)) {
            (None, _) => settings.maximum,
            (Some(flat), Some(number)) => settings.most_odds(bet, self.stake(flat), number),
            (Some(_), None) => Money::ZERO,
        };
        if bet.flat().is_some() && most <= Money::LIMIT {
            most
        } else {
            most.min(Money::LIMIT).in_chips_of(settings.chip)
        }
    }

    /// Returns a mark that rises with `amount`, and is the same for amounts that the table treats
    /// alike on `bet`: none at all, each count of whole chips, and anything over the limit.
    #[inline]
    pub(crate) fn as_seen(&self, bet: Bet, amount: Money) -> Money {
        let cent = Money::from_cents(1);
        match amount {
            Money::ZERO => -cent,
            _ => amount
                .in_chips_of(self.rules.chip())
                .min(self.limit_on(bet) + cent),
        }
    }

    /// Returns the bets that the table takes at this moment.
    #[inline(always)]
    pub(crate) fn open(&self) -> BetSet {
        let moment = [self.point.is_some(), self.new_shooter, self.after_seven];
        self.rules.open_at(moment) | self.numbered().odds_behind()
    }

    /// Returns the stake that the rules make of `asked`, without looking at cash.
    #[inline(always)]
    pub(crate) fn allowed_stake(
        &self,
        bet: Bet,
        asked: Money,
        record: &mut impl FnMut(TableEvent),
    ) -> Result<Money, BetRefusal> {
        let settings = self.rules.settings();
        let (before, limit) = (self.stake(bet), self.limit_on(bet));
        let whole = asked.max(Money::ZERO).in_chips_of(settings.chip);
        let stake = whole.min(limit);
        if before == Money::ZERO {
            self.takes(bet)?;
        } else if stake != before {
            self.may_change(bet, stake > before)?;
        }
        if whole > limit {
            record(TableEvent::Cut { bet, asked, limit });
        }
        if asked != Money::ZERO && whole < settings.least_stake(bet) {
            let minimum = self.rules.minimum_on(bet);
            return Err(BetRefusal::UnderMinimum {
                stake: asked,
                minimum,
            });
        }
        Ok(stake)
    }

    fn may_change(&self, bet: Bet, raising: bool) -> Result<(), BetRefusal> {
        let contract = (self.numbered() & BetSet::TAKE_ODDS).contains(bet);
        match (bet.kind().is_dont(), raising) {
            (false, false) if contract => Err(BetRefusal::CannotReduce),
            (true, true) if contract => Err(BetRefusal::CannotRaise),
            _ if self.under_way.contains(bet) => Err(BetRefusal::UnderWay),
            _ => Ok(()),
        }
    }

    /// Sets a stake that [`Table::allowed_stake`] gave, if cash covers it.
    #[inline(always)]
    pub(crate) fn commit(
        &mut self,
        bet: Bet,
        stake: Money,
        record: &mut impl FnMut(TableEvent),
    ) -> Result<(), BetRefusal> {
        let (from, needed, cash) = (self.stake(bet), self.cost(bet, stake), self.cash);
        if from == stake {
            return Ok(());
        }
        if needed > cash {
            return Err(BetRefusal::ShortOfCash { needed, cash });
        }
        self.restake(bet, stake, record);
        if self.pays_short(bet, stake) {
            let unit = self.rules.proper_unit(bet, self.point);
            record(TableEvent::Uneven { bet, stake, unit });
        }
        if stake < from
            && let Some(odds) = bet.odds()
            && self.stake(odds) > self.limit_on(odds)
        {
            self.restake(odds, self.limit_on(odds), record);
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn restake(&mut self, bet: Bet, to: Money, record: &mut impl FnMut(TableEvent)) {
        record(match (self.stake(bet), to) {
            (Money::ZERO, stake) => TableEvent::Made { bet, stake },
            (stake, Money::ZERO) => TableEvent::Removed { bet, stake },
            (from, to) => TableEvent::Resized { bet, from, to },
        });
        self.put(bet, to);
    }

    /// Returns whether `stake` loses money to rounding. A commission can round either way.
    #[inline(always)]
    fn pays_short(&self, bet: Bet, stake: Money) -> bool {
        let settings = self.rules.settings();
        let unit = self.rules.proper_unit(bet, self.point);
        if unit == settings.chip || stake.in_chips_of(unit) == stake {
            return false;
        }
        match (bet.kind(), bet.number().map(true_odds)) {
            (BetKind::Buy, Some(odds)) => settings.pays_short(bet, stake, odds),
            (BetKind::Lay, Some(odds)) => settings.pays_short(bet, stake, odds.inverse()),
            (BetKind::Place, _) => settings.bought(bet, stake).is_none(),
            _ => true,
        }
    }
}

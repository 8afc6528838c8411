//! Settling a roll, and clearing the table at the end of a session.

use super::{
    bet::Bet,
    bet_set::BetSet,
    event::{BetRefusal, TableEvent},
    layout::Table,
    machine::Transition,
    money::Money,
    ruling::Ruling,
};
use crate::{Decision, Roll, Total};

impl Table {
    /// Settles every bet on `roll` and moves the point. Returns what the roll meant for the
    /// shooter, and what it did to the bets.
    ///
    /// # Errors
    ///
    /// Refuses, and changes nothing, if a bet needs both dice and the roll is only a total, or if
    /// the player has won more than the table can count.
    pub fn roll(&mut self, roll: Roll) -> Result<(Decision, Vec<TableEvent>), BetRefusal> {
        self.can_settle(roll)?;
        if self.worth() > Money::LIMIT + Money::LIMIT {
            return Err(BetRefusal::HouseIsBroke);
        }
        let mut events = Vec::new();
        let rules = self.rules.clone();
        let decision = self.settle(roll, &mut |event| events.push(rules.naming(event)));
        Ok((decision, events))
    }

    /// Checks that `roll` says enough to settle every bet that is up.
    pub(crate) fn can_settle(&self, roll: Roll) -> Result<(), BetRefusal> {
        let enough = roll.dice().is_some() || !self.up.meets(self.rules.need_both_dice());
        enough.then_some(()).ok_or(BetRefusal::NeedsBothDice)
    }

    #[inline(always)]
    pub(crate) fn settle(&mut self, roll: Roll, record: &mut impl FnMut(TableEvent)) -> Decision {
        let total = roll.total();
        let decision = self.rules.variant().decide(self.point, total);
        // A come bet travels only once the bet already on its number has been paid.
        let mut travellers = [None; 2];
        for bet in self.up & self.rules.at_stake(self.point, total) {
            let verdict = match self.rules.settings().verdict(bet, self.point, roll) {
                Ruling::ByRule => self.advance(bet, roll),
                verdict => verdict,
            };
            match verdict {
                Ruling::Moves(to) => {
                    travellers[usize::from(bet.kind().is_dont())] = Some((bet, to))
                }
                verdict => self.pay(bet, verdict, record),
            }
        }
        for (from, bet) in travellers.into_iter().flatten() {
            let stake = self.stake(from);
            self.put(from, Money::ZERO);
            self.put(bet, stake);
            record(TableEvent::Moved { bet, stake });
        }
        self.point = decision.point();
        self.new_shooter = decision == Decision::SevenOut;
        self.after_seven = total == Total::SEVEN;
        decision
    }

    /// Moves the machine of a side bet on by one roll.
    #[inline(never)]
    fn advance(&mut self, bet: Bet, roll: Roll) -> Ruling {
        let Some(side) = self.rules.settings().side_bet(bet) else {
            return Ruling::Stands;
        };
        let (state, ruling) = match side.machine().after(self.state_of(side), roll) {
            Transition::To(state) => (state, Ruling::Stands),
            Transition::Settles(payout) => (0, side.ruling(payout)),
        };
        self.states[bet.side_index()] = state;
        self.under_way -= bet.into();
        self.under_way |= BetSet::from(bet).when(ruling == Ruling::Stands);
        ruling
    }

    #[inline(always)]
    fn pay(&mut self, bet: Bet, verdict: Ruling, record: &mut impl FnMut(TableEvent)) {
        let (settings, stake) = (self.rules.settings(), self.stake(bet));
        let event = match verdict {
            Ruling::Stands | Ruling::Moves(_) | Ruling::ByRule => return,
            _ if !self.is_working(bet) => match bet.flat() {
                Some(_) => TableEvent::Returned { bet, stake },
                None => return,
            },
            Ruling::Pushes => TableEvent::Pushed { bet, stake },
            Ruling::Loses => {
                let amount = settings.outlay(bet, stake);
                TableEvent::Lost { bet, stake, amount }
            }
            Ruling::Pays(ratio) => match settings.winnings(bet, stake, ratio) {
                (net, _) if net < Money::ZERO => TableEvent::Lost {
                    bet,
                    stake,
                    amount: -net,
                },
                (amount, commission) => TableEvent::Won {
                    bet,
                    stake,
                    amount,
                    commission,
                    stays: bet.kind().stays_after_a_win(),
                },
            },
        };
        if !matches!(event, TableEvent::Won { stays: true, .. }) {
            self.put(bet, Money::ZERO);
        }
        self.cash += event.gain();
        record(event);
    }

    /// Hands back every bet but those that must be played to a decision.
    pub(crate) fn hand_back(&mut self, record: &mut impl FnMut(TableEvent)) {
        let contracts = self.numbered() & BetSet::TAKE_ODDS;
        for bet in self.up - contracts - contracts.odds_behind() - self.under_way {
            self.restake(bet, Money::ZERO, record);
        }
    }
}

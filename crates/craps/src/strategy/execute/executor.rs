//! A turn that is under way, and what it has done so far.

use crate::{
    diagnostic::Span,
    strategy::{
        leeway::Leeway, number::Number, player::StrategyRun, scope::Scope, syntax::Speaker,
    },
    table::{Bet, BetRefusal, Money, TableEvent},
};

/// What one run of a strategy did, apart from its bets.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TurnResult {
    pub(crate) stopped: bool,
    /// Whether a bet was refused for lack of cash or for being under the minimum.
    pub(crate) thwarted: bool,
    pub(crate) leeway: Leeway,
    /// Whether a value followed cash, so that the leeway holds only where the trail is the same.
    pub(crate) followed_cash: bool,
    /// The least cash in hand, which is negative by the shortfall of a bet that it could not cover.
    pub(crate) lowest_cash: Money,
    pub(crate) steps: i32,
    /// What the rule of a side bet paid, and where it said so. One that stopped without it lost.
    pub(in crate::strategy) payout: Option<(Number, Span)>,
}

/// One run of a strategy. `record` hears of each event, with the site that caused it.
pub(in crate::strategy) struct Executor<'a> {
    pub(super) scope: Scope<'a>,
    pub(super) start: &'a StrategyRun,
    pub(super) record: &'a mut dyn FnMut(usize, TableEvent),
    /// How many events `record` has heard of.
    pub(super) events: usize,
    pub(super) speaker: Speaker,
    pub(super) run: TurnResult,
}

impl Executor<'_> {
    /// Returns whether to say why a statement did nothing, as a live player would want to know.
    #[inline]
    pub(super) fn explains(&self) -> bool {
        self.speaker != Speaker::Strategy
    }

    #[inline]
    pub(super) fn report(&mut self, site: usize, event: TableEvent) {
        self.events += 1;
        (self.record)(site, event);
    }

    pub(super) fn refuse(&mut self, site: usize, bet: Bet, refusal: BetRefusal) {
        if self.scope.player.barred.contains(bet) {
            return;
        }
        self.run.thwarted |= matches!(
            refusal,
            BetRefusal::ShortOfCash { .. }
                | BetRefusal::UnderMinimum { .. }
                | BetRefusal::UnderOneSet { .. }
        );
        self.report(site, TableEvent::Refused { bet, refusal });
    }
}

//! What a trip gains and costs away from the bets: comps, a rebate, coupons and tips.

use tumbledown_craps::{
    analysis::TripSummary,
    session::Plan,
    table::{Bet, BetKind, Money},
};
use tumbledown_request::{
    Failure, Flag, Request, Result,
    numbers::{self, MOST_CENTS},
};

use crate::figures::Figure;

/// The flags of the extras. Each is nothing unless it is given.
#[derive(Clone, Debug, Default)]
pub(super) struct TripExtras {
    comps: Option<f64>,
    rebate: Option<f64>,
    match_play: Option<f64>,
    free_bets: Option<f64>,
    tips: Option<f64>,
}

impl Request for TripExtras {
    fn flags() -> Vec<Flag<Self>> {
        let flags: [Flag<Self>; _] = [
            Flag::optional(
                "comps",
                "R",
                "The share of the theoretical loss that comes back as comps, such as 20%",
                share,
                |it| &mut it.comps,
            ),
            Flag::optional(
                "rebate",
                "R",
                "The share of a losing trip's loss that is paid back",
                share,
                |it| &mut it.rebate,
            ),
            Flag::optional(
                "match-play",
                "D",
                "A coupon that is played once on the pass line, beside as much of one's own",
                dollars,
                |it| &mut it.match_play,
            ),
            Flag::optional(
                "free-bets",
                "D",
                "Coupons that are played once on the pass line",
                dollars,
                |it| &mut it.free_bets,
            ),
            Flag::optional(
                "tips",
                "D",
                "The tips for each hour played",
                dollars,
                |it| &mut it.tips,
            ),
        ];
        flags.map(|flag| flag.under("Extras")).into()
    }
}

fn dollars(typed: &str) -> Result<f64> {
    numbers::cents(0..=MOST_CENTS)(typed).map(|cents| Money::from_cents(cents).to_f64())
}

/// Reads `20%`, `20` or `0.2`. A bare 1 could be all or a hundredth, so it is refused.
fn share(typed: &str) -> Result<f64> {
    let (above, below) = numbers::small(typed)?;
    let is_bare = !typed.contains('%');
    let share = above as f64 / below as f64 / if is_bare && above > below { 100.0 } else { 1.0 };
    let is_plain =
        (0.0..=1.0).contains(&share) && !typed.contains('$') && !(is_bare && above == below);
    is_plain.then_some(share).ok_or_else(|| {
        Failure::wrong("it must be a share from 0% to 100%").with_hint("for example: 20%")
    })
}

impl TripExtras {
    pub(super) fn has_comps(&self) -> bool {
        self.comps.is_some_and(|share| share > 0.0)
    }

    /// Returns the average gain from each. `rated` is the average net with fair dice.
    pub(super) fn figures(
        &self,
        plan: &Plan,
        trip: &TripSummary,
        rated: f64,
        pace: f64,
    ) -> Vec<Figure> {
        let pass =
            Bet::new(BetKind::Pass).and_then(|pass| plan.rules().odds_with_dice(pass, plan.dice()));
        let wins = pass.map_or(0.0, |odds| odds.win_chance().to_f64());
        let extras = [
            ("comps", "comps", self.comps, (-rated).max(0.0)),
            (
                "rebate",
                "rebate on losses",
                self.rebate,
                trip.average(|net| (-net.to_f64()).max(0.0)),
            ),
            // A win pays both halves, and a loss costs only one's own.
            (
                "match_play",
                "match play",
                self.match_play,
                2.0 * wins - (1.0 - wins),
            ),
            ("free_bets", "free bets", self.free_bets, wins),
            ("tips", "tips", self.tips, -trip.mean_rolls / pace),
        ];
        Vec::from_iter(extras.map(|(key, name, given, worth)| {
            let gain = given.map_or(0.0, |given| given * worth + 0.0);
            Figure::gain_within(&format!("extras/{key}"), name, gain, None)
        }))
    }
}

//! What a roll does to a bet. Play, replay, odds and analysis all ask here.

use super::{
    bet::Bet, bet_kind::BetKind, event::Call, pay_table::PAIR, ratio::Ratio, ruling::Ruling,
    settings::HouseRules,
};
use crate::{Decision, Point, Roll, Total};

/// Returns the odds against `number` coming before a 7.
pub(super) fn true_odds(number: Point) -> Ratio {
    Ratio::new(Total::SEVEN.ways().into(), number.total().ways().into())
}

impl HouseRules {
    /// Returns whether the next roll can decide `bet`.
    #[inline(always)]
    pub(super) fn works(&self, bet: Bet, call: Call, point: Option<Point>) -> bool {
        match (call, bet.kind()) {
            (Call::Off, _) => false,
            (Call::On, _) => true,
            _ if point.is_some() => true,
            (_, BetKind::Hard) => self.hardways_on_come_out,
            (_, BetKind::Place | BetKind::Buy | BetKind::ComeOdds | BetKind::PutOdds) => false,
            _ => true,
        }
    }

    /// Judges `bet` on `roll`, thrown with `point` on.
    #[inline(always)]
    pub(super) fn verdict(&self, bet: Bet, point: Option<Point>, roll: Roll) -> Ruling {
        use BetKind::*;
        let (pays, total, kind) = (&self.pays, roll.total(), bet.kind());
        let rolled = total.get();
        // What a one-roll bet wins on this roll, alone or as a part of a split bet.
        let part = |kind| {
            let is_hit = matches!((kind, rolled), (AnyCraps, 2 | 3 | 12) | (AnySeven, 7))
                || matches!(
                    (kind, rolled),
                    (Two, 2) | (Three, 3) | (Eleven, 11) | (Twelve, 12)
                );
            pays.on(kind, 0).filter(|_| is_hit)
        };
        let horn = || [Two, Three, Eleven, Twelve].into_iter().find_map(part);
        match (kind, bet.number()) {
            (Pass | DontPass, _) => self.line(kind, point, total),
            (Come | DontCome | Put, number) => self.line(kind, number, total),
            (PassOdds | DontPassOdds, _) => at_true_odds(kind, point, total),
            (ComeOdds | DontComeOdds | PutOdds | Buy | Lay, number) => {
                at_true_odds(kind, number, total)
            }
            (Place | Big | Hard, _) if total == Total::SEVEN => Ruling::Loses,
            (Place | Big | Hard, number) if number.map(Point::total) != Some(total) => {
                Ruling::Stands
            }
            (Place | Big | Field, _) => paid(pays.on(kind, rolled)),
            (Hard, _) => paid(pays.on(kind, rolled).filter(|_| is_pair(roll))),
            (PlaceToLose, Some(number)) if total == Total::SEVEN => {
                paid(pays.on(kind, number.get()))
            }
            (PlaceToLose, number) if number.map(Point::total) == Some(total) => Ruling::Loses,
            (PlaceToLose, _) => Ruling::Stands,
            (AnySeven | AnyCraps | Two | Three | Eleven | Twelve, _) => paid(part(kind)),
            (Hop, _) => match roll.dice().and_then(|[one, other]| Bet::hop(one, other)) {
                hit if hit != Some(bet) => Ruling::Loses,
                _ => paid(pays.on(kind, if is_pair(roll) { PAIR } else { 0 })),
            },
            (Horn, _) => split(4, 1, horn()),
            (HornHigh, number) => {
                let high = number.map(Point::total) == Some(total);
                split(5, 1 + i64::from(high), horn())
            }
            (World, _) => split(5, 1, horn().or(part(AnySeven))),
            (CAndE, _) => split(2, 1, part(AnyCraps).or(part(Eleven))),
            (Fire | Small | Tall | All | Repeater | Own, _) => Ruling::ByRule,
        }
    }

    /// Judges a flat bet whose own point is `number`.
    #[inline(always)]
    fn line(&self, kind: BetKind, number: Option<Point>, total: Total) -> Ruling {
        match self.variant.decide(number, total) {
            Decision::Craps if kind.is_dont() && total.get() == self.bar => Ruling::Pushes,
            Decision::PointSet(point) => {
                Bet::numbered(kind, point.get()).map_or(Ruling::Stands, Ruling::Moves)
            }
            decision => match decision.won() {
                Some(won) if won != kind.is_dont() => Ruling::Pays(Ratio::EVEN),
                Some(_) => Ruling::Loses,
                None => Ruling::Stands,
            },
        }
    }
}

#[inline(always)]
fn at_true_odds(kind: BetKind, number: Option<Point>, total: Total) -> Ruling {
    match (number, kind.is_dont()) {
        (Some(number), false) if number.total() == total => Ruling::Pays(true_odds(number)),
        (Some(number), true) if total == Total::SEVEN => Ruling::Pays(true_odds(number).inverse()),
        (Some(number), _) if number.total() == total || total == Total::SEVEN => Ruling::Loses,
        _ => Ruling::Stands,
    }
}

fn paid(ratio: Option<Ratio>) -> Ruling {
    ratio.map_or(Ruling::Loses, Ruling::Pays)
}

/// Judges a bet in equal `parts`, of which `winners` win at `payout` while the others lose.
fn split(parts: i64, winners: i64, payout: Option<Ratio>) -> Ruling {
    let net = |part: Ratio| winners * part.win - (parts - winners) * part.stake;
    match payout.map(|part| Ratio::new(net(part), parts * part.stake)) {
        Some(Ratio { win: 0, .. }) => Ruling::Pushes,
        net => paid(net),
    }
}

fn is_pair(roll: Roll) -> bool {
    roll.dice().is_some_and(|[one, other]| one == other)
}

//! A night as it stands after its latest roll.

use serde::Serialize;
use tumbledown_craps::{
    Decision, Point, Total,
    session::Limits,
    strategy::Strategy,
    table::{Money, Table},
};
use tumbledown_request::{Line, Result, text, wording::counted};

use super::night::Night;
use crate::{Explain, casino::Thrown, money, wording};

/// All that the tracker shows of one night.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct NightView {
    point: Option<u8>,
    /// The rolls of each shooter, the first shooter first. The last has none after a seven-out.
    hands: Vec<Vec<Thrown>>,
    counts: Vec<TotalCount>,
    /// The rolls, the shooters and the longest hand, in words.
    tally: String,
    system: Option<FollowedSystem>,
}

/// How often one total has come.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct TotalCount {
    total: u8,
    seen: usize,
    /// With fair dice.
    expected: f64,
}

/// A system that is played over the night's rolls.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct FollowedSystem {
    name: String,
    /// What it would have won by now, unless it could not follow the rolls.
    net: Option<Line>,
    /// Its bets for the next roll, or why it has none.
    next: String,
}

impl Night {
    /// Plays the rolls through, for the point, the counts and the system.
    pub fn view(&self) -> NightView {
        let (mut point, mut hands, mut hand) = (None, Vec::new(), Vec::new());
        for (number, &roll) in (1..).zip(&self.rolls) {
            let decision = self.rules.variant().decide(point, roll.total());
            point = decision.point();
            hand.push(Thrown::new(number, (roll, decision)));
            if decision == Decision::SevenOut {
                hands.push(std::mem::take(&mut hand));
            }
        }
        let shooters = counted(hands.len() + usize::from(!hand.is_empty()), "shooter");
        hands.push(hand);
        let longest = hands.iter().map(Vec::len).max().unwrap_or(0);
        let count = |total: Total| TotalCount {
            total: total.get(),
            seen: self.rolls.iter().filter(|it| it.total() == total).count(),
            expected: self.rolls.len() as f64 * f64::from(total.ways()) / 36.0,
        };
        let rolls = counted(self.rolls.len(), "roll");
        NightView {
            point: point.map(Point::get),
            hands,
            counts: Total::all().map(count).collect(),
            tally: format!("{rolls}, {shooters}, longest hand {longest}"),
            system: self.system.as_ref().map(|system| self.follow(system)),
        }
    }

    fn follow(&self, system: &Strategy) -> FollowedSystem {
        let played = || -> Result<(Money, String)> {
            let plan = self.plan(system, Limits::default())?;
            let mut shadow = plan.shadow().map_err(Explain::explain)?;
            for &roll in &self.rolls {
                shadow.follow(roll).map_err(Explain::explain)?;
            }
            let next = match shadow.ending() {
                Some(ending) => format!("It plays no more: {}.", ending.words()),
                None => next_bets(shadow.table()),
            };
            Ok((shadow.net(), next))
        };
        let (net, next) = match played() {
            Ok((net, next)) => (Some((money::tone(net), format!("{net:+}")).into()), next),
            Err(why) => (None, format!("It cannot follow: {}.", why.message())),
        };
        let name = text::fit(system.name(), 50);
        FollowedSystem { name, net, next }
    }
}

fn next_bets(table: &Table) -> String {
    let bets = Vec::from_iter(table.bets().map(|(bet, _)| wording::standing(table, bet)));
    match bets.is_empty() {
        true => "Next: no bet.".to_owned(),
        false => format!("Next: {}.", bets.join(", ")),
    }
}

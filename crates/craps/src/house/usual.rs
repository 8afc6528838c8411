//! The side bets that every table has: fire, small, tall, all and the repeaters.

use std::sync::{Arc, OnceLock};

use crate::{
    Point, strategy,
    table::{Bet, BetKind, HouseRules, Money, Ratio, SideBet, Taken},
};

const SEEN: &str = "list seen = 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0";

/// Returns them in the order of the layout, with the payouts of `settings` written into their rules.
pub(super) fn side_bets(settings: &HouseRules) -> Vec<Arc<SideBet>> {
    let define = |bet: Bet| {
        let (taken, rule, pay_table) = match bet.kind() {
            BetKind::Fire => fire(settings),
            _ => (Taken::AfterSeven, before_a_seven(bet, settings), None),
        };
        Arc::new(SideBet {
            bet,
            taken,
            rule: format!("{SEEN}\n{rule}"),
            variant: settings.variant,
            pay_table,
            needs_both_dice: false,
            solved: OnceLock::new(),
            solve: |side| {
                let solved = strategy::explore(&side.rule, side.taken, side.variant, Money::ZERO);
                solved.expect("the usual side bets are sound at any payout")
            },
        })
    };
    let sides = Bet::all().filter(|bet| bet.kind().is_side());
    sides.map(define).collect()
}

fn pay(Ratio { win, stake }: Ratio) -> String {
    format!("pay {win} / {stake}")
}

fn before_a_seven(bet: Bet, settings: &HouseRules) -> String {
    let (counts, most, needed) = match (bet.kind(), bet.number()) {
        (_, Some(number)) => {
            let times = number.total().ways() + 1;
            (format!("roll == {number}"), times, times)
        }
        (BetKind::Small, _) => ("roll < 7".into(), 1, 5),
        (BetKind::Tall, _) => ("roll > 7".into(), 1, 5),
        _ => ("true".into(), 1, 10),
    };
    let payout = (settings.pays).on(bet.kind(), bet.number().map_or(0, Point::get));
    format!(
        "if roll == 7: lose
         if {counts}: seen[roll - 2] = min(seen[roll - 2] + 1, {most})
         if sum(seen) == {needed}: {}",
        payout.map_or("lose".into(), pay)
    )
}

/// A count of points that has no payout of its own earns the best one below it.
fn fire(settings: &HouseRules) -> (Taken, String, Option<String>) {
    let paid = |points| Some((points, settings.pays.on(BetKind::Fire, points)?));
    let paid = (1..=6).filter_map(paid);
    let line = |(points, payout)| format!("if sum(seen) >= {points}: {}\n", pay(payout));
    let rule = format!(
        "if point_made: seen[roll - 2] = 1
         if seven_out or sum(seen) == 6
           {}lose
         end",
        String::from_iter(paid.clone().rev().map(line))
    );
    let words = paid.map(|(points, payout)| format!("{payout} for {points}"));
    let words = words.reduce(|earlier, next| format!("{earlier}, {next}"));
    (Taken::NewShooter, rule, words)
}

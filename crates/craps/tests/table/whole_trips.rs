//! Days of sessions from one wallet.

use std::{collections::BTreeMap, ops::ControlFlow};

use tumbledown_craps::{
    analysis::{Error, Itinerary, Method, Trip, TripSummary},
    session::Limits,
    table::Money,
};

use crate::support::{assert_near, dollars, plan, solve};

const SYSTEM: &str = "bet 10 on pass\nbet min(20, cash) on pass odds\nbet 5 on field";

fn limits() -> Limits {
    Limits::default().rolls(6)
}

fn itinerary(buy_in: Option<i64>, day_limit: Option<i64>) -> Itinerary {
    Itinerary {
        days: 3,
        per_day: 2,
        buy_in: buy_in.map(dollars),
        day_limit: day_limit.map(dollars),
    }
}

fn run(itinerary: Itinerary, method: Method) -> Result<TripSummary, Error> {
    let trip = Trip {
        method,
        trips: Some(20_000),
        ..Trip::new(plan(SYSTEM, 120, limits()), itinerary)
    };
    trip.run(&"trips".into(), |_, _| ControlFlow::Continue(()))
}

/// Follows every wallet and every day's net through exact sessions, as the manual words it.
fn by_hand(buy_in: i64, day_limit: i64) -> (BTreeMap<i64, f64>, f64) {
    let (mut states, mut sessions, mut rolls) =
        (BTreeMap::from([((120, 0), 1.0)]), BTreeMap::new(), 0.0);
    for session in 0..6 {
        let mut next = BTreeMap::new();
        for ((wallet, today), chance) in states {
            let today = if session % 2 == 0 { 0 } else { today };
            let bankroll: i64 = buy_in.min(wallet).min(day_limit + today);
            if bankroll < 5 {
                *next.entry((wallet, today)).or_default() += chance;
                continue;
            }
            let summary = sessions
                .entry(bankroll)
                .or_insert_with(|| solve(&plan(SYSTEM, bankroll, limits())));
            rolls += chance * summary.mean_rolls();
            for (net, p) in summary.distribution().points() {
                let net = net.cents() / 100;
                assert!(today + net >= -day_limit);
                *next.entry((wallet + net, today + net)).or_default() += chance * p;
            }
        }
        states = next;
    }
    let mut nets = BTreeMap::new();
    for ((wallet, _), chance) in states {
        *nets.entry(wallet - 120).or_default() += chance;
    }
    (nets, rolls)
}

#[test]
fn an_exact_trip_is_its_sessions_composed_by_hand() {
    for (buy_in, day_limit) in [(Some(15), Some(20)), (Some(10), None), (Some(20), Some(15))] {
        let trip = run(itinerary(buy_in, day_limit), Method::Exact).unwrap();
        let (nets, rolls) = by_hand(buy_in.unwrap_or(9_999), day_limit.unwrap_or(9_999));
        assert_near(trip.mean_rolls, rolls, 1e-8);
        for (net, chance) in nets {
            assert_near(trip.chance(|it| it == dollars(net)), chance, 1e-11);
        }
    }
}

#[test]
fn a_simulated_trip_agrees_with_the_exact_one() {
    let [exact, played] = [Method::Exact, Method::Simulate]
        .map(|method| run(itinerary(Some(40), Some(60)), method).unwrap());
    assert_eq!((exact.trips, played.trips), (None, Some(20_000)));
    assert_near(
        played.mean_net,
        exact.mean_net,
        2.0 * played.margin.unwrap(),
    );
    assert_near(played.mean_rolls, exact.mean_rolls, 0.3);
    for bound in [-115, -60, 0, 100].map(dollars) {
        assert_near(
            played.chance(|net| net <= bound),
            exact.chance(|net| net <= bound),
            0.012,
        );
    }
    assert_eq!(played.days[0].points()[0].0, dollars(-60));
}

#[test]
fn a_trip_with_no_days_or_no_money_is_refused() {
    let usual = itinerary(None, None);
    for wrong in [
        Itinerary { days: 0, ..usual },
        Itinerary {
            per_day: 25,
            ..usual
        },
        Itinerary {
            buy_in: Some(Money::ZERO),
            ..usual
        },
    ] {
        assert_eq!(run(wrong, Method::Auto), Err(Error::Itinerary));
    }
}

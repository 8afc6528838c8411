//! The least bankroll with which a strategy bets and survives, found by trial.

use num_integer::gcd;

use crate::{session::Plan, table::Money};

/// No bankroll is tried that is over this many times the table maximum.
const MOST_MAXIMUMS: i64 = 1 << 16;

/// Returns the least bankroll at which the plan `survives`, or `None` if none is enough.
///
/// Each trial plays with that very bankroll, since a strategy may look at its cash, and the plan's
/// own has no part in it. Trials double from the table minimum, and then halve the gap.
pub(super) fn least<E>(
    plan: &Plan,
    mut survives: impl FnMut(&Plan) -> Result<bool, E>,
) -> Result<Option<Money>, E> {
    let rules = plan.rules();
    let unit = gcd(rules.chip().cents(), rules.minimum().cents());
    let bankroll = |units: i64| Money::from_cents(units * unit);
    let mut is_enough = |units| match plan.with_bankroll(bankroll(units)) {
        Ok(trial) => survives(&trial),
        Err(_) => Ok(false),
    };
    let most = rules.maximum().cents().saturating_mul(MOST_MAXIMUMS);
    let most = most.min(Money::LIMIT.cents()) / unit;
    let (mut short, mut enough) = (0, rules.minimum().cents() / unit);
    while !is_enough(enough)? {
        if enough >= most {
            return Ok(None);
        }
        (short, enough) = (enough, most.min(2 * enough));
    }
    while enough - short > 1 {
        let middle = short.midpoint(enough);
        match is_enough(middle)? {
            true => enough = middle,
            false => short = middle,
        }
    }
    Ok(Some(bankroll(enough)))
}

//! Random strategies, tables and terms, for property tests here and inside the crate.

use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}

fn one_of(choices: &'static str) -> impl Strategy<Value = &'static str> + Clone {
    select(choices.split('|').map(str::trim).collect::<Vec<_>>())
}

fn statement() -> impl Strategy<Value = String> {
    let bet = one_of(
        "pass | pass | come | come | dont pass | dont come | put 5 | place 6 | place 4 | place point | buy 4 |
         buy 9 | lay 10 | lay 6 | big 8 | hard 8 | field | any seven | two | hop 2 3 | horn | world | c and e |
         fire | small | make em all | place to lose 5 | horn high 3 | repeater 3 | pass odds | come odds | dont pass odds | dont come odds | put odds",
    );
    let odds = one_of("pass odds | come odds | dont pass odds | dont come odds | put odds");
    let amount = one_of(
        "0 | 1 | 5 | 5 | 6 | 10 | 10 | 12.5 | 25 | 9000 | wager | ladder[step] | cash / 9 | min(wager, cash) |
         min(cash, 12) | max(0, -profit) | winnings(place) | roll | max(0, shooter_profit) |
         share | share | max(0, 30 - share) | 6 * floor(cash / 50) | cash mod 13 | share + cash / 20 |
         5 + 5 * min(hits(place 6), 2) | peak_profit | 5 + losses(place point) |
         abs(profit) | 600 / (cash + 20) | max(0, cash / 3 - share)",
    );
    let group = one_of("everything | place | lay | odds | hard");
    let condition = one_of(
        "point_on | not point_on | new_shooter | won(pass) | lost(everything) | won(place 6) | seven_out |
         point_made | roll in 2, 6, 9 | low_die == high_die | count(come) < 2 | stake(pass) > 5 | cash > 40 |
         cash <= wager | 20.5 <= profit | profit == 10 | profit != 0 | profit < -15 | cash - 5 > 30 | share > 7 | cash > 9 * share |
         shooter_profit > 0 | shooter_rolls >= 3 | shooter_rolls mod 2 == 1 | hits(field) | hits(inside) >= 2 |
         hits(across except point) == 1 | losses(field) + hits(pass) < 2 | points_made > 0 | shooters in 0, 2 |
         1 < rolls | not rolls | peak_profit - profit >= 10 | strikes == 2 | cash - floor_cash >= 10 | floor_cash > profit / 2",
    );
    let action = prop_oneof![
        8 => (one_of("bet | bet | keep"), amount.clone(), bet.clone())
            .prop_map(|(verb, amount, bet)| format!("{verb} {amount} on {bet}")),
        3 => (one_of("max | 2x | 7x"), odds).prop_map(|(amount, odds)| format!("bet {amount} on {odds}")),
        1 => (bet.clone(), amount.clone()).prop_map(|(bet, amount)| format!("press {bet} by {amount}")),
        1 => (bet.clone(), amount).prop_map(|(bet, amount)| format!("resize {bet} to {amount}")),
        1 => prop_oneof![bet, group.clone()].prop_map(|bets| format!("remove {bets}")),
        1 => (group, one_of("on | off | normal")).prop_map(|(bets, call)| format!("call {bets} {call}")),
        2 => one_of(
            "bet 44 on inside | keep cash / 4 on across except point | bet 6 on place 8, 6 | press place 6 |
             half press inside | power press everything | parlay field | parlay place 6 |
             move place 6 to place 4 | move place point to buy 9 | strikes = strikes + 1 | say cash, rolls"
        ).prop_map(str::to_owned),
        2 => one_of(
            "wager = min(2 * wager, 80) | reset wager | step = (step + 1) mod 3 | ladder[step] = roll |
             share = max(0, profit / 2) | share = share / 2 | wager = floor(cash / 20) |
             for n in 6, 8: bet 6 on place n | if profit > 25: stop | if new_shooter: floor_cash = cash - 12"
        ).prop_map(str::to_owned),
    ];
    (proptest::option::of(condition), action).prop_map(|(condition, action)| match condition {
        Some(condition) => format!("if {condition}: {action}"),
        None => action,
    })
}

/// The text of a strategy and of a table file that go together.
pub(crate) fn strategy_and_table(most_lines: usize) -> impl Strategy<Value = (String, String)> {
    let rule = |choices| one_of(choices).prop_map(|rule| format!("{rule}\n"));
    let table = [
        rule("| | crapless = true"),
        rule("| | chip = 0.25 | chip = 5"),
        rule("| minimum = 10 | minimum = 1"),
        rule("| maximum = 20"),
        rule("| odds = '2x' | odds = '100x' | odds = '0x'"),
        rule("| commission_up_front = true | commission = '0%'"),
        rule("| | lay_commission_up_front = true | commission_rounding = 'down' | bar = 2"),
        rule("| hardways_on_come_out = false"),
        rule("| pays = { any_seven = 3, field_12 = 3, fire_2 = '3:2' }"),
    ];
    let start = one_of("| share = cash / 12 | share = max(5, 4% * cash)");
    (start, vec(statement(), 1..=most_lines), table).prop_map(|(start, lines, table)| {
        let (mut body, table) = (lines.join("\n"), table.concat());
        if table.contains("crapless") {
            body = body.replace("dont ", "").replace(" lay", " buy").replace(" to lose", "");
        }
        (
            format!("var wager = 5\nvar step = 0\nlist ladder = 5, 15, 10\nvar share = 6\nvar strikes = 0\nvar floor_cash = 0\n{start}\n{body}"),
            table,
        )
    })
}

/// The same for a strategy that never reads its money, and often plays its bets apart.
#[allow(dead_code, reason = "only the tests inside the crate use it")]
pub(crate) fn strands_and_table() -> impl Strategy<Value = (String, String)> {
    let line = one_of(
        "bet 10 on pass | bet 2x on odds | if count(come) < 1: bet 10 on come | bet 10 on dont pass | bet 10 on field |
         if point_on: bet 44 on inside | bet 50 on inside | bet 44 on inside except point | bet 5 on hard 8 | bet 1 on fire |
         for n in 6, 8: keep ladder[rung[n]] on place n | for n in 4, 10: bet 20 on buy n | bet 12 on place point |
         for n in 6, 8: if won(place n): rung[n] = min(rung[n] + 1, 2) | if seven_out: reset rung |
         for n in 0, 1: for m in 5, 8: if lost(place (m + n)) or won(place (m + n)): remove place (m + n) |
         on win inside: if stake(it) < 30: press it | on every 2 hits of inside: resize it to 30 |
         on win field: bet 5 on hard 6 | if won(pass): strikes = 1 | if lost(field): strikes = 0 |
         if strikes: bet 20 on lay 4 | if not point_on: remove place | if roll == 11: resize place 6 to 12 |
         if shooter_rolls == 2: call everything off | if hits(place 6) == 1: move place 6 to place 4 |
         if won(hard 8) and stake(hard 8) < 9: parlay hard 8 | if stake(place 8) > 12: remove place 5 |
         if roll == 5: rung[point] = 1 | for amount in ladder: if roll == 3: keep amount on big 6",
    );
    let table = one_of("| chip = 0.25 | commission_up_front = true | maximum = 25");
    (vec(line, 2..7), table).prop_map(|(lines, table)| {
        let start = "var strikes = 0\nlist ladder = 12, 30, 18\nlist rung = 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0";
        (format!("{start}\n{}", lines.join("\n")), table.to_owned())
    })
}

/// A bankroll in cents, small ones included.
pub(crate) fn bankroll() -> impl Strategy<Value = i64> {
    prop_oneof![
        1..3_000_i64,
        (1..300_i64).prop_map(|dollars| 100 * dollars),
        Just(1_000_000)
    ]
}

/// Shooters, rolls, a win limit and a loss limit in dollars.
pub(crate) type Terms = (Option<u64>, u64, Option<i64>, Option<i64>);

pub(crate) fn terms(most_rolls: u64) -> impl Strategy<Value = Terms> {
    use proptest::option::of;
    (of(1..4_u64), 1..=most_rolls, of(1..90_i64), of(1..90_i64))
}

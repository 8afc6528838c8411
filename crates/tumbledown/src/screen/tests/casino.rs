//! Betting by keyboard and mouse.

use std::collections::BTreeSet;

use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Rect;
use tumbledown_craps::table::Rules;

use super::player::Player;
use crate::screen::casino::FeltLayout;

fn seated() -> Player {
    Player::at_casino("Ada", "standard", 500)
}

/// Returns the cell in the row labelled `row`, under the number `column`.
fn under(player: &Player, row: &str, column: &str) -> (u16, u16) {
    (player.find(column).0, player.find(row).1)
}

/// Rolls with a pass bet until there is a point.
fn with_a_point() -> Player {
    let mut player = seated();
    while !player.text().contains("( ON )") {
        player = player.press("⏎ ").wait();
    }
    player
}

#[test]
fn the_arrow_keys_reach_every_spot_on_every_table_at_every_size() {
    let sizes = |table| [(80, 16), (101, 19), (132, 30)].map(|size| (table, size));
    for (table, (width, height)) in Rules::presets().flat_map(sizes) {
        let rules = Rules::preset(table).unwrap();
        let layout = FeltLayout::new(&rules, Rect::new(0, 0, width, height));
        for start in [0, layout.spots.len() - 1] {
            let (mut reached, mut frontier) = (BTreeSet::from([start]), vec![start]);
            while let Some(from) = frontier.pop() {
                let next =
                    [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|way| layout.neighbour(from, way));
                frontier.extend(next.into_iter().filter(|&spot| reached.insert(spot)));
            }
            assert_eq!(
                reached.len(),
                layout.spots.len(),
                "{table} at {width} x {height}"
            );
        }
    }
}

#[test]
fn the_focused_bet_shows_its_published_payout_and_edge() {
    let player = seated().sees("pass pays 1:1; house edge 1.41%");
    let six = under(&player, "Place", "SIX");
    let player = player
        .mouse(MouseEventKind::Moved, six)
        .sees("place 6 pays 7:6; house edge 1.52%");
    player
        .sees("on the table $0")
        .click("Seven")
        .sees("any seven pays 4:1; house edge 16.67%");
}

#[test]
fn chips_go_on_and_off_in_stakes_that_pay_in_full() {
    let player = seated();
    let six = under(&player, "Place", "SIX");
    let player = player
        .click_at(six)
        .sees("$6 on place 6")
        .press("⏎")
        .sees("$12 on place 6");
    let player = player.press("3⏎").sees("$42 on place 6").press("2");
    let player = player
        .mouse(MouseEventKind::Down(MouseButton::Right), six)
        .sees("$36 on place 6");
    player.press("x").sees("Cash $500, on the table $0");
}

#[test]
fn the_smallest_chip_still_makes_the_minimum_and_takes_it_all_back() {
    seated()
        .press("1⏎")
        .sees("$5 on pass")
        .press("⏎")
        .sees("$6 on pass")
        .press("--")
        .sees("on the table $0");
}

#[test]
fn the_table_refuses_a_bet_in_its_own_words() {
    seated()
        .click("COME")
        .sees("come refused")
        .sees("on the table $0");
    with_a_point().press("x").sees("pass refused");
}

#[test]
fn one_key_takes_three_four_or_five_times_odds() {
    let player = with_a_point().press("m");
    let stakes = ["$15", "$20", "$25"].map(|stake| format!("bet {stake} on pass odds"));
    let text = player.text();
    assert!(stakes.iter().any(|line| text.contains(line)), "{text}");
}

#[test]
fn a_bet_that_came_down_can_be_repeated() {
    let player = seated()
        .click("FIELD")
        .press("⏎ ")
        .wait()
        .sees("on the table $0");
    player
        .press("r")
        .sees("on the table $10")
        .press("r")
        .sees("no bet to repeat");
}

#[test]
fn a_place_bet_is_called_on_for_the_come_out_and_back() {
    let player = seated();
    let nine = under(&player, "Place", "NINE");
    let player = player.click_at(nine).sees("$5 on place 9 (off)").press("o");
    player
        .sees("$5 on place 9 pays")
        .press("o")
        .sees("$5 on place 9 (off)");
}

#[test]
fn a_key_lands_the_dice_before_it_can_bet() {
    let player = seated().press("↑↑ ⏎");
    assert!(player.find("Roll 1:").1 < player.find("bet $5 on field").1);
}

#[test]
fn a_bet_with_no_spot_is_made_from_the_list_and_shown_on_it() {
    let player = seated()
        .click("More…")
        .click("hop 1 1")
        .sees("bet $5 on hop 1 1");
    player.find("More…   $5");
    player
        .press("⏎")
        .sees("$5 on hop 1 1")
        .press("↓↓x")
        .sees("on the table $0");
}

#[test]
fn watching_a_strategy_leaves_the_players_own_game_alone() {
    let player = with_a_point();
    let before = player.text();
    let player = player
        .press("w⏎")
        .wait()
        .sees("the last shooter sevened out");
    assert_eq!(
        player.press("y").sees("session 3").press("⎋").text(),
        before
    );
}

#[test]
fn an_unsaved_game_is_not_left_by_one_key() {
    let player = with_a_point()
        .press("⎋")
        .sees("Leave the table?")
        .press("⎋")
        .sees("( ON )");
    assert!(!player.press("qq").app.is_open());
}

#[test]
fn a_large_amount_is_shortened_by_a_unit_and_never_by_losing_digits() {
    let player = Player::at_casino("Ada", "standard", 1_000_000_000)
        .sees("$1.1B│")
        .sees("$900M");
    player.press("tbet 1250 on hard 10⏎").sees("Hard … 1.2k");
}

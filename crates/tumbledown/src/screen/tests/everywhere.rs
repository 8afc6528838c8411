//! What holds on every screen.

use crossterm::event::Event;
use proptest::{prelude::*, test_runner::RngSeed};
use ratatui::style::{Color, Modifier};

use super::{
    gallery::{GALLERY, adventure, simulation},
    player::{Player, session},
};
use crate::screen::{dungeon::DungeonScreen, menu::Menu};

/// Returns the relative luminance, as WCAG defines it, of one of xterm's fixed colours.
fn luminance(colour: Color) -> Option<f64> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let channels = match colour {
        Color::Reset => return None,
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube @ 16..) => [36, 6, 1].map(|place| level((cube - 16) / place % 6)),
        other => panic!("{other} depends on the terminal's theme"),
    };
    let linear = channels.map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        share => ((share + 0.055) / 1.055).powf(2.4),
    });
    Some(0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2])
}

#[test]
fn every_letter_has_a_contrast_of_three_on_a_black_and_on_a_white_terminal() {
    for (name, reach) in GALLERY {
        let cells = reach().buffer.content.into_iter();
        for cell in cells.filter(|cell| cell.symbol().contains(char::is_alphanumeric)) {
            for paper in [0.0, 1.0] {
                let ink = luminance(cell.fg).unwrap_or(1.0 - paper) + 0.05;
                let paper = luminance(cell.bg).unwrap_or(paper) + 0.05;
                assert!((ink / paper).max(paper / ink) >= 3.0, "{name}: {cell:?}");
            }
        }
    }
}

#[test]
fn every_screen_has_hints_and_help_and_comes_back_from_any_size() {
    let is_notice = |name: &str| name.ends_with("help") || ["too_small", "failure"].contains(&name);
    for (name, reach) in GALLERY.iter().filter(|(name, _)| !is_notice(name)) {
        let mut player = reach().resize(80, 24);
        let hints = player.text().lines().last().unwrap().to_owned();
        assert!(
            hints.contains("? help") && hints.contains("Esc"),
            "{name}: {hints}"
        );
        let too_small = [(0, 0), (1, 1), (79, 24), (80, 23)];
        let roomy = [(81, 25), (97, 29), (80, 90), (400, 24), (300, 100)];
        for size in too_small.into_iter().chain(roomy) {
            player = player.resize(size.0, size.1);
            let has_hints = player.text().contains("? help");
            assert_eq!(has_hints, roomy.contains(&size), "{name}");
        }
        player.resize(80, 24).click("? help").sees("╭ Help ─");
    }
}

#[test]
fn keys_do_nothing_while_the_window_is_too_small_to_show_their_effect() {
    let player = Player::at_casino("Ada", "standard", 500).resize(40, 10);
    player
        .press("⏎ ")
        .resize(80, 24)
        .wait()
        .sees("on the table $0, net $0");
}

#[test]
fn the_menu_reaches_each_game_and_esc_comes_back() {
    let openings = [
        "What is your name?",
        "Take a seat",
        "How many games?",
        "A new dungeon",
        "Resume a saved",
    ];
    for (key, words) in ('1'..).zip(openings) {
        let game = Player::new(Menu::default()).press(&key.to_string());
        let menu = game.sees(words).press("⎋").sees("Dice and dungeons");
        assert!(!menu.press("⎋").app.is_open());
    }
}

#[test]
fn three_keys_from_the_menu_the_dice_are_rolled() {
    Player::new(Menu::default())
        .press("⏎⏎ ")
        .wait()
        .sees("Player rolled");
}

#[test]
fn each_game_from_the_menu_suggests_the_name_of_the_last() {
    Player::new(Menu::default())
        .press("1Ada⏎⎋2")
        .sees("Ada")
        .press("Grace⏎⎋")
        .sees("Dice and dungeons")
        .press("3⎋4")
        .sees("Name               Grace")
        .press("↓Edith⏎")
        .wait()
        .press("⎋1⏎")
        .sees("Craps · Edith ·");
}

#[test]
fn the_focus_shows_without_colour() {
    let reversed = |player: &Player, words| {
        player.buffer[player.find(words)]
            .modifier
            .contains(Modifier::REVERSED)
    };
    let menu = Player::new(Menu::default()).press("↓");
    assert!(reversed(&menu, "Casino") && !reversed(&menu, "Craps"));
    let casino = Player::at_casino("Ada", "standard", 500).press("↑↑");
    assert!(reversed(&casino, "FIELD") && !reversed(&casino, "PASS LINE"));
}

#[test]
fn long_wide_and_accented_names_leave_room_for_the_rest() {
    for name in [
        "W".repeat(900),
        "骰子".repeat(200),
        "Zoe\u{308} Ångström-".repeat(40),
    ] {
        let craps = Player::at_craps("", 7)
            .press(&name)
            .press("⏎")
            .press(&" ".repeat(40));
        craps
            .sees("… rolled")
            .sees("Rolls of both dice")
            .sees("[ Stop (n) ]")
            .sees("Seed: 7");
        Player::at_casino(&name, "standard", 500)
            .sees("…")
            .sees("Seed: 7");
        Player::new(DungeonScreen::playing(session(&name, adventure(), 7)))
            .sees("enters the dungeon")
            .sees("Seed: 7");
    }
}

#[test]
fn pasted_text_is_typed_into_a_field_and_is_never_a_command() {
    let paste = |words: &str| Event::Paste(words.to_owned());
    Player::at_craps("", 7)
        .send(paste("A\x1bda\n"))
        .press("⏎")
        .sees("Craps · Ada ·");
    let player = Player::at_casino("Ada", "standard", 500);
    let before = player.text();
    assert_eq!(player.send(paste("+ w\n")).wait().text(), before);
}

#[test]
fn a_refused_answer_says_why_and_can_be_typed_over() {
    let player = simulation().press("0⏎").sees("must be at least 1");
    player
        .press("12⏎")
        .wait()
        .sees("Games                   12");
}

#[derive(Clone, Debug)]
enum Fidget {
    Press(char),
    Click(u16, u16),
    Resize(u16, u16),
    Tick,
}

fn fidget() -> impl Strategy<Value = Fidget> {
    let keys: Vec<char> = "←↑→↓←↑→↓⏎⏎⇥⎋⇞   +-xmrotwfzny?125".chars().collect();
    prop_oneof![
        12 => prop::sample::select(keys).prop_map(Fidget::Press),
        4 => (0..100_u16, 0..30_u16).prop_map(|(x, y)| Fidget::Click(x, y)),
        1 => (78..140_u16, 23..45_u16).prop_map(|(width, height)| Fidget::Resize(width, height)),
        2 => Just(Fidget::Tick),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_run_of_keys_clicks_and_resizes_loses_the_hints(game in 0..5, fidgets in prop::collection::vec(fidget(), 60)) {
        let mut player = match game {
            0 => Player::at_craps("", 7),
            1 => Player::at_casino("Ada", "standard", 20),
            2 => Player::at_casino("Ada", "crapless", 1_000_000_000_000),
            3 => Player::at_casino("Ada", "bubble", 500),
            _ => Player::in_dungeon(adventure(), 7),
        };
        for fidget in fidgets {
            player = match fidget {
                Fidget::Press(key) => player.press(&key.to_string()),
                Fidget::Click(x, y) => player.click_at((x, y)),
                Fidget::Resize(width, height) => player.resize(width, height),
                Fidget::Tick => player.tick(3),
            };
            let text = player.text();
            prop_assert!(!player.app.is_open() || text.contains("Esc") || text.contains("too small"), "{text}");
        }
    }
}

//! The map, and getting about on it.

use std::{collections::BTreeSet, fs};

use crossterm::event::{MouseButton, MouseEventKind};
use tumbledown_dungeon::{
    Command, Difficulty, Direction, Dungeon as Level, Gems, Grade, Hazard, Position, Seed, Wrap,
};
use tumbledown_dungeon_app::{play::DungeonRequest, world::Recipe};
use tumbledown_request::UNWATCHED;

use super::{
    gallery::{adventure, arrow, asking, guarded, hinted, in_puzzle, keys, solution},
    player::{Player, session},
};
use crate::{
    files::Existing,
    save::{Kept, SaveChoice},
    screen::{dungeon::DungeonScreen, resume::Resume},
};

/// Returns a walk of `steps` from the start, and the positions on it, the start first.
fn ramble(level: &Level, steps: usize, seed: u64) -> (Vec<Direction>, Vec<Position>) {
    let mut luck = Seed::from(seed).stream("ramble");
    let (mut ways, mut trail) = (Vec::new(), vec![level.start()]);
    for step in 0..steps {
        let exits: Vec<_> = level.exits(trail[step]).iter().collect();
        ways.push(*luck.choose(&exits).unwrap());
        trail.push(level.grid().neighbour(trail[step], ways[step]).unwrap());
    }
    (ways, trail)
}

fn enter(level: &Level) -> Player {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    level.write_json(&mut file).unwrap();
    let mut settings = DungeonRequest::default();
    settings.world.level = Some(file.path().into());
    let session = Kept::enter(&settings, &SaveChoice::Unsaved, UNWATCHED);
    Player::new(DungeonScreen::playing(session.unwrap()))
}

#[test]
fn the_map_never_shows_an_unvisited_location() {
    for (seed, wrap) in (0..12).zip(Wrap::ALL.into_iter().cycle()) {
        let level = Level::builder(6, 8)
            .wrap(wrap)
            .interconnectivity(5)
            .treasure(100)
            .generate(seed)
            .unwrap();
        let (ways, trail) = ramble(&level, 40, seed);
        let mut player = enter(&level);
        // At this size a location has 6 columns and 3 rows, and shares its first column.
        let (x, y) = player.find("@");
        let (start_row, start_col) = (level.start().row as u16, level.start().col as u16);
        let (left, top) = (x - 6 * start_col, y - 3 * start_row);
        for (step, way) in ways.into_iter().enumerate() {
            let visited: BTreeSet<_> = trail[..=step].iter().collect();
            for position in level.grid().positions() {
                let x = left + 6 * position.col as u16;
                let y = top + 3 * position.row as u16;
                let cells = (y - 1..=y + 1).flat_map(|y| (x - 2..=x + 2).map(move |x| (x, y)));
                let drawn: String = cells.map(|cell| player.buffer[cell].symbol()).collect();
                assert_eq!(
                    drawn.trim() != "·",
                    visited.contains(&position),
                    "{position}\n{}",
                    player.text()
                );
            }
            player = player.press(arrow(way));
        }
    }
}

#[test]
fn what_lies_in_unvisited_locations_changes_no_cell_of_the_screen() {
    for (seed, size) in (0..8).zip([(80, 24), (200, 60)].into_iter().cycle()) {
        let bare = Level::builder(9, 11)
            .wrap(Wrap::Both)
            .treasure(0)
            .generate(seed)
            .unwrap();
        let (ways, trail) = ramble(&bare, 30, seed);
        let mut stocked = bare.clone();
        let unvisited = bare.grid().positions().filter(|it| !trail.contains(it));
        let stock = unvisited.filter(|&position| {
            stocked.add_arrows(position, 1).unwrap();
            stocked.add_treasure(position, Gems::new(1, 2, 3)).is_ok()
                && stocked.add_hazard(position, Hazard::Thief).is_ok()
        });
        assert!(stock.count() > 10);
        let mut players = [&bare, &stocked].map(|level| enter(level).resize(size.0, size.1));
        for way in ways {
            players = players.map(|player| player.press(arrow(way)));
            // The top row counts the thieves and the bottom one offers keys for hazards, which tells
            // nothing of where they are.
            let rows = usize::from(size.0)..usize::from(size.0 * (size.1 - 1));
            let [bare, stocked] = [0, 1].map(|index| &players[index].buffer.content[rows.clone()]);
            assert!(bare == stocked, "{}", players[1].text());
        }
    }
}

#[test]
fn the_player_stays_in_view_across_a_large_wrapping_grid_at_every_zoom() {
    let recipe = Recipe {
        rows: Some(25),
        cols: Some(30),
        wrap: Some(Wrap::Both),
        min_distance: Some(60),
        ..Recipe::default()
    };
    for zoom in ["", "z", "zz"] {
        let mut player = Player::in_dungeon(recipe.clone(), 3).press(zoom);
        for keys in solution(&recipe, 3) {
            assert_eq!(
                player.text().matches('@').count(),
                2,
                "one on the map, and one in the legend"
            );
            player = player.press(&keys);
        }
        player.sees("Ada has won!");
    }
}

#[test]
fn arrows_wasd_and_hjkl_in_either_case_make_the_same_moves() {
    let arrows = "↑→↓←↑↑→→↓↓←←↑";
    let after = |keys: &str| {
        let spelled: String = arrows
            .chars()
            .filter_map(|arrow| keys.chars().nth("↑→↓←".find(arrow)? / 3))
            .collect();
        Player::in_dungeon(Recipe::default(), 7)
            .press(&spelled)
            .text()
    };
    assert!(!after("↑→↓←").contains("moves 0"));
    for keys in ["wdsa", "kljh", "WDSA"] {
        assert_eq!(after(keys), after("↑→↓←"));
    }
}

#[test]
fn a_click_walks_back_to_a_known_place_and_never_through_the_dark() {
    let mut moves = solution(&Recipe::default(), 7);
    moves.retain(|key| "↑→↓←".contains(key.as_str()));
    let fresh = Player::in_dungeon(Recipe::default(), 7);
    let start = fresh.find("@");
    let walked = fresh.press(&moves.concat());
    let end = walked.find("@");
    let back = walked
        .click_at(start)
        .sees(&format!("moves {}", 2 * moves.len()));
    assert_eq!(back.find("@"), start);

    let hopeful = Player::in_dungeon(Recipe::default(), 7).click_at(end);
    let text = hopeful.text();
    assert!(text.contains("moves 0") || text.contains("moves 1"));
}

#[test]
fn a_click_on_the_mark_of_a_wrap_crosses_the_edge() {
    let recipe = Recipe {
        wrap: Some(Wrap::EastWest),
        ..Recipe::default()
    };
    let starts_by_a_wrap = |&seed: &u64| {
        let mut session = session("Ada", recipe.clone(), seed);
        session.game().here().position().col == 7
            && session.act(Command::Move(Direction::East)).is_ok()
    };
    let player = Player::in_dungeon(recipe.clone(), (0..).find(starts_by_a_wrap).unwrap());
    let (x, y) = player.find("@");
    assert_eq!(player.buffer[(x + 3, y)].symbol(), "►");
    player
        .sees("The east exit wraps")
        .click_at((x + 3, y))
        .sees("column 0");
}

#[test]
fn lowering_the_bow_costs_nothing_and_a_shot_costs_an_arrow() {
    let player = Player::in_dungeon(adventure(), 7)
        .press("f→⎋")
        .sees("arrows 3")
        .sees("moves 0");
    player
        .press("f")
        .click("[↑]")
        .click("[2]")
        .sees("arrows 2")
        .sees("moves 0");
}

#[test]
fn the_settings_dialog_makes_the_dungeon_that_the_same_flags_would() {
    let asked = asking(SaveChoice::Unsaved)
        .press("→→↓Ada↓↓↓←↓↓↓↓↓↓→↓7⏎")
        .wait();
    let keys = solution(&adventure(), 7);
    let keys = keys[..keys.len() - 1].concat();
    assert_eq!(
        asked.press(&keys).text(),
        Player::in_dungeon(adventure(), 7).press(&keys).text()
    );
}

#[test]
fn a_save_that_fails_is_shown_and_the_next_move_saves_both() {
    let folder = tempfile::tempdir().unwrap();
    let inner = folder.path().join("saves");
    let path = inner.join("cave.json");
    fs::create_dir(&inner).unwrap();
    let mut request = DungeonRequest::default();
    request.world.seed = Some(7.into());
    let save = SaveChoice::Save(path, Existing::Keep);
    let player = Player::new(DungeonScreen::digging(request, save).unwrap()).wait();
    let keys = solution(&Recipe::default(), 7);
    let mut moves = keys.into_iter().filter(|key| key != "t");

    fs::remove_dir_all(&inner).unwrap();
    let player = player
        .press(&moves.next().unwrap())
        .sees("That did not work");
    fs::create_dir(&inner).unwrap();
    player.press("⎋").press(&moves.next().unwrap());
    Player::new(Resume::new(&inner))
        .press("⏎")
        .wait()
        .sees("moves 2");
}

#[test]
fn a_hard_dungeon_fits_80_by_24() {
    let player = hinted(Difficulty::Hard, 0);
    let text = player.text();
    let rows = text.lines().skip(1).take(18);
    let map = String::from_iter(rows.flat_map(|row| row.chars().take(50)));
    assert_eq!(map.matches('·').count(), 8 * 12 - 1);
    player.sees("9 monsters, 6 pits, 2 thieves left");
}

#[test]
fn a_right_click_flags_a_place_and_counts_it_as_a_pit() {
    let player = hinted(Difficulty::Normal, 0).sees("3 pits");
    let (_, y) = player.find("@");
    let (x, _) = player.find("·     ·");
    let right_click = MouseEventKind::Down(MouseButton::Right);
    let player = player.mouse(right_click, (x, y + 3)).sees("2 pits");
    assert_eq!(player.buffer[(x, y + 3)].symbol(), "F");
    player.mouse(right_click, (x, y + 3)).sees("3 pits");
}

#[test]
fn the_ending_tells_a_death_once_and_shows_no_more_of_the_map() {
    let keys = solution(&Recipe::default(), 7).concat();
    let player = Player::in_dungeon(guarded(), 7).resize(130, 60);
    let text = player.press(&keys).text();
    assert_eq!(
        text.matches("eaten").count() + text.matches("eats you").count(),
        1
    );
    assert!(
        text.contains("strong smell was a warning") && text.matches('·').count() > 20,
        "{text}"
    );
}

#[test]
fn a_puzzle_picks_things_up_and_shares_only_the_first_attempt() {
    let puzzle = Level::puzzle(Grade::One, "daily-2026-03-09").unwrap();
    let win = puzzle.solve_blind().unwrap();
    let commands = win
        .commands()
        .iter()
        .filter(|it| !matches!(it, Command::Take(_)));
    let all = String::from_iter(commands.copied().map(keys));
    let first = in_puzzle(&[("daily", "2026-03-09")]).press(&all);
    assert!(
        first
            .text()
            .contains("grade 1: out with every gem, no hints"),
        "{}",
        first.text()
    );
    let second = first.press("r").press(&all).text();
    assert!(
        second.contains("You win") && !second.contains("every gem"),
        "{second}"
    );
}

#[test]
fn the_settings_can_ask_for_a_puzzle() {
    let player = asking(SaveChoice::Unsaved).press("←⏎").wait();
    assert!(
        player.text().contains("Grade 3 · 0 of"),
        "{}",
        player.text()
    );
}

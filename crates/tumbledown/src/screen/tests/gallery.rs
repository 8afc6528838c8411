//! Every screen and dialog, as a player would reach it.

use std::fs;

use tumbledown_dungeon::{Command, Difficulty, Direction, Wrap};
use tumbledown_dungeon_app::{
    play::DungeonRequest,
    world::{Recipe, World, any_size},
};
use tumbledown_request::{Failure, Request, Result, UNWATCHED};

use super::player::Player;
use crate::{
    files::{Disk, Existing},
    save::{Kept, SaveChoice},
    screen::{
        casino::Door,
        dungeon::DungeonScreen,
        frame::{CellCanvas, Help, Input, Screen, Step},
        menu::Menu,
        resume::Resume,
        simulation::SimulationScreen,
    },
};

pub(super) fn arrow(way: Direction) -> &'static str {
    ["↑", "→", "↓", "←"][way as usize]
}

fn level(recipe: &Recipe, seed: u64) -> tumbledown_dungeon::Dungeon {
    let world = World {
        recipe: recipe.clone(),
        seed: Some(seed.into()),
        ..World::default()
    };
    world.dungeon(any_size, &Disk, UNWATCHED).unwrap()
}

pub(super) fn keys(command: Command) -> String {
    match command {
        Command::Move(way) => arrow(way).to_owned(),
        Command::Shoot {
            direction,
            distance,
        } => format!("f{}{distance}", arrow(direction)),
        Command::Leave => "x".to_owned(),
        _ => "t".to_owned(),
    }
}

/// Returns the keys for each command that wins a dungeon.
pub(super) fn solution(recipe: &Recipe, seed: u64) -> Vec<String> {
    let commands = level(recipe, seed).solve().unwrap();
    commands.into_iter().map(keys).collect()
}

pub(super) fn guarded() -> Recipe {
    Recipe {
        monsters: Some(1),
        ..Recipe::default()
    }
}

pub(super) fn asking(save: SaveChoice) -> Player {
    Player::new(DungeonScreen::asking(DungeonRequest::default(), save))
}

pub(super) fn simulation() -> Player {
    Player::new(SimulationScreen::new(7.into()))
}

/// Presses Space so many `times` in the classic game.
fn rolled(seed: u64, times: usize) -> Player {
    Player::at_craps("Ada", seed).press(&" ".repeat(times))
}

pub(super) fn adventure() -> Recipe {
    Recipe {
        difficulty: Some(Difficulty::Normal),
        wrap: Some(Wrap::Both),
        ..Recipe::default()
    }
}

/// Plays all but the last `short` commands of the solution.
fn nearly_out(recipe: Recipe, short: usize) -> Player {
    let keys = solution(&recipe, 7);
    Player::in_dungeon(recipe, 7).press(&keys[..keys.len() - short].concat())
}

/// Plays the first `commands` of the blind win of a no-guess dungeon.
pub(super) fn hinted(difficulty: Difficulty, commands: usize) -> Player {
    let recipe = Recipe {
        difficulty: Some(difficulty),
        no_guess: true,
        ..Recipe::default()
    };
    let win = level(&recipe, 7).solve_blind().unwrap();
    let keys = String::from_iter(win.commands().iter().copied().take(commands).map(keys));
    Player::in_dungeon(recipe, 7).press(&keys)
}

pub(super) fn in_puzzle(flags: &[(&str, &str)]) -> Player {
    let play = DungeonRequest::read(flags.iter().copied()).unwrap();
    Player::new(DungeonScreen::playing(
        Kept::enter(&play, &SaveChoice::Unsaved, UNWATCHED).unwrap(),
    ))
}

fn betting(table: &str) -> Player {
    let player = Player::at_casino("Ada", table, 500)
        .click("PASS LINE")
        .click("Fire")
        .click("Hard 8");
    let player = player.press("tbet 12 on place 6⏎ ").wait();
    player
        .press("m")
        .click("COME")
        .click("FIELD")
        .press(" ")
        .wait()
}

fn saves() -> Player {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cave.json");
    let save = SaveChoice::Save(path, Existing::Keep);
    asking(save).press("⏎").wait();
    fs::write(folder.path().join("notes.txt"), "not a save").unwrap();
    Player::new(Resume::new(folder.path()))
}

/// A scene on which every key fails. Real failures name a path, which differs from run to run.
struct Unlucky;

impl Screen for Unlucky {
    fn draw(&mut self, _: &mut CellCanvas) {}

    fn handle(&mut self, _: &Input) -> Result<Step> {
        Err(Failure::unmet("the disk is full").with_hint("make some room"))
    }

    fn help(&self) -> &'static Help {
        &Help {
            about: "",
            keys: &[],
        }
    }
}

pub(super) type Exhibit = (&'static str, fn() -> Player);

pub(super) const GALLERY: &[Exhibit] = &[
    ("menu", || Player::new(Menu::default())),
    ("menu_help", || Player::new(Menu::default()).press("?")),
    ("too_small", || Player::new(Menu::default()).resize(60, 10)),
    ("failure", || Player::new(Unlucky).press("⏎")),
    ("resume_list", saves),
    ("resume_path", || {
        Player::new(Resume::new("no-such-folder".as_ref()))
    }),
    ("craps_name", || Player::at_craps("", 7)),
    ("craps_tumbling", || rolled(7, 1).tick(2)),
    ("craps_point", || rolled(7, 1).wait()),
    ("craps_closing", || rolled(7, 40)),
    ("craps_closing_other", || rolled(1, 40)),
    ("craps_closing_long", || rolled(5, 40)),
    ("craps_help", || rolled(7, 0).press("?")),
    ("simulation_games", simulation),
    ("simulation_refused", || simulation().press("1,5⏎")),
    ("simulation_progress", || simulation().press("1e13⏎")),
    ("simulation_figures", || simulation().press("1000⏎").wait()),
    ("casino_door", || Player::new(Door::new(7.into()))),
    ("casino_empty", || Player::at_casino("Ada", "standard", 500)),
    ("casino_bets", || betting("standard")),
    ("casino_large", || betting("standard").resize(120, 36)),
    ("casino_crapless", || betting("crapless")),
    ("casino_help", || betting("standard").press("?")),
    ("casino_more_bets", || betting("standard").click("More…")),
    ("casino_typing", || {
        betting("standard").press("tbet 5 on feild⏎")
    }),
    ("casino_leaving", || betting("standard").press("⎋")),
    ("casino_broke", || {
        Player::at_casino("Ada", "standard", 5)
            .click("Twelve")
            .press(" ")
            .wait()
    }),
    ("casino_strategies", || betting("standard").press("w")),
    ("watch_playing", || {
        betting("standard").press("w↓↓↓↓⏎").press(&"→".repeat(13))
    }),
    ("watch_over", || betting("standard").press("w↓↓↓↓⏎").wait()),
    ("dungeon_settings", || asking(SaveChoice::Unsaved)),
    ("dungeon_refused", || {
        asking(SaveChoice::Unsaved).press("↓↓↓↓↓99⏎").wait()
    }),
    ("dungeon_start", || Player::in_dungeon(Recipe::default(), 7)),
    ("dungeon_explored", || nearly_out(adventure(), 1)),
    ("dungeon_large", || {
        nearly_out(adventure(), 1).resize(130, 38)
    }),
    ("dungeon_scrolled", || {
        let large = Recipe {
            rows: Some(30),
            cols: Some(40),
            ..Recipe::default()
        };
        nearly_out(large, 1)
    }),
    ("dungeon_aiming", || {
        Player::in_dungeon(adventure(), 7).press("f→")
    }),
    ("dungeon_won", || nearly_out(adventure(), 0)),
    ("dungeon_dead", || {
        Player::in_dungeon(guarded(), 7).press(&solution(&Recipe::default(), 7).concat())
    }),
    ("dungeon_compact", || {
        hinted(Difficulty::Hard, 150).press("m")
    }),
    ("dungeon_hint", || {
        hinted(Difficulty::Normal, 30).press("mi")
    }),
    ("dungeon_puzzle", || {
        in_puzzle(&[("puzzle", "1"), ("seed", "7")]).press("oii")
    }),
    ("dungeon_lesson", || {
        in_puzzle(&[("lesson", "2")]).press("→")
    }),
    ("dungeon_giving_up", || {
        nearly_out(adventure(), 1).press("⎋")
    }),
    ("dungeon_help", || {
        Player::in_dungeon(adventure(), 7).press("?")
    }),
];

#[test]
fn each_screen_looks_as_its_snapshot_does() {
    let mut settings = insta::Settings::clone_current();
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    for (name, reach) in GALLERY {
        settings.bind(|| insta::assert_snapshot!(*name, reach().text()));
    }
}

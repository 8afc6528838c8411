//! Moving, taking and leaving.

use tumbledown_dungeon::{
    Command,
    Direction::{East, North, South, West},
    Event, Game, Gem, Gems, Kind, Loot, Outcome, ParseCommandError, Refusal,
};

use crate::support::{at, game, play};

const CAVES: &str = "
    S-o-$-E
        |
    o-o-3-o
    ";

#[track_caller]
fn assert_refused(game: &mut Game, command: &str, refusal: Refusal) {
    let everything = |game: &Game| {
        (
            game.player().clone(),
            game.here(),
            game.outcome(),
            Vec::from_iter(game.explored()),
        )
    };
    let before = everything(game);
    assert_eq!(game.apply(command.parse().unwrap()), Err(refusal));
    assert_eq!(everything(game), before);
}

#[test]
fn the_player_enters_at_the_start_with_nothing() {
    let game = game(CAVES);
    assert_eq!(
        (
            game.player().name(),
            game.player().gems(),
            game.player().arrows()
        ),
        ("Ada", Gems::default(), 0)
    );
    assert_eq!(
        (
            game.here().position(),
            game.here().kind(),
            game.here().exits().as_str()
        ),
        (at(0, 0), Kind::Cave, "E")
    );
}

#[test]
fn a_move_goes_one_location_even_in_a_tunnel() {
    let mut game = game(CAVES);
    assert_eq!(
        play(&mut game, "east"),
        [Event::Moved {
            direction: East,
            to: at(0, 1)
        }]
    );
    assert_eq!(
        (game.here().kind(), game.player().moves()),
        (Kind::Tunnel, 1)
    );
}

#[test]
fn a_move_can_cross_a_wrap() {
    let mut game = game("S E-o-o-");
    assert_eq!(
        play(&mut game, "west"),
        [Event::Moved {
            direction: West,
            to: at(0, 3)
        }]
    );
}

#[test]
fn a_refused_command_changes_nothing() {
    let mut game = game(CAVES);
    assert_refused(&mut game, "north", Refusal::Wall(North));
    assert_refused(&mut game, "take", Refusal::NothingToTake(Loot::Everything));
    assert_refused(&mut game, "leave", Refusal::NotAtEnd);
    assert_refused(&mut game, "shoot east 1", Refusal::NoArrows);
    play(&mut game, "e, e, s, take");
    assert_refused(&mut game, "shoot east 0", Refusal::OutOfRange(0));
    assert_refused(&mut game, "shoot east 6", Refusal::OutOfRange(6));
    play(&mut game, "n");
    assert_refused(
        &mut game,
        "take sapphires",
        Refusal::NothingToTake(Loot::Gems(Gem::Sapphire)),
    );
    assert_refused(
        &mut game,
        "take arrows",
        Refusal::NothingToTake(Loot::Arrows),
    );
}

#[test]
fn taking_one_kind_leaves_the_others_and_nothing_is_taken_twice() {
    let mut game = game(CAVES);
    assert_eq!(
        play(&mut game, "e, e, take rubies"),
        [Event::Took {
            gems: Gems::new(0, 2, 0),
            arrows: 0
        }]
    );
    assert_eq!(game.here().treasure(), Gems::new(1, 0, 0));
    play(&mut game, "take, w, e");
    assert_eq!(game.player().gems(), Gems::new(1, 2, 0));
    assert_refused(&mut game, "take", Refusal::NothingToTake(Loot::Everything));
}

#[test]
fn reaching_the_end_does_not_force_the_player_out_and_leaving_there_wins() {
    let mut game = game(CAVES);
    play(&mut game, "e, e, e");
    assert!(game.here().is_end());
    assert_eq!(game.outcome(), Outcome::Unfinished);
    assert_eq!(play(&mut game, "w, e, leave"), [Event::Left]);
    assert_eq!(game.outcome(), Outcome::Won);
    assert_refused(&mut game, "west", Refusal::GameOver);
}

#[test]
fn a_game_tells_only_of_locations_that_were_visited() {
    let mut game = game(CAVES);
    play(&mut game, "e, e, s, n");
    let visited = [at(0, 0), at(0, 1), at(0, 2), at(1, 2)];
    assert!(
        game.explored()
            .map(|(location, _)| location.position())
            .eq(visited)
    );
    assert!(
        game.grid()
            .positions()
            .filter(|&it| game.visited(it).is_some())
            .eq(visited)
    );
    assert_eq!(game.visited(at(0, 6)), None);
}

#[test]
fn commands_are_read_in_any_letter_case_and_read_back_from_their_own_text() {
    for (typed, command) in [
        ("N", Command::Move(North)),
        ("  South ", Command::Move(South)),
        ("go w", Command::Move(West)),
        ("TAKE", Command::Take(Loot::Everything)),
        ("take Ruby", Command::Take(Loot::Gems(Gem::Ruby))),
        ("take treasure", Command::Take(Loot::Treasure)),
        ("take arrows", Command::Take(Loot::Arrows)),
        (
            "Shoot  e\t3",
            Command::Shoot {
                direction: East,
                distance: 3,
            },
        ),
        ("leave", Command::Leave),
    ] {
        assert_eq!(typed.parse(), Ok(command));
        assert_eq!(command.to_string().parse(), Ok(command));
    }
}

#[test]
fn a_mistyped_command_says_which_form_was_meant() {
    for (typed, error) in [
        ("", ParseCommandError::Unknown),
        ("é", ParseCommandError::Unknown),
        ("north 3", ParseCommandError::Move),
        ("take gold", ParseCommandError::Take),
        ("shoot east", ParseCommandError::Shoot),
        ("shoot east -1", ParseCommandError::Shoot),
    ] {
        assert_eq!(typed.parse::<Command>(), Err(error));
    }
}

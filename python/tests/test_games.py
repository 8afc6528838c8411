import copy
import datetime
import json
import pickle

import pytest

import tumbledown as td

TWINS = [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]


def test_a_roll_tells_what_happened_to_each_bet():
    seat = td.Casino(bankroll=100)
    seat.do("bet 10 on pass")
    turn = seat.do("dice 3-4")
    assert (turn.dice, turn.total, turn.decision) == ([3, 4], 7, "a natural")
    assert [(event.event, event.bet, event.amount) for event in turn.events] == [
        ("won", "pass", 10)
    ]
    assert seat.net == 10


@pytest.mark.parametrize("twin_of", TWINS)
def test_a_copy_of_a_seat_goes_its_own_way_on_the_same_dice(twin_of):
    seat = td.Casino(seed=1)
    seat.do("bet 10 on field")
    twin = twin_of(seat)
    rolled = twin.roll()
    assert (seat.rolls, twin.rolls) == (0, 1)
    assert seat.roll() == rolled


@pytest.mark.parametrize("twin_of", TWINS)
def test_a_copy_of_a_game_goes_its_own_way(twin_of):
    game = td.Game(td.Dungeon(seed=7))
    twin = twin_of(game)
    twin.do(twin.here.exits[0])
    assert (game.moves, twin.moves) == (0, 1)


def test_a_refused_move_changes_nothing():
    game = td.Game(seed=7)
    before = game.to_dict()
    for command in ["leave", "dance", "look"]:
        with pytest.raises(td.InputError):
            game.do(command)
    assert game.to_dict() == before


def test_a_save_crosses_to_the_terminal_and_back(program):
    seat = td.Casino(seed=1)
    seat.roll()
    seat.save("a.json")
    assert json.loads(program("craps casino --resume a.json --json").stdout) == seat.to_dict()
    program("dungeon play --seed 7 --save b.json")
    assert td.Game.resume("b.json").here == td.Game(seed=7).here
    with pytest.raises(td.InputError, match="another game"):
        td.Casino.resume("b.json")


def test_a_hint_in_a_puzzle_gives_its_commands_only_at_the_third_stage():
    game = td.Game(puzzle=2, seed=1)
    hints = [game.hint() for _ in range(3)]
    assert [(hint.stage, bool(hint.commands)) for hint in hints] == [
        (1, False),
        (2, False),
        (3, True),
    ]
    assert game.hints == 3


def test_the_hints_win_a_days_puzzle_and_a_pickle_keeps_them():
    game = td.Game(daily=datetime.date(2026, 3, 14))
    while not game.is_over:
        for command in game.hint().commands:
            game.do(command)
    twin = pickle.loads(pickle.dumps(game))
    assert twin.share.startswith("Tumbledown 2026-03-14, grade 3: out with every gem")
    assert twin.hints == game.hints > 0


def test_a_dungeon_that_is_a_puzzle_is_played_as_one(program):
    cave = td.Dungeon(daily="2026-03-09")
    level = program("dungeon debug-map --daily=2026-03-09 --json").stdout
    assert cave.to_dict() == json.loads(level)
    assert td.Game(cave).puzzle == 1

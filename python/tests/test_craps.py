import json
import signal
import threading
from decimal import Decimal
from pathlib import Path

import numpy
import pytest

import tumbledown as td

NIGHT = [(3, 3), (4, 4), (5, 1), (6, 5), (2, 2), (3, 4)] * 40


@pytest.mark.parametrize(
    ("ask", "arguments"),
    [
        (
            lambda: td.analyze("martingale", shooters=2, stop_win=50, set={"unit": 15}, seed=1),
            "analyze martingale --shooters 2 --stop-win 50 --set unit=15 --seed 1",
        ),
        (lambda: td.replay("iron-cross", seed="friday"), "replay iron-cross --seed friday"),
        (lambda: td.backtest("paroli", dice=Path("log.txt")), "backtest paroli --dice log.txt"),
        (lambda: td.audit("log.txt"), "audit log.txt"),
        (lambda: td.optimize(bankroll=30, goal=60), "optimize --bankroll 30 --goal 60"),
        (lambda: td.odds(table="crapless"), "odds --table crapless"),
        (lambda: td.simulate(1e5, seed=3), "simulate --games 100k --seed 3"),
    ],
)
def test_an_answer_is_what_the_command_prints(program, ask, arguments):
    Path("log.txt").write_text("".join(f"{first}-{second}\n" for first, second in NIGHT))
    assert ask().to_dict() == json.loads(program(f"craps {arguments} --json").stdout)


def test_rolls_can_be_pairs_totals_or_an_array():
    totals = [sum(pair) for pair in NIGHT]
    forms = [NIGHT, totals, numpy.array(NIGHT), iter(totals)]
    assert len({td.backtest("pass-line", dice=dice).results[0].net for dice in forms}) == 1


def test_money_is_read_to_the_cent():
    for bankroll in [100.1 + 0.2, Decimal("100.30"), "$100.30"]:
        assert td.Casino(bankroll=bankroll).cash == 100.3


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: td.analyze("pass-line", bankrol=5), "bankroll"),
        (lambda: td.analyze("pass-line", bankroll=-5), "bankroll"),
        (lambda: td.analyze("pass-line", bankroll=float("nan")), "bankroll"),
        (lambda: td.analyze("pass-line", bankroll=object()), "cannot be"),
        (lambda: td.analyze("missing.craps"), "missing.craps"),
        (lambda: td.analyze(), "strategy"),
        (lambda: td.audit([7, 13]), "roll 2 is 13"),
        (lambda: td.audit([7, (3, 4)]), "mix"),
        (lambda: td.odds(threads=0), "threads"),
    ],
)
def test_a_wrong_request_is_an_input_error(ask, words):
    with pytest.raises(td.InputError, match=f"(?i){words}"):
        ask()


def test_a_mistake_in_a_strategy_has_its_line():
    with pytest.raises(ValueError, match="pass") as raised:
        td.Strategy("bet 5 on field\nbet 5 on pas")
    assert raised.value.line == 2


def test_a_number_that_reads_two_ways_is_refused_but_a_float_is_plain():
    with pytest.raises(td.InputError, match="ambiguous"):
        td.Strategy("bet min(cash, 10,500) on pass")
    scaled = td.Strategy("param scale = 1\nbet 80 * scale on pass")
    assert "$90 on pass" in str(td.replay(scaled, set={"scale": 1.125}, rolls=1))


def test_files_are_written_and_only_force_replaces_one():
    study = td.analyze("pass-line", shooters=1, chart="a.png", csv="a.csv")
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")
    assert study._repr_svg_().endswith("</svg>\n")
    with pytest.raises(td.InputError, match="already exists"):
        study.to_csv("a.csv")
    study.to_csv("a.csv", force=True)
    assert sorted(path.name for path in Path().iterdir()) == ["a.csv", "a.png"]


def test_force_never_replaces_an_input():
    Path("my.craps").write_text("bet 5 on pass")
    with pytest.raises(td.InputError, match="own input"):
        td.analyze("my.craps", csv="my.craps", force=True)


def test_a_long_call_lets_other_threads_run_and_stops_on_ctrl_c():
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        td.simulate(10**13)
    signal.signal(signal.SIGINT, previous)


def test_the_command_gives_the_programs_exit_status(program):
    assert program("craps analyze nothing").returncode == 2


def test_a_strategy_can_name_a_side_bet_of_its_table(tmp_path: Path) -> None:
    table = tmp_path / "mine.toml"
    table.write_text("side_bets = ['low dice']")
    study = td.analyze(td.Strategy("bet 18 on low dice"), table=table, rolls=1)
    assert study.results[0].mean_net == pytest.approx(-1)


def test_a_trip_has_its_extras_and_advice_has_five_systems() -> None:
    trip = td.trip("pass-line", days=2, rolls=1, free_bets=495, comps="20%").results[0]
    assert trip.p_ahead == pytest.approx((244 / 495) ** 2)
    assert trip.extras.free_bets == pytest.approx(244)
    assert len(td.advise(bankroll=100, rolls=10, aim="ahead").results) == 5

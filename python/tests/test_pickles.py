import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

import tumbledown as td

QUESTIONS = [
    lambda: td.analyze("pass-line", method="simulate", sessions=100),
    lambda: td.backtest("pass-line", dice=[7, 11, 2]),
    lambda: td.replay("martingale", rolls=9),
    lambda: td.optimize(bankroll=20),
    td.odds,
]


@pytest.mark.parametrize("ask", QUESTIONS)
def test_a_report_comes_out_of_a_pickle_as_it_went_in(ask):
    report = ask()
    twin = pickle.loads(pickle.dumps(report))
    assert (twin.to_dict(), str(twin)) == (report.to_dict(), str(report))


def test_an_unpickled_simulation_writes_the_csv_of_its_own_dice():
    study = td.analyze("pass-line", method="simulate", sessions=100)
    study.to_csv("first.csv")
    pickle.loads(pickle.dumps(study)).to_csv("second.csv")
    assert Path("first.csv").read_text() == Path("second.csv").read_text()


def test_reports_and_refusals_come_back_from_a_process_pool():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        study = pool.submit(td.analyze, td.Strategy("bet 10 on pass"), rolls=1).result()
        refusal = pool.submit(td.analyze, "martingail").exception()
    assert study.results[0].p_ahead == pytest.approx(244 / 495)
    assert isinstance(refusal, td.InputError)
    assert "martingale" in refusal.hint


def test_what_the_release_59bee80_pickled_still_opens():
    kept = pickle.loads((Path(__file__).parent / "released.pickle").read_bytes())
    assert (kept["casino"].cash, kept["casino"].on_table) == (792, 122)
    assert (kept["game"].position, kept["game"].hints) == ({"row": 2, "col": 3}, 2)
    assert kept["dungeon"].end == {"row": 2, "col": 3}
    assert kept["dungeon"].squares() == td.Dungeon(rows=3, cols=4, seed=3).squares()
    assert kept["strategy"] == td.Strategy("bet 10 on pass", "flat")

"""The coach at the casino's table."""

import tumbledown as td


def test_a_coach_gives_hints_and_counts_slips() -> None:
    seat = td.Casino(coach=td.Strategy("bet 10 on field"), seed=1)
    assert seat.hint() == ["$10 on field (`bet 10 on field`)"]
    seat.do("dice 1-2")
    assert seat.slips == 1
    seat.do("undo")
    assert (seat.slips, seat.rolls) == (0, 0)
    assert "on pass" in td.Casino(coach="pass-line").hint()[0]

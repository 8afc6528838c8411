"""Questions about craps."""

import functools
from collections.abc import Iterable, Sequence
from typing import SupportsInt, TypeVar

from tumbledown._keywords import FilePath, Settings, lists_flags
from tumbledown._reports import Charted, Report, Study
from tumbledown._strategy import Strategy

System = Strategy | FilePath
Dice = FilePath | Iterable[SupportsInt] | Iterable[Sequence[SupportsInt]]

_Report = TypeVar("_Report", bound=Report)


@functools.cache
def _built_in() -> list[str]:
    return [strategy.name for strategy in strategies().strategies]


def _ask(
    kind: type[_Report],
    command: str,
    flags: dict[str, object],
    systems: Sequence[System] = (),
    dice: Dice | None = None,
) -> _Report:
    force = bool(flags.pop("force", False))
    settings = Settings(f"craps {command}", flags)
    if systems:
        settings.add_strategies(systems, _built_in())
    settings.add_dice("log" if command == "audit" else "dice", dice)
    return kind(settings, force=force)


@lists_flags("craps analyze", "strategy")
def analyze(*strategies: System, **flags: object) -> Study:
    """Find what strategies do to a bankroll, exactly where possible.

    Each is a built-in name, a path or a `Strategy`. `set={"unit": 25}` changes a `param`, and
    `sweep={"unit": [10, 25]}` compares several values. `chart` and `csv` name files to write.
    """
    return _ask(Study, "analyze", flags, strategies)


@lists_flags("craps trip", "strategy")
def trip(*strategies: System, **flags: object) -> Report:
    """Find what `days` of sessions do to a wallet, with limits, comps, coupons and tips."""
    return _ask(Report, "trip", flags, strategies)


@lists_flags("craps advise", "strategy")
def advise(*strategies: System, **flags: object) -> Report:
    """Find the five systems that best suit an `aim`, among the built-in ones and any given."""
    return _ask(Report, "advise", flags, strategies)


@lists_flags("craps replay", "strategy", "dice")
def replay(strategy: System, *, dice: Dice | None = None, **flags: object) -> Charted:
    """Follow one session roll by roll, on a seed or on `dice`: a path, totals or pairs."""
    return _ask(Charted, "replay", flags, [strategy], dice)


@lists_flags("craps backtest", "strategy", "dice")
def backtest(*strategies: System, dice: Dice | None = None, **flags: object) -> Study:
    """Race strategies over the same `dice`: a path, totals or pairs."""
    return _ask(Study, "backtest", flags, strategies, dice)


@lists_flags("craps audit", "log")
def audit(dice: Dice, **flags: object) -> Charted:
    """Test whether `dice` are fair: a path, totals or pairs."""
    return _ask(Charted, "audit", flags, dice=dice)


@lists_flags("craps optimize")
def optimize(**flags: object) -> Report:
    """Find the line bets and odds with the best chance of reaching `goal`.

    `output` names a `.craps` file to write the policy to.
    """
    return _ask(Report, "optimize", flags)


@lists_flags("craps odds")
def odds(**flags: object) -> Report:
    """Return what every bet pays, and its exact house edge."""
    return _ask(Report, "odds", flags)


@lists_flags("craps simulate", "games")
def simulate(games: float | str, **flags: object) -> Report:
    """Play `games` classic games, and count the wins, the losses and their longest streaks."""
    return _ask(Report, "simulate", {"games": games, **flags})


def strategies(name: str | None = None) -> Report:
    """List the built-in strategies, or return the one called `name` with its text."""
    return _ask(Report, "strategies", {"name": name})

"""Exact answers for craps systems, and dungeons to play or export.

    >>> import tumbledown as td
    >>> study = td.analyze("martingale", bankroll=310, shooters=5)
    >>> round(study.results[0].p_ahead, 4)
    0.6692
    >>> td.Dungeon(rows=10, cols=12, seed="friday").rows
    10

Every function takes the flags of its command as keywords, and `help` lists them.
"""

from tumbledown._craps import (
    advise,
    analyze,
    audit,
    backtest,
    odds,
    optimize,
    replay,
    simulate,
    strategies,
    trip,
)
from tumbledown._dungeon import Dungeon
from tumbledown._errors import InputError
from tumbledown._games import Casino, Game
from tumbledown._native import VERSION
from tumbledown._reports import Charted, Record, Report, Study, ask
from tumbledown._strategy import Strategy

__version__: str = VERSION

__all__ = [
    "Casino",
    "Charted",
    "Dungeon",
    "Game",
    "InputError",
    "Record",
    "Report",
    "Strategy",
    "Study",
    "advise",
    "analyze",
    "ask",
    "audit",
    "backtest",
    "odds",
    "optimize",
    "replay",
    "simulate",
    "strategies",
    "trip",
]

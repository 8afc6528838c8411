"""Keywords and Python's values, as the flags and the text that the core reads."""

import copy
import functools
import inspect
import json
import numbers
import os
import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Any, TypeGuard, TypeVar

from tumbledown import _native
from tumbledown._errors import refusal
from tumbledown._strategy import Strategy

FilePath = str | os.PathLike[str]

_Documented = TypeVar("_Documented")

_MOST_THREADS = 1024


@functools.cache
def _specs(command: str) -> dict[str, dict[str, Any]]:
    return {spec["name"]: spec for spec in json.loads(_native.flags(command))}


def lists_flags(command: str, *but: str) -> Callable[[_Documented], _Documented]:
    """Return a decorator that adds the flags of `command` to a docstring."""

    def document(documented: _Documented) -> _Documented:
        specs = (it for name, it in _specs(command).items() if name not in but)
        lines = (f"{it['name'].replace('-', '_')}: {it['help']}" for it in specs)
        wrapped = (textwrap.fill(line, 90, subsequent_indent="    ") for line in lines)
        listing = textwrap.indent("\n".join(wrapped), "    ")
        documented.__doc__ = f"{inspect.cleandoc(documented.__doc__ or '')}\n\nFlags:\n{listing}"
        return documented

    return document


class Settings:
    """All that decides the answer to one call: its flags, its files and a seed for want of one."""

    def __init__(
        self, command: str, keywords: Mapping[str, object], texts: Mapping[str, str] | None = None
    ) -> None:
        self._command = command
        self._flags: list[tuple[str, str]] = []
        self._files = {name: text.encode() for name, text in (texts or {}).items()}
        self._seed = _native.fresh_seed()
        self._threads: int | None = None
        for keyword, value in keywords.items():
            self.add(keyword.replace("_", "-"), value)

    def add(self, flag: str, value: object) -> None:
        """Add a flag. `None` and `False` leave it out, and `True` gives its name alone."""
        if value is None or value is False:
            return
        if flag == "threads":
            if not isinstance(value, int) or not 1 <= value <= _MOST_THREADS:
                raise refusal(f"threads cannot be {value!r}", f"use 1 to {_MOST_THREADS:,}")
            self._threads = value
        else:
            self._flags.extend((flag, text) for text in self._values(flag, value))

    def add_operands(self, operands: Iterable[object]) -> None:
        """Add the values that a command line gives without a name."""
        names = [name for name, spec in _specs(self._command).items() if spec["is_operand"]]
        for operand in operands:
            if not names:
                raise refusal(f"`{self._command}` takes only keywords", "give each value a name")
            self.add(names[0], operand)

    def add_text(self, flag: str, name: str, text: str) -> None:
        """Add a flag that names a file, and the text that stands in for the file."""
        self._files[name] = text.encode()
        self._flags.append((flag, name))

    def add_strategies(self, strategies: Iterable[object], built_in: Iterable[str]) -> None:
        """Add names, paths and `Strategy` objects, which get a number where names would clash."""
        strategies = list(strategies)
        named = [_text("strategy", it) for it in strategies if not isinstance(it, Strategy)]
        taken = {name.casefold() for name in (*built_in, *named)}
        for strategy in strategies:
            if not isinstance(strategy, Strategy):
                self.add("strategy", strategy)
                continue
            name, count = strategy.name, 1
            while name.casefold() in taken:
                count += 1
                name = f"{strategy.name} {count}"
            taken.add(name.casefold())
            self.add_text("strategy", name, strategy.text)

    def add_dice(self, flag: str, dice: object) -> None:
        """Add a log: its path, or its rolls as totals or as pairs."""
        if _is_collection(dice):
            self.add_text(flag, "the list of rolls", _log(dice))
        else:
            self.add(flag, dice)

    def query(self) -> _native.Query:
        """Return them as the core takes them."""
        return _native.Query(self._flags, self._files, self._seed, self._threads)

    def ask(self, force: bool = False) -> _native.HeldReport:
        """Answer the command, and write its files. What it read is kept, for asking again."""
        query = self.query()
        report = _native.ask(self._command, query, force)
        self._files = query.files_read()
        return report

    def writing(self, **outputs: object) -> "Settings":
        """Return the same call, but with `outputs` as the only files to write."""
        settings, specs = copy.copy(self), _specs(self._command)
        settings._flags = [flag for flag in self._flags if specs[flag[0]]["value"] != "output"]
        for flag, value in outputs.items():
            settings.add(flag, value)
        return settings

    def draw(self) -> bytes:
        """Return the first file that the command would write."""
        return _native.draw(self._command, self.query())[0][1]

    def _values(self, flag: str, value: object) -> Iterator[str]:
        spec = _specs(self._command).get(flag)
        if value is True or spec is None:
            yield ""
        elif isinstance(value, Mapping):
            yield from (f"{name}={_text(flag, item)}" for name, item in value.items())
        elif spec["is_repeatable"] and _is_collection(value):
            items = list(value)
            is_one = "," in spec["placeholder"] and all(map(_is_number, items))
            yield from (_text(flag, item) for item in ([items] if is_one else items))
        else:
            yield _text(flag, value)


def _is_number(value: object) -> bool:
    return isinstance(value, numbers.Real | Decimal) and not isinstance(value, bool)


def _is_collection(value: object) -> TypeGuard[Iterable[Any]]:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | os.PathLike)


def _text(flag: str, value: object) -> str:
    if isinstance(value, str | os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, float):
        # Fifteen digits drop the error of binary arithmetic, as in 0.1 + 0.2. The last zero keeps
        # 1.125 from looking like a number with a dot between its thousands.
        digits = format(Decimal(f"{value:.15g}"), "f")
        return f"{digits}0" if len(digits.partition(".")[2]) == 3 else digits
    if _is_number(value) or hasattr(value, "isoformat"):
        return str(value)
    if _is_collection(value):
        return ",".join(_text(flag, item) for item in value)
    raise refusal(f"{flag} cannot be a {type(value).__name__}", "give a number, a text or a path")


def _log(dice: Iterable[object]) -> str:
    """Write the rolls as a sheet, whose headings leave only one way to read it."""
    if isinstance(dice, Mapping | set | frozenset):
        raise refusal("rolls must be in order", "give a list of totals, or of pairs")
    rows = [_roll(number, roll) for number, roll in enumerate(dice, 1)]
    if len({len(row) for row in rows}) > 1:
        raise refusal("the rolls mix totals and pairs", "give all as totals, or all as pairs")
    heading = "die 1,die 2" if rows and len(rows[0]) == 2 else "total"
    return "\n".join([heading, *(",".join(map(str, row)) for row in rows)])


def _roll(number: int, roll: Any) -> list[int]:
    parts = list(roll) if _is_collection(roll) else [roll]
    allowed = range(1, 7) if len(parts) == 2 else range(2, 13)
    if len(parts) not in (1, 2) or not all(_is_number(it) and it in allowed for it in parts):
        hint = "a roll is a total from 2 to 12, or a pair of dice from 1 to 6"
        raise refusal(f"roll {number:,} is {roll!r}", hint)
    return [int(part) for part in parts]

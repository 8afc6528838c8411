"""Answers, with the keys of their JSON as attributes."""

import functools
import json
import os
from typing import Any

from tumbledown import _native
from tumbledown._keywords import FilePath, Settings


class Record(dict[str, Any]):
    """An object of a report's JSON. It is a `dict` whose keys are also attributes."""

    __module__ = "tumbledown"

    def __getattr__(self, key: str) -> Any:
        try:
            return self[key]
        except KeyError:
            raise AttributeError(f"there is no `{key}` among {', '.join(self)}") from None

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]


def parse(text: str) -> Any:
    """Read JSON, making each object a `Record`."""
    return json.loads(text, object_hook=Record)


class Keyed:
    """Something whose JSON keys are its attributes."""

    def _json(self) -> str:
        raise NotImplementedError

    @functools.cached_property
    def _record(self) -> Record:
        record: Record = parse(self._json())
        return record

    def _forget(self) -> None:
        self.__dict__.pop("_record", None)

    def to_dict(self) -> dict[str, Any]:
        """Return exactly what the command prints with `--json`, as plain dicts and lists."""
        plain: dict[str, Any] = json.loads(self._json())
        return plain

    def __getattr__(self, key: str) -> Any:
        if key.startswith("_"):
            raise AttributeError(key)
        return self._record.__getattr__(key)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._record]


class Report(Keyed):
    """An answer. Its JSON keys are its attributes, and printing it gives the command's report."""

    __module__ = "tumbledown"

    def __init__(self, settings: Settings, *, force: bool = False) -> None:
        self._held = settings.ask(force)
        self._settings = settings.writing()

    @functools.cached_property
    def _held(self) -> _native.HeldReport:
        """After unpickling, the question is asked again for a form that was not kept."""
        return self._settings.ask()

    @functools.cached_property
    def _json_text(self) -> str:
        return self._held.json()

    @functools.cached_property
    def _text(self) -> str:
        return self._held.text()

    def _json(self) -> str:
        return self._json_text

    def __repr__(self) -> str:
        return self._text

    def __getstate__(self) -> dict[str, object]:
        return {"_settings": self._settings, "_json_text": self._json_text, "_text": self._text}


class Charted(Report):
    """An answer with a chart, which a notebook shows."""

    __module__ = "tumbledown"

    def chart(self, path: FilePath, *, force: bool = False) -> None:
        """Write the chart as `.svg` or `.png`. Only `force` replaces a file."""
        self._settings.writing(chart=path).ask(force)

    def _repr_svg_(self) -> str:
        return self._settings.writing(chart="chart.svg").draw().decode()


class Study(Charted):
    """Strategies side by side, from `analyze` or `backtest`."""

    __module__ = "tumbledown"

    @property
    def results(self) -> list[Record]:
        """A record for each strategy. `pandas.DataFrame` takes the list as it is."""
        results: list[Record] = self._record["results"]
        return results

    def to_csv(self, path: FilePath, *, force: bool = False) -> None:
        """Write what the command's `--csv` does. Only `force` replaces a file."""
        _native.write(os.fspath(path), self._held.csv(), force)


def ask(command: str, *operands: object, force: bool = False, **flags: object) -> Report:
    """Answer any command that is not a game, as in `ask("dungeon solve", seed=7)`."""
    settings = Settings(command, flags)
    settings.add_operands(operands)
    return Report(settings, force=force)

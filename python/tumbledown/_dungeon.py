"""Dungeons, as levels and as maps."""

from pathlib import Path
from typing import Any

from tumbledown import _native
from tumbledown._keywords import FilePath, Settings, lists_flags
from tumbledown._reports import Keyed, parse

_EDITED = "the edited plan"


@lists_flags("dungeon export", "output")
class Dungeon(Keyed):
    """A dungeon, or a plan with `rooms` or `plan`. The keys of its `.json` file are its attributes.

    `Dungeon(level="cave.json")` opens a level or a plan. The flags that only say how a file is
    drawn, from `view` to `bare`, belong to `export`.
    """

    __module__ = "tumbledown"

    def __init__(self, **flags: object) -> None:
        if flags.get("seed") is None and flags.get("level") is None and not flags.get("daily"):
            flags["seed"] = _native.fresh_seed()
        self._flags = flags
        # A level is read once, so that every export is of the same dungeon.
        self._texts: dict[str, str] = {}
        if (level := flags.get("level")) is not None:
            settings = Settings("dungeon export", {"level": level, "output": "level.json"})
            self._texts[str(level)] = settings.draw().decode()
        self._level = self._settings(output="level.json").draw().decode()
        if flags.get("daily"):
            # An export after midnight is still of this day's puzzle.
            flags["daily"] = self._record.seed.removeprefix("daily-")

    def _json(self) -> str:
        return self._level

    def _settings(self, **flags: object) -> Settings:
        return Settings("dungeon export", self._flags | flags, self._texts)

    def export(self, *paths: FilePath, force: bool = False, **flags: object) -> list[Path]:
        """Write a file for each path, whose extension picks the format, and return all written.

        `flags` are such as `view="player"` or `paper="letter"`. Only `force` replaces a file.
        """
        receipt = parse(self._settings(output=paths, **flags).ask(force).json())
        return [Path(name) for name in receipt.files]

    def edit(self, *words: object, floor: int = 1, seed: object = None) -> "Dungeon":
        """Return the plan after one edit of `dungeon edit`, such as `edit("reroll", 7, "trap")`.

        A square is `"12,7"` or `(12, 7)`. Neither this plan nor any file is changed.
        """
        command = [",".join(map(str, it)) if isinstance(it, tuple) else str(it) for it in words]
        flags = {"file": _EDITED, "command": command, "floor": floor, "seed": seed}
        text = Settings("dungeon edit", flags, {_EDITED: self._level}).draw().decode()
        edited = type(self).__new__(type(self))
        edited._flags, edited._texts, edited._level = {"level": _EDITED}, {_EDITED: text}, text
        return edited

    def squares(self, floor: int = 1) -> list[list[str]]:
        """Return the letter of each square of a floor, by rows. `numpy.array` takes it as it is.

        A dungeon that has no `plan` is laid out as a maze.
        """
        plan: Any = self._record
        if "floors" not in plan:
            plan = parse(self._settings(output="plan.json", plan="maze").draw().decode())
        if not 1 <= floor <= len(plan.floors):
            raise IndexError(f"the floors are 1 to {len(plan.floors)}")
        return [list(row) for row in plan.floors[floor - 1].squares]

    def _repr_svg_(self) -> str:
        return self._settings(output="map.svg").draw().decode()

    def __repr__(self) -> str:
        flags = ", ".join(f"{name}={value!r}" for name, value in self._flags.items())
        return f"Dungeon({flags})"

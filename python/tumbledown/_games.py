"""The casino table and the dungeon, played a command at a time."""

from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from tumbledown import _native
from tumbledown._dungeon import Dungeon
from tumbledown._errors import refusal
from tumbledown._keywords import FilePath, Settings, lists_flags
from tumbledown._reports import Keyed, Record, parse
from tumbledown._strategy import Strategy

_Native = TypeVar("_Native", _native.Casino, _native.Adventure)
_Self = TypeVar("_Self", bound="_Saved[Any]")


class _Saved(Keyed, Generic[_Native]):
    """A game that can be saved, copied and pickled."""

    _kind: ClassVar[type[_native.Casino | _native.Adventure]]
    _game: _Native

    @classmethod
    def _holding(cls: type[_Self], game: object) -> _Self:
        held = cls.__new__(cls)
        held._game = game
        return held

    @classmethod
    def resume(cls: type[_Self], path: FilePath) -> _Self:
        """Go on with a save, from Python, the terminal or the page."""
        try:
            save = Path(path).read_bytes()
        except OSError as error:
            raise refusal(f"cannot read {path}: {error.strerror}", "check the path") from error
        return cls._holding(cls._kind.resume(save, str(path)))

    def save(self, path: FilePath, *, force: bool = False) -> None:
        """Write a save that the terminal and the page open too. Only `force` replaces a file."""
        _native.write(str(Path(path)), self._game.save().encode(), force)

    def _json(self) -> str:
        return self._game.json()

    def __copy__(self: _Self) -> _Self:
        return self._holding(self._game.copy())

    def __deepcopy__(self: _Self, memo: object) -> _Self:
        return self.__copy__()

    def __getstate__(self) -> str:
        return self._game.save()

    def __setstate__(self: "_Saved[Any]", save: str) -> None:
        self._game = self._kind.resume(save.encode(), "the pickle")


@lists_flags("craps casino")
class Casino(_Saved[_native.Casino]):
    """A seat at the table. Its attributes are `point`, `cash`, `on_table`, `net`, `bets`, `rolls`.

    A copy throws the same dice as its original.
    """

    __module__ = "tumbledown"
    _kind = _native.Casino

    def __init__(self, **flags: object) -> None:
        coach = flags.pop("coach", None)
        settings = Settings("craps casino", flags)
        if isinstance(coach, Strategy):
            # With an ending, no name is taken for that of a built-in system.
            settings.add_text("coach", f"{coach.name.removesuffix('.craps')}.craps", coach.text)
        else:
            settings.add("coach", coach)
        self._game = _native.Casino(settings.query())

    def do(self, command: str) -> Record:
        """Carry out a statement such as `bet 10 on pass`, or `roll`, `dice 3-4`, `undo` or `hint`.

        Returns `dice`, `total`, `decision`, `events` and `remarks`. A bet that the table refuses is
        an event, and a mistake in the statement raises `InputError`.
        """
        self._forget()
        turn: Record = parse(self._game.turn(command))
        return turn

    def roll(self) -> Record:
        """Throw the dice, and return what `do` does."""
        return self.do("roll")

    def hint(self) -> list[str]:
        """Return what the system given as `coach` would do now, a step at a time."""
        return list(self.do("hint").remarks)

    def __repr__(self) -> str:
        return self._game.look()


@lists_flags("dungeon play")
class Game(_Saved[_native.Adventure]):
    """A game in a new dungeon, or in `dungeon`. It tells only what the player could know.

    Its attributes are `outcome`, `position`, `collected`, `arrows`, `moves` and `hints`.
    """

    __module__ = "tumbledown"
    _kind = _native.Adventure

    def __init__(self, dungeon: Dungeon | None = None, **flags: object) -> None:
        settings = Settings("dungeon play", flags)
        if dungeon is not None:
            settings.add_text("level", "the dungeon", dungeon._json())
        self._game = _native.Adventure(settings.query())

    @property
    def here(self) -> Record:
        """This place: `row`, `col`, `exits`, `is_end`, `gems`, `arrows`, `smell` and `draught`."""
        here: Record = parse(self._game.here())
        return here

    @property
    def is_over(self) -> bool:
        """Whether the player has left the dungeon, or died."""
        return bool(self.outcome != "unfinished")

    def do(self, command: str) -> list[str]:
        """Carry out a command such as `north`, `take`, `shoot east 2`, `explore` or `go 2,5`.

        Returns what happened, in words. What the rules refuse raises `InputError`.
        """
        self._forget()
        return self._game.turn(command)

    def hint(self) -> Record:
        """Return the `commands` of a safe step or a shot, with the reason as `text`.

        In a puzzle it comes in three calls, and `commands` is empty until `stage` is 3.
        """
        self._forget()
        hint: Record = parse(self._game.hint())
        return hint

    def __repr__(self) -> str:
        return str(self.here.text)

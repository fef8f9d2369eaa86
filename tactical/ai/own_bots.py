"""Bots that players write themselves.

Only a command line or a Python call makes one. A save keeps its name alone, so no file can cause code to be run.
"""

import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import asdict, dataclass
from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from typing import Any, Self

from pydantic import TypeAdapter, ValidationError

from tactical.battle.decisions import Decision
from tactical.battle.orders import ORDERS, IllegalOrder, Order
from tactical.battle.state import State
from tactical.engine import check_order
from tactical.files.finding import FileError
from tactical.files.words import one_line, printable

Bot = Callable[[State, Decision], Order]
_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


class BotError(FileError):
    """A player's bot cannot be loaded, has raised an exception, or has given an illegal order."""


class OwnBot(str):
    """A player's name that carries its code along. It goes wherever a name does, and is saved as plain text."""

    function: Bot

    def __new__(cls, name: str, function: Bot) -> Self:
        bot = super().__new__(cls, name)
        bot.function = function
        return bot

    def __reduce__(self) -> tuple[type[Self], tuple[str, Bot]]:
        return type(self), (str(self), self.function)

    def decide(self, view: State, decision: Decision) -> Order:
        """Its order, once that is known to be legal."""
        assert view.turn is not None
        when = f"in round {view.round}, step {view.turn.step}"
        try:
            given = self.function(view.copy(), decision)
        except BotError:
            raise
        except (Exception, SystemExit) as error:
            raise BotError(f"The bot {self} failed {when}: {_cause(error)}") from error
        try:
            order = _well_formed(given)
            check_order(view, decision, order)
        except IllegalOrder as error:
            raise BotError(f"The bot {self} gave an illegal order {when}: {error}") from error
        return order


def bot_from_function(function: Bot) -> OwnBot:
    return OwnBot(f"{getattr(function, '__name__', type(function).__name__)}()", function)


def bot_from_file(path: Path) -> OwnBot:
    """The file is run at once, so that its faults show before a battle starts."""
    whole_path = path.expanduser().absolute()
    _decide_in(whole_path)
    return OwnBot(one_line(printable(path.name)), _InFile(whole_path))


@dataclass(frozen=True)
class _InFile:
    """Each process that is sent this loads the file for itself."""

    path: Path

    def __call__(self, view: State, decision: Decision) -> Order:
        with redirect_stdout(sys.stderr):  # what it prints must not spoil a command's JSON
            return _decide_in(self.path)(view, decision)


@cache
def _decide_in(path: Path) -> Bot:
    if not path.is_file():
        raise BotError(f"{path}: there is no such bot file.")
    loader = SourceFileLoader(f"own_bot_{len(sys.modules)}", str(path))
    spec = spec_from_loader(loader.name, loader)
    assert spec is not None
    module = sys.modules[loader.name] = module_from_spec(spec)
    sys.path.append(str(path.parent))  # it may import the files beside it
    try:
        with redirect_stdout(sys.stderr):
            loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise BotError(f"The bot {path.name} could not be loaded: {_cause(error)}") from error
    decide: Bot | None = getattr(module, "decide", None)
    if not callable(decide):
        raise BotError(f"The bot {path.name} has no function decide(view, decision).")
    return decide


def _well_formed(given: Any) -> Order:
    """Lists do for tuples and words for enums, as they do in a save. The rules check values, but trust types."""
    if type(given) not in ORDERS.values():
        raise IllegalOrder(f"It returned {repr(given)[:60]}, which is not an order.")
    try:
        order: Order = _adapter(type(given)).validate_python(asdict(given))
    except ValidationError as error:
        first = error.errors()[0]
        raise IllegalOrder(f"{'.'.join(map(str, first['loc']))}: {first['msg']}.") from None
    except TypeError as error:  # such as a generator, which cannot be copied
        raise IllegalOrder(f"It holds something other than plain values ({error}).") from None
    return order


def _cause(error: BaseException) -> str:
    """The exception, and the last line of the player's own code that led to it."""
    cause = f"{type(error).__name__}: {error}"
    frames = traceback.extract_tb(error.__traceback__)
    outside = [frame for frame in frames if frame.filename != __file__ and not frame.filename.startswith("<frozen")]
    if not outside:
        return cause
    last = [frame for frame in outside if frame.filename == outside[0].filename][-1]
    return f"{cause} ({Path(last.filename).name}, line {last.lineno})"

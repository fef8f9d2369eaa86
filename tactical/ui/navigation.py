"""What a screen may ask of the app: `self.post_message(StartBattle(self, setup, players))`.

The menu imports this before the engine is loaded, so the engine's types are only named here.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual.message import Message
from textual.screen import Screen

if TYPE_CHECKING:
    from tactical.battle.setup import Setup
    from tactical.saves.journal import Journal
    from tactical.saves.loading import Save
    from tactical.saves.save_format import Header


@dataclass
class Request(Message):
    asker: Screen[Any]
    """A request is dropped if its screen is no longer in front, so that a doubled key cannot start two battles."""


@dataclass
class StartBattle(Request):
    setup: "Setup"
    players: tuple[str, str]
    seed: int | None = None
    names: tuple[str, str] = ("", "")
    over: bool = False
    """A battle that is started over the present screens comes back to them."""


@dataclass
class ResumeBattle(Request):
    save: "Save"
    here: bool = False
    """At this keyboard, even if it was hosted."""


@dataclass
class HostBattle(Request):
    opening: "Header | Save"
    players: tuple[str, str]
    names: tuple[str, str]
    address: str
    port: int


@dataclass
class FightForKeeps(Request):
    """A campaign's battle, over the present screens. It has a save if it has begun."""

    journal: "Journal"
    save: "Save | None"
    notice: str = ""


@dataclass
class OpenRun(Request):
    path: Path


@dataclass
class ReplayBattle(Request):
    save: "Save"


@dataclass
class Rematch(Request):
    """Start the present battle again, with fresh dice."""

    swapped: bool = False


class OpenSettings(Request):
    pass


class ShowMenu(Request):
    """Leave a battle for the menu, or for the screens that it was started over."""


class Quit(Request):
    """Leave for the shell, or for the screens that a battle was started over."""

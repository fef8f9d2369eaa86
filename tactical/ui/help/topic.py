"""A topic of the help, and what it may look at."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rich.text import Text

from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.report.beat import Beat
from tactical.ui.drafts.draft import Draft
from tactical.ui.look.text import Part, cell, row

MARGIN = 7
"""The width of the column of figures."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Subject:
    """What is on screen. It is one side's view, so the help can give no secret away."""

    view: State
    viewer: int | None
    ship: Ship
    draft: Draft[Any, Any] | None = None
    beats: Sequence[Beat] = ()
    beat: Beat | None = None

    @property
    def orders(self) -> Draft[Any, Any] | None:
        """The draft, if it is for this ship."""
        return self.draft if self.draft and self.draft.ship_id == self.ship.id else None


Lines = list[str | Text]
"""Paragraphs, and figures."""


class Working(NamedTuple):
    value: str
    lines: Lines


class Topic(NamedTuple):
    id: str
    title: str
    rule: str
    """`{commit}` stands for that command's key."""
    work: Callable[[Subject], Working | None] = lambda _: None
    """Its live value and how the rules arrive at it; None if it is not on screen."""
    keys: tuple[tuple[str, str], ...] = ()


def figure(value: object, name: Part, note: str = "") -> Text:
    shown = str(value)
    lead = cell((shown, "strong"), max(MARGIN - 1, len(shown)), right=True)
    return row(lead, " ", name, (f" · {note}" if note else "", "dim"))


def one_or_other(choices: Iterable[object]) -> str:
    """Such as `1, 2 or 3`."""
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}"

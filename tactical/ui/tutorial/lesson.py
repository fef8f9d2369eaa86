"""What every lesson has: a scenario, goals, a scripted enemy and advice for any draft."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, TypeVar

from tactical.battle.decisions import Decision
from tactical.battle.events import Event
from tactical.battle.orders import Order
from tactical.battle.setup import Setup
from tactical.battle.state import State
from tactical.hexes import Hex
from tactical.scenarios.loading import load_scenario
from tactical.ui.drafts.draft import Draft
from tactical.ui.look.text import Command
from tactical.ui.tutorial.features import Feature

PUPIL = 0
"""The player's side. Its one ship is A."""
E = TypeVar("E", bound=Event)


class Advice(NamedTuple):
    """A few words, and the one key to press next. `{commit}` in the words is that command's key."""

    why: str
    press: Command
    does: str
    points_at: tuple[Feature, ...] = ()


def advice(why: str, command: str, does: str, *points_at: Feature) -> Advice:
    return Advice(why, Command(command), does, points_at)


def among(events: Sequence[Event], kind: type[E]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


class Lesson(ABC):
    """One attempt at a lesson. Its scenario is `lessons/ID.yaml`."""

    id: ClassVar[str]
    title: ClassVar[str]
    about: ClassVar[str]
    goals: ClassVar[tuple[str, ...]]
    moral: ClassVar[str]
    """What to remember, said once it is passed."""
    moral_points_at: ClassVar[tuple[Feature, ...]] = ()
    introduces: ClassVar[tuple[Feature, ...]] = ()
    """These are out of sight in the lessons before it, and in this one until the coach points at them."""
    opens_with_the_edge: ClassVar[int | None] = None
    """The side that must have it in the first round, if that matters."""
    reviews_power: ClassVar[bool] = False
    """Whether the power phase may stop even with nothing new in it."""

    def __init__(self) -> None:
        self.met: set[str] = set()
        self.news: list[str] = []
        """What has come of the player's last order."""
        self.looked_at: set[Feature] = set()
        """The shadings that the map has shown."""
        self.beacon: Hex | None = None

    @classmethod
    @cache
    def setup(cls) -> Setup:
        return load_scenario(str(Path(__file__).parent / "lessons" / f"{cls.id}.yaml"))

    @property
    def passed(self) -> bool:
        return self.met.issuperset(self.goals)

    @abstractmethod
    def asks(self, state: State, decision: Decision) -> bool:
        """Whether a decision is put to the player. The script answers any other."""

    @abstractmethod
    def prepare(self, draft: Draft[Any, Any]) -> None:
        """Take the captain's suggestion out of a new draft, so that the player has something to do."""

    @abstractmethod
    def advise(self, draft: Draft[Any, Any]) -> Advice: ...

    def note_order(self, order: Order) -> None:  # noqa: B027  for most lessons the events say enough
        """The player has given an order, which is about to be carried out."""

    @abstractmethod
    def observe(self, events: Sequence[Event], state: State) -> None:
        """Note the goals that these events met, and the news. The state is the one that they led to."""

    def scripted_order(self, state: State, decision: Decision) -> Order | None:
        """For either side. None holds course and fire."""
        return None

    def spoiled(self, state: State) -> str:
        """Why the goals can no longer be met, if they cannot."""
        if not state.ships["A"].active:
            return "Your ship is out of the battle."
        if state.outcome and state.outcome.timed_out:
            return f"The lesson's {state.terms.round_limit} rounds are up."
        return "The target is beaten, with some of the lesson still to try." if state.outcome else ""

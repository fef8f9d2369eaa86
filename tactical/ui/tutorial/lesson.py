"""What every lesson has: a scenario, goals, a scripted enemy and advice for any draft."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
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

PUPIL = 0
"""The player's side. Its one ship is A."""
E = TypeVar("E", bound=Event)


class Advice(NamedTuple):
    """A few words, and the one key to press next. `{commit}` in the words is that command's key."""

    why: str
    press: Command
    does: str


def advice(why: str, command: str, does: str) -> Advice:
    return Advice(why, Command(command), does)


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

    def __init__(self) -> None:
        self.met: set[str] = set()
        self.news: list[str] = []
        """What has come of the player's last order."""
        self.pages_read: set[str] = set()
        """By the commands that open them."""
        self.beacon: Hex | None = None

    @classmethod
    def setup(cls) -> Setup:
        return load_scenario(str(Path(__file__).parent / "lessons" / f"{cls.id}.yaml"))

    @property
    def passed(self) -> bool:
        return self.met.issuperset(self.goals)

    @abstractmethod
    def asks(self, state: State, decision: Decision) -> bool:
        """Whether a decision is put to the player. In any other, the ship holds its course and its fire."""

    @abstractmethod
    def prepare(self, draft: Draft[Any, Any]) -> None:
        """Take the captain's suggestion out of a new draft, so that the player has something to do."""

    @abstractmethod
    def advise(self, draft: Draft[Any, Any]) -> Advice: ...

    @abstractmethod
    def observe(self, events: Sequence[Event], state: State) -> None:
        """Note the goals that these events met, and the news. The state is the one that they led to."""

    def enemy_order(self, state: State, decision: Decision) -> Order | None:
        """None holds course and fire."""
        return None

    def spoiled(self, state: State) -> str:
        """Why the goals can no longer be met, if they cannot."""
        if not state.ships["A"].active:
            return "Your ship is out of the battle."
        if state.outcome and state.outcome.timed_out:
            return f"The lesson's {state.terms.round_limit} rounds are up."
        return "The target is beaten, with some of the lesson still to try." if state.outcome else ""

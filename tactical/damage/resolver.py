"""The one interface behind which damage is resolved."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from tactical.battle.referee import Referee
from tactical.battle.ship import Ship, Status
from tactical.battle.state import HIGH_LOW
from tactical.catalog.punch import Punch
from tactical.checks import Quality


class Blow(NamedTuple):
    punch: Punch
    quality: Quality
    aspect: str = HIGH_LOW


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a ship's damage amounts to."""

    status: Status = Status.ACTIVE
    cause: str = ""
    disabled: bool = False
    explodes: bool = False
    fight_left: float = 1
    """From 1, untouched, down to 0, beaten."""


class Preview(NamedTuple):
    """The chance that each is the worst a hit does where it first strikes. They sum to 1."""

    absorbed: float
    no_effect: float
    system_failure: float
    casualties: float
    compartment_lost: float


class Resolver(Protocol):
    def hit(self, referee: Referee, ship: str, blow: Blow) -> None:
        """Resolve a hit that the shield did not stop."""

    def hazard(self, referee: Referee, ship: str, screened: bool) -> None:
        """Resolve a ship's passage through debris at its present speed."""

    def repair(self, referee: Referee, ship: str, system: int) -> None:
        """Make one repair check."""

    def status(self, ship: Ship) -> Verdict: ...

    def preview(self, ship: Ship, blow: Blow) -> Preview:
        """The odds of a hit that the shield did not stop."""

    def harm(self, ship: Ship, punch: Punch, quality: Quality) -> float:
        """An estimate of the share of a fresh ship's fight that such a hit takes away."""

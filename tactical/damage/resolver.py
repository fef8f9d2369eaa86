"""The one interface behind which damage is resolved."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Protocol

from tactical.battle.orders import Job
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship, Status, Trouble
from tactical.battle.state import HIGH_LOW
from tactical.catalog.punch import Punch
from tactical.catalog.traits import Trait
from tactical.checks import Quality
from tactical.condition import all_destroyed
from tactical.ships.design import Kind


class Blow(NamedTuple):
    punch: Punch
    quality: Quality
    aspect: str = HIGH_LOW
    points: Fraction | int | None = None
    """What is left of its damage roll, if that has been made. A shield can take part of a point that is multiplied."""
    share: float = 1
    """How much of it a failing shield has let through."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a ship's damage amounts to."""

    status: Status = Status.ACTIVE
    cause: str = ""
    trouble: Trouble = Trouble.NONE
    explodes: bool = False
    fight_left: float = 1
    """From 1, untouched, down to 0, beaten."""


class Preview(NamedTuple):
    """The chance that each is the worst a hit does where it first strikes. They sum to 1."""

    absorbed: float
    no_effect: float
    system_failure: float
    casualties: float = 0
    compartment_lost: float = 0
    hull_damage: float = 0
    ship_destroyed: float = 0


def mixed(previews: Sequence[tuple[Preview, float]]) -> Preview:
    """Several previews, each weighted by its chance."""
    fields = range(len(Preview._fields))
    return Preview(*(sum(preview[field] * chance for preview, chance in previews) for field in fields))


def reason_to_strike(ship: Ship) -> str:
    """What ends a ship's fight under either resolver, whatever the state of its hull."""
    if all_destroyed(ship, Kind.POWER_PLANT):
        return "its power plants are destroyed"
    decks = [ship.design.systems[index] for index in ship.design.of_kind(Kind.COMMAND)]
    if all_destroyed(ship, Kind.COMMAND) and all(Trait.COCKPIT in deck.item.traits for deck in decks):
        return "its cockpit is destroyed"
    if ship.pilot and ship.pilot.out_of_the_battle:
        return f"its pilot is {ship.pilot.fitness}"
    return ""


class Resolver(Protocol):
    outcomes: tuple[str, ...]
    """The fields of a Preview that its hits can come to, mildest first."""

    def hit(self, referee: Referee, ship: str, blow: Blow) -> None:
        """Resolve a hit that the shield did not stop."""

    def hazard(self, referee: Referee, ship: str, screened: bool) -> None:
        """Resolve a ship's passage through debris at its present speed."""

    def hazard_harm(self, ship: Ship, screened: bool) -> float:
        """What `harm` is to a hit, for that passage."""

    def repair(self, referee: Referee, ship: str, job: Job, steps: int = 0) -> None:
        """Make one repair check, on a system or on one of `hull_jobs`."""

    def hull_jobs(self, ship: Ship) -> tuple[Job, ...]:
        """What besides systems its crew could mend."""

    def work_left(self, ship: Ship, job: Job) -> int:
        """The points of work that a job still needs. A success gives 1, 2 or 3, by its quality."""

    def status(self, ship: Ship) -> Verdict: ...

    def preview(self, ship: Ship, blow: Blow) -> Preview:
        """The odds of a hit that the shield did not stop."""

    def harm(self, ship: Ship, punch: Punch, quality: Quality) -> float:
        """An estimate of the share of a fresh ship's fight that such a hit takes away."""

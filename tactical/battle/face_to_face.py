"""Two fresh ships with nothing else about, for working out what one design can do to another."""

from typing import NamedTuple

from tactical.battle.setup import Chart, Deployment, Setup, Terms
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.checks import CREW_SCORES
from tactical.hexes import CENTRE, Heading
from tactical.ships.design import Design
from tactical.ships.officers import Officer


class Unit(NamedTuple):
    """A design, how many of it fly together, and who is aboard if not its own people."""

    design: Design
    craft: int = 1
    crew_score: int | None = None
    officers: tuple[Officer, ...] | None = None

    @classmethod
    def of(cls, ship: Ship) -> "Unit":
        return cls(ship.design, ship.craft, ship.crew.score, tuple(each.officer for each in ship.crew.officers))


def face_to_face(model: str, *units: Unit) -> State:
    """Two units, fresh and at rest as ships 0 and 1."""
    terms = Terms(name="", sides=("", ""), damage=model, sensors=False, round_limit=1, chart=Chart(1))
    ships = tuple(
        Deployment(
            id=str(side),
            side=1 if side else 0,
            name=unit.design.name,
            design=side,
            crew_score=unit.crew_score or CREW_SCORES[unit.design.crew],
            at=CENTRE,
            heading=Heading.N,
            speed=0,
            craft=unit.craft,
            officers=unit.officers,
        )
        for side, unit in enumerate(units)
    )
    return State.opening(Setup(terms=terms, designs=tuple(unit.design for unit in units), ships=ships))

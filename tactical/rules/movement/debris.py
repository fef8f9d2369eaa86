"""What debris does to a ship that enters it."""

from dataclasses import replace

from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog.traits import Trait
from tactical.condition import condition_of
from tactical.damage import resolver_of
from tactical.rules import defeat


def enter(referee: Referee, ship: Ship) -> None:
    if _can_be_struck(referee.state, ship):
        resolver_of(referee.state).hazard(referee, ship.id, _is_screened(ship))
        defeat.judge(referee, [ship.id])


def harm_of_entering(state: State, ship: Ship, speed: int) -> float:
    """The share of a fresh ship's fight that it should cost at that speed."""
    if not _can_be_struck(state, ship):
        return 0
    return resolver_of(state).hazard_harm(replace(ship, speed=speed), _is_screened(ship))


def _can_be_struck(state: State, ship: Ship) -> bool:
    """Ruling: debris strikes once in a round, and a squadron threads it unharmed."""
    return ship.motion.debris_in < state.round and ship.craft == 1


def _is_screened(ship: Ship) -> bool:
    return condition_of(ship).guard(Trait.SWEEPS_DEBRIS) is not None

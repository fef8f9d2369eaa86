"""What matters about a ship besides its weapons, as numbers of about the size of 1."""

from functools import lru_cache
from math import log, log1p
from typing import NamedTuple

from tactical.battle.ship import Health, Ship, Status
from tactical.battle.state import State
from tactical.catalog.traits import Trait
from tactical.checks import total
from tactical.condition import condition_of, damage_control_steps, running_defenses
from tactical.rules.defenses import network
from tactical.rules.movement import tractors
from tactical.ships.design import Design

_USUAL_HULL = 100
_MOST_THRUST, _MOST_SPEED = 6, 12


class Qualities(NamedTuple):
    spent: float
    size: float
    squadron: float
    craft: float
    thrust: float
    agility: float
    outclassed: float
    adrift: float
    lame: float
    hampered: float
    screens_lost: float
    shielded: float
    network: float
    flak: float
    repairs: float
    tractors: float
    mines: float
    boarders: float
    civilian: float
    fleeing: float
    docked: float
    wait: float
    speed: float
    jink: float
    held: float
    boarded: float
    off_the_map: float
    crowded: float
    """How far it is from being alone against the enemy: 0 in a duel."""
    tracks: float
    at_stake: float
    edge_now: float
    """1 or -1 while there are still moves to make in a round whose edge is settled."""
    edge_next: float
    edge_skill: float


def qualities_of(
    state: State, ship: Ship, left: float, flak: float, later_engines: bool, at_stake: float, side: tuple[float, ...]
) -> Qualities:
    """`side` has its fleet's size and its three figures for the edge."""
    design, condition = ship.design, condition_of(ship)
    outclassed = later_engines and design.fusion_age
    screens = sum(guard.row.category == "screen" and not guard.degraded for guard in condition.guards)
    fresh_screens, mines, boarders = _fittings(design)
    beyond = ship.at.ahead(ship.heading, ship.speed)
    return Qualities(
        1 - left,
        log(design.hull.hull_points / _USUAL_HULL) / 1.5,
        design.forms_squadrons,
        log(ship.craft) / 2,
        0 if outclassed else min(_MOST_THRUST, condition.acceleration) / 2 - 1.5,
        condition.maneuver_class / 1.5 - 2,
        outclassed,
        not condition.steers,
        condition.lameness / 2,
        total(condition.penalties) / 2,
        fresh_screens - screens,
        condition.capacity > 0,
        condition.guard(Trait.NETWORK) is not None or network.points_ready(ship) > 0,
        log1p(flak),
        -damage_control_steps(ship) / 3,
        min(1, design.tractor_barrels / 2),
        mines,
        boarders and ship.troops > 0,
        design.hull.category == "civilian",
        ship.crew.fleeing,
        ship.status is Status.DOCKED,
        log1p(max(0, ship.berth.arrives_in - state.round - 1)),
        min(_MOST_SPEED, ship.speed) / 4 - 1,
        ship.this_round.jink / 2,
        bool(state.locks) and tractors.is_held(state, ship),
        ship.crew.boarding is not None and ship.crew.boarding.boarders > 0,
        not state.terms.chart.holds(beyond),
        side[0],
        state.terms.damage == "tracks",
        at_stake,
        *side[1:],
    )


@lru_cache(maxsize=1024)
def _fittings(design: Design) -> tuple[int, bool, bool]:
    """How many screens it runs when whole, and whether it has mines, and a way to board from afar."""
    guards = running_defenses(design, (Health.SOUND,) * len(design.systems), ())
    boards = any(load.boards for _, load in design.loads) or any(
        Trait.BOARDING in mount.weapon.traits for mount in design.mounts.values()
    )
    mines = any(load.propulsion.kind == "mine" for _, load in design.loads)
    return sum(guard.row.category == "screen" for guard in guards), mines, boards

"""Ships' movement: pick a speed within the acceleration, then spend exactly that many points."""

from math import ceil, floor

import numpy as np

from tactical.battle import events as ev
from tactical.battle import legs
from tactical.battle.decisions import Helm, MoveDecision
from tactical.battle.orders import Move, MoveOrder
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship, Status
from tactical.battle.state import State, Step
from tactical.catalog.rows import ShipClass
from tactical.condition import condition_of
from tactical.damage import resolver_of
from tactical.hexes import QUADRANTS, ZERO_ARCS, length
from tactical.rules import fate, network, terrain
from tactical.rules.courses import PIVOT_SPEED, courses
from tactical.rules.legality import own_ship, require, require_once
from tactical.rules.sight import declare_passing

TOP_SPEED = 1000
_FUSION_AGE_ROUNDS = 10
MOVES_IN = {
    ShipClass.SUPER_HEAVY: Step.MOVE_HEAVY,
    ShipClass.HEAVY: Step.MOVE_HEAVY,
    ShipClass.MEDIUM: Step.MOVE_MEDIUM,
    ShipClass.LIGHT: Step.MOVE_MEDIUM,
    ShipClass.SMALL: Step.MOVE_SMALL,
}


def maneuvers_allowed(maneuver_class: int, speed: int, rounds_since_last: int) -> int:
    """One fewer at speed 5 to 8, two at 9 to 12, and so on. At 0, one every second round; at -1, every third."""
    left = maneuver_class - max(0, speed - 1) // 4
    return left if left > 0 else int(rounds_since_last >= 2 - left)


def helm_of(state: State, ship: Ship) -> Helm:
    condition = condition_of(ship)
    if not condition.steers or ship.helm_lost_in == state.round or _outclassed(state, ship):
        return Helm(ship.id, ship.speed, ship.speed, 0)
    change = floor(round(condition.acceleration + ship.thrust_saved, 6))
    maneuvers = maneuvers_allowed(condition.maneuver_class, ship.speed, state.round - ship.maneuvered_in)
    return Helm(ship.id, max(0, ship.speed - change), min(TOP_SPEED, ship.speed + change), maneuvers)


def hold_course(ship: Ship) -> Move:
    return Move(ship.id, ship.speed, legs.straight_on((), ship.speed))


def ask(state: State, step: Step, side: int) -> MoveDecision | None:
    helms = [helm_of(state, ship) for ship in _movers(state, step, side) if not ship.fleeing]
    free = tuple(helm for helm in helms if helm.maneuvers or helm.slowest < helm.fastest)
    return MoveDecision(side, free) if free else None


def check_plot(helm: Helm, move: Move) -> None:
    """Refuse a plot that no further legs could make legal."""
    require(move.speed in helm.speeds, f"Its speed must be {helm.slowest} to {helm.fastest} this round.")
    pivots = any(leg in legs.PIVOTS for leg in move.legs)
    require(move.speed <= PIVOT_SPEED or not pivots, "A ship can pivot only at speed 0 or 1.")
    allowed = f"only {helm.maneuvers} maneuver{'s' * (helm.maneuvers > 1)}" if helm.maneuvers else "no maneuver"
    require(legs.maneuvers(move.legs) <= helm.maneuvers, f"It has {allowed} this round.")
    spent = legs.points(move.legs)
    require(spent <= move.speed, f"That takes {spent} points, and its speed is {move.speed}.")
    require(move.half in (None, *ZERO_ARCS), "It must lie in the port or the starboard half of a zero arc.")
    require(move.facing in (None, *QUADRANTS), "It must face with its forward, port, starboard or aft arc.")


def check(state: State, decision: MoveDecision, order: MoveOrder) -> None:
    helms = {helm.ship: helm for helm in decision.helms}
    require_once((move.ship for move in order.moves), "A ship moves only once a round.")
    for move in order.moves:
        ship = own_ship(state, decision.side, move.ship)
        require(ship.id in helms, f"{ship.label} takes no helm orders in this step.")
        check_plot(helms[ship.id], move)
        require(legs.points(move.legs) == move.speed, f"{ship.label} must spend all {move.speed} points.")


def carry_out(referee: Referee, step: Step, side: int, order: MoveOrder) -> None:
    state = referee.state
    ordered = {move.ship: move for move in order.moves}
    for ship_id in [ship.id for ship in _movers(state, step, side)]:
        ship = state.ships[ship_id]
        if ship.active:  # a crash earlier in this step may have taken it with it
            _move(
                referee,
                ship,
                ordered.get(ship_id) or (_run(state, ship) if ship.fleeing else hold_course(ship)),
            )


def drift(referee: Referee) -> None:
    """Struck ships and wrecks coast on, until they leave the map or come down on a planet."""
    chart = referee.state.terms.chart
    for ship in list(referee.state.ships.values()):
        adrift = ship.status in (Status.STRUCK, Status.DESTROYED) and ship.speed and not ship.moved
        if adrift and not ship.exploded and chart.holds(ship.at) and ship.at not in chart.planets:
            referee.emit(ev.Drifted(ship.id, ship.at.ahead(ship.heading, ship.speed)))


def _movers(state: State, step: Step, side: int) -> list[Ship]:
    return [ship for ship in state.fleet(side) if MOVES_IN[ship.design.hull.ship_class] is step]


def _outclassed(state: State, ship: Ship) -> bool:
    """Ruling: among later engines, a Fusion Age ship burns only every tenth round."""
    if not ship.design.fusion_age or state.round - ship.burned_in >= _FUSION_AGE_ROUNDS:
        return False
    return any(other.design.acceleration and not other.design.fusion_age for other in state.ships.values())


def _run(state: State, ship: Ship) -> Move:
    """A ship that must withdraw makes for the edge of the map as fast as it can."""
    helm = helm_of(state, ship)
    ends = courses(ship.at, ship.heading, helm.fastest, helm.maneuvers)
    for index in np.argsort(-length(ends.q, ends.r), kind="stable"):
        path = legs.trace(ship.at, ship.heading, ends.legs[index]).path
        if terrain.impact(state.terms.chart, path, helm.fastest) is None:
            return Move(ship.id, helm.fastest, ends.legs[index])
    return hold_course(ship)


def _thrust_saved(ship: Ship, change: int) -> float:
    """Fractions of acceleration add up. A whole point that goes unused is not banked, but stays within reach."""
    acceleration = condition_of(ship).acceleration
    left = acceleration + ship.thrust_saved - change
    return round(left if round(left, 6) < 1 else ceil(acceleration) - acceleration, 6)


def _move(referee: Referee, ship: Ship, move: Move) -> None:
    state, chart = referee.state, referee.state.terms.chart
    path, at, heading = legs.trace(ship.at, ship.heading, move.legs)
    if crash := terrain.impact(chart, path, move.speed):
        path, at = path[:crash], path[crash - 1]
    maneuvered = legs.maneuvers(move.legs) > 0
    burned = maneuvered or move.speed != ship.speed
    passing = declare_passing(state, ship, at, move.half, move.facing) if path else ship.passing
    saved = _thrust_saved(ship, abs(move.speed - ship.speed))
    referee.emit(
        ev.Moved(
            ship.id,
            move.speed,
            move.legs,
            path,
            at,
            heading,
            passing,
            saved,
            burned,
            maneuvered,
            move.shake_off,
        )
    )
    if burned:
        network.leave_behind(referee, ship.id, "changed course")
    if crash:
        referee.emit(ev.ShipBeaten(ship.id, Status.DESTROYED, "it hit the planet"))
        return
    if terrain.enters_debris(chart, path):
        resolver_of(state).hazard(referee, ship.id, screened=condition_of(ship).guard("sweeps-debris") is not None)
        fate.judge(referee, [ship.id])
    if state.ships[ship.id].active and not chart.holds(at):
        referee.emit(ev.ShipBeaten(ship.id, Status.WITHDRAWN, "it left the map"))

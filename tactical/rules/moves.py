"""Ships' movement: pick a speed within the acceleration, then spend exactly that many points.

A move stops for new orders at a mine marker, or when a maneuver check has won more maneuvers.
"""

from dataclasses import replace

import numpy as np

from tactical.battle import events as ev
from tactical.battle import legs
from tactical.battle.decisions import MoveDecision
from tactical.battle.legs import Legs
from tactical.battle.orders import Move, MoveOrder
from tactical.battle.referee import Referee
from tactical.battle.ship import Halt, Ship, Status
from tactical.battle.state import State, Step, Turn
from tactical.catalog.rows import ShipClass
from tactical.checks import total
from tactical.hexes import Hex, length
from tactical.posts import post_check
from tactical.rules import edge, terrain
from tactical.rules.defenses import expendables
from tactical.rules.legality import own_ship, require, require_once
from tactical.rules.movement import debris
from tactical.rules.movement.helm import (
    check_modifiers,
    check_plot,
    check_slings,
    courses_for,
    helm_of,
    thrust_power,
    thrust_saved,
)
from tactical.rules.ordnance import mines
from tactical.rules.sight import declare_passing
from tactical.ships.officers import Post

MOVES_IN = {
    ShipClass.SUPER_HEAVY: Step.MOVE_HEAVY,
    ShipClass.HEAVY: Step.MOVE_HEAVY,
    ShipClass.MEDIUM: Step.MOVE_MEDIUM,
    ShipClass.LIGHT: Step.MOVE_MEDIUM,
    ShipClass.SMALL: Step.MOVE_SMALL,
}


def hold_course(ship: Ship) -> Move:
    """Or, for a ship that has stopped in mid-move, go on as plotted."""
    if ship.motion.halt:
        return Move(ship.id, ship.motion.halt.points, ship.motion.halt.legs, shake_off=ship.motion.shakes_off)
    return Move(ship.id, ship.speed, legs.straight_on((), ship.speed))


def ask(state: State, step: Step, side: int) -> MoveDecision | None:
    helms = [helm_of(state, ship) for ship in _movers(state, step, side) if not ship.crew.fleeing]
    free = tuple(helm for helm in helms if helm.maneuvers or helm.slowest < helm.fastest or helm.may_push)
    return MoveDecision(side, free) if free else None


def check(state: State, decision: MoveDecision, order: MoveOrder) -> None:
    helms = {helm.ship: helm for helm in decision.helms}
    require_once((move.ship for move in order.moves), "A ship moves only once a round.")
    for move in order.moves:
        ship = own_ship(state, decision.side, move.ship)
        require(ship.id in helms, f"{ship.label} takes no helm orders in this step.")
        check_plot(helms[ship.id], move)
        check_slings(state.terms.chart, ship, move.legs)
        require(legs.points(move.legs) == move.speed, f"{ship.label} must spend all {move.speed} points.")


def carry_out(referee: Referee, step: Step, side: int, order: MoveOrder) -> None:
    state = referee.state
    ordered = {move.ship: move for move in order.moves}
    movers = [ship.id for ship in _movers(state, step, side)]
    for ship_id in movers:
        ship = state.ships[ship_id]
        if ship.active:  # a crash earlier in this step may have taken it with it
            _move(
                referee, ship, ordered.get(ship_id) or (_run(state, ship) if ship.crew.fleeing else hold_course(ship))
            )
    if movers and _movers(state, Step.MOVE_ON, side):
        referee.emit(ev.Planned((Turn(Step.MOVE_ON, side),)))


def drift(referee: Referee) -> None:
    """Struck ships and wrecks coast on, until they leave the map or come down on a planet."""
    chart = referee.state.terms.chart
    for ship in list(referee.state.ships.values()):
        adrift = ship.on_the_map and not ship.active and ship.speed and not ship.this_round.moved
        if adrift and chart.holds(ship.at) and ship.at not in chart.planets:
            referee.emit(ev.Drifted(ship.id, ship.at.ahead(ship.heading, ship.speed)))


def _movers(state: State, step: Step, side: int) -> list[Ship]:
    return [
        ship
        for ship in state.fleet(side)
        if step is (Step.MOVE_ON if ship.motion.halt else MOVES_IN[ship.design.hull.ship_class])
    ]


def _run(state: State, ship: Ship) -> Move:
    """A ship that must withdraw makes for the edge of the map as fast as it can."""
    helm = helm_of(state, ship)
    ends = courses_for(ship, helm, helm.fastest)
    for index in np.argsort(-length(ends.q, ends.r), kind="stable"):
        path = legs.trace(ship.at, ship.heading, ends.legs[index]).path
        if terrain.impact(state.terms.chart, path, helm.fastest) is None:
            return Move(ship.id, helm.fastest, ends.legs[index])
    return hold_course(ship)


def _move(referee: Referee, ship: Ship, move: Move) -> None:
    state = referee.state
    maneuvers = helm_of(state, ship).maneuvers
    if ship.motion.halt:
        _fly(referee, replace(move, speed=ship.speed), maneuvers, under_way=True)
        return
    if move.check:
        check = post_check(referee, ship.id, Post.HELM, total(check_modifiers(state, ship, move)))
        jink = check.quality.rank if move.check == "jink" else 0
        gained = check.quality.rank if move.check == "push" else 0
        feint = edge.FEINT_STEPS[check.quality.rank] if move.check == "feint" else 0
        referee.emit(ev.ManeuverChecked(ship.id, check, jink, gained, feint))
        if (more := helm_of(state, ship, gained).maneuvers) > maneuvers:
            _advance(referee, move, (), under_way=False)
            referee.emit(ev.Halted(ship.id, Halt(move.speed, more, move.legs)))
            return
    _fly(referee, move, maneuvers, under_way=False)


def _fly(referee: Referee, move: Move, maneuvers: int, under_way: bool) -> None:
    """Fly a plot from marker to marker."""
    state, left = referee.state, move.legs
    while marker := _first_marker(state, state.ships[move.ship], left):
        leg, at = marker
        ship = state.ships[move.ship]
        unknown = at not in ship.this_round.warned_of and not all(
            each.known for each in mines.hostile_to(state, ship.side, at)
        )
        flown, left = left[: leg + (not unknown)], left[leg + (not unknown) :]
        _advance(referee, move, flown, under_way)
        maneuvers, under_way = maneuvers - legs.maneuvers(flown), True
        if state.ships[ship.id].active and unknown:
            mines.look_ahead(referee, state.ships[ship.id], at)
            if maneuvers and not ship.crew.fleeing and mines.hostile_to(state, ship.side, at):
                referee.emit(ev.Halted(ship.id, Halt(legs.points(left), maneuvers, left, at)))
                return
        elif state.ships[ship.id].active:
            mines.enter(referee, ship.id, at)
        if not state.ships[ship.id].active:
            return
    if left or not under_way or state.ships[move.ship].motion.halt:
        _advance(referee, move, left, under_way)
    ship = state.ships[move.ship]
    if ship.active and not state.terms.chart.holds(ship.at):
        referee.emit(ev.ShipBeaten(ship.id, Status.WITHDRAWN, "it left the map"))


def _first_marker(state: State, ship: Ship, plot: Legs) -> tuple[int, Hex] | None:
    """The first leg that enters a hex with an enemy marker, and that hex."""
    marked = [marker.at for marker in mines.hostile_to(state, ship.side)]
    at, heading = ship.at, ship.heading
    for index, leg in enumerate(plot if marked else ()):
        path, at, heading = legs.trace(at, heading, [leg])
        if path and at in marked:
            return index, at
    return None


def _advance(referee: Referee, move: Move, plot: Legs, under_way: bool) -> None:
    """Fly some of a move's legs. The first part of a move pays for the whole."""
    state, chart = referee.state, referee.state.terms.chart
    ship = state.ships[move.ship]
    path, at, heading = legs.trace(ship.at, ship.heading, plot)
    if crash := terrain.impact(chart, path, move.speed):
        path, at = path[:crash], path[crash - 1]
    maneuvered = legs.maneuvers(plot) > 0
    swerved = move.check in ("jink", "feint") and not under_way
    burned = maneuvered or swerved or heading != ship.heading or move.speed != ship.speed
    passing = declare_passing(state, ship, at, move.half, move.facing) if path else ship.motion.passing
    saved = ship.motion.thrust_saved if under_way else thrust_saved(referee.state, ship, abs(move.speed - ship.speed))
    thrust = 0 if under_way else thrust_power(referee.state, ship, move)
    referee.emit(
        ev.Moved(
            ship.id, move.speed, plot, path, at, heading, passing, saved, burned, maneuvered, move.shake_off, thrust
        )
    )
    if burned:
        expendables.leave_behind(referee, ship.id, "changed course")
    if crash:
        referee.emit(ev.ShipBeaten(ship.id, Status.DESTROYED, "it hit the planet"))
    elif terrain.enters_debris(chart, path):
        debris.enter(referee, ship)

"""The way that each salvo will fly, by the rules that fly it, if every ship holds the course that it is on."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tactical.battle import legs
from tactical.battle.orders import Move
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State, Step, Turn
from tactical.hexes import Hex
from tactical.rules import terrain
from tactical.rules.ordnance import flight_paths
from tactical.ui.board.map.scene import SalvoTrack

_ROUNDS_FORESEEN = 20


class _Flight(NamedTuple):
    salvo: Salvo
    path: tuple[Hex, ...]
    arrives_in: int | None = None


def salvo_tracks(view: State, plotted: Iterable[Move] = ()) -> tuple[SalvoTrack, ...]:
    """Ships make the moves plotted for them first. Salvos that fly together share a track."""
    chased = {salvo.target for salvo in view.salvos.values()}
    alike = {
        salvo.id if salvo.id in chased else _way_of(view, salvo): salvo
        for salvo in view.salvos.values()
        if view.missiles_in(salvo).flies and not salvo.arrived
    }
    if not alike:
        return ()
    flights = {salvo.id: _Flight(salvo, (salvo.at,)) for salvo in sorted(alike.values(), key=lambda each: each.counter)}
    then, flying = _as_missiles_next_fly(view, plotted), list(flights)
    for _ in range(_ROUNDS_FORESEEN):
        for each in flying:
            flights[each] = _fly(then, flights[each])
        for each in [salvo.id for salvo in then.salvos.values() if salvo.arrived]:
            del then.salvos[each]
        if not (flying := [each for each in flying if each in then.salvos]):
            break
        _go_on_a_round(then)
    return tuple(dict.fromkeys(SalvoTrack(each.path, each.salvo.side, each.arrives_in) for each in flights.values()))


def _way_of(view: State, salvo: Salvo) -> tuple[object, ...]:
    body = view.missiles_in(salvo).propulsion.id
    return body, salvo.target, salvo.at, salvo.heading, salvo.speed, salvo.launched_in, salvo.maneuvered_in


def _as_missiles_next_fly(view: State, plotted: Iterable[Move]) -> State:
    """A copy of the view, with only the ships that missiles are sent at moved on."""
    then, moves = view.copy(), {move.ship: move for move in plotted}
    then.agenda = ()
    if Turn(Step.MOVE_MISSILES) not in view.agenda:
        _go_on_a_round(then)
        return then
    for ship in _targets(then):
        if move := moves.get(ship.id):
            _, at, heading = legs.trace(ship.at, ship.heading, move.legs)
            speed = ship.speed if ship.motion.halt else move.speed
            then.ships[ship.id] = replace(ship, at=at, heading=heading, speed=speed)
        elif ship.motion.halt:
            _, at, heading = legs.trace(ship.at, ship.heading, ship.motion.halt.legs)
            then.ships[ship.id] = replace(ship, at=at, heading=heading)
        elif not ship.this_round.moved:
            then.ships[ship.id] = _held_on_course(ship)
    return then


def _targets(then: State) -> list[Ship]:
    return [then.ships[ship] for ship in {salvo.target for salvo in then.salvos.values() if not salvo.counter}]


def _held_on_course(ship: Ship) -> Ship:
    return replace(ship, at=ship.at.ahead(ship.heading, ship.speed))


def _go_on_a_round(then: State) -> None:
    then.round += 1
    for ship in _targets(then):
        then.ships[ship.id] = _held_on_course(ship)


def _fly(then: State, flight: _Flight) -> _Flight:
    """One round's flight. A salvo that is lost is taken out of the state."""
    salvo = flight.salvo
    if not (salvo.target in then.salvos if salvo.counter else then.ships[salvo.target].active):
        del then.salvos[salvo.id]
        return flight
    goal = then.unit(salvo.target).at
    speed, plot, course = flight_paths.next_approach(then, salvo, goal)
    crash = terrain.impact(then.terms.chart, course.path, speed)
    then.salvos[salvo.id] = salvo = replace(
        salvo,
        at=course.at,
        heading=course.heading,
        speed=speed,
        arrived=course.at == goal and not crash,
        maneuvered_in=then.round if legs.maneuvers(plot) else salvo.maneuvered_in,
    )
    if crash or flight_paths.has_missed(then, salvo):
        del then.salvos[salvo.id]
    return _Flight(salvo, flight.path + course.path[:crash], then.round if salvo.arrived else None)

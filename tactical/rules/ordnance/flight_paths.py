"""Where missiles can get to: they steer while their endurance lasts, and then coast in a straight line."""

from math import floor

from tactical.battle import legs
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State, Step, Turn
from tactical.hexes import Hex
from tactical.rules.movement.helm import maneuvers_allowed
from tactical.rules.steering import Approach, steer

GRAVITY_AGE = 7
_OUTCLASSED_BY = 10
_COASTING_FORESEEN = 10
"""Rounds."""


def is_outclassed(state: State, salvo: Salvo) -> bool:
    """Whether it is a Fusion Age missile sent against a ship or a missile of a later age."""
    if not state.missiles_in(salvo).propulsion.fusion_age_scale:
        return False
    target = state.unit(salvo.target)
    level = target.design.progress_level if isinstance(target, Ship) else state.missiles_in(target).propulsion.pl
    return level >= GRAVITY_AGE


def acceleration(state: State, salvo: Salvo) -> float:
    body = state.missiles_in(salvo).propulsion
    return body.acceleration / body.burns_every / (_OUTCLASSED_BY if is_outclassed(state, salvo) else 1)


def _burn(thrust: float, flight: int) -> int:
    """The change of speed open to it in its first flight, its second, and so on. Fractions add up."""
    return floor(round(thrust * flight, 6)) - floor(round(thrust * (flight - 1), 6))


def _flights_made(state: State, salvo: Salvo) -> int:
    yet_to_fly = Turn(Step.MOVE_MISSILES) in state.agenda
    return max(0, state.round - salvo.launched_in - yet_to_fly)


def endurance_left(state: State, salvo: Salvo) -> int:
    """The flights that it can still make under power."""
    return max(0, state.missiles_in(salvo).propulsion.endurance - _flights_made(state, salvo))


def is_spent(state: State, salvo: Salvo) -> bool:
    """Whether it will coast in its next flight."""
    return state.missiles_in(salvo).flies and not endurance_left(state, salvo)


def coasts_this_round(state: State, salvo: Salvo) -> bool:
    return state.round - salvo.launched_in > state.missiles_in(salvo).propulsion.endurance


def line_ahead(salvo: Salvo) -> list[Hex]:
    """The hexes in which a coasting salvo would find its target in its next flight."""
    return [salvo.at.ahead(salvo.heading, hexes) for hexes in range(salvo.speed + 1)]


def next_approach(state: State, salvo: Salvo, goal: Hex) -> Approach:
    """This round's flight."""
    body, flight = state.missiles_in(salvo).propulsion, state.round - salvo.launched_in
    if coasts_this_round(state, salvo):
        plot = legs.straight_on((), salvo.at.range_to(goal) if goal in line_ahead(salvo) else salvo.speed)
        return Approach(salvo.speed, plot, legs.trace(salvo.at, salvo.heading, plot))
    burn = _burn(acceleration(state, salvo), flight)
    speeds = range(max(0, salvo.speed - burn), salvo.speed + burn + 1)
    maneuvers = maneuvers_allowed(body.maneuver_class, salvo.speed, state.round - salvo.maneuvered_in)
    return steer(state.terms.chart, salvo.at, salvo.heading, goal, speeds, maneuvers)


def missile_reach(view: State, salvo: Salvo) -> int:
    """How far a salvo can go in its next flight."""
    if is_spent(view, salvo):
        return salvo.speed
    return salvo.speed + _burn(acceleration(view, salvo), _flights_made(view, salvo) + 1)


def may_reach(view: State, salvo: Salvo, place: Hex) -> bool:
    """Roughly whether its next flight could end there."""
    if is_spent(view, salvo):
        return place in line_ahead(salvo)
    return salvo.at.range_to(place) <= missile_reach(view, salvo) + 1


def rounds_to_arrive(view: State, salvo: Salvo) -> int | None:
    """Roughly how many more rounds a salvo needs if its target holds course, or None if it cannot get there.

    One that will burn out on the way is not counted on, since only luck would leave it on the right line.
    """
    if not view.missiles_in(salvo).flies:
        return 1
    target = view.unit(salvo.target)
    if is_spent(view, salvo):
        return _rounds_to_coast_into(salvo, target)
    thrust, made = acceleration(view, salvo), _flights_made(view, salvo)
    speed, flown = salvo.speed, 0
    for rounds in range(1, endurance_left(view, salvo) + 1):
        speed += _burn(thrust, made + rounds)
        flown += speed
        goal = target.at.ahead(target.heading, target.speed * rounds)
        turning = 1 if salvo.at.heading_to(goal) == salvo.heading else 3
        if flown >= salvo.at.range_to(goal) + turning:
            return rounds
    return None


def _rounds_to_coast_into(salvo: Salvo, target: Ship | Salvo) -> int | None:
    for rounds in range(1, _COASTING_FORESEEN + 1):
        start = salvo.at.ahead(salvo.heading, salvo.speed * (rounds - 1))
        goal = target.at.ahead(target.heading, target.speed * rounds)
        hexes = start.range_to(goal)
        if hexes <= salvo.speed and start.ahead(salvo.heading, hexes) == goal:
            return rounds
    return None


def is_a_threat(state: State, salvo: Salvo) -> bool:
    """A spent salvo is one only while it is dead on course."""
    return salvo.arrived or not is_spent(state, salvo) or rounds_to_arrive(state, salvo) is not None


def has_missed(state: State, salvo: Salvo) -> bool:
    """Ruling: a spent salvo is forgotten once it stops closing.

    If its side has no ship left it must be dead on course, so that a battle does not wait on a stray.
    """
    if is_a_threat(state, salvo):
        return False
    target = state.unit(salvo.target)
    goal = target.at.ahead(target.heading, target.speed)
    closing = min(map(goal.range_to, line_ahead(salvo))) < salvo.at.range_to(target.at)
    return not (closing and state.fleet(salvo.side))

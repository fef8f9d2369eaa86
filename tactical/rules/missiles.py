"""Missiles in flight, and their attack."""

from tactical.battle import events as ev
from tactical.battle import legs
from tactical.battle.referee import Referee
from tactical.battle.state import Hit, Salvo, State
from tactical.checks import named
from tactical.hexes import Hex
from tactical.rules import network, terrain
from tactical.rules.modifiers import missile_modifiers
from tactical.rules.movement import maneuvers_allowed
from tactical.rules.sight import aspect
from tactical.rules.steering import Flight, steer
from tactical.rules.volleys import Attempt, Volley

MANEUVER_CLASS = 5


def next_flight(state: State, salvo: Salvo, goal: Hex) -> Flight:
    acceleration = state.missiles_in(salvo).propulsion.acceleration
    speeds = range(max(0, salvo.speed - acceleration), salvo.speed + acceleration + 1)
    maneuvers = maneuvers_allowed(MANEUVER_CLASS, salvo.speed, state.round - salvo.maneuvered_in)
    return steer(state.terms.chart, salvo.at, salvo.heading, goal, speeds, maneuvers)


def flights_left(state: State, salvo: Salvo) -> int:
    """Rounds of endurance after this one."""
    return salvo.launched_in + state.missiles_in(salvo).propulsion.endurance - state.round


def fly(referee: Referee) -> None:
    state = referee.state
    drop_strays(referee)
    for salvo in list(state.salvos.values()):
        goal = state.ships[salvo.target].at
        speed, plot, course = next_flight(state, salvo, goal)
        crash = terrain.impact(state.terms.chart, course.path, speed)
        arrived = course.at == goal and not crash
        referee.emit(
            ev.SalvoMoved(salvo.id, speed, course.path[:crash], course.heading, legs.maneuvers(plot) > 0, arrived)
        )
        if crash:
            referee.emit(ev.SalvoLost(salvo.id, "hit the planet"))
        elif not arrived and flights_left(state, salvo) <= 0:
            referee.emit(ev.SalvoLost(salvo.id, "burned out"))


def drop_strays(referee: Referee) -> None:
    """Remove salvos that have nothing left to fly at, or nobody left to steer them."""
    state = referee.state
    for salvo in list(state.salvos.values()):
        launcher, guidance = state.ships[salvo.ship], state.missiles_in(salvo).guidance
        commanded = guidance is not None and "steered-from-launcher" in guidance.traits
        if not state.ships[salvo.target].active:
            referee.emit(ev.SalvoLost(salvo.id, "lost its target"))
        elif commanded and not launcher.active:
            referee.emit(ev.SalvoLost(salvo.id, "lost its guidance"))


def salvo_volley(state: State, salvo: Salvo) -> Volley:
    """A salvo rolls like a battery."""
    modifiers = (
        missile_modifiers(state, state.missiles_in(salvo), state.ships[salvo.target], salvo.speed) + salvo.modifiers
    )
    attempts = (Attempt(salvo.target, modifiers + named(("salvo", -place))) for place in range(salvo.count))
    return Volley(salvo.score, (tuple(attempts),))


def attack(referee: Referee) -> None:
    state = referee.state
    arrived = sorted((salvo for salvo in state.salvos.values() if salvo.arrived), key=lambda s: s.side == state.edge)
    for incoming in arrived:
        network.engage(referee, incoming)
        if salvo := state.salvos.get(incoming.id):
            rolls = salvo_volley(state, salvo).roll(referee.dice)
            through = aspect(state.ships[salvo.target], salvo.came_from)
            hits = tuple(
                Hit(
                    ship=salvo.ship,
                    load=salvo.load,
                    target=salvo.target,
                    quality=roll.check.quality,
                    aspect=through,
                )
                for roll in rolls
                if roll.check.passed
            )
            referee.emit(ev.SalvoAttacked(salvo.id, rolls, hits))

"""What a ship's helm can do this round, and whether a plot keeps to it."""

from math import ceil, floor

from tactical.battle import legs
from tactical.battle.decisions import Helm
from tactical.battle.legs import Leg
from tactical.battle.orders import Move
from tactical.battle.setup import Chart
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.checks import Modifiers, named
from tactical.condition import computer_steps, condition_of
from tactical.hexes import QUADRANTS, ZERO_ARCS, Arc, Heading, Hex
from tactical.rules.edge import is_flagship
from tactical.rules.legality import require
from tactical.rules.movement import cables, tractors
from tactical.rules.movement.courses import PIVOT_SPEED, TOP_SPEED, Courses, courses
from tactical.rules.power import sharing

SPEED_PER_CLASS = 4
_FUSION_AGE_ROUNDS = 10


def class_at_speed(maneuver_class: int, speed: int) -> int:
    """One less at speed 5 to 8, two at 9 to 12, and so on."""
    return maneuver_class - max(0, speed - 1) // SPEED_PER_CLASS


def maneuvers_allowed(maneuver_class: int, speed: int, rounds_since_last: int) -> int:
    """As many as its class at that speed. At 0, one every second round; at -1, every third."""
    left = class_at_speed(maneuver_class, speed)
    return left if left > 0 else int(rounds_since_last >= 2 - left)


def on_clamps(state: State, ship: Ship) -> int:
    """Hull points of the craft that ride outside it. Ruling: its hangars fill first."""
    if not ship.design.clamp_berths:
        return 0
    aboard = sum(wing.craft * wing.design.hull.hull_points for wing in state.docked_on(ship.id))
    inside = sum(system.berths for system in ship.design.systems) - ship.design.clamp_berths
    return max(0, aboard - inside)


def full_acceleration(state: State, ship: Ship) -> float:
    """What its damage and the craft on its clamps leave it."""
    left = condition_of(ship).acceleration
    if left and (load := on_clamps(state, ship)):
        return left * ship.design.acceleration_with(load) / ship.design.acceleration
    return left


def acceleration(state: State, ship: Ship) -> float:
    """As far as its engines have the power."""
    return full_acceleration(state, ship) * sharing.engine_share(ship)


def helm_of(state: State, ship: Ship, class_gained: int = 0) -> Helm:
    if halt := ship.motion.halt:
        return Helm(ship.id, halt.points, halt.points, halt.maneuvers, halt=halt, pivots=ship.speed <= PIVOT_SPEED)
    condition = condition_of(ship)
    if (
        ship.berth.landed
        or not condition.steers
        or ship.damage.helm_lost_in == state.round
        or _outclassed(state, ship)
        or not sharing.can_maneuver(ship)
    ):
        return Helm(ship.id, ship.speed, ship.speed, 0)
    change = floor(round(acceleration(state, ship) + ship.motion.thrust_saved, 6))
    maneuvers = maneuvers_allowed(
        condition.maneuver_class + class_gained, ship.speed, state.round - ship.motion.maneuvered_in
    )
    may_check = not ship.disabled and ship.motion.checked_in < state.round - 1
    may_jink = may_check and not (tractors.is_tied(state, ship) or cables.in_contact(state, ship.id))
    may_feint = may_jink and is_flagship(state, ship)
    slowest, fastest = max(0, ship.speed - change), min(TOP_SPEED, ship.speed + change)
    return Helm(ship.id, slowest, fastest, maneuvers, may_jink=may_jink, may_push=may_check, may_feint=may_feint)


def courses_for(ship: Ship, helm: Helm, speed: int) -> Courses:
    return courses(ship.at, ship.heading, speed, helm.maneuvers, helm.pivots)


def check_modifiers(state: State, ship: Ship, move: Move) -> Modifiers:
    """For a maneuver check, beyond the ship's own penalties."""
    return named(
        ("unused acceleration", -max(0, floor(acceleration(state, ship)) - abs(move.speed - ship.speed))),
        ("nav control", computer_steps(ship, state.round, "maneuver")),
        ("own size", -ship.design.hull.target_modifier if move.check == "jink" else 0),
    )


def check_plot(helm: Helm, move: Move) -> None:
    """Refuse a plot that no further legs could make legal."""
    limits = (
        f"It has {helm.fastest} points left to spend."
        if helm.halt
        else f"Its speed must be {helm.slowest} to {helm.fastest} this round."
    )
    require(move.speed in helm.speeds, limits)
    pivots = any(leg in legs.PIVOTS for leg in move.legs)
    require((move.speed <= PIVOT_SPEED and helm.pivots) or not pivots, "A ship can pivot only at speed 0 or 1.")
    allowed = {0: "no maneuver", 1: "only 1 maneuver"}.get(helm.maneuvers, f"only {helm.maneuvers} maneuvers")
    require(legs.maneuvers(move.legs) <= helm.maneuvers, f"It has {allowed} this round.")
    spent = legs.points(move.legs)
    require(spent <= move.speed, f"That takes {spent} points, and its speed is {move.speed}.")
    require(move.half in (None, *ZERO_ARCS), "It must lie in the port or the starboard half of a zero arc.")
    require(move.facing in (None, *QUADRANTS), "It must face with its forward, port, starboard or aft arc.")
    require(move.check in (None, "jink", "push", "feint"), "A maneuver check is to jink, to push or to feint.")
    require(
        helm.may_push or not move.check, "No maneuver check now: never two rounds running, nor when shaken or disabled."
    )
    require(
        move.check != "jink" or (helm.may_jink and move.speed),
        "To jink, a ship must be moving, and neither held nor hauling.",
    )
    require(move.check != "feint" or (helm.may_feint and move.speed), "Only a flagship that could jink may feint.")


def sling_toward(chart: Chart, at: Hex, heading: Heading) -> Leg | None:
    """The free turn that a planet offers a ship on or next to it, unless it heads for the centre already."""
    planet = chart.planet_near(at, within=1)
    if planet is None or planet.at == at:
        return None
    halves = at.halves_to(planet.at, heading)
    if at.heading_to(planet.at) == heading:
        return None
    return Leg.SLING_LEFT if halves == (Arc.ZERO_PORT,) else Leg.SLING_RIGHT


def slings_taken(ship: Ship, plot: legs.Legs) -> int:
    """Free turns this round: those of the plot, and one that came before the move stopped."""
    return sum(leg in legs.SLINGS for leg in plot) + (ship.motion.halt is not None and ship.this_round.slung)


def check_slings(chart: Chart, ship: Ship, plot: legs.Legs) -> None:
    require(slings_taken(ship, plot) <= 1, "A planet gives one free turn a round.")
    for index in (index for index, leg in enumerate(plot) if leg in legs.SLINGS):
        _, at, heading = legs.trace(ship.at, ship.heading, plot[:index])
        require(
            sling_toward(chart, at, heading) is plot[index], "The free turn is toward a planet, from on or next to it."
        )


def thrust_saved(state: State, ship: Ship, change: int) -> float:
    """Fractions of acceleration add up. A whole point that goes unused is not banked, but stays within reach."""
    thrust = acceleration(state, ship)
    left = thrust + ship.motion.thrust_saved - change
    return round(left if round(left, 6) < 1 else ceil(thrust) - thrust, 6)


def thrust_power(state: State, ship: Ship, move: Move) -> float:
    """Engines pay for the acceleration that they use, and at least a point for any maneuver."""
    draw, full = sharing.engine_draw(ship), full_acceleration(state, ship)
    used = draw * min(1, abs(move.speed - ship.speed) / full) if full else 0
    return round(max(used, min(1, draw) if move.check or legs.maneuvers(move.legs) else 0), 6)


def _outclassed(state: State, ship: Ship) -> bool:
    """Ruling: among later engines, a Fusion Age ship burns only every tenth round."""
    if not ship.design.fusion_age or state.round - ship.motion.burned_in >= _FUSION_AGE_ROUNDS:
        return False
    return any(other.design.acceleration and not other.design.fusion_age for other in state.ships.values())

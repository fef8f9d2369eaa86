"""A stroke of luck in plain words."""

from collections.abc import Callable, Sequence
from math import prod
from statistics import fmean

from tactical.battle.setup import enemy_of
from tactical.battle.ship import BEATEN, Ship, Status
from tactical.battle.state import State, Step
from tactical.damage import resolver_of
from tactical.lab.review.luck import DiceLuck, EdgeLuck
from tactical.report.naming import called
from tactical.report.wording import percent

Measure = Callable[[State, Ship], float]
"""Of something that a ship is better for having."""
_DURING = {
    Step.SENSORS: "the sensor checks",
    Step.PULL: "the tractors' pull",
    Step.SHAKE_OFF: "the tractors' pull",
    Step.FIRE_BEAMS: "the gunfire",
    Step.FIRE_SPECIAL: "the special weapons' fire",
    Step.COUNTER_MISSILES_ATTACK: "the counter-missiles' attack",
    Step.MISSILES_ATTACK: "the missiles' attack",
    Step.BOMBS: "the bombing",
    Step.LAUNCH: "the launches",
    Step.REPAIR: "the repairs",
    Step.SPECIAL: "the special orders",
    Step.CLOSE_QUARTERS: "the fighting at close quarters",
} | dict.fromkeys((Step.MOVE_HEAVY, Step.MOVE_MEDIUM, Step.MOVE_SMALL, Step.MOVE_ON), "the maneuvers")


def edge_told(run: Sequence[EdgeLuck]) -> str:
    """Of rounds running in which one side won it."""
    name, chance = run[0].turn.before.terms.sides[run[0].winner], percent(prod(each.chance for each in run))
    running = f" {len(run)} rounds running" if len(run) > 1 else ""
    return f"{name} won the edge{running}, on a chance of {chance}."


def dice_told(roll: DiceLuck) -> str:
    """By the ship whose fate was furthest from what the other dice made of it."""
    before, after, lucky = roll.turns[0].before, roll.turns[-1].after, int(roll.luck < 0)
    during = _DURING.get(roll.turns[0].turn.step, "the round's last checks")

    def expected(measure: Measure, ship: Ship) -> float:
        return fmean(measure(other, other.ships.get(ship.id, ship)) for other in roll.others)

    def surprise(measure: Measure, ship: Ship) -> float:
        """In the lucky side's favour."""
        over = measure(after, after.ships[ship.id]) - expected(measure, ship)
        return over if ship.side == lucky else -over

    def most_surprising(measure: Measure, least: float) -> Ship | None:
        surprising = [ship for ship in before.in_action() if surprise(measure, ship) >= least]
        return max(surprising, key=lambda each: surprise(measure, each) * each.design.cost, default=None)

    def drop(measure: Measure, ship: Ship) -> tuple[float, float]:
        """As it was, and on average."""
        had = measure(before, ship)
        return max(0, had - measure(after, after.ships[ship.id])), max(0, had - expected(measure, ship))

    if ship := most_surprising(_afloat, 0.5):
        name, status = called(before, ship.id).text, after.ships[ship.id].status
        if ship.side == lucky:
            return f"{name} came through {during}, which should have finished it."
        fate = "surrendered after" if status is Status.STRUCK else f"was {status} in"
        return f"{name} {fate} {during}, against the odds."
    for measure, least, verb, written in _LOSSES:
        if (ship := most_surprising(measure, least)) and any(lost := drop(measure, ship)):
            name, (actual, usual) = called(before, ship.id).text, lost
            if measure is _fight and actual < 0.005:
                return f"{name} came through {during} unharmed; the odds said it would lose {usual:.0%} of its fight."
            return f"{name}{verb.format(written.format(actual))} in {during}; the odds said {written.format(usual)}."
    return f"The dice went against {before.terms.sides[enemy_of(lucky)]} in {during}."


def _afloat(state: State, ship: Ship) -> float:
    return ship.status not in BEATEN


def _fight(state: State, ship: Ship) -> float:
    return _afloat(state, ship) * max(0, resolver_of(state).status(ship).fight_left)


def _shield_room(state: State, ship: Ship) -> float:
    return -ship.defenses.charge


def _systems(state: State, ship: Ship) -> float:
    return sum(health.works for health in ship.health)


_LOSSES: list[tuple[Measure, float, str, str]] = [
    (_fight, 0.08, " lost {} of its fight", "{:.0%}"),
    (_shield_room, 4, "'s shield took {} points", "{:.0f}"),
    (_systems, 1, " lost {} of its systems", "{:.0f}"),
]
"""The most telling first: a measure, the least surprise that is worth a mention, the words, and the figures' form."""

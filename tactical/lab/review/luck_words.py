"""A stroke of luck in plain words."""

from collections.abc import Callable, Sequence
from math import prod
from statistics import fmean

from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import State, Step
from tactical.damage import resolver_of
from tactical.lab.review.luck import DiceLuck, EdgeLuck
from tactical.report.naming import BEATEN, called, fate_name
from tactical.report.wording import percent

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
_TELLING = 0.08
"""A difference in a ship's fight that is worth a mention."""


def edge_told(run: Sequence[EdgeLuck]) -> str:
    """Of rounds running in which one side won it."""
    name, chance = run[0].turn.before.terms.sides[run[0].winner], percent(prod(each.chance for each in run))
    running = f" {len(run)} rounds running" if len(run) > 1 else ""
    return f"{name} won the edge{running}, on a chance of {chance}."


def dice_told(roll: DiceLuck) -> str:
    """By the ship whose fate was furthest from what the other dice made of it."""
    before, after, lucky = roll.turns[0].before, roll.turns[-1].after, int(roll.luck < 0)
    during = _DURING.get(roll.turns[0].turn.step, "the round's last checks")

    def expected(measure: Callable[[State, Ship], float], ship: Ship) -> float:
        return fmean(measure(other, other.ships.get(ship.id, ship)) for other in roll.others)

    def surprise(measure: Callable[[State, Ship], float], ship: Ship) -> float:
        """In the lucky side's favour."""
        over = measure(after, after.ships[ship.id]) - expected(measure, ship)
        return over if ship.side == lucky else -over

    ships = before.in_action()
    ship = max(ships, key=lambda each: surprise(_afloat, each) * each.design.cost)
    if surprise(_afloat, ship) >= 0.5:
        name = called(before, ship.id).text
        if ship.side == lucky:
            return f"{name} came through {during}, which should have finished it."
        fate = fate_name(after.ships[ship.id].status)
        return f"{name} {fate if fate == 'surrendered' else f'was {fate}'} in {during}, against the odds."
    ship = max(ships, key=lambda each: surprise(_fight, each) * each.design.cost)
    if surprise(_fight, ship) >= _TELLING:
        had = _fight(before, ship)
        lost, usual = had - _fight(after, after.ships[ship.id]), had - expected(_fight, ship)
        if min(lost, usual) >= 0:
            share = f"{lost:.0%}" if lost >= 0.005 else "none"
            return f"{called(before, ship.id).text} lost {share} of its fight in {during}, where {usual:.0%} was usual."
    return f"The dice went against {before.terms.sides[enemy_of(lucky)]} in {during}."


def _afloat(state: State, ship: Ship) -> float:
    return ship.status not in BEATEN


def _fight(state: State, ship: Ship) -> float:
    return _afloat(state, ship) * max(0, resolver_of(state).status(ship).fight_left)

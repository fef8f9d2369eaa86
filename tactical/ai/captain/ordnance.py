"""The captain's missiles, bombs and mines."""

from collections import Counter, defaultdict
from dataclasses import replace

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.attack_value import nearest, salvo_harm
from tactical.ai.captain.special_orders import can_take, is_being_taken
from tactical.battle.decisions import LaunchDecision, Rack
from tactical.battle.orders import Launch, LaunchOrder, Lay
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State
from tactical.catalog.traits import Trait
from tactical.hexes import Hex
from tactical.rules import objectives
from tactical.rules.flights import FLIGHT, SALVO
from tactical.rules.movement import cables
from tactical.rules.ordnance.flight_paths import is_outclassed, rounds_to_arrive
from tactical.rules.ordnance.launch import on_the_rail
from tactical.rules.sensors.tracking import is_tracked
from tactical.ships.design import PATTERN, Load

_LONGEST_RUN = 2
"""Rounds in the air. More give the enemy's guns too many chances."""
_LONGEST_POD_RUN = 5
"""Pods are slow, and their quarry is helpless."""
_ROUTE = 60
"""A ship that must get away is taken to keep its heading this far."""
_ENOUGH = 0.6
"""With this share of what beats a ship already on its way, save the rest."""


def launch(view: State, decision: LaunchDecision, first: str | None = None, enough: float = _ENOUGH) -> LaunchOrder:
    """Racks that can reach the ship named `first` go at it until it has enough, and then at others."""
    appraisal = Appraisal(view)
    coming: defaultdict[str, float] = defaultdict(float)
    for salvo in view.salvos_of(decision.side):
        coming[salvo.target] += 0 if salvo.counter else salvo_harm(view, salvo)
    used: Counter[tuple[str, int]] = Counter()
    sent: Counter[tuple[Rack, str]] = Counter()
    for rack in decision.racks:
        rack = replace(rack, targets=tuple(nearest(view, rack.ship, rack.targets)))
        spare = min(rack.left, rack.rate - used[rack.ship, rack.launcher])
        at_first = replace(rack, targets=tuple(each for each in rack.targets if each == first))
        while spare and (
            best := _best_launch(appraisal, at_first, spare, coming, enough)
            or _best_launch(appraisal, rack, spare, coming, enough)
        ):
            sent[rack, best.target] += best.count
            coming[best.target] += salvo_harm(view, on_the_rail(view, best))
            used[rack.ship, rack.launcher] += best.count
            spare -= best.count
    lays = []
    for rack in decision.minelayers:
        if rack.rate - used[rack.ship, rack.launcher] >= PATTERN and (lay := _worth_laying(view, rack)):
            used[rack.ship, rack.launcher] += PATTERN
            lays.append(lay)
    return LaunchOrder(
        tuple(Launch(rack.ship, rack.load, count, target) for (rack, target), count in sent.items()), tuple(lays)
    )


def _best_launch(
    appraisal: Appraisal, rack: Rack, spare: int, coming: dict[str, float], enough: float
) -> Launch | None:
    """A whole flight, at a ship that a few salvos would not beat; otherwise one salvo."""
    view, weighed = appraisal.view, []
    for target in rack.targets:
        option, ship = Launch(rack.ship, rack.load, min(spare, SALVO), target), view.ships[target]
        salvo = on_the_rail(view, option)
        if not is_fair_game(view, view.ships[rack.ship], view.missiles_in(salvo), ship):
            continue
        rounds, harm = rounds_to_arrive(view, salvo), salvo_harm(view, salvo)
        needed = enough * appraisal.fight_left[target] - coming[target]
        if rounds and rounds <= longest_run(view, salvo) and needed > 0:
            if spare >= FLIGHT and view.missiles_in(salvo).flies and 3 * harm < needed:
                option = Launch(rack.ship, rack.load, FLIGHT, target)
            weighed.append((round(harm * appraisal.importance(target) / rounds, 9), option))
    return max(weighed, key=lambda each: each[0])[1] if weighed else None


def longest_run(view: State, salvo: Salvo) -> int:
    """The rounds in the air within which it is worth launching."""
    load = view.missiles_in(salvo)
    if load.boards:
        return _LONGEST_POD_RUN
    if not is_tracked(view, salvo.side, salvo.target):
        return 0 if load.is_commanded else 1
    can_outrun = is_outclassed(view, salvo) and not view.ships[salvo.target].motion.adrift
    return 1 if can_outrun else _LONGEST_RUN


def is_fair_game(view: State, ship: Ship, load: Load, target: Ship) -> bool:
    if load.boards:
        return can_take(ship, target)
    return not (
        is_being_taken(view, target)
        or (cables.in_contact(view, target.id) and Trait.AREA_EFFECT in load.warhead.traits)
    )


def best_lay(view: State, rack: Rack) -> tuple[Lay, int]:
    """A pattern and its dummy in the two hexes nearest to where an enemy is heading, and how far off the nearer is.

    The enemy can work all this out too, so which is the dummy is left to the dice.
    """
    ship = view.ships[rack.ship]
    enemies = view.fleet(enemy_of(ship.side))
    courses = [
        enemy.at.ahead(enemy.heading, hexes)
        for enemy in enemies
        for hexes in range(1, (_ROUTE if objectives.way_out(view, enemy) else min(20, 2 * enemy.speed)) + 2)
    ]
    courses += [place for each in view.terms.objectives if each.type == "hold" for place in each.at.within(1)]
    marked = [marker.at for marker in view.markers.values()]

    def remoteness(place: Hex) -> tuple[bool, int]:
        return place in marked, min(map(place.range_to, courses), default=99)

    at, dummy_at, *_ = sorted(ship.at.within(1), key=remoteness)
    return Lay(rack.ship, rack.load, at, dummy_at, by_lot=True), remoteness(at)[1]


def _worth_laying(view: State, rack: Rack) -> Lay | None:
    lay, off_course = best_lay(view, rack)
    return lay if off_course <= 1 else None

"""How much harm a ship can do in a round of close action, whatever it has fired or charged just now."""

from collections.abc import Callable
from dataclasses import replace

from tactical.ai.captain.harm_by_range import in_close_action, working_batteries
from tactical.battle.orders import Launch
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog.punch import Punch
from tactical.condition import is_usable
from tactical.rules.fire.expected_harm import HarmPerHit
from tactical.rules.flights import SALVO
from tactical.rules.ordnance.launch import on_the_rail
from tactical.rules.ordnance.missiles import salvo_chances

_MOST = 1.5
"""Beyond beating the target outright, more fire is mostly wasted."""
_ROUNDS_OF_ORDNANCE = 4
_GETS_THROUGH = 0.5


def harm_per_round(view: State, ship: Ship, target: Ship, per_hit: Callable[[Punch], HarmPerHit]) -> float:
    return min(_MOST, _of_guns(view, ship, target, per_hit) + _GETS_THROUGH * _of_ordnance(view, ship, target, per_hit))


def _of_guns(view: State, ship: Ship, target: Ship, per_hit: Callable[[Punch], HarmPerHit]) -> float:
    return sum(in_close_action(view, ship, each, target, per_hit) for each in working_batteries(ship))


def _of_ordnance(view: State, ship: Ship, target: Ship, per_hit: Callable[[Punch], HarmPerHit]) -> float:
    """What is left in the racks, spread over the rounds that a fight lasts."""
    found = 0.0
    for index, (system, load) in enumerate(ship.design.loads):
        if (
            ship.weapons.rounds_left[index]
            and is_usable(ship, system)
            and not load.boards
            and load.propulsion.kind != "mine"
        ):
            salvo = replace(on_the_rail(view, Launch(ship.id, index, 1, target.id)), count=SALVO)
            salvos = ship.craft * min(2, ship.weapons.rounds_left[index] / _ROUNDS_OF_ORDNANCE / SALVO)
            found += salvos * per_hit(load.punch).of(salvo_chances(view, salvo))
    return found

"""The captain's estimates of attacks, which allow for shields, networks and damage already done."""

from collections.abc import Sequence
from dataclasses import replace
from math import exp, hypot

from tactical.battle.orders import Launch
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State
from tactical.catalog.punch import Punch
from tactical.checks import SUCCESSES
from tactical.damage import resolver_of, shield
from tactical.rules.defenses import network
from tactical.rules.fire.expected_harm import HarmPerHit, harm_per_hit
from tactical.rules.fire.volleys import Chances
from tactical.rules.flights import SALVO
from tactical.rules.ordnance.flight_paths import may_reach
from tactical.rules.ordnance.launch import TACHYON_REACH, on_the_rail
from tactical.rules.ordnance.missiles import salvo_chances

_TARGETS_WEIGHED = 24
_POD = 0.1
"""A boarding pod, as harm."""
_OVERKILL = 0.7
_MASSED, _SURE = 0.6, 1.5


def tapered(effect: float, enough: float) -> float:
    """Each attack adds a little less than the last, as the others may already have done the job."""
    most = enough / _OVERKILL
    return most * (1 - exp(-effect / most))


def toward_beating(harm: float, left: float) -> float:
    """What so much harm is worth against a ship with so much fight left.

    Fire that is massed counts for more, as a beaten ship fires no more, until there is enough to be fairly sure of it.
    """
    share = harm / left * (1 + _MASSED * harm / left)
    return left * share / hypot(1, share / _SURE)


def nearest(view: State, ship: str, targets: Sequence[str], most: int = _TARGETS_WEIGHED) -> list[str]:
    """As many as are worth weighing, in their own order."""
    at = view.ships[ship].at
    near = set(sorted(targets, key=lambda target: at.range_to(view.unit(target).at))[:most])
    return [target for target in targets if target in near]


def fight_left(view: State, ship: Ship) -> float:
    return max(0.1, resolver_of(view).status(ship).fight_left)


def shielded_harm_per_hit(view: State, target: Ship, punch: Punch, left: float) -> HarmPerHit:
    """A hit that a shield takes is worth its share of all the hits needed to fill the shield and beat the ship."""
    each, room = [], shield.room(target)
    for quality, bare in zip(SUCCESSES, harm_per_hit(view, target, punch).each, strict=True):
        share = min(bare, left)
        if share and room and (points := shield.point_chances(target, punch, quality)):
            to_fill = room / max(0.1, sum(stored * chance for stored, chance in points))
            through = sum(chance * shield.share_through(stored, room) for stored, chance in points)
            share = through * share + (1 - through) * left / (to_fill + left / share)
        each.append(share)
    return HarmPerHit(tuple(each), left)


def shielded_harm(view: State, target: Ship, punch: Punch, chances: Chances) -> float:
    """Harm, allowing for the shield and for the damage that the target has already taken."""
    return shielded_harm_per_hit(view, target, punch, fight_left(view, target)).of(chances)


def unopposed_salvo_harm(view: State, salvo: Salvo) -> float:
    """What a salvo should do to its target if nothing stops it."""
    if view.missiles_in(salvo).boards:
        return _POD * salvo.count
    return shielded_harm(view, view.ships[salvo.target], view.missiles_in(salvo).punch, salvo_chances(view, salvo))


def salvo_harm(view: State, salvo: Salvo) -> float:
    """What a salvo should do to its target if no gun stops it."""
    target = view.ships[salvo.target]
    if not (network.points_ready(target) and view.missiles_in(salvo).propulsion.kind == "missile"):
        return unopposed_salvo_harm(view, salvo)
    through = network.survivor_chances(target, salvo.count).items()
    return sum(chance * unopposed_salvo_harm(view, replace(salvo, count=count)) for count, chance in through if count)


def missiles_due(view: State, ship: Ship) -> list[Salvo]:
    """What may strike a ship that holds its course: salvos within one flight, and tachyon missiles in their racks."""
    ahead = ship.at.ahead(ship.heading, ship.speed)
    flying = [salvo for salvo in network.inbound(view, ship) if may_reach(view, salvo, ahead)]
    return flying + [
        on_the_rail(view, Launch(enemy.id, index, min(left, SALVO), ship.id))
        for enemy in view.fleet(enemy_of(ship.side))
        for index, left in enumerate(enemy.weapons.rounds_left)
        if left and enemy.design.loads[index][1].propulsion.instant
        if enemy.at.range_to(ahead) <= TACHYON_REACH + enemy.speed
    ]

"""Where a hit strikes, and what it meets there."""

from collections.abc import Sequence
from functools import lru_cache

from tactical.battle.ship import Health, Ship
from tactical.catalog.punch import Grade, Punch
from tactical.catalog.traits import Trait
from tactical.condition import condition_of
from tactical.dice import Dice, Roll, parse_roll, pick
from tactical.ships.compartments import base_toughness
from tactical.ships.design import Design, Piece

SCREEN_CANCELS_ON = 4


def roll_location(dice: Dice, ship: Ship, aspect: str) -> tuple[int, int]:
    """The zone die, and the compartment: by load in that zone or, if that one is gone, among all that survive."""
    faces = ship.design.layout.hit_locations[aspect]
    roll = dice.roll(len(faces))
    compartment = _pick_by_load(dice, ship.design, _in_zone(ship.design, faces[roll - 1]))
    if ship.compartments.lost[compartment]:
        compartment = _pick_by_load(dice, ship.design, survivors(ship))
    return roll, compartment


def location_chances(ship: Ship, aspect: str) -> dict[int, float]:
    """The exact odds of `roll_location`."""
    loads = ship.design.compartment_loads
    faces = ship.design.layout.hit_locations[aspect]
    chances = [0.0] * len(loads)
    for zone in dict.fromkeys(faces):
        candidates = _in_zone(ship.design, zone)
        zone_load = sum(loads[index] for index in candidates)
        for index in candidates:
            chances[index] += faces.count(zone) / len(faces) * loads[index] / zone_load
    standing = survivors(ship)
    passed_on = (1 - sum(chances[index] for index in standing)) / (sum(loads[index] for index in standing) or 1)
    return {index: chances[index] + passed_on * loads[index] for index in standing}


def survivors(ship: Ship) -> list[int]:
    return [index for index, lost in enumerate(ship.compartments.lost) if not lost]


def struck_with(first: int, punch: Punch, count: int) -> list[int]:
    """The first compartment and those that the weapon spreads to, nearest first."""
    reach = count if punch.spread == "all" else punch.spread
    return sorted(range(max(0, first - reach), min(count, first + reach + 1)), key=lambda index: abs(index - first))


def toughness_against(design: Design, compartment: int, punch: Punch) -> Grade:
    if Trait.IGNORES_ARMOR in punch.traits:
        return base_toughness(design.hull)
    return design.compartments[compartment].toughness


def failable_pieces(ship: Ship, compartment: int) -> list[Piece]:
    """The pieces there of systems neither destroyed nor marked Severe."""
    return [
        piece
        for piece in ship.design.compartments[compartment].pieces
        if ship.health[piece.system] is not Health.DESTROYED and piece.system not in ship.compartments.severe
    ]


def anyone_alive(ship: Ship, compartment: int) -> bool:
    hands = ship.compartments.hands[compartment]
    return hands.fit + hands.hurt > 0


def particle_screen(ship: Ship, punch: Punch) -> tuple[Roll, int] | None:
    """The die that a particle screen rolls against each damage roll, and what it is divided by."""
    for guard in () if Trait.IGNORES_SCREENS in punch.traits else condition_of(ship).guards:
        if die := getattr(guard.row, punch.damage_type):
            return parse_roll(die), 2 if guard.degraded else 1
    return None


@lru_cache(maxsize=1024)
def _in_zone(design: Design, zone: str) -> Sequence[int]:
    """A zone's compartments. An empty zone passes the hit inward."""
    inward = design.layout.inward
    for _ in inward:
        if found := [index for index, compartment in enumerate(design.compartments) if compartment.zone == zone]:
            return found
        zone = inward[zone]
    return range(len(design.compartments))


def _pick_by_load(dice: Dice, design: Design, candidates: Sequence[int]) -> int:
    return candidates[pick(dice, [design.compartment_loads[index] for index in candidates])]

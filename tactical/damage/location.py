"""Where a hit strikes, and who and what is there."""

from collections.abc import Sequence
from functools import lru_cache

from tactical.battle.ship import Health, Ship
from tactical.catalog.punch import Punch
from tactical.damage.injuries import officers_in
from tactical.dice import Dice, pick
from tactical.ships.design import Design, Piece


def roll_location(dice: Dice, ship: Ship, aspect: str) -> tuple[int, int]:
    """The zone die, and the compartment: by size in that zone or, if it finds none there, among all that survive."""
    faces, sizes = ship.design.layout.hit_locations[aspect], ship.design.compartment_sizes
    roll = dice.roll(len(faces))
    candidates, gap = _in_zone(ship.design, faces[roll - 1])
    found = pick(dice, [*(sizes[index] for index in candidates), gap])
    if found < len(candidates) and not ship.compartments.lost[candidates[found]]:
        return roll, candidates[found]
    standing = survivors(ship)
    return roll, standing[pick(dice, [sizes[index] for index in standing])]


def location_chances(ship: Ship, aspect: str) -> dict[int, float]:
    """The exact odds of `roll_location`."""
    return _chances(ship.design, aspect, survivors(ship))


@lru_cache(maxsize=16)
def chances_as_built(design: Design, aspect: str) -> dict[int, float]:
    """The same odds, while no compartment is wrecked."""
    return _chances(design, aspect, range(len(design.compartments)))


def _chances(design: Design, aspect: str, standing: Sequence[int]) -> dict[int, float]:
    faces, sizes = design.layout.hit_locations[aspect], design.compartment_sizes
    chances = [0.0] * len(sizes)
    for zone in dict.fromkeys(faces):
        candidates, gap = _in_zone(design, zone)
        zone_size = sum(sizes[index] for index in candidates) + gap
        for index in candidates:
            chances[index] += faces.count(zone) / len(faces) * sizes[index] / zone_size
    passed_on = (1 - sum(chances[index] for index in standing)) / (sum(sizes[index] for index in standing) or 1)
    return {index: chances[index] + passed_on * sizes[index] for index in standing}


def survivors(ship: Ship) -> list[int]:
    return [index for index, lost in enumerate(ship.compartments.lost) if not lost]


def struck_with(first: int, punch: Punch, count: int) -> list[int]:
    """The first compartment and those that the weapon spreads to along the hit table, nearest first."""
    reach = count if punch.spread == "all" else punch.spread
    return sorted(range(max(0, first - reach), min(count, first + reach + 1)), key=lambda index: abs(index - first))


def failable_pieces(ship: Ship, compartment: int) -> list[Piece]:
    """The pieces there of systems neither destroyed nor marked Severe."""
    return [
        piece
        for piece in ship.design.compartments[compartment].pieces
        if ship.health[piece.system] is not Health.DESTROYED and piece.system not in ship.compartments.severe
    ]


def anyone_alive(ship: Ship, compartment: int) -> bool:
    crew = not ship.pilot and ship.compartments.hands[compartment].alive > 0
    return crew or bool(officers_in(ship, compartment))


@lru_cache(maxsize=1024)
def _in_zone(design: Design, zone: str) -> tuple[Sequence[int], float]:
    """A zone's compartments, and the size of the gap that they leave. An empty zone passes the hit inward."""
    inward = design.layout.inward
    for _ in inward:
        if found := [index for index, compartment in enumerate(design.compartments) if compartment.zone == zone]:
            return found, max(0, design.least_zone_size - sum(design.compartment_sizes[index] for index in found))
        zone = inward[zone]
    return range(len(design.compartments)), 0

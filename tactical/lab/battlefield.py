"""A map and a deployment for two fleets, from a seed. Each side's half is the other's, turned about the centre."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from tactical.dice import Dice
from tactical.hexes import CENTRE, Heading, Hex
from tactical.lab.roster import Recruit

T = TypeVar("T")
RADIUS = 26
MOST_COUNTERS = 20
"""In one fleet."""
_TERRAIN_REACH = 6
"""Terrain lies within so many hexes of the centre, and no ship starts there."""

_BEHIND = sorted((at for at in CENTRE.within(7) if at.q <= 0), key=lambda at: (CENTRE.range_to(at), -at.q))
"""Offsets from where a group gathers, nearest first."""
_NAVIES = (
    ("Concord", "Amity Candor Clement Constant Earnest Fidelity Merit Patience Prudent Temperance Valor Verity"),
    ("Marches", "Blackthorn Bracken Briar Burdock Foxglove Gorse Hemlock Nettle Rowan Sedge Tansy Yarrow"),
    ("Tide", "Breaker Comber Eddy Fathom Maelstrom Neap Riptide Shoal Spindrift Swell Undertow Wrack"),
    ("Forge", "Anneal Bellows Billet Cinder Clinker Flux Ingot Quench Rivet Slag Solder Swage"),
    ("Choir", "Anthem Cadence Canticle Chorale Descant Dirge Fugue Madrigal Motet Psalm Requiem Vesper"),
    ("Winter", "Blizzard Drift Floe Flurry Glacier Hail Hoarfrost Icicle Rime Sleet Solstice Thaw"),
)


class Opening(NamedTuple):
    says: str
    groups: tuple[tuple[Hex, Heading], ...]
    """Where the first side's ships gather, and how they head."""
    speed: int


_OPENINGS = (
    Opening("The fleets meet head-on.", ((Hex(-11, 5), Heading.NE), (Hex(-11, 6), Heading.SE)), 2),
    Opening("The fleets are set to pass at speed.", ((Hex(-12, -1), Heading.SE),), 4),
    Opening("The fleets are circling each other.", ((Hex(-10, 7), Heading.N),), 2),
    Opening("Each fleet comes on in two wings.", ((Hex(-11, 0), Heading.SE), (Hex(-11, 11), Heading.NE)), 3),
    Opening("The fleets have surprised each other, almost at rest.", ((Hex(-9, 4), Heading.SE),), 1),
)


class Battlefield(NamedTuple):
    briefing: str
    map: dict[str, Any]
    sides: list[dict[str, Any]]
    """These two as a scenario file has them."""


def any_of(dice: Dice, choices: Sequence[T]) -> T:
    return choices[dice.roll(len(choices)) - 1]


def shuffled(dice: Dice, choices: Sequence[T]) -> list[T]:
    return sorted(choices, key=lambda _: dice.fraction())


def lay_out(fleets: Sequence[Sequence[Recruit]], dice: Dice) -> Battlefield:
    where, scatter = any_of(dice, _GROUNDS)
    opening, navies, terrain = any_of(dice, _OPENINGS), shuffled(dice, _NAVIES), list(scatter(dice))
    sides = [
        {"name": navy, "ships": list(_deployed(fleet, side, opening, shuffled(dice, names.split())))}
        for side, (fleet, (navy, names)) in enumerate(zip(fleets, navies, strict=False))
    ]
    return Battlefield(f"{opening.says} {where}", {"radius": RADIUS, "terrain": terrain}, sides)


def _deployed(fleet: Sequence[Recruit], side: int, opening: Opening, names: list[str]) -> Iterator[dict[str, Any]]:
    """The largest ships are in the middle, and no two share a hex."""
    taken: list[Hex] = []
    for number, ship in enumerate(sorted(fleet, key=lambda each: -each.design.hull.hull_points)):
        middle, heading = opening.groups[number % len(opening.groups)]
        near = (Hex(middle.q + q, middle.r + r) for q, r in _BEHIND)
        at = next(place for place in near if all(place.range_to(other) > 1 for other in taken))
        taken.append(at)
        yield {
            "design": ship.reference,
            "name": names[number] if number < len(names) else f"{names[number % len(names)]} II",
            "at": list(_opposite(at) if side else at),
            "heading": heading.turned(3 * side).value,
            "speed": opening.speed if ship.design.acceleration else 0,
            **({"count": ship.craft} if ship.craft > 1 else {}),
        }


def _opposite(place: Hex) -> Hex:
    return Hex(-place.q, -place.r)


def _pairs(dice: Dice, kind: str, pairs: int, nearest: int = 1, radius: int = 0) -> Iterator[dict[str, Any]]:
    half = [
        place
        for place in CENTRE.within(_TERRAIN_REACH - radius)
        if place > CENTRE and CENTRE.range_to(place) >= nearest + radius
    ]
    for place in shuffled(dice, half)[:pairs]:
        for at in (place, _opposite(place)):
            yield {"type": kind, "at": list(at), **({"radius": radius} if radius else {})}


def _moon(dice: Dice) -> list[dict[str, Any]]:
    return [{"type": "planet", "size": "small", "at": [0, 0]}, *_pairs(dice, "asteroid", dice.roll(3) - 1, nearest=4)]


_GROUNDS: tuple[tuple[str, Callable[[Dice], list[dict[str, Any]]]], ...] = (
    ("There is nowhere to hide.", lambda _: []),
    ("A moon lies between them.", _moon),
    ("A planet lies between them.", lambda _: [{"type": "planet", "size": "medium", "at": [0, 0]}]),
    ("Asteroids block the lines of fire.", lambda dice: list(_pairs(dice, "asteroid", 3 + dice.roll(4)))),
    (
        "The wreckage of an older battle spoils aim and punishes speed.",
        lambda dice: [*_pairs(dice, "debris", dice.roll(2), radius=1), *_pairs(dice, "debris", 2)],
    ),
)

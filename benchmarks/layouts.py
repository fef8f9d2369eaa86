"""What a deck plan is worth: one destroyer's equipment, laid out well, badly and by tricks."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import mean
from typing import Any

from benchmarks.balance import FIRST_SEED
from benchmarks.pace import mirror_duel
from tactical import damage
from tactical.battle.referee import Referee
from tactical.battle.ship import Status
from tactical.battle.state import State
from tactical.catalog.punch import Punch
from tactical.checks import Quality
from tactical.damage.resolver import Blow
from tactical.dice import SeededDice
from tactical.files.forms import Document
from tactical.files.tree import parse
from tactical.hexes import QUADRANTS
from tactical.lab.simulate import simulate
from tactical.ships.design import Design, Kind
from tactical.ships.loading import survey
from tactical.ships.writing import ship_yaml

Keys = dict[str, Any]
GUN, REACTOR, ENGINE = "medium-plasma-cannon", "mass-reactor", "induction-engine"
HARDER_GUN = "heavy-x-ray-laser"
"""A grade over the destroyer's toughness, where the usual gun is level with it."""
ZONES = ("F", "FC", "P", "S", "AC", "A")
_QUALITIES = (Quality.ORDINARY, Quality.GOOD, Quality.ORDINARY, Quality.GOOD, Quality.AMAZING)


def built(machinery: int = 8, gun: str = GUN, **keys: Any) -> Design:
    """The destroyer, with reactors and engines that come in this size."""
    ship = {
        "name": "Trial",
        "hull": "destroyer",
        "power_plants": [{"type": REACTOR, "size": machinery, "count": 32 // machinery}],
        "engines": [{"type": ENGINE, "size": machinery, "count": 24 // machinery}],
        "weapons": [{"type": gun, "mount": "turret", "barrels": 2, "count": 5}],
        "defenses": ["deflection-inducer", "jammer"],
        "systems": [
            "command-deck",
            {"type": "multiband-radar", "count": 4},
            "autosupport",
            {"type": "crew-bunkroom", "count": 4},
            {"type": "deep-stores", "count": 20},
        ],
    }
    path = Path("trial.yaml")
    return survey(Document(path, parse(ship_yaml(ship | keys).encode(), path))).legal_design()


def _room(zone: str, *holds: str, **keys: Any) -> Keys:
    return {"zone": zone, "holds": list(holds), **keys}


def _laid_out(gun: str, rooms: list[Keys], machinery: int = 8) -> Design:
    named = [{"name": f"room {number}", **room} for number, room in enumerate(rooms)]
    return built(machinery, gun, compartments=named)


def _spread(holds: list[str], zones: tuple[str, ...] = ZONES, **keys: Any) -> list[Keys]:
    return [_room(zone, held, **keys) for held, zone in zip(holds, cycle(zones))]


def plans(gun: str = GUN) -> Iterator[tuple[str, Design]]:
    plain, laid_out = built(gun=gun), partial(_laid_out, gun)
    spare = int(plain.hull_points_total - plain.hull_points_used)
    yield "automatic", plain
    vitals = [
        _room("FC", "command-deck", plated=True),
        *_spread([REACTOR] * 4, ("FC", "P", "S", "AC"), plated=True),
        *_spread([gun] * 5, ("F", "FC", "P", "S"), plated=True),
    ]
    yield "planned well: the bridge, each reactor and each gun apart, and plated", laid_out(vitals)
    crowded = [_room("F", *[gun] * 4, "command-deck"), _room("A", *[REACTOR] * 4, ENGINE)]
    yield "planned badly: the bridge with the guns, and all reactors together", laid_out(crowded)
    yield (
        "all reactors and the bridge in one plated room",
        laid_out([_room("AC", *[REACTOR] * 4, "command-deck", plated=True)]),
    )
    yield "all spare space in empty Small rooms", laid_out([_room(ZONES[n % 6]) for n in range(spare // 2)])
    closets = [_room(ZONES[n % 6], plated=True) for n in range(int(spare / 2.2))]
    yield "the same, plated", laid_out(closets)
    yield "the bridge alone in a plated cell", laid_out([_room("FC", "command-deck", plated=True)])
    fine = built(2, gun)
    yield "machinery in 2-point units, automatic", fine
    yield "the same, with every system in the smallest room that holds it", laid_out(_each_apart(fine), 2)


def _each_apart(design: Design) -> list[Keys]:
    return [_room(system.zone, system.item.id) for system in design.systems if 1 < system.size <= 8]


def hits_to_beat(design: Design, punch: Punch, seed: int) -> int:
    """Hits from each side in turn, with no repairs, until it is destroyed, strikes or has no gun that works."""
    state = State.opening(mirror_duel(design))
    referee, resolver = Referee(state, SeededDice(seed)), damage.resolver_of(state)
    for hits, (quality, arc) in enumerate(zip(cycle(_QUALITIES), cycle(QUADRANTS)), 1):
        resolver.hit(referee, "A", Blow(punch, quality, arc.value))
        ship = state.ships["A"]
        armed = any(ship.health[mount].works for mount in design.mounts)
        if resolver.status(ship).status is not Status.ACTIVE or not armed:
            return hits
    raise AssertionError("the hits never end")


def share_of_duels(design: Design, rival: Design, duels: int) -> float:
    """Between captains, half from each side. A draw is half a win."""
    won = 0.0
    for side in (0, 1):
        setup = mirror_duel(design)
        ships = tuple(replace(ship, design=int(ship.side != side)) for ship in setup.ships)
        seeds = range(FIRST_SEED + side * duels // 2, FIRST_SEED + (side + 1) * duels // 2)
        for result in simulate(replace(setup, designs=(design, rival), ships=ships), ("captain", "captain"), seeds):
            won += 0.5 if result.outcome.winner is None else result.outcome.winner == side
    return won / duels


def _zones_of_plating(design: Design, plain: Design) -> int:
    """How many zones could have been plated with the space that a plan takes."""
    return round((design.hull_points_used - plain.hull_points_used) / plain.hull.ten_percent * len(ZONES))


def _rival(design: Design, gun: str, plated: bool) -> Design:
    """The same equipment laid out automatically, and perhaps with the plan's extra space spent on plated zones."""
    machinery = int(design.systems[design.of_kind(Kind.ENGINE)[0]].size)
    plain = built(machinery, gun)
    return built(machinery, gun, plating=ZONES[: _zones_of_plating(design, plain)]) if plated else plain


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", "--duels", type=int, default=60)
    parser.add_argument("--trials", type=int, default=300)
    options = parser.parse_args()
    plain = built()
    even = next(iter(plain.mounts.values())).weapon.punch
    assert even is not None
    harder = replace(even, grade=even.grade.of_rank(even.grade.rank + 1))
    punches = (even, harder, replace(harder, spread=2))
    print(
        "| plan | space | hits at its grade | a grade over | and spread 2 | beats automatic | and with plating "
        "| and with harder guns |"
    )
    print("|---" * 8 + "|")
    for (name, design), (_, rearmed) in zip(plans(), plans(HARDER_GUN), strict=True):
        lasts = [mean(hits_to_beat(design, punch, seed) for seed in range(options.trials)) for punch in punches]
        duels = (
            (design, _rival(design, GUN, plated=False)),
            (design, _rival(design, GUN, plated=True)),
            (rearmed, _rival(rearmed, HARDER_GUN, plated=True)),
        )
        won = [f"{share_of_duels(*pair, options.duels):.0%}" for pair in duels if options.duels]
        cells = (name, f"{design.hull_points_used:.0f}", *(f"{hits:.1f}" for hits in lasts), *won)
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()

"""Random ships that each put all their spare room into one trick, as no stock ship does."""

from collections.abc import Iterator, Sequence
from math import ceil
from pathlib import Path
from random import Random
from typing import Any

from tactical import catalog
from tactical.catalog import rows
from tactical.files.finding import FileError
from tactical.lab.roster import Recruit, recruit
from tactical.ships.writing import ship_yaml
from tactical.ui.shipyard.drafting.blueprint import surveyed
from tactical.ui.shipyard.drafting.fixes import with_fixes

TRICKS = ("big gun", "spread", "pop guns", "sniper", "missiles", "missiles", "computers", "brick", "racer", "swarm")
_HULLS = ("scout", "escort", "escort", "corvette", "corvette", "corvette", "frigate", "frigate", "destroyer")
_HULLS += ("destroyer", "light-cruiser", "heavy-cruiser", "battlecruiser")
_SWARM_HULLS = ("fighter", "strike-fighter", "cutter")
_COMPUTERS = {6: "ordinary", 7: "good", 8: "amazing", 9: "amazing"}
_ENGINES = {6: "fusion-torch", 7: "induction-engine", 8: "inertial-flux", 9: "spatial-compressor"}
_PLANTS = {6: "grav-fusion-cell", 7: "mass-reactor", 8: "quantum-cell", 9: "singularity-generator"}
_ROOM_FOR_ARMS = (0.45, 0.3, 0.18)
"""Shares of the hull, tried in turn until the ship is legal."""


def odd_designs(seeds: range, folder: Path) -> list[Recruit]:
    """One for each seed. A design that is already in the folder is not built again."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder.absolute() / f"odd-{seed}.yaml" for seed in seeds]
    for seed, path in zip(seeds, paths, strict=True):
        if not path.exists():
            path.write_text(ship_yaml(next(_legal_ships(seed))))
    return [recruit(str(path)) for path in paths]


def _legal_ships(seed: int) -> Iterator[dict[str, Any]]:
    draws, trick = Random(seed), TRICKS[seed % len(TRICKS)]
    while True:
        hull = catalog.HULLS[draws.choice(_SWARM_HULLS if trick == "swarm" else _HULLS)]
        era, choices = draws.choice((6, 7, 7, 8, 8, 9)), draws.random()
        for share in _ROOM_FOR_ARMS:
            draft = _draft(Random(choices), trick, hull, era, share)
            if not (draft["weapons"] or draft["launchers"]):
                break
            try:
                first = surveyed({"name": f"Odd {seed}", "role": trick} | draft)
                if first.design.hull_points_used > first.design.hull_points_total:
                    continue
                ship = with_fixes(first)
                if not surveyed(ship).errors:
                    yield ship
            except FileError:
                break


def _draft(draws: Random, trick: str, hull: rows.Hull, era: int, share: float) -> dict[str, Any]:
    thrust = {"racer": 0.3, "swarm": 0.2, "brick": 0.1}.get(trick) or draws.choice((0.1, 0.15, 0.2))
    engines, room = 1 if hull.hull_points < 40 else 2, share * hull.hull_points
    armors = [each for each in _of_era(catalog.ARMOR, era) if each.min_ship_class <= hull.ship_class]
    armor = max(armors, key=lambda each: (each.hull_percent, each.pl)) if trick == "brick" else draws.choice(armors)
    launches = trick == "missiles" or (trick == "swarm" and draws.random() < 0.3)
    weapons = [] if launches and draws.random() < 0.6 else _guns(draws, trick, era, room / 4 if launches else room)
    systems = []
    if hull.hull_points >= 40 and (trick == "computers" or draws.random() < 0.3):
        controls = draws.choice((["tac"], ["fire"], ["tac", "fire"]))
        systems = [f"{each}-{_COMPUTERS[era]}" for each in ("computer-core", *(f"{task}-control" for task in controls))]
    return {
        "hull": hull.id,
        "progress_level": era,
        "crew": draws.choice(("green", "trained", "trained", "trained", "trained", "veteran", "crack")),
        "armor": armor.id if trick == "brick" or draws.random() < 0.5 else "none",
        "plating": "all" if trick == "brick" and draws.random() < 0.6 else "none",
        "power_plants": [{"type": _PLANTS[era], "count": engines, "size": ceil(0.05 * hull.hull_points)}],
        "engines": [{"type": _ENGINES[era], "count": engines, "size": ceil(thrust * hull.hull_points / engines)}],
        "weapons": weapons,
        "launchers": _launchers(draws, era, room * draws.uniform(0.3, 0.8)) if launches else [],
        "defenses": [] if trick == "swarm" else _defenses(draws, trick, hull, era),
        "systems": systems,
    }


def _of_era(table: Any, era: int) -> list[Any]:
    return [each for each in table.values() if era - 2 <= each.pl <= era]


def _guns(draws: Random, trick: str, era: int, room: float) -> list[dict[str, Any]]:
    mount = catalog.MOUNTS[draws.choice(("turret", "turret", "turret", "sponson", "standard", "fixed"))]
    guns: Sequence[rows.Weapon] = [
        each
        for each in _of_era(catalog.WEAPONS, era)
        if each.punch and each.category in mount.categories and each.hull * mount.hull_multiplier <= room
    ]
    liked = {
        "big gun": sorted(guns, key=lambda each: -each.hull)[:4],
        "spread": [each for each in guns if each.punch and each.punch.spread],
        "pop guns": [each for each in guns if room / 30 <= each.hull <= room / 5],
        "sniper": sorted(guns, key=lambda each: -each.ranges[-1])[:4],
    }.get(trick, [each for each in guns if each.hull >= room / 12])
    if not liked:
        return []
    gun = draws.choice(liked)
    singles = room / (gun.hull * mount.hull_multiplier)
    barrels = draws.choice([count for count in (1, 2, 3, 4) if (count + 1) / 2 <= singles])
    rapid = gun.rapid is not None and draws.random() < 0.4
    parts = max(1, int(gun.hull // max(7, gun.least_component))) if gun.least_component else 1
    count = min(12, int(singles / ((barrels + 1) / 2)))
    return [
        {"type": gun.id, "mount": mount.id, "barrels": barrels, "count": count, "rapid": rapid, "components": parts}
    ]


def _launchers(draws: Random, era: int, room: float) -> list[dict[str, Any]]:
    kinds = ("missile-rack", "missile-rack", "missile-tube", "ordnance-cell", "bomb-rack")
    fitting = [row for row in map(catalog.LAUNCHERS.__getitem__, kinds) if row.pl <= era and row.hull <= room]
    if not fitting:
        return []
    launcher = draws.choice(fitting)
    kind = "missile" if "missile" in launcher.carries else "bomb"
    bodies = [each for each in catalog.PROPULSION.values() if each.kind == kind and each.pl <= era]
    body = draws.choice([each for each in bodies if kind == "bomb" or each.pl >= min(era, max(7, era - 1))])
    warheads = [each for each in catalog.WARHEADS.values() if each.pl <= era and each.size <= body.max_warhead]
    load = {
        "propulsion": body.id,
        "warhead": draws.choice(warheads).id,
        "count": max(1, launcher.capacity // body.size),
    }
    if kind == "missile":
        load["guidance"] = draws.choice(_of_era(catalog.GUIDANCE, min(8, era))).id
    return [{"type": launcher.id, "count": min(8, int(room / launcher.hull)), "load": [load]}]


def _defenses(draws: Random, trick: str, hull: rows.Hull, era: int) -> list[Any]:
    screens: list[list[Any]] = [["magnetic-screen"]] if era == 6 else [["deflection-inducer"], ["particle-screen"]]
    if era >= 8:
        capacitors = {"type": "capacitor", "count": ceil(hull.hull_points * draws.uniform(0.03, 0.15))}
        screens = [["ablative-shield-generator", capacitors]] * 3 + [["deflection-inducer"], ["displacer"]]
    others = ("jammer", "chaff", "decoy-drone", "damage-control", "defense-network")
    chosen = [each for each in others if catalog.DEFENSES[each].pl <= era and draws.random() < 0.25]
    return (draws.choice(screens) if trick == "brick" or draws.random() < 0.65 else []) + chosen

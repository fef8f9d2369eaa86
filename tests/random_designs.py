"""Random legal designs over the whole catalog."""

import json
from functools import cache
from math import ceil
from random import Random

from tactical import catalog
from tactical.hexes import QUADRANTS
from tactical.rules.flights import FLIGHT
from tactical.ships.design import LARGEST_SQUADRON_CRAFT, PATTERN
from tactical.ships.equipment import is_hangar
from tests.factories import rack, survey_of

DESIGNS = 600
_HULLS = list(catalog.HULLS.values())
SMALL_CRAFT = [n for n in range(DESIGNS) if _HULLS[n % len(_HULLS)].hull_points <= LARGEST_SQUADRON_CRAFT]
_LISTS = ("power_plants", "engines", "systems", "weapons", "launchers", "defenses")
_FLEET_GEAR = ("boarding-pod", "ordnance-transfer-system", "drive-detector", "docking-clamp", "stardrive")
_BOARDERS_GUNS = ("tractor-beam", "cable-gun", "boarding-transporter")


@cache
def random_survey(number):
    """Of a legal ship. Some have a deck plan, and those with a hangar carry what craft it will hold."""
    random, (ship, survey) = Random(f"fitting out {number}"), _legal_ship(number)
    for change in (_with_deck_plan, _with_craft):
        ship, survey = _first_legal(change(random, ship, survey.design)) or (ship, survey)
    return survey


def random_design(number):
    return random_survey(number).design


def _survey(ship):
    return survey_of.__wrapped__(json.dumps(ship))


def _first_legal(ships):
    return next(((ship, survey) for ship in ships if not (survey := _survey(ship)).errors), None)


@cache
def _legal_ship(number):
    """A wish list for each hull in turn, less whatever the construction rules refuse."""
    random, hull = Random(number), _HULLS[number % len(_HULLS)]
    wishes = _essentials(random, hull) + _extras(random, hull)
    ship = {
        "name": f"Mark {number}",
        "hull": hull.id,
        "troops": random.choice([0, 0, 10, 35, hull.crew]),
        "powered_troops": random.random() < 0.5,
        "passengers": random.choice([0, 7]),
        "armor": _pick(random, catalog.ARMOR, lambda row: row.min_ship_class <= hull.ship_class).id,
    }
    while True:
        lists = {key: [entry for where, entry in wishes if where == key] for key in _LISTS}
        survey = _survey(ship | lists)
        places = [problem.place for problem in survey.problems if problem.illegal]
        if not places:
            return ship | lists, survey
        refused = [lists[place[0]][place[1]] for place in places if len(place) > 1 and place[0] in lists]
        if not refused and len(wishes) <= 3:
            ship.pop("armor") if "armor" in ship else wishes.pop()
        else:
            wishes = [wish for wish in wishes if wish[1] not in refused] if refused else wishes[:-1]


def _with_deck_plan(random, ship, design):
    """Some rooms, and then fewer. Each holds one of its systems, in the zone where that was, or nothing."""
    systems = list({system.item.id: system for system in design.systems if system.zone}.values())
    rooms = [
        {"name": f"Room {number}", "zone": system.zone, "plated": random.random() < 0.4}
        | ({"holds": [system.item.id]} if random.random() < 0.8 else {"size": "small"})
        for number, system in enumerate(random.sample(systems, min(4, len(systems))))
    ]
    counts = [4, 2, 1] if random.random() < 0.4 else []
    return (ship | {"compartments": rooms[:count]} for count in counts)


def _with_craft(random, ship, design):
    craft, survey = _legal_ship(random.choice(SMALL_CRAFT))
    for index, entry in enumerate(ship["systems"]):
        if entry["type"] == "hangar" and not design.forms_squadrons:
            count = min(5, entry["size"] // survey.design.hull.hull_points)
            hangar = entry | {"craft": [{"design": craft, "count": count}]}
            if count:
                yield ship | {"systems": [*ship["systems"][:index], hangar, *ship["systems"][index + 1 :]]}


def _pick(random, table, fits=lambda row: True):
    return random.choice([row for row in table.values() if fits(row)] or list(table.values()))


def _essentials(random, hull):
    size = hull.hull_points
    plant = _pick(random, catalog.POWER_PLANTS, lambda row: row.power_per_hull and row.min_size <= size / 4)
    engine = _pick(random, catalog.ENGINES, lambda row: row.min_size <= size / 4)
    share = random.choice([0.05, 0.1, 0.2])
    return [
        ("systems", {"type": "cockpit" if size <= 40 else "command-deck"}),
        ("power_plants", {"type": plant.id, "size": max(plant.min_size, min(120, ceil(size * 0.15)))}),
        *[("engines", {"type": engine.id, "size": max(engine.min_size, ceil(size * share))})]
        * (hull.category != "station"),
        ("systems", {"type": _pick(random, catalog.SENSORS, lambda row: row.ranges and row.hull <= size / 8).id}),
    ]


def _extras(random, hull):
    size = hull.hull_points

    def some(table, most, fits=lambda row: True):
        return [
            _pick(random, table, lambda row: row.hull <= size / 4 and fits(row)) for _ in range(random.randint(0, most))
        ]

    guns = [*some(catalog.WEAPONS, 4), catalog.WEAPONS[random.choice(_BOARDERS_GUNS)]]
    systems = [*some(catalog.SENSORS, 2), *some(catalog.CONTROLS, 3), *some(catalog.DRIVES, 1)]
    systems += some(catalog.FITTINGS, 3, lambda row: not is_hangar(row))
    defenses = [row.id for row in some(catalog.DEFENSES, 3)] + ["defense-network"] * (random.random() < 0.2)
    extras = [
        *(("weapons", _mount(random, row)) for row in guns),
        *(("launchers", _launcher(random, row)) for row in some(catalog.LAUNCHERS, 2)),
        *[("launchers", rack(FLIGHT, propulsion="missile-light-pl7", type="ordnance-cell"))] * (random.random() < 0.1),
        *[("launchers", _launcher(random, catalog.LAUNCHERS["minelayer"]))] * (random.random() < 0.15),
        *(("launchers", {"type": row.id}) for row in some(catalog.PACKAGES, 1)),
        *(
            ("defenses", {"type": item})
            for item in defenses + ["capacitor"] * ("ablative-shield-generator" in defenses)
        ),
        *(("systems", {"type": row.id}) for row in systems),
        *(
            ("systems", {"type": item})
            for item in random.sample([*_FLEET_GEAR, "fuel-tank", "computer-core-amazing"], 2)
        ),
        *[("systems", {"type": "hangar", "size": min(100, size // 4)})] * random.randint(0, 1),
    ]
    return random.sample(extras, min(len(extras), 3 + size // 8))


def _mount(random, weapon):
    mount = _pick(random, catalog.MOUNTS, lambda row: weapon.category in row.categories and row.min_pl <= weapon.pl)
    warhead = _pick(random, catalog.WARHEADS, lambda row: row.size <= weapon.max_warhead)
    return {
        "type": weapon.id,
        "mount": mount.id,
        "arcs": random.sample([arc.value for arc in QUADRANTS], mount.arcs),
        "barrels": random.choice([1, 1, 2, 4]),
        "rapid": bool(weapon.rapid) and random.random() < 0.5,
        "concealed": random.random() < 0.1,
    } | ({"warhead": warhead.id} if weapon.magazine else {})


def _launcher(random, launcher):
    body = _pick(random, catalog.PROPULSION, lambda row: row.kind in launcher.carries and row.size <= launcher.capacity)
    warhead = _pick(random, catalog.WARHEADS, lambda row: row.size <= body.max_warhead)
    load = {"propulsion": body.id, "warhead": warhead.id, "count": launcher.capacity // body.size}
    if body.kind != "bomb":
        load["guidance"] = _pick(random, catalog.GUIDANCE).id
    if body.kind == "mine" and load["count"] < PATTERN:
        return {
            "type": launcher.id,
            "extra": launcher.extra_hull * (body.size - 1),
            "load": [load | {"count": PATTERN}],
        }
    return {"type": launcher.id, "load": [load]}

"""Random designs over the whole catalog, and random battles between them."""

import json
from functools import cache
from math import ceil
from random import Random

from tactical import catalog
from tactical.battle.setup import SIDES, Objective, Terrain, counter_mark, enemy_of
from tactical.checks import CREW_SCORES
from tactical.hexes import CENTRE, HEADINGS, QUADRANTS
from tactical.rules.flights import FLIGHT
from tactical.ships.design import LARGEST_SQUADRON, LARGEST_SQUADRON_CRAFT, PATTERN
from tactical.ships.equipment import is_hangar
from tactical.ships.muster import servable
from tactical.ships.officers import Officer, Post
from tests.factories import placed, rack, setup_of, survey_of

DESIGNS = 600
_HULLS = list(catalog.HULLS.values())
_SMALL_CRAFT = [number for number in range(DESIGNS) if _HULLS[number % len(_HULLS)].hull_points <= 20]
_LISTS = ("power_plants", "engines", "systems", "weapons", "launchers", "defenses")
_FLEET_GEAR = ("boarding-pod", "ordnance-transfer-system", "drive-detector", "docking-clamp", "stardrive")
_BOARDERS_GUNS = ("tractor-beam", "cable-gun", "boarding-transporter")


@cache
def random_design(number):
    """A legal design: a wish list for each hull in turn, less whatever the construction rules refuse."""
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
        survey = survey_of.__wrapped__(json.dumps(ship | lists))
        places = [problem.place for problem in survey.problems if problem.illegal]
        if not places:
            return survey.design
        refused = [lists[place[0]][place[1]] for place in places if len(place) > 1 and place[0] in lists]
        if not refused and len(wishes) <= 3:
            ship.pop("armor") if "armor" in ship else wishes.pop()
        else:
            wishes = [wish for wish in wishes if wish[1] not in refused] if refused else wishes[:-1]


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


def random_fleets(seed):
    """A short battle at close quarters. Four seeds running cover both resolvers, with sensors and without."""
    random = Random(seed)
    terrain = [_terrain(random) for _ in range(random.randint(0, 4))]
    chart = setup_of(terrain=terrain).terms.chart
    # Docking, boarding and ramming need a shared hex or course, which chance alone seldom gives.
    meeting = _course(random, chart)
    fleets = [_fleet(random, side, chart, meeting) for side in SIDES]
    mustering = Random(f"officers {seed}")
    fleets = [[_with_officers(mustering, *each) for each in fleet] for fleet in fleets]
    return setup_of(
        *fleets,
        radius=random.choice([8, 14]),
        terrain=terrain,
        objectives=tuple(_objective(random, side, fleets) for side in SIDES if random.random() < 0.4),
        round_limit=random.randint(4, 8),
        sensors=bool(seed % 2),
        damage=("compartments", "tracks")[seed // 2 % 2],
    )


def _with_officers(random, design, fields):
    """Half of all ships carry a few, at any post and anywhere aboard."""
    posts = random.choices(list(Post), k=random.choice([0, 0, 0, 1, 4, 8]))
    officers = tuple(
        Officer(
            f"Officer {number}",
            post,
            skill=random.randint(8, 20),
            compartment=random.randrange(len(design.compartments)),
            serves=random.choice(servable(post, design) or [None]),
            strapped_in=random.random() < 0.5,
        )
        for number, post in enumerate(posts)
    )
    return design, fields | {"officers": officers}


def _place(random, radius):
    return random.choice(list(CENTRE.within(radius)))


def _terrain(random):
    kind = random.choice(["planet", "asteroid", "debris"])
    radius = random.choice([2, 2, 4] if kind == "planet" else [0, 0, 1])
    return Terrain(
        kind, _place(random, 6 if kind == "planet" else 3), radius, kind == "planet" and random.random() < 0.5
    )


def _course(random, chart):
    at = random.choice([place for place in CENTRE.within(4) if place not in chart.impact_zones])
    return {"at": at, "heading": random.choice(HEADINGS), "speed": random.choice([0, 0, 1, 2, 3, 6])}


def _fleet(random, side, chart, meeting):
    fleet, wings = [], []
    for number in range(random.randint(1, 3)):
        design = random_design(random.choice(_SMALL_CRAFT) if random.random() < 0.15 else random.randrange(DESIGNS))
        fields = meeting.copy() if random.random() < 0.5 else _course(random, chart)
        ground = sorted(place for place in chart.planets | chart.asteroids if CENTRE.range_to(place) <= 8)
        if ground and random.random() < 0.2:
            fields |= {"at": random.choice(ground), "speed": 0, "landed": random.random() < 0.7}
        if design.hull.category == "station":
            fields["speed"] = 0
        if design.hull.hull_points <= LARGEST_SQUADRON_CRAFT:
            fields["craft"] = random.choice([1, 2, 5, LARGEST_SQUADRON])
        else:
            wings += _wing(random, design, counter_mark(side, number))
        fields |= {"cold": random.random() < 0.2, "arrives_in": random.choice([0] * 8 + [2, 4])}
        fleet.append(placed(design, crew=random.choice(list(CREW_SCORES)), **fields))
    return fleet + wings


def _wing(random, carrier, mark):
    craft = random_design(random.choice(_SMALL_CRAFT))
    count = min(5, sum(system.berths for system in carrier.systems) // craft.hull.hull_points)
    return [placed(craft, craft=count, carrier=mark)] * bool(count)


def _objective(random, side, fleets):
    kind = random.choice(["destroy", "capture", "escort", "escape", "hold"])
    if kind == "hold":
        return Objective(side=side, type=kind, count=random.randint(2, 5), at=_place(random, 3), radius=2)
    whose = enemy_of(side) if kind in ("destroy", "capture") else side
    marks = [counter_mark(whose, number) for number, (_, fields) in enumerate(fleets[whose]) if "carrier" not in fields]
    ships = tuple(random.sample(marks, random.randint(1, len(marks))))
    edge = {"escort": random.choice(HEADINGS), "escape": random.choice([None, *HEADINGS])}.get(kind)
    return Objective(side=side, type=kind, ships=ships, count=random.randint(1, len(ships)), edge=edge)

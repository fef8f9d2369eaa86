"""Random scenarios between random designs, written as data and read as a player's file is."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from tactical.battle.setup import SIDES, Chart, Terrain, enemy_of
from tactical.checks import CREW_SCORES
from tactical.files.finding import FileError
from tactical.files.forms import Document
from tactical.files.tree import tree_of
from tactical.hexes import CENTRE, HEADINGS
from tactical.scenarios.form import PLANET_RADII
from tactical.scenarios.loading import set_up
from tactical.ships.design import LARGEST_SQUADRON
from tests.random_conditions import random_condition, random_officers
from tests.random_designs import DESIGNS, SMALL_CRAFT, random_survey

_PATH = Path("random.yaml")
_SIDE_NAMES = ("Blue", "Red")
_TOO_DAMAGED = ("would be beaten before the battle began", "its working capacitors hold")


class Shape(NamedTuple):
    ships: range
    """A side's entries."""
    rounds: range
    radii: tuple[int, ...]
    waves: tuple[int, ...] = ()
    """Rounds in which each side gets another ship. A battle that has them has only optional objectives, so it lasts."""


SHORT = Shape(range(1, 4), range(4, 9), (8, 14))
LONG = Shape(range(2, 4), range(28, 41), (30,), waves=(7, 13, 19, 25))
LARGE = Shape(range(15, 21), range(3, 6), (14,))


def random_fleets(seed, shape=SHORT):
    """A battle at close quarters. Four seeds running cover both resolvers, with sensors and without."""
    return _Author(seed, shape).set_up()


class _Author:
    def __init__(self, seed, shape):
        self.random = random = Random(seed)
        self.shape, self.surveys = shape, {}
        self.rules = {"sensors": bool(seed % 2), "damage": ("compartments", "tracks")[seed // 2 % 2]}
        self.round_limit = random.choice(shape.rounds)
        self.chart = Chart(random.choice(shape.radii), tuple(self._terrain() for _ in range(random.randint(0, 4))))
        # Docking, boarding and ramming need a shared hex or course, which chance alone seldom gives.
        self.meeting = self._course()
        self.names, self.objective_ids = ([], []), []
        self.ships_made = 0
        self.called = []
        """For each trigger so far, who knows of it, and the names of its ships."""

    def set_up(self):
        random = self.random
        fleets = [self._fleet(side) for side in SIDES]
        sides = [
            {
                "name": _SIDE_NAMES[side],
                "ships": fleets[side],
                "objectives": [self._objective(side) for _ in range(random.choice([0, 0, 0, 1, 1, 2]))],
                "minefields": [self._minefield() for _ in range(random.choice([0, 0, 0, 0, 1, 3]))],
            }
            for side in SIDES
        ]
        triggers = [self._trigger(number) for number in range(random.choice([0, 0, 1, 2, 4]))]
        return self._read(sides, triggers=triggers, winner_at_limit=random.choice([None, None, None, *_SIDE_NAMES]))

    def _read(self, sides, **more):
        terrain = [_written(each) for each in self.chart.terrain]
        scenario = {"name": "Test", "rules": self.rules, "round_limit": self.round_limit, "sides": sides, **more}
        scenario["map"] = {"radius": self.chart.radius, "terrain": terrain}
        return set_up(Document(_PATH, tree_of(scenario, _PATH)), self.surveys)

    def _place(self, radius):
        return self.random.choice(list(CENTRE.within(radius)))

    def _terrain(self):
        random = self.random
        if (kind := random.choice(["planet", "asteroid", "debris"])) == "planet":
            return Terrain(kind, self._place(6), random.choice([2, 2, 4]), random.random() < 0.5)
        return Terrain(kind, self._place(3), random.choice([0, 0, 1]))

    def _course(self):
        random = self.random
        at = random.choice([place for place in CENTRE.within(4) if place not in self.chart.impact_zones])
        return {"at": list(at), "heading": random.choice(HEADINGS).value, "speed": random.choice([0, 0, 1, 2, 3, 6])}

    def _fleet(self, side):
        arrivals = [self.random.choice([1] * 8 + [2, 4]) for _ in range(self.random.choice(self.shape.ships))]
        fleet = [self._ship() | {"arrives": arrives} for arrives in (*arrivals, *self.shape.waves)]
        self.names[side].extend(entry["name"] for entry in fleet)
        return fleet

    def _ship(self):
        random, chart = self.random, self.chart
        number = random.choice(SMALL_CRAFT) if random.random() < 0.15 else random.randrange(DESIGNS)
        self.surveys[f"mark-{number}"] = survey = random_survey(number)
        self.ships_made += 1
        entry = {
            "design": f"mark-{number}",
            "name": f"Ship {self.ships_made}",
            "crew": random.choice(list(CREW_SCORES)),
            "cold": random.random() < 0.2,
            "count": random.choice([1, 2, 5, LARGEST_SQUADRON]) if survey.design.forms_squadrons else 1,
        }
        entry |= self.meeting if random.random() < 0.5 else self._course()
        ground = sorted(place for place in chart.planets | chart.asteroids if CENTRE.range_to(place) <= 8)
        if ground and random.random() < 0.2:
            at = random.choice(ground)
            entry |= {"at": list(at), "speed": 0, "landed": at in chart.impact_zones or random.random() < 0.7}
        if survey.design.hull.category == "station":
            entry["speed"] = 0
        entry["officers"] = random_officers(random, survey.design) if entry["count"] == 1 else []
        if random.random() < 0.3:
            return self._if_it_can_begin(entry | {"condition": random_condition(random, survey, entry)}) or entry
        return entry

    def _if_it_can_begin(self, entry):
        try:
            self._read([{"ships": [entry]}] * 2)
        except FileError as error:
            if any(cause in str(error) for cause in _TOO_DAMAGED):
                return None
            raise
        return entry

    def _some_of(self, names):
        return self.random.sample(names, self.random.randint(1, len(names)))

    def _objective(self, side, newcomers=()):
        random = self.random
        kind = random.choice(["destroy", "capture", "escort", "escape", "hold", "survive"])
        self.objective_ids.append(f"aim-{len(self.objective_ids)}")
        optional = bool(self.shape.waves) or random.random() < 0.4
        objective = {"type": kind, "optional": optional, "id": self.objective_ids[-1]}
        if kind == "hold":
            return objective | {"rounds": random.randint(2, 5), "at": list(self._place(3)), "radius": 2}
        own = [*self.names[side], *newcomers]
        ships = self._some_of(self.names[enemy_of(side)] if kind in ("destroy", "capture") else own)
        if kind not in ("escape", "survive") or random.random() < 0.6:
            objective |= {"ships": ships, "count": random.randint(1, len(ships))}
        if kind == "survive" and (not optional or random.random() < 0.5):
            objective["rounds"] = random.randint(2, 6)
        if kind == "escort" or (kind == "escape" and random.random() < 0.8):
            objective["edge"] = random.choice(HEADINGS).value
        return objective

    def _minefield(self):
        random = self.random
        spread = {"radius": random.choice([0, 0, 1]), "patterns": random.choice([1, 1, 4])}
        at = random.choice([list(self._place(4)), self.meeting["at"]])
        return {"at": at, "dummy": random.random() < 0.3, **spread}

    def _trigger(self, number):
        random, side = self.random, self.random.choice(SIDES)
        known_to = random.choice([[], [], ["both"], ["both"], *_SIDE_NAMES])
        trigger = {
            "id": f"twist-{number}",
            "when": self._cue(known_to),
            "known_to": known_to,
            "message": f"Dispatch number {number}.",
            "to": random.choice([[], [], *_SIDE_NAMES]),
            "side": _SIDE_NAMES[side],
            "ships": [self._ship() for _ in range(random.choice([0, 1, 1, 2]))],
        }
        earlier = [*self.objective_ids, *(f"twist-{each}" for each in range(number))]
        trigger["cancel"] = [each for each in earlier if random.random() < 0.3]
        own = [entry["name"] for entry in trigger["ships"]]
        self.called.append((known_to, own))
        trigger["objectives"] = [self._objective(side, own)] if random.random() < 0.4 else []
        return trigger

    def _cue(self, known_to):
        random, side = self.random, self.random.choice(SIDES)
        no_secret = [name for knowing, names in self.called if knowing in (known_to, ["both"]) for name in names]
        ships = self._some_of(random.choice([self.names[side], no_secret or self.names[side]]))
        whose = random.choice([{"ships": ships}, {"side": _SIDE_NAMES[side]}])
        cues = [
            {"round": random.randint(1, self.round_limit)},
            {"lost": ships, "count": random.randint(1, len(ships))},
            {"damaged": ships, "below": random.choice([None, 50, 90])},
            {"enters": list(self._place(4)), "radius": random.randint(0, 3), **whose},
        ]
        if self.objective_ids:
            cues.append({"met": random.choice(self.objective_ids)})
        return random.choice(cues)


def _written(terrain):
    sizes = {radius: word for word, radius in PLANET_RADII.items()}
    is_planet = terrain.type == "planet"
    extent = {"size": sizes[terrain.radius], "air": terrain.air} if is_planet else {"radius": terrain.radius}
    return {"type": terrain.type, "at": list(terrain.at), **extent}

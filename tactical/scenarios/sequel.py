"""The next battle: a scenario of the survivors of the last, each where it began."""

from collections import Counter
from collections.abc import Iterator
from textwrap import wrap

from tactical.battle.setup import SIDES, Chart, Deployment, Setup, enemy_of
from tactical.battle.ship import TAKEN, Ship, Status
from tactical.battle.state import State
from tactical.files.words import slug
from tactical.scenarios.form import PLANET_RADII
from tactical.scenarios.part_names import system_names
from tactical.scenarios.survivors import Survivor, survivors
from tactical.scenarios.writing import Plain, gather_designs, scenario_yaml, tidied
from tactical.ships.design import Design
from tactical.ships.recovering import Recovered, recovered
from tactical.ships.writing import WIDTH, bracketed, entry_lines

_ADVICE = (
    "Each ship is where it began, with the damage that it ended with. Take a line out of a condition to mend it. "
    "Objectives, minefields and triggers are not carried over."
)
_INDENT = " " * 6


class Sequel:
    """`text` is the file. `remarks` say where it is not simply the survivors as they were, and are in the file too."""

    def __init__(self, setup: Setup, state: State) -> None:
        self.remarks: list[str] = []
        self._setup, self._state = setup, state
        self._recovered: dict[Design, Recovered] = {}
        self._used = [each.at for each in setup.ships]
        if state.outcome is None:
            self.remarks.append(f"The battle is not over. These are its ships in round {state.round}.")
        found = survivors(state)
        fleets = [[each for each in found if _side_of(each.ship) == side] for side in SIDES]
        self.count = sum(each.ship.status not in TAKEN for each in found)
        self.text = self._text(fleets)

    def _text(self, fleets: list[list[Survivor]]) -> str:
        terms = self._state.terms
        entries = [[(each.ship, self._entry(each)) for each in fleet] for fleet in fleets]
        fielded = [
            [entry for ship, entry in entries[side] if ship.status not in TAKEN] or self._fresh_fleet(side)
            for side in SIDES
        ]
        taken = [[(ship, entry) for ship, entry in each if ship.status in TAKEN] for each in entries]
        everyone: Plain = {"sides": [{"ships": fielded[side] + [entry for _, entry in taken[side]]} for side in SIDES]}
        gather_designs(everyone)
        head = {
            "name": f"After {terms.name.removeprefix('After ')}"[:200],
            "rules": {"damage": terms.damage, "sensors": terms.sensors},
            "round_limit": terms.round_limit,
            "map": _map(terms.chart),
        }
        sides = [line for side in SIDES for line in _side_lines(terms.sides[side], fielded[side], taken[side])]
        remarks = [f"The survivors of {terms.name}. {_ADVICE}", *self.remarks]
        comments = [f"# {line}\n" for remark in remarks for line in wrap(remark, WIDTH - 2)]
        designs = scenario_yaml({"designs": everyone.get("designs")})
        return "".join([*comments, scenario_yaml(head), "sides:\n", *(f"{line}\n" for line in sides), designs])

    def _entry(self, survivor: Survivor) -> Plain:
        ship, entry = survivor.ship, dict(survivor.entry)
        design = self._design(ship)
        if entry["crew"] == design.design.crew:
            del entry["crew"]
        if ship.status is Status.CAPTURED:  # its officers are prisoners
            entry.pop("flagship", None)
            entry["officers"] = []
            entry.get("condition", {}).pop("officers", None)
        condition = _fitting(entry.pop("condition", {}), ship, design, self._wing(ship))
        if not design.exact:
            entry["officers"] = [each | {"compartment": None} for each in entry.get("officers", ())]
        began = next((each for each in self._setup.ships if each.id == ship.origin.mark), None)
        if began is None or began.side != _side_of(ship):
            place = self._place_beside_the_others(_side_of(ship))
        else:
            place = _place(began)
        return {"design": design.written, **entry, **place} | ({"condition": condition} if condition else {})

    def _place_beside_the_others(self, side: int) -> Plain:
        """For a prize, or a ship that a trigger brought."""
        first = next(each for each in self._setup.ships if each.side == side)
        chart, used = self._state.terms.chart, self._used
        free = (at for at in first.at.within(6) if chart.holds(at) and at not in used and at not in chart.planets)
        used.append(min(free, key=first.at.range_to, default=first.at))
        return {"at": list(used[-1]), "heading": first.heading.value}

    def _fresh_fleet(self, side: int) -> list[Plain]:
        self.remarks.append(f"{self._state.terms.sides[side]} had no survivors, and has a fresh fleet like its last.")
        began = [each for each in self._setup.ships if each.side == side and not each.carrier]
        return [
            {"design": self._design(self._state.ships[each.id]).written, "name": f"Replacement {number}"}
            | ({"count": each.craft} if each.craft > 1 else {})
            | _place(each)
            for number, each in enumerate(began, 1)
        ]

    def _design(self, ship: Ship) -> Recovered:
        if ship.design not in self._recovered:
            self._recovered[ship.design] = found = recovered(ship.design, list(self._wing(ship).items()))
            if not found.exact:
                self.remarks.append(f"The design {ship.design.name} is as near as today's rules can build it.")
        return self._recovered[ship.design]

    def _wing(self, carrier: Ship) -> Counter[Design]:
        """The most of each kind of craft that a ship of its design began with."""
        most, ships = Counter[Design](), self._state.ships
        for mark in (mark for mark, each in ships.items() if each.design is carrier.design):
            aboard = Counter[Design]()
            for craft in (
                each for each in ships.values() if each.origin.carrier == mark and each.id == each.origin.mark
            ):
                aboard[craft.design] += craft.origin.craft
            most |= aboard
        return most


def _side_of(ship: Ship) -> int:
    return enemy_of(ship.side) if ship.status is Status.CAPTURED else ship.side


def _place(began: Deployment) -> Plain:
    place: Plain = {"at": list(began.at), "heading": began.heading.value}
    return place | ({"speed": began.speed} if began.speed else {}) | ({"landed": True} if began.landed else {})


def _fitting(condition: Plain, ship: Ship, design: Recovered, wing: Counter[Design]) -> Plain:
    """Less what the design as written does not have. A wreck that it lacks still costs it the systems."""
    condition = dict(condition)
    if not isinstance(design.written, str):
        carried = {slug(each.name) for each in wing}
        condition["craft"] = [each for each in condition.get("craft", ()) if slug(each["name"]) in carried]
    if not design.exact:
        names, aboard = system_names(ship.design), system_names(design.design)
        rooms = {(each.name, each.pieces) for each in design.design.compartments}
        moved = {each.name: each for each in ship.design.compartments if (each.name, each.pieces) not in rooms}
        lost = [
            names[piece.system]
            for name in condition.get("wrecked", ())
            if name in moved
            for piece in moved[name].pieces
        ]
        condition["destroyed"] = list(dict.fromkeys([*condition.get("destroyed", ()), *lost]))
        for key in ("wrecked", "breached"):
            condition[key] = [name for name in condition.get(key, ()) if name not in moved]
        for key in ("degraded", "knocked_out", "destroyed"):
            condition[key] = [name for name in condition.get(key, ()) if name in aboard]
    return {key: value for key, value in condition.items() if value}


def _map(chart: Chart) -> Plain:
    sizes, terrain = {radius: word for word, radius in PLANET_RADII.items()}, []
    for each in chart.terrain:
        extent = {"size": sizes[each.radius], "air": each.air} if each.type == "planet" else {"radius": each.radius}
        terrain.append({"type": each.type, "at": list(each.at)} | {key: said for key, said in extent.items() if said})
    return {"radius": chart.radius, "terrain": terrain or None}


def _side_lines(name: str, fielded: list[Plain], taken: list[tuple[Ship, Plain]]) -> Iterator[str]:
    yield f"  - name: {bracketed(name)}"
    yield "    ships:"
    yield from (_INDENT + line for line in _lines(fielded))
    for ship, entry in taken:
        what = "was captured from the enemy" if ship.status is Status.CAPTURED else "struck"
        yield f"{_INDENT}# {ship.name} {what}. To field it, jury-rigged, take the '# ' off its lines."
        yield from (f"{_INDENT}# {line}" for line in _lines([entry]))


def _lines(entries: list[Plain]) -> Iterator[str]:
    return entry_lines(tidied(entries), WIDTH - len(_INDENT) - 2)

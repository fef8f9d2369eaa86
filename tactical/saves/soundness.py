"""Whether what a save says could be so. JSON of the right shape can still name a ship or a mount that is not there.

Each check raises ValueError. They go by field names, so a new event is covered as it is declared. They know no
rule, so a save stays sound when the rules change.
"""

from collections.abc import Container, Hashable, Iterator, Sequence
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from itertools import repeat
from typing import Any

from tactical.battle import events as ev
from tactical.battle.scars import Scars
from tactical.battle.setup import SIDES, Objective, Setup
from tactical.battle.ship import Trouble
from tactical.battle.state import HIGH_LOW, State
from tactical.catalog.punch import Punch
from tactical.catalog.rows import Mode
from tactical.checks import SUCCESSES, Quality
from tactical.damage import RESOLVERS
from tactical.dice import parse_roll
from tactical.engine import ORDERED_STEPS
from tactical.hexes import QUADRANTS
from tactical.scenarios.form import LARGEST_RADIUS, LARGEST_TERRAIN, MOST_SHIPS
from tactical.ships.armor import MOST_SPARE_LAYERS
from tactical.ships.design import Design
from tactical.ships.form import HIGHEST_SKILL, MOST_OFFICERS
from tactical.ships.officers import Officer

_ANY_NUMBER = (-1e7, 1e7)
_NUMBERS: dict[str, tuple[float, float]] = {
    **dict.fromkeys(("cost", "base_cost", "cost_per_hull", "extra_cost"), (0, 1e15)),
    **dict.fromkeys(("side", "winner", "winner_at_limit", "known_to", "message_for"), (0, 1)),
    **dict.fromkeys(("speed", "round", "ranges", "acceleration"), (0, 5000)),
    **dict.fromkeys(("count", "craft", "units", "size", "crew", "fit", "hurt", "dead", "mines"), (0, 1e6)),
    **dict.fromkeys(("column", "row"), (-20, 20)),
    **dict.fromkeys(("hull_points", "burns_every", "components"), (1, 1e6)),
    "round_limit": (1, 5000),
    "skill": (1, HIGHEST_SKILL),
    "percent": (0, 100),
    **dict.fromkeys(("designed_size", "least_loss"), (0, 1e6)),
    "spare_armor": (0, MOST_SPARE_LAYERS),
    "barrels": (1, 4),
    "progress_level": (6, 9),
    "radius": (0, LARGEST_RADIUS),
}
_SHIP_FIELDS = frozenset({"ship", "attacker", "carrier", "squadron", "toward", "flagships"})
_UNIT_FIELDS = frozenset({"target", "unit"})
_SYSTEM_FIELDS = frozenset({"system", "systems", "unpowered"})
_OTHER_FIELDS = {
    "salvo",
    "marker",
    "probe",
    "objective",
    "mount",
    "mounts",
    "officer",
    "officers",
    "load",
    "compartment",
}
_REFERENCES = _SHIP_FIELDS | _UNIT_FIELDS | _SYSTEM_FIELDS | _OTHER_FIELDS
_ONLY_NUMBERS = frozenset({"modifiers", "check", "path", "legs", "at"})
"""These refer to nothing, and the same few values come again and again."""
_SCALARS = (str, int, float)
_Leaf = tuple[str, Any, str | None]
"""A field's name, one value in it, and the ship that it speaks of."""


def check_setup(setup: Setup) -> None:
    terms, everyone = setup.terms, [*setup.ships, *setup.reserves]
    ids = [ship.id for ship in everyone]
    for name, value, _ in _leaves(setup):
        _check_number(name, value)
    _require(terms.damage in RESOLVERS, "damage model")
    _require(all(each.radius <= LARGEST_TERRAIN for each in terms.chart.terrain), "terrain")
    _require(all(ids) and len(set(ids)) == len(ids) and len(ids) <= 100 * MOST_SHIPS, "ship's mark")
    _require({ship.side for ship in setup.ships} == set(SIDES), "side")
    for ship in everyone:
        _require(ship.design in range(len(setup.designs)), "design")
        _require(ship.carrier is None or (ship.carrier in ids and ship.carrier != ship.id), "carrier")
        _require(ship.craft > 0, "craft")
        _check_officers(ship.officers or (), setup.designs[ship.design])
        for scars in ship.scars:
            _check_scars(scars, setup.designs[ship.design])
    _check_objectives(terms.objectives, [ship.id for ship in setup.ships])
    for trigger in setup.triggers:
        _require(all(ship in ids for ship in trigger.cue.ships), "trigger")
        _check_objectives(trigger.objectives, [ship.id for ship in (*setup.ships, *trigger.ships)])
    for field in setup.minefields:
        _check_punch(field.mine.punch)
    for design in setup.designs:
        _check_design(design)


def _check_objectives(objectives: Sequence[Objective], ships: Container[str]) -> None:
    _require(all(each.count > 0 and all(ship in ships for ship in each.ships) for each in objectives), "objective")


def _check_officers(officers: tuple[Officer, ...], design: Design) -> None:
    _require(len(officers) <= MOST_OFFICERS, "officer")
    _require(all(each.compartment in range(len(design.compartments)) for each in officers), "officer")


def _check_scars(scars: Scars, design: Design) -> None:
    rooms = range(len(design.compartments))
    _check_officers(tuple(each.officer for each in scars.officers), design)
    _require(all(each.compartment in rooms for each in scars.officers), "officer")
    _require(all(each in rooms for each in scars.wrecked + scars.breached), "compartment")
    _require(len(scars.hands) in (0, len(rooms)) and len(scars.rounds_left) == len(design.loads), "condition")
    _require(
        all(each in design.mounts for each in scars.expended) and scars.trouble in range(len(Trouble)), "condition"
    )
    _require(all(value >= 0 for _, value, _ in _leaves(scars) if isinstance(value, int)), "condition")


def _check_design(design: Design) -> None:
    _check_officers(design.officers, design)
    hull, layout, zones = design.hull, design.layout, design.layout.zone_names
    _require(
        design.cost > 0 and all(0 < n <= 1000 for n in (hull.stun, hull.wound, hull.mortal, hull.critical)), "hull"
    )
    _require(0 < hull.crew == sum(each.crew for each in design.compartments), "crew")
    struck = [zone for faces in layout.hit_locations.values() for zone in faces]
    used = [*struck, *(zone.next_zone for zone in layout.zones)]
    _require(all(each.zone in zones for each in design.compartments), "zone")
    _require(bool(zones) and set(used) <= {*zones, ""}, "zone")
    _require(set(layout.hit_locations) == {*QUADRANTS, HIGH_LOW}, "layout")
    _require(all(layout.hit_locations.values()) and sum(design.compartment_loads) > 0, "layout")
    pieces = {piece.system for each in design.compartments for piece in each.pieces}
    _require(pieces <= set(range(len(design.systems))), "compartment")
    for system in design.systems:
        _require(bool(system.name.strip() and system.item.name.strip()), "system")
        _require(system.mount is None or (system.mount.weapon.power > 0) == (system.power > 0), "weapon's power")
    punches = [*(mount.weapon.punch for mount in design.mounts.values()), *(load.punch for _, load in design.loads)]
    for punch in filter(None, punches):
        _check_punch(punch)
    for layer in (design.armor, *(system.defense for system in design.systems)):
        for dice in (layer.li, layer.hi, layer.en) if layer else ():
            if dice is not None:
                _require(parse_roll(dice).sides > 0, "armor")


def _check_punch(punch: Punch) -> None:
    for quality in SUCCESSES:
        roll, _ = punch.damage_at(quality)
        _require(roll.sides > 0 and abs(roll.bonus) <= 1000, "damage")


def check_event(state: State, event: ev.Event) -> None:
    """An event against the state that it is about to change."""
    # A line that was lost or repeated shows as a turn out of order.
    _require(state.outcome is None, "sequence")
    match event:
        case ev.TurnBegan():
            _require(state.agenda[:1] == (event.turn,), "sequence")
        case ev.RoundBegan():
            _require(not state.agenda and event.round == state.round + 1, "sequence")
        case ev.Planned():
            _require(all((turn.side is not None) == (turn.step in ORDERED_STEPS) for turn in event.turns), "turn")
        case ev.PowerSettingsChanged():
            fitted = {system.item.id for system in state.ships[event.ship].design.systems}
            _require(fitted.issuperset(event.settings.off), "defense")
        case ev.PowerShared() | ev.PowerChanged():
            mounts = state.ships[event.ship].design.mounts
            for mount, points in event.power.drained:
                _require(mount in mounts and points >= 0 and mounts[mount].weapon.power > 0, "mount")
        case ev.DecoyChecked():
            _require(event.by in state.ships or event.by in state.salvos, "attacker")
        case ev.MountRevealed() | ev.MountSought():
            _require(event.by is None or event.by in state.ships, "ship")
        case ev.ProbeLaunched():
            systems = state.ships[event.probe.ship].design.systems
            _require(systems[event.probe.system].sensor is not None, "probe")
        case ev.Fired():
            _require(bool(event.mounts and event.rolls and Mode(event.mode)), "volley")
        case ev.SalvoAttacked():
            _require(bool(event.rolls), "volley")
        case ev.HitLanded():
            _require(event.quality is not Quality.FAILURE, "hit")
        case ev.TriggerFired():
            _require(event.trigger in range(len(state.triggers)), "trigger")
            _require(len(set(event.marks) - {"", *state.ships}) == len(state.triggers[event.trigger].ships), "mark")
        case ev.ObjectiveSet():
            _check_objectives([event.aim], state.ships)
        case ev.EdgeWon():
            _require(len(event.flagships) == len(SIDES) and len(event.checks) in (0, len(SIDES)), "edge")
    owner = state.salvos[event.salvo].ship if isinstance(event, ev.SalvoAttacked) else None
    _check_within(state, event, "", owner)


def _check_within(state: State, whole: Any, name: str, ship: str | None) -> None:
    """As `_leaves` would find them. A large battle has a million, so this does without it."""
    names = _field_names(type(whole))  # type: ignore[arg-type]
    if "ship" in names:
        ship = whole.ship
    listed = not names and isinstance(whole, tuple)
    for each, value in (
        zip(repeat(name), whole) if listed else zip(names, map(getattr, repeat(whole), names), strict=True)
    ):
        if isinstance(value, _SCALARS):
            if not isinstance(value, str):
                least, most = _NUMBERS.get(each, _ANY_NUMBER)
                if not least <= value <= most:
                    raise ValueError(f"impossible {each}")
            if each in _REFERENCES and (known := _known(state, each, ship)) is not None and value not in known:
                _require(each in _UNIT_FIELDS and _was_launched(state, str(value)), each)
        elif each in _ONLY_NUMBERS:
            _check_numbers(value, each)
        elif value is not None:
            _check_within(state, value, each, ship)


@lru_cache(maxsize=16384)
def _check_numbers(whole: Hashable, name: str) -> None:
    for each, value, _ in _leaves(whole, name):
        _check_number(each, value)


def check_state(before: State, state: State) -> None:
    """What a line has led to. Events that are each possible may together spend more than a ship had."""
    for ship in state.ships.values():
        if ship is not before.ships.get(ship.id):
            power, defenses = ship.power, ship.defenses
            stocks = (ship.troops, ship.craft, defenses.charge, defenses.cloud, power.stored, power.spare)
            _require(min(*stocks, *ship.weapons.rounds_left) >= 0, "stock")
            _require(ship.craft > 0 or not ship.active, "squadron")
            _require(ship.crew.boarding is None or ship.crew.boarding.full_defence > 0, "boarding")
    _require(all(salvo.count > 0 for salvo in state.salvos.values()), "salvo")


def _was_launched(state: State, salvo: str) -> bool:
    """A gun or a counter-missile may still be aimed at one that is gone."""
    return salvo in state.salvos or (salvo[:1] == "m" and 0 < int(salvo[1:]) <= state.salvos_launched)


def _known(state: State, name: str, ship: str | None) -> Container[Any] | None:
    """What a field may refer to, if it is a reference."""
    if name in _SHIP_FIELDS or name in _UNIT_FIELDS:
        return state.ships
    if name == "salvo":
        return state.salvos
    if name == "marker":
        return state.markers
    if name == "probe":
        return state.probes
    if name == "objective":
        return range(len(state.terms.objectives))
    if ship is None:
        return None
    design = state.ships[ship].design
    if name in ("mount", "mounts"):
        return design.mounts
    if name in _SYSTEM_FIELDS:
        return range(len(design.systems))
    if name in ("officer", "officers"):
        return range(len(state.ships[ship].crew.officers))
    if name == "load":
        return range(len(design.loads))
    return range(len(design.compartments)) if name == "compartment" else None


def _check_number(name: str, value: Any) -> None:
    if isinstance(value, int | float):
        least, most = _NUMBERS.get(name, _ANY_NUMBER)
        _require(least <= value <= most, name)


def _leaves(value: Any, name: str = "", ship: str | None = None) -> Iterator[_Leaf]:
    if isinstance(value, str | int | float):
        yield name, value, ship
    elif names := _field_names(type(value)):  # type: ignore[arg-type]
        ship = value.ship if "ship" in names else ship
        for each in names:
            yield from _leaves(getattr(value, each), each, ship)
    elif isinstance(value, tuple):
        for each in value:
            yield from _leaves(each, name, ship)


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else getattr(kind, "_fields", ())


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(f"impossible {what}")

"""The ships that came through a battle, as entries for another scenario: plain data, to store and to edit."""

from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from tactical.battle.ship import TAKEN, Casualties, Hands, Health, Ship, Status
from tactical.battle.state import State
from tactical.checks import CREW_SCORES
from tactical.condition import all_destroyed, condition_of
from tactical.damage.forecast import CREW_LOST_STRIKES
from tactical.files.words import slug
from tactical.rules.fire.mounts import supply_of
from tactical.scenarios.conditions import HEALTH_KEYS, load_names
from tactical.scenarios.part_names import system_names
from tactical.ships.design import LARGEST_SQUADRON, Kind
from tactical.ships.muster import officer_entry

Entry = dict[str, Any]


class Survivor(NamedTuple):
    ship: Ship
    """As the battle left it, with its side, status and design."""
    entry: Entry
    """Its `id`, `name` and `crew`, and where they apply its `count`, `flagship`, `officers` and `condition`.

    With a `design` and an `at` it is a ship of a scenario.
    """


def survivors(state: State) -> list[Survivor]:
    """Of both sides, from the whole state and not a side's view.

    Those that struck or were captured are among them, jury-rigged just enough to be fielded again. A carrier's craft
    are in its condition, and a squadron that split is whole again.
    """
    groups = _regrouped(state)
    found, identities = [], {ship.origin.identity for ship in state.ships.values()}
    wings = {mark: _embark(state, ship, groups) for mark, ship in list(groups.items()) if not ship.origin.carrier}
    for mark, ship in groups.items():
        if ship.craft:
            identity = ship.origin.identity or _new_identity(ship.name, identities)
            identities.add(identity)
            fielded = _jury_rigged(ship) if ship.status in TAKEN else ship
            found.append(Survivor(ship, _entry(fielded, identity, wings.get(mark, {}))))
    return found


def _regrouped(state: State) -> dict[str, Ship]:
    """By the mark that each began under. Craft that were taken count only if none of their squadron got away."""
    afloat: dict[str, list[Ship]] = {}
    for ship in state.ships.values():
        if ship.status not in (Status.DESTROYED, Status.MERGED):
            afloat.setdefault(ship.origin.mark, []).append(ship)
    groups = {}
    for mark, parts in afloat.items():
        kept = [part for part in parts if part.status not in TAKEN] or parts
        groups[mark] = replace(kept[0], craft=min(LARGEST_SQUADRON, sum(part.craft for part in kept)))
    return groups


def _embark(state: State, carrier: Ship, groups: dict[str, Ship]) -> dict[str, int]:
    """Take its craft out of the groups, and say how many are left of each kind that it is short of."""
    began, left = Counter[str](), Counter[str]()
    for mark, wing in state.ships.items():
        if wing.origin.mark != mark or wing.origin.carrier != carrier.origin.mark:
            continue
        began[wing.design.name] += wing.origin.craft
        group = groups.get(mark)
        if group and (group.status in TAKEN) == (carrier.status in TAKEN):
            aboard = min(group.craft, wing.origin.craft)
            left[wing.design.name] += aboard
            groups[mark] = replace(group, craft=group.craft - aboard)
    return {
        name: left[name] for name in (*carrier.origin.short_of, *(name for name in began if left[name] < began[name]))
    }


def _new_identity(name: str, taken: Container[str]) -> str:
    word = slug(name)[:100] or "ship"
    return next(
        each for each in (f"{word}-{number}" if number > 1 else word for number in count(1)) if each not in taken
    )


def _jury_rigged(ship: Ship) -> Ship:
    """With a plant, a helm, a pilot and half a crew, without any of which it would strike again at once."""
    design, health, lost = ship.design, list(ship.health), list(ship.compartments.lost)
    for kind in (Kind.POWER_PLANT, Kind.COMMAND):
        if all_destroyed(ship, kind):
            system = design.of_kind(kind)[0]
            health[system] = Health.DEGRADED
            for index, compartment in enumerate(design.compartments):
                lost[index] &= all(piece.system != system for piece in compartment.pieces)
    officers = () if ship.pilot and ship.pilot.out_of_the_battle else ship.crew.officers
    most = int(design.hull.crew * CREW_LOST_STRIKES)
    dead = min(ship.crew_dead, most)
    crew = ship.crew._replace(officers=officers, casualties=Casualties(min(ship.crew_hurt, most - dead), dead))
    record = replace(ship.compartments, lost=tuple(lost), hands=(Hands(0),) * len(lost))
    return replace(ship, health=tuple(health), crew=crew, compartments=record)


def _entry(ship: Ship, identity: str, craft_left: dict[str, int]) -> Entry:
    grade = min(CREW_SCORES, key=lambda each: abs(CREW_SCORES[each] - ship.crew.score))
    entry: Entry = {"id": identity, "name": ship.name, "crew": grade}
    if ship.craft > 1:
        entry["count"] = ship.craft
    if ship.flagship:
        entry["flagship"] = True
    if ship.craft == 1 and (ship.crew.officers or ship.design.officers):
        entry["officers"] = [officer_entry(each.officer, ship.design) for each in ship.crew.officers if each.alive]
    condition = {"ordnance": list(_ordnance(ship))} if ship.craft > 1 else _condition(ship, craft_left)
    if said := _without_blanks(condition):
        entry["condition"] = said
    return entry


def _condition(ship: Ship, craft_left: dict[str, int]) -> Entry:
    design, record, names = ship.design, ship.compartments, system_names(ship.design)
    wrecked = [each for each, lost in zip(design.compartments, record.lost, strict=True) if lost]
    in_wrecks = {piece.system for each in wrecked for piece in each.pieces}
    systems = [(names[index], health) for index, health in enumerate(ship.health) if index not in in_wrecks]
    injured = [each for each in ship.crew.officers if each.alive and (each.injuries.wound or each.injuries.mortal)]
    return {
        "wrecked": [each.name for each in wrecked],
        "breached": [design.compartments[index].name for index in record.breached],
        **{key: [name for name, health in systems if health is wanted] for key, wanted in HEALTH_KEYS.items()},
        "tracks": _without_blanks(ship.damage.boxes._asdict()),
        "crew": _without_blanks({"hurt": ship.crew_hurt, "dead": ship.crew_dead}),
        "troops_lost": ship.crew.troops_sent,
        "officers": [
            _without_blanks({"name": each.officer.name, "wound": each.injuries.wound, "mortal": each.injuries.mortal})
            for each in injured
        ],
        "ordnance": list(_ordnance(ship)),
        "craft": [{"name": name, "left": left} for name, left in craft_left.items()],
        "charge": min(ship.defenses.charge, condition_of(ship).capacity),
    }


def _ordnance(ship: Ship) -> Iterator[Entry]:
    design, systems = ship.design, system_names(ship.design)
    for (launcher, load), name, left in zip(design.loads, load_names(design), ship.weapons.rounds_left, strict=True):
        if left < load.count:
            yield {"system": systems[launcher], "load": name, "left": left}
    for gun, spent in sorted(Counter(ship.weapons.expended).items()):
        if supply := supply_of(design.mounts[gun]):
            yield {"system": systems[gun], "left": max(0, supply - spent)}


def _without_blanks(keys: Entry) -> Entry:
    return {key: value for key, value in keys.items() if value}

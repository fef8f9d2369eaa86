"""Mending a deck plan and its officers' orders. No compartment, officer or equipment is ever removed."""

from tactical.files.forms import Place
from tactical.ships.problems.problem import Lack
from tactical.ui.shipyard.drafting.blueprint import Blueprint, ShipData, put, surveyed
from tactical.ui.shipyard.drafting.holdings import bearing_zones, held_by, holding, unplaced, unused_name
from tactical.ui.shipyard.drafting.mending import Fix, mended
from tactical.ui.shipyard.drafting.zone_names import nearest_zone


def with_plan_fixes(data: ShipData, *lacks: Lack) -> ShipData:
    if not data.get("compartments") and not data.get("officers"):
        return data
    return mended(surveyed(data), {lack: PLAN_FIXES[lack] for lack in lacks})


def _own_name(ship: Blueprint, place: Place) -> ShipData:
    entries = ship.data[str(place[0])]
    return put(ship.data, place, unused_name(entries[place[1]]["name"], (each["name"] for each in entries)))


def _zone(ship: Blueprint, place: Place) -> ShipData:
    zone = ship.survey.form.compartments[int(place[1])].zone
    return put(ship.data, place, nearest_zone(zone, ship.survey.design.layout.zones))


def _agreed_zone(ship: Blueprint, place: Place) -> ShipData:
    """The compartment wins."""
    wanted = ship.survey.form.compartments[int(place[1])].holds[int(place[3])].type.id
    data = ship.data
    for entry in dict.fromkeys(part.entry for part in unplaced(ship.survey) if part.answers_to(wanted)):
        data = put(put(data, (*entry, "zone"), None), (*entry, "sections"), None)
    return data


def _held_equipment(ship: Blueprint, place: Place) -> ShipData:
    """The compartment keeps as many as there were for it."""
    number = int(place[1])
    written = holds = ship.data["compartments"][number]["holds"]
    parts = held_by(ship.survey, number)
    for problem in ship.survey.problems:
        if problem.lack is Lack.HELD_EQUIPMENT and problem.place[:2] == place[:2]:
            item_id = written[problem.place[3]]["type"]
            holds = holding(holds, item_id, sum(part.answers_to(item_id) for part in parts))
    return put(ship.data, place[:3], holds)


def _field_of_fire(ship: Blueprint, place: Place) -> ShipData:
    number = int(place[1])
    zones = bearing_zones(ship.survey, held_by(ship.survey, number))
    if not zones:
        return ship.data
    return put(ship.data, (*place[:2], "zone"), nearest_zone(ship.survey.form.compartments[number].zone, zones))


def _the_default(ship: Blueprint, place: Place) -> ShipData:
    return put(ship.data, place, None)


PLAN_FIXES: dict[Lack, Fix] = {
    Lack.OWN_NAME: _own_name,
    Lack.ZONE: _zone,
    Lack.FIELD_OF_FIRE: _field_of_fire,
    Lack.AGREED_ZONE: _agreed_zone,
    Lack.HELD_EQUIPMENT: _held_equipment,
    Lack.ROOM: _the_default,
    Lack.SERVED_EQUIPMENT: _the_default,
    Lack.STATION: _the_default,
}
"""In the order that they are made: a compartment must have its place before it can be filled."""

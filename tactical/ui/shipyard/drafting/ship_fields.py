"""A design as the editor lists it: the ship's own particulars, its equipment by section, its plan and its officers."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from tactical import catalog
from tactical.catalog import rows
from tactical.checks import CREW_SCORES
from tactical.files.forms import Place
from tactical.ships.form import MOST_PEOPLE, ShipForm
from tactical.ships.problems.problem import Lack
from tactical.ui.shipyard.drafting import catalog_choices
from tactical.ui.shipyard.drafting.armor_notes import protection
from tactical.ui.shipyard.drafting.blueprint import Blueprint, ShipData, put
from tactical.ui.shipyard.drafting.compartment_fields import compartment_fields
from tactical.ui.shipyard.drafting.equipment_fields import EquipmentFields
from tactical.ui.shipyard.drafting.fields import Field, adder, choice, switch
from tactical.ui.shipyard.drafting.inputs import Choice, FreeText, Number, Option
from tactical.ui.shipyard.drafting.new_equipment import added
from tactical.ui.shipyard.drafting.officer_fields import officer_fields
from tactical.ui.shipyard.drafting.plan_fixes import with_plan_fixes
from tactical.ui.shipyard.drafting.zone_names import spoken_zone

SECTIONS = {
    "weapons": ("Weapons", "a weapon", "Guns and torpedoes. Each fires only into the arcs of its mount."),
    "launchers": ("Launchers", "a launcher", "Missiles, bombs and mines. They need no arc, and they run out."),
    "defenses": ("Defenses", "a defense", "Screens, shields, countermeasures and repair gear."),
    "power_plants": ("Power plants", "a power plant", "Two small plants cost more than one, and outlast it."),
    "engines": ("Engines", "an engine", "Acceleration goes by the share of the hull that is engines."),
    "systems": ("Systems", "a system", "Command, computers, sensors, life support, berths, hangars and the rest."),
}
TITLES = {key: title for key, (title, *_) in SECTIONS.items()} | {"compartments": "Deck plan", "officers": "Officers"}


def ship_fields(ship: Blueprint, opened: Place | None = None) -> list[Field]:
    """Only the entry that is `opened` lists its values."""
    fields = list(_particulars(ship))
    found = ship.survey
    entries = [
        EquipmentFields(ship, place, e, systems)
        for (place, e), systems in zip(found.form.entries(), found.installed, strict=True)
    ]
    for section, (_, one, about) in SECTIONS.items():
        for equipment in entries:
            if equipment.place[0] == section:
                fields += [equipment.summary(), *(equipment.values() if equipment.place == opened else ())]
        fields.append(
            adder((section,), f"Add {one}", about, partial(catalog_choices.equipment, ship, [section]), _add(ship))
        )
    return [*fields, *compartment_fields(ship, opened), *officer_fields(ship, opened)]


def whole_catalog(ship: Blueprint) -> Field:
    return adder((), "Add equipment", "", partial(catalog_choices.equipment, ship, SECTIONS), _add(ship))


def _add(ship: Blueprint) -> Callable[[Any], ShipData]:
    return lambda picked: added(ship.data, *picked)


def _particulars(ship: Blueprint) -> Iterator[Field]:
    data, form, design = ship.data, ship.survey.form, ship.survey.design

    def setter(key: str) -> Callable[[Any], ShipData]:
        return partial(put, data, (key,))

    yield Field(("name",), "Name", form.name, "What the class is called.", FreeText(form.name, setter("name"), "ship"))
    yield Field(("role",), "Role", design.role, "A line on what it is for.", FreeText(design.role, setter("role")))
    yield Field(
        ("hull",),
        "Hull",
        design.hull.name,
        f"The hull sets how much fits aboard. {catalog_choices.about(design.hull)}",
        Choice(lambda: catalog_choices.hulls(ship.choices(catalog.HULLS)), design.hull.id, partial(_with_hull, ship)),
    )
    about = f"Equipment may be of this level or earlier. {catalog_choices.PROGRESS_LEVELS[design.progress_level]}"
    level = design.progress_level
    yield choice(
        ("progress_level",), "Technology", about, catalog_choices.progress_levels(), level, setter("progress_level")
    )
    about = "The technologies that its builders have, if a campaign limits them. An item needs any one of its own."
    yield choice(("tech_tracks",), "Tech tracks", about, _tracks(form), list(form.tech_tracks), setter("tech_tracks"))
    if form.imported:
        about = "While this is yes, what breaks our construction rules is only a warning."
        yield switch(data, ("imported",), "Imported", about, form.imported)
    protected = protection(design, design.armor, design.plating)
    yield Field(
        ("armor",),
        "Armor",
        design.armor.name if design.armor else "None",
        f"It covers the vital compartments first, and under tracks weakens every hit. {protected}",
        Choice(partial(catalog_choices.armor, ship), design.armor.id if design.armor else None, setter("armor")),
    )
    about = f"A layer over the compartments of some zones. All of them take a tenth of the hull. {protected}"
    yield choice(("plating",), "Plating", about, _plating(ship), list(form.plating), setter("plating"))
    crews = [Option(crew, crew.title(), f"Passes a check on {score} or less.") for crew, score in CREW_SCORES.items()]
    about = f"A better crew hits more often. This one passes a check on {CREW_SCORES[form.crew]} or less, on a d20."
    yield choice(("crew",), "Crew", about, crews, form.crew, setter("crew"))
    troops = Number(form.troops, setter("troops"), 0, MOST_PEOPLE, step=10)
    yield Field(("troops",), "Troops", str(form.troops), "They board, and repel boarders. They need berths.", troops)
    if form.troops or form.powered_troops:
        yield switch(data, ("powered_troops",), "Powered armor", "Troops in it fight harder.", form.powered_troops)
    if form.passengers or design.hull.category != "military":
        people = Number(form.passengers, setter("passengers"), 0, MOST_PEOPLE, step=10)
        yield Field(("passengers",), "Passengers", str(form.passengers), "They need berths.", people)


def _tracks(form: ShipForm) -> list[Option]:
    """All, those that it has now, and those with any one more or less."""
    now = list(form.tech_tracks)
    options = [Option([], "All")]
    if now:
        options.append(Option(now, ", ".join(now)))
    for track, name in rows.TECH_TRACKS.items():
        others = [each for each in rows.TECH_TRACKS if (each in now) != (each == track)]
        verb = "Drop" if track in now else "Add" if now else "Only"
        if others:
            options.append(Option(others, f"{verb} {track}: {name}", in_turn=False))
    return options


def _plating(ship: Blueprint) -> list[Option]:
    """None, all, what it has now, and that with any one zone more or less."""
    now, zones = list(ship.survey.form.plating), ship.survey.design.layout.zone_names
    design, plated = ship.survey.design, ship.survey.design.plating
    gain = partial(protection, design, design.armor)
    options = [Option([], "None", gain(())), Option(["ALL"], "Every zone", gain(zones))]
    if now not in ([], ["ALL"]):
        options.append(Option(now, ", ".join(now), gain(plated)))
    for zone in zones:
        others = [each for each in zones if (each in plated) != (each == zone)]
        if others:
            verb = "Strip" if zone in plated else "Plate"
            options.append(Option(others, f"{verb} {spoken_zone(zone)}", gain(others), in_turn=False))
    return options


def _with_hull(ship: Blueprint, hull: str) -> ShipData:
    """Equipment in a zone that the new hull lacks is placed afresh, and a compartment moves to the nearest."""
    zones = {zone.name for zone in catalog.LAYOUTS[ship.table(catalog.HULLS)[hull].layout].zones}
    data = ship.data | {"hull": hull, "plating": [z for z in ship.survey.form.plating if z in (*zones, "ALL", "NONE")]}
    for place, entry in ship.survey.form.entries():
        if entry.zone and entry.zone not in zones:
            data = put(data, (*place, "zone"), None)
        if not zones.issuperset(entry.sections):
            data = put(data, (*place, "sections"), None)
    return with_plan_fixes(data, Lack.ZONE, Lack.FIELD_OF_FIRE, Lack.AGREED_ZONE)

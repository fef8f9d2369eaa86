"""Problems with the size of a system, and with defenses, sensors, drives and computers."""

from collections.abc import Iterator

from tactical.catalog import rows
from tactical.catalog.traits import Trait
from tactical.ships.design import Design, Kind, System
from tactical.ships.equipment import is_hangar, is_magazine, least_size, takes_size, units_to_cover
from tactical.ships.form import EquipmentEntry, SystemEntry
from tactical.ships.problems.problem import Lack, Problem, warning


def problems(entry: EquipmentEntry, system: System, design: Design) -> Iterator[Problem]:
    row = entry.type
    yield from _sizing(entry, system, design)
    if isinstance(entry, SystemEntry):
        yield from _keys(entry)
    if system.defense:
        yield from _defense(system.defense, design)
    if system.control:
        yield from _control(system.control, system, design)
    plant = system.drive.needs_plant if system.drive else None
    # By the id's ending, since a dynamic mass reactor will do as well.
    if plant and not any(other.plant and other.plant.id.endswith(plant) for other in design.systems):
        yield warning((), f"on a voyage a {row.name} runs only from a {plant}. Add one.", Lack.DRIVE_PLANT)
    if (Trait.BOARDING in row.traits or any(load.boards for load in system.loads)) and not design.troops:
        yield warning((), f"{row.name} has no troops to send. Give the ship some.")


def _sizing(entry: EquipmentEntry, system: System, design: Design) -> Iterator[Problem]:
    row = entry.type
    if entry.size and not takes_size(row):
        yield Problem(("size",), f"{row.name} has a fixed size. Use count for more of it.")
    if entry.size and isinstance(row, rows.Sized) and entry.size < (least := least_size(row, design.hull)):
        yield Problem(
            ("size",), f"{row.name} needs at least {least:g} hull points here. Enlarge it.", lack=Lack.LEAST_SIZE
        )
    step = getattr(system.item, "extra_hull", 0) or bool(getattr(row, "magazine", 0) or is_magazine(row))
    if entry.extra and not step:
        yield Problem(("extra",), f"{row.name} cannot be expanded. Use count for more of it.")
    elif entry.extra and entry.extra % step:
        cause = f"{row.name} grows in steps of {step} hull points, so {entry.extra % step} hold nothing."
        yield warning(("extra",), f"{cause} Use a multiple of {step}.")


def _keys(entry: SystemEntry) -> Iterator[Problem]:
    row = entry.type
    if entry.craft and not is_hangar(row):
        yield Problem(("craft",), "only a hangar or a docking clamp carries craft. Move them to one.")
    if entry.arcs and not isinstance(row, rows.Sensor):
        yield Problem(("arcs",), f"{row.name} is not a sensor, and has no arcs. Leave them out.")
    elif entry.arcs and len(set(entry.arcs)) > (reach := row.arcs * (entry.count or 1)):
        yield Problem(("arcs",), f"these sensors cover {reach} of the four arcs. Name fewer, or raise the count.")
    task = getattr(row, "applies_to", None)
    if entry.serves and task not in ("attack", "sensor"):
        yield Problem(("serves",), f"{row.name} serves no one weapon or sensor. Leave serves out.")
    elif entry.serves and isinstance(entry.serves, rows.Sensor) != (task == "sensor"):
        wanted = "a sensor" if task == "sensor" else "a weapon or a launcher"
        yield Problem(("serves",), f"{row.name} cannot serve a {entry.serves.name}. Name {wanted}.")


def _defense(row: rows.Defense, design: Design) -> Iterator[Problem]:
    aboard = [(system.defense, system.units) for system in design.systems if system.defense]
    units = sum(units for other, units in aboard if other.id == row.id)
    if units < (needed := units_to_cover(row, design.hull)):
        cause = f"{row.name} does nothing: this hull needs {needed} and has {units}."
        yield warning(("count",), f"{cause} Leave count out for just enough.")
    for name in dict.fromkeys(other.name for other, _ in aboard if other.id != row.id and row.excludes(other)):
        yield warning((), f"{row.name} cannot run together with the {name}. The power phase chooses one.")
    if Trait.NEEDS_CAPACITOR_OR_COMPILER in row.traits and not any(other.shield_points for other, _ in aboard):
        yield warning((), f"{row.name} does nothing without a capacitor. Add some.", Lack.CAPACITOR)
    if row.shield_points and not design.defense_with(Trait.ABLATIVE):
        yield warning(
            (), f"{row.name} does nothing without an ablative-shield-generator. Add one.", Lack.SHIELD_GENERATOR
        )


def _control(row: rows.Control, system: System, design: Design) -> Iterator[Problem]:
    if Trait.COCKPIT in row.traits and design.hull.hull_points > row.max_served_hull:
        yield Problem((), f"a cockpit serves ships of up to {row.max_served_hull} hull points. Use a command-deck.")
    if row.max_units and system.units > row.max_units:
        yield Problem(("count",), f"a {row.name.lower()} seats {row.max_units} at most. Use a command-deck.")
    if row.applies_to and row.quality:
        cores = [design.systems[index].control for index in design.of_kind(Kind.CORE)]
        if not any(core and core.quality and core.quality >= row.quality for core in cores):
            yield Problem(
                (), f"{row.name} needs computer-core-{row.quality} or better. Add one.", lack=Lack.COMPUTER_CORE
            )
    if row.applies_to in ("attack", "sensor"):
        served = next((other.item for other in design.systems if other.item.id == system.serves), None)
        if served is None:
            yield warning(("serves",), f"{row.name} serves nothing that is aboard. Name something that is.")
        elif row.max_served_hull and served.hull > row.max_served_hull:
            cause = f"{row.name} serves weapons of up to {row.max_served_hull} hull points."
            yield Problem(("serves",), f"{cause} Use a fire control.")

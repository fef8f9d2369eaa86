"""Problems of the ship as a whole: its budget, its armor, and what it cannot do without."""

from collections.abc import Iterator

from tactical.catalog import rows
from tactical.files.forms import Place
from tactical.files.words import unknown
from tactical.hexes import QUADRANTS
from tactical.ships.design import Design, Kind
from tactical.ships.form import ShipForm
from tactical.ships.problems.problem import Lack, Problem, warning

_STANDARD_MOUNT_SHARE = 0.25


def problems(form: ShipForm, design: Design) -> Iterator[Problem]:
    yield from beyond_its_builders(("hull",), design.hull, form)
    yield from _budget(design)
    yield from _armor(form, design)
    yield from _machinery(design)
    yield from _needs(design)


def beyond_its_builders(place: Place, row: rows.Item, form: ShipForm) -> Iterator[Problem]:
    """Ruling: any one of an item's tech tracks will do, in every table."""
    if form.progress_level and row.pl > form.progress_level:
        cause = f"{row.name} is PL {row.pl}, above the ship's progress_level {form.progress_level}."
        yield Problem(place, f"{cause} Raise that, or pick an older item.")
    if form.tech_tracks and row.tech and not any(track in form.tech_tracks for track in row.tech):
        tracks = " or ".join(f"{track} ({rows.TECH_TRACKS[track]})" for track in row.tech)
        yield Problem(place, f"{row.name} needs tech track {tracks}. Add it to tech_tracks, or pick another item.")


def _budget(design: Design) -> Iterator[Problem]:
    used, space = design.hull_points_used, design.hull_points_total
    if used > space:
        cause = f"uses {used:g} hull points of {space}"
        if design.empty_space:
            cause += f", of which {design.empty_space:g} stand empty in its compartments"
        yield Problem(("hull",), f"{cause}. Remove {used - space:g}, or pick a larger hull.")
    if design.power_required > design.power_generated:
        draws = f"draws {design.power_required:g} power with everything on, and makes {design.power_generated}."
        yield warning(("power_plants",), f"{draws} Enlarge the plants, or share the power out each round.", Lack.POWER)
    limit = design.hull.hull_points * _STANDARD_MOUNT_SHARE
    for arc in QUADRANTS:
        size = sum(s.size for s in design.systems if s.mount and s.mount.type.id == "standard" and arc in s.mount.arcs)
        if size > limit:
            cause = f"standard mounts on the {arc} arc take {size:g} hull points, over the 25% limit of {limit:g}."
            yield Problem(("weapons",), f"{cause} Move some to another arc or mount.")


def _armor(form: ShipForm, design: Design) -> Iterator[Problem]:
    armor, hull = design.armor, design.hull
    zones = design.layout.zone_names
    for index, zone in enumerate(form.plating):
        if zone not in (*zones, "ALL", "NONE"):
            yield Problem(("plating", index), unknown("zone", zone, [*zones, "all", "none"]))
    if armor is None:
        return
    yield from beyond_its_builders(("armor",), armor, form)
    if hull.ship_class < armor.min_ship_class:
        cause = f"{armor.weight} armor needs a {armor.min_ship_class} ship or larger."
        yield Problem(("armor",), f"{cause} Pick a lighter armor.")


def _machinery(design: Design) -> Iterator[Problem]:
    if not design.of_kind(Kind.POWER_PLANT):
        yield warning(
            ("power_plants",), "no power plant, so the ship can neither maneuver nor fire. Add one.", Lack.POWER
        )
    elif design.lacks_fuel:
        yield warning(
            ("power_plants",), "these plants burn fuel, and there is none for a voyage. Add a fuel-tank.", Lack.FUEL
        )
    engines = dict.fromkeys(system.engine for system in design.systems if system.engine)
    if len(engines) > 1:
        yield warning(("engines",), "engines of different kinds do not add up: the best drives. Keep to one kind.")
    if engines and not design.acceleration:
        least = min(engine.accelerations[0][0] for engine in engines) * design.hull.hull_points / 100
        yield warning(
            ("engines",), f"the engines are too small to move the ship. Give them {least:g} hull points.", Lack.ENGINES
        )
    if not engines and design.hull.category != "station":
        yield warning(("engines",), "no engines, so the ship can only coast. Add some.", Lack.ENGINES)


def _needs(design: Design) -> Iterator[Problem]:
    hull, place = design.hull, ("systems",)
    if not design.of_kind(Kind.COMMAND):
        yield Problem(place, "no command-deck or cockpit. Add one to the systems.", lack=Lack.COMMAND)
    if not design.of_kind(Kind.SENSOR):
        yield warning(place, "no sensor, so it tracks nothing in a battle with sensors. Add one.", Lack.SENSOR)
    if design.life_support < hull.hull_points:
        cause = f"life support covers {design.life_support} of {hull.hull_points} hull points."
        yield warning(
            place, f"{cause} Add life-support-unit or autosupport with no count, for just enough.", Lack.LIFE_SUPPORT
        )
    if design.beds < design.people:
        cause = f"berths for {design.beds} of the {design.people} people aboard."
        yield warning(place, f"{cause} Add a crew-bunkroom for each 20.", Lack.BERTHS)

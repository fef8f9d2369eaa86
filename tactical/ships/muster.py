"""From the officers that a file lists to their stations aboard a design, with whatever is wrong with them."""

from collections.abc import Iterator, Sequence
from typing import Any

from tactical.checks import CREW_SCORES
from tactical.files.words import slug, unknown
from tactical.ships.design import Design, Kind
from tactical.ships.form import OfficerEntry
from tactical.ships.officers import Officer, Post
from tactical.ships.problems.problem import Lack, Problem, warning

_SERVED_KINDS = {Post.GUNNER: (Kind.WEAPON, Kind.LAUNCHER), Post.SENSORS: (Kind.SENSOR,)}
_SERVED_WORDS = {Post.GUNNER: "weapon or launcher", Post.SENSORS: "sensor"}
_STATION_KINDS = {Post.ENGINEER: Kind.POWER_PLANT, Post.MARINE: Kind.BERTHS}
_REPLACE_THE_CREW = (Post.CAPTAIN, Post.HELM, Post.GUNNER, Post.SENSORS)


def muster(entries: Sequence[OfficerEntry], design: Design) -> tuple[Officer, ...]:
    """What an entry names wrongly falls back to its default, so that a faulty design can still be drawn."""
    if not design.compartments:
        return ()
    return tuple(_officer(entry, design) for entry in entries)


def officer_entry(officer: Officer, design: Design) -> dict[str, Any]:
    """What a file must say for `muster` to give this officer."""
    entry: dict[str, Any] = {"name": officer.name, "post": officer.post.value, "skill": officer.skill}
    if officer.serves and officer.serves != next(iter(servable(officer.post, design)), None):
        entry["serves"] = officer.serves
    if not officer.strapped_in:
        entry["strapped_in"] = False
    if officer.compartment != _station(officer.post, officer.serves, design):
        entry["compartment"] = design.compartments[officer.compartment].name
    return entry


def servable(post: Post, design: Design) -> list[str]:
    """The ids of what a post could serve aboard, the one with the most hull points first."""
    sizes: dict[str, float] = {}
    for index in design.of_kind(*_SERVED_KINDS.get(post, ())):
        system = design.systems[index]
        sizes[system.item.id] = sizes.get(system.item.id, 0) + system.size
    return sorted(sizes, key=lambda item: -sizes[item])


def _officer(entry: OfficerEntry, design: Design) -> Officer:
    serves = _served(entry, design) or next(iter(servable(entry.post, design)), None)
    named = design.compartment_named(entry.compartment) if entry.compartment else None
    station = _station(entry.post, serves, design) if named is None else named
    return Officer(entry.name, entry.post, entry.skill, station, serves, entry.strapped_in)


def _served(entry: OfficerEntry, design: Design) -> str | None:
    """What the entry names, by its id or as the sheet prints it."""
    for index in design.of_kind(*_SERVED_KINDS.get(entry.post, ())):
        system = design.systems[index]
        if slug(entry.serves or "") in (system.item.id, slug(system.item.name), slug(system.name)):
            return system.item.id
    return None


def _station(post: Post, serves: str | None, design: Design) -> int:
    """With the largest system of their post, or else on the bridge. A concealed mount would be given away."""
    systems = design.systems
    at_post = [
        index
        for index, system in enumerate(systems)
        if (system.item.id == serves or system.kind is _STATION_KINDS.get(post)) and index not in design.concealed
    ]
    if at_post and design.hull.crew > 1:
        return design.compartment_of(max(at_post, key=lambda index: systems[index].size))
    return design.captains_compartment or 0


def officer_problems(entries: Sequence[OfficerEntry], design: Design, crew: str) -> Iterator[Problem]:
    names: set[str] = set()
    for index, entry in enumerate(entries):
        if slug(entry.name) in names:
            cause = f"two officers are called '{entry.name}'. Rename one."
            yield Problem(("officers", index, "name"), cause, lack=Lack.OWN_NAME)
        names.add(slug(entry.name))
        for problem in _entry_problems(entry, design, crew):
            yield problem._replace(place=("officers", index, *problem.place))
    if design.hull.crew == 1 and len(entries) > 1:
        yield warning(("officers",), "a one-seater has room for only its pilot. Keep one officer, at the helm.")


def _entry_problems(entry: OfficerEntry, design: Design, crew: str) -> Iterator[Problem]:
    choices = servable(entry.post, design)
    if entry.post not in _SERVED_KINDS:
        if entry.serves:
            cause = "only a gunner or a sensors officer serves something. Leave it out."
            yield Problem(("serves",), cause, lack=Lack.SERVED_EQUIPMENT)
    elif not choices:
        cause = f"the ship has no {_SERVED_WORDS[entry.post]} for {entry.name} to serve."
        yield Problem(("post",), f"{cause} Fit one, or pick another post.")
    elif entry.serves and not _served(entry, design):
        cause = f"the ship has no {_SERVED_WORDS[entry.post]} '{entry.serves[:60]}'."
        yield Problem(("serves",), f"{cause} Choose from: {', '.join(choices)}.", lack=Lack.SERVED_EQUIPMENT)
    if entry.compartment and design.compartment_named(entry.compartment) is None:
        cause = unknown("compartment", entry.compartment, [each.name for each in design.compartments])
        remedy = "'tactical ship' lists them, or leave it out for their post's."
        yield Problem(("compartment",), f"{cause} {remedy}", lack=Lack.STATION)
    if entry.post in _REPLACE_THE_CREW and entry.skill < CREW_SCORES[crew]:
        cause = f"this replaces the {crew} crew's score of {CREW_SCORES[crew]}, and is worse."
        yield warning(("skill",), f"{cause} Skill is the whole score to roll under, such as 14.")

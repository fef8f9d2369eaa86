"""The parts of a record sheet on which damage is found and marked."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from tactical.battle.ship import Boxes
from tactical.report.officers import post_of
from tactical.report.sheet.parts import (
    DeckPlan,
    Plan,
    PlannedZone,
    Row,
    Table,
    TickBoxes,
)
from tactical.report.wording import times, toughness_of
from tactical.ships.design import Design
from tactical.ships.zones import skin_inward


def zone_plan(design: Design, by_tracks: bool = False) -> Plan:
    port = min(zone.column for zone in design.layout.zones)
    zones = [
        PlannedZone(
            zone.name,
            zone.column - port,
            zone.row,
            f"{round(design.zone_load(zone.name), 1):g}",
            TickBoxes(0 if by_tracks else sum(each.zone == zone.name for each in design.compartments)),
        )
        for zone in design.layout.zones
    ]
    legend = f"Bow at the top. Each zone shows the hull points in it, of {design.hull.zone_limit} at most."
    return Plan("Zone plan", zones, legend)


def compartments(design: Design) -> Iterator[DeckPlan | Table]:
    yield DeckPlan(design, "Bow at the top. Each compartment has a box to cross off, and its zone. @ marks an officer.")
    rows: list[Row] = [
        (
            each.name,
            each.zone,
            f"{round(each.size, 1):g} {each.label}",
            toughness_of(each),
            str(each.crew),
            _names(design, [piece.system for piece in each.pieces]) or "empty",
        )
        for each in design.compartments
    ]
    legend = "Spread runs up and down this list. A result of 30 or more strikes those that touch on the plan."
    if any(each.spare_armor for each in design.compartments):
        legend += " A number after the toughness is spare armor, which stops a damage roll on that or less with a d6."
    columns = ("Name", "Zone", "Size", "Toughness", "Crew", "Systems")
    yield Table("Compartments, bow to stern", columns, rows, legend)


def officers(design: Design) -> Table:
    rows: list[Row] = [
        (
            officer.name,
            post_of(officer, design),
            str(officer.skill),
            design.compartments[officer.compartment].name,
            "strapped in" if officer.strapped_in else "moving about",
        )
        for officer in design.officers
    ]
    return Table("Officers", ("Name", "Post", "Skill", "Station", "In battle"), rows)


def tracks(design: Design) -> Iterator[Plan | Table]:
    hull = design.hull
    yield zone_plan(design, by_tracks=True)
    yield Table(
        "Damage tracks",
        ("Track", "Points", "Boxes"),
        [(track.title(), str(getattr(hull, track)), TickBoxes(getattr(hull, track))) for track in Boxes._fields],
        f"Toughness: {hull.toughness.title}.",
    )
    yield Table(
        "Hit zones",
        ("Zone", "Then", "Systems, from the skin inward"),
        [(z.name, z.next_zone, _names(design, skin_inward(design.systems, z.name))) for z in design.layout.zones],
    )


def hit_locations(design: Design) -> Table:
    aspects = design.layout.hit_locations
    rows: list[Row] = [
        (zone.name, *(_faces(faces, zone.name) for faces in aspects.values())) for zone in design.layout.zones
    ]
    columns = ("Zone", *(aspect.capitalize().replace("-", "/") for aspect in aspects))
    die = len(next(iter(aspects.values())))
    return Table(f"Hit location, d{die}", columns, rows, "Read down the arc that the hit comes through.")


def _faces(faces: tuple[str, ...], zone: str) -> str:
    """The rolls that strike a zone, such as `3-5`."""
    runs = [
        [roll for roll, _ in run] for name, run in groupby(enumerate(faces, 1), lambda face: face[1]) if name == zone
    ]
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs) or "-"


def _names(design: Design, systems: list[int]) -> str:
    names = Counter(design.systems[system].name for system in systems)
    return "; ".join(times(count, name) for name, count in names.items())

"""Officers in words: who they are, where, and how they fare."""

from tactical.battle.officers import Fitness, Injuries, OfficerRecord
from tactical.battle.ship import Ship, Status
from tactical.report.lines import Span, Tone
from tactical.ships.design import Design
from tactical.ships.officers import Officer

_TAKEN = (Status.STRUCK, Status.CAPTURED)


def titled(officer: Officer) -> str:
    return f"{officer.name} ({officer.post})"


def post_of(officer: Officer, design: Design) -> str:
    """Such as `gunner (Matter Beam)`."""
    served = next((system.item.name for system in design.systems if system.item.id == officer.serves), None)
    return f"{officer.post} ({served})" if served else officer.post.value


def station_of(officer: Officer, design: Design) -> str:
    how = "strapped in" if officer.strapped_in else "moving about"
    return f"in the {design.compartments[officer.compartment].name}, {how}"


def injuries_of(injuries: Injuries) -> str:
    return ", ".join(f"{points} {track}" for track, points in injuries._asdict().items() if points)


def condition_of_officer(record: OfficerRecord) -> Span:
    if record.escaped is False:
        return Span("lost with the ship", Tone.BAD)
    if record.out_of_the_battle:
        return Span(f"{record.fitness} in round {record.since}", Tone.BAD)
    if not record.fit:
        return Span(record.fitness.value, Tone.WARNING)
    return Span("slightly hurt" if any(record.injuries) else "unhurt")


def fate_of(record: OfficerRecord, ship: Ship) -> Span:
    """At the battle's end."""
    said, tone = condition_of_officer(record)
    if record.escaped:
        return Span(f"escaped, {said}", Tone.WARNING)
    if ship.status in _TAKEN and record.fitness is not Fitness.KILLED:
        return Span(f"taken with the ship, {said}", Tone.WARNING)
    return Span(said, tone)

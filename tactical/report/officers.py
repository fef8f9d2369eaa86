"""Officers in words: who they are, where, and how they fare."""

from tactical.battle.officers import Fitness, Injuries, OfficerRecord
from tactical.battle.orders import Job
from tactical.battle.ship import TAKEN, Ship
from tactical.battle.state import State
from tactical.condition import damage_control_steps
from tactical.posts import odds_for
from tactical.report.lines import Line, Span, Tone, line
from tactical.report.repair_jobs import job_name
from tactical.report.wording import percent
from tactical.rules import officers, repair
from tactical.ships.design import Design
from tactical.ships.officers import Officer


def titled(officer: Officer) -> str:
    return f"{officer.name} ({officer.post})"


def post_of(officer: Officer, design: Design) -> str:
    """Such as `gunner (Matter Beam)`."""
    served = next((system.item.name for system in design.systems if system.item.id == officer.serves), None)
    return f"{officer.post} ({served})" if served else officer.post.value


def station_of(officer: Officer, design: Design) -> str:
    how = "strapped in" if officer.strapped_in else "moving about"
    return f"in the {design.compartments[officer.compartment].name}, {how}"


def repair_help(state: State, ship: Ship, marked: Job | None = None) -> str:
    """What its officers will add to this round's repairs, as sentences to follow another."""
    said = ""
    jobs = sorted(repair.jobs(state, ship), key=lambda job: job != marked)
    if (job := officers.engineers_job(ship, jobs)) is not None:
        for number, engineer in enumerate(officers.engineers_of(ship)):
            chance = odds_for(ship, engineer, damage_control_steps(ship)).success
            tries = "tries next" if number else f"also tries the {job_name(ship, job)}"
            said += f" {engineer.name} {tries}, at {percent(chance)}."
    if leader := officers.repair_leader(state, ship):
        led = percent(officers.first_repair_odds(state, ship).success)
        said += f" Led by {leader.name}, the party's first check is {led}."
    return said


def injuries_of(injuries: Injuries) -> str:
    return ", ".join(f"{points} {track}" for track, points in injuries._asdict().items() if points)


def condition_of_officer(record: OfficerRecord) -> Span:
    if record.escaped is False:
        return Span("lost with the ship", Tone.BAD)
    if record.out_of_the_battle:
        when = f"in round {record.since}" if record.since else "before the battle"
        return Span(f"{record.fitness} {when}", Tone.BAD)
    if not record.fit:
        return Span(record.fitness.value, Tone.WARNING)
    return Span("slightly hurt" if any(record.injuries) else "unhurt")


def officer_lines(view: State, ship: Ship, viewer: int | None) -> list[Line]:
    """Under the sensor rules, how the enemy's fare is not known until the battle is over."""
    if view.terms.sensors and view.outcome is None and viewer not in (None, ship.side):
        officers = [record.officer for record in ship.crew.officers]
        return [line(f"{each.name}: {post_of(each, ship.design)}, skill {each.skill}") for each in officers]
    return [_officer_line(record, ship) for record in ship.crew.officers]


def _officer_line(record: OfficerRecord, ship: Ship) -> Line:
    """Such as `Guns: gunner (Matter Beam), skill 16, in the port gun deck: stunned (7 stun)`."""
    officer, where = record.officer, ship.design.compartments[record.compartment].name
    place = f"sheltering in the {where}" if record.displaced else f"in the {where}"
    about = f": {post_of(officer, ship.design)}, skill {record.skill}, {place}: "
    injuries = f" ({injuries_of(record.injuries)})" if any(record.injuries) else ""
    return line(officer.name, Span(about, Tone.DIM), condition_of_officer(record), Span(injuries, Tone.DIM))


def fate_of(record: OfficerRecord, ship: Ship) -> Span:
    """At the battle's end."""
    said, tone = condition_of_officer(record)
    if record.escaped:
        return Span(f"escaped, {said}", Tone.WARNING)
    if ship.status in TAKEN and record.fitness is not Fitness.KILLED:
        return Span(f"taken with the ship, {said}", Tone.WARNING)
    return Span(said, tone)

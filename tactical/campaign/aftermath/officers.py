"""What becomes of the officers."""

from dataclasses import replace

from tactical.battle.officers import Fitness, OfficerRecord
from tactical.battle.ship import Ship, Status
from tactical.campaign.aftermath.debrief import OFFICERS, Debrief
from tactical.campaign.fleet import BEST_SKILL, NamedOfficer

BATTLES_TO_A_SKILL = 2


def settle_officer(debrief: Debrief, officer: NamedOfficer) -> None:
    ship = debrief.in_battle.get(officer.ship) if officer.ship in debrief.sortie.ships else None
    record = next((each for each in ship.crew.officers if each.officer.name == officer.name), None) if ship else None
    if ship and record:
        _served(debrief, replace(officer, battles=officer.battles + 1), ship, record)
        return
    if officer.wounded:
        debrief.tell(OFFICERS, f"{officer.name} is fit again.", "good")
    posted = "" if ship and debrief.is_lost(ship) else officer.ship
    debrief.run = debrief.run.with_officer(replace(officer, wounded=False, ship=posted))


def _served(debrief: Debrief, officer: NamedOfficer, ship: Ship, record: OfficerRecord) -> None:
    place, lost = debrief.mission.place, debrief.is_lost(ship)
    if not record.alive or (lost and ship.status is not Status.DESTROYED):
        fate = "taken prisoner with" if record.alive else "lost with" if record.escaped is False else "killed aboard"
        debrief.tell(OFFICERS, f"{officer.name} was {fate} {ship.name}.", "bad")
        gone = replace(officer, captive=record.alive).noting(
            debrief.number, f"{fate.capitalize()} {ship.name} at {place}."
        )
        left = tuple(each for each in debrief.run.officers if each.name != officer.name)
        debrief.run = replace(debrief.run, officers=left, lost_officers=(*debrief.run.lost_officers, gone))
        return
    if lost:
        debrief.tell(OFFICERS, f"{officer.name} got off the wreck of {ship.name}.", "warning")
        officer = replace(officer, ship="").noting(debrief.number, f"Got off the wreck of {ship.name} at {place}.")
    if record.fitness is Fitness.WOUNDED:
        debrief.tell(OFFICERS, f"{officer.name} is wounded, and misses the next battle.", "warning")
        officer = replace(officer, wounded=True).noting(debrief.number, f"Wounded at {place}.")
    if officer.battles % BATTLES_TO_A_SKILL == 0 and officer.skill < BEST_SKILL:
        officer = replace(officer, skill=officer.skill + 1)
        debrief.tell(OFFICERS, f"{officer.name} is now {officer.post} {officer.skill}.", "good")
    debrief.run = debrief.run.with_officer(officer)

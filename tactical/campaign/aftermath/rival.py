"""The rival gets away, and keeps its scars."""

from dataclasses import replace

from tactical.battle.ship import BEATEN, TAKEN, Ship, Status
from tactical.campaign.aftermath.debrief import RIVAL, Debrief
from tactical.campaign.fleet import EXPERIENCE
from tactical.campaign.lasting_damage import LastingDamage, bearable
from tactical.campaign.setting import Kind
from tactical.report.naming import series

RIVALS_LEAST_FIGHT = 0.6


def settle_rival(debrief: Debrief, after: Ship) -> None:
    rival, commander = debrief.run.rival, debrief.run.campaign.rival.commander
    if debrief.mission.kind is Kind.FINALE:
        if after.status in BEATEN:
            debrief.tell(RIVAL, f"{rival.name} is finished, and this time nobody tows it home.", "good")
        return
    wrecked = (*rival.scars.wrecked, *LastingDamage.of(after).wrecked)
    scarred = replace(rival, scars=bearable(after.design, wrecked, RIVALS_LEAST_FIGHT))
    if after.status is Status.DESTROYED:
        lower = [needed for needed in EXPERIENCE.values() if needed < EXPERIENCE[rival.grade]]
        scarred = replace(scarred, experience=max(lower, default=0))
        debrief.tell(RIVAL, f"{commander} got away, and is rebuilding {rival.name} for a {scarred.grade} crew.")
    elif after.status in TAKEN:
        debrief.tell(RIVAL, f"{rival.name} struck, but {commander} retook it in the night and ran.")
    else:
        debrief.tell(RIVAL, f"{commander} and {rival.name} will be back.")
    if new := [after.design.compartments[each].name for each in scarred.scars.wrecked[len(rival.scars.wrecked) :]]:
        debrief.tell(RIVAL, f"It is scarred for good, in the {series(new)}.", "good")
    debrief.run = replace(debrief.run, rival=scarred)

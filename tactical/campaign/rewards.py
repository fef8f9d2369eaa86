"""What a mission pays: supplies, and for each kind something that supplies cannot buy."""

from dataclasses import replace

from tactical.campaign.designs import class_name
from tactical.campaign.fleet import BEST_SKILL, NamedOfficer
from tactical.campaign.missions import MOST_RAIDS, RAID_CUT, raids_that_count
from tactical.campaign.run import Mission, Run
from tactical.campaign.setting import Kind
from tactical.lab.battlefield import shuffled

AMBUSH_EXPERIENCE = 2
BOUNTY = 0.5
"""Of the stage's pay, for beating the rival."""
FAILED_PAY = 0.6
"""Of the stage's pay, for a failed mission from which every ship comes home."""
_EVACUEES_EDGE = 2


def free_officers(run: Run) -> list[NamedOfficer]:
    """Those who have yet to serve, in the run's own order."""
    served = {each.name for each in (*run.officers, *run.lost_officers)}
    return [each for each in shuffled(run.dice("reward", 0), run.campaign.for_hire) if each.name not in served]


def evacuee(run: Run) -> NamedOfficer | None:
    """Whom a rearguard brings out: the last whom the dock would offer, and the better for what they have seen."""
    for officer in free_officers(run)[-1:]:
        return replace(officer, skill=min(BEST_SKILL, officer.skill + _EVACUEES_EDGE))
    return None


def bounty(run: Run, mission: Mission) -> int:
    return round(BOUNTY * run.campaign.stages[mission.stage].pay) if mission.rival else 0


def reward(run: Run, mission: Mission) -> str:
    """Besides the pay, in words."""
    ship = mission.at_stake
    match mission.kind:
        case Kind.RAID if raids_that_count(run) < MOST_RAIDS:
            return f"The enemy is {RAID_CUT:.0%} weaker in the finale."
        case Kind.CONVOY:
            return "Half of that, if a transport is lost."
        case Kind.RESCUE if ship:
            return f"{ship.name}, a {class_name(ship.design)}, joins the fleet."
        case Kind.CAPTURE if ship and ship.captive:
            return f"{ship.name} and its people come home, unless you destroy it."
        case Kind.CAPTURE if ship:
            return f"{ship.name}, a {class_name(ship.design)}, is yours unless you destroy it."
        case Kind.AMBUSH:
            return f"Each crew gains {AMBUSH_EXPERIENCE} more experience."
        case Kind.SIEGE:
            return "The yard repairs and rearms the whole fleet."
        case Kind.REARGUARD if officer := evacuee(run):
            return f"{officer.name}, {officer.post} {officer.skill}, joins you."
    return ""

"""The missions of the sector map. The seed fixes them all, so a player can plan a route."""

from dataclasses import replace
from typing import NamedTuple

from tactical.campaign.designs import design_of, rating_of
from tactical.campaign.enemy import MOST_FOES, force
from tactical.campaign.fleet import EXPERIENCE, GRADE_STRENGTH, NamedShip, strength
from tactical.campaign.lasting_damage import bearable
from tactical.campaign.run import Foe, Mission, Run, unused_name
from tactical.campaign.setting import CHOSEN_KINDS, LEVELS, Kind
from tactical.dice import Dice
from tactical.lab.battlefield import any_of, shuffled

RAID_CUT = 0.07
"""The share of the finale's strength that each successful raid takes away."""
MOST_RAIDS = 3
_STRICKEN = 0.7
"""The least fight that a ship has left, when it is to be rescued or captured."""
_RETAKING = "{ship} lies at {place} under the enemy's flag, with its own people locked below. Bring it home."


class Template(NamedTuple):
    enemy: float
    """Times the stage's strength, so that each kind is about as hard as the next."""
    ease: float
    """What its objective adds to the log odds of a plain fight between the same ships."""
    pay: float
    briefing: str


TEMPLATES = {
    Kind.RAID: Template(0.87, 0, 0.8, "Enemy transports are passing {place}, with stores for the last battle."),
    Kind.CONVOY: Template(1.17, 1.0, 1.6, "Two transports must get past {place}, and the enemy knows it."),
    Kind.RESCUE: Template(0.85, -0.5, 0.4, "{ship} is limping away from {place}, and the enemy is closing in."),
    Kind.AMBUSH: Template(1.0, 0.3, 0.9, "An enemy patrol is coming through {place} with its guns cold."),
    Kind.SIEGE: Template(0.85, -0.1, 0.8, "The enemy has a repair yard at {place}, behind a minefield."),
    Kind.CAPTURE: Template(0.93, -0.3, 0.7, "{ship} lies under guard at {place}, with its engines out for repair."),
    Kind.REARGUARD: Template(1.35, 1.4, 0.8, "{place} is being evacuated. Someone must hold the door."),
    Kind.FINALE: Template(1, -0.8, 0, "The rival waits at {place}, and this time there is nowhere to run."),
}


class Risk(NamedTuple):
    enemy: float
    pay: float


_RISKS = (Risk(1, 1), Risk(1.1, 1.45), Risk(0.92, 0.65))


def missions_at(run: Run, stage: int) -> list[Mission]:
    return [_mission(run, stage, lane) for lane in range(len(run.campaign.stages[stage].places))]


def on_offer(run: Run) -> list[Mission]:
    """Those that the fleet can reach from its last battle."""
    missions = missions_at(run, run.fought)
    if not run.history:
        return missions
    return [each for each in missions if leads_to(run, run.fought - 1, run.history[-1].sortie.mission.lane, each.lane)]


def leads_to(run: Run, stage: int, lane: int, next_lane: int) -> bool:
    """A route keeps its row or moves by one. A new sector can be entered anywhere."""
    here, there = run.campaign.stages[stage : stage + 2]
    return here.sector != there.sector or len(here.places) != len(there.places) or abs(lane - next_lane) <= 1


def raids_that_count(run: Run) -> int:
    return min(MOST_RAIDS, run.wins_of(Kind.RAID))


def enemy_strength(run: Run, mission: Mission) -> float:
    """Of the warships as they would fight today."""
    total = sum(rating_of(foe.design) * GRADE_STRENGTH[foe.crew] for foe in mission.foes)
    if mission.kind is Kind.CAPTURE and mission.at_stake:
        total += strength(mission.at_stake)
    return total + (strength(run.rival) if mission.rival else 0)


def _mission(run: Run, number: int, lane: int) -> Mission:
    campaign, stage = run.campaign, run.campaign.stages[number]
    shared, dice = run.dice("missions", number), run.dice("enemy", number, lane)
    kind, risk = shuffled(shared, CHOSEN_KINDS)[lane], shuffled(shared, _RISKS[: len(stage.places)])[lane]
    rival = stage.rival == "all" or (stage.rival == "one" and lane == shared.roll(len(stage.places)) - 1)
    if number == len(campaign.stages) - 1:
        kind, risk = Kind.FINALE, Risk(1 - RAID_CUT * raids_that_count(run), 0)
    template = TEMPLATES[kind]
    wanted = stage.enemy * LEVELS[run.level].enemy * template.enemy * risk.enemy
    names, taken = shuffled(dice, campaign.enemy_names), run.ship_names() | {run.rival.name}
    at_stake = _at_stake(run, kind, names, dice)
    others = [campaign.rival.ship] if rival else []  # as it was built, so that its scars are the player's gain
    others += [at_stake] if at_stake and kind is Kind.CAPTURE else []
    sizes = range(0 if rival else 1, MOST_FOES + 1 - len(others))
    designs, crew = force(campaign.enemies, wanted - sum(map(strength, others)), sizes, dice)
    foes: list[Foe] = []
    for design in designs:
        used = [*taken, *(each.name for each in foes), *(each.name for each in others)]
        foes.append(Foe(unused_name(names, used), design, crew))
    briefing = any_of(dice, campaign.briefings[kind] or [template.briefing])
    if at_stake and at_stake.captive:
        briefing = _RETAKING
    return Mission(
        stage=number,
        lane=lane,
        kind=kind,
        place=stage.places[lane],
        briefing=briefing.replace("{place}", stage.places[lane]).replace("{ship}", at_stake.name if at_stake else ""),
        pay=round(stage.pay * template.pay * risk.pay),
        foes=tuple(foes),
        rival=rival,
        at_stake=at_stake,
    )


def _at_stake(run: Run, kind: Kind, enemy_names: list[str], dice: Dice) -> NamedShip | None:
    campaign = run.campaign
    if kind is Kind.RESCUE:
        designs, names = campaign.for_sale, shuffled(dice, campaign.ship_names)
    elif kind is Kind.CAPTURE:
        designs, names = campaign.enemies, enemy_names
    else:
        return None
    sturdiest = sorted(designs, key=rating_of)[len(designs) // 2 :]
    ship = NamedShip(name=unused_name(names, run.ship_names()), design=any_of(dice, sturdiest))
    captives = [each for each in run.lost_ships if each.captive and kind is Kind.CAPTURE]
    ship = replace(
        max(captives, key=lambda each: rating_of(each.design), default=ship), experience=EXPERIENCE["trained"]
    )
    design = design_of(ship.design)
    wrecks = bearable(design, shuffled(dice, range(len(design.compartments))), _STRICKEN)
    return replace(ship, scars=replace(wrecks, dead=design.hull.crew // 10))

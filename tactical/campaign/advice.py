"""What the game suggests between battles. Simulated runs do just this."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from math import exp

from tactical.ai.chance import lead
from tactical.battle.setup import Setup
from tactical.battle.state import State
from tactical.campaign.battles import PLAYER, setup_for
from tactical.campaign.dock import Job, Purchase, Refused, carried_out, jobs
from tactical.campaign.missions import MOST_RAIDS, TEMPLATES, on_offer, raids_that_count
from tactical.campaign.run import Mission, Run, Sortie
from tactical.campaign.setting import Kind

THREATS = ((0.85, "slight"), (0.7, "moderate"), (0.5, "serious"), (0.3, "grave"), (0, "desperate"))
"""Each from this chance of success upward."""
_RESERVE = (0.3, 0.1, 0.05, 0.05)
"""What each ship that sits out is worth, beside one in the line."""
_LEAST_GAIN = 0.3
"""In strength for each supply. Below it, supplies are better kept."""
_ALL_TOLD = 1.5
"""What a mission of any kind is meant to be worth, with its reward, in battles' pay."""
_RAID_WEIGHT = 0.75
_LONG_ENOUGH = 25
_A_CHANCE = 4
"""What one is worth, in battles' pay."""


def chance(run: Run, sortie: Sortie) -> float:
    """Of success, if a captain led it."""
    return chance_in(setup_for(run, sortie), sortie.mission.kind)


def chance_in(setup: Setup, kind: Kind) -> float:
    """The model of the chance of winning judges the fleets. What each kind's objective is worth was measured."""
    return 1 / (1 + exp(-lead_in_the_fight(State.opening(setup)) - TEMPLATES[kind].ease))


def lead_in_the_fight(view: State) -> float:
    """The player's log odds if there were nothing to do but beat the enemy."""
    plain = view.copy()
    plain.terms = replace(view.terms, objectives=(), winner_at_limit=None, round_limit=view.round + _LONG_ENOUGH)
    return lead(plain, PLAYER)


def threat(chance_of_success: float) -> str:
    return next(word for least, word in THREATS if chance_of_success >= least)


def suggested_mission(run: Run) -> Mission:
    """Rewards other than a raid's count for less as the finale nears, and a failure for more as chances go."""

    def worth(mission: Mission) -> float:
        usual = max(1, run.stage.pay)
        reward = mission.pay / usual + _ALL_TOLD - TEMPLATES[mission.kind].pay
        weakens_finale = mission.kind is Kind.RAID and raids_that_count(run) < MOST_RAIDS
        ahead = _RAID_WEIGHT if weakens_finale else run.battles_left / len(run.campaign.stages)
        return chance(run, suggested_sortie(run, mission)) * (reward * ahead + _A_CHANCE / run.chances)

    return max(on_offer(run), key=worth)


def suggested_sortie(run: Run, mission: Mission) -> Sortie:
    line = {ship.name for ship in run.line(mission.stage)}
    return Sortie(mission=mission, ships=tuple(ship.name for ship in run.ships if ship.name in line))


def suggested_plan(run: Run, allowed: Collection[Purchase] = tuple(Purchase)) -> list[Job]:
    """Jobs are added while any is worth its price, the best value first. It never pays a ship off."""
    offered = [job for job in jobs(run) if job.purchase in allowed and job.purchase is not Purchase.PAY_OFF]
    plan, least = list[Job](), _LEAST_GAIN if run.battles_left > 1 else 1e-6
    while True:
        now, values = carried_out(run, plan), list[tuple[float, list[Job]]]()
        worth = _worth(now)
        for job in (each for each in offered if each not in plan):
            with suppress(Refused):
                then = carried_out(run, longer := _with(job, plan))
                values.append(((_worth(then) - worth) / max(now.supplies - then.supplies, 0.1), longer))
        value, best = max(values, key=lambda each: each[0], default=(0, plan))
        if value < least:
            return plan
        plan = best


def _with(job: Job, plan: list[Job]) -> list[Job]:
    """A refit takes the place of its ship's rearming, which it includes."""
    included = (job.ship, Purchase.REARM) if job.purchase is Purchase.REFIT else None
    return [*(each for each in plan if (each.ship, each.purchase) != included), job]


def _worth(run: Run) -> float:
    """The strength of the line, and a little for those that sit out and so are repaired."""
    line = run.line()
    if run.battles_left == 1:
        return run.strength_of(line)
    reserve = sorted((run.strength_of([ship.mended()]) for ship in run.ships if ship not in line), reverse=True)
    return run.strength_of(line) + sum(share * each for share, each in zip(_RESERVE, reserve, strict=False))

"""The work of repair parties under compartment damage: sealing breaches, and mending systems."""

from tactical.battle import events as ev
from tactical.battle.orders import Breach, Job
from tactical.battle.referee import Referee
from tactical.battle.ship import Health, Ship
from tactical.damage.effects import damage_check

WORK_TO_RESTORE = 4
"""Ruling: what a knocked-out system needs, so that its loss is felt. Any success mends one that is only degraded."""


def work_left(ship: Ship, job: Job) -> int:
    if isinstance(job, int) and ship.health[job] is Health.OUT:
        return WORK_TO_RESTORE - work_done(ship, job)
    return 1


def work_on(referee: Referee, ship_id: str, job: Job, steps: int = 0) -> None:
    ship = referee.state.ships[ship_id]
    check = damage_check(referee.dice, ship, steps)
    finished = check.quality.rank >= work_left(ship, job)
    if isinstance(job, Breach):
        referee.emit(ev.SealTried(ship_id, job.compartment, check, finished))
    elif isinstance(job, int):
        work = work_done(ship, job) + check.quality.rank if check.passed and not finished else 0
        referee.emit(ev.RepairTried(ship_id, job, check, finished, work))


def work_done(ship: Ship, system: int) -> int:
    return dict(ship.compartments.work_done).get(system, 0)

"""What officers do besides taking the crew's checks: an engineer's power and repairs, and leading a repair party."""

from collections.abc import Sequence
from math import prod

from tactical import posts
from tactical.battle import events as ev
from tactical.battle.orders import Job
from tactical.battle.referee import Referee
from tactical.battle.ship import Health, Ship
from tactical.battle.state import State
from tactical.checks import Odds, Quality
from tactical.condition import crew_odds, damage_control_steps
from tactical.posts import Roller
from tactical.rules.power import sharing
from tactical.ships.officers import Post

PERCENT_PER_GRADE = 10
"""Of power, for each grade of an engineer's success."""
_TRACKS_MENDED = ("wound", "stun")


def begin_round(referee: Referee) -> None:
    state = referee.state
    for ship in [ship for ship in state.ships.values() if ship.crew.officers]:
        if state.round == 1:
            referee.emit(ev.OfficersMustered(ship.id))
        if ship.active:
            _coax_power(referee, ship)


def engineers_of(ship: Ship) -> list[Roller]:
    """Those who still have their roll."""
    free = posts.free_officers(ship)
    return [posts.as_roller(ship, each) for each in free if ship.crew.officers[each].officer.post is Post.ENGINEER]


def _coax_power(referee: Referee, ship: Ship) -> None:
    """Ruling: the last engineer does so whenever power is short, unless needed for a knocked-out system."""
    engineers = engineers_of(ship)
    needed_for_repairs = int(Health.OUT in ship.health)
    if len(engineers) <= needed_for_repairs or not sharing.output(ship):
        return
    engineer = engineers[-1]
    if engineer.officer is not None and sharing.shared_out(referee.state, ship)[0].short:
        check = posts.check_by(referee, ship, engineer)
        referee.emit(ev.PowerCoaxed(ship.id, engineer.officer, check, PERCENT_PER_GRADE * check.quality.rank))


def is_for_an_engineer(ship: Ship, job: Job) -> bool:
    return ship.health[job] is Health.OUT if isinstance(job, int) else job in _TRACKS_MENDED


def engineers_job(ship: Ship, jobs: Sequence[Job]) -> Job | None:
    """The first of these that an engineer can do. They mend wounds too, which the crew alone may not."""
    wounds: list[Job] = ["wound"] if ship.damage.boxes.wound else []
    return next((job for job in (*jobs, *wounds) if is_for_an_engineer(ship, job)), None)


def mend(referee: Referee, ship: Ship, job: Job) -> None:
    """An engineer's check, on top of the crew's. Any success restores a system, however much work it needed."""
    check = posts.post_check(referee, ship.id, Post.ENGINEER, damage_control_steps(ship))
    if isinstance(job, int):
        referee.emit(ev.RepairTried(ship.id, job, check, check.passed))
    elif isinstance(job, str):
        left = max(0, getattr(ship.damage.boxes, job) - check.quality.rank)
        referee.emit(ev.BoxesRepaired(ship.id, job, check, ship.damage.boxes._replace(**{job: left})))


def chance_to_mend(ship: Ship, job: Job) -> float:
    """That one of its engineers restores a system this round."""
    if not isinstance(job, int) or not is_for_an_engineer(ship, job):
        return 0
    return 1 - prod(posts.odds_for(ship, each, damage_control_steps(ship)).failure for each in engineers_of(ship))


def lead_repairs(referee: Referee, ship_id: str) -> int:
    """The steps that a leader gives to the crew's first repair check."""
    ship = referee.state.ships[ship_id]
    return posts.lead(referee, ship, repair_leader(referee.state, ship), "repairs")


def first_repair_odds(state: State, ship: Ship) -> Odds:
    """Of that check, before its leader has rolled."""
    steps, leader = damage_control_steps(ship), repair_leader(state, ship)
    if leader is None:
        return crew_odds(ship, steps)
    led = [(chance, crew_odds(ship, steps - grade)) for grade, chance in enumerate(posts.odds_for(ship, leader))]
    return Odds(*(sum(chance * odds[quality.rank] for chance, odds in led) for quality in Quality))


def repair_leader(state: State, ship: Ship) -> Roller | None:
    """Ruling: the most skilled officer with nothing else to do. Nobody is spared with an enemy aboard or alongside."""
    if not ship.crew.officers or ship.pilot:
        return None
    boarded = ship.crew.boarding is not None and ship.crew.boarding.boarders > 0
    if boarded or any(enemy.at == ship.at for enemy in state.enemies_of(ship)):
        return None
    idle = [posts.as_roller(ship, each) for each in posts.free_officers(ship) if _is_idle(ship, each)]
    return max(idle, key=lambda leader: leader.score, default=None)


def _is_idle(ship: Ship, index: int) -> bool:
    officer = ship.crew.officers[index].officer
    if officer.post is Post.GUNNER:
        used = (*ship.this_round.fired, *ship.this_round.launched)
        return all(ship.design.systems[system].item.id != officer.serves for system in used)
    if officer.post is Post.MARINE:
        return not ship.crew.troops_sent
    return officer.post is not Post.ENGINEER

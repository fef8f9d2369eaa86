"""A repair party's jobs in words: what each is, how it stands and what hangs on it."""

from math import isfinite

from tactical.battle.orders import Breach, Job
from tactical.battle.ship import Health, Ship
from tactical.battle.state import State
from tactical.damage import resolver_of
from tactical.damage.repairs import work_done
from tactical.report.wording import counted, first_named, percent
from tactical.rules.repair import chance_to_finish, checks_to_finish, kept_from_repair, kept_from_use
from tactical.ships.design import Kind

_WHILE_OUT = {
    Kind.WEAPON: "It cannot fire.",
    Kind.LAUNCHER: "It cannot launch.",
    Kind.ENGINE: "The ship is slower, and easier to hit.",
    Kind.POWER_PLANT: "Its power is lost.",
    Kind.COMMAND: "It cannot steer the ship.",
    Kind.CORE: "Computers that need it give nothing.",
    Kind.HANGAR: "It cannot launch or recover craft.",
}


def job_name(ship: Ship, job: Job) -> str:
    if isinstance(job, Breach):
        return ship.design.compartments[job.compartment].name
    return f"{job.title()} track" if isinstance(job, str) else ship.design.systems[job].name


def job_state(state: State, ship: Ship, job: Job) -> str:
    work = resolver_of(state).work_left(ship, job)
    if isinstance(job, Breach):
        return "breach"
    if isinstance(job, str):
        return counted(work, "box", "boxes")
    if ship.health[job] is Health.DEGRADED:
        return "degraded"
    done = work_done(ship, job)
    return f"out {done}/{done + work}" if done + work > 1 else "out"


def job_outlook(state: State, ship: Ship, job: Job) -> str:
    """How soon it would be done."""
    if isinstance(job, str):
        return "A success clears 1, 2 or 3 boxes."
    if chance := chance_to_finish(state, ship, job):
        return f"{percent(chance)} to {'seal' if isinstance(job, Breach) else 'mend'} it this round."
    checks = checks_to_finish(state, ship, job)
    return f"About {checks:.0f} checks to mend it." if isfinite(checks) else "This crew cannot mend it."


def job_stakes(ship: Ship, job: Job) -> str:
    """What the ship does without until the job is done."""
    if isinstance(job, str):
        return ""
    if isinstance(job, int):
        if ship.health[job] is Health.DEGRADED:
            return "It works, but worse."
        return _WHILE_OUT.get(ship.design.systems[job].kind, "It does nothing.")
    stakes = []
    if unmanned := kept_from_use(ship, job):
        stakes.append(f"Unmanned: {first_named(ship, unmanned)}")
    if waiting := kept_from_repair(ship, job):
        stakes.append(f"Awaiting repair: {first_named(ship, waiting)}")
    if not stakes:
        return "It stops nothing, but bars repairs there."
    return " ".join(each if each.endswith("…") else f"{each}." for each in stakes)

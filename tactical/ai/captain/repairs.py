"""The captain's repairs. A crew values a gun by its size; a captain, by what it would do to this enemy."""

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.harm_per_round import Fit
from tactical.battle.decisions import RepairDecision, RepairParty
from tactical.battle.orders import Breach, Job, RepairOrder
from tactical.battle.ship import Health, Ship
from tactical.battle.state import State
from tactical.rules import objectives, repair
from tactical.ships.design import Kind

_ARMS = (Kind.WEAPON, Kind.LAUNCHER)


def choose(view: State, decision: RepairDecision) -> RepairOrder:
    appraisal = Appraisal(view)
    chosen = ((party.ship, _best_job(appraisal, party)) for party in decision.parties)
    return RepairOrder(tuple((ship, job) for ship, job in chosen if job is not None))


def _best_job(appraisal: Appraisal, party: RepairParty) -> Job | None:
    """The one that wins back the most fire for each check, or None to leave it to the crew."""
    view, ship, crews_choice = appraisal.view, appraisal.view.ships[party.ship], party.systems[0]
    running = ship.crew.fleeing or objectives.way_out(view, ship)
    if running or (repair.is_urgent(ship, crews_choice) and not _serves_only_arms(ship, crews_choice)):
        return None
    fit = Fit.of(ship)
    now = appraisal.fire_of(fit, ship.side)
    gains = {
        job: round((appraisal.fire_of(_after(fit, job), ship.side) - now) / repair.checks_to_finish(view, ship, job), 9)
        for job in party.systems
        if isinstance(job, Breach) or _serves_only_arms(ship, job)
    }
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best is not None and gains[best] > 0 else None


def _serves_only_arms(ship: Ship, job: Job) -> bool:
    if isinstance(job, str):
        return False
    systems = [job] if isinstance(job, int) else repair.kept_from_use(ship, job) + repair.kept_from_repair(ship, job)
    return all(ship.design.systems[system].kind in _ARMS for system in systems)


def _after(fit: Fit, job: Job) -> Fit:
    if isinstance(job, Breach):
        return fit._replace(breached=tuple(each for each in fit.breached if each != job.compartment))
    return fit._replace(health=tuple(Health.SOUND if index == job else each for index, each in enumerate(fit.health)))

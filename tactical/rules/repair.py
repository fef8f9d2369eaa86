"""The repair phase: crews mend systems and seal breaches, the stunned recover, and capacitors bleed off."""

from itertools import product, repeat
from math import inf, prod

from tactical.battle import events as ev
from tactical.battle.decisions import RepairDecision, RepairParty
from tactical.battle.orders import Breach, Job, RepairOrder
from tactical.battle.referee import Referee
from tactical.battle.ship import Health, Ship, Trouble
from tactical.battle.state import State, Step
from tactical.catalog.rows import ShipClass
from tactical.checks import SUCCESSES, Odds
from tactical.condition import crew_odds, damage_control_steps, manned_systems
from tactical.damage import injuries, resolver_of
from tactical.damage.shield import bleed_off
from tactical.rules import defeat, officers
from tactical.rules.legality import own_ship, require
from tactical.ships.design import Kind

REPAIR_CHECKS = {ShipClass.HEAVY: 2, ShipClass.SUPER_HEAVY: 3}
_WORTH = {
    Kind.COMMAND: 5,
    Kind.POWER_PLANT: 2,
    Kind.ENGINE: 1,
    Kind.WEAPON: 1,
    Kind.DEFENSE: 0.5,
    Kind.LAUNCHER: 0.5,
    Kind.HANGAR: 0.3,
    Kind.CORE: 0.3,
    Kind.SENSOR: 0.2,
    Kind.LIFE_SUPPORT: 0.2,
}
"""What all of a ship's systems of a kind are worth to its crew, where all of its guns are 1."""
_CONTROL_WORTH, _LEAST_WORTH = 0.1, 0.001
_URGENT = 0.15
_SHARE_LOST = {Health.DEGRADED: 0.25, Health.OUT: 1}
"""Of a system's worth, in each state that can be mended."""


def checks_for(state: State, ship: Ship) -> int:
    """A small craft's crew has a hand free only if it coasted or held fire."""
    ship_class = ship.design.hull.ship_class
    if ship_class is ShipClass.SMALL:
        return int(ship.motion.burned_in < state.round or not ship.this_round.fired)
    return REPAIR_CHECKS.get(ship_class, 1)


def repairable(ship: Ship) -> list[int]:
    """Degraded and knocked-out systems that no breach keeps the crew from."""
    beyond_reach = {system for compartment in ship.compartments.breached for system in _systems_in(ship, compartment)}
    return [index for index, health in enumerate(ship.health) if health in _SHARE_LOST and index not in beyond_reach]


def kept_from_repair(ship: Ship, breach: Breach) -> list[int]:
    return [system for system in _systems_in(ship, breach.compartment) if ship.health[system] in _SHARE_LOST]


def kept_from_use(ship: Ship, breach: Breach) -> list[int]:
    """The systems that would work again once it is sealed."""
    return [system for system in manned_systems(ship.design, breach.compartment) if ship.health[system].works]


def jobs(state: State, ship: Ship) -> tuple[Job, ...]:
    """All that its crew could work on, by what each would win back for the work that it needs."""
    resolver = resolver_of(state)

    def urgency(job: Job) -> float:
        if isinstance(job, str):
            return 0 if ship.trouble is Trouble.NONE else inf  # mending a full track lifts a penalty
        if isinstance(job, int):
            return _worth_lost(ship, job) / resolver.work_left(ship, job)
        waiting = kept_from_repair(ship, job)
        mended = max((_worth_lost(ship, each) / (1 + resolver.work_left(ship, each)) for each in waiting), default=0)
        return sum(_worth(ship, system) for system in kept_from_use(ship, job)) + mended

    return tuple(sorted([*repairable(ship), *resolver.hull_jobs(ship)], key=urgency, reverse=True))


def is_urgent(ship: Ship, job: Job) -> bool:
    """Whether the ship fights much the worse until it is done."""
    if isinstance(job, str):
        return ship.trouble is not Trouble.NONE
    if isinstance(job, int):
        return _worth_lost(ship, job) >= _URGENT
    unused = sum(_worth(ship, system) for system in kept_from_use(ship, job))
    return unused + sum(_worth_lost(ship, system) for system in kept_from_repair(ship, job)) >= _URGENT


def chance_to_finish(state: State, ship: Ship, job: Job) -> float:
    """If all of this round's checks go to a system or a breach, the engineers' among them."""
    count, needed = checks_for(state, ship), resolver_of(state).work_left(ship, job)
    if not count:
        return 0
    checks = [officers.first_repair_odds(state, ship), *repeat(crew_odds(ship, damage_control_steps(ship)), count - 1)]
    by_the_crew = sum(
        prod(check[points] for check, points in zip(checks, work, strict=True))
        for work in product(range(len(Odds._fields)), repeat=count)
        if sum(work) >= needed
    )
    return by_the_crew + (1 - by_the_crew) * officers.chance_to_mend(ship, job)


def checks_to_finish(state: State, ship: Ship, job: Job) -> float:
    """How many a system or a breach should take, on average."""
    each_check = crew_odds(ship, damage_control_steps(ship))
    if not any(each_check[1:]):
        return inf
    expected = [0.0]  # by the work that is left
    for left in range(1, resolver_of(state).work_left(ship, job) + 1):
        later = sum(each_check[quality.rank] * expected[max(0, left - quality.rank)] for quality in SUCCESSES)
        expected.append((1 + later) / each_check.success)
    return expected[-1]


def _systems_in(ship: Ship, compartment: int) -> list[int]:
    return list(dict.fromkeys(piece.system for piece in ship.design.compartments[compartment].pieces))


def _worth_lost(ship: Ship, system: int) -> float:
    return _worth(ship, system) * _SHARE_LOST[ship.health[system]]


def _worth(ship: Ship, index: int) -> float:
    """Its share, by size, of what its kind is worth. A ship that is running has no use for guns."""
    systems, system = ship.design.systems, ship.design.systems[index]
    if system.kind not in _WORTH:
        return _CONTROL_WORTH if system.control and system.control.applies_to else _LEAST_WORTH
    if ship.crew.fleeing and system.kind in (Kind.WEAPON, Kind.LAUNCHER):
        return _LEAST_WORTH
    left = [each for each in ship.design.of_kind(system.kind) if ship.health[each] is not Health.DESTROYED]
    return _WORTH[system.kind] * system.size / (sum(systems[each].size for each in left) or 1)


def ask(state: State, step: Step, side: int) -> RepairDecision | None:
    parties = [RepairParty(ship.id, checks_for(state, ship), jobs(state, ship)) for ship in state.fleet(side)]
    choosing = tuple(party for party in parties if party.checks and len(party.systems) > 1)
    return RepairDecision(side, choosing) if choosing else None


def check(state: State, decision: RepairDecision, order: RepairOrder) -> None:
    choices = {party.ship: party.systems for party in decision.parties}
    for ship_id, system in order.first:
        ship = own_ship(state, decision.side, ship_id)
        require(system in choices.get(ship_id, ()), f"{ship.label} cannot repair that now.")


def carry_out(referee: Referee, step: Step, side: int, order: RepairOrder) -> None:
    for ship in referee.state.fleet(side):
        _make_checks(referee, ship, [job for ship_id, job in order.first if ship_id == ship.id])
        if any(hands.stunned for hands in ship.compartments.hands):
            referee.emit(ev.CrewRecovered(ship.id))
        injuries.recover(referee, ship.id)


def _make_checks(referee: Referee, ship: Ship, chosen: list[Job]) -> None:
    """Each goes to a chosen job, or else to the most urgent. A track may be tried only once."""
    state = referee.state
    tried: list[Job] = []
    engineer_worked = checks_for(state, ship) > 0 and _engineers_work(referee, ship.id, chosen)
    for _ in range(checks_for(state, ship)):
        spent = [job for job in tried if isinstance(job, str)]
        if open_jobs := [job for job in jobs(state, state.ships[ship.id]) if job not in spent]:
            tried.append(next((job for job in chosen if job in open_jobs), open_jobs[0]))
            steps = officers.lead_repairs(referee, ship.id) if len(tried) == 1 else 0
            resolver_of(state).repair(referee, ship.id, tried[-1], steps)
    if tried or engineer_worked:
        defeat.judge(referee, [ship.id])


def _engineers_work(referee: Referee, ship_id: str, chosen: list[Job]) -> bool:
    """They go first, each to a chosen job if it is one for them. Says whether any found work."""
    state, worked = referee.state, False
    for _ in officers.engineers_of(state.ships[ship_id]):
        ship = state.ships[ship_id]
        job = officers.engineers_job(ship, sorted(jobs(state, ship), key=lambda job: job not in chosen))
        if job is not None:
            officers.mend(referee, ship, job)
            worked = True
    return worked


def bleed_capacitors(referee: Referee) -> None:
    for ship in referee.state.in_action():
        if ship.defenses.charge:
            referee.emit(ev.BledOff(ship.id, bleed_off(ship.defenses.charge)))

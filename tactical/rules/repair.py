"""The repair phase: crews mend systems, and capacitors bleed off."""

from functools import lru_cache

from tactical.battle import events as ev
from tactical.battle.decisions import RepairDecision, RepairParty
from tactical.battle.orders import RepairOrder
from tactical.battle.referee import Referee
from tactical.battle.ship import Health, Ship, Trouble
from tactical.battle.state import State, Step
from tactical.catalog.rows import ShipClass
from tactical.damage import resolver_of
from tactical.damage.shield import bleed_off
from tactical.rules import defeat
from tactical.rules.legality import own_ship, require
from tactical.ships.design import Design, Kind

_MENDABLE = (Health.DEGRADED, Health.OUT)
REPAIR_CHECKS = {ShipClass.HEAVY: 2, ShipClass.SUPER_HEAVY: 3}
_VITAL = (Kind.COMMAND, Kind.POWER_PLANT)
_FIGHTING = (Kind.WEAPON, Kind.DEFENSE, Kind.ENGINE, Kind.LAUNCHER, Kind.CORE)
_USEFUL = (Kind.SENSOR, Kind.LIFE_SUPPORT)


def checks_for(state: State, ship: Ship) -> int:
    """A small craft's crew has a hand free only if it coasted or held fire."""
    ship_class = ship.design.hull.ship_class
    if ship_class is ShipClass.SMALL:
        return int(ship.motion.burned_in < state.round or not ship.this_round.fired)
    return REPAIR_CHECKS.get(ship_class, 1)


def repairable(ship: Ship) -> tuple[int, ...]:
    """Degraded and knocked-out systems, what matters most first."""
    return _repairable(ship.design, ship.health)


@lru_cache(maxsize=1024)
def _repairable(design: Design, health: tuple[Health, ...]) -> tuple[int, ...]:
    def urgency(index: int) -> tuple[bool, bool, bool, bool, float]:
        system = design.systems[index]
        fighting = system.kind in _FIGHTING or bool(system.control and system.control.applies_to)
        return (
            system.kind in _VITAL,
            fighting,
            health[index] is Health.OUT,
            system.kind in _USEFUL,
            system.size,
        )

    damaged = [index for index, each in enumerate(health) if each in _MENDABLE]
    return tuple(sorted(damaged, key=urgency, reverse=True))


def jobs(state: State, ship: Ship) -> tuple[int | str, ...]:
    """All that its crew could work on. A full track comes before any system, since mending it lifts a penalty."""
    hull, systems = resolver_of(state).hull_jobs(ship), repairable(ship)
    return (*systems, *hull) if ship.trouble is Trouble.NONE else (*hull, *systems)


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
    state = referee.state
    for ship in state.fleet(side):
        chosen = [system for ship_id, system in order.first if ship_id == ship.id]
        tried: list[int | str] = []
        for _ in range(checks_for(state, ship)):
            if open_jobs := [
                job for job in jobs(state, state.ships[ship.id]) if isinstance(job, int) or job not in tried
            ]:
                tried.append(next((job for job in chosen if job in open_jobs), open_jobs[0]))
                resolver_of(state).repair(referee, ship.id, tried[-1])
        if tried:
            defeat.judge(referee, [ship.id])


def bleed_capacitors(referee: Referee) -> None:
    for ship in referee.state.in_action():
        if ship.defenses.charge:
            referee.emit(ev.BledOff(ship.id, bleed_off(ship.defenses.charge)))

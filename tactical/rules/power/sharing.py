"""The power phase: each ship's output is shared out by its priorities. Its captain is asked only about what is new."""

from dataclasses import replace
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from tactical.battle import events as ev
from tactical.battle.decisions import PowerDecision
from tactical.battle.orders import PowerOrder
from tactical.battle.power import Draw, Power
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.battle.state import State, Step
from tactical.catalog import rows
from tactical.catalog.traits import Trait
from tactical.condition import condition_of
from tactical.rules.legality import own_ship, require, require_once
from tactical.rules.power.supply_and_demand import Need, PowerBudget, budget_of
from tactical.ships.design import Design

_DRAWS = tuple(Draw)
_BEFORE_STARFALL = (Draw.COMMAND, Draw.LIFE_SUPPORT, Draw.FTL)
"""Ruling: once starfall is ordered, the drive comes before everything but command and life support."""


class _Demand(NamedTuple):
    """All that decides what a ship's systems ask for in one round."""

    design: Design
    budget: PowerBudget
    drained: tuple[tuple[int, float], ...]
    locked: tuple[int, ...]
    """A mount for each tractor lock."""
    starfall: bool

    @classmethod
    def of(cls, state: State, ship: Ship) -> "_Demand":
        locked = tuple([lock.mount for lock in state.locks if lock.ship == ship.id])
        short_of = tuple(drained(ship).items())
        return cls(ship.design, budget_of(ship), short_of, locked, ship.last_resorts.starfall_ordered_in is not None)

    def charging(self) -> list[Need]:
        """Weapons, heaviest first."""
        heaviest_first = sorted(self.drained, key=lambda each: -self.design.mounts[each[0]].weapon.hull)
        return [((index,), points) for index, points in heaviest_first if index in self.budget.weapons]

    def needs(self) -> dict[Draw, list[Need]]:
        mounts, locked = self.design.mounts, self.locked
        return {draw: self.budget.steady.get(draw, []) for draw in _DRAWS} | {
            Draw.LOCKS: [
                ((index,), locked.count(index) * mounts[index].weapon.power) for index in dict.fromkeys(locked)
            ],
            Draw.WEAPONS: self.charging(),
            Draw.FTL: self.budget.drives if self.starfall else [],
        }


def output(ship: Ship) -> int:
    return budget_of(ship).output


def storage(ship: Ship) -> int:
    """What its accumulators can hold."""
    return budget_of(ship).storage


def engine_draw(ship: Ship) -> float:
    """For their full acceleration."""
    return budget_of(ship).engine_draw


def engine_share(ship: Ship) -> float:
    """How much of their acceleration the engines have power for."""
    draw = engine_draw(ship)
    return min(1, ship.power.engines / draw) if draw else 1


def can_maneuver(ship: Ship) -> bool:
    return ship.power.engines >= min(1, engine_draw(ship))


def drained(ship: Ship) -> dict[int, float]:
    """How short of a full charge each mount is. Weapons start hot, a point short for each barrel, or else cold."""
    if not ship.power.starting:
        return dict(ship.power.drained)
    full = {index: ship.design.systems[index].power for index in ship.design.mounts}
    return {
        index: full[index] if ship.weapons.cold else min(full[index], m.barrels)
        for index, m in ship.design.mounts.items()
    }


def barrels_charged(ship: Ship, mount_index: int) -> int:
    mount = ship.design.mounts[mount_index]
    short = dict(ship.power.drained).get(mount_index)
    return max(0, mount.barrels - ceil(round(short / mount.weapon.power, 6))) if short else mount.barrels


def needs(state: State, ship: Ship) -> dict[Draw, list[Need]]:
    """What each draw asks for this round. Weapons come heaviest first."""
    return _Demand.of(state, ship).needs()


def shared_out(state: State, ship: Ship) -> tuple[Power, dict[Draw, float]]:
    """How power would go this round by the ship's settings, and what each draw would get."""
    stored, settled = ship.power.stored, ship.power.settled
    power, given = _shared_out(_Demand.of(state, ship), ship.power_settings.first, stored, settled)
    return power, dict(given)


@lru_cache(maxsize=4096)
def _shared_out(
    demand: _Demand, first: tuple[Draw, ...], stored: float, settled: tuple[str, ...]
) -> tuple[Power, dict[Draw, float]]:
    budget, wanted, short_of = demand.budget, demand.needs(), dict(demand.drained)
    stored = min(stored, budget.storage)
    left = budget.output + stored if budget.output else 0
    given, unpowered, short = dict.fromkeys(_DRAWS, 0.0), budget.standing_by, []
    for draw in dict.fromkeys((*(_BEFORE_STARFALL if wanted[Draw.FTL] else ()), *first, *_DRAWS)):
        charges, asked = draw is Draw.WEAPONS, round(sum([points for _, points in wanted[draw]]), 6)
        if asked <= left and not charges:
            left, given[draw] = round(left - asked, 6), asked
            continue
        for systems, points in wanted[draw]:
            gets = min(left, points) if charges or draw is Draw.ENGINES or points <= left else 0
            left, given[draw] = round(left - gets, 6), round(given[draw] + gets, 6)
            if charges:
                short_of[systems[0]] = round(points - gets, 6)
            elif gets < points:
                unpowered += systems
        if given[draw] < asked:
            short.append(draw)
    stored = min(stored, left) if budget.output else stored
    power = Power(
        unpowered=unpowered,
        drained=_sparse(short_of),
        engines=given[Draw.ENGINES],
        spare=max(0, left - stored),
        stored=stored,
        short=tuple(sorted(short, key=_DRAWS.index)),
        settled=settled,
    )
    return power, given


def rival_defenses(ship: Ship) -> tuple[rows.Defense, ...]:
    """Defenses aboard of which only some can run at once."""
    return budget_of(ship).rivals


def shield_is_nearly_full(ship: Ship) -> bool:
    """Full enough that another screen may serve better."""
    return ship.defenses.charge > condition_of(ship).capacity * 0.8


def _questions(state: State, ship: Ship, power: Power) -> list[str]:
    """What the captain should be shown, and has not been yet."""
    budget = budget_of(ship)
    found = [f"{draw} short at {budget.output - budget.coaxed}" for draw in power.short] if budget.output else []
    if rivals := budget.rivals:
        full = any(Trait.ABLATIVE in row.traits for row in rivals) and shield_is_nearly_full(ship)
        choice = f"{len(rivals)} defenses to choose from"
        found.append(f"{choice}, shield nearly full" if full else choice)
    if state.terms.sensors and any(system.sensor and system.sensor.radiates for system in ship.design.systems):
        found.append("active sensors")
    return [question for question in found if question not in power.settled]


def ask(state: State, step: Step, side: int) -> PowerDecision | None:
    fleet = state.fleet(side)
    pressing = [ship.id for ship in fleet if _questions(state, ship, shared_out(state, ship)[0])]
    ships = dict.fromkeys(pressing + [ship.id for ship in fleet if side in state.power_reviews])
    return PowerDecision(side, tuple(ships)) if ships else None


def check(state: State, decision: PowerDecision, order: PowerOrder) -> None:
    require_once((ship for ship, _ in order.settings), "A ship takes one set of power orders.")
    for ship_id, settings in order.settings:
        ship = own_ship(state, decision.side, ship_id)
        require_once(settings.first, "Each draw has one place in the list.")
        for defense in settings.off:
            aboard = any(system.defense and system.defense.id == defense for system in ship.design.systems)
            require(aboard, f"{ship.label} has no {defense} to switch off.")


def carry_out(referee: Referee, step: Step, side: int, order: PowerOrder) -> None:
    state = referee.state
    if side in state.power_reviews:
        referee.emit(ev.PowerReviewAsked(side, wanted=False))
    for ship_id, settings in order.settings:
        if settings != state.ships[ship_id].power_settings:
            referee.emit(ev.PowerSettingsChanged(ship_id, settings))
    for ship in state.fleet(side):
        power, _ = shared_out(state, ship)
        if questions := _questions(state, ship, power):
            power = replace(power, settled=(*power.settled, *questions))
        if power != ship.power:
            referee.emit(ev.PowerShared(ship.id, power))


def discharge(referee: Referee, ship_id: str, barrels: dict[int, int], mode: rows.Mode = rows.Mode.SINGLE) -> None:
    """Weapons pay for each barrel as it fires. A sliver gun's burst leaves it more than one charge short."""
    ship = referee.state.ships[ship_id]
    short_of = drained(ship)
    for mount, count in barrels.items():
        short_of[mount] = short_of.get(mount, 0) + count * ship.design.mounts[mount].weapon.power_in(mode)
    if not ship.power.starting and (after := _sparse(short_of)) != ship.power.drained:
        referee.emit(ev.PowerChanged(ship_id, replace(ship.power, drained=after)))


def store_spare(referee: Referee) -> None:
    """At the round's end, unspent power charges weapons, and then accumulators."""
    state = referee.state
    for ship in list(state.ships.values()):
        if not (ship.active and not ship.power.starting and (ship.power.drained or storage(ship))):
            continue
        left, short_of = ship.power.spare + max(0, ship.power.engines - ship.this_round.thrust_used), drained(ship)
        for (mount,), points in _Demand.of(state, ship).charging():
            short_of[mount], left = round(max(0, points - left), 6), max(0, left - points)
        stored = round(min(storage(ship), ship.power.stored + left), 6)
        if (_sparse(short_of), stored) != (ship.power.drained, ship.power.stored):
            referee.emit(ev.PowerChanged(ship.id, replace(ship.power, drained=_sparse(short_of), stored=stored)))


def _sparse(short_of: dict[int, float]) -> tuple[tuple[int, float], ...]:
    return tuple(sorted([(mount, points) for mount, points in short_of.items() if points]))

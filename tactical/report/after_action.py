"""The figures of an after-action report, worked out from a battle's records."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tactical.battle import events as ev
from tactical.battle.apply import apply
from tactical.battle.setup import SIDES, Setup
from tactical.battle.ship import Ship, Status
from tactical.battle.state import State
from tactical.checks import Check, Quality, odds
from tactical.damage import resolver_of
from tactical.report.weapon_tally import WeaponTally, weapon_tallies

_IN_THE_FIGHT = (Status.ACTIVE, Status.DOCKED, Status.DUE)
BySide = tuple[list[float], list[float]]
"""For each side, a figure for the start and for the end of each round."""


@dataclass(slots=True)
class AttackRolls:
    """A side's attack rolls, beside what their exact odds promised."""

    rolls: int = 0
    hits: int = 0
    expected_hits: float = 0
    amazing: int = 0
    expected_amazing: float = 0

    def count(self, check: Check) -> None:
        chances = odds(check.score, check.steps)
        self.rolls += 1
        self.hits += check.passed
        self.expected_hits += chances.success
        self.amazing += check.quality is Quality.AMAZING
        self.expected_amazing += chances.amazing


class Fate(NamedTuple):
    ship: Ship
    fight_left: float
    cause: str
    """Why it was beaten, if it was."""
    tally: WeaponTally
    began: Ship
    """As it came into the battle, with any damage from an earlier one."""


@dataclass(frozen=True, slots=True)
class AfterAction:
    state: State
    strength: BySide
    """As a percentage of all that the side brought to the battle."""
    charge: BySide
    """The most shield points that its capacitors held in the round."""
    attack_rolls: tuple[AttackRolls, AttackRolls]
    weapons: tuple[dict[str, WeaponTally], dict[str, WeaponTally]]
    """By name, the most damaging first."""
    fates: list[Fate]


def after_action(setup: Setup, records: Sequence[ev.Record]) -> AfterAction:
    state = State.opening(setup)
    full = [_strength(state, side) for side in SIDES]
    began = dict(state.ships)
    strength: BySide = ([], [])
    charge: BySide = ([0], [0])
    attack_rolls, causes = (AttackRolls(), AttackRolls()), {}

    def close_round() -> None:
        for side in SIDES:
            strength[side].append(_strength(state, side))

    for event, _ in records:
        for side, check in _attacks(state, event):
            attack_rolls[side].count(check)
        if isinstance(event, ev.RoundBegan):
            close_round()
            for side in SIDES:
                charge[side].append(_charge(state, side))
        apply(state, event)
        if isinstance(event, ev.TriggerFired):
            for ship in (state.ships[mark] for mark in event.marks):
                full[ship.side] += _ships_strength(state, ship)
        if len(state.ships) > len(began):
            began = state.ships | began
        if isinstance(event, ev.ShieldStruck):
            side = state.ships[event.ship].side
            charge[side][-1] = max(charge[side][-1], _charge(state, side))
        elif isinstance(event, ev.ShipBeaten):
            causes[event.ship] = event.cause
    close_round()
    for side in SIDES:
        strength[side][:] = [100 * each / (full[side] or 1) for each in strength[side]]

    by_weapon, by_ship = (defaultdict[tuple[int, str], WeaponTally](WeaponTally) for _ in range(2))
    for source, tally in weapon_tallies(setup, records).items():
        by_weapon[source.side, source.weapon] += tally
        by_ship[source.side, source.ship] += tally
    ranked = sorted(by_weapon.items(), key=lambda each: (-each[1].damage, -each[1].hits))
    first, second = ({name: tally for (owner, name), tally in ranked if owner == side} for side in SIDES)
    fates = [
        Fate(ship, _fight_left(state, ship), causes.get(ship.id, ""), by_ship[ship.side, ship.id], began[ship.id])
        for ship in state.ships.values()
        if ship.status is not Status.MERGED
    ]
    return AfterAction(state, strength, charge, attack_rolls, (first, second), fates)


def _attacks(state: State, event: ev.Event) -> Iterator[tuple[int, Check]]:
    match event:
        case ev.Fired():
            yield from ((state.ships[event.ship].side, roll.check) for roll in event.rolls)
        case ev.SalvoAttacked():
            yield from ((state.salvos[event.salvo].side, roll.check) for roll in event.rolls)
        case ev.MineAttacked():
            yield state.markers[event.marker].side, event.roll.check


def _fight_left(state: State, ship: Ship) -> float:
    beaten = ship.status not in (*_IN_THE_FIGHT, Status.WITHDRAWN)
    return 0 if beaten else max(0, resolver_of(state).status(ship).fight_left)


def _fighting(state: State, side: int) -> Iterator[Ship]:
    return (ship for ship in state.ships.values() if ship.side == side and ship.status in _IN_THE_FIGHT)


def _strength(state: State, side: int) -> float:
    return sum(_ships_strength(state, ship) for ship in _fighting(state, side))


def _ships_strength(state: State, ship: Ship) -> float:
    """Ships count by their cost, as they do in the score."""
    return ship.design.cost * ship.craft * _fight_left(state, ship)


def _charge(state: State, side: int) -> float:
    return sum(ship.defenses.charge for ship in _fighting(state, side))

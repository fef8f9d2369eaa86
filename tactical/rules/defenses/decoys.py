"""Decoy drones: an attacker that fails its sensor check sends half its attacks at the drone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.battle.state import Hit, Salvo, State
from tactical.checks import odds, roll_check, total
from tactical.condition import crew_score
from tactical.rules.sensors.sensor_checks import best_look

ROUNDS = 3
A = TypeVar("A", ev.AttackRoll, Hit)


def _check_needed(state: State, attacker: Ship | Salvo, target: Ship) -> tuple[int, int] | None:
    """The score and steps of the check; None if the attacker has no sensor to make it with."""
    if isinstance(attacker, Salvo):
        return attacker.score, 0
    modifiers = best_look(state, attacker, target.at, target)
    return None if modifiers is None else (crew_score(attacker), total(modifiers))


def _tempted(state: State, attacker: Ship | Salvo, target: Ship | Salvo) -> bool:
    if not isinstance(target, Ship) or target.expendables.decoy is None or target.side == attacker.side:
        return False
    return not (isinstance(attacker, Salvo) and state.missiles_in(attacker).sees_through_lures)


def chance_fooled(state: State, attacker: Ship | Salvo, target: Ship | Salvo) -> float:
    if not _tempted(state, attacker, target):
        return 0
    assert isinstance(target, Ship) and target.expendables.decoy
    needed = None if attacker.id in target.expendables.decoy.fooled else _check_needed(state, attacker, target)
    return odds(*needed).failure if needed else 1


def is_fooled(referee: Referee, attacker: Ship | Salvo, target_id: str) -> bool:
    """Each ship or salvo checks when it first attacks. A success exposes the drone to its whole side."""
    state, target = referee.state, referee.state.unit(target_id)
    if not _tempted(state, attacker, target):
        return False
    assert isinstance(target, Ship) and target.expendables.decoy
    if attacker.id in target.expendables.decoy.fooled:
        return True
    needed = _check_needed(state, attacker, target)
    check = roll_check(referee.dice, *needed) if needed else None
    fooled = not (check and check.passed)
    referee.emit(ev.DecoyChecked(target.id, attacker.id, fooled, check))
    return fooled


def diverted(referee: Referee, attacks: Sequence[A], target: str) -> tuple[A, ...]:
    """Each attack on the target has an even chance to go at its drone."""
    return tuple(replace(each, decoy=each.target == target and referee.dice.roll(2) == 1) for each in attacks)


def lose(referee: Referee, ship: str, cause: str) -> None:
    if referee.state.ships[ship].expendables.decoy:
        referee.emit(ev.ExpendableLost(ship, "decoy", cause))

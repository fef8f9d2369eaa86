"""Minefields: patterns and their dummy markers, what they do to whatever enters, and clearing them."""

from tactical import damage
from tactical.battle import events as ev
from tactical.battle.orders import Lay
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.battle.state import Marker, Salvo, State
from tactical.checks import Check, roll_check, total
from tactical.condition import attack_penalties, crew_score
from tactical.damage.resolver import Blow
from tactical.hexes import Hex
from tactical.posts import gunner_of, post_check
from tactical.rules import defeat
from tactical.rules.defenses import network
from tactical.rules.fire.modifiers import missile_modifiers, missiles_killed
from tactical.rules.sensors.sensor_checks import best_look
from tactical.ships.design import PATTERN
from tactical.ships.officers import Post

_ATTACKS = ((1, 0, 0, 0), (2, 1, 0, 0), (2, 1, 1, 0), (3, 2, 1, 1))
"""For one, two, three and more patterns, by the quality of the intruder's crew check from failure up."""
_TOO_FEW = 4


def hostile_to(state: State, side: int, at: Hex | None = None) -> list[Marker]:
    return [marker for marker in state.markers.values() if marker.side != side and at in (None, marker.at)]


def lay(referee: Referee, order: Lay) -> None:
    state = referee.state
    ship = state.ships[order.ship]
    launcher = ship.design.loads[order.load][0]
    modifiers = attack_penalties(ship, launcher, state.round)
    dummy_at = order.at if order.by_lot and referee.dice.roll(2) == 1 else order.dummy_at
    # Numbered by place, so that their names do not tell which is which.
    markers = tuple(
        Marker(
            id=f"x{number}",
            side=ship.side,
            ship=ship.id,
            load=order.load,
            at=at,
            mines=PATTERN,
            score=gunner_of(ship, launcher).score,
            modifiers=modifiers,
        )
        for number, at in enumerate(sorted((order.at, order.dummy_at)), state.markers_placed + 1)
    )
    referee.emit(ev.RoundsSpent(ship.id, order.load, PATTERN))
    referee.emit(ev.MarkersPlaced(ship.id, markers))
    referee.emit(ev.DummyChosen(ship.id, next(marker.id for marker in markers if marker.at == dummy_at)))


def look_ahead(referee: Referee, ship: Ship, at: Hex) -> None:
    """A ship about to enter a marker's hex tries to tell which it is."""
    check = _sensor_check(referee, ship, at)
    referee.emit(ev.MarkerSighted(ship.id, at, check))
    for marker in hostile_to(referee.state, ship.side, at) if check and check.passed else ():
        _show(referee, marker)


def enter(referee: Referee, unit_id: str, at: Hex) -> None:
    """A ship or salvo runs a hex's mines, which attack at once."""
    state, unit = referee.state, referee.state.unit(unit_id)
    for marker in hostile_to(state, unit.side, at):
        _show(referee, marker)
    patterns = hostile_to(state, unit.side, at)
    if not patterns:
        return
    if isinstance(unit, Ship):
        check = post_check(referee, unit_id, Post.CAPTAIN)
    else:
        check = roll_check(referee.dice, unit.score, 0)
    attacks = _ATTACKS[min(len(patterns), len(_ATTACKS)) - 1][check.quality.rank]
    referee.emit(ev.MinefieldEntered(unit_id, check, attacks))
    if isinstance(unit, Ship):
        attacks = network.meet_mines(referee, unit, len(patterns), attacks)
    for number in range(attacks):
        if unit_id in state.ships or unit_id in state.salvos:
            _attack(referee, patterns[number % len(patterns)], state.unit(unit_id))
    for marker in hostile_to(state, unit.side, at):
        if marker.mines <= _TOO_FEW:
            referee.emit(ev.MarkerKnown(marker.id, 0, "is too thin to matter"))
    if isinstance(unit, Ship):
        defeat.judge(referee, [unit_id])


def clear(referee: Referee) -> None:
    """Each ship next to an enemy marker works at one. Ruling: it costs nothing, so nobody is asked."""
    state = referee.state
    for ship in state.in_action() if state.markers else ():
        marker = next((each for each in hostile_to(state, ship.side) if ship.at.range_to(each.at) == 1), None)
        if marker is None or (check := _sensor_check(referee, ship, marker.at)) is None:
            continue
        referee.emit(ev.MinesSwept(ship.id, marker.id, check))
        left = marker.mines - check.quality.rank
        if check.passed and marker.dummy:
            _show(referee, marker)
        elif check.passed:
            referee.emit(ev.MarkerKnown(marker.id, left if left > _TOO_FEW else 0, "is cleared"))


def _sensor_check(referee: Referee, ship: Ship, at: Hex) -> Check | None:
    modifiers = best_look(referee.state, ship, at)
    return None if modifiers is None else roll_check(referee.dice, crew_score(ship), total(modifiers))


def _show(referee: Referee, marker: Marker) -> None:
    if not marker.known:
        referee.emit(
            ev.MarkerKnown(marker.id, 0, "is a dummy") if marker.dummy else ev.MarkerKnown(marker.id, marker.mines)
        )


def _attack(referee: Referee, marker: Marker, target: Ship | Salvo) -> None:
    load = referee.state.missiles_in(marker)
    modifiers = (
        missile_modifiers(referee.state, referee.state.ships[marker.ship], load, target, speed=0) + marker.modifiers
    )
    check = roll_check(referee.dice, marker.score, total(modifiers))
    referee.emit(ev.MineAttacked(marker.id, ev.AttackRoll(target.id, modifiers, check)))
    if check.passed and isinstance(target, Ship):
        damage.strike(referee, target.id, Blow(load.punch, check.quality), load.name, marker.ship)
    elif check.passed and isinstance(target, Salvo):
        referee.emit(
            ev.MissilesShotDown(target.id, marker.ship, min(target.count, missiles_killed(load.warhead, check.quality)))
        )

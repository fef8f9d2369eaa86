"""What befalls officers: falls under compartment damage, the book's risks under tracks, and the neural inhibitor."""

from collections import deque
from typing import NamedTuple

from tactical.battle import events as ev
from tactical.battle.officers import Fitness, Injuries, OfficerRecord
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.catalog.punch import Severity
from tactical.checks import ALWAYS_FAILS, Check, Quality, roll_check
from tactical.damage.table import DamageResult
from tactical.dice import parse_roll
from tactical.ships.officers import Post

CONSTITUTION = 12
"""Ruling: every officer checks against this, and has as many stun and wound points, and half as many mortal."""


class Peril(NamedTuple):
    """The damage that follows each result of an officer's check."""

    amazing: str
    good: str
    ordinary: str
    failure: str
    twenty: str

    def after(self, check: Check) -> str:
        return self.twenty if check.control == ALWAYS_FAILS else str(getattr(self, check.quality.value))


STRAPPED_IN = Peril("", "", "d6 stun", "d8 wound", "d6 mortal")
MOVING_ABOUT = Peril("", "d4 stun", "d8 stun", "d12 wound", "d8 mortal")
RISKS = ((4, 6, 8, 12), (3, 4, 6, 8), (2, 3, 4, 6), (1, 2, 3, 4), (1, 1, 2, 3))
"""By ship class from small craft up, and by track."""

# Ruling: the dice of the falls, which the source leaves to another book.
EXTREMELY_SHORT_FALL = Peril("", "", "d4 stun", "d8 stun", "d8 wound")
SHORT_FALL = Peril("", "d4 stun", "d8 stun", "d8 wound", "d12 wound")
MEDIUM_FALL = Peril("d4 stun", "d8 stun", "d8 wound", "d12 wound", "d8 mortal")
LONG_FALL = Peril("d8 stun", "d8 wound", "d12 wound", "d12 mortal", "2d8 mortal")
FALLS = {
    DamageResult.SHAKEN: EXTREMELY_SHORT_FALL,
    DamageResult.ORDINARY_EXPLOSION: SHORT_FALL,
    DamageResult.DECOMPRESSION: SHORT_FALL,
    DamageResult.GOOD_EXPLOSION: MEDIUM_FALL,
    DamageResult.AMAZING_EXPLOSION: LONG_FALL,
    DamageResult.DESTROYED: LONG_FALL,
    DamageResult.BLOWN_THROUGH: LONG_FALL,
}
_INHIBITOR = {Quality.ORDINARY: "d12 stun", Quality.GOOD: "d12 wound", Quality.AMAZING: "d20 wound"}


def officers_in(ship: Ship, compartment: int) -> list[int]:
    """The living."""
    return [index for index, each in enumerate(ship.crew.officers) if each.alive and each.compartment == compartment]


def suffer_result(referee: Referee, ship_id: str, compartment: int, result: DamageResult) -> None:
    for index in officers_in(referee.state.ships[ship_id], compartment):
        record = referee.state.ships[ship_id].crew.officers[index]
        if result is not DamageResult.SHAKEN:
            _imperil(referee, ship_id, index, result.value, FALLS[result])
        elif not record.officer.strapped_in:
            _imperil(referee, ship_id, index, result.value, FALLS[result], least=Fitness.THROWN_DOWN)
        elif record.fit and index not in referee.state.ships[ship_id].this_round.jolted:
            referee.emit(ev.OfficerJolted(ship_id, index))


def take_shelter(referee: Referee, ship_id: str) -> None:
    """Ruling: the living leave a wrecked or breached compartment for the nearest that holds air.

    They go back once it is sealed, but the wounded stay where they were carried.
    """
    ship = referee.state.ships[ship_id]
    for index, record in enumerate(ship.crew.officers):
        if not record.alive:
            continue
        if _holds_air(ship, record.officer.compartment) and not record.out_of_the_battle:
            shelter = record.officer.compartment
        else:
            shelter = _nearest_with_air(ship, record.compartment)
        if shelter != record.compartment:
            referee.emit(ev.OfficerMoved(ship_id, index, shelter))


def _holds_air(ship: Ship, compartment: int) -> bool:
    return not ship.compartments.lost[compartment] and compartment not in ship.compartments.breached


def _nearest_with_air(ship: Ship, start: int) -> int:
    """Or `start`, if there is none, or if it is a one-seater and there is nowhere to go."""
    if ship.design.hull.crew == 1:
        return start
    waiting, seen = deque([start]), {start}
    while waiting:
        compartment = waiting.popleft()
        if _holds_air(ship, compartment):
            return compartment
        waiting += [each for each in ship.design.neighbours[compartment] if each not in seen]
        seen.update(ship.design.neighbours[compartment])
    return start


def run_risk(referee: Referee, ship_id: str, track: Severity) -> None:
    """Under tracks, when boxes are marked. Ruling: one roll for each hit, by the worst track that it marks."""
    ship = referee.state.ships[ship_id]
    risk = RISKS[ship.design.hull.ship_class.rank][track.rank]
    for index, record in enumerate(ship.crew.officers):
        if record.alive and referee.dice.roll(20) <= risk:
            peril = STRAPPED_IN if record.officer.strapped_in else MOVING_ABOUT
            _imperil(referee, ship_id, index, "hit", peril)


def inhibit(referee: Referee, ship_id: str, quality: Quality) -> None:
    for index, record in enumerate(referee.state.ships[ship_id].crew.officers):
        if record.alive:
            _injure(referee, ship_id, index, "neural inhibitor", None, _INHIBITOR[quality], Fitness.FIT)


def _imperil(
    referee: Referee, ship_id: str, index: int, cause: str, peril: Peril, least: Fitness = Fitness.FIT
) -> None:
    check = roll_check(referee.dice, CONSTITUTION, 0)
    _injure(referee, ship_id, index, cause, check, peril.after(check), least)


def _injure(
    referee: Referee, ship_id: str, index: int, cause: str, check: Check | None, damage: str, least: Fitness
) -> None:
    record = referee.state.ships[ship_id].crew.officers[index]
    injuries, taken = record.injuries, ""
    if damage:
        dice, track = damage.split()
        points = parse_roll(dice).throw(referee.dice)
        injuries, taken = injured(injuries, points, Severity(track)), f"{points} {track}"
    fitness = max(record.fitness, least, fitness_with(injuries))
    referee.emit(ev.OfficerImperilled(ship_id, index, cause, check, taken, injuries, fitness))
    ship = referee.state.ships[ship_id]
    if has_lost_its_captains(ship) and not ship.crew.captain_lost:
        referee.emit(ev.CaptainLost(ship_id))


def injured(before: Injuries, points: int, track: Severity) -> Injuries:
    """Every two points beyond a full track make one on the next, as they do for a ship."""
    stun, wound, mortal = (have + points if rank == track.rank else have for rank, have in enumerate(before))
    wound += max(0, stun - CONSTITUTION) // 2
    mortal += max(0, wound - CONSTITUTION) // 2
    return Injuries(min(stun, CONSTITUTION), min(wound, CONSTITUTION), mortal)


def fitness_with(injuries: Injuries) -> Fitness:
    half = CONSTITUTION // 2
    if injuries.mortal >= half:
        return Fitness.KILLED
    if injuries.mortal or injuries.wound > half:
        return Fitness.WOUNDED
    return Fitness.STUNNED if injuries.stun > half else Fitness.FIT


def named_captains(ship: Ship) -> list[OfficerRecord]:
    return [each for each in ship.crew.officers if each.officer.post is Post.CAPTAIN]


def has_lost_its_captains(ship: Ship) -> bool:
    captains = named_captains(ship)
    return bool(captains) and all(each.out_of_the_battle for each in captains)


def recover(referee: Referee, ship_id: str) -> None:
    """At the end of a repair phase. Ruling: getting up or coming round takes the whole of the next round."""
    for index, record in enumerate(referee.state.ships[ship_id].crew.officers):
        if not record.fit and not record.out_of_the_battle and record.since < referee.state.round:
            referee.emit(ev.OfficerRecovered(ship_id, index, record.injuries._replace(stun=0)))
    take_shelter(referee, ship_id)

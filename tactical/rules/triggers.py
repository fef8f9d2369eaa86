"""A scenario's triggers. Each fires once, at the end of the step in which its cue comes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.setup import SIDES, Cue, Trigger, counter_mark
from tactical.battle.ship import BEATEN, Health, Ship, Status
from tactical.battle.state import State, Step
from tactical.damage import resolver_of
from tactical.hexes import Hex
from tactical.rules import objectives


def fire(referee: Referee, before: Mapping[str, Ship], records: Sequence[ev.Record] = ()) -> None:
    """In the order written, given the ships as they were before the step that has been played, and its records."""
    state, happened = referee.state, [record.event for record in records]
    while due := [index for index, each in enumerate(state.triggers) if _has_come(state, each.cue, before, happened)]:
        _fire(referee, due[0])


def _fire(referee: Referee, index: int) -> None:
    """Ruling: ships arrive only as a round begins, and a side that has given up the field gets none."""
    state, trigger = referee.state, referee.state.triggers[index]
    at_once = state.turn is not None and state.turn.step is Step.EDGE and not state.agenda
    marks = _marks(state, trigger)
    referee.emit(ev.TriggerFired(index, tuple(marks.values()), state.round if at_once else state.round + 1))
    if trigger.message:
        referee.emit(ev.MessageShown(trigger.message, trigger.message_for))
    for ship in (state.ships[mark] for mark in marks.values()):
        if ship.status is Status.DUE and ship.side in state.withdrawing:
            referee.emit(ev.ShipBeaten(ship.id, Status.WITHDRAWN, "it was called off"))
        elif ship.status is Status.DUE and not at_once:
            referee.emit(ev.ShipExpected(ship.id))
    for number, objective in reversed(list(enumerate(state.terms.objectives))):
        if objective.id in trigger.cancels:
            referee.emit(ev.ObjectiveCancelled(number))
    for objective in trigger.objectives:
        referee.emit(ev.ObjectiveSet(replace(objective, ships=tuple(marks.get(key, key) for key in objective.ships))))


def _marks(state: State, trigger: Trigger) -> dict[str, str]:
    given = [sum(ship.side == side for ship in state.ships.values()) for side in SIDES]
    marks = {}
    for ship in trigger.ships:
        marks[ship.id] = counter_mark(ship.side, given[ship.side])
        given[ship.side] += 1
    return marks


def _has_come(state: State, cue: Cue, before: Mapping[str, Ship], happened: Sequence[ev.Event]) -> bool:
    if cue.type == "round":
        return state.round >= cue.count
    if cue.type == "met":
        aims = enumerate(state.terms.objectives)
        return any(each.id == cue.objective and objectives.is_met(state, index) for index, each in aims)
    ships = [ship for ship in state.ships.values() if ship.origin.mark in cue.ships or ship.side == cue.side]
    if cue.type == "lost":
        here = {ship.origin.mark for ship in ships}
        left = {ship.origin.mark for ship in ships if ship.status not in (*BEATEN, Status.MERGED)}
        return len(here - left) >= cue.count
    if cue.type == "damaged":
        return any(_is_damaged(state, ship, before.get(ship.id, ship), cue.below) for ship in ships)
    return any(cue.at.range_to(place) <= cue.radius for ship in ships for place in _places(ship, happened))


def _is_damaged(state: State, ship: Ship, before: Ship, below: int) -> bool:
    """In this step, so that what it came with does not count."""
    if not any(now > then for now, then in zip(_harm(ship), _harm(before), strict=True)):
        return False
    share_left = ship.craft / max(1, ship.craft + ship.damage.craft_lost)
    fight_left = 0 if ship.status in BEATEN else share_left * resolver_of(state).status(ship).fight_left
    return not below or 100 * fight_left < below


def _harm(ship: Ship) -> tuple[int, ...]:
    record, scale = ship.compartments, list(Health)
    return (
        *map(scale.index, ship.health),
        *ship.damage.boxes,
        *(sum(record.lost), len(record.breached), ship.crew_hurt, ship.crew_dead, ship.damage.craft_lost),
        ship.status is Status.DESTROYED,
    )


def _places(ship: Ship, happened: Sequence[ev.Event]) -> Iterator[Hex]:
    """Where it is, and every hex that it has just crossed."""
    if ship.active:
        yield ship.at
    for event in happened:
        if isinstance(event, ev.Moved | ev.Dragged) and event.ship == ship.id:
            yield from event.path

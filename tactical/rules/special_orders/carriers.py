"""Hangars and clamps, and squadrons: launching, recovering, rearming, joining and splitting."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from tactical.battle import events as ev
from tactical.battle.orders import Act, Special
from tactical.battle.referee import Referee
from tactical.battle.setup import counter_mark
from tactical.battle.ship import Ship, Status
from tactical.battle.state import State
from tactical.catalog.traits import Trait
from tactical.condition import condition_of
from tactical.rules import abandoning
from tactical.rules.legality import require
from tactical.rules.movement.cables import alongside
from tactical.rules.sight import declare_passing
from tactical.ships.design import LARGEST_SQUADRON, System

DECK_WORK = (Act.LAUNCH, Act.RECOVER)
"""Orders that a carrier gives, and that take the turn of the craft instead."""
_HANGAR_PER_CRAFT = 50


def _bays(ship: Ship) -> list[System]:
    return [
        system
        for system, works in zip(ship.design.systems, condition_of(ship).working, strict=True)
        if works and system.berths
    ]


def rate(ship: Ship, craft: Ship) -> int:
    """Craft launched or recovered in a round: one for each 50 hull points of a hangar, and all that clamps hold."""
    return sum(
        bay.berths // craft.design.hull.hull_points
        if bay.berths > bay.size
        else max(1, bay.berths // _HANGAR_PER_CRAFT)
        for bay in _bays(ship)
    )


def room(state: State, ship: Ship) -> int:
    """Hull points free in its working bays."""
    aboard = sum(wing.craft * wing.design.hull.hull_points for wing in state.docked_on(ship.id))
    return sum(bay.berths for bay in _bays(ship)) - aboard


def can_dock(craft: Ship, carrier: Ship) -> bool:
    """In its hex, on its heading, and at its speed or one more."""
    return (craft.at, craft.heading) == (carrier.at, carrier.heading) and craft.speed - carrier.speed in (0, 1)


def are_alike(one: Ship, other: Ship) -> bool:
    """Identical craft in the same state, few and small enough to be one squadron."""

    def condition(ship: Ship) -> tuple[object, ...]:
        return (
            (ship.design.name, ship.design.hull, ship.design.armor, ship.design.systems),
            (ship.crew.score, ship.crew.inhibited, ship.troops, ship.crew.fleeing),
            ship.id if ship.crew.officers else None,  # a squadron has no officers, so their craft flies alone
            (ship.health, ship.compartments, ship.damage.boxes, ship.defenses.charge),
            (ship.weapons.rounds_left, ship.weapons.expended, ship.expendables.used, ship.defenses.clouds_used),
        )

    small = one.design.forms_squadrons and one.craft + other.craft <= LARGEST_SQUADRON
    return small and condition(one) == condition(other)


def _beyond_rearming(ship: Ship) -> tuple[int, ...]:
    """A new RF spike or cable takes an hour or more to fit."""
    mounts = ship.design.mounts  # an enemy's view may hide some
    return tuple(mount for mount in ship.weapons.expended if mount in mounts and not mounts[mount].warheads)


def is_spent(ship: Ship) -> bool:
    """Whether a carrier could give it anything."""
    return ship.weapons.expended != _beyond_rearming(ship) or ship.weapons.rounds_left != ship.design.full_loads


def _is_bound(state: State, ship: Ship) -> bool:
    """Whatever is tied to a counter, or counts on it, keeps it from changing into another."""
    named = [each for lock in state.locks for each in (lock.ship, lock.target)]
    named += [each for cable in state.cables for each in (cable.ship, cable.target)]
    named += [ship_id for objective in state.terms.objectives for ship_id in objective.ships]
    committed = ship.last_resorts.destructs_in is not None or ship.last_resorts.starfall_ordered_in is not None
    return (
        ship.id in named
        or ship.crew.boarding is not None
        or committed
        or ship.berth.landed
        or bool(state.docked_on(ship.id))
    )


def options(state: State, ship: Ship) -> Iterator[Special]:
    if _bays(ship):
        yield from _deck_work(state, ship)
    if ship.design.forms_squadrons and not _is_bound(state, ship):
        yield from _regrouping(state, ship)


def _deck_work(state: State, carrier: Ship) -> Iterator[Special]:
    for wing in state.docked_on(carrier.id):
        most = min(wing.craft, rate(carrier, wing))
        if most and carrier.side not in state.withdrawing:
            yield Special(carrier.id, Act.LAUNCH, wing.id, most)
    for wing in state.fleet(carrier.side) if carrier.craft == 1 else ():
        size = wing.design.hull.hull_points
        if size < carrier.design.hull.hull_points and can_dock(wing, carrier) and not _is_bound(state, wing):
            most = min(wing.craft, rate(carrier, wing), room(state, carrier) // size)
            if most > 0:
                yield Special(carrier.id, Act.RECOVER, wing.id, most)


def _regrouping(state: State, ship: Ship) -> Iterator[Special]:
    """Ruling: a counter that missiles are chasing cannot shed them by vanishing into another."""
    hunted = any(salvo.target == ship.id for salvo in state.salvos.values())
    for other in () if hunted else takewhile(lambda other: other.id != ship.id, state.fleet(ship.side)):
        if alongside(ship, other) and are_alike(ship, other) and not _is_bound(state, other):
            yield Special(ship.id, Act.JOIN, other.id)
            break
    if ship.craft > 1:
        yield Special(ship.id, Act.SPLIT, count=ship.craft - 1)


def check(state: State, specials: Sequence[Special]) -> None:
    """A ship's launches and recoveries share its bays' rate, and their room."""
    moves = [(each, state.ships[each.target]) for each in specials if each.act in DECK_WORK and each.target]
    for carrier in (state.ships[ship] for ship in dict.fromkeys(each.ship for each, _ in moves)):
        own = [(each, craft) for each, craft in moves if each.ship == carrier.id]
        busy = sum(each.count / rate(carrier, craft) for each, craft in own)
        require(
            round(busy, 6) <= 1, f"{carrier.label} can launch or recover only {rate(carrier, own[0][1])} craft a round."
        )
        coming = sum(each.count * craft.design.hull.hull_points for each, craft in own if each.act is Act.RECOVER)
        require(not coming or coming <= room(state, carrier), f"{carrier.label} has no room for all of those.")


def split(referee: Referee, ship_id: str, count: int) -> str:
    """The counter that holds so many of a squadron's craft: a new one, unless that is all of them."""
    ship = referee.state.ships[ship_id]
    if count >= ship.craft:
        return ship_id
    mark = counter_mark(ship.side, sum(other.side == ship.side for other in referee.state.ships.values()))
    referee.emit(ev.CraftSplit(ship_id, mark, count))
    return mark


def launch(referee: Referee, special: Special) -> None:
    state = referee.state
    craft = split(referee, special.target or "", special.count)
    referee.emit(ev.CraftLaunched(craft, declare_passing(state, state.ships[craft], state.ships[special.ship].at)))


def recover(referee: Referee, special: Special) -> None:
    referee.emit(ev.CraftRecovered(split(referee, special.target or "", special.count), special.ship))


def rearmed_in(carrier: Ship, wing: Ship) -> int:
    """Ruling: it takes two rounds aboard, or one with an ordnance transfer system, and stores never run out."""
    systems = zip(carrier.design.systems, condition_of(carrier).working, strict=True)
    quick = any(works and Trait.REARMS_QUICKLY in system.item.traits for system, works in systems)
    return wing.berth.docked_in + (1 if quick else 2)


def rearm(referee: Referee) -> None:
    state = referee.state
    for wing in [ship for ship in state.ships.values() if ship.status is Status.DOCKED and is_spent(ship)]:
        if state.round >= rearmed_in(state.ships[wing.berth.carrier or ""], wing):
            referee.emit(ev.CraftRearmed(wing.id, _beyond_rearming(wing)))


def go_with_their_carriers(referee: Referee) -> None:
    """Craft that are aboard go the way of their carrier."""
    state = referee.state
    for wing in [ship for ship in state.ships.values() if ship.status is Status.DOCKED]:
        carrier = state.ships[wing.berth.carrier or ""]
        if carrier.status not in (Status.ACTIVE, Status.DUE):
            referee.emit(ev.ShipBeaten(wing.id, carrier.status, f"aboard {carrier.name}"))
            abandoning.abandon_lost_ships(referee, referee.records[-1:])

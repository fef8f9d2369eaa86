"""Self-destruction: a crew check sets a fuse, and the ship explodes when it burns out."""

from collections.abc import Iterator

from tactical.battle import events as ev
from tactical.battle.orders import Act, Special
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.condition import crew_check
from tactical.rules import defeat

SELF_DESTRUCT_STEPS, LONGEST_FUSE = -3, 5


def options(state: State, ship: Ship) -> Iterator[Special]:
    if ship.last_resorts.destructs_in is None and ship.craft == 1:
        yield Special(ship.id, Act.SELF_DESTRUCT, count=LONGEST_FUSE)


def set_fuse(referee: Referee, special: Special) -> None:
    check = crew_check(referee.dice, referee.state.ships[special.ship], SELF_DESTRUCT_STEPS)
    referee.emit(ev.DestructSet(special.ship, check, referee.state.round + special.count - 1 if check.passed else None))


def burn_fuse(referee: Referee, ship_id: str) -> None:
    ship = referee.state.ships[ship_id]
    due_in = ship.last_resorts.destructs_in
    if ship.active and due_in is not None and due_in <= referee.state.round:
        defeat.blow_up(referee, ship_id, "by its own hand")

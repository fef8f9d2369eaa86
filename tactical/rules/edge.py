"""The edge: whichever side wins it acts second in every step of the round."""

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.setup import SIDES, enemy_of
from tactical.battle.ship import Ship, Status
from tactical.battle.state import State, Turn
from tactical.catalog.rows import ShipClass
from tactical.checks import Modifiers, named, total
from tactical.condition import computer_steps, crew_check
from tactical.rules.sensors.tracking import is_tracked

_FLAGSHIP_LOST = 4
_BLIND = 3
_REINFORCED = -2


def flagship(state: State, side: int) -> Ship | None:
    """The one that the scenario names or else the largest, of those in action."""
    return max(state.fleet(side), key=lambda ship: (ship.flagship, ship.design.hull.hull_points), default=None)


def edge_modifiers(state: State, flag: Ship) -> Modifiers:
    last_flag = state.flagships[flag.side]
    kills = sum(
        ship.status is Status.DESTROYED and ship.damage.beaten_in == state.round - 1
        for ship in state.ships.values()
        if ship.side != flag.side and ship.design.hull.ship_class > ShipClass.SMALL
    )
    blind = not any(is_tracked(state, flag.side, ship.id) for ship in state.fleet(enemy_of(flag.side)))
    own = [ship for ship in state.ships.values() if ship.side == flag.side]
    reinforced = any(1 < ship.berth.arrives_in == state.round - 1 for ship in own)
    return named(
        ("tactical computer", computer_steps(flag, state.round, "tactics")),
        ("flagship lost", 0 if last_flag in (None, flag.id) else _FLAGSHIP_LOST),
        ("enemy ships destroyed", -kills),
        ("reinforced", _REINFORCED if reinforced else 0),
        ("no enemy tracked", _BLIND if blind else 0),
    )


def contest_again(referee: Referee) -> None:
    """After a surprise. If the edge changes hands, so does the order of every step that is still to come."""
    state, before = referee.state, referee.state.edge
    if contest(referee) != before:
        swapped = (Turn(step, side if side is None else enemy_of(side)) for step, side in state.agenda)
        referee.emit(ev.Replanned(tuple(swapped)))


def contest(referee: Referee) -> int:
    """Roll for the edge, and return the side that wins it."""
    state = referee.state
    flags = [flagship(state, side) for side in SIDES]
    names = tuple(flag.id if flag else None for flag in flags)
    present = [flag for flag in flags if flag]
    if len(present) < 2:
        winner = present[0].side if present else 0
        referee.emit(ev.EdgeWon(winner, names))
        return winner
    while True:
        checks = tuple(crew_check(referee.dice, flag, total(edge_modifiers(state, flag))) for flag in present)
        standing = [(checks[side].quality.rank, -len(state.fleet(side))) for side in SIDES]
        for side in SIDES:
            if standing[side] > standing[enemy_of(side)]:
                referee.emit(ev.EdgeWon(side, names, checks))
                return side

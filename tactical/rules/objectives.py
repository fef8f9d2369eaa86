"""A scenario's objectives and reinforcements."""

from functools import lru_cache

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.setup import Objective, enemy_of
from tactical.battle.ship import BEATEN, TAKEN, Ship, Status
from tactical.battle.state import State
from tactical.catalog.rows import ShipClass
from tactical.hexes import CENTRE, Heading, Hex

_IN_THE_BATTLE = (Status.ACTIVE, Status.DUE, Status.DOCKED)
_COUNTS = {"destroy": BEATEN, "capture": TAKEN}
"""Ruling: a ship that strikes has surrendered, and so is both out of the way and taken."""


def bring_reinforcements(referee: Referee) -> None:
    for ship in list(referee.state.ships.values()):
        if ship.status is Status.DUE and ship.berth.arrives_in <= referee.state.round:
            referee.emit(ev.Arrived(ship.id))


def way_out(state: State, ship: Ship) -> Objective | None:
    """The objective, if any, that wants this ship off the map."""
    return next(
        (each for each in state.terms.objectives if each.type in ("escort", "escape") and ship.id in each.ships), None
    )


def hexes_to_go(state: State, objective: Objective) -> int | None:
    """To the edge, for the last of the ships that an escort or an escape still needs. None if too few are left."""
    ships = [state.ships[each] for each in objective.ships if each in state.ships]
    needed = objective.count - sum(_got_away(state, objective, ship) for ship in ships)
    exits = _exits(state.terms.chart.radius, objective.edge)
    ranges = sorted(min(map(ship.at.range_to, exits)) for ship in ships if ship.active)
    return ranges[needed - 1] if 0 < needed <= len(ranges) else None


@lru_cache(maxsize=16)
def _exits(radius: int, edge: Heading | None) -> list[Hex]:
    ring = (CENTRE.ahead(way, radius + 1).ahead(way.turned(2), along) for way in Heading for along in range(radius + 1))
    return [place for place in ring if edge in (None, CENTRE.heading_to(place))]


def is_home(state: State, ship: Ship) -> bool:
    return any(_got_away(state, each, ship) for each in state.terms.objectives)


def _got_away(state: State, objective: Objective, ship: Ship) -> bool:
    """Over the named edge, or any if none is named. An escape may also be by starfall."""
    if (
        objective.type not in ("escort", "escape")
        or ship.id not in objective.ships
        or ship.status is not Status.WITHDRAWN
    ):
        return False
    if ship.last_resorts.starfell:
        return objective.type == "escape"
    return not state.terms.chart.holds(ship.at) and objective.edge in (None, CENTRE.heading_to(ship.at))


def progress(state: State, index: int) -> int:
    objective = state.terms.objectives[index]
    ships = [state.ships[ship] for ship in objective.ships]
    if objective.to_the_end:
        return int(state.outcome is not None and not is_lost(state, index))
    if objective.type in ("hold", "survive"):
        return dict(state.held_for).get(index, 0)
    if objective.type in _COUNTS:
        return sum(ship.status in _COUNTS[objective.type] for ship in ships)
    return sum(_got_away(state, objective, ship) for ship in ships)


def is_met(state: State, index: int) -> bool:
    return progress(state, index) >= state.terms.objectives[index].count


def is_lost(state: State, index: int) -> bool:
    """Whether too few are left to capture, escort or escape with. Ground can be retaken, and a quarry may run."""
    objective = state.terms.objectives[index]
    if objective.type == "survive":
        return _lasting(state, objective) < objective.survivors and (objective.to_the_end or not is_met(state, index))
    left = sum(state.ships[ship].status in (Status.ACTIVE, Status.DUE) for ship in objective.ships)
    return objective.type not in ("destroy", "hold") and progress(state, index) + left < objective.count


def _lasting(state: State, objective: Objective) -> int:
    """Ruling: to survive for so many rounds a ship must stay in the battle. To survive to its end, it may leave."""
    own = [ship for ship in state.ships.values() if ship.side == objective.side]
    ships = [state.ships[mark] for mark in objective.ships] or own
    if objective.to_the_end:
        return sum(ship.status not in BEATEN for ship in ships)
    return sum(ship.status in _IN_THE_BATTLE for ship in ships)


def achieved(state: State, index: int) -> bool:
    """Whether an objective counts as met once the battle is over.

    Ruling: winning early forfeits no optional objective that only needed time. Any winner has survived, and one that
    is alone on the field could hold its ground and bring its ships home.
    """
    objective, outcome = state.terms.objectives[index], state.outcome
    if is_met(state, index):
        return True
    if not objective.optional or outcome is None or outcome.winner != objective.side or is_lost(state, index):
        return False
    if objective.type == "survive":
        return True
    alone = outcome.conceded or not state.fleet(enemy_of(objective.side))
    able = objective.type != "hold" or any(map(can_hold, state.fleet(objective.side)))
    return alone and able and objective.type not in _COUNTS


def decisive(state: State) -> dict[int, Objective]:
    """Those that win the battle, by their places among all."""
    return {index: each for index, each in enumerate(state.terms.objectives) if not each.optional}


def wins_by_waiting(state: State) -> int | None:
    """The side, if any, that will win if nothing happens."""
    rounds_left = state.terms.round_limit - state.round + 1
    waits = [
        (each.count - progress(state, index), each.side)
        for index, each in decisive(state).items()
        if each.type == "survive" and not is_lost(state, index)
    ]
    soonest = {side for rounds, side in waits if rounds == min(waits)[0] and rounds <= rounds_left}
    if not soonest:
        return state.terms.winner_at_limit
    return soonest.pop() if len(soonest) == 1 else None


def has_failed(state: State, side: int) -> int | None:
    """Ruling: a side that can no longer meet any of its objectives has lost. This gives the first of them.

    An enemy that withdraws has given up the battle, so taking its prize along wins it nothing.
    """
    if enemy_of(side) in state.withdrawing:
        return None
    own = [index for index, each in decisive(state).items() if each.side == side]
    return own[0] if own and all(is_lost(state, index) for index in own) else None


def can_hold(ship: Ship) -> bool:
    """Ruling: ground is held, and contested, only by ships larger than small craft."""
    return ship.design.hull.ship_class > ShipClass.SMALL


def count_rounds(referee: Referee) -> None:
    """Of ground held and of survival. An optional objective stays met."""
    state = referee.state

    def present(objective: Objective, side: int) -> bool:
        return any(can_hold(ship) and objective.at.range_to(ship.at) <= objective.radius for ship in state.fleet(side))

    for index, each in enumerate(state.terms.objectives):
        if is_met(state, index):
            continue
        if each.type == "survive" and not (each.to_the_end or is_lost(state, index)):
            referee.emit(ev.HeldFor(index, progress(state, index) + 1))
        elif each.type == "hold":
            held = present(each, each.side) and not present(each, enemy_of(each.side))
            rounds = progress(state, index) + 1 if held else 0
            if rounds != progress(state, index):
                referee.emit(ev.HeldFor(index, rounds))

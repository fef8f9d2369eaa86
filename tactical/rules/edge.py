"""The edge: whichever side wins it acts second in every step of the round."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.setup import SIDES, enemy_of
from tactical.battle.ship import Ship, Status
from tactical.battle.state import State, Step, Turn
from tactical.catalog.rows import ShipClass
from tactical.checks import Modifiers, Odds, Quality, named, odds, total
from tactical.condition import computer_steps
from tactical.posts import check_by, edge_roller, odds_for
from tactical.rules.sensors.tracking import is_tracked

STEPS_PER_ROUND_WITHOUT = -2
"""Ruling: a side that keeps losing the edge grows ever more likely to win it."""
FEINT_STEPS = (0, -2, -3, -4)
"""Ruling: what a flagship's maneuver check can buy instead of a jink, by its quality from failure up."""
_FLAGSHIP_LOST = 4
_BLIND = 3
_REINFORCED = -2


def flagship(state: State, side: int) -> Ship | None:
    """The one that the scenario names or else the largest, of those in action."""
    return max(state.fleet(side), key=lambda ship: (ship.flagship, ship.design.hull.hull_points), default=None)


def is_flagship(state: State, ship: Ship) -> bool:
    flag = flagship(state, ship.side)
    return flag is not None and flag.id == ship.id


def edge_modifiers(state: State, flag: Ship, tracks_known: bool = True) -> Modifiers:
    last_flag = state.flagships[flag.side]
    flag_is_lost = last_flag is not None and state.ships[last_flag].status not in (Status.ACTIVE, Status.MERGED)
    kills = sum(
        ship.status is Status.DESTROYED and ship.damage.beaten_in == state.round - 1
        for ship in state.ships.values()
        if ship.side != flag.side and ship.design.hull.ship_class > ShipClass.SMALL
    )
    enemies = state.fleet(enemy_of(flag.side))
    blind = tracks_known and not any(is_tracked(state, flag.side, ship.id) for ship in enemies)
    own = [ship for ship in state.ships.values() if ship.side == flag.side]
    reinforced = any(1 < ship.berth.arrives_in == state.round - 1 for ship in own)
    rounds_without = 0 if state.edge == flag.side else state.edge_run
    return named(
        ("tactical computer", computer_steps(flag, state.round, "tactics")),
        ("rounds without the edge", STEPS_PER_ROUND_WITHOUT * rounds_without),
        ("feint", dict(state.feints).get(flag.id, 0)),
        ("flagship lost", _FLAGSHIP_LOST if flag_is_lost else 0),
        ("enemy ships destroyed", -kills),
        ("reinforced", _REINFORCED if reinforced else 0),
        ("no enemy tracked", _BLIND if blind else 0),
    )


def next_checks(view: State, side: int) -> dict[int, tuple[Ship, Modifiers]]:
    """Next round's flagship and modifiers for each side that will have a ship, as things stand in `side`'s view.

    The enemy's tracks are secret, so it is taken to have one.
    """
    then = _next_round(view)
    flags = filter(None, (flagship(then, each) for each in SIDES))
    return {flag.side: (flag, edge_modifiers(then, flag, tracks_known=flag.side == side)) for flag in flags}


def chance_of_edge(view: State, side: int, feint: int = 0) -> float:
    """That a side has the edge next round, if nothing changes but for a feint of so many steps."""
    return _chance_in(_next_round(view), next_checks(view, side), side, feint)


def open_chance_of_edge(state: State) -> float:
    """That the first side wins the next roll for the edge, by what both sides know."""
    then = state if Turn(Step.EDGE) in state.agenda else _next_round(state)
    flags = filter(None, (flagship(then, each) for each in SIDES))
    return _chance_in(then, {flag.side: (flag, edge_modifiers(then, flag, tracks_known=False)) for flag in flags}, 0)


def _chance_in(then: State, checks: dict[int, tuple[Ship, Modifiers]], side: int, feint: int = 0) -> float:
    if len(checks) < len(SIDES):
        return float(next(iter(checks), 0) == side)
    (flag, modifiers), (their_flag, their_modifiers) = checks[side], checks[enemy_of(side)]
    ours = odds_for(flag, edge_roller(flag), total(modifiers) + feint)
    theirs = odds_for(their_flag, edge_roller(their_flag), total(their_modifiers))
    return _chance_of_winning(then, side, ours, theirs)


def chance_it_had(state: State, won: ev.EdgeWon) -> float:
    """The chance of the side that won a contest, from the state in which it was rolled."""
    if not won.checks:
        return 1
    ours, theirs = (won.checks[side] for side in (won.side, enemy_of(won.side)))
    return _chance_of_winning(state, won.side, odds(ours.score, ours.steps), odds(theirs.score, theirs.steps))


def _chance_of_winning(state: State, side: int, ours: Odds, theirs: Odds) -> float:
    ranks = range(len(Quality))
    better = sum(ours[rank] * sum(theirs[:rank]) for rank in ranks)
    tied = sum(ours[rank] * theirs[rank] for rank in ranks)
    tie_goes_to = _with_fewer_ships(state)
    if tie_goes_to is None:
        return better / (1 - tied)
    return better + tied if tie_goes_to == side else better


def _next_round(state: State) -> State:
    then = state.copy()
    then.round += 1
    for ship in state.ships.values():
        if ship.status is Status.DUE and ship.berth.arrives_in <= then.round:
            then.ships[ship.id] = replace(ship, status=Status.ACTIVE)
    return then


def _with_fewer_ships(state: State) -> int | None:
    sizes = [len(state.fleet(side)) for side in SIDES]
    return None if sizes[0] == sizes[1] else sizes.index(min(sizes))


def contest_again(referee: Referee) -> None:
    """After a surprise. If the edge changes hands, so does the order of every step that is still to come."""
    state, before = referee.state, referee.state.edge
    if contest(referee, new_round=False) != before:
        referee.emit(sides_swapped(state))


def sides_swapped(state: State) -> ev.Replanned:
    return ev.Replanned(tuple(Turn(step, side if side is None else enemy_of(side)) for step, side in state.agenda))


def contest(referee: Referee, new_round: bool = True) -> int:
    """Roll for the edge, and return the side that wins it."""
    state = referee.state
    flags = [flagship(state, side) for side in SIDES]
    names = tuple(flag.id if flag else None for flag in flags)
    present = [flag for flag in flags if flag]
    if len(present) < len(SIDES):
        unopposed = present[0].side if present else 0
        referee.emit(ev.EdgeWon(unopposed, names))
        return unopposed
    winner = None
    while winner is None:
        checks = tuple(
            check_by(referee, flag, edge_roller(flag), total(edge_modifiers(state, flag))) for flag in present
        )
        ranks = [check.quality.rank for check in checks]
        winner = _with_fewer_ships(state) if ranks[0] == ranks[1] else ranks.index(max(ranks))
    run = 1
    if winner == state.edge:
        run = state.edge_run + 1 if new_round else state.edge_run
    referee.emit(ev.EdgeWon(winner, names, checks, run))
    return winner

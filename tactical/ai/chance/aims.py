"""How near each side is to winning by anything but beating the enemy: objectives, the score and the clock."""

from math import tanh
from typing import NamedTuple

from tactical.battle.setup import Objective, enemy_of
from tactical.battle.ship import Ship, Status
from tactical.battle.state import State, Step
from tactical.condition import condition_of
from tactical.hexes import CENTRE, HEADINGS
from tactical.rules import objectives
from tactical.rules.victory import DRAW_WITHIN

_RUNS = ("escort", "escape")
_CRUISE = 7
"""About the speed at which a runner stops accelerating."""
_LONGEST_RUN = 30


class Aims(NamedTuple):
    """One side's."""

    at_stake: float = 0
    """1 if losing certain ships loses it the battle."""
    hunts: float = 0
    captures: float = 0
    runs: float = 0
    nearly_out: float = 0
    holds: float = 0
    nearly_held: float = 0
    """These two are 1 over 1 more than the rounds that its run or its hold would take, if the enemy did nothing."""
    hold_lead: float = 0
    """How much nearer the ground it is than the enemy."""
    too_late: float = 0
    """Its run or hold cannot be done before time runs out."""
    waits: float = 0
    """1 if it wins by name when time runs out."""
    ahead: float = 0
    """Near 1 if it would win were time to run out now, by name or by the score."""
    score: float = 0
    wavers: float = 0
    """1 on the last round before it breaks off."""
    withdraws: float = 0


def rounds_after_this(state: State) -> int:
    """Until the round limit, or until a side has survived for long enough."""
    this_round = any(turn.step is Step.END_ROUND or turn.step is Step.EDGE for turn in state.agenda)
    survivals = [
        each.count - objectives.progress(state, index) - this_round
        for index, each in objectives.decisive(state).items()
        if each.type == "survive" and not objectives.is_lost(state, index)
    ]
    return max(0, min([state.terms.round_limit - state.round, *survivals]))


def stakes(state: State) -> dict[str, float]:
    """For each ship, its share of the losses that would cost its side the battle by an objective."""
    found: dict[str, float] = {}
    for index, each in objectives.decisive(state).items():
        left = _still_here(state, each)
        needed = each.survivors if each.type == "survive" else each.count - objectives.progress(state, index)
        losses = needed if each.type in ("destroy", "capture") else len(left) - needed + 1
        if 0 < losses <= len(left):
            found |= {ship.id: max(found.get(ship.id, 0), losses / len(left)) for ship in left}
    return found


def aims_of(state: State, side: int, scores: list[float], at_stake: bool, rounds_left: float) -> Aims:
    waits = objectives.wins_by_waiting(state)
    by_score = (1 + tanh((scores[side] - scores[enemy_of(side)] - DRAW_WITHIN) / 3)) / 2
    aims = Aims(
        at_stake=at_stake,
        waits=waits == side,
        ahead=by_score if waits is None else waits == side,
        score=scores[side] / 100,
        wavers=_wavering(state, side),
        withdraws=side in state.withdrawing,
    )
    for index, each in objectives.decisive(state).items():
        if each.side != side or objectives.is_lost(state, index):
            continue
        needed = each.count - objectives.progress(state, index)
        if each.type in _RUNS:
            runs = sorted(_rounds_to_leave(state, each, ship) for ship in _still_here(state, each))
            rounds = runs[min(len(runs), max(1, needed)) - 1] if runs else 0
            aims = aims._replace(runs=1, nearly_out=_nearness(rounds), too_late=rounds > rounds_left)
        elif each.type == "hold":
            ours, theirs = (_rounds_to_reach(state, each, who) for who in (side, enemy_of(side)))
            lead, late = tanh((theirs - ours) / 2), ours + needed > rounds_left + 1
            aims = aims._replace(holds=1, nearly_held=_nearness(ours + needed), hold_lead=lead, too_late=late)
        elif each.type == "capture":
            aims = aims._replace(captures=1)
        elif each.type == "destroy":
            aims = aims._replace(hunts=1)
    return aims


def _nearness(rounds: float) -> float:
    return 1 / (1 + max(0, rounds))


def _wavering(state: State, side: int) -> float:
    if state.wavering is None or state.wavering.side != side:
        return 0
    return 1 / max(1, 1 + state.wavering.last_round - state.round)


def _still_here(state: State, objective: Objective) -> list[Ship]:
    ships = filter(None, map(state.ships.get, objective.ships))
    return [ship for ship in ships if ship.status in (Status.ACTIVE, Status.DUE)]


def _rounds_to_leave(state: State, objective: Objective, ship: Ship) -> float:
    ways = HEADINGS if objective.edge is None else (objective.edge,)
    exits = [CENTRE.ahead(way, state.terms.chart.radius + 1) for way in ways]
    nearest = min(exits, key=ship.at.range_to)
    turn = abs((ship.at.heading_to(nearest).hexside - ship.heading.hexside + 3) % 6 - 3)
    return _rounds_to_cover(state, ship, ship.at.range_to(nearest)) + turn / 3


def _rounds_to_reach(state: State, objective: Objective, side: int) -> float:
    holders = filter(objectives.can_hold, state.fleet(side))
    each = (_rounds_to_cover(state, ship, ship.at.range_to(objective.at) - objective.radius) for ship in holders)
    return min(each, default=_LONGEST_RUN)


def _rounds_to_cover(state: State, ship: Ship, hexes: float) -> float:
    if hexes <= 0:
        return 0
    thrust, speed = condition_of(ship).acceleration, float(ship.speed)
    wait = max(0, ship.berth.arrives_in - state.round - 1)
    for rounds in range(_LONGEST_RUN):
        speed = max(speed, min(_CRUISE, speed + thrust))
        if hexes <= speed:
            return wait + rounds + hexes / speed
        hexes -= speed
    return _LONGEST_RUN

"""Ruling: a side that is behind and has stopped gaining breaks off, so that a battle ends once it is decided."""

from collections.abc import Iterable

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.setup import SIDES, enemy_of
from tactical.battle.ship import Status
from tactical.battle.state import Hit, State, Wavering
from tactical.rules import giving_up
from tactical.rules.victory import DRAW_WITHIN, score

MAULED = 50
"""A side is mauled once the enemy's score is over this. A lone ship that is only disabled is not."""
ROUNDS_TO_SCORE, POINTS_TO_SCORE = 4, 5
"""What a mauled side must do to stay."""
ROUNDS_TO_HIT = 6
"""Any other side that is behind need only land a hit."""


def note_hits(referee: Referee, hits: Iterable[Hit]) -> None:
    state, wavering = referee.state, referee.state.wavering
    if wavering is None or wavering.needs_score is not None:
        return
    if any(state.ships[hit.ship].side == wavering.side and hit.target in state.ships and not hit.decoy for hit in hits):
        referee.emit(ev.Rallied(wavering.side))


def count_down(referee: Referee) -> None:
    """At the round's end."""
    state, side = referee.state, _side_behind(referee.state)
    if (before := state.wavering) and (before.side != side or _has_scored(state, before)):
        referee.emit(ev.Rallied(before.side))
    if side is None:
        return
    wavering = _countdown(state, side)
    if state.round < wavering.last_round:
        referee.emit(ev.Wavered(wavering))
    else:
        referee.emit(ev.BrokeOff(side))
        giving_up.withdraw(referee, side)


def _side_behind(state: State) -> int | None:
    """Unless it has more to play for than the score: an objective that gunfire does not meet, help, or boarders."""
    if any(each.type != "destroy" for each in state.terms.objectives):
        return None
    behind = (side for side in SIDES if score(state, enemy_of(side)) - score(state, side) > DRAW_WITHIN)
    side = next(behind, None)
    if side is None or all(ship.crew.fleeing for ship in state.fleet(side)):
        return None
    due = any(ship.side == side and ship.status is Status.DUE for ship in state.ships.values())
    boarding = any(ship.crew.boarding and ship.crew.boarding.boarders for ship in state.fleet(enemy_of(side)))
    return None if due or boarding else side


def _has_scored(state: State, wavering: Wavering) -> bool:
    return wavering.needs_score is not None and score(state, wavering.side) >= wavering.needs_score


def _countdown(state: State, side: int) -> Wavering:
    """The one that is running, or a new one if there is none or the side's plight has changed."""
    mauled = score(state, enemy_of(side)) > MAULED
    if state.wavering and mauled == (state.wavering.needs_score is not None):
        return state.wavering
    if mauled:
        return Wavering(side, state.round + ROUNDS_TO_SCORE, round(score(state, side) + POINTS_TO_SCORE, 1))
    return Wavering(side, state.round + ROUNDS_TO_HIT)

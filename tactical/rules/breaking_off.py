"""Ruling: a side that is behind and has stopped gaining breaks off, so that a battle ends once it is decided."""

from collections.abc import Iterable

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.setup import SIDES, enemy_of
from tactical.battle.ship import Status
from tactical.battle.state import Hit, Outcome, State, Wavering
from tactical.rules import giving_up, objectives
from tactical.rules.ordnance.flight_paths import is_spent
from tactical.rules.victory import DRAW_WITHIN, score

MAULED = 50
"""A side is mauled once the enemy's score is over this. A lone ship that is only disabled is not."""
ROUNDS_TO_SCORE, POINTS_TO_SCORE = 4, 5
"""What a mauled side must do to stay."""
ROUNDS_TO_HIT = 6
"""Any other side need only land a hit."""


def note_hits(referee: Referee, hits: Iterable[Hit]) -> None:
    state, wavering = referee.state, referee.state.wavering
    if wavering is None or wavering.needs_score is not None:
        return
    hitters = {state.ships[hit.ship].side for hit in hits if hit.target in state.ships and not hit.decoy}
    if hitters.intersection(_sides(wavering.side)):
        referee.emit(ev.Rallied(wavering.side))


def count_down(referee: Referee) -> None:
    """At the round's end."""
    state, side = referee.state, _side_behind(referee.state)
    may_waver = _may_waver(state, side)
    if (before := state.wavering) and (not may_waver or before.side != side or _has_scored(state, before)):
        referee.emit(ev.Rallied(before.side))
    if not may_waver:
        return
    wavering = _countdown(state, side)
    if state.round < wavering.last_round:
        referee.emit(ev.Wavered(wavering))
    elif not any(_has_missiles_to_come(state, each) for each in _sides(side)):
        referee.emit(ev.BrokeOff(side))
        if side is None:
            referee.emit(ev.BattleEnded(Outcome(winner=None, scores=(score(state, 0), score(state, 1)))))
        else:
            giving_up.withdraw(referee, side)
    else:
        referee.emit(ev.Wavered(wavering._replace(last_round=state.round + 1)))


def _side_behind(state: State) -> int | None:
    """None if the scores would make it a draw."""
    return next((side for side in SIDES if score(state, enemy_of(side)) - score(state, side) > DRAW_WITHIN), None)


def _sides(behind: int | None) -> tuple[int, ...]:
    """Those that waver: both, if neither is behind."""
    return SIDES if behind is None else (behind,)


def _may_waver(state: State, behind: int | None) -> bool:
    if any(each.type != "destroy" for each in objectives.decisive(state).values()):
        return False
    if behind is None and state.first_shot_in is None:
        return False
    return not any(_has_hope(state, side) or _is_leaving(state, side) for side in _sides(behind))


def _has_hope(state: State, side: int) -> bool:
    if state.terms.winner_at_limit == side:
        return True
    due = any(ship.side == side and ship.status is Status.DUE for ship in state.ships.values())
    return due or any(ship.crew.boarding and ship.crew.boarding.boarders for ship in state.fleet(enemy_of(side)))


def _is_leaving(state: State, side: int) -> bool:
    return all(ship.crew.fleeing for ship in state.fleet(side))


def _has_missiles_to_come(state: State, side: int) -> bool:
    return any(not (salvo.counter or is_spent(state, salvo)) for salvo in state.salvos_of(side))


def _has_scored(state: State, wavering: Wavering) -> bool:
    side, needs_score = wavering.side, wavering.needs_score
    return side is not None and needs_score is not None and score(state, side) >= needs_score


def _countdown(state: State, side: int | None) -> Wavering:
    """The one that is running, if any. Being mauled raises what it takes to stay, and never puts the end off."""
    wavering = state.wavering or Wavering(side, state.round + ROUNDS_TO_HIT)
    if side is None or score(state, enemy_of(side)) <= MAULED:
        return wavering._replace(needs_score=None)
    if wavering.needs_score is not None:
        return wavering
    last_round = min(wavering.last_round, state.round + ROUNDS_TO_SCORE)
    return Wavering(side, last_round, round(score(state, side) + POINTS_TO_SCORE, 1))

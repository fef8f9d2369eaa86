"""Who has won."""

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.setup import SIDES, enemy_of
from tactical.battle.ship import Ship, Status
from tactical.battle.state import Outcome, State

_DRAW_WITHIN = 5


def share_lost(ship: Ship) -> float:
    """How much of a ship's cost the enemy scores."""
    if ship.status in (Status.DESTROYED, Status.STRUCK):
        return 1
    return 0.5 if ship.status is Status.WITHDRAWN or ship.disabled or ship.fleeing else 0


def score(state: State, side: int) -> float:
    """The percentage of the enemy's cost that a side has accounted for."""
    enemies = [ship for ship in state.ships.values() if ship.side != side]
    return round(100 * sum(share_lost(s) * s.design.cost for s in enemies) / sum(s.design.cost for s in enemies), 1)


def end_if_won(referee: Referee) -> None:
    """A side loses when it has no ship in action and no missile in flight."""
    state = referee.state
    beaten = [side for side in SIDES if not state.fleet(side) and not state.salvos_of(side)]
    if beaten and not state.hits:
        _end(referee, enemy_of(beaten[0]) if len(beaten) == 1 and state.fleet(enemy_of(beaten[0])) else None)


def close_round(referee: Referee) -> None:
    """Ruling: once all that a side has left is fleeing, it gets away; nobody need play out the chase."""
    state = referee.state
    for side in SIDES:
        fleet = state.fleet(side)
        for ship in fleet if all(ship.fleeing for ship in fleet) else ():
            referee.emit(ev.ShipBeaten(ship.id, Status.WITHDRAWN, "it broke off"))
    end_if_won(referee)
    if state.outcome is None and state.round >= state.terms.round_limit:
        _end(referee, None, timed_out=True)


def _end(referee: Referee, winner: int | None, timed_out: bool = False) -> None:
    """With no winner named, the scores decide."""
    scores = (score(referee.state, 0), score(referee.state, 1))
    if winner is None and abs(scores[0] - scores[1]) > _DRAW_WITHIN:
        winner = scores.index(max(scores))
    referee.emit(ev.BattleEnded(Outcome(winner=winner, scores=scores, timed_out=timed_out)))

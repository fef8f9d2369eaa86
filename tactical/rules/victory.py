"""Who has won."""

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.setup import SIDES, enemy_of
from tactical.battle.ship import BEATEN, Ship, Status
from tactical.battle.state import Outcome, State
from tactical.rules import objectives
from tactical.rules.movement import tractors
from tactical.rules.special_orders import carriers

DRAW_WITHIN = 5
HALF_BEATEN = 0.5
"""The share of its cost that a disabled, fleeing or withdrawn ship gives away."""


def share_lost(state: State, ship: Ship) -> float:
    """How much of a ship's cost the enemy scores. One that got away unseen, or as it was meant to, gives nothing."""
    if ship.status in BEATEN:
        return 1
    if ship.status is Status.WITHDRAWN:
        gone_with = state.ships[ship.berth.carrier] if ship.berth.carrier else ship
        return (
            0 if gone_with.last_resorts.starfell == "untraced" or objectives.is_home(state, gone_with) else HALF_BEATEN
        )
    return HALF_BEATEN if ship.disabled or ship.crew.fleeing else 0


def score(state: State, side: int) -> float:
    """The percentage of the enemy's cost that a side has accounted for."""
    enemies = [ship for ship in state.ships.values() if ship.side != side]
    lost = sum(_cost(ship, share_lost_here(state, ship)) for ship in enemies)
    return round(100 * lost / sum(_cost(ship, 1 - _share_lost_before(ship)) for ship in enemies), 1)


def share_lost_here(state: State, ship: Ship) -> float:
    return max(0, share_lost(state, ship) - _share_lost_before(ship))


def _share_lost_before(ship: Ship) -> float:
    """Ruling: a ship that came disabled had already given away half of its cost, and has only the rest to lose."""
    return HALF_BEATEN if ship.origin.disabled else 0


def _cost(ship: Ship, share: float) -> float:
    return ship.design.cost * (ship.damage.craft_lost + ship.craft * share)


def _has_ships(state: State, side: int) -> bool:
    return any(ship.side == side and ship.status in (Status.ACTIVE, Status.DUE) for ship in state.ships.values())


def end_if_won(referee: Referee) -> None:
    """Objectives come first. Then a side loses with no ship in action or on its way, and no missile in flight."""
    state = referee.state
    if state.hits:
        return
    carriers.go_with_their_carriers(referee)
    met = {each.side: index for index, each in objectives.decisive(state).items() if objectives.is_met(state, index)}
    failed = {enemy_of(side): index for side in SIDES if (index := objectives.has_failed(state, side)) is not None}
    if not met and len(failed) == len(SIDES):
        # Ruling: a draw whatever the scores, or it would pay to destroy the prize that both sides need.
        referee.emit(ev.BattleEnded(Outcome(winner=None, scores=(score(state, 0), score(state, 1)))))
        return
    met = met or failed
    beaten = [side for side in SIDES if not _has_ships(state, side) and not state.salvos_of(side)]
    if len(met) == 1:
        ((winner, objective),) = met.items()
        _end(referee, winner, objective=objective)
    elif met or beaten:
        outright = not met and len(beaten) == 1 and _has_ships(state, enemy_of(beaten[0]))
        _end(referee, enemy_of(beaten[0]) if outright else None)


def _is_getting_away(state: State, ship: Ship) -> bool:
    caught = (ship.crew.boarding and ship.crew.boarding.boarders) or tractors.is_held(state, ship)
    return ship.crew.fleeing and not caught


def close_round(referee: Referee) -> None:
    """Ruling: once all that a side has left is fleeing, and free, it gets away; nobody need play out the chase."""
    state = referee.state
    for side in SIDES:
        fleet = state.fleet(side)
        for ship in fleet if all(_is_getting_away(state, ship) for ship in fleet) else ():
            referee.emit(ev.ShipBeaten(ship.id, Status.WITHDRAWN, "it broke off"))
    objectives.count_rounds(referee)
    end_if_won(referee)
    if state.outcome is None and state.round >= state.terms.round_limit:
        _end(referee, state.terms.winner_at_limit, timed_out=True)


def _end(referee: Referee, winner: int | None, timed_out: bool = False, objective: int | None = None) -> None:
    """With no winner named, the scores decide."""
    scores = (score(referee.state, 0), score(referee.state, 1))
    if winner is None and abs(scores[0] - scores[1]) > DRAW_WITHIN:
        winner = scores.index(max(scores))
    referee.emit(ev.BattleEnded(Outcome(winner=winner, scores=scores, timed_out=timed_out, objective=objective)))

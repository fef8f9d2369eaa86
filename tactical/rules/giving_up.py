"""Withdrawing the fleet, and conceding. Either may come with any order."""

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Status
from tactical.battle.state import Outcome
from tactical.condition import condition_of
from tactical.rules.victory import score


def withdraw(referee: Referee, side: int) -> None:
    """Ruling: every ship flees, and so gets away at the round's end. One that cannot steer strikes."""
    if side not in referee.state.withdrawing:
        referee.emit(ev.FleetWithdrew(side))
    for ship in list(referee.state.ships.values()):
        if ship.side != side or ship.crew.fleeing:
            continue
        if ship.status is Status.DUE:
            referee.emit(ev.ShipBeaten(ship.id, Status.WITHDRAWN, "it was called off"))
        elif ship.active and condition_of(ship).steers:
            referee.emit(ev.ShipFleeing(ship.id, "it is ordered to withdraw"))
        elif ship.active:
            referee.emit(ev.ShipBeaten(ship.id, Status.STRUCK, "the fleet withdraws and it cannot run"))


def concede(referee: Referee, side: int) -> None:
    scores = (score(referee.state, 0), score(referee.state, 1))
    referee.emit(ev.BattleEnded(Outcome(winner=enemy_of(side), scores=scores, conceded=True)))

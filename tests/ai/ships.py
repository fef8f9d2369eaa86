"""What the bots' tests share."""

from tactical.battle.legs import trace
from tactical.lab.roster import stock_recruit
from tests.factories import placed


def stock(ship, *where, **fields):
    return placed(stock_recruit(ship).design, *where, **fields)


def end_of(state, move):
    ship = state.ships[move.ship]
    return trace(ship.at, ship.heading, move.legs)

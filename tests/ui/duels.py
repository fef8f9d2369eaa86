"""Small battles for screen tests, of ships that no rebalancing touches."""

from tactical.saves.save_format import Header
from tests.factories import design, placed, setup_of, turret


def duel(players=("human", "cadet"), name="Aster", at=(0, 0), names=("", ""), **terms):
    ship = design(weapons=[turret(barrels=2)])
    setup = setup_of(placed(ship, at, speed=3, name=name), placed(ship, (0, -9), "S", name="Briar"), **terms)
    return Header(players=players, names=names, seed=1, setup=setup)

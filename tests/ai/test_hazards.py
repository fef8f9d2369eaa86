"""The price that the captain puts on debris is what the rule would take."""

from statistics import fmean

import pytest

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.hazards import tolls
from tactical.ai.captain.move_ends import move_ends_of
from tactical.battle.legs import Leg
from tactical.battle.referee import Referee
from tactical.battle.setup import Terrain
from tactical.damage import resolver_of
from tactical.dice import SeededDice
from tactical.hexes import Hex
from tactical.rules.movement import debris
from tactical.rules.movement.helm import helm_of
from tests.factories import change, design, placed, state_of


def heading_for_debris(damage, speed, of=None, **fields):
    ship = placed(of, (3, 2), speed=speed, **fields)
    return state_of(ship, damage=damage, terrain=[Terrain("debris", Hex(3, 2 - speed))])


def price_of_holding_course(state):
    ship, appraisal = state.ships["A"], Appraisal(state)
    ends = move_ends_of(ship, helm_of(state, ship))
    straight_on = ends.plots.index((ship.speed, (Leg.FORWARD,) * ship.speed))
    return tolls(appraisal, ship, ends)[straight_on] / appraisal.importance("A")


def fight_lost(state, seed):
    after = state.copy()
    debris.enter(Referee(after, SeededDice(seed)), after.ships["A"])
    return 1 - resolver_of(after).status(after.ships["A"]).fight_left


@pytest.mark.parametrize(
    ("damage", "speed", "fit"),
    [
        ("tracks", 3, {}),
        ("tracks", 8, {}),
        ("tracks", 8, {"defenses": ["deflection-inducer"]}),
        ("compartments", 8, {"hull": "medium-freighter"}),
        ("compartments", 8, {}),
    ],
)
def test_the_price_of_debris_is_near_what_it_takes_when_rolled(damage, speed, fit):
    state = heading_for_debris(damage, speed, design(**fit))
    rolled = fmean(fight_lost(state, seed) for seed in range(300))
    assert rolled > 0
    # The price also counts the systems that fail, which take nothing from a ship's fight.
    assert 0.8 * rolled < price_of_holding_course(state) < 2 * rolled


def test_debris_costs_a_squadron_nothing():
    prices = [price_of_holding_course(heading_for_debris("tracks", 4, design("fighter"), craft=n)) for n in (1, 6)]
    assert prices[0] > prices[1] == 0


def test_debris_costs_nothing_more_once_it_has_struck_in_this_round():
    state = heading_for_debris("tracks", 4)
    change(state, "A", debris_in=state.round)
    assert price_of_holding_course(state) == 0

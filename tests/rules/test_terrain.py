import pytest
from hypothesis import given
from hypothesis import strategies as st

from tactical.battle import events as ev
from tactical.battle.orders import MoveOrder, Shot
from tactical.battle.setup import Chart, Terrain
from tactical.battle.ship import Status
from tactical.battle.state import Step
from tactical.checks import Quality, total
from tactical.dice import SeededDice
from tactical.hexes import CENTRE, Hex
from tactical.rules import moves
from tactical.rules.fire import gunnery
from tactical.rules.fire.volleys import volleys
from tactical.rules.terrain import is_blocked
from tests.factories import design, events, placed, referee_of, state_of, turret

nearby = st.sampled_from(list(CENTRE.within(5)))


def asteroids(*places):
    return Chart(30, tuple(Terrain("asteroid", Hex(*place)) for place in places))


def duel(*terrain):
    return state_of(placed(design(weapons=[turret()])), placed(design("light-cruiser"), at=(0, -2)), terrain=terrain)


def coast(ship, *terrain):
    referee = referee_of(state_of(ship, terrain=terrain), rest=SeededDice(1))
    moves.carry_out(referee, Step.MOVE_MEDIUM, 0, MoveOrder())
    return referee


def test_an_asteroid_blocks_fire_through_it_but_not_into_it():
    assert gunnery.ask(duel(Terrain("asteroid", Hex(0, -1))), Step.FIRE_BEAMS, 0) is None
    assert gunnery.ask(duel(Terrain("asteroid", Hex(0, -2))), Step.FIRE_BEAMS, 0) is not None


def test_a_line_along_an_edge_is_blocked_only_if_both_hexes_block():
    charts = [asteroids((1, 0)), asteroids((1, -1)), asteroids((1, 0), (1, -1))]
    assert [is_blocked(chart, CENTRE, Hex(2, -1)) for chart in charts] == [False, False, True]


@given(st.lists(nearby, min_size=8, max_size=25), nearby)
def test_line_of_fire_is_mutual(rocks, one):
    chart = asteroids(*rocks)
    for other in CENTRE.within(5):
        assert is_blocked(chart, one, other) == is_blocked(chart, other, one)


@pytest.mark.parametrize("radius", [2, 4])
def test_a_planets_outer_ring_does_not_block_fire_and_deeper_hexes_do(radius):
    chart = Chart(30, (Terrain("planet", CENTRE, radius),))
    assert [is_blocked(chart, Hex(q, -9), Hex(q, 9)) for q in (radius, radius - 1)] == [False, True]


@pytest.mark.parametrize(
    ("radius", "q", "status"),
    [(2, 0, Status.DESTROYED), (2, 1, Status.ACTIVE), (4, 1, Status.DESTROYED), (4, 2, Status.ACTIVE)],
)
def test_crossing_a_planets_impact_zone_destroys_a_ship(radius, q, status):
    referee = coast(placed(at=(q, 5), speed=10), Terrain("planet", CENTRE, radius))
    assert referee.state.ships["A"].status is status


@pytest.mark.parametrize(("speed", "status"), [(1, Status.ACTIVE), (2, Status.DESTROYED)])
def test_an_impact_zone_is_safe_only_at_speed_1(speed, status):
    referee = coast(placed(at=(0, 1), speed=speed), Terrain("planet", CENTRE, 2))
    assert referee.state.ships["A"].status is status


@pytest.mark.parametrize(("places", "penalty"), [([-1], 2), ([-2], 2), ([-1, -2], 2), ([0], 0), ([-3], 0)])
def test_debris_is_plus_2_to_fire_into_or_through_it(places, penalty):
    ((_, volley),) = volleys(duel(*(Terrain("debris", Hex(0, r)) for r in places)), [Shot("A", 0, "1")])
    assert total(volley.attempts()[0].modifiers) == penalty


@pytest.mark.parametrize(
    ("speed", "defenses", "hits"),
    [(1, [], 0), (2, [], 1), (5, [], 2), (3, ["deflection-inducer"], 0), (4, ["deflection-inducer"], 1)],
)
def test_debris_is_an_ordinary_hit_for_each_2_points_of_speed_or_each_4_behind_a_screen(speed, defenses, hits):
    referee = coast(placed(design(defenses=defenses), speed=speed), Terrain("debris", Hex(0, -2), 1))
    assert [hit.quality for hit in events(referee, ev.HitLanded)] == [Quality.ORDINARY] * hits


@pytest.mark.parametrize("fit", [{"hull": "medium-freighter"}, {"hull": "light-cruiser"}, {"plating": "all"}])
def test_a_debris_hit_is_one_even_roll_whatever_the_armor(fit):
    referee = coast(placed(design(**fit), speed=2), Terrain("debris", Hex(0, -2)))
    assert [roll.situation for roll in events(referee, ev.DamageRolled)] == [0]

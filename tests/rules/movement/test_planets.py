"""Slingshots, landing, stations and ground bases."""

from itertools import product
from random import Random

import pytest

from tactical.battle import events as ev
from tactical.battle.legs import Leg
from tactical.battle.orders import Act, IllegalOrder, Move, MoveOrder
from tactical.battle.setup import Terrain
from tactical.battle.ship import Health, Status
from tactical.battle.state import Hit, Step
from tactical.checks import Quality
from tactical.hexes import CENTRE, Hex
from tactical.rules import moves, terrain
from tactical.rules.movement import tractors
from tactical.rules.movement.helm import helm_of
from tactical.rules.ordnance import launch, missiles
from tactical.rules.sensors import tracking
from tests.factories import change, design, events, placed, rack, state_of, turret
from tests.rules.arsenal import fire, land, next_round, ordered, scripted, send, targets, volley_at
from tests.rules.fleets import give, offered

PLANET = Terrain("planet", CENTRE, 2)
ROCK = Terrain("asteroid", CENTRE)
F, LEFT, RIGHT = Leg.FORWARD, Leg.SLING_LEFT, Leg.SLING_RIGHT


def fly(state, speed, *legs):
    ordered(moves, Step.MOVE_MEDIUM, state, MoveOrder((Move("A", speed, legs),)))
    return state.ships["A"]


def passing(q, speed=2):
    return state_of(placed(at=(q, 0), speed=speed), terrain=[PLANET])


def test_a_slingshot_turns_a_hexside_toward_the_planet_for_no_point_and_no_maneuver():
    state = passing(3, speed=3)
    ship = fly(state, 3, LEFT, *[Leg.ROLL_RIGHT] * helm_of(state, state.ships["A"]).maneuvers)
    assert (ship.heading, ship.at) == ("NW", (3, -3))


@pytest.mark.parametrize(
    ("q", "legs", "reason"),
    [
        (4, (LEFT, F, F), "on or next to it"),
        (3, (RIGHT, F, F), "toward a planet"),
        (-3, (LEFT, F, F), "toward a planet"),
        (3, (LEFT, F, LEFT, F), "one free turn"),
    ],
)
def test_a_slingshot_is_from_on_or_next_to_the_planet_toward_it_and_once_a_round(q, legs, reason):
    with pytest.raises(IllegalOrder, match=reason):
        fly(passing(q), 2, *legs)


def test_the_free_turn_may_come_in_mid_move_and_again_next_round():
    state = state_of(placed(at=(3, 1), speed=2), terrain=[PLANET])
    fly(state, 2, F, F, LEFT)
    next_round(state)
    assert fly(state, 2, F, LEFT, F).heading == "SW"


def test_a_ship_that_hits_a_planet_stops_there_and_scores_in_full():
    state = state_of(placed(at=(0, 3), speed=6), terrain=[PLANET])
    ship = fly(state, 6, *[F] * 6)
    next_round(state)
    moves.drift(scripted(state))
    assert (ship.status, state.ships["A"].at) == (Status.DESTROYED, CENTRE)


@pytest.mark.parametrize(("speed", "may"), [(0, True), (1, True), (2, False)])
def test_a_ship_lands_on_an_asteroid_at_speed_1_or_less(speed, may):
    assert bool(offered(state_of(placed(speed=speed), terrain=[ROCK]), Act.LAND)) is may


def test_a_ship_lands_on_a_planet_only_after_a_whole_round_stopped_over_it():
    state = state_of(placed(at=(0, 3), speed=1), terrain=[PLANET])
    may = []
    for move in ((1, F), (0,), (0,)):
        fly(state, *move)
        may.append(bool(offered(state, Act.LAND)))
        next_round(state)
    assert may == [False, False, True]


def test_there_is_no_landing_in_open_space():
    assert offered(state_of(placed(at=(0, 3)), terrain=[PLANET]), Act.LAND) == {}


def test_a_landed_ship_stays_put_until_it_takes_off():
    state = state_of(placed(speed=1), terrain=[ROCK])
    give(state, Act.LAND)
    assert (state.ships["A"].speed, moves.ask(state, Step.MOVE_MEDIUM, 0)) == (0, None)
    give(state, Act.TAKE_OFF)
    assert fly(state, 2, F, F).at == (0, -2)


@pytest.mark.parametrize(("ground", "landed", "steps"), [(ROCK, True, 2), (ROCK, False, None), (PLANET, True, None)])
def test_a_ship_landed_on_an_asteroid_is_plus_2_to_hit(ground, landed, steps):
    state = state_of(placed(design(weapons=[turret()]), (0, 1)), placed(landed=landed), terrain=[ground])
    assert dict(volley_at(state).attempts()[0].modifiers).get("on an asteroid") == steps


def siege(distance, weapon="maser", ground=(PLANET,), landed=True, sensors=False, **fields):
    """Ship 1 is at the planet's centre, and ship A due south of it."""
    ship = design("light-cruiser", weapons=[turret(weapon)], **fields)
    return state_of(
        placed(ship, (0, distance)), placed(ship, heading="S", landed=landed), terrain=ground, sensors=sensors
    )


@pytest.mark.parametrize(("distance", "landed", "may"), [(5, True, True), (6, True, False), (5, False, False)])
def test_a_landed_ship_is_not_screened_by_its_planet_but_reaches_only_three_hexes_beyond(distance, landed, may):
    assert bool(targets(siege(distance, "heavy-matter-beam", landed=landed))) is may


def test_other_cover_still_screens_a_landed_ship():
    assert targets(siege(4, ground=(PLANET, Terrain("asteroid", Hex(0, 3))))) == ()


@pytest.mark.parametrize(("distance", "may"), [(5, True), (6, False)])
def test_missiles_keep_to_the_same_three_hexes_both_ways(distance, may):
    state = siege(distance, launchers=[rack()])
    assert [bool(launch.ask(state, Step.LAUNCH, side)) for side in (0, 1)] == [may, may]


def test_a_missile_slows_down_to_reach_a_base_in_the_impact_zone():
    state = siege(5, launchers=[rack()])
    send(state, 1)
    while "m1" in state.salvos and not state.salvos["m1"].arrived:
        next_round(state)
        missiles.fly(scripted(state))
    assert state.salvos["m1"].at == CENTRE


@pytest.mark.parametrize(
    ("weapon", "air", "may"), [("matter-beam", True, False), ("matter-beam", False, True), ("maser", True, True)]
)
def test_matter_beams_cannot_fire_at_the_surface_of_a_planet_with_air(weapon, air, may):
    assert bool(targets(siege(3, weapon, [Terrain("planet", CENTRE, 2, air)]))) is may


def test_sensors_track_into_and_out_of_a_base_deep_in_a_planet():
    state = siege(4, sensors=True)
    tracking.sweep(scripted(state, *[1] * 8))
    assert {track.target for track in state.tracks} == {"A", "1"}


def test_a_tractor_holds_a_landed_ship_but_cannot_lift_it():
    state = siege(3, "tractor-beam")
    fire(state, 1, 1)
    change(state, "1", shakes_off=False)
    tractors.exert_pulls(scripted(state))
    assert (len(state.locks), state.ships["1"].at) == (1, CENTRE)


@pytest.mark.parametrize("seed", range(3))
def test_line_of_fire_is_mutual_for_every_pair_of_hexes_landed_or_not(seed):
    random, places = Random(seed), list(CENTRE.within(5))
    planets = [
        Terrain("planet", random.choice(places), radius, air) for radius, air in ((2, True), (2 + seed // 2 * 2, False))
    ]
    rocks = [Terrain("asteroid", at) for at in random.sample(places, 8)]
    state = state_of(terrain=planets + rocks)
    chart = state.terms.chart
    ships = [change(state, "A", at=at, landed=False) for at in places]
    ships += [change(state, "A", at=at, landed=True) for at in places if at in chart.planets | chart.asteroids]
    reasons = {
        (one.at, one.berth.landed, other.at, other.berth.landed): (
            terrain.why_no_line_of_fire(chart, one, other, vacuum_only=True),
            terrain.is_eclipsed(chart, one.at, other.at),
        )
        for one, other in product(ships, repeat=2)
    }
    assert all(reason == reasons[pair[2:] + pair[:2]] for pair, reason in reasons.items())
    assert {reason for reason, _ in reasons.values()} == {
        None,
        "behind cover",
        "too far from the planet",
        "stopped by air",
    }


def station(**fields):
    text = """{name: Post, hull: light-platform, power_plants: [{type: quantum-cell, size: 9, zone: AC}],
        weapons: [{type: maser, mount: turret, zone: F}], systems: [{type: command-deck, zone: AC}]}"""
    return placed(design(text=text), **fields)


def test_a_station_fights_but_takes_no_helm_orders_and_never_takes_off():
    state = state_of(station(landed=True), placed(at=(0, -3)), terrain=[PLANET])
    assert (targets(state), moves.ask(state, Step.MOVE_MEDIUM, 0), offered(state, Act.TAKE_OFF)) == (
        ("1",),
        None,
        {},
    )


@pytest.mark.parametrize(("landed", "harmed"), [(False, True), (True, False)])
def test_under_tracks_a_hit_on_an_empty_zone_of_a_ground_base_goes_no_further(landed, harmed):
    state = state_of(placed(design(weapons=[turret()])), station(landed=landed), terrain=[PLANET], damage="tracks")
    base = state.ships["1"]
    cleared = tuple(Health.DESTROYED if system.zone == "F" else Health.SOUND for system in base.design.systems)
    change(state, "1", health=cleared)
    state.hits = (Hit(ship="A", mount=0, target="1", quality=Quality.AMAZING, aspect="forward"),)
    referee = land(state, *[1] * 9)
    assert events(referee, ev.ZoneStruck)[0].zone == "F"
    assert bool(events(referee, ev.SystemFailed)) is harmed

import pytest

from tactical.battle import events as ev
from tactical.battle.orders import Launch
from tactical.battle.ship import Status
from tactical.hexes import Hex
from tactical.rules.ordnance import flight_paths, launch, missiles
from tests.factories import change, design, events, placed, state_of
from tests.rules.arsenal import cruiser, next_round, scripted, send, stocked

FUSION_AGE_SHIP = """
name: Old
hull: destroyer
power_plants: [{type: fusion-generator, size: 20}, {type: fuel-tank, size: 5}]
engines: [{type: fusion-torch, size: 16}]
systems: [command-deck, air-space-radar, life-support-unit]
"""


def archer(propulsion, target, speed=0):
    launcher = stocked("missile-rack", propulsion, "plasma", 1)
    return state_of(placed(design(launchers=[launcher]), speed=speed), target)


def old_ship(hexes):
    return placed(design(text=FUSION_AGE_SHIP), (0, -hexes))


def fly(state, rounds):
    referee = scripted(state)
    for _ in range(rounds):
        next_round(state)
        missiles.fly(referee)
    return referee


def speeds(state, rounds):
    send(state, 1)
    return [move.speed for move in events(fly(state, rounds), ev.SalvoMoved)]


@pytest.mark.parametrize(
    ("propulsion", "expected"),
    [
        ("rocket-chemical", [2, 4, 4]),
        ("missile-light-pl6", [4, 8, 8]),
        ("missile-heavy-pl6", [3, 6, 9, 12, 12]),
        ("missile-light-pl7", [6, 12, 18, 24, 24]),
        ("missile-light-pl8", [8, 16, 24, 32, 40, 48, 48]),
    ],
)
def test_a_missile_gains_its_acceleration_each_round_of_its_endurance_and_then_coasts(propulsion, expected):
    assert speeds(archer(propulsion, old_ship(500)), len(expected)) == expected


@pytest.mark.parametrize(
    ("propulsion", "expected"),
    [
        ("rocket-chemical", [2, 2, 2]),
        ("missile-light-pl6", [2, 2, 2]),
        ("missile-heavy-pl6", [2, 2, 2, 3, 3]),
        ("missile-light-pl7", [8, 14]),
    ],
)
def test_against_a_modern_ship_a_fusion_age_missile_has_a_tenth_of_its_acceleration(propulsion, expected):
    assert speeds(archer(propulsion, cruiser((0, -500)), speed=2), len(expected)) == expected


@pytest.mark.parametrize(("target", "rounds"), [(old_ship(8), 2), (cruiser((0, -8)), None)])
def test_the_time_of_arrival_allows_for_the_age_of_the_target(target, rounds):
    state = archer("missile-light-pl6", target)
    assert flight_paths.rounds_to_arrive(state, launch.on_the_rail(state, Launch("A", 0, 1, "1"))) == rounds


def spent():
    """The salvo m1 is twelve hexes north of A at speed 8, and eighteen short of its target."""
    state = archer("missile-light-pl6", old_ship(30))
    send(state, 1)
    fly(state, 2)
    assert flight_paths.is_spent(state, state.salvos["m1"])
    return state


def test_a_spent_missile_attacks_a_ship_that_stays_on_its_line():
    state = spent()
    assert flight_paths.rounds_to_arrive(state, state.salvos["m1"]) == 3
    fly(state, 3)
    assert (state.salvos["m1"].at, state.salvos["m1"].arrived) == ((0, -30), True)


def test_a_spent_missile_cannot_follow_a_sidestep_and_is_gone_once_it_has_passed():
    state = spent()
    change(state, "1", at=Hex(1, -30))
    fly(state, 2)
    assert state.salvos["m1"].at == (0, -28)
    assert [lost.cause for lost in events(fly(state, 1), ev.SalvoLost)] == ["burned out and went wide"]


def test_a_spent_missile_that_is_being_outrun_is_gone():
    state = spent()
    change(state, "1", speed=9)
    fly(state, 1)
    assert not state.salvos


@pytest.mark.parametrize(("at", "kept"), [((0, -30), True), ((1, -30), False)])
def test_a_beaten_sides_spent_missile_holds_the_battle_open_only_while_dead_on_course(at, kept):
    state = spent()
    change(state, "A", status=Status.DESTROYED)
    change(state, "1", at=Hex(*at))
    fly(state, 1)
    assert bool(state.salvos) is kept


@pytest.mark.parametrize(("at", "threat"), [((0, -30), True), ((1, -30), False)])
def test_a_spent_missile_is_a_threat_only_while_dead_on_course(at, threat):
    state = spent()
    change(state, "1", at=Hex(*at))
    assert flight_paths.is_a_threat(state, state.salvos["m1"]) is threat

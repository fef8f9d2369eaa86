"""A's crew is trained, with a score of 12. The contact is a destroyer, +1 for its size, unless a test says not."""

from dataclasses import replace

import pytest

from tactical.battle import events as ev
from tactical.battle.legs import Leg
from tactical.battle.orders import DeployOrder, Move, MoveOrder, PowerOrder
from tactical.battle.power import Draw, PowerSettings
from tactical.battle.setup import Terrain
from tactical.battle.ship import Boxes, Health, Status, Trouble
from tactical.battle.state import Step
from tactical.battle.view import view_for
from tactical.checks import total
from tactical.condition import condition_of
from tactical.hexes import Heading, Hex
from tactical.rules import edge, moves
from tactical.rules.fire import gunnery
from tactical.rules.ordnance import deployment
from tactical.rules.power import sharing
from tactical.rules.sensors import probes, tracking
from tactical.rules.sensors.sensor_checks import best_look, sensor_sets
from tests.factories import (
    battle_of,
    change,
    design,
    events,
    placed,
    play_to,
    rack,
    referee_of,
    set_health,
    state_of,
    turret,
)

RADAR = "multiband-radar"
ALL_ROUND = {"type": RADAR, "count": 4}


class Always:
    """Dice that all come up the same, or as near as they can."""

    def __init__(self, face):
        self.face = face

    def roll(self, sides):
        return min(self.face, sides)


def watching(*systems, at=(0, -4), contact=None, weapons=(), **terms):
    """A with just these sensors, and a contact that has none working."""
    of = design(systems=list(systems), weapons=list(weapons))
    places = at if isinstance(at, list) else [at]
    state = state_of(placed(of), [placed(contact, at=each) for each in places], **{"sensors": True} | terms)
    for ship in list(state.ships):
        set_health(state, ship, "mass-detector", Health.OUT, 1)
    return state


def sweep(state, *rolls, rest=1):
    referee = referee_of(state, *rolls, rest=rest and Always(rest))
    tracking.sweep(referee)
    return referee


def steps(state):
    return total(best_look(state, state.ships["A"], state.ships["1"].at, state.ships["1"]))


def tracked(state, target="1"):
    return tracking.is_tracked(state, 0, target)


def still_tracked(state):
    tracking.drop_lost_tracks(referee_of(state))
    return tracked(state)


@pytest.mark.parametrize(("rolls", "found"), [((11, 1), True), ((11, 2), False)])
def test_a_contact_becomes_a_target_on_a_passed_check(rolls, found):
    state = watching(RADAR, weapons=[turret()])
    sweep(state, *rolls, rest=None)
    assert tracked(state) is found
    assert (gunnery.ask(state, Step.FIRE_BEAMS, 0) is not None) is found


@pytest.mark.parametrize(("distance", "band"), [(0, -3), (1, -3), (2, 0), (10, 0), (11, 1), (20, 1), (21, 3), (40, 3)])
def test_range_modifies_a_sensor_check(distance, band):
    assert steps(watching(RADAR, at=(0, -distance))) == 1 + band


def test_nothing_is_checked_beyond_long_range():
    assert events(sweep(watching(RADAR, at=(0, -41))), ev.SensorChecked) == []


@pytest.mark.parametrize(("hull", "size"), [("fighter", 3), ("light-cruiser", 0)])
def test_a_small_contact_is_harder_to_track(hull, size):
    assert steps(watching(RADAR, contact=design(hull))) == size


@pytest.mark.parametrize(("fired_in", "bonus"), [(4, -3), (3, 0)])
def test_a_contact_that_fired_last_round_is_easier_to_track(fired_in, bonus):
    state = watching(RADAR)
    state.round = 5
    change(state, "1", fired_in=fired_in)
    assert steps(state) == 1 + bonus


@pytest.mark.parametrize(("serves", "bonus"), [(RADAR, -2), ("mass-detector", 0)])
def test_a_sensor_computer_helps_only_the_sensor_that_it_serves(serves, bonus):
    assert steps(watching(RADAR, "computer-core-good", {"type": "sensor-control-good", "serves": serves})) == 1 + bonus


def test_a_damaged_ship_sees_worse():
    state = watching(RADAR)
    change(state, "A", trouble=Trouble.DISABLED)
    assert steps(state) == 1 + 2


@pytest.mark.parametrize(
    ("sensor", "defense", "penalty"),
    [
        (RADAR, "jammer", 2),
        ("ladar", "jammer", 0),
        (RADAR, "stealth-hull", 2),
        ("ladar", "stealth-hull", 2),
        ("mass-detector", "stealth-hull", 0),
        ("mass-detector", "stealth-shield", 3),
        (RADAR, "cloaking-unit", 4),
        (RADAR, "stardrive-scrambler", 0),
        (RADAR, "chaff", 0),
    ],
)
def test_each_countermeasure_hinders_the_sensors_that_it_should(sensor, defense, penalty):
    state = watching(sensor, sensor, contact=design(defenses=[defense]))
    assert steps(state) == 1 + penalty


@pytest.mark.parametrize(("sensor", "penalty"), [(RADAR, 1), ("mass-detector", 0)])
def test_launched_chaff_hinders_all_but_a_mass_detector(sensor, penalty):
    state = watching(sensor, sensor, contact=design(defenses=["chaff"]))
    change(state, "1", chaff_until=3)
    assert steps(state) == 1 + penalty


@pytest.mark.parametrize(
    ("sensor", "silent", "modifier"),
    [
        ("em-detector", False, -2),
        ("em-detector", True, 2),
        ("ce-passive-array", False, -4),
        ("ce-passive-array", True, 0),
    ],
)
def test_listening_sensors_hear_a_ship_whose_radar_is_on(sensor, silent, modifier):
    state = watching(sensor, contact=design(systems=[RADAR]))
    change(state, "1", power_settings=PowerSettings(silent=silent))
    assert steps(state) == 1 + modifier


def test_a_jammer_radiates_and_a_ladar_does_not():
    ships = [state_of(placed(of)).ships["A"] for of in (design(defenses=["jammer"]), design(systems=["ladar"]))]
    assert [condition_of(ship).emitting for ship in ships] == [True, False]


def test_an_ir_detector_sees_hot_engines():
    state = watching("ir-detector", at=(0, -2))
    cold = steps(state)
    change(state, "1", burned_in=0)
    assert (cold, steps(state)) == (1, -1)


def test_the_omniscience_sphere_needs_no_check():
    state = watching("omniscience-sphere", at=(0, 20), contact=design(defenses=["cloaking-unit"]))
    assert sweep(state, rest=None).dice.sides == []
    assert tracked(state)


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_sensor_units_cover_forward_then_port_starboard_and_aft(count):
    state = watching({"type": RADAR, "count": count}, at=[(0, -4), (-4, 2), (4, -2), (0, 4)])
    sweep(state)
    assert [tracked(state, target) for target in "1234"] == [True] * count + [False] * (4 - count)


def test_each_kind_of_sensor_makes_one_check_and_a_tracked_ship_is_not_checked_again():
    state = watching(ALL_ROUND, "ladar")
    assert len(events(sweep(state, rest=20), ev.SensorChecked)) == 2
    sweep(state)
    assert events(sweep(state), ev.SensorChecked) == []


def test_a_track_held_by_one_ship_serves_its_whole_side():
    state = state_of([placed(), placed(design(weapons=[turret()]))], placed(at=(0, -3)), sensors=True)
    set_health(state, "B", "mass-detector", Health.OUT)
    sweep(state)
    assert [gun.ship for gun in gunnery.ask(state, Step.FIRE_BEAMS, 0).guns] == ["B"]


@pytest.mark.parametrize(
    ("systems", "limit"),
    [
        ([RADAR], 20),
        ([RADAR] * 3, 60),
        (["multiphase-radar"], 30),
        ([RADAR, "computer-core-good", {"type": "sensor-control-ordinary", "serves": RADAR}], 40),
        ([RADAR, "computer-core-good", {"type": "sensor-control-good", "serves": RADAR}], 80),
    ],
)
def test_the_contacts_that_a_set_can_track_depend_on_its_computer(systems, limit):
    state = watching(*systems)
    assert [tracking.contact_limit(state, sensor) for sensor in sensor_sets(state, state.ships["A"])] == [limit]


def test_a_set_at_its_limit_tracks_the_nearest_and_no_more():
    state = watching(RADAR, at=[(0, -distance) for distance in range(22, 1, -1)])
    sweep(state)
    assert [ship.at for ship in state.fleet(1) if not tracked(state, ship.id)] == [Hex(0, -22)]


def test_an_attack_takes_the_penalty_of_the_best_sensor_that_holds_the_track():
    state = watching("em-detector", RADAR, weapons=[turret()])
    set_health(state, "A", RADAR, Health.OUT)
    penalties = []
    for _ in range(2):
        sweep(state)
        referee = referee_of(state.copy(), rest=Always(1))
        gunnery.carry_out(referee, Step.FIRE_BEAMS, 0, gunnery.FireOrder((gunnery.Shot("A", 0, "1"),)))
        penalties.append(events(referee, ev.Fired)[0].rolls[0].check.steps)
        set_health(state, "A", RADAR, Health.SOUND)
    assert penalties == [1 + 1 + 3, 1 + 1]  # size and medium range, with the EM detector's +3 and then without


def starve(state):
    state.ships["A"] = set_health(state, "A", "quantum-cell", Health.OUT)
    sharing.carry_out(referee_of(state), Step.POWER, 0, PowerOrder((("A", PowerSettings(first=(Draw.ENGINES,))),)))


LOSSES = {
    "sensor knocked out": lambda state: set_health(state, "A", RADAR, Health.OUT),
    "no power": starve,
    "silence": lambda state: change(state, "A", power_settings=PowerSettings(silent=True)),
    "out of range": lambda state: change(state, "1", at=Hex(0, -41)),
    "behind a planet": lambda state: change(state, "1", at=Hex(0, -16)),
    "shaken": lambda state: change(state, "A", trouble=Trouble.SHAKEN),
    "disabled": lambda state: change(state, "A", trouble=Trouble.DISABLED),
    "crippled": lambda state: change(state, "A", trouble=Trouble.CRIPPLED),
    "tracker beaten": lambda state: change(state, "A", status=Status.STRUCK),
}


@pytest.mark.parametrize("cause", LOSSES)
def test_a_track_is_lost(cause):
    state = watching(RADAR, terrain=[Terrain("planet", Hex(0, -10), 2)] * (cause == "behind a planet"))
    sweep(state)
    assert still_tracked(state)
    LOSSES[cause](state)
    assert tracked(state), "it lasts to the end of the phase"
    assert not still_tracked(state)


def test_a_track_outlasts_a_turn_away_and_trouble_that_the_ship_already_had():
    state = watching(RADAR)
    change(state, "A", trouble=Trouble.SHAKEN)
    sweep(state)
    change(state, "A", heading=Heading.S)
    assert still_tracked(state)


def test_a_track_lost_after_the_fire_phase_is_gone_by_the_next_edge_check():
    battle = battle_of(placed(design(systems=["omniscience-sphere"], launchers=[rack()])), sensors=True)
    play_to(battle, Step.LAUNCH, 0)
    change(battle.state, "A", trouble=Trouble.DISABLED)
    battle.state.edge = 0  # so that it gets nothing for going without
    play_to(battle, round=2)
    assert events(battle, ev.EdgeWon)[1].checks[0].steps == 2 + 3


def test_a_silent_ship_still_tracks_with_passive_sensors():
    state = watching(RADAR, "em-detector")
    change(state, "A", power_settings=PowerSettings(silent=True))
    assert [event.sensor for event in events(sweep(state), ev.SensorChecked)] == ["EM Detector"]


def test_without_the_sensor_rules_all_is_tracked_and_nothing_is_rolled():
    state = watching(sensors=False)
    assert (sweep(state).records, tracked(state)) == ([], True)


def test_a_side_with_no_enemy_tracked_is_at_plus_3_for_the_edge():
    state = watching(RADAR)
    assert [total(edge.edge_modifiers(state, state.ships[flag])) for flag in "A1"] == [3, 3]
    sweep(state)
    assert [total(edge.edge_modifiers(state, state.ships[flag])) for flag in "A1"] == [0, 3]


def battered(state):
    set_health(state, "1", "missile-rack", Health.OUT)
    change(state, "1", rounds_left=(1,), boxes=Boxes(stun=3))


def insides(ship):
    return ship.health[0], ship.weapons.rounds_left, ship.damage.boxes.stun


@pytest.mark.parametrize(
    ("sensor", "shows"),
    [("hi-res-video", True), ("ce-passive-array", True), ("spectroanalyzer", True), ("ladar", False)],
)
def test_only_some_sensors_assess_damage(sensor, shows):
    state = watching(RADAR, sensor, at=(0, -2), contact=design(launchers=[rack()]))
    battered(state)
    sweep(state)
    assert insides(view_for(state, 0).ships["1"]) == ((Health.OUT, (1,), 3) if shows else (Health.SOUND, (4,), 0))


def test_an_assessment_shows_a_ship_as_it_stood_and_a_failed_one_shows_nothing_new():
    state = watching(RADAR, "spectroanalyzer", at=(0, -2), contact=design(launchers=[rack()]))
    battered(state)
    sweep(state)
    change(state, "1", rounds_left=(0,), boxes=Boxes(stun=9))
    state.round += 1
    sweep(state, rest=20)
    assert insides(view_for(state, 0).ships["1"]) == (Health.OUT, (1,), 3)


def deploy(state, **order):
    deployment.check(state, deployment.ask(state, Step.DEPLOY, 0), DeployOrder(**order))
    deployment.carry_out(referee_of(state), Step.DEPLOY, 0, DeployOrder(**order))


def test_a_probe_flies_out_and_lends_its_radar_until_it_is_spent():
    state = watching("probe", at=(0, -28))
    sweep(state)
    deploy(state, probes=(("A", "1"),))
    seen = []
    for state.round in range(2, 11):
        probes.fly(referee_of(state))
        sweep(state)
        seen.append(tracked(state))
    assert seen == [False, *[True] * 6, False, False]  # 3 hexes, then 9, which brings 28 within its 20
    assert (probes.probes_left(state.ships["A"]), state.ships["1"].damage.assessed.round) == (3, 8)


@pytest.mark.parametrize(
    ("move", "kept"),
    [(Move("A", 0, ()), True), (Move("A", 1, (Leg.FORWARD,)), False), (Move("A", 0, (Leg.PIVOT_LEFT,)), False)],
    ids=["holds course", "changes speed", "changes heading"],
)
def test_a_remote_network_doubles_a_sensors_ranges_until_the_ship_changes_course(move, kept):
    state = watching("air-space-radar", "remote-network", at=(0, -28))
    sweep(state)
    deploy(state, remotes=("A",))
    assert [sensor.ranges for sensor in sensor_sets(state, state.ships["A"])] == [(10, 20, 40)]
    sweep(state)
    moves.carry_out(referee_of(state), Step.MOVE_MEDIUM, 0, MoveOrder((move,)))
    assert still_tracked(state) is kept


@pytest.mark.parametrize(("sensor", "penalty"), [(RADAR, 3), ("hi-res-video", 1)])
def test_a_concealed_mount_is_sought_at_plus_3_or_plus_1_by_video(sensor, penalty):
    state = watching(sensor, at=(0, -1), contact=design(weapons=[turret(concealed=True)]), sensors=False)
    [search] = events(sweep(state, rest=20), ev.MountSought)
    assert (search.check.steps, view_for(state, 0).ships["1"].design.mounts) == (1 - 3 + penalty, {})
    sweep(state)
    assert list(view_for(state, 0).ships["1"].design.mounts) == [0]


@pytest.mark.parametrize(("level", "limit"), [(6, 5), (7, 10), (8, 20), (9, 20)])
def test_the_contacts_that_a_set_can_track_double_with_each_progress_level_up_to_8(level, limit):
    state = state_of(placed(replace(design(), progress_level=level)))
    (detector,) = sensor_sets(state, state.ships["A"])
    assert tracking.contact_limit(state, detector) == limit

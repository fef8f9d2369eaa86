import pytest

from tactical.battle.orders import Launch
from tactical.battle.ship import Health, Trouble
from tactical.battle.state import Step
from tactical.catalog.punch import Severity
from tactical.checks import total
from tactical.condition import crew_score
from tactical.damage import effects
from tactical.rules.fire import gunnery
from tactical.rules.moves import helm_of
from tactical.rules.ordnance import launch
from tests.factories import (
    change,
    design,
    placed,
    rack,
    referee_of,
    set_health,
    state_of,
    system_of,
    turret,
)
from tests.rules.arsenal import shot_steps

NONE, DEGRADED, OUT, DESTROYED = Health
SLIGHT, MODERATE, SEVERE = Severity.STUN, Severity.WOUND, Severity.MORTAL
PASS, FAIL = 12, 13
ABOARD = ["computer-core-good", {"type": "fire-control-good", "serves": "matter-beam"}, "radio-transceiver"]
ABOARD += ["jump-drive", "crew-bunkroom", "deep-stores", "cargo-bay", "hangar", "workshop"]
DELICATE = [(NONE, OUT), (OUT, OUT), (OUT, DESTROYED)]
STURDY = [(NONE, NONE), (NONE, OUT), (OUT, DESTROYED)]
GUN = [(DEGRADED, DEGRADED), (DEGRADED, OUT), (OUT, DESTROYED)]
ROOM = [(NONE, NONE), (OUT, OUT), (OUT, DESTROYED)]
HOLD = [(NONE, NONE), (OUT, OUT), (DESTROYED, DESTROYED)]
TABLE = {
    "matter-beam": GUN,
    "missile-rack": GUN,
    "jammer": STURDY,
    "symbiotic-hull": STURDY,
    "induction-engine": DELICATE,
    "mass-detector": DELICATE,
    "radio-transceiver": DELICATE,
    "jump-drive": DELICATE,
    "quantum-cell": [(NONE, OUT), (OUT, OUT), (DESTROYED, DESTROYED)],
    "command-deck": HOLD,
    "computer-core-good": ROOM,
    "crew-bunkroom": ROOM,
    "deep-stores": ROOM,
    "cargo-bay": HOLD,
    "hangar": HOLD,
    "workshop": [(DEGRADED, DEGRADED), (OUT, OUT), (DESTROYED, DESTROYED)],
}
"""For a Slight, a Moderate and a Severe failure: the result of a passed check, and of a failed one."""


def equipped(extra=(), **fields):
    ship = design(weapons=[turret()], launchers=[rack()], defenses=["jammer"], systems=[*ABOARD, *extra], **fields)
    return state_of(placed(ship, speed=4), placed(design("light-cruiser"), at=(0, -1)))


def fail(state, item, severity, roll=PASS):
    system = system_of(state.ships["A"], item)
    effects.fail(referee_of(state, roll), "A", system, severity)
    return state.ships["A"].health[system]


def helm(state, round=1):
    """Acceleration and maneuvers."""
    state.round = round
    found = helm_of(state, state.ships["A"])
    return found.fastest - state.ships["A"].speed, found.maneuvers


def steps(state, round=1):
    state.round = round
    return shot_steps(state)


@pytest.mark.parametrize("item", TABLE)
def test_each_kind_of_system_fails_by_its_own_row(item):
    severities = (SLIGHT, MODERATE, SEVERE)
    assert [tuple(fail(equipped(), item, s, roll) for roll in (PASS, FAIL)) for s in severities] == TABLE[item]


def test_degraded_twice_is_out_and_out_twice_is_destroyed():
    state = equipped()
    blows = [(SLIGHT, PASS), (SLIGHT, PASS), (SLIGHT, PASS), (MODERATE, FAIL)]
    assert [fail(state, "matter-beam", *blow) for blow in blows] == [DEGRADED, OUT, OUT, DESTROYED]


def test_a_degraded_weapon_is_plus_1_and_one_knocked_out_cannot_fire():
    state = equipped()
    fail(state, "matter-beam", SLIGHT)
    assert steps(state) == -2 + 1
    fail(state, "matter-beam", SLIGHT)
    assert gunnery.ask(state, Step.FIRE_BEAMS, 0) is None


def test_a_degraded_launcher_is_plus_1_and_one_knocked_out_cannot_launch():
    state = equipped()
    fail(state, "missile-rack", SLIGHT)
    assert total(launch.salvos(state, (Launch("A", 0, 1, "1"),))[0].modifiers) == 1
    fail(state, "missile-rack", SLIGHT)
    assert launch.ask(state, Step.LAUNCH, 0) is None


@pytest.mark.parametrize(("lost", "left"), [(0, (2, 3)), (1, (1, 2)), (2, (0, 0))])
def test_each_of_two_engines_lost_costs_1_acceleration_and_1_maneuver_and_with_none_a_ship_coasts(lost, left):
    state = equipped()
    set_health(state, "A", "induction-engine", OUT, count=lost)
    assert helm(state) == left


@pytest.mark.parametrize(("lost", "left"), [(1, (3, 3)), (2, (2, 2)), (3, (1, 2)), (4, (0, 0))])
def test_with_more_engines_acceleration_follows_the_share_working_and_a_maneuver_goes_at_half(lost, left):
    state = equipped(engines=[{"type": "induction-engine", "size": 8, "count": 4}])
    set_health(state, "A", "induction-engine", DESTROYED, count=lost)
    assert helm(state) == left


def test_with_no_working_plant_a_ship_neither_maneuvers_nor_fires():
    state = equipped()
    set_health(state, "A", "quantum-cell", OUT)
    assert helm(state) == (0, 0)
    assert (gunnery.ask(state, Step.FIRE_BEAMS, 0), launch.ask(state, Step.LAUNCH, 0)) == (None, None)


@pytest.mark.parametrize(
    ("severity", "helms", "score"),
    [(SLIGHT, [(0, 0), (2, 3)], 12), (MODERATE, [(0, 0), (0, 0)], 12), (SEVERE, [(0, 0), (2, 3)], 10)],
)
def test_a_command_deck_failure_holds_the_helm_for_a_move_or_until_repaired(severity, helms, score):
    state = equipped()
    fail(state, "command-deck", severity)
    assert [helm(state, round=2), helm(state, round=3)] == helms
    assert crew_score(state.ships["A"]) == score


def test_a_spare_deck_takes_over_after_a_round_at_no_loss_of_score():
    state = equipped(["command-deck"])
    fail(state, "command-deck", SEVERE)
    assert [helm(state, round=2), helm(state, round=3)] == [(0, 0), (2, 3)]
    assert crew_score(state.ships["A"]) == 12


@pytest.mark.parametrize(("severity", "bonuses"), [(SLIGHT, [-2, 0, -2]), (MODERATE, [0, 0, 0])])
def test_a_core_failure_takes_computer_bonuses_for_next_round_or_until_repaired(severity, bonuses):
    state = equipped()
    fail(state, "computer-core-good", severity)
    assert [steps(state, round) for round in (1, 2, 3)] == bonuses


def test_without_life_support_checks_are_plus_1_and_with_it_destroyed_a_ship_cannot_maneuver():
    state = equipped()
    set_health(state, "A", "symbiotic-hull", OUT)
    assert (steps(state), helm(state)) == (-2 + 1, (2, 3))
    set_health(state, "A", "symbiotic-hull", DESTROYED)
    assert helm(state)[1] == 0


def test_a_disabled_ship_has_a_maneuver_fewer():
    state = equipped()
    change(state, "A", trouble=Trouble.DISABLED)
    assert helm(state) == (2, 2)


@pytest.mark.parametrize(("lost", "easier"), [(1, 1), (2, 2), (3, 2), (4, 3)])
def test_a_ship_is_a_step_easier_to_hit_with_an_engine_lost_two_with_half_and_three_with_all(lost, easier):
    target = design(engines=[{"type": "induction-engine", "size": 8, "count": 4}])
    state = state_of(placed(design(weapons=[turret()])), placed(target, at=(0, -1)))
    before = steps(state)
    set_health(state, "1", "induction-engine", OUT, count=lost)
    assert steps(state) == before - easier

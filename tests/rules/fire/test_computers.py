import pytest

from tactical.battle.power import Power
from tactical.battle.ship import Health
from tactical.catalog.punch import Severity
from tactical.checks import total
from tactical.condition import attack_penalties, computer_steps
from tactical.damage import effects
from tests.factories import change, design, placed, referee_of, set_health, state_of, system_of, turret

CORE = "computer-core-amazing"
GUNS = [turret(), turret("laser", arcs=["port", "starboard", "aft"])]


def fitted(*systems):
    return state_of(placed(design(weapons=GUNS, systems=list(systems))))


def aim(state, weapon="matter-beam"):
    ship = state.ships["A"]
    return total(attack_penalties(ship, system_of(ship, weapon), state.round))


@pytest.mark.parametrize(("quality", "steps"), [("ordinary", -1), ("good", -2), ("amazing", -3)])
def test_fire_control_helps_by_its_quality_and_only_the_weapon_that_it_serves(quality, steps):
    state = fitted(CORE, {"type": f"fire-control-{quality}", "serves": "matter-beam"})
    assert (aim(state), aim(state, "laser")) == (steps, 0)


def test_two_computers_for_one_task_do_not_add_up():
    assert aim(fitted(CORE, "fire-control-good", "fire-control-ordinary")) == -2


def test_each_kind_of_computer_helps_only_its_own_task():
    ship = fitted(CORE, "nav-control-good", "tac-control-ordinary").ships["A"]
    assert [computer_steps(ship, 1, task) for task in ("maneuver", "tactics", "attack")] == [-2, -1, 0]


@pytest.mark.parametrize(
    ("system", "health", "steps"),
    [(CORE, Health.OUT, 0), ("fire-control-good", Health.OUT, 0), ("fire-control-good", Health.DEGRADED, -1)],
)
def test_damage_to_a_computer_or_its_core_costs_the_bonus(system, health, steps):
    state = fitted(CORE, "fire-control-good")
    set_health(state, "A", system, health)
    assert aim(state) == steps


def test_an_unpowered_core_runs_no_computer():
    state = fitted(CORE, "fire-control-good")
    change(state, "A", power=Power(unpowered=(system_of(state.ships["A"], CORE),)))
    assert aim(state) == 0


def test_a_stunned_core_gives_no_bonus_in_the_next_round_alone():
    state = fitted(CORE, "fire-control-good")
    effects.fail(referee_of(state), "A", system_of(state.ships["A"], CORE), Severity.STUN)
    assert [aim(state) for state.round in (1, 2, 3)] == [-2, 0, -2]


def test_an_attack_computer_needs_no_core():
    assert aim(fitted({"type": "attack-computer", "serves": "laser"}), "laser") == -1

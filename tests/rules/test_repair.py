from dataclasses import replace

import pytest

from tactical.battle import events as ev
from tactical.battle.orders import RepairOrder
from tactical.battle.referee import Referee
from tactical.battle.ship import Health
from tactical.battle.state import Step
from tactical.catalog.punch import Severity
from tactical.damage import effects, resolver_of
from tactical.dice import SeededDice
from tactical.rules import repair
from tests.factories import change, design, events, placed, referee_of, set_health, state_of, turret


def mend(state, *rolls, first=()):
    referee = referee_of(state, *rolls)
    repair.carry_out(referee, Step.REPAIR, 0, RepairOrder(first))
    return events(referee, ev.RepairTried)


def damaged(hull="destroyer", health=Health.OUT, **fields):
    state = state_of(placed(design(hull, weapons=[turret("laser", count=4)], **fields)))
    set_health(state, "A", "laser", health)
    return state


@pytest.mark.parametrize(
    ("hull", "checks"), [("destroyer", 1), ("light-cruiser", 1), ("battleship", 2), ("dreadnought", 3)]
)
def test_larger_ships_make_more_repair_checks(hull, checks):
    state = damaged(hull, Health.DEGRADED)
    mend(state, 12, 12, 12)
    assert state.ships["A"].health.count(Health.DEGRADED) == 4 - checks


@pytest.mark.parametrize(("burned", "fired", "checks"), [(False, True, 1), (True, False, 1), (True, True, 0)])
def test_a_small_craft_repairs_only_if_it_coasted_or_held_fire(burned, fired, checks):
    state = damaged("scout")
    change(state, "A", burned_in=state.round - (not burned), fired=(0,) * fired)
    assert len(mend(state, 12)) == checks


@pytest.mark.parametrize(("health", "damage"), [(Health.DEGRADED, "compartments"), (Health.OUT, "tracks")])
def test_a_success_restores_the_chosen_system_and_a_failure_nothing(health, damage):
    state = damaged(health=health)
    state.terms = replace(state.terms, damage=damage)
    mend(state, 13, first=(("A", 2),))
    assert state.ships["A"].health[:4] == (health,) * 4
    mend(state, 12, first=(("A", 2),))
    assert state.ships["A"].health[:4] == (health, health, Health.SOUND, health)


def test_a_destroyed_system_cannot_be_repaired():
    assert mend(damaged(health=Health.DESTROYED)) == []


def test_left_to_itself_the_crew_mends_the_helm_before_a_gun():
    state = damaged()
    ship = set_health(state, "A", "command-deck", Health.OUT)
    assert ship.design.systems[mend(state, 12)[0].system].item.id == "command-deck"


@pytest.mark.parametrize(
    ("system", "steps"), [("damage-control", -2), ("repair-bots", -3), ("nanite-repair-array", -5)]
)
def test_damage_control_helps_repairs_and_the_checks_against_failures(system, steps):
    state = damaged(health=Health.DEGRADED, defenses=[system])
    assert mend(state, 12, 1)[0].check.steps == steps
    referee = referee_of(state, 12, 1)
    effects.fail(referee, "A", 0, Severity.WOUND)
    assert events(referee, ev.SystemFailed)[0].check.steps == steps


@pytest.mark.parametrize(("broken", "asked"), [(1, False), (2, True)])
def test_a_captain_is_asked_about_repairs_only_when_there_is_a_choice(broken, asked):
    state = damaged(health=Health.SOUND)
    set_health(state, "A", "laser", Health.OUT, count=broken)
    assert bool(repair.ask(state, Step.REPAIR, 0)) is asked


def test_a_second_check_tries_again_at_the_system_that_the_first_failed_to_mend():
    tries = mend(damaged("battleship"), 13, 12, first=(("A", 2),))
    assert [(each.system, each.check.passed) for each in tries] == [(2, False), (2, True)]


@pytest.mark.parametrize("rolls", [(12, 12, 12, 12), (12, 13, 6, 12), (3, 13, 12), (6, 6)])
def test_a_knocked_out_system_takes_4_points_of_work_and_a_success_gives_1_2_or_3(rolls):
    state = damaged()
    for roll in rolls:
        assert state.ships["A"].health[2] is Health.OUT
        mend(state, roll, first=(("A", 2),))
    assert (state.ships["A"].health[2], state.ships["A"].compartments.work_done) == (Health.SOUND, ())


def test_the_crew_finishes_a_job_that_is_begun_before_starting_its_like():
    state = damaged()
    mend(state, 12, first=(("A", 2),))
    assert mend(state, 12)[0].system == 2


def test_a_fleeing_crew_mends_its_engine_before_its_only_gun():
    state = state_of(placed(design(weapons=[turret("laser")])))
    set_health(state, "A", "laser", Health.OUT)
    ship = set_health(state, "A", "induction-engine", Health.OUT, count=1)
    ships = (ship, change(state, "A", fleeing=True))
    assert [ship.design.systems[repair.jobs(state, each)[0]].item.id for each in ships] == ["laser", "induction-engine"]


def test_the_chance_to_finish_counts_every_check_of_the_round():
    state = damaged("battleship")
    ordinary, good, amazing = 0.3, 0.15, 0.15
    chance = (good + amazing) ** 2 + 2 * ordinary * amazing
    assert repair.chance_to_finish(state, state.ships["A"], 0) == pytest.approx(chance)


def test_the_checks_that_a_repair_should_take_are_those_that_it_takes_on_average():
    start, dice, checks = damaged(), SeededDice(3), 0
    for _ in range(400):
        state = start.copy()
        while state.ships["A"].health[0] is Health.OUT:
            resolver_of(state).repair(Referee(state, dice), "A", 0)
            checks += 1
    assert checks / 400 == pytest.approx(repair.checks_to_finish(start, start.ships["A"], 0), rel=0.08)

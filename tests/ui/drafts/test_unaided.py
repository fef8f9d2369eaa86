"""Drafts with the captain's advice withheld, and the figures of the fire table."""

import pytest

from tactical.ai.advice.harm import fire_of, harm_of
from tactical.battle.orders import LaunchOrder
from tactical.battle.setup import Terrain
from tactical.battle.state import State, Step
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.hexes import Hex
from tactical.play.standing_orders import StandingOrders
from tactical.ui.drafts import draft_for
from tactical.ui.look.text import Hint
from tests.ai.ships import stock
from tests.factories import battle_of, change, design, placed, turret
from tests.random_fleets import random_fleets
from tests.random_play import random_setup
from tests.ui.drafts.test_drafts import draft_of, gunners, press


def unaided(battle, step, standing=None, round=0):
    draft = draft_of(battle, step, standing, round)
    draft.withhold_advice()
    return draft


@pytest.mark.parametrize("make", [random_setup, random_fleets])
def test_every_step_opens_with_a_legal_order(make):
    battle = Battle(State.opening(make(3)), SeededDice(3))
    battle.begin()
    while (decision := battle.decision) and battle.state.round < 6:
        draft = draft_for(battle.view(decision.side), decision, StandingOrders())
        draft.withhold_advice()
        draft.panel(28)
        battle.submit(draft.order())
    assert battle.state.round > 1


def test_guns_fire_at_the_nearest_ship_until_they_are_told_otherwise():
    battle, standing = gunners(), StandingOrders()
    draft = unaided(battle, Step.FIRE_BEAMS, standing)
    assert [shot.target for shot in draft.order().shots] == ["1", "1"]
    press(draft, "t", "3")
    draft.committed()
    assert [shot.target for shot in unaided(battle, Step.FIRE_BEAMS, standing, round=2).order().shots] == ["3", "3"]


def test_nothing_is_launched_until_the_player_says_so_or_asks():
    draft = unaided(gunners(), Step.LAUNCH)
    assert (draft.order(), draft.aided) == (LaunchOrder(), False)
    press(draft, "n")
    assert draft.order().launches
    assert draft.aided


def test_holding_course_into_a_planet_must_be_confirmed():
    battle = battle_of(placed(speed=3), terrain=(Terrain("planet", Hex(0, -3), 0),))
    assert "hits the planet" in unaided(battle, Step.MOVE_MEDIUM).disaster()


def test_shots_that_would_each_fit_in_a_shield_get_through_it_together():
    battle = battle_of(placed(design(weapons=[turret(count=4)])), stock("resolute", (0, -2)))
    change(battle.state, "1", charge=100)
    draft = draft_of(battle, Step.FIRE_BEAMS)
    shots, target = draft.order().shots, draft.view.ships["1"]
    punch = draft.ship.design.mounts[shots[0].mount].weapon.punch
    alone = harm_of(
        draft.view, target, fire_of(draft.view, target, punch, draft.volley(shots[0]).chances(shots[0].mount))
    )
    assert draft.harm_of(shots[0]).hull > alone.hull
    assert sum(draft.harm_of(shot).hull for shot in shots) == pytest.approx(draft.shots_on("1").together.hull)
    assert draft.shots_on("1").together.shield <= 20


def test_a_course_held_at_a_new_speed_shows_all_its_points_spent():
    draft = unaided(battle_of(placed(speed=1), placed(at=(0, -9))), Step.MOVE_MEDIUM)
    press(draft, "+")
    assert "Points 2/2" in " ".join(each.plain for each in draft.panel(28).notes)


def test_the_keys_bar_offers_no_jink_to_a_ship_that_lies_still():
    draft = unaided(battle_of(placed(speed=0), placed(at=(0, -9))), Step.MOVE_MEDIUM)
    assert Hint("j", "push", "check") in draft.hints()
    press(draft, "+")
    assert Hint("j", "jink", "check") in draft.hints()

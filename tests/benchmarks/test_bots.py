"""The benchmark's simple policies, and its bots from another checkout."""

from importlib import import_module
from pathlib import Path

import pytest

import tactical
from benchmarks.bots import copy_earlier_bots
from benchmarks.policies import POLICIES
from tactical.ai import admiral
from tactical.battle.decisions import MoveDecision
from tactical.rules.movement.helm import helm_of
from tests.ai.ships import end_of, stock
from tests.factories import change, state_of


def facing_off(edge):
    state = state_of(stock("lantern", speed=4), stock("lantern", (0, -7), "S"))
    change(state, "1", moved=True)
    state.edge = edge
    return state, MoveDecision(0, (helm_of(state, state.ships["A"]),))


def range_chosen(policy, edge):
    state, decision = facing_off(edge)
    (move,) = POLICIES[policy](state, decision).moves
    return end_of(state, move).at.range_to(state.ships["1"].at)


@pytest.mark.parametrize(("policy", "expected"), [("hugger", 0), ("kiter", 10)])
def test_a_policy_picks_its_range(policy, expected):
    assert range_chosen(policy, edge=0) == expected


def test_the_dancer_flees_only_without_the_edge():
    assert range_chosen("dancer", edge=0) < 7 < range_chosen("dancer", edge=1)


def test_bots_copied_from_a_checkout_run_their_own_code_on_todays_engine(tmp_path, monkeypatch):
    copy_earlier_bots(str(Path(tactical.__file__).parents[1]), tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    copied = import_module("earlier_ai.admiral")
    assert copied.Formation is not admiral.Formation
    assert copied.decide(*facing_off(0)) == admiral.decide(*facing_off(0))

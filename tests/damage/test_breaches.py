"""Decompression lasts until a repair party seals the compartment."""

from dataclasses import replace

import pytest

from tactical.ai import captain
from tactical.battle import events as ev
from tactical.battle.news import news_for
from tactical.battle.orders import Breach, RepairOrder
from tactical.battle.ship import Hands, Health
from tactical.battle.state import Step
from tactical.battle.view import view_for
from tactical.condition import condition_of
from tactical.engine import JournalEntry
from tactical.rules import repair
from tactical.rules.fire import gunnery
from tactical.saves import save_format
from tests.damage.hulk import (
    BRIDGE,
    ENGINES,
    GUNS,
    HOLD,
    PORT,
    STARBOARD,
    crewed,
    hit,
    hulk,
)
from tests.factories import events, referee_of, set_health, setup_of


def breached(*compartments):
    state = hulk()
    for where in compartments:
        hit(state, where, 16)
    return state


def work(state, roll, *first):
    referee = referee_of(state, roll)
    repair.carry_out(referee, Step.REPAIR, 0, RepairOrder(tuple(("A", job) for job in first)))
    return referee


def test_a_breach_silences_the_guns_there_until_it_is_sealed():
    state = breached(GUNS)
    work(state, 13)
    assert gunnery.why_silent(state.ships["A"], 0) == "breached"
    assert gunnery.ask(state, Step.FIRE_BEAMS, 0) is None
    work(state, 12)
    assert state.ships["A"].compartments.breached == ()
    assert gunnery.ask(state, Step.FIRE_BEAMS, 0) is not None


def test_a_breached_bridge_has_no_helm():
    assert not condition_of(breached(BRIDGE).ships["A"]).steers


def test_machinery_runs_on_in_a_breach():
    assert condition_of(breached(PORT, STARBOARD, ENGINES).ships["A"]) == condition_of(hulk().ships["A"])


def test_nothing_in_a_breach_can_be_repaired_until_it_is_sealed():
    state = breached(GUNS)
    set_health(state, "A", "matter-beam", Health.DEGRADED)
    assert repair.jobs(state, state.ships["A"]) == (Breach(GUNS),)
    work(state, 12)
    assert repair.jobs(state, state.ships["A"]) == (0,)


def test_a_compartment_with_nobody_in_it_is_breached_all_the_same():
    state = crewed(hulk(), HOLD, Hands(0))
    hit(state, HOLD, 16)
    assert state.ships["A"].compartments.breached == (HOLD,)


def test_a_second_decompression_adds_no_breach_and_a_wreck_needs_no_sealing():
    state = breached(GUNS, GUNS)
    assert state.ships["A"].compartments.breached == (GUNS,)
    hit(state, GUNS, 20)
    assert repair.jobs(state, state.ships["A"]) == ()


@pytest.mark.parametrize(("where", "seals"), [(GUNS, True), (BRIDGE, True), (HOLD, False), (PORT, False)])
def test_the_captain_seals_ahead_of_mending_an_engine_only_where_the_breach_costs_more(where, seals):
    state = breached(where)
    set_health(state, "A", "induction-engine", Health.OUT, count=1)
    referee = referee_of(state, 12)
    repair.carry_out(referee, Step.REPAIR, 0, captain.decide(state, repair.ask(state, Step.REPAIR, 0)))
    assert bool(events(referee, ev.SealTried)) is seals


def test_a_player_may_seal_what_the_crew_would_leave():
    state = breached(HOLD)
    set_health(state, "A", "matter-beam", Health.DEGRADED)
    repair.check(state, repair.ask(state, Step.REPAIR, 0), RepairOrder((("A", Breach(HOLD)),)))
    work(state, 12, Breach(HOLD))
    assert (state.ships["A"].compartments.breached, state.ships["A"].health[0]) == ((), Health.DEGRADED)


@pytest.mark.parametrize(("roll", "told"), [(12, True), (13, False)])
def test_under_the_sensor_rules_the_enemy_sees_a_breach_and_its_sealing_but_no_dice(roll, told):
    state = breached(GUNS)
    state.terms = replace(state.terms, sensors=True)
    assert view_for(state, 1).ships["A"].compartments.breached == (GUNS,)
    before = state.copy()
    news = news_for(before, work(state, roll).records[0], 1)
    assert (news is not None) is told
    assert news is None or not news.check.shown


def test_an_order_to_seal_and_what_came_of_it_are_read_back_from_a_save():
    state = breached(GUNS)
    entry = JournalEntry(RepairOrder((("A", Breach(GUNS)), ("A", 0))), tuple(work(state, 12).records), 1)
    lines = save_format.Lines(save_format.Header(players=("human", "human"), seed=1, setup=setup_of()), [entry])
    assert save_format.read_entry(save_format.parse_line(lines.content.splitlines()[-1])) == entry

"""The captain's habits."""

from dataclasses import replace

import pytest

from tactical.ai import captain
from tactical.ai.captain import fire, special_orders
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.helm import Helmsman
from tactical.battle.decisions import SpecialDecision
from tactical.battle.orders import Act
from tactical.battle.state import Step
from tactical.condition import condition_of
from tactical.hexes import Arc
from tactical.rules.fire import gunnery
from tactical.rules.movement.helm import helm_of
from tactical.rules.special_orders.offers import options_of
from tests.ai.ships import end_of, stock
from tests.factories import change, design, placed, rack, state_of, turret


def best_move(state, ship="A"):
    return next(Helmsman(state, helm_of(state, state.ships[ship])).moves())


def shots(state):
    return fire.fire(state, gunnery.ask(state, Step.FIRE_BEAMS, 0)).shots


def test_it_keeps_the_range_at_which_only_its_own_guns_reach():
    brawler = design("escort", weapons=[turret("plasma-cannon", barrels=4, count=2)])
    state = state_of(placed(design("escort", weapons=[turret()]), speed=3), placed(brawler, (0, -7), "S"))
    foe = change(state, "1", moved=True)
    ours, theirs = (next(iter(state.ships[each].design.mounts.values())).weapon.ranges[-1] for each in "A1")
    move = best_move(state)
    assert theirs < end_of(state, move).at.range_to(foe.at) <= ours


def test_it_stays_out_of_the_arc_that_holds_the_enemys_guns():
    bow_heavy = design(weapons=[{"type": "matter-beam", "arcs": ["forward"], "count": 3}])
    state = state_of(placed(design(weapons=[turret()]), speed=4), placed(bow_heavy, (0, -4), "S"))
    foe = change(state, "1", moved=True)
    assert foe.at.arc_to(end_of(state, best_move(state)).at, foe.heading) is not Arc.FORWARD


def test_it_backs_off_while_its_capacitors_bleed_if_a_friend_can_take_the_fire():
    ranges = []
    for share in (0, 0.95):
        enemies = [stock("resolute", (q, -5), "S") for q in (0, 1)]
        state = state_of([stock("resolute", speed=3), stock("resolute", (1, 0))], enemies)
        foe, _ = (change(state, each, moved=True) for each in "12")
        change(state, "A", charge=int(share * condition_of(state.ships["A"]).capacity))
        move = best_move(state)
        ranges.append(end_of(state, move).at.range_to(foe.at))
    assert ranges[0] < 5 < ranges[1]


def test_its_ships_all_fire_on_the_one_that_is_nearest_its_end():
    gunship = design(weapons=[turret("medium-plasma-cannon")])
    state = state_of([placed(gunship), placed(gunship, (1, 0))], [placed(gunship, (0, -3)), placed(gunship, (1, -4))])
    record = state.ships["2"].compartments
    hurt = tuple(hands._replace(fit=hands.fit - hands.fit // 5, hurt=hands.fit // 5) for hands in record.hands)
    change(state, "2", compartments=replace(record, hands=hurt))
    assert [shot.target for shot in shots(state)] == ["2", "2"]


@pytest.mark.parametrize(("band", "fires"), [(1, True), (2, False)])
def test_it_does_not_show_a_concealed_mount_for_a_long_shot(band, fires):
    raider = design(weapons=[turret(concealed=True)])
    reach = next(iter(raider.mounts.values())).weapon.ranges[band]
    assert bool(shots(state_of(placed(raider), placed(at=(0, -reach))))) is fires


@pytest.mark.parametrize(("prey", "acts"), [("wasp", [(Act.SPLIT, 10)]), ("bastion", [])])
def test_it_splits_a_squadron_that_is_too_large_for_any_one_of_its_targets(prey, acts):
    state = state_of(stock("wasp", craft=20), [stock(prey, (0, -4)), stock(prey, (3, -4))])
    order = special_orders.give(state, SpecialDecision(0, tuple(options_of(state, state.ships["A"]))))
    assert [(each.act, each.count) for each in order.specials] == acts
    assert captain.wants_review(state, 0) is bool(acts)


def test_a_side_is_beaten_when_it_is_outclassed_or_behind_with_no_time_left():
    state = state_of(stock("dirk"), stock("monarch", (0, -9)))
    assert [Appraisal(state).is_beaten(side, 40) for side in (0, 1)] == [True, False]
    launcher = design(launchers=[rack(count=1)])
    state = state_of([placed(launcher), placed(launcher)], placed(launcher, (0, -9)))
    change(state, "B", fleeing=True)
    assert not Appraisal(state).is_beaten(0, 40)
    state.round = 25
    assert [Appraisal(state).is_beaten(side, 40) for side in (0, 1)] == [True, False]

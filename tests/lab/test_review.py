"""The review's luck, mistakes and words, on small scripted battles."""

from dataclasses import replace
from statistics import fmean, stdev

import pytest

from tactical.ai import captain
from tactical.ai.chance import win_chance
from tactical.battle.decisions import FireDecision
from tactical.battle.orders import FireOrder, Shot
from tactical.battle.power import Power
from tactical.battle.state import State, Step
from tactical.engine import check_order, decision_in
from tactical.lab.review import Cause, effort, luck, mistakes, review, telling
from tactical.lab.review.past import past_turns
from tactical.saves.branches import forks
from tactical.saves.loading import load_save, read_save
from tactical.saves.timeline import Timeline
from tests.factories import design, no_orders, placed, setup_of, turret
from tests.lab.blunders import GUNSHIP, close_duel, fought, reviewed_blunder
from tests.saves.old_saves import old_save


def stand_and_fire(view, decision):
    return captain.decide(view, decision) if isinstance(decision, FireDecision) else no_orders(decision)


@pytest.fixture(scope="module")
def blunder():
    return reviewed_blunder()


def test_the_chance_runs_from_the_opening_to_the_result(blunder):
    save, found = blunder
    assert len(found.win_chance) == save.state.round + 1
    assert found.win_chance[0] == win_chance(State.opening(save.header.setup), 0)
    assert found.win_chance[-1] == {0: 1, 1: 0, None: 0.5}[save.state.outcome.winner]
    assert found.sides[0].luck == -found.sides[1].luck != 0


def test_holding_fire_is_named_with_a_legal_better_order_at_its_fork(blunder):
    save, found = blunder
    (point,) = [each for each in found.turning_points if each.cause is Cause.DECISION]
    assert point.says == "Aster was ordered to hold fire."
    assert (point.round, point.side) == (1, 0)
    assert point.better.says.startswith("Better: fire 2 mounts at ")
    assert point.position in [fork.position for fork in forks(save)]
    state = Timeline(save.header.setup, save.records).state_at(point.position)
    check_order(state, decision_in(state), point.better.order)
    assert found.sides[0].given_away >= point.cost >= mistakes.MISTAKE
    assert point.cost > found.sides[1].given_away


def test_a_review_is_the_same_again_without_the_seed_and_tells_its_progress(blunder):
    (save, found), shares = blunder, []
    assert review(replace(save, header=replace(save.header, seed=0)), shares.append) == found
    assert shares == sorted(shares) and shares[-1] == 1 and len(set(shares)) > 10


def test_the_split_adds_up_for_either_side(blunder):
    for side in (0, 1):
        opening, *parts = (str(each).split() for each in telling.split(blunder[1], side))
        start, end = (int(opening[index].rstrip("%:")) for index in (1, 3))
        assert start + sum(int(words[1]) for words in parts) == end


def test_conceding_gives_away_the_whole_chance():
    found = review(fought(close_duel(), lambda _, decision: replace(no_orders(decision), give_up="concede")))
    (point,) = [each for each in found.turning_points if each.better]
    assert "conceded" in point.says and point.cost > 0.2


def test_flying_off_the_map_is_named():
    setup = setup_of(placed(GUNSHIP, (0, 7), "S", speed=2), placed(GUNSHIP, (0, -7), "S"), radius=8)
    found = review(fought(setup, lambda view, each: captain.decide(view, each) if each.side else no_orders(each)))
    assert any("was steered off the map" in point.says and point.side == 0 for point in found.turning_points)


def test_luck_of_the_edge_weighed_by_its_odds_is_exactly_nothing():
    setup = setup_of(placed(GUNSHIP, crew="crack"), placed(GUNSHIP, (0, -3), "S", crew="green"))
    firsts = (past_turns(fought(setup, stand_and_fire, seed, rounds=0))[0] for seed in range(30))
    by_winner = {found.winner: found for found in map(luck.edge_luck, firsts)}
    assert by_winner[0].chance == pytest.approx(1 - by_winner[1].chance) and by_winner[0].chance > 0.6
    assert by_winner[0].luck > 0 > by_winner[1].luck
    assert sum(each.chance * each.luck for each in by_winner.values()) == pytest.approx(0, abs=1e-5)


def test_luck_of_gunfire_averages_nothing_and_follows_the_result():
    """Blue has twice the guns, so the gunfire itself raises its chance."""
    setup, strokes = close_duel(red=design(weapons=[turret()])), []
    for seed in range(60):
        turns = past_turns(fought(setup, stand_and_fire, seed, rounds=1))
        (gunfire,) = [roll for roll in luck.rolls_in(turns) if roll[0].turn.step is Step.FIRE_BEAMS]
        assert [turn.turn.step for turn in gunfire] == [Step.FIRE_BEAMS, Step.FIRE_BEAMS, Step.DAMAGE]
        elsewhere = [gunfire[0]._replace(position=seed + 1), *gunfire[1:]]  # so each has other dice to go by
        found = luck.dice_luck(elsewhere, 3)
        strokes.append((win_chance(gunfire[-1].after, 0), found.luck if found else 0))
    lucks = [each for _, each in sorted(strokes)]
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5
    assert fmean(lucks[:15]) < 0 < fmean(lucks[-15:])


def test_a_difference_within_the_noise_is_no_mistake():
    """Both orders fire everything, and differ only in which mount takes which dice."""
    save = fought(close_duel(), stand_and_fire, rounds=1)
    choice = mistakes.choice_in(next(each for each in past_turns(save) if isinstance(each.order, FireOrder)))
    swapped = replace(choice.given, shots=choice.given.shots[::-1])
    assert mistakes.weighed(choice, [swapped]) is None
    assert not mistakes.played_out(mistakes.Loss(choice, swapped, cost=0.5), 32)[0].is_mistake


def test_an_order_is_judged_alike_whatever_the_enemy_hides():
    def verdict(hidden):
        red = design(weapons=[turret(), turret(concealed=True)])
        save = fought(close_duel(red=red), lambda _, decision: no_orders(decision), rounds=1)
        turn = next(each for each in past_turns(save) if isinstance(each.order, FireOrder) and each.turn.side == 0)
        state, enemy = turn.before.copy(), turn.before.ships["1"]
        (mount,) = enemy.hidden_mounts
        state.ships["1"] = enemy.but(Power(drained=((mount, hidden),)))
        choice = mistakes.choice_in(turn._replace(before=state))
        loss = mistakes.weighed(choice, mistakes.rivals_to(choice, with_plans=False))
        return loss.cost, mistakes.played_out(loss, 8)[0].cost

    assert verdict(0) == verdict(99)


def test_an_order_that_todays_rules_refuse_is_left_unjudged(blunder):
    save = blunder[0]
    out_of_date = FireOrder((Shot("A", 99, "1"),))
    entries = tuple(replace(each, order=out_of_date) if each.order == FireOrder() else each for each in save.entries)
    found = review(replace(save, entries=entries))
    assert found.judged < found.orders == blunder[1].orders
    assert f"{found.judged} of {found.orders} orders" in telling.caveat(found)


def test_a_battle_with_no_order_yet_has_a_review():
    found = review(fought(close_duel(), stand_and_fire, rounds=0))
    assert (found.orders, found.sides[0].given_away) == (0, 0)
    assert len(telling.chart(found, 1, (78, 5))) == 6


@pytest.mark.parametrize("name", ["sensors-and-mines-unfinished", "random-orders-3", "picket-line-sample"])
def test_battles_fought_under_older_rules_are_reviewed(name, tmp_path, monkeypatch):
    monkeypatch.setattr(effort, "size_of", lambda state: 12)  # as little effort as a great battle gets
    found = review(load_save(name) if name.endswith("sample") else read_save(old_save(name, tmp_path)))
    assert 0 < found.judged <= found.orders
    assert all(0 <= chance <= 1 for chance in found.win_chance)

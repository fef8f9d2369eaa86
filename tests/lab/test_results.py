from collections import Counter
from dataclasses import replace

import pytest

from tactical.battle import events as ev
from tactical.battle.apply import apply
from tactical.battle.ship import Status
from tactical.battle.state import Outcome, State
from tactical.lab.results import BattleResult, wilson
from tactical.lab.simulate import simulate, summary
from tests.factories import design, placed, setup_of, turret


def result_of(setup, *events, winner=0, rounds=1, **outcome):
    state = State.opening(setup)
    for event in (ev.RoundBegan(rounds), *events, ev.BattleEnded(Outcome(winner=winner, scores=(0, 0), **outcome))):
        apply(state, event)
    return BattleResult.of(setup, state, [])


@pytest.mark.parametrize(
    ("wins", "battles", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))]
)
def test_the_interval_is_wilsons(wins, battles, interval):
    assert wilson(wins / battles, battles) == pytest.approx(interval, abs=1e-4)


def test_winners_endings_and_lengths_are_counted():
    setup = setup_of()
    results = [result_of(setup, rounds=3)] * 8 + [result_of(setup, winner=1, rounds=5, objective=0)]
    found = summary(setup, [*results, result_of(setup, winner=None, rounds=30, timed_out=True)])
    assert (found["wins"], found["draws"]) == ({"Blue": 8, "Red": 1}, 1)
    assert found["win_rates"]["Blue"] == {"rate": 0.8, "low": 0.4902, "high": 0.9433}
    assert (found["timeouts"], found["by_objective"], found["rounds"]) == (1, 1, {"median": 3, "p90": 7.5})
    assert [tuple(bar.values()) for bar in found["histogram"]] == [(3, 8), (5, 1), (30, 1)]


def test_a_ship_survives_if_it_is_active_or_withdrawn_or_never_arrived():
    setup = setup_of([placed(), placed(arrives_in=9)])
    fates = (Status.WITHDRAWN, Status.STRUCK, Status.CAPTURED, Status.DESTROYED)
    results = [result_of(setup), *(result_of(setup, ev.ShipBeaten("A", fate, "")) for fate in fates)]
    ships = summary(setup, results)["ships"]
    assert [(ship["ids"], ship["survival"]) for ship in ships] == [(["A"], 0.4), (["B"], 1), (["1"], 1)]
    assert set(ships[0]["fates"].values()) == {1}


def test_small_craft_are_counted_one_by_one_through_joins_and_splits():
    fighter = design("fighter")
    setup = setup_of([placed(fighter, craft=6), placed(fighter, craft=4)], placed(fighter, craft=2))
    result = result_of(
        setup,
        ev.CraftLost(ship="B", count=1, hits_taken=0),
        ev.CraftJoined("B", "A"),
        ev.CraftSplit("A", "C", 2),
        ev.ShipBeaten("C", Status.STRUCK, ""),
    )
    ours, theirs = summary(setup, [result])["ships"]
    assert (ours["ids"], ours["craft"], ours["survival"], theirs["survival"]) == (["A", "B"], 10, 0.7, 1)
    assert +Counter(ours["fates"]) == {"active": 7, "struck": 2, "destroyed": 1}


def test_each_sides_weapons_share_out_its_damage_heaviest_first():
    armed = design(weapons=[turret("laser"), turret("matter-beam", count=3)])
    setup = setup_of(placed(armed), placed(replace(design(), name="Target"), at=(0, -3), heading="S"))
    weapons = summary(setup, simulate(setup, ("cadet", "cadet"), range(3)))["weapons"]
    assert [(each["side"], each["name"]) for each in weapons] == [("Blue", "Matter Beam"), ("Blue", "Laser")]
    assert sum(each["share"] for each in weapons) == pytest.approx(1)
    assert all(0 < each["hits"] < each["shots"] for each in weapons)
    assert 0 < sum(each["damage"] for each in weapons) <= 3 * armed.hull.hull_points

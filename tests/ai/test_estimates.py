"""The captain works out many places at once. Each must agree with the rule that is rolled."""

import random
from functools import partial

import numpy as np
import pytest

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.harm_by_range import batteries, harm_by_range
from tactical.ai.firing_geometry import CELLS, Poses, bearings
from tactical.battle.orders import Shot
from tactical.battle.setup import Chart, Terrain
from tactical.hexes import CENTRE, HEADINGS, QUADRANTS, Hex
from tactical.rules import terrain
from tactical.rules.fire.expected_harm import harm_per_hit
from tactical.rules.fire.gunnery import why_not
from tactical.rules.fire.volleys import volleys
from tactical.rules.sight import sight
from tests.factories import change, design, placed, rack, state_of, turret


def poses(places, hexsides):
    return Poses(*np.array(places).T, np.array(hexsides), np.zeros(len(places), dtype=np.int64))


@pytest.mark.parametrize(("ours", "theirs"), [(12, 40), (40, 12)])
def test_bearings_agree_with_the_rules_on_arc_range_cover_and_debris(ours, theirs):
    rng, hexes = random.Random(ours), list(CENTRE.within(9))
    scattered = [Terrain(kind, rng.choice(hexes), 0) for kind in ("asteroid", "debris") * 6]
    chart = Chart(20, (Terrain("planet", Hex(2, -1), 2), *scattered))
    here, there = rng.sample(hexes, ours), rng.sample(hexes, theirs)
    facing = [rng.randrange(6) for _ in here]
    lie = bearings(chart, poses(here, facing), poses(there, [0] * theirs))
    blocked = 0
    for (row, column), cell in np.ndenumerate(lie.ours):
        start, end = here[row], there[column]
        _, arc, distance = np.unravel_index(cell, CELLS)
        if terrain.is_blocked(chart, start, end):
            blocked += 1
            assert distance == CELLS[-1] - 1
        elif start != end:
            assert (QUADRANTS[arc], distance) == (start.arc_to(end, HEADINGS[facing[row]]), start.range_to(end))
            if not chart.debris & {start, end}:
                assert (lie.clear[row, column] < 1) == terrain.through_debris(chart, start, end)
    assert 0 < blocked < lie.ours.size


@pytest.mark.parametrize(
    "gun",
    [
        turret(barrels=2),
        turret("plasma-cannon", rapid=True),
        {"type": "matter-beam", "mount": "fixed", "arcs": ["forward"]},
    ],
)
def test_harm_by_range_is_that_of_the_best_volley_that_could_be_fired_from_there(gun):
    state = state_of(placed(design(weapons=[gun])), placed(design("escort")))
    ship = state.ships["A"]
    ((index, mount),) = ship.design.mounts.items()
    table = harm_by_range(
        state, ship, batteries(state, ship), state.ships["1"], partial(harm_per_hit, state, state.ships["1"])
    )
    assert table.most > 0
    for place in random.Random(1).sample([each for each in CENTRE.within(13) if each != CENTRE], 80):
        target = change(state, "1", at=place)
        shots = [Shot("A", index, "1", mode) for mode in mount.weapon.modes]
        each = [
            harm_per_hit(state, target, mount.weapon.punch).of(v.chances())
            for shot in shots
            for _, v in volleys(state, [shot])
        ]
        legal = not why_not(state, ship, index, target, sight(state.terms.chart, ship, target))
        cell = bearings(state.terms.chart, Poses.of(ship), Poses.of(target)).ours[0, 0]
        assert table.as_it_stands[cell] == pytest.approx(max(each) if legal else 0)


def test_a_ship_is_worth_the_harm_that_it_can_do_to_this_enemy():
    fleet = [placed(design(weapons=[turret(gun)])) for gun in ("laser", "matter-beam")] + [placed()]
    harm_per_round = Appraisal(state_of(fleet, placed(design("heavy-cruiser"), (0, -20)))).harm_per_round
    assert harm_per_round["B"] > 5 * harm_per_round["A"] >= harm_per_round["C"] == 0


def test_harm_per_round_counts_guns_that_have_fired_and_missiles_that_are_left():
    state = state_of(placed(design(weapons=[turret()], launchers=[rack(warhead="mrb")])), placed(design("escort")))
    fresh = Appraisal(state).harm_per_round["A"]
    change(state, "A", fired=tuple(state.ships["A"].design.mounts))
    assert Appraisal(state).harm_per_round["A"] == fresh
    change(state, "A", rounds_left=(0,))
    assert 0 < Appraisal(state).harm_per_round["A"] < fresh

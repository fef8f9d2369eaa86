from collections import Counter
from itertools import product

import pytest

from tactical.checks import CREW_SCORES, Quality, chance_all_fail, odds, roll_check, roll_together
from tests.factories import ScriptedDice

FAILURE, ORDINARY, GOOD, AMAZING = Quality
LADDER = {0: [], 1: [4], 2: [6], 3: [8], 4: [12], 5: [20], 6: [20, 20], 7: [20, 20, 20], 9: [20, 20, 20]}
LADDER |= {-1: [4], -2: [6], -3: [8], -4: [12], -5: [20], -8: [20]}


def test_crews_score_10_to_16():
    assert CREW_SCORES == {"green": 10, "trained": 12, "veteran": 14, "crack": 16}


@pytest.mark.parametrize(
    ("roll", "quality"), [(3, AMAZING), (4, GOOD), (7, GOOD), (8, ORDINARY), (14, ORDINARY), (15, FAILURE)]
)
def test_a_check_is_good_at_half_the_score_and_amazing_at_a_quarter_rounded_down(roll, quality):
    assert roll_check(ScriptedDice(roll), 14, 0).quality is quality


@pytest.mark.parametrize(("steps", "sides"), LADDER.items())
def test_steps_set_the_situation_die_and_its_sign(steps, sides):
    dice = ScriptedDice(10, *[2] * len(sides))
    check = roll_check(dice, 12, steps)
    assert dice.sides == [20, *sides]
    assert check.situation == 2 * len(sides) * (1 if steps > 0 else -1)


def test_a_control_die_of_20_always_fails():
    assert roll_check(ScriptedDice(20, 20), 16, -5).quality is FAILURE


def test_a_control_die_of_1_succeeds_unless_the_steps_are_5_or_more():
    assert roll_check(ScriptedDice(1, 12), 10, 4).quality is ORDINARY
    assert roll_check(ScriptedDice(1, 12), 10, 5).quality is FAILURE


def test_a_battery_at_plus_1_on_an_11_scores_a_miss_two_ordinary_hits_and_a_good_one():
    checks = roll_together(ScriptedDice(11, 2, 3, 5), 12, [1, 0, -1, -2])
    assert [check.control + check.situation for check in checks] == [13, 11, 8, 6]
    assert [check.quality for check in checks] == [FAILURE, ORDINARY, ORDINARY, GOOD]


def test_a_plain_check_at_12_succeeds_three_times_in_five():
    assert odds(12, 0) == pytest.approx((0.4, 0.3, 0.15, 0.15))


@pytest.mark.parametrize("score", [10, 16])
@pytest.mark.parametrize("steps", range(-5, 7))
def test_exact_odds_count_every_way_the_dice_can_fall(score, steps):
    ways = list(product(*(range(1, sides + 1) for sides in [20, *LADDER[steps]])))
    counted = Counter(roll_check(ScriptedDice(*rolls), score, steps).quality for rolls in ways)
    assert odds(score, steps) == pytest.approx([counted[quality] / len(ways) for quality in Quality])


def test_the_chance_that_a_battery_misses_allows_for_its_shared_control_die():
    ways = list(product(range(1, 21), range(1, 5), range(1, 5)))
    misses = sum(not any(c.passed for c in roll_together(ScriptedDice(*way), 12, [1, 0, -1])) for way in ways)
    assert chance_all_fail(12, (1, 0, -1)) == pytest.approx(misses / len(ways))

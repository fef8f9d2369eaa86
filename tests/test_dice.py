import pytest

from tactical.dice import SeededDice, fresh_seed, parse_roll, pick, short_seed
from tests.factories import ScriptedDice


def test_dice_picked_up_at_a_position_go_on_the_same():
    dice = SeededDice(7)
    dice.roll(20), dice.fraction(), dice.roll(6)
    resumed = SeededDice(7, dice.position)
    assert [resumed.roll(20) for _ in range(30)] == [dice.roll(20) for _ in range(30)]


def test_a_die_shows_every_face_and_no_other():
    dice = SeededDice(1)
    assert {dice.roll(20) for _ in range(500)} == set(range(1, 21))


@pytest.mark.parametrize(("fraction", "index"), [(0, 1), (0.24, 1), (0.25, 2), (0.999, 2)])
def test_a_pick_goes_by_weight_and_never_takes_a_weight_of_nothing(fraction, index):
    assert pick(ScriptedDice(fractions=[fraction]), [0, 1, 3]) == index


def test_2d6_plus_1_runs_from_3_to_13_and_peaks_at_8():
    roll = parse_roll("2d6+1")
    assert roll.throw(ScriptedDice(3, 4)) == 8
    assert roll.chances() == pytest.approx({total: (6 - abs(total - 8)) / 36 for total in range(3, 14)})


def test_a_fresh_seed_is_one_of_too_many_to_try_and_a_short_one_is_not():
    seeds = [fresh_seed() for _ in range(64)]
    assert all({seed >> bit & 1 for seed in seeds} == {0, 1} for bit in range(128))
    assert min(seeds) >= 2**128
    assert short_seed() < 1_000_000

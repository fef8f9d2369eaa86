import re

import pytest

from tactical.battle import events as ev
from tactical.battle.legs import Leg
from tactical.battle.ship import Boarding
from tactical.checks import roll_check
from tactical.report.story import Story
from tactical.report.wording import percent, plot
from tests.factories import ScriptedDice, setup_of
from tests.random_play import play_randomly, random_game


def told(game, side):
    return [str(line) for beat in Story(game.header.setup, game.records, side).beats() for line in beat.lines]


@pytest.mark.parametrize("seed", range(4))
def test_the_log_shows_every_attack_die_and_every_damage_roll(seed):
    game = play_randomly(random_game(seed), seed)
    lines, events = told(game, None), [event for event, _ in game.records]
    attack_dice = sum(len(event.rolls) for event in events if isinstance(event, ev.Fired | ev.SalvoAttacked))
    others = sum(isinstance(e, ev.MineAttacked) or (isinstance(e, ev.SensorChecked) and bool(e.check)) for e in events)
    assert attack_dice + others == sum(line.startswith("  d20") and line.endswith(")") for line in lines) > 0
    damage_rolls = [event.result for event in events if isinstance(event, ev.DamageRolled)]
    assert damage_rolls == [line.split(": ")[-1] for line in lines if " rolls " in line and ": " in line]


def test_a_side_is_not_told_what_happens_inside_the_enemy():
    games = [play_randomly(random_game(seed, sensors=True), seed) for seed in range(4)]
    inside = re.compile(r" rolls .*: |armor stops")
    rolls = [sum(bool(inside.search(line)) for game in games for line in told(game, side)) for side in (0, 1, None)]
    assert rolls[0] + rolls[1] == rolls[2] > 0


@pytest.mark.parametrize(("chance", "shown"), [(0, "0%"), (0.001, "<1%"), (0.724, "72%"), (0.999, ">99%"), (1, "100%")])
def test_a_chance_is_never_rounded_to_a_certainty(chance, shown):
    assert percent(chance) == shown


def test_a_plot_reads_as_runs_and_turns():
    assert (
        plot((Leg.FORWARD,) * 3 + (Leg.TURN_LEFT, Leg.ROLL_RIGHT, Leg.FORWARD))
        == "3 ahead, turn left, roll right, 1 ahead"
    )


@pytest.mark.parametrize(("side", "shown"), [(0, ["d20:", "boarders"]), (1, ["defenders"])])
def test_under_sensors_each_side_of_a_boarding_action_sees_only_its_own_dice(side, shown):
    check, fight = roll_check(ScriptedDice(5), 12, 0), Boarding(20, 12, 30, 30)
    happened = [ev.EntryTried("A", "1", "by pod", 10, check, fight), ev.BoardingFought("1", (check, check), fight)]
    beats = Story(setup_of(sensors=True), [ev.Record(event, None) for event in happened], side).beats()
    assert [str(line).split()[0] for beat in beats for line in beat.lines if line.detail] == shown

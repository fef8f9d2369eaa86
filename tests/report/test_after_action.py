from dataclasses import replace

import pytest

from tactical.battle import events as ev
from tactical.battle.setup import Objective
from tactical.battle.ship import Status
from tactical.battle.state import Outcome
from tactical.checks import odds
from tactical.report.after_action import after_action
from tactical.report.charts import by_round
from tactical.report.debrief import as_markdown, charts_of, last_loss
from tactical.report.lines import Tone
from tactical.saves.loading import load_save
from tests.factories import placed, setup_of


@pytest.fixture(scope="module")
def save():
    return load_save("hammer-and-anvil-sample")


def test_strength_runs_from_100_to_nothing_for_a_beaten_side(save):
    loser, winner = after_action(save.header.setup, save.records).strength
    assert len(loser) == len(winner) == 1 + save.state.round
    assert (loser[0], winner[0], loser[-1]) == (100, 100, 0)
    assert winner[-1] > 0


def test_luck_sets_each_sides_hits_beside_the_exact_odds_of_its_rolls(save):
    attacks = [event for event, _ in save.records if isinstance(event, ev.Fired | ev.SalvoAttacked)]
    checks = [roll.check for attack in attacks for roll in attack.rolls]
    rolls = after_action(save.header.setup, save.records).attack_rolls
    assert sum(side.rolls for side in rolls) == len(checks)
    assert sum(side.hits for side in rolls) == sum(check.passed for check in checks)
    assert sum(side.expected_hits for side in rolls) == pytest.approx(
        sum(odds(check.score, check.steps).success for check in checks)
    )


def test_the_charge_chart_has_each_rounds_peak_and_is_left_out_if_nothing_was_stored():
    records = [ev.RoundBegan(1), ev.ShieldStruck("1", "3 wound", 6, 6, held=True), ev.RoundBegan(2)]
    report = after_action(setup_of(), [ev.Record(event) for event in records])
    assert report.charge == ([0, 0, 0], [0, 6, 6])
    assert [chart.title for chart in charts_of(report)] == ["Strength", "Capacitor charge"]
    assert [chart.title for chart in charts_of(after_action(setup_of(), []))] == ["Strength"]


def test_names_stay_text_in_the_markdown(save):
    name, setup = "<b>[x](y)|*z* ```", save.header.setup
    ships = tuple(replace(ship, name=name) for ship in setup.ships)
    setup = replace(setup, ships=ships, terms=replace(setup.terms, name=name, sides=(name, "Two")))
    markdown = as_markdown(after_action(setup, save.records), (name, name))
    prose = "".join(markdown.split("````")[::2])
    assert "<b>" not in prose
    assert prose.count(r"\<b\>\[x\](y)\|\*z\* \`\`\`") > len(ships)


def test_a_chart_draws_to_scale_and_shows_any_value_above_nothing():
    assert [str(each).rstrip() for each in by_round([100, 75, 1, 0], 100, "%", Tone.TEXT, (14, 2))] == [
        "100% ┤█ ▄",
        "   0 ┤█ █ ▁",
        "      0 1 2 3",
    ]


@pytest.mark.parametrize("rounds", [0, 1, 30, 500])
def test_a_chart_of_any_length_keeps_to_its_width(rounds):
    assert max(len(str(each)) for each in by_round([5] * (rounds + 1), 5, "", Tone.TEXT, (36, 4))) <= 36


@pytest.mark.parametrize(("objective", "said"), [(0, "Halcyon surrendered: its crew is down."), (None, "")])
def test_a_win_by_objective_is_told_with_the_loss_that_decided_it(objective, said):
    aim = Objective(side=1, type="destroy", ships=("A",), count=1)
    events = [ev.RoundBegan(1), ev.ShipBeaten("A", Status.STRUCK, "its crew is down")]
    report = after_action(setup_of(placed(name="Halcyon"), objectives=(aim,)), [ev.Record(each) for each in events])
    report.state.outcome = Outcome(winner=1, scores=(0, 100), objective=objective)
    assert last_loss(report) == said

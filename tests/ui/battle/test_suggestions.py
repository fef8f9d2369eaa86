"""Suggestions always, on request or never, and what that means for a win."""

import pytest

from tactical.play.wins import Win, best_wins, remember
from tactical.rules.moves import hold_course
from tactical.saves.loading import read_save
from tactical.saves.save_format import Header
from tactical.scenarios.loading import load_scenario
from tactical.settings.options import Settings
from tactical.settings.storage import save_settings


def first_contact(suggestions, opponent="cadet"):
    save_settings(Settings(suggestions=suggestions))
    return Header(players=("human", opponent), seed=1, setup=load_scenario("first-contact"))


def is_unaided(player):
    return read_save(player.app.game.journal.path).header.unaided


def is_holding_course(player):
    return player.draft.order().moves == (hold_course(player.state.ships["A"]),)


def test_plans_are_side_by_side_at_the_smallest_size_and_a_click_picks_one(sit_down):
    async def script(player):
        assert not is_unaided(player)
        assert "Attack " in player.text
        await player.click_text("Evade")
        assert "►Evade" in player.text
        await player.press("n")
        assert "►Attack" in player.text

    sit_down(first_contact("always"), script, (80, 24))


def test_asking_for_a_suggestion_is_written_down_before_any_order(sit_down):
    async def script(player):
        assert is_unaided(player)
        assert is_holding_course(player)
        assert "►Hold course" in player.text
        assert "Evade" not in player.text
        await player.press("n")
        assert player.draft.order().moves == (player.draft.adviser.recommended,)
        assert "Evade" in player.text
        await player.press("u")
        assert is_holding_course(player)
        assert not is_unaided(player)

    sit_down(first_contact("on-request"), script)


@pytest.mark.parametrize("key", ["n", "R"])
def test_with_suggestions_off_the_captain_cannot_be_called_on(sit_down, key):
    async def script(player):
        await player.press(key)
        assert "suggestions are off" in player.text
        assert is_unaided(player)
        assert is_holding_course(player)

    sit_down(first_contact("never"), script)


def test_the_scenario_list_marks_the_best_win(sit_down):
    async def script(player):
        await player.click_text("Scenarios")
        assert "★captain" in player.text
        assert "Won unaided as Patrol against the captain" in player.text
        assert "against the cadet" not in player.text

    for opponent in ("cadet", "captain"):
        remember(Win("first-contact", 0, opponent, unaided=True))
    assert len(best_wins()) == 1
    sit_down(None, script, (80, 24))

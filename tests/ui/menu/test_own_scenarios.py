"""The player's own scenarios in the menu, and a trigger's dispatch in the battle."""

from tactical.files.home import scenarios_folder
from tactical.scenarios.loading import load_scenario
from tactical.scenarios.own import own_scenarios
from tactical.ui.battle.screen import BattleScreen
from tactical.ui.menu.skirmish import SkirmishScreen

SIDES = "sides:\n- ships: [{design: kestrel, at: [0, 9]}]\n- ships: [{design: kestrel, at: [0, -9]}]\n"
TRIGGER = "triggers: [{when: {round: 1}, message: 'Beware [bold] rocks.'}]\n"


def test_a_broken_file_shows_its_error_and_once_mended_is_played_until_its_dispatch_is_read(sit_down):
    path = scenarios_folder() / "rocks.yaml"
    path.parent.mkdir(parents=True)
    path.write_text("name: Rocks\n" + SIDES.replace("[0, 9]", "[0, 99]"))

    async def script(player):
        await player.click_text(" Scenarios ")
        assert "error" in player.text and "rocks.yaml:3:" in player.text
        path.write_text("name: Rocks\n" + SIDES + TRIGGER)
        await player.press("enter", "space")
        assert isinstance(player.screen, BattleScreen)
        await player.press("space")
        assert "DISPATCH" in player.text and "Message: Beware [bold] rocks." in player.text
        assert player.screen.controls.draft is None
        await player.press("escape")
        assert "DISPATCH" not in player.text and player.screen.controls.draft

    sit_down(None, script, (80, 24))


def test_a_skirmish_is_saved_once_as_the_scenario_that_it_shows(sit_down):
    async def script(player):
        await player.click_text(" Skirmish ")
        assert isinstance(player.screen, SkirmishScreen)
        await player.click_text("Save as a scenario")
        await player.press("enter")
        assert "Saved as" in player.text
        (key,) = own_scenarios()
        assert load_scenario(key).ships == player.screen._battle()[1].ships

    sit_down(None, script, (80, 24))

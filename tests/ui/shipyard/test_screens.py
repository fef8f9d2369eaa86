import asyncio
import json
import re

import pytest
from rich.cells import cell_len

from tactical.files.home import home_folder, ships_folder
from tactical.ships.loading import load_ship
from tactical.ui.battle.result import ResultScreen
from tactical.ui.battle.screen import BattleScreen
from tactical.ui.look.palette import NO_COLOUR
from tactical.ui.shipyard.drafting.ship_list import fit_to_fight
from tactical.ui.shipyard.editor import Editor
from tactical.ui.shipyard.screen import Shipyard
from tactical.ui.shipyard.trial import Trial
from tests.ui.shipyard.own_files import MODDED_IMPORT, own, own_names

GUNBOAT = """\
name: "[/x] Gnat"  # keep me
hull: escort
power_plants: [{type: mass-reactor, size: 6}]
engines: [{type: induction-engine, size: 6}]
weapons: [{type: matter-beam, mount: turret}]
systems: [command-deck]
"""


async def enter_yard(player):
    player.app.push_screen(Shipyard())
    await player.settle()


def test_a_ship_is_designed_from_nothing_and_saved(sit_down):
    async def script(player):
        await player.click_text("Shipyard")
        await player.press("enter", "enter", "enter", "N", "o", "enter", "enter", *"tach", "enter")
        assert "Power 33 of 28" in player.text
        await player.press("down", "down", "down", "right", "f", "s")
        assert "Saved in" in player.text
        await player.press("escape", "escape")
        assert "►No " in player.text

    sit_down(None, script, size=(80, 24), palette=NO_COLOUR)
    found = load_ship("no")
    (mount,) = found.design.mounts.values()
    assert (found.design.name, mount.weapon.id, mount.barrels, found.problems) == ("No", "tach-rifle", 2, ())


def test_by_mouse_a_commented_file_is_edited_and_keeps_its_comment(sit_down):
    path = own("gnat.yaml", GUNBOAT)
    own("broken.yaml", "name: [")

    async def script(player):
        await enter_yard(player)
        await player.click_text("broken.yaml")
        assert "not valid YAML" in player.text
        for words in ("[/x] Gnat", "Enter edit", "Crew  ", "►        ", "Esc back", "Save them"):
            await player.click_text(words)
        assert isinstance(player.screen, Shipyard)
        await player.click_text("x export")
        await player.click_text("Markdown")
        assert "Exported to" in player.text

    sit_down(None, script, size=(200, 55))
    assert path.read_text(encoding="utf-8") == GUNBOAT.replace("escort\n", "escort\ncrew: veteran\n")
    assert "veteran" in (home_folder() / "sheets" / "x-gnat.md").read_text(encoding="utf-8")


def test_letters_typed_before_a_picker_or_a_field_has_opened_reach_it(sit_down):
    async def script(player):
        await enter_yard(player)
        await player.burst("n", *"cutt", "enter", "enter", *"Dart", "enter", "a", *"laser", "enter", "s")

    sit_down(None, script)
    design = load_ship("dart").design
    assert (design.hull.id, [mount.weapon.id for mount in design.mounts.values()]) == ("cutter", ["laser"])


def test_the_fix_is_offered_only_on_the_problems_that_it_mends(sit_down):
    own("gnat.yaml", GUNBOAT.replace("command-deck", "command-deck, tac-control-ordinary"))

    async def script(player):
        await enter_yard(player)
        await player.press("down", "enter")
        assert re.search(r"needs computer-core-ordinary[^×!]*f fixes this", player.text)
        await player.click_text("fixes this")
        assert "Fixed:" in player.text
        assert "computer-core-ordinary" not in player.text
        await player.press("tab", "right", "right", "right", "f")
        assert "Illegal" in player.text
        assert "fixes this" not in player.text

    sit_down(None, script, size=(160, 45))


def test_a_number_that_is_refused_can_be_mended_and_a_click_elsewhere_ends_it(sit_down):
    own("gnat.yaml", GUNBOAT)

    async def script(player):
        await enter_yard(player)
        await player.press("down", "enter")
        await player.click_text("Troops")
        await player.press("enter", "7", "x")
        await player.click_text("Armor")
        assert "Type a whole number" in player.text
        await player.press("backspace")
        await player.click_text("Armor")
        await player.press("s")

    sit_down(None, script)
    assert load_ship("gnat").design.troops == 7


def test_the_paging_keys_scroll_the_sheet_and_not_the_list(sit_down):
    async def script(player):
        await enter_yard(player)
        await player.press("down", "pagedown")
        assert "►Wasp" in player.text
        assert "Maneuver class" not in player.text

    sit_down(None, script, size=(80, 24))


def test_a_save_that_fails_keeps_the_design_on_screen(sit_down):
    home_folder().mkdir()
    ships_folder().write_text("a file where the folder should be")

    async def script(player):
        await enter_yard(player)
        await player.press("down", "enter", "end", "up", "up", "up", "d", "escape", "enter")
        assert isinstance(player.screen, Editor)
        assert "Cannot write" in player.text
        await player.press("escape", "down", "enter")
        assert isinstance(player.screen, Shipyard)

    sit_down(None, script)


def test_unsaved_work_outlasts_the_game_and_is_offered_in_the_next(sit_down):
    path = own("gnat.yaml", GUNBOAT)

    async def script(player):
        await enter_yard(player)
        await player.press("down", "enter", "tab", "right")
        await player.pilot.press("ctrl+c")

    async def next_day(player):
        await enter_yard(player)
        await player.click_text("unsaved")
        await player.press("enter", "s")

    sit_down(None, script)
    sit_down(None, next_day)
    assert path.read_text(encoding="utf-8") == GUNBOAT
    assert own_names() == ["gnat.yaml", "x-gnat.yaml"]
    assert load_ship("x-gnat").design.weapon_barrels == 2


def test_a_file_changed_since_it_was_listed_opens_as_it_is_now(sit_down):
    plain = GUNBOAT.replace("# keep me", "")
    path = own("gnat.yaml", plain)

    async def script(player):
        await enter_yard(player)
        await player.press("down")
        path.write_text(plain + "troops: 7\n")
        await player.press("enter", "tab", "right", "s")

    sit_down(None, script)
    design = load_ship("gnat").design
    assert (design.troops, design.weapon_barrels) == (7, 2)


def test_an_edited_import_is_listed_and_used_beside_a_file_of_nearly_its_name(sit_down):
    own("patient_margin.warship.json", MODDED_IMPORT.replace("Midge", "Patient Margin"))

    async def script(player):
        await enter_yard(player)
        await player.press("down", "enter")
        await player.click_text("Crew  ")
        await player.press("right", "s", "escape")
        assert re.search(r"►Patient Margin +fighter", player.text)
        assert re.search(r" Patient Margin +import", player.text)

    sit_down(None, script)
    assert own_names() == ["patient-margin.yaml", "patient_margin.warship.json"]
    assert load_ship("patient-margin").design.crew == "veteran"
    assert [found.design.crew for ship, found in fit_to_fight() if ship.own] == ["veteran", "trained"]


def test_an_import_says_what_it_lost_and_is_saved_as_yaml_beside_its_file(sit_down):
    path = own("old.warship.json", MODDED_IMPORT)

    async def script(player):
        await enter_yard(player)
        await player.press("down")
        assert "old.warship.json: activeMods: the mod Sails" in player.text
        await player.press("enter", "s", "escape", "d", "enter")
        assert own_names() == ["midge.yaml", "old.warship.json"]
        assert load_ship("midge").design.systems == load_ship(str(path)).design.systems
        await player.press("d", "down", "enter")

    sit_down(None, script)
    assert (own_names(), path.read_text()) == (["old.warship.json"], MODDED_IMPORT)


@pytest.mark.parametrize("keys", [["i"], ["x"], ["d"], ["enter"], ["t", "G", "[", "enter"]], ids=" ".join)
def test_odd_names_show_as_text(sit_down, keys):
    name = json.dumps("G[/x] é星\x1b[31m\x07\u202e!")
    own("a\x1b[2J.yaml", GUNBOAT.replace('"[/x] Gnat"', name))

    async def script(player):
        await enter_yard(player)
        for key in ("down", *keys):
            await player.press(key)
            assert all(line.isprintable() and cell_len(line) == 80 for line in player.text.split("\n"))
        assert keys[0] != "t" or ("Score" in player.text and "Not started" not in player.text)
        assert ("Delete a[2J.yaml" if keys == ["d"] else "G[/x] é星!") in player.text

    sit_down(None, script, size=(80, 24))


def test_a_trial_scores_stops_and_hands_over_command(sit_down, monkeypatch):
    monkeypatch.setattr("tactical.ui.shipyard.trial._LENGTHS", [10, 1000])  # too many to finish unstopped
    own("gnat.yaml", GUNBOAT)

    async def script(player):
        await enter_yard(player)
        await player.press("down", "enter", "t", *"skua", "enter")
        trial = player.screen
        while trial.score.fought < 2:
            assert trial.running
            await asyncio.sleep(0.02)
        await player.press("enter")
        fought = trial.score.fought
        await asyncio.sleep(0.4)
        assert trial.score.fought == fought < trial.length
        assert f"Won {trial.score.results['won']}" in player.text
        await player.press("c")
        assert isinstance(player.screen, BattleScreen)
        assert [ship.name for ship in player.app.game.header.setup.ships] == ["[/x] Gnat", "Skua"]
        await player.press("q")
        assert isinstance(player.screen, Trial)
        await player.pilot.press("w")
        header = player.app.game.header
        assert (header.players, header.seed) == (("captain", "captain"), fought - 1)
        assert header.setup.terms.sides[(fought - 1) % 2] == "Yours"
        async with asyncio.timeout(120):
            while not isinstance(player.screen, ResultScreen):
                await player.pilot.press("space")
        await player.press("q")
        assert isinstance(player.screen, Trial)

    sit_down(None, script)

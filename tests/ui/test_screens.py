from collections import Counter
from dataclasses import replace

import pytest

from tactical.battle.events import CraftLaunched
from tactical.battle.legs import Leg
from tactical.battle.ship import Boxes, Health
from tactical.hexes import Hex
from tactical.saves.save_format import Header
from tactical.scenarios.loading import load_scenario
from tactical.ui.battle.battle_menu import BattleMenu
from tactical.ui.battle.result import ResultScreen
from tactical.ui.battle.screen import BattleScreen
from tests.factories import change, design, turret
from tests.ui.duels import duel


def test_a_plot_survives_a_resize_and_is_flown_as_plotted(sit_down):
    async def script(player):
        await player.press("h", "up", "right")
        await player.pilot.resize_terminal(60, 20)
        assert "Enlarge the terminal" in player.text
        for size in ((200, 55), (80, 24)):
            await player.pilot.resize_terminal(*size)
            await player.settle()
            lines = player.text.splitlines()
            assert "1 ahead, turn" in player.text
            assert ("BLUE to act" in lines[0], "? help" in lines[-1], len(lines)) == (True, True, size[1])
        await player.press("enter")
        assert (player.state.ships["A"].at, player.state.ships["A"].heading) == (Hex(0, -2), "NE")

    sit_down(duel(), script)


def test_a_refused_key_says_why_and_changes_nothing(sit_down):
    async def script(player):
        await player.press("h", "right")
        before = player.draft.order()
        await player.press("right")
        assert "That takes 4 points, and its speed is 3" in player.text
        assert player.draft.order() == before

    sit_down(duel(), script)


def test_the_mouse_routes_a_move_holds_fire_and_commits(sit_down):
    async def script(player):
        await player.click_hex(Hex(1, -3))
        await player.click_text("Space commit")
        assert player.state.ships["A"].at == Hex(1, -3)
        assert "medium range +1" in player.text or "long range +2" in player.text
        await player.click_text("h hold")
        assert player.draft.order().shots == ()
        await player.click_hex(player.state.ships["1"].at)
        assert [shot.target for shot in player.draft.order().shots] == ["1"]

    sit_down(duel(), script)


def test_leaving_the_map_needs_a_yes(sit_down):
    async def script(player):
        await player.press("h", "space", "space")
        assert player.state.ships["A"].at == Hex(5, -10)
        await player.press("space")
        assert "leaves the map" in player.text
        await player.press("y")
        assert player.state.ships["A"].status == "withdrawn"

    sit_down(duel(at=(5, -10), radius=11), script)


@pytest.mark.parametrize("page", ["question_mark", "i", "l"])
def test_no_repeated_key_gets_through_a_page_to_commit_an_order(sit_down, page):
    async def script(player):
        before = player.state.copy()
        await player.press(page, "enter", "enter", "space", "space", "escape", "escape")
        assert isinstance(player.screen, BattleMenu)
        await player.press("space", "space", "escape")
        assert isinstance(player.screen, BattleScreen)
        assert player.state == before

    sit_down(duel(), script)


def test_players_without_secrets_just_see_the_banner_change(sit_down):
    async def script(player):
        banners = {"BLUE to act" in player.text}
        await player.press("space")
        assert banners | {"BLUE to act" in player.text} == {True, False}

    sit_down(duel(("human", "human")), script)


def test_a_roll_is_chosen_with_the_arrows_and_can_be_cancelled(sit_down):
    async def script(player):
        suggested = player.draft.order()
        await player.press("r", "escape")
        assert player.draft.order() == suggested
        await player.press("r", "left", "enter")
        assert player.draft.order().moves[0].legs[0] is Leg.ROLL_LEFT
        await player.press("u")
        assert player.draft.order() == suggested

    sit_down(duel(), script)


def test_no_key_gives_an_order_while_the_terminal_is_too_small(sit_down):
    async def script(player):
        before = player.state.copy()
        await player.press("space", "enter")
        assert player.state == before

    sit_down(duel(), script, (60, 15))


def test_w_stops_the_next_power_phase(sit_down):
    async def script(player):
        await player.press("w", "space")
        while player.state.round == 1:
            await player.press("space")
        assert "─ POWER" in player.text

    sit_down(duel(), script)


def test_the_reference_turns_from_table_to_table(sit_down):
    async def script(player):
        await player.press("e")
        assert "x-ray-laser" in player.text
        await player.click_text("defenses")
        assert "decoy-drone" in player.text

    sit_down(duel(), script)


@pytest.mark.parametrize("damage", ["compartments", "tracks"])
def test_the_enemys_secrets_change_nothing_on_screen(sit_down, damage):
    def screens(**secrets):
        seen = []

        async def script(player):
            change(player.state, "1", **secrets)
            for key in ("space", "i", "right", "escape", "l"):
                await player.press(key)
                seen.append(player.text)

        sit_down(duel(sensors=True, damage=damage), script)
        return seen

    systems = design(weapons=[turret(barrels=2)]).systems
    broken = tuple(Health.OUT if system.item.id == "symbiotic-hull" else Health.SOUND for system in systems)
    assert screens(health=broken, boxes=Boxes(5, 3), helm_lost_in=9) == screens()


@pytest.mark.parametrize("damage", ["compartments", "tracks"])
def test_fleet_action_plays_to_its_end_in_under_20_keys_a_round(sit_down, damage):
    setup = load_scenario("fleet-action")
    setup = replace(setup, terms=replace(setup.terms, damage=damage))

    async def script(player):
        keys = Counter()
        while not isinstance(player.screen, ResultScreen):
            keys[player.state.round] += 1
            await player.press("space")
        assert 1 < max(keys.values()) < 20
        assert any(isinstance(record.event, CraftLaunched) for record in player.app.game.records)

    sit_down(Header(players=("human", "cadet"), seed=1, setup=setup), script)


def test_the_log_folds_a_volley_to_one_line_that_opens_to_its_dice(sit_down):
    async def script(player):
        await player.press("space", "space", "l")
        assert "Aster fires its matter beam" in player.text
        assert "medium range" not in player.text
        await player.click_text("Aster fires its matter beam")
        assert player.text.count("medium range") == 2
        await player.press("left")
        assert "medium range" not in player.text

    sit_down(duel(), script)


def test_the_log_folds_a_run_of_moves(sit_down):
    async def script(player):
        await player.press("h", "space", "l")
        assert "at speed" not in player.text
        await player.click_text("2 ships move")
        assert player.text.count("at speed") == 2

    sit_down(duel(), script)

"""From the menu to a battle, by key and by mouse."""

import pytest

from tactical.ai import BOTS
from tactical.files.home import ships_folder
from tactical.lab.balance import Balance, balances
from tactical.lab.roster import stock_recruit
from tactical.lab.skirmish import draw
from tactical.lab.strength import rating
from tactical.saves.folders import own_saves
from tactical.saves.loading import latest_unfinished
from tactical.scenarios.bundled import bundled_scenarios
from tactical.scenarios.loading import load_scenario
from tactical.ships.loading import stock_ships
from tactical.ui.battle.screen import BattleScreen
from tactical.ui.look.text import ARROWS, row
from tactical.ui.menu import scenarios
from tactical.ui.menu.briefing import briefing
from tactical.ui.menu.main import Menu
from tactical.ui.menu.players import OPPONENTS
from tactical.ui.menu.sketch import sketch
from tactical.ui.tutorial.lessons import LESSONS
from tests.ships.warship.designs import warship, write

SMALL = (80, 24)


def highlighted(player):
    return next(line for line in player.text.splitlines() if line.strip().startswith("►"))


def test_a_newcomer_starts_on_the_tutorial_and_every_door_opens_and_closes(sit_down):
    async def script(player):
        assert "Tutorial" in highlighted(player)
        assert "Continue" not in player.text
        opened = set()
        for door in player.screen.doors[:-1]:
            await player.click_text(f" {door.label} ")
            opened.add(type(player.screen))
            await player.press("escape")
            assert isinstance(player.screen, Menu), door.label
        assert len(opened) == len(player.screen.doors) - 1
        assert Menu not in opened

    sit_down(None, script, SMALL)


def test_a_scenario_takes_a_side_an_opponent_and_a_damage_model_and_can_be_continued(sit_down):
    async def start(player):
        await player.press("down", "enter", "enter", "up", "right", "up", "right", "up", "left")
        await player.press("space")
        header = player.app.game.header
        assert (header.setup.terms.name, header.setup.terms.damage) == ("First Contact", "tracks")
        assert header.players == ("captain", "human")
        await player.press("space")

    async def go_on(player):
        saved = latest_unfinished().state
        assert "Continue" in highlighted(player)
        await player.press("enter")
        assert isinstance(player.screen, BattleScreen)
        assert player.state == saved

    sit_down(None, start, SMALL)
    sit_down(None, go_on, SMALL)
    assert len(own_saves()) == 1


def test_hot_seat_offers_only_even_scenarios_shows_their_odds_and_names_the_players(sit_down, monkeypatch):
    figures = dict.fromkeys(balances(), Balance(100, (66, 34), 8))
    figures |= {"picket-line": Balance(100, (35, 60), 8), "brimful": Balance(100, (34, 50), 8)}
    monkeypatch.setattr(scenarios, "balances", lambda: figures)

    async def script(player):
        await player.click_text("Hot-seat")
        assert list(player.screen.offered) == ["picket-line"]
        assert all(words in player.text for words in ("Blue 35%", "60% Orange", "100 battles"))
        await player.press("enter", "q", "space", "[", "enter", "B", "enter", "enter")
        assert player.app.game.header.players == ("human", "human")
        assert player.app.game.header.names == ("q [", "B")

    sit_down(None, script, SMALL)


def test_an_uneven_scenario_has_no_seat_for_a_friend(sit_down):
    async def script(player):
        await player.press("down", "enter", "enter", "up", "up")
        for _ in range(len(BOTS) + 1):
            await player.press("right")
            assert any(bot in highlighted(player) for bot in BOTS)

    sit_down(None, script, SMALL)


def test_odds_say_which_damage_model_they_were_measured_under_once_another_is_chosen(sit_down):
    async def script(player):
        await player.press("down", "enter", "enter", "home")
        assert "under compartments" not in player.text
        await player.press("right")
        assert "under compartments" in player.text

    sit_down(None, script)


def test_a_skirmish_can_be_fought_against_any_bot(sit_down):
    async def script(player):
        await player.click_text("Skirmish")
        await player.click_text("Opponent")
        offered = set()
        for _ in range(len(BOTS) + 1):
            await player.press("right")
            offered |= {bot for bot in BOTS if bot in highlighted(player)}
        assert offered == set(BOTS)

    sit_down(None, script, SMALL)


def test_a_sketch_shows_every_ship_and_a_planet_with_no_holes():
    setup = load_scenario("fleet-action")
    lines = [each.plain for each in sketch(setup, 90, 30)]
    on_the_map = [ship for ship in setup.ships if not (ship.carrier or ship.arrives_in)]
    assert sum(line.count(arrow) for line in lines for arrow in set(ARROWS.values())) == len(on_the_map)
    planet = [line[line.index("▒") : line.rindex("▒")] for line in lines if "▒" in line]
    assert (len(planet), set("".join(planet))) == (9, {"▒"})


def test_every_bot_has_a_line():
    assert set(BOTS) <= set(OPPONENTS)


@pytest.mark.parametrize("scenario", bundled_scenarios())
def test_a_briefing_and_its_odds_fit_the_smallest_screen(scenario):
    setup = load_scenario(scenario)
    rows = briefing(setup, "", [row("odds")] * 3, 50, 21)
    assert len(rows) <= 21
    assert max(each.cell_len for each in rows) <= 50
    assert " ".join(setup.terms.briefing.split()) in " ".join(" ".join(each.plain for each in rows).split())


def test_a_skirmish_is_the_one_that_its_settings_and_seed_give_and_a_bad_seed_starts_nothing(sit_down):
    async def script(player):
        await player.click_text("Skirmish")
        await player.press("home", "down", "left", "down", "left", "down", "right", "down", "ctrl+u", "4", "x")
        assert "whole number" in player.text
        await player.click_text("Begin the")
        await player.press("enter")
        assert player.app.game is None
        await player.click_text("Seed")
        await player.press("backspace", "down", "space")
        started, expected = player.app.game.header.setup, draw(6, "small", "hard", 4, "compartments").setup()
        assert (started.terms, started.ships) == (expected.terms, expected.ships)

    sit_down(None, script, SMALL)


def test_the_fleet_picker_says_what_an_import_left_out(sit_down):
    ships_folder().mkdir(parents=True)
    write(ships_folder(), warship() | {"version": "1.9"}, "mine.warship.json")

    async def script(player):
        await player.click_text("Skirmish")
        await player.press("home", "right", "down", "enter")
        assert "mine.warship.json: version: 1.9" in player.text

    sit_down(None, script)


def test_fleets_are_picked_from_own_and_stock_ships_with_the_balance_shown_as_they_change(sit_down):
    ships_folder().mkdir(parents=True)
    (ships_folder() / "dirk.yaml").write_text(stock_ships()["sabot"].read_text().replace("Sabot", "'[b]Mine'"))
    (ships_folder() / "wreck.yaml").write_text("name: Wreck\nhull: frigat\n")
    sabot, dirk = (rating(stock_recruit(ship), "compartments") for ship in ("sabot", "dirk"))

    async def script(player):
        await player.click_text("Skirmish")
        await player.press("home", "right")
        assert "at least one ship" in player.text
        await player.press("down", "enter", "right", "space", "down", "right")
        assert f"{sabot} to {dirk}" in player.text
        await player.press("right", "right", "left")
        assert f"{sabot} to {2 * dirk}" in player.text
        await player.press("end")
        assert "wreck.yaml:2" in player.text
        await player.press("space", "space")
        setup = player.app.game.header.setup
        assert [(ship.side, setup.designs[ship.design].name) for ship in setup.ships] == [
            (0, "[b]Mine"),
            (1, "Dirk"),
            (1, "Dirk"),
        ]

    sit_down(None, script, SMALL)


def test_the_lists_of_lessons_and_scenarios_cut_nothing_on_a_small_screen(sit_down):
    async def script(player):
        await player.press("enter")
        assert all(lesson.about in player.text for lesson in LESSONS)
        await player.press("escape", "down", "enter")
        assert "Hammer and Anvil " in player.text

    sit_down(None, script, SMALL)

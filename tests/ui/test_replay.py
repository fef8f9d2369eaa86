"""The saves browser, the replay viewer, taking command and the report."""

from dataclasses import replace

import pytest

from tactical.battle.view import view_for
from tactical.files.home import home_folder
from tactical.play.games import new_game
from tactical.report.story import Story
from tactical.saves.folders import bundled_saves
from tactical.saves.loading import load_save, read_save
from tactical.saves.save_format import Header
from tactical.saves.timeline import Timeline
from tactical.ui.battle.screen import BattleScreen
from tactical.ui.board.report import ReportPage
from tactical.ui.hosted import guest_app
from tactical.ui.look.text import Command
from tactical.ui.menu.saves import SavesBrowser
from tactical.ui.replay.screen import ReplayScreen
from tactical.ui.replay.spoiler import SpoilerWarning
from tests.factories import design, no_orders, placed, setup_of, turret

SAMPLE = "picket-line-sample"


def secret_duel(players=("human", "cadet"), **terms):
    """Unfinished, and each side has a concealed gun."""
    ship = design(weapons=[turret(concealed=True)])
    setup = setup_of(placed(ship, speed=1), placed(ship, (0, -20), "S", speed=1), **terms)
    game = new_game(Header(players=players, seed=1, setup=setup))
    for _ in range(4):
        game.battle.submit(no_orders(game.battle.decision))
    return read_save(game.journal.path)


def sees_the_enemys_gun(player):
    return bool(player.screen.board.view.ships["1"].design.mounts)


async def browse(player):
    await player.app.push_screen(SavesBrowser())
    await player.settle()


@pytest.mark.parametrize("key", [None, "end"])
def test_a_long_replay_opens_on_its_beginning_and_the_rest_follows(sit_down, monkeypatch, key):
    save = load_save(SAMPLE)
    whole = [beat.end for beat in Story(save.header.setup, save.records, None).beats()]
    monkeypatch.setattr("tactical.ui.replay.screen._READ_AT_ONCE", 0)
    monkeypatch.setattr("tactical.ui.replay.screen._READ_AT_A_TIME", 90)

    async def script(player):
        screen = ReplayScreen(save)
        assert 0 < len(screen.playback.beats) < len(whole) / 2
        assert "READING" in screen.banner()[0]
        await player.app.push_screen(screen)
        if key:
            assert screen.reading
            screen.take(Command(key))
        while screen.reading:
            await player.settle()
        await player.settle()
        assert [beat.end for beat in screen.playback.beats] == whole
        assert screen.landmarks.moments[-1].says == "the end"
        assert screen.playback.told == (len(whole) if key else 0)
        assert "READING" not in player.text

    sit_down(None, script)


def test_key_moments_are_marked_and_reached_by_key_or_click(sit_down):
    async def script(player):
        await player.press("n")
        assert "►R1  ◆ first" in player.text
        await player.click_text("✕")
        assert [ship.active for ship in player.screen.board.view.ships.values()].count(False) == 1
        told = player.screen.board.playback.told
        await player.press("end", "home", "right_square_bracket", "right_square_bracket")
        assert player.screen.board.view.round == 2
        await player.click_text("✕")
        await player.press("p")
        assert player.screen.board.playback.told < told

    sit_down(load_save(SAMPLE), script, (80, 24), watch=True)


def test_each_viewpoint_shows_the_same_moment_as_that_side_knew_it(sit_down):
    async def script(player):
        screen = player.screen
        timeline = Timeline(screen.save.header.setup, screen.save.records)
        await player.press("n", "n")
        for side in (0, 1, None):
            await player.press("v")
            assert screen.board.view == view_for(timeline.state_at(screen.playback.position), side)
            assert ("everything" if side is None else f"what {screen.board.view.terms.sides[side]} saw") in player.text

    sit_down(load_save(SAMPLE), script, watch=True)


def test_taking_command_branches_a_new_battle_and_leaves_the_original_alone(sit_down, saves):
    saves.mkdir()
    (path := saves / "mine.jsonl").write_bytes(before := bundled_saves()[SAMPLE].read_bytes())

    async def script(player):
        await player.press("n", "n", "t", "down", "right", "down", "left", "enter", "space")
        takeover = player.screen.takeover
        assert "the cadet" in player.text
        await player.press("y")
        assert isinstance(player.screen, BattleScreen)
        assert (player.draft.ship.side, player.state.round >= takeover.fork.round) == (1 - takeover.fork.side, True)
        await player.press("space")
        branched = read_save(player.app.game.journal.path)
        assert branched.entries[: takeover.fork.entries] == takeover.save.entries[: takeover.fork.entries]
        assert branched.state == player.state

    sit_down(read_save(path), script, (80, 24), watch=True)
    assert path.read_bytes() == before


@pytest.mark.parametrize("keys", [("v",), ("r",), ("t", "down", "right", "y")], ids=["view", "report", "sides"])
def test_an_unfinished_battle_keeps_its_secrets_unless_the_player_insists(keys, sit_down):
    async def script(player):
        await player.press(*keys, keys[-1], "enter", "space")
        assert "This battle is not over" in player.text
        await player.press("escape")
        assert not sees_the_enemys_gun(player)
        await player.press(keys[-1], "s")
        assert not isinstance(player.screen, ReplayScreen | SpoilerWarning) or sees_the_enemys_gun(player)

    sit_down(secret_duel(), script, (80, 24), watch=True)


def test_an_unfinished_hot_seat_battle_shows_nothing_until_the_other_player_has_looked_away(sit_down):
    async def script(player):
        await browse(player)
        await player.press("enter", "enter")
        assert "must look away" in player.text
        assert player.app.screen_stack[-2].board.veiled
        await player.press("escape")
        assert isinstance(player.screen, SavesBrowser)
        await player.press("enter", "s")
        assert "REPLAY" in player.text
        await player.press("v")
        assert isinstance(player.screen, SpoilerWarning)

    secret_duel(("human", "human"))
    sit_down(None, script, (80, 24))


def test_the_browser_lists_names_as_text_explains_bad_files_and_continues_a_battle(sit_down, saves):
    async def script(player):
        await browse(player)
        assert "Ajax [/ 大和" in player.text
        await player.click_text("cannot be opened")
        await player.press("enter")
        assert "newer Tactical" in " ".join(player.text.split())
        await player.press("end", "c")
        assert "That battle is over" in player.text
        await player.click_text("in round")
        await player.press("r")
        assert isinstance(player.screen, SpoilerWarning)
        await player.press("escape", "c")
        assert player.app.game.journal.path == save.path

    save = secret_duel(name="Ajax [/ 大和")
    (saves / "later.jsonl").write_text('{"format": "tactical-save", "version": 99}')
    sit_down(None, script, (80, 24))


@pytest.mark.parametrize("watch", [True, False])
def test_a_damaged_save_says_so_on_screen(watch, sit_down):
    async def script(player):
        assert "NOTICE" in player.text
        assert "damaged" in player.screen.notice

    sit_down(replace(secret_duel(), damaged_line=7), script, watch=watch)


def test_the_report_exports_without_writing_over_an_earlier_one(sit_down):
    async def script(player):
        await player.press("r")
        assert isinstance(player.screen, ReportPage)
        assert all(
            title in player.text for title in ("Strength", "Attack rolls", "Weapons of Blue", "Weapons of Orange")
        )
        await player.press("e")
        assert "Exported to" in player.text
        (first := home_folder() / "reports" / f"{SAMPLE}.md").write_text("my notes")
        await player.press("e")
        assert first.read_text() == "my notes"
        assert first.with_stem(f"{SAMPLE}-2").read_text("utf-8").startswith("# After-action report: Picket Line")

    sit_down(load_save(SAMPLE), script, (200, 55), watch=True)


def test_the_help_opens_at_the_keys_of_a_replay_and_not_those_of_the_phase(sit_down):
    async def script(player):
        await player.press("n", "question_mark")
        assert "play or pause" in player.text

    sit_down(load_save(SAMPLE), script, (80, 24), watch=True)


def test_a_key_writes_the_web_page_in_the_view_that_the_player_may_have(sit_down):
    async def script(player):
        await player.press("h")
        await player.until(lambda: "as Blue saw it" in player.text)
        await player.press("v", "s", "v", "h")
        await player.until(lambda: "as Blue saw it" in player.text)
        assert player.screen.board.viewer is None
        (page,) = (home_folder() / "reports").iterdir()
        assert page.suffix == ".html" and "as Blue saw it" in page.read_text("utf-8")

    sit_down(secret_duel(), script, watch=True)


def test_a_guest_cannot_open_the_screens_that_export():
    assert {ReplayScreen, ReportPage, SavesBrowser}.isdisjoint(guest_app.SCREENS)

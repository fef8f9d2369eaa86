"""Animation, repeated keys, the mouse, and a screen that stays live."""

import asyncio
from threading import Event

import pytest
from textual import events

from tactical.ai import BOTS
from tactical.battle.events import Fired
from tactical.hexes import Hex
from tactical.ui.board.map import animation
from tactical.ui.board.map.camera import CLOSE, OVERVIEW, TACTICAL
from tactical.ui.keyboard import repeats
from tactical.ui.look.text import Command
from tests.ui.duels import duel


def test_a_beam_is_drawn_and_the_key_that_skips_it_commits_nothing_however_often_it_comes(sit_down, monkeypatch):
    # The beam hangs at one frame until it is skipped, however slow the machine.
    frame = animation.frame
    monkeypatch.setattr(animation, "frame", lambda *scene: frame(*scene[:-1], 0.9))
    monkeypatch.setattr(animation, "seconds", lambda beat: 600 * isinstance(beat.event, Fired))
    monkeypatch.setattr("tactical.ui.battle.controls._LONGEST_SHOW", 1e9)

    async def script(player):
        await player.press("h", "space")
        player.app.animation_level, player.app.repeat_seconds = "full", 60
        await player.pilot.press("space")
        await player.until(lambda: player.screen.board.map.overlay.effect and "▄" in player.text.splitlines()[18][:80])
        assert player.screen.board.map.overlay.effect.kind == "beam"
        assert "Any key skip" in player.text
        player.screen.post_message(events.Key("space", " "))
        await player.until(lambda: player.screen.board.playback.hurry or player.draft)
        await player.settle()
        before = player.state.copy()
        await asyncio.sleep(0.3)  # past the pause that follows every commit
        await player.press("space", "enter", "space")
        assert player.state == before
        assert "Nothing is committed yet" in player.text
        player.app.animation_level = "none"
        await player.press("h", "space")
        assert player.state != before

    sit_down(duel(), script)


@pytest.mark.parametrize("keys", [("x", "up", "enter"), ("r", "left", "enter")], ids=["cursor", "question"])
def test_the_enter_that_answers_something_commits_nothing_if_it_comes_again(sit_down, keys):
    async def script(player):
        player.app.repeat_seconds, before = 60, player.state.copy()
        await player.press(*keys, "enter")
        assert player.state == before

    sit_down(duel(), script)


def test_a_held_key_is_a_repeat_until_it_is_let_go(monkeypatch):
    times = iter([0, *(0.5 + 0.03 * press for press in range(100)), 5])
    monkeypatch.setattr(repeats, "monotonic", lambda: next(times))
    guard = repeats.RepeatGuard()
    guard.watch(repeats.REPEAT_SECONDS)
    assert [guard.is_repeat() for _ in range(101)] == [True] * 100 + [False]


def test_the_screen_stays_live_while_a_bot_thinks(sit_down, monkeypatch):
    may_answer, cadet = Event(), BOTS["cadet"]

    def slow(view, decision):
        may_answer.wait(60)
        return cadet(view, decision)

    async def script(player):
        monkeypatch.setitem(BOTS, "cadet", slow)
        try:
            while player.draft:
                await player.pilot.press("space")
                await player.until(lambda: player.draft or "RED thinking" in player.text)
            zoom = player.screen.board.map.camera.zoom
            await player.pilot.press("z")
            assert player.screen.board.map.camera.zoom is not zoom
            await player.pilot.press("i")
            assert "other ships" in player.text
            await player.pilot.press("escape")
        finally:
            may_answer.set()
        await player.until(lambda: player.draft)

    sit_down(duel(), script)


def test_the_wheel_may_turn_outside_a_window_that_has_shrunk(sit_down):
    async def script(player):
        for kind in (events.MouseScrollUp, events.MouseScrollDown):
            player.screen.post_message(kind(None, 500, 500, 0, 0, 0, False, False, False, 500, 500))
            await player.settle()
        assert player.app.is_running and player.draft

    sit_down(duel(), script)


def test_a_key_typed_as_the_game_ends_opens_nothing(sit_down):
    async def script(player):
        screen = player.screen
        player.app.exit()
        screen.take(Command("help"))
        await player.app.on_event(events.Key("question_mark", "?"))
        assert not player.app.is_taking_input
        assert player.app.screen is screen

    sit_down(duel(), script)


def test_the_mouse_zooms_drags_asks_and_follows_an_edge_marker(sit_down):
    async def script(player):
        chart, pilot = player.screen.board.map, player.pilot

        async def mouse(kind, x, y, button=0):
            player.screen._forward_event(kind(None, x, y, 0, 0, button, False, False, False, x, y))
            await asyncio.sleep(0)
            await player.settle()

        assert chart.camera.zoom is TACTICAL
        await mouse(events.MouseScrollDown, 9, 9)
        assert chart.camera.zoom is OVERVIEW
        await player.press("z")
        await mouse(events.MouseScrollUp, 9, 9)
        assert chart.camera.zoom is CLOSE
        enemy = player.screen.board.view.ships["1"].at
        left, order = chart.camera.left, player.draft.order()
        await mouse(events.MouseDown, 30, 5, button=1)
        await mouse(events.MouseMove, 34, 30, button=1)
        await mouse(events.MouseMove, 34, 1, button=1)
        assert (chart.camera.left, player.draft.order()) == (left - 4, order)
        chart.keep_in_view([Hex(0, 5)])
        await player.settle()
        await player.click_text("^1")
        assert chart.camera.holds([enemy])
        await pilot.click("#map", offset=chart.camera.cell(enemy), button=3)
        await player.settle()
        assert f"[{enemy.q}, {enemy.r}] range" in player.text
        await player.press("escape", "c")
        assert chart.camera.zoom is TACTICAL
        await player.click_text("short ")
        assert "Arcs hidden" in player.text

    sit_down(duel(), script)


def test_the_selected_ship_stays_in_view_when_the_fleets_are_too_far_apart_to_fit(sit_down):
    async def script(player):
        assert player.screen.board.map.camera.holds([player.draft.ship.at])
        assert "vA" in player.text

    sit_down(duel(("cadet", "human"), at=(0, 28)), script, (80, 24))

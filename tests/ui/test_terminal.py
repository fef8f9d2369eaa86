"""The whole program on a pseudo-terminal, which passes on bytes and nothing else, as tmux does."""

import asyncio
import os
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from multiprocessing import active_children

import pytest
from textual._xterm_parser import XTermParser

from tactical.ai import BOTS
from tactical.play.thinking import Thinker
from tactical.saves.loading import load_save
from tactical.settings.options import Settings
from tactical.settings.storage import save_settings
from tactical.ui.textual_internals import TerminalApp
from tests.factories import battle_of

termios = pytest.importorskip("termios")

GAME = """
import os, sys
from tactical.play import thinking
from tactical.ui import app

def die(*_):
    os._exit(9)

if __name__ == "__main__":
    from tests.ui.duels import duel
    if sys.argv[1:] == ["dying bot"]:
        thinking.decide = die
    sys.exit(app.run(duel(round_limit=2), watch=False))
"""
LEAVING = (b"\x1b[?1049l", b"\x1b[?25h", b"\x1b[?1000l")
"""The shell's screen again, its cursor, and no mouse reports."""


class Terminal:
    def __init__(self, near, process):
        self.near, self.process, self.seen = near, process, b""

    def read_until(self, words, pressing=b""):
        deadline = time.monotonic() + 60
        while words not in self.seen:
            assert time.monotonic() < deadline, self.seen[-600:]
            if select.select([self.near], [], [], 0.25)[0]:
                self.seen += os.read(self.near, 1 << 16)
            else:
                assert self.process.poll() is None, self.seen[-600:]
                os.write(self.near, pressing)


@contextmanager
def game_in_a_terminal(folder, root, *arguments, stderr=None):
    """It must leave the terminal as it found it."""
    (folder / "game.py").write_text(GAME)
    save_settings(Settings(animation="off"))
    near, far = os.openpty()
    termios.tcsetwinsize(far, (24, 80))
    modes, environment = termios.tcgetattr(far), os.environ | {"PYTHONPATH": str(root), "TERM": "screen"}
    command = [sys.executable, folder / "game.py", *arguments]
    streams = {"stdin": far, "stdout": far, "stderr": stderr or far}
    process = subprocess.Popen(command, **streams, env=environment, start_new_session=True)
    try:
        yield (terminal := Terminal(near, process))
        for code in LEAVING:
            terminal.read_until(code)
        process.wait(60)
        assert termios.tcgetattr(far) == modes
        assert b"Traceback" not in terminal.seen
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        process.wait()
        os.close(near)
        os.close(far)


def test_a_whole_battle_is_played_with_plain_keys_at_80_by_24(tmp_path, saves, request):
    with game_in_a_terminal(tmp_path, request.config.rootpath) as terminal:
        terminal.read_until(b"to act")
        os.write(terminal.near, b"h\x1b[A\x1b[C")
        terminal.read_until(b"1 ahead, turn")
        terminal.read_until(b"rematch", pressing=b"\r")
        os.write(terminal.near, b"q")
    assert terminal.process.returncode == 0
    assert load_save(str(next(saves.glob("*.jsonl")))).state.outcome


NOISE = (
    b"\xff",
    b"\x1b[MC\x82\x28",  # an old-style mouse report, beyond column 95
    b"\x1b[57441;2u",  # Shift alone, under the kitty protocol
    b"\x1b[57443;3u",  # Alt
    b"\x1b[57358;65u",  # Caps Lock
    b"\x1b[57439u",  # volume up
)


def test_play_goes_on_through_bytes_that_are_no_keys_and_with_stderr_in_a_file(tmp_path, request):
    with (
        (tmp_path / "errors").open("wb") as errors,
        game_in_a_terminal(tmp_path, request.config.rootpath, stderr=errors) as terminal,
    ):
        terminal.read_until(b"to act")
        os.write(terminal.near, b"h" + b"".join(NOISE) + b"\x1b[A\x1b[C")
        terminal.read_until(b"1 ahead, turn")
        os.write(terminal.near, b"\x1b[97;1;99999999999u")  # no such character
        terminal.read_until(b"tactical resume", pressing=b"q")
    assert terminal.process.returncode == 0
    assert (tmp_path / "errors").read_bytes() == b""


def test_what_is_no_keystroke_reaches_no_screen():
    pressed = []

    class Listening(TerminalApp):
        def on_key(self, event):
            pressed.append(event.character)

    async def session():
        async with Listening().run_test() as pilot:
            typed = b"t" + b"".join(NOISE) + b"\x1b[51;2;35u4"  # with `#` as the kitty protocol sends it
            for event in XTermParser().feed(typed.decode(errors="replace")):
                pilot.app.post_message(event)
            await pilot.pause()

    asyncio.run(session())
    assert pressed == ["t", "#", "4"]


def test_a_bot_that_keeps_dying_stops_the_game_with_the_way_to_resume(tmp_path, saves, request):
    with game_in_a_terminal(tmp_path, request.config.rootpath, "dying bot") as terminal:
        terminal.read_until(b"tactical resume", pressing=b" ")
    assert b"the bot's process died" in terminal.seen
    assert terminal.process.returncode == 1
    assert "BrokenProcessPool" in (tmp_path / "home/crash.txt").read_text("utf-8")
    assert load_save(str(next(saves.glob("*.jsonl")))).state.outcome is None


def test_a_signal_ends_an_idle_game_with_the_way_to_resume(tmp_path, request):
    with game_in_a_terminal(tmp_path, request.config.rootpath) as terminal:
        terminal.read_until(b"to act")
        time.sleep(0.5)
        terminal.process.send_signal(signal.SIGTERM)
        terminal.read_until(b"tactical resume")
    assert terminal.process.returncode == 128 + signal.SIGTERM


def test_a_bot_that_is_killed_once_is_replaced_and_gives_the_same_order():
    battle, thinker, others = battle_of(), Thinker(), set(active_children())
    view = battle.view(battle.decision.side)
    try:
        thinker.wake()
        (process,) = set(active_children()) - others
        process.kill()
        assert asyncio.run(thinker.order("cadet", view, battle.decision)) == BOTS["cadet"](view, battle.decision)
    finally:
        thinker.stop()


def test_the_menu_imports_none_of_the_engine():
    script = "import sys, tactical.ui.app, tactical.ui.menu.main; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "tactical.ui.menu.main" in loaded
    assert {"numpy", "pydantic", "tactical.battle.state"}.isdisjoint(loaded)

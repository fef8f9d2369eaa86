"""The battle screen and the menu, each beside the least that Textual can do: `python -m benchmarks.screen`.

Drawing is timed at 200x55 in true colour, on the first move of First Contact, as the process's CPU from the key or
the change until the last escape code is handed to the terminal. The floor is one empty Line API widget that fills the
screen. The first frame is timed from the start of a process on a pseudo-terminal, so that part needs Linux or macOS.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle
from statistics import median
from time import perf_counter, process_time

from rich.style import Style
from textual import events
from textual.app import App, ComposeResult
from textual.drivers.headless_driver import HeadlessDriver
from textual.geometry import Region
from textual.pilot import Pilot
from textual.strip import Strip
from textual.widget import Widget

from tactical.play.games import new_game
from tactical.saves.save_format import Header
from tactical.scenarios.loading import load_scenario
from tactical.settings.options import Settings
from tactical.settings.storage import save_settings
from tactical.ui.app import Tactical
from tactical.ui.battle.screen import BattleScreen
from tactical.ui.look.palette import TRUE_COLOUR

SIZE = 200, 55
TURNS, FRAMES, STARTS = 4, 20, 7
MINIMAL_APP = """
from textual.app import App
from textual.widgets import Static

class Minimal(App):
    def compose(self):
        yield Static("Quit")

Minimal().run()
"""
Samples = dict[str, list[float]]


class Terminal(HeadlessDriver):
    """Takes every escape code that a real one would, and notes when."""

    written_at = 0.0

    @property
    def is_headless(self) -> bool:
        return False

    def write(self, data: str) -> None:
        Terminal.written_at = process_time()


class Empty(Widget):
    BLANK = Style(bgcolor=TRUE_COLOUR.space)

    def render_line(self, y: int) -> Strip:
        return Strip.blank(self.size.width, self.BLANK)


class Floor(App[None]):
    def compose(self) -> ComposeResult:
        self.empty = Empty()
        yield self.empty

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.empty.refresh(Region(60, 20, 5, 1), Region(64, 21, 5, 1))


async def _frames(change: Callable[[], object]) -> list[float]:
    spent: list[float] = []
    for _ in range(FRAMES):
        began = process_time()
        change()
        while Terminal.written_at < began:
            await asyncio.sleep(0.02)
        await asyncio.sleep(0.05)  # for any later part of the frame
        spent.append(1000 * (Terminal.written_at - began))
    return spent


def _pressing(app: App[None], *keys: str) -> Callable[[], object]:
    turns = cycle(keys)
    return lambda: app.post_message(events.Key(key := next(turns), key if len(key) == 1 else None))


def _drive(app: App[None], script: Callable[[], object]) -> None:
    async def fly(_: Pilot[object]) -> None:
        await asyncio.sleep(0.3)
        await script()
        app.exit()

    app.driver_class = Terminal
    app.run(size=SIZE, auto_pilot=fly)


def draw_floor(samples: Samples) -> None:
    app = Floor()

    async def script() -> None:
        samples["cursor"] += await _frames(_pressing(app, "right", "left"))
        samples["repaint"] += await _frames(app.empty.refresh)

    _drive(app, script)


def _pan_and_repaint(screen: BattleScreen, steps: Iterator[int]) -> None:
    """The camera moves, so that the map is painted from nothing, and every cell of the screen is written."""
    chart = screen.board.map
    chart.camera = replace(chart.camera, left=chart.camera.left + next(steps))
    chart.repaint(screen.palette)
    screen.refresh()


def draw_battle(samples: Samples, header: Header) -> None:
    app = Tactical(TRUE_COLOUR, header)

    async def script() -> None:
        while not app.screen.controls.draft:
            await asyncio.sleep(0.1)
        for key in ("escape", "x"):
            _pressing(app, key)()
            await asyncio.sleep(0.3)
        samples["cursor"] += await _frames(_pressing(app, *["right"] * (FRAMES // 2), *["left"] * (FRAMES // 2)))
        samples["repaint"] += await _frames(partial(_pan_and_repaint, app.screen, cycle((1, -1))))

    _drive(app, script)


def first_frame(*arguments: str) -> tuple[float, float]:
    """Milliseconds by the clock, and of CPU, until the word Quit reaches the terminal."""
    import pty
    import termios

    near, far = pty.openpty()
    termios.tcsetwinsize(far, SIZE[::-1])
    began, seen = perf_counter(), b""
    process = subprocess.Popen([sys.executable, *arguments], stdin=far, stdout=far, stderr=far, start_new_session=True)
    os.close(far)
    while b"Quit" not in seen:
        seen += os.read(near, 1 << 16)
    waited = perf_counter() - began
    process.kill()
    usage = os.wait4(process.pid, 0)[2]
    os.close(near)
    return 1000 * waited, 1000 * (usage.ru_utime + usage.ru_stime)


def main() -> None:
    floor, game = ({name: [] for name in ("cursor", "repaint", "clock", "cpu")} for _ in range(2))
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TACTICAL_HOME=home, TACTICAL_SAVES=home, COLORTERM="truecolor", TERM="xterm-256color")
        header = Header(players=("human", "captain"), seed=2, setup=load_scenario("first-contact"))
        save_settings(Settings(animation="off"))
        new_game(header).close()  # so that the menu has a battle to continue, as well as settings to read
        for _ in range(TURNS):
            draw_floor(floor)
            draw_battle(game, header)
        os.environ.update(PYTHONPYCACHEPREFIX=home, PYTHONDONTWRITEBYTECODE="")
        first_frame("-c", MINIMAL_APP)  # both are compiled once, as they would be when installed
        first_frame("-m", "tactical")
        for _ in range(STARTS):
            for samples, arguments in ((floor, ("-c", MINIMAL_APP)), (game, ("-m", "tactical"))):
                clock, cpu = first_frame(*arguments)
                samples["clock"].append(clock)
                samples["cpu"].append(cpu)
    print("| median, in ms | bare Textual | Tactical | ratio | target |\n|---|---|---|---|---|")
    for name, title, target in (
        ("cursor", "cursor move, CPU", 1.5),
        ("repaint", "full repaint, CPU", 2.5),
        ("clock", "menu's first frame, by the clock", 2.5),
        ("cpu", "menu's first frame, CPU", 2.5),
    ):
        least, ours = median(floor[name]), median(game[name])
        print(f"| {title} | {least:.1f} | {ours:.1f} | {ours / least:.2f} | {target} |")


if __name__ == "__main__":
    main()

"""A battle of 100 ships a side: each bot's slowest decision, and how long its replay takes to open."""

import argparse
import asyncio
import os
import tempfile
from dataclasses import replace
from pathlib import Path
from time import process_time

from textual.pilot import Pilot

from benchmarks.bots import FIRST_SEED
from benchmarks.engine import fleet_action
from benchmarks.screen import SIZE, Terminal
from tactical.play.games import Game, new_game
from tactical.play.thinking import Thinker
from tactical.saves.loading import read_save
from tactical.saves.save_format import Header
from tactical.ui.app import Tactical
from tactical.ui.look.palette import TRUE_COLOUR
from tactical.ui.replay.screen import ReplayScreen

SHIPS, DESIGNS, PLAYERS = 100, ("resolute", "lantern", "harrier", "skua"), ("captain", "admiral")


async def thinking_times(game: Game, thinker: Thinker) -> list[list[float]]:
    """Seconds of CPU in this process and the bots' together, for each decision of each side."""

    def now() -> float:
        return process_time() + thinker.wake().submit(process_time).result()

    battle, times = game.battle, [[] for _ in PLAYERS]
    battle.begin()
    while decision := battle.decision:
        began = now()
        order = await thinker.order(PLAYERS[decision.side], battle.view(decision.side), decision)
        times[decision.side].append(now() - began)
        battle.submit(order)
    return times


def fight() -> Path:
    setup = fleet_action(DESIGNS, SHIPS, sensors=False)
    setup = replace(setup, terms=replace(setup.terms, round_limit=30))
    game, thinker = new_game(Header(players=PLAYERS, seed=FIRST_SEED, setup=setup)), Thinker()
    try:
        times = asyncio.run(thinking_times(game, thinker))
    finally:
        thinker.stop()
    for bot, each in zip(PLAYERS, times, strict=True):
        print(f"{bot}: {len(each)} decisions in {sum(each):.0f} s, and the slowest took {max(each):.2f} s", flush=True)
    return game.journal.path


def open_replay(path: Path) -> None:
    """From the file's name to the first frame, and to the end of the reading that goes on behind it."""
    marks = []

    async def watch(_: Pilot[object]) -> None:
        while not isinstance(app.screen, ReplayScreen) or app.screen.reading:
            await asyncio.sleep(0.1)
        app.exit(process_time())

    class Watched(Terminal):
        def write(self, data: str) -> None:
            if "REPLAY" in data:
                marks.append(process_time())

    began = process_time()
    save = read_save(path)
    loaded, app = process_time(), Tactical(TRUE_COLOUR, save, watch=True)
    app.driver_class = Watched
    read = app.run(size=SIZE, auto_pilot=watch)
    print(f"{save.state.round} rounds, {len(save.records):,} events and {len(save.content):,} bytes")
    for stage, time in {"checked": loaded, "on the screen": marks[0], "read to its end": read}.items():
        print(f"{stage} after {time - began:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("save", nargs="?", type=Path, help="only open this one")
    save = parser.parse_args().save
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TACTICAL_HOME=home, TACTICAL_SAVES=home)
        open_replay(save or fight())


if __name__ == "__main__":
    main()

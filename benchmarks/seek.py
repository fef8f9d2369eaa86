"""A seek to every event in a replay of Fleet Action, from a click on the timeline to the finished frame."""

import asyncio
import os
import tempfile
from random import Random
from statistics import median, quantiles
from time import process_time

from textual.pilot import Pilot

from benchmarks.screen import SIZE, Terminal
from tactical.lab.simulate import play_out
from tactical.play.games import new_game
from tactical.saves.loading import Save, read_save
from tactical.saves.save_format import Header
from tactical.scenarios.loading import load_scenario
from tactical.ui.app import Tactical
from tactical.ui.look.palette import TRUE_COLOUR
from tactical.ui.look.text import Command
from tactical.ui.widgets.rows import Clicked

SEEKS_FOR_A_SIDE = 100


async def _milliseconds(app: Tactical, command: Command) -> float:
    """Of CPU, until the terminal has been written to and has then been left in peace."""
    began = seen = process_time()
    app.screen.post_message(Clicked(command))
    while Terminal.written_at < began or Terminal.written_at != seen:
        seen = Terminal.written_at
        await asyncio.sleep(0.025)
    return 1000 * (Terminal.written_at - began)


def seeks(save: Save) -> dict[str, list[float]]:
    app, spent = Tactical(TRUE_COLOUR, save, watch=True), {}

    async def script(_: Pilot[object]) -> None:
        await asyncio.sleep(0.5)
        for view in ("all", *save.header.setup.terms.sides):
            events = len(app.screen.board.playback.beats)
            goals = Random(1).sample(range(1, events + 1), events if view == "all" else SEEKS_FOR_A_SIDE)
            spent[view] = [await _milliseconds(app, Command("seek", goal)) for goal in goals]
            await _milliseconds(app, Command("viewpoint"))
        app.exit()

    app.driver_class = Terminal
    app.run(size=SIZE, auto_pilot=script)
    return spent


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TACTICAL_HOME=home, TACTICAL_SAVES=home)
        game = new_game(Header(players=("captain", "captain"), seed=1, setup=load_scenario("fleet-action")))
        play_out(game.battle, game.header.players)
        began = process_time()
        save = read_save(game.journal.path)
        print(f"{save.state.round} rounds, {len(save.content) / 1000:.0f} kB, read in {process_time() - began:.2f} s\n")
        spent = seeks(save)
    print("| view | seeks | median, ms | 99th percentile | slowest |\n|---|---|---|---|---|")
    for view, each in spent.items():
        slow = quantiles(each, n=100, method="inclusive")[-1]
        print(f"| {view} | {len(each)} | {median(each):.0f} | {slow:.0f} | {max(each):.0f} |")


if __name__ == "__main__":
    main()

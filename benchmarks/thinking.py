"""How long a bot takes over a decision, in this process and through the bots' process that play uses.

Each decision is put both ways, and the two orders must agree. Through the process, the CPU time is that of both
processes together. The clock's figures mean something only on an idle machine.
"""

import argparse
import asyncio
from pathlib import Path
from time import perf_counter, process_time

import numpy as np

from benchmarks.bots import FIRST_SEED
from tactical.ai import BOTS
from tactical.battle.setup import Setup
from tactical.battle.state import State
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.play.thinking import Thinker
from tactical.scenarios.loading import load_scenario


async def thinking_times(thinker: Thinker, setup: Setup, bot: str, battles: int) -> np.ndarray:
    """Milliseconds, by decision; then here or through the process; then by CPU time or by the clock."""

    def now() -> np.ndarray:
        return np.array([process_time(), perf_counter()])

    def bots_cpu_time() -> float:
        return thinker.wake().submit(process_time).result()

    times = []
    for seed in range(FIRST_SEED, FIRST_SEED + battles):
        battle = Battle(State.opening(setup), SeededDice(seed))
        battle.begin()
        while decision := battle.decision:
            view, bots_began = battle.view(decision.side), bots_cpu_time()
            began = now()
            sent_back = await thinker.order(bot, view, decision)
            answered = now()
            order = BOTS[bot](view, decision)
            here, through = now() - answered, answered - began
            through[0] += bots_cpu_time() - bots_began
            if sent_back != order:
                raise SystemExit(f"The bots' process gave another order: seed {seed}, round {view.round}.")
            times.append((here, through))
            battle.submit(order)
    return 1000 * np.array(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=list(BOTS), help="by default, all")
    parser.add_argument("--scenario", default=str(Path(__file__).with_name("mirrors") / "moon.yaml"))
    parser.add_argument("-n", "--battles", type=int, default=10)
    options = parser.parse_args()
    setup, thinker = load_scenario(options.scenario), Thinker()
    print("| bot | decisions | ms of | figure | in-process | through the process | ratio |\n" + "|---" * 7 + "|")
    try:
        for bot in options.bots:
            times = asyncio.run(thinking_times(thinker, setup, bot, options.battles))
            figures = {
                "median": np.median(times, axis=0),
                "mean": times.mean(axis=0),
                "95%": np.percentile(times, 95, axis=0),
                "longest": times.max(axis=0),
            }
            for column, timer in enumerate(("CPU", "clock")):
                for figure, each in figures.items():
                    here, through = each[:, column]
                    cells = (bot, len(times), timer, figure, f"{here:.1f}", f"{through:.1f}", f"{through / here:.2f}")
                    print(f"| {' | '.join(map(str, cells))} |", flush=True)
    finally:
        thinker.stop()


if __name__ == "__main__":
    main()

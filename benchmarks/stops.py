"""How often a battle stops for its players, on the real screen: `python -m benchmarks.stops`.

The players take every suggestion. A stop is a step to commit, or a handover between the two players of a hot-seat.
"""

import argparse
import asyncio
import os
from collections import Counter
from statistics import median
from tempfile import TemporaryDirectory

from tactical.saves.save_format import Header
from tactical.scenarios.loading import load_scenario
from tactical.ui.app import Tactical
from tactical.ui.battle.handover import Handover
from tactical.ui.battle.screen import BattleScreen
from tactical.ui.look.palette import TRUE_COLOUR
from tactical.ui.look.text import Command

BATTLES = {"dark-water": ("human", "human"), "fleet-action": ("human", "captain")}


async def stops(header: Header) -> tuple[int, Counter[int], Counter[int]]:
    """The rounds, and then the commits and the handovers in each."""
    app, commits, handovers = Tactical(TRUE_COLOUR, header), Counter[int](), Counter[int]()
    app.animation_level, app.repeat_seconds = "none", 0
    async with app.run_test(size=(80, 24)):
        state = app.game.battle.state
        while state.outcome is None:
            await asyncio.sleep(0.02)
            screen = app.screen
            if isinstance(screen, Handover) and screen.is_mounted:
                handovers[state.round] += 1
                await screen.dismiss()
            elif isinstance(screen, BattleScreen) and screen.controls.draft:
                commits[state.round] += 1
                screen.take(Command("commit"))
    return state.round, commits, handovers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=list(BATTLES))
    parser.add_argument("-n", "--battles", type=int, default=16)
    parser.add_argument("--seed", type=int, default=1000)
    asked = parser.parse_args()
    os.environ.pop("TACTICAL_SAVES", None)
    print("| scenario | rounds | commits a round: median | mean | handovers a round |\n" + "|---" * 5 + "|")
    with TemporaryDirectory() as os.environ["TACTICAL_HOME"]:
        for scenario in asked.scenarios:
            by_round, handed = [], 0
            for seed in range(asked.seed, asked.seed + asked.battles):
                players = BATTLES.get(scenario, ("human", "captain"))
                header = Header(players=players, seed=seed, setup=load_scenario(scenario))
                rounds, commits, handovers = asyncio.run(stops(header))
                by_round += [commits[number + 1] for number in range(rounds)]
                handed += handovers.total()
            figures = f"{median(by_round):g} | {sum(by_round) / len(by_round):.1f} | {handed / len(by_round):.2f}"
            print(f"| `{scenario}` | {len(by_round)} | {figures} |", flush=True)


if __name__ == "__main__":
    main()

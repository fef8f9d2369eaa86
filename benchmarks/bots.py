"""How strong the bots are: `python -m benchmarks.bots`."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tactical.ai import BOTS
from tactical.battle.setup import Setup
from tactical.battle.state import Outcome
from tactical.dice import SeededDice
from tactical.lab.battlefield import any_of
from tactical.lab.results import wilson
from tactical.lab.roster import warships
from tactical.lab.simulate import fight
from tactical.lab.skirmish import ERAS, Skirmish
from tactical.lab.workers import in_processes
from tactical.scenarios.loading import load_scenario

MIRRORS = Path(__file__).with_name("mirrors")
FIRST_SEED = 1_000_000
"""The bots were tuned on lower seeds."""
MATCHES = {("captain", "cadet"): 200, ("admiral", "captain"): 200} | {(bot, bot): 100 for bot in BOTS}


def drawn(seed: int) -> Setup:
    """Three stock warships of one era, the same for each side, on a skirmish map."""
    dice = SeededDice(seed, 1 << 42)
    ships = warships(any_of(dice, list(ERAS)))
    fleet = tuple(any_of(dice, ships) for _ in range(3))
    return Skirmish((fleet, fleet), seed, "compartments").setup()


def outcome(setup: Setup | None, players: tuple[str, str], number: int) -> Outcome:
    """Each seed is fought twice, and the second time the players change sides."""
    seed = FIRST_SEED + number // 2
    return fight(setup or drawn(seed), players[::-1] if number % 2 else players, None, seed).outcome


def match(setup: Setup | None, players: tuple[str, str], battles: int, jobs: int) -> str:
    same = players[0] == players[1]
    numbers = range(0, 2 * battles, 2) if same else range(battles)
    outcomes = list(in_processes(partial(outcome, setup, players), numbers, jobs))
    at_the_limit = f"{sum(each.timed_out for each in outcomes) / battles:.1%} at the limit"
    if same:
        return at_the_limit
    score = sum(0.5 if each.winner is None else each.winner == number % 2 for number, each in enumerate(outcomes))
    low, high = wilson(score / battles, battles)
    return f"{score / battles:.1%} ({low:.0%} to {high:.0%}), {at_the_limit}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=list(BOTS), help="by default, all")
    parser.add_argument("--share", type=float, default=1, help="of the full number of battles")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    say: Callable[[str], None] = partial(print, flush=True)
    mirrors = {path.stem: load_scenario(str(path)) for path in sorted(MIRRORS.glob("*.yaml"))}
    for players, full in MATCHES.items():
        battles = max(2, round(full * options.share))
        for name, setup in (mirrors | {"drawn": None}).items() if players[0] in options.bots else ():
            say(f"{' v '.join(players)}, {name}, {battles} battles: {match(setup, players, battles, options.jobs)}")


if __name__ == "__main__":
    main()

"""Whether the review can be believed, and how long it takes: `python -m benchmarks.review`."""

import argparse
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from statistics import correlation, fmean, median, stdev
from tempfile import TemporaryDirectory

from benchmarks.bots import drawn
from tactical.ai.chance import win_chance
from tactical.battle.orders import Order
from tactical.battle.state import State
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.lab.review import Review, review
from tactical.lab.simulate import fight, play_out
from tactical.saves.loading import Save, read_save
from tactical.saves.timeline import Timeline

FIRST_SEED = 2000
"""The review was tuned on seeds below 1000."""
PLAYERS = ("captain", "cadet")


def recorded(seed: int, folder: Path) -> Save:
    """The same three to five stock warships on each side. The cadet has the first side on odd seeds."""
    fight(drawn(seed), PLAYERS[::-1] if seed % 2 else PLAYERS, folder / str(seed), seed)
    return read_save(next((folder / str(seed)).glob("*.jsonl")))


def mean_of(values: Sequence[float]) -> str:
    return f"{fmean(values):+.3f} ± {stdev(values) / sqrt(len(values)):.3f}"


def report_luck(reviews: Sequence[Review]) -> None:
    luck = [each.sides[0].luck for each in reviews]
    edge = [each.sides[0].edge_luck for each in reviews]
    print(f"first side's luck: {mean_of(luck)}, of which the edge {mean_of(edge)}; deviation {stdev(luck):.2f}")
    swings = [each.win_chance[-1] - each.win_chance[0] for each in reviews]
    explained = [each.sides[0].luck - each.sides[0].given_away + each.sides[1].given_away for each in reviews]
    left = median(abs(swing - part) for swing, part in zip(swings, explained, strict=True))
    print(
        f"luck and decisions against the whole swing: r = {correlation(swings, explained):.2f}, median gap {left:.2f}"
    )


def report_errors(reviewed: Sequence[tuple[Save, Review]]) -> None:
    given_away: dict[str, list[float]] = {player: [] for player in PLAYERS}
    named: Counter[str] = Counter()
    for save, found in reviewed:
        for player, side in zip(save.header.players, found.sides, strict=True):
            given_away[player].append(side.given_away)
        named.update(save.header.players[point.side] for point in found.turning_points if point.better)
    for player in PLAYERS:
        print(f"{player}: gives away {mean_of(given_away[player])}; {named[player]} mistakes named")
    worse = sum(cadet > captain for captain, cadet in zip(*given_away.values(), strict=True))
    print(f"the cadet gives away more in {worse} of {len(reviewed)} battles")


def report_mistakes(reviewed: Sequence[tuple[Save, Review]], pairs: int) -> None:
    """Captains fight on to the end from each named mistake, and from its better order, with no model to judge."""
    claimed, found = [], []
    for save, findings in reviewed:
        for point in findings.turning_points:
            if point.better:
                state = Timeline(save.header.setup, save.records).state_at(point.position)
                seeds = range(len(found) * pairs, (len(found) + 1) * pairs)
                better, given = (
                    fmean(win_chance(fought_on(state, order, seed), point.side) for seed in seeds)
                    for order in (point.better.order, point.better.given)
                )
                claimed.append(point.cost)
                found.append(better - given)
    print(f"{len(found)} named mistakes: said to cost {fmean(claimed):.3f}, and cost {mean_of(found)} when fought out")


def fought_on(state: State, order: Order, seed: int) -> State:
    battle = Battle(state.copy(), SeededDice(seed))
    battle.submit(order)
    play_out(battle, ("captain", "captain"))
    return battle.state


def seconds_by_command(save: Save) -> float:
    """Of CPU, with Python's start and the reading of the save."""
    before = os.times()
    subprocess.run([sys.executable, "-m", "tactical", "review", save.path], check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=40)
    parser.add_argument("--timed", type=int, default=8, help="how many of them to review again, by the command")
    parser.add_argument("--pairs", type=int, default=5, help="of battles fought on from each named mistake")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        saves = [recorded(options.seed + number, Path(folder)) for number in range(options.battles)]
        reviewed = [(save, review(save)) for save in saves]
        report_luck([found for _, found in reviewed])
        report_errors(reviewed)
        if seconds := [seconds_by_command(save) for save in saves[: options.timed]]:
            print(f"tactical review: median {median(seconds):.1f} s of CPU, at most {max(seconds):.1f} s")
        if options.pairs:
            report_mistakes(reviewed, options.pairs)


if __name__ == "__main__":
    main()

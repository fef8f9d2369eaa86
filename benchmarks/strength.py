"""Fit the strength rating's weights to battles between captains, or check it against fresh ones."""

import argparse
import json
from collections.abc import Callable, Iterator, Sequence
from math import log, sqrt
from pathlib import Path
from statistics import fmean, pvariance
from typing import NamedTuple

from tactical.dice import SeededDice
from tactical.lab.battlefield import any_of
from tactical.lab.roster import stock_recruit, warships
from tactical.lab.simulate import simulate
from tactical.lab.skirmish import DIFFICULTIES, ERAS, SIZES, Fleet, Skirmish, draw, matched_fleets
from tactical.lab.strength import FITTED, Weights, chance_of_winning, strength

_SIZES = ("small", "medium", "small", "medium", "large")
"""Large battles are slow, so they are a fifth of the sample."""
_CHANCES = (0.15, 0.3, 0.4, 0.5, 0.6, 0.7, 0.85)
_FRESH = 100_000
"""The check's seeds start here, past any that the fit uses."""
_REPEATS = 6
_SHARES = ("best_arc", "past_network", "missiles", "bombs")


class Fought(NamedTuple):
    fleets: tuple[Fleet, Fleet]
    won: float
    """By the first fleet: 1, 0, or a half for a draw."""


def fight(skirmish: Skirmish, times: int = 1) -> list[Fought]:
    results = simulate(skirmish.setup(), ("captain", "captain"), range(skirmish.seed, skirmish.seed + times))
    return [
        Fought(skirmish.fleets, 0.5 if each.outcome.winner is None else 1 - each.outcome.winner) for each in results
    ]


def settings(seeds: range) -> Iterator[tuple[int, int, str]]:
    """Every era with every size, in turn."""
    return ((seed, list(ERAS)[seed % len(ERAS)], _SIZES[seed % len(_SIZES)]) for seed in seeds)


def training_battles(count: int, kept_in: Path) -> list[Fought]:
    """Those already in the file are not fought again."""
    kept = [json.loads(line) for line in kept_in.read_text().splitlines()] if kept_in.exists() else []
    for seed, era, size in settings(range(len(kept), count)):
        fleets = matched_fleets(warships(era), SIZES[size], _CHANCES[seed % len(_CHANCES)], seed, "compartments")
        (battle,) = fight(Skirmish(fleets, seed, "compartments"))
        kept.append([[[ship.reference for ship in fleet] for fleet in fleets], battle.won])
        with kept_in.open("a") as file:
            print(json.dumps(kept[-1]), file=file)
    return [Fought(tuple(tuple(map(stock_recruit, fleet)) for fleet in fleets), won) for fleets, won in kept]


def forecast(battle: Fought, model: str, weights: Weights = FITTED) -> float:
    return chance_of_winning(*(strength(fleet, model, weights) for fleet in battle.fleets), weights)


def log_loss(battles: Sequence[Fought], weights: Weights) -> float:
    chances = (min(0.999, max(0.001, forecast(each, "compartments", weights))) for each in battles)
    return -fmean(each.won * log(p) + (1 - each.won) * log(1 - p) for each, p in zip(battles, chances, strict=True))


def fit(battles: Sequence[Fought]) -> Weights:
    """Scale one weight at a time for as long as that helps, in ever finer steps."""
    best, loss = FITTED, log_loss(battles, FITTED)
    for step in (1.5, 1.5, 1.2, 1.2, 1.07, 1.07, 1.03):
        for name in Weights._fields:
            for factor in (step, 1 / step):
                while True:
                    value = round(getattr(best, name) * factor, 3)
                    tried = best._replace(**{name: min(1, value) if name in _SHARES else value})
                    if (lower := log_loss(battles, tried)) > loss - 1e-4:
                        break
                    best, loss = tried, lower
    return best


def check_forecasts(count: int, model: str) -> None:
    """On fleets drawn with no regard to the rating, and no more than two to one in hull points."""
    battles = []
    for seed, era, size in settings(range(_FRESH, _FRESH + count)):
        dice, ships = SeededDice(seed), [s for s in warships(era) if s.design.hull.ship_class <= SIZES[size].heaviest]
        while True:
            one, other = (tuple(any_of(dice, ships) for _ in range(any_of(dice, SIZES[size].counters))) for _ in "ab")
            if 0.5 <= _hull_points(one) / _hull_points(other) <= 2:
                break
        battles += fight(Skirmish((one, other), seed, model))
    measures: dict[str, Callable[[Fleet], float]] = {
        "rating": lambda fleet: strength(fleet, model),
        "price": _price,
        "hull points": _hull_points,
    }
    for name, measure in measures.items():
        leads = [measure(each.fleets[0]) - measure(each.fleets[1]) for each in battles]
        right = [
            each.won if lead > 0 else 1 - each.won if lead else 0.5 for each, lead in zip(battles, leads, strict=True)
        ]
        print(f"the favourite by {name} wins {_share(right)}")
    by_favourite = [
        (max(p, 1 - p), each.won if p >= 0.5 else 1 - each.won) for each in battles for p in [forecast(each, model)]
    ]
    for low, high in ((0.5, 0.65), (0.65, 0.85), (0.85, 1.01)):
        if band := [pair for pair in by_favourite if low <= pair[0] < high]:
            print(f"forecast {fmean(p for p, _ in band):.0%}: the favourite wins {_share([won for _, won in band])}")


def check_skirmishes(count: int, model: str) -> None:
    """Fair skirmishes are fought several times each, which tells a lopsided pairing from luck."""
    for number, difficulty in enumerate(DIFFICULTIES, start=2):
        times = _REPEATS if difficulty == "fair" else 1
        seeds = range(number * _FRESH, number * _FRESH + (count // 3 if times > 1 else count // 2))
        runs = [
            [each.won for each in fight(draw(era, size, difficulty, seed, model), times)]
            for seed, era, size in settings(seeds)
        ]
        means = [fmean(run) for run in runs]
        print(f"{difficulty}: the player's fleet wins {_share(means)} skirmishes, each fought {times} times")
        if times > 1:
            luck = fmean(pvariance(run) for run in runs) / (times - 1)
            apart = sqrt(max(0, pvariance(means, 0.5) - luck))
            swept = sum(mean in (0, 1) for mean in means)
            print(f"  a pairing's true odds lie {apart:.0%} from even (root mean square); one side swept {swept}")


def _price(fleet: Fleet) -> float:
    return sum(design.cost * count for ship in fleet for design, count in ((ship.design, ship.craft), *ship.wings))


def _hull_points(fleet: Fleet) -> float:
    return sum(ship.design.hull.hull_points * ship.craft for ship in fleet)


def _share(won: Sequence[float]) -> str:
    """With one standard error."""
    return f"{fmean(won):.0%} ± {sqrt(pvariance(won) / len(won)):.0%} of {len(won)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    jobs = parser.add_subparsers(dest="job", required=True)
    fitting, checking = jobs.add_parser("fit"), jobs.add_parser("check")
    fitting.add_argument("file", type=Path, help="keeps the battles' results, so that a second fit is quick")
    fitting.add_argument("-n", "--battles", type=int, default=450)
    checking.add_argument(
        "-n", "--battles", type=int, default=72, help="for the forecasts; the skirmishes take 3 times it"
    )
    checking.add_argument("--damage", default="compartments")
    options = parser.parse_args()
    if options.job == "fit":
        battles = training_battles(options.battles, options.file)
        best = fit(battles)
        print(
            f"{best}\nlog loss {log_loss(battles, best):.3f}, from {log_loss(battles, FITTED):.3f}; a coin's is 0.693"
        )
    else:
        check_forecasts(options.battles, options.damage)
        check_skirmishes(options.battles, options.damage)


if __name__ == "__main__":
    main()

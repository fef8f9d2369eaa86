"""How near the model's chances come to battles that it was not fitted to."""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from benchmarks.chance.pairings import evened
from benchmarks.chance.self_play import Fought, fight
from tactical.ai.chance import win_chance
from tactical.battle.setup import Setup
from tactical.lab.roster import Recruit, stock
from tactical.lab.skirmish import ERAS, Skirmish, draw

_SIZES = ("small", "medium", "small", "medium", "large")
_BAND_EDGES = np.linspace(0, 1, 11)[1:-1]


class Rematches(NamedTuple):
    """One pairing, fought several times."""

    label: str
    battles: list[Fought]

    @property
    def forecast(self) -> float:
        return win_chance(self.battles[0].states[0], 0)

    @property
    def won(self) -> float:
        return fmean(each.won for each in self.battles)

    @property
    def noise(self) -> float:
        """The variance that the dice alone give to `won`."""
        return float(np.var([each.won for each in self.battles], ddof=1)) / len(self.battles)


def rematches(label: str, setup: Setup, seed: int, times: int) -> Rematches:
    return Rematches(label, [fight(setup, 100 * seed + number, label) for number in range(times)])


def one_trick_pairings(designs: Sequence[Recruit], first_seed: int) -> Iterator[tuple[str, Setup, int]]:
    """Each design against a warship of any size, in the numbers that the model thinks nearest to a contest."""
    for seed, design in enumerate(designs, first_seed):
        draws, skirmish = Random(seed), None
        while skirmish is None:
            enemy = draws.choice(_enemies_for(design))
            skirmish = evened(draws, [[design], [enemy]], seed, "compartments", draws.gauss(0, 1.3))
        ours, theirs = (f"{len(fleet)} {fleet[0].label}" for fleet in skirmish.fleets)
        yield f"{ours} ({design.design.role}) against {theirs}", skirmish.sketch(), seed


def one_trick_duels(designs: Sequence[Recruit], first_seed: int) -> Iterator[tuple[str, Setup, int]]:
    """Each design alone against one warship of any size, however uneven that is."""
    for seed, design in enumerate(designs, first_seed):
        enemy = Random(seed).choice(_enemies_for(design))
        skirmish = Skirmish(((design,), (enemy,)), seed, "compartments")
        yield f"{design.label} ({design.design.role}) against {enemy.label}", skirmish.sketch(), seed


def _enemies_for(design: Recruit) -> list[Recruit]:
    warships = (each for each in stock() if each.design.hull.category == "military")
    return [each for each in warships if each.design.fusion_age == design.design.fusion_age]


def skirmishes(difficulty: str, seeds: range) -> Iterator[tuple[str, Setup, int]]:
    """Every era with every size, in turn."""
    for seed in seeds:
        era, size = list(ERAS)[seed % len(ERAS)], _SIZES[seed % len(_SIZES)]
        yield f"PL {era} {size} {seed}", draw(era, size, difficulty, seed, "compartments").sketch(), seed


def calibration(battles: Sequence[Fought]) -> Iterator[str]:
    """By tenths of the first side's chance. One battle's states err together, which the standard errors allow for."""
    rows = np.array(
        [(number, win_chance(state, 0), each.won) for number, each in enumerate(battles) for state in each.states]
    )
    bands = np.digitize(rows[:, 1], _BAND_EDGES)
    for band in np.unique(bands):
        battle, chance, won = rows[bands == band].T
        off = won - chance
        error = np.linalg.norm(np.bincount(battle.astype(int), off - off.mean())) / len(off)
        yield f"{band * 10:>3} to {band * 10 + 10:>3}%: said {chance.mean():.1%}, won {won.mean():.1%} ± {error:.1%}"
    _, chance, won = rows.T
    yield f"Brier score {np.mean((won - chance) ** 2):.3f} on {len(rows)} states of {len(battles)} battles"


def share_won(pairings: Sequence[Rematches]) -> str:
    won = [each.won for each in pairings]
    return f"the first side wins {fmean(won):.0%} ± {np.std(won) / sqrt(len(won)):.0%} in {len(won)} pairings"


def errors(pairings: Sequence[Rematches], even: bool = False) -> Iterator[str]:
    """How far the results lie from the forecasts, or from even, with and without the dice's share."""
    off = [each.won - (0.5 if even else each.forecast) for each in pairings]
    beyond_dice = [miss**2 - each.noise for miss, each in zip(off, pairings, strict=True)]
    mean, error = fmean(beyond_dice), float(np.std(beyond_dice)) / sqrt(len(off))
    low, middle, high = (sqrt(max(0, mean + each)) for each in (-error, 0, error))
    yield f"{len(pairings)} pairings, {sum(len(each.battles) for each in pairings)} battles"
    yield share_won(pairings)
    yield f"as seen: mean error {fmean(map(abs, off)):.1%}, root mean square {sqrt(fmean(np.square(off))):.1%}"
    yield f"less the dice: root mean square {middle:.1%} ({low:.1%} to {high:.1%}, by one standard error)"
    yield f"40 points or more off: {sum(abs(miss) >= 0.4 for miss in off)}"
    for _, each in sorted(zip(map(abs, off), pairings, strict=True), key=lambda pair: -pair[0])[:3]:
        yield f"  {each.label}: forecast {each.forecast:.0%}, won {each.won:.0%} of {len(each.battles)}"

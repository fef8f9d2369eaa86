"""Fit the model of the chance of winning to battles between captains, or check it against others."""

import argparse
import pickle
from collections.abc import Iterable
from pathlib import Path

from benchmarks.chance import checks, self_play
from benchmarks.chance.odd_designs import odd_designs
from tactical.battle.setup import Setup
from tactical.lab.skirmish import DIFFICULTIES
from tactical.scenarios.loading import load_scenario

_FIT_DESIGNS, _FRESH_DESIGNS = range(2700), 10_000
_FRESH = 100_000
"""The checks' seeds start here, and their designs at 10,000, past any that a fit uses."""


def play(options: argparse.Namespace) -> None:
    designs = odd_designs(_FIT_DESIGNS, options.folder / "designs")
    self_play.play(range(options.battles), designs, options.folder / "train")


def fit(options: argparse.Namespace) -> None:
    from benchmarks.chance import fitting  # only this job needs the `fit` extra

    fitting.save(fitting.fit_to(self_play.kept_in(options.folder / "train")))


def check(options: argparse.Namespace) -> None:
    folder, count = options.folder, options.pairings
    designs = odd_designs(range(_FRESH_DESIGNS, _FRESH_DESIGNS + count), folder / "designs")

    def fought(name: str, pairings: Iterable[tuple[str, Setup, int]], times: int) -> list[checks.Rematches]:
        if not (path := folder / f"{name}.pickle").exists():
            path.write_bytes(pickle.dumps([checks.rematches(*each, times) for each in pairings]))
        return list(pickle.loads(path.read_bytes()))

    tricks = fought("one-trick", checks.one_trick_pairings(designs, _FRESH), options.rematches)
    _show("One-trick designs, in numbers that look even", checks.errors(tricks))
    duels = fought("duels", checks.one_trick_duels(designs, _FRESH + count), options.rematches // 2)
    _show("One-trick designs, one against one", checks.errors(duels))
    battles = [battle for each in tricks for battle in each.battles[:3]]
    for number, difficulty in enumerate(DIFFICULTIES, start=2):
        seeds, fair = range(number * _FRESH, number * _FRESH + count), difficulty == "fair"
        found = fought(difficulty, checks.skirmishes(difficulty, seeds), options.rematches // 2 if fair else 1)
        _show(f"Skirmishes, {difficulty}", checks.errors(found, even=True) if fair else [checks.share_won(found)])
        battles += [battle for each in found for battle in each.battles[:3]]
    self_play.play(range(5 * _FRESH, 5 * _FRESH + options.battles), designs, folder / "test")
    _show("Calibration", checks.calibration([*battles, *self_play.kept_in(folder / "test")]))


def scenario(options: argparse.Namespace) -> None:
    for name in options.scenarios:
        found = checks.rematches(name, load_scenario(name), _FRESH, options.rematches)
        print(f"{name}: forecast {found.forecast:.0%}, won {found.won:.0%} of {options.rematches}")


def _show(title: str, lines: Iterable[str]) -> None:
    print(title, *lines, sep="\n  ", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chance", description=__doc__)
    jobs = parser.add_subparsers(required=True)
    playing, fitting, checking, trying = (jobs.add_parser(job.__name__) for job in (play, fit, check, scenario))
    for each, job in ((playing, play), (fitting, fit), (checking, check)):
        each.add_argument("folder", type=Path, help="keeps the designs and battles; none is fought twice")
        each.set_defaults(job=job)
    playing.add_argument("-n", "--battles", type=int, default=16_000)
    checking.add_argument("-n", "--battles", type=int, default=500, help="of every kind, for the calibration")
    checking.add_argument("--pairings", type=int, default=60, help="of one-trick designs, and of each difficulty")
    checking.add_argument("--rematches", type=int, default=16)
    trying.add_argument("scenarios", nargs="+")
    trying.add_argument("--rematches", type=int, default=20)
    trying.set_defaults(job=scenario)
    options = parser.parse_args()
    options.job(options)


if __name__ == "__main__":
    main()

"""Fit the admiral's foresight to battles that it has fought."""

import argparse
from pathlib import Path

from benchmarks.foresight import self_play

_HELD_OUT = 11
"""One battle in so many is kept from the fit, to check it."""


def play(options: argparse.Namespace) -> None:
    self_play.play(range(options.seed, options.seed + options.battles), options.folder)


def fit(options: argparse.Namespace) -> None:
    from benchmarks.foresight import fitting  # only this job needs the `fit` extra

    lessons = self_play.kept_in(options.folder)
    layers = fitting.fit([each for each in lessons if each.seed % _HELD_OUT])
    fitting.save(layers)
    soon, later = fitting.share_explained(layers, [each for each in lessons if not each.seed % _HELD_OUT])
    print(f"{len({each.seed for each in lessons})} seeds, {len(lessons)} lessons")
    print(f"of the variance in a ship's fire, it explains {soon:.0%} next round and {later:.0%} in the two after")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.foresight", description=__doc__)
    jobs = parser.add_subparsers(required=True)
    playing, fitting = (jobs.add_parser(job.__name__) for job in (play, fit))
    for each, job in ((playing, play), (fitting, fit)):
        each.add_argument("folder", type=Path, help="keeps the battles; none is fought twice")
        each.set_defaults(job=job)
    playing.add_argument("-n", "--battles", type=int, default=1500)
    playing.add_argument("--seed", type=int, default=0, help="the first; stay under the benchmark's 1,000,000")
    options = parser.parse_args()
    options.job(options)


if __name__ == "__main__":
    main()

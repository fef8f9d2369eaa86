"""Random keys, clicks and resizes over every screen: `python -m benchmarks.random_input [COUNT [FIRST]]`."""

import argparse
import os
from collections import defaultdict
from importlib import import_module
from pkgutil import walk_packages
from tempfile import TemporaryDirectory
from time import process_time

from textual.screen import Screen

import tactical.ui
from benchmarks.soak import kind_of
from tests.ui.random_input import batter


def screens(base=Screen):
    """Those that a player can meet: ours, less the ones that others are built on."""
    for each in base.__subclasses__():
        built_on_it = set(screens(each))
        yield from built_on_it or ({each} if each.__module__.startswith("tactical.") else ())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=160)
    parser.add_argument("first", type=int, nargs="?", default=100, help="the first seed")
    parser.add_argument("--bursts", type=int, default=150, help="of one to six inputs, in each run")
    asked = parser.parse_args()
    os.environ.pop("TACTICAL_SAVES", None)
    faults, seen, bursts = defaultdict(list), set(), 0
    for seed in range(asked.first, asked.first + asked.count):
        sent = []
        with TemporaryDirectory() as os.environ["TACTICAL_HOME"]:
            try:
                seen |= batter(seed, asked.bursts, sent)
            except Exception as error:
                if asked.count == 1:
                    print("the last inputs:", *sent[-6:], sep="\n")
                    raise
                faults[kind_of(getattr(error, "error", error))].append(seed)
        bursts += len(sent)
    for module in walk_packages(tactical.ui.__path__, "tactical.ui."):
        import_module(module.name)
    print(f"{asked.count} runs, {bursts} bursts of input and resizes, {process_time():.0f} s of CPU")
    print("screens never seen:", " ".join(sorted(each.__name__ for each in set(screens()) - seen)) or "none")
    print(f"{sum(map(len, faults.values()))} runs with a fault")
    for kind, seeds in faults.items():
        print(f"{len(seeds):>5}  {kind}  (seeds {' '.join(map(str, seeds[:5]))})")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()

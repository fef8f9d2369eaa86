"""How strong the bots are: `python -m benchmarks.bots`."""

import argparse
import io
import subprocess
import sys
import tarfile
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.policies import POLICIES
from tactical.ai import BOTS
from tactical.ai.own_bots import Bot
from tactical.battle.setup import Setup
from tactical.battle.state import Outcome, State
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.lab.battlefield import any_of
from tactical.lab.results import wilson
from tactical.lab.roster import warships
from tactical.lab.skirmish import ERAS, Skirmish
from tactical.lab.workers import in_processes

FIRST_SEED = 1_000_000
"""The bots were tuned on lower seeds."""
EARLIER = "earlier-admiral"
MATCHES = [
    ("captain", "cadet"),
    ("admiral", "captain"),
    ("admiral", EARLIER),
    *((policy, bot) for bot in ("captain", "admiral") for policy in POLICIES),
]
_EARLIER_PACKAGE = "earlier_ai"


def drawn(seed: int) -> Setup:
    """Three to five stock warships of one era, the same for each side, on a skirmish map."""
    dice = SeededDice(seed, 1 << 42)
    ships = warships(any_of(dice, list(ERAS)))
    fleet = tuple(any_of(dice, ships) for _ in range(any_of(dice, range(3, 6))))
    return Skirmish((fleet, fleet), seed, "compartments").setup()


def copy_earlier_bots(checkout_or_commit: str, folder: Path) -> None:
    """As a package of another name, so that they play under today's rules and beside today's bots."""
    checkout = Path(checkout_or_commit)
    if not checkout.is_dir():
        command = ["git", "archive", checkout_or_commit, "tactical/ai"]
        archive = subprocess.run(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE, check=True).stdout
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(checkout := folder / "checkout", filter="data")
    bots = checkout / "tactical" / "ai"
    for source in (*bots.rglob("*.py"), *bots.rglob("*.json")):
        copy = folder / _EARLIER_PACKAGE / source.relative_to(bots)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(source.read_text("utf-8").replace("tactical.ai", _EARLIER_PACKAGE), "utf-8")


def player(name: str) -> Bot:
    found: Bot = import_module(_EARLIER_PACKAGE).BOTS["admiral"] if name == EARLIER else (BOTS | POLICIES)[name]
    return found


def both_ways(names: tuple[str, str], seed: int) -> list[Outcome]:
    """The first player has the first side, and then the second."""
    setup, outcomes = drawn(seed), []
    for players in (names, names[::-1]):
        battle = Battle(State.opening(setup), SeededDice(seed))
        battle.begin()
        while decision := battle.decision:
            battle.submit(player(players[decision.side])(battle.view(decision.side), decision))
        assert battle.state.outcome is not None
        outcomes.append(battle.state.outcome)
    return outcomes


def match(names: tuple[str, str], battles: int, jobs: int) -> str:
    seeds, fight = range(FIRST_SEED, FIRST_SEED + (battles + 1) // 2), partial(both_ways, names)
    pairs = map(fight, seeds) if jobs == 1 else in_processes(fight, seeds, jobs)
    fought = [(side, outcome) for pair in pairs for side, outcome in enumerate(pair)]
    share = sum(0.5 if outcome.winner is None else outcome.winner == side for side, outcome in fought) / len(fought)
    low, high = wilson(share, len(fought))
    draws, timed_out = sum(each.winner is None for _, each in fought), sum(each.timed_out for _, each in fought)
    return f"| {' v '.join(names)} | {len(fought)} | {share:.1%} ({low:.0%} to {high:.0%}) | {draws} | {timed_out} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    known = [*BOTS, *POLICIES, EARLIER]
    parser.add_argument("matches", nargs="*", metavar="ONE,OTHER", help=f"two of {', '.join(known)}; by default, all")
    parser.add_argument("--earlier", metavar="CHECKOUT_OR_COMMIT", help=f"where {EARLIER} comes from")
    parser.add_argument("-n", "--battles", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    matches = [(one, other) for each in options.matches for one, _, other in [each.partition(",")]]
    if unknown := [name for names in matches for name in names if name not in known]:
        parser.error(f"no player is called {unknown[0]!r}")
    if not options.earlier and any(EARLIER in names for names in matches):
        parser.error(f"{EARLIER} needs --earlier")
    with TemporaryDirectory() as folder:
        if options.earlier:
            copy_earlier_bots(options.earlier, Path(folder))
            sys.path.append(folder)
        print("| match | battles | the first scores | draws | at the round limit |\n" + "|---" * 5 + "|")
        for names in matches or [names for names in MATCHES if options.earlier or EARLIER not in names]:
            print(match(names, options.battles, options.jobs), flush=True)


if __name__ == "__main__":
    main()

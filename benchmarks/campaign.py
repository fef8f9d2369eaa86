"""How the bundled campaigns come out: who wins them, and whether any one way of playing is the only good one.

Every question is asked of the same seeds, and a battle that two of them share is fought once.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from math import sqrt
from statistics import mean, stdev
from time import process_time

from tactical.campaign.advice import chance, suggested_plan, suggested_sortie, threat
from tactical.campaign.aftermath import settled
from tactical.campaign.battles import PLAYER
from tactical.campaign.dock import Purchase, carried_out
from tactical.campaign.folders import bundled_campaigns
from tactical.campaign.loading import load_campaign
from tactical.campaign.missions import on_offer
from tactical.campaign.run import ORDERLY, Run
from tactical.campaign.setting import CHOSEN_KINDS, DEFAULT_LEVEL, Campaign, Kind
from tactical.campaign.simulate import HOPELESS, Ended, RunResult, as_suggested, fight, played_out
from tactical.lab.results import wilson
from tactical.lab.workers import in_processes

FIRST_SEED = 1000
"""The campaigns are tuned on lower seeds."""
QUESTIONS = ("captain", "to-the-death", "first-lost", "cadet", "easy", "hard", "purchases")
_BOUGHT = [each for each in Purchase if each is not Purchase.PAY_OFF]
_DOCKS = (1, 3)
"""Purchases are tried after so many battles."""


@dataclass
class Findings:
    """Of one seed. All but `runs` and `purchases` are from the captain's run."""

    runs: dict[str, RunResult] = field(default_factory=dict)
    offered: Counter[Kind] = field(default_factory=Counter)
    spent: Counter[Purchase] = field(default_factory=Counter)
    threats: list[tuple[str, bool]] = field(default_factory=list)
    purchases: list[dict[str, tuple[int, bool]]] = field(default_factory=list)
    """For each dock that was tried: by what was bought, its price and whether the next battle was won."""


class _Battles:
    def __init__(self) -> None:
        self._fought: dict[object, Ended] = {}
        self._prepared: dict[object, Run] = {}

    def prepare(self, run: Run) -> Run:
        key = (run.level, run.history, run.ships, run.officers, run.rival)
        if key not in self._prepared:
            self._prepared[key] = as_suggested(run)
        return self._prepared[key]

    def played_out(self, run: Run, hopeless: float = HOPELESS) -> Run:
        return played_out(run, partial(self.fight, hopeless=hopeless), self.prepare)

    def fight(self, run: Run, hopeless: float = HOPELESS) -> Ended:
        assert run.sortie is not None
        ships = tuple(replace(run.ship(name), record=()) for name in run.sortie.ships)
        key = (run.sortie, ships, run.officers, run.rival, run.chances > ORDERLY)
        if (shared := self._fought.get((key, HOPELESS))) and PLAYER not in shared.state.withdrawing:
            return shared
        if (key, hopeless) not in self._fought:
            self._fought[key, hopeless] = fight(run, "captain", hopeless)
        return self._fought[key, hopeless]


def _after_a_defeat(run: Run) -> Run:
    """The cadet fights the first battle, with other dice until it loses."""
    run = as_suggested(run)
    tries = (fight(run, "cadet", seed=seed) for seed in count(run.seed * 1000))
    return settled(run, *next(each for each in tries if each.state.outcome and each.state.outcome.winner != PLAYER))


def _purchases(at_dock: Run, battles: _Battles) -> dict[str, tuple[int, bool]]:
    """The mission is the same for all: the one that was taken after the suggested plan."""
    sortie = battles.prepare(at_dock).sortie
    assert sortie is not None
    found = {}
    for name, allowed in {"nothing": [], "the plan": _BOUGHT, **{str(each): [each] for each in _BOUGHT}}.items():
        run = carried_out(at_dock, suggested_plan(at_dock, allowed))
        outcome = battles.fight(replace(run, sortie=suggested_sortie(run, sortie.mission))).state.outcome
        found[name] = at_dock.supplies - run.supplies, outcome is not None and outcome.winner == PLAYER
    return found


def ask(campaign: Campaign, questions: Sequence[str], seed: int) -> Findings:
    found, battles, start = Findings(), _Battles(), Run.begin(campaign, DEFAULT_LEVEL, seed)
    docks, threats = list[Run](), list[str]()

    def noting(run: Run) -> Run:
        docks.append(run)
        found.offered.update(each.kind for each in on_offer(run))
        for job in suggested_plan(run):
            found.spent[job.purchase] += job.price
        run = battles.prepare(run)
        assert run.sortie is not None
        threats.append(threat(chance(run, run.sortie)))
        return run

    plays: dict[str, Callable[[], Run]] = {
        "captain": lambda: played_out(start, battles.fight, noting),
        "to-the-death": lambda: battles.played_out(start, hopeless=0),
        "first-lost": lambda: battles.played_out(_after_a_defeat(start)),
        "cadet": lambda: played_out(start, partial(fight, player="cadet")),
        "easy": lambda: battles.played_out(replace(start, level="easy")),
        "hard": lambda: battles.played_out(replace(start, level="hard")),
    }
    found.runs = {name: RunResult.of(play()) for name, play in plays.items() if name in questions}
    if "captain" in questions:
        found.threats = [(word, won) for word, (_, won) in zip(threats, found.runs["captain"].battles, strict=True)]
    if "purchases" in questions:
        found.purchases = [_purchases(run, battles) for run in docks if run.fought in _DOCKS]
    return found


def _rate(outcomes: Iterable[bool]) -> str:
    seen = list(outcomes)
    if not seen:
        return "none"
    low, high = wilson(mean(seen), len(seen))
    return f"{mean(seen):.0%} ({low:.0%} to {high:.0%}) of {len(seen)}"


def _gain(pairs: Sequence[tuple[float, float]], scale: float = 100) -> str:
    """Of the first of each pair over the second, with a 95% interval."""
    gains = [scale * (one - other) for one, other in pairs]
    return f"{mean(gains):+.2g} ± {1.96 * stdev(gains) / sqrt(len(gains)):.2g}" if len(gains) > 1 else ""


def report(findings: Sequence[Findings]) -> None:
    for name in findings[0].runs:
        runs = [each.runs[name] for each in findings]
        stages = [[run.battles[n][1] for run in runs if n < len(run.battles)] for n in range(30)]
        by_stage = " ".join(f"{mean(each):.0%}" for each in stages if each)
        lost = mean(run.ships_lost for run in runs)
        print(f"  {name:<13} won {_rate(run.won for run in runs)}; lost {lost:.1f} ships; battles {by_stage}")
        if name != "captain" and "captain" in findings[0].runs:
            pairs = [(each.runs[name], each.runs["captain"]) for each in findings]
            wins = _gain([(one.won, other.won) for one, other in pairs])
            missions = _gain([(one.missions_won, other.missions_won) for one, other in pairs], 1)
            ships = _gain([(one.ships_lost, other.ships_lost) for one, other in pairs], 1)
            print(f"  {'':<13} beside the captain: {wins} points, {missions} missions won, {ships} ships lost")
    if "captain" in findings[0].runs:
        _report_choices(findings)
    if docks := [dock for each in findings for dock in each.purchases]:
        for name in docks[0]:
            gain = _gain([(dock[name][1], dock["the plan"][1]) for dock in docks])
            spent = mean(dock[name][0] for dock in docks)
            print(f"  buying {name:<9} for {spent:.0f}: {_rate(dock[name][1] for dock in docks)}, {gain} on the plan")


def _report_choices(findings: Sequence[Findings]) -> None:
    runs = [each.runs["captain"] for each in findings]
    offered, spent = (sum((getattr(each, name) for each in findings), Counter()) for name in ("offered", "spent"))
    for kind in CHOSEN_KINDS:
        taken = [won for run in runs for each, won in run.battles if each is kind]
        early = [run.won for run in runs if kind in [each for each, _ in run.battles[:3]]]
        share = len(taken) / max(1, offered[kind])
        print(f"  {kind:<10} taken {share:.0%}; won {_rate(taken)}; runs with one in the first three {_rate(early)}")
    print("  spent:", ", ".join(f"{purchase} {price / spent.total():.0%}" for purchase, price in spent.most_common()))
    threats = defaultdict(list)
    for word, won in (each for found in findings for each in found.threats):
        threats[word].append(won)
    print("  threats:", "; ".join(f"{word} {_rate(outcomes)}" for word, outcomes in threats.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaigns", nargs="*", default=list(bundled_campaigns()))
    parser.add_argument("-n", type=int, default=50, help="runs for each question")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--ask", nargs="+", choices=QUESTIONS, default=QUESTIONS, help="purchases needs captain")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    for name in options.campaigns:
        one, seeds = partial(ask, load_campaign(name), options.ask), range(options.seed, options.seed + options.n)
        findings = list(map(one, seeds) if options.jobs == 1 else in_processes(one, seeds, options.jobs))
        print(f"{name}, seeds {seeds.start} to {seeds.stop - 1}")
        report(findings)
    print(f"{process_time():.0f} s in this process")


if __name__ == "__main__":
    main()

"""Fight the bundled scenarios between captains, write the figures that the menu shows, and print the manual's table."""

import argparse
import json
from dataclasses import asdict

from tactical.battle.setup import SIDES
from tactical.lab.balance import FIGURES, Balance, balances
from tactical.lab.simulate import simulate, summary
from tactical.scenarios.bundled import bundled_scenarios
from tactical.scenarios.loading import load_scenario

FIRST_SEED = 1000
"""Scenarios are tuned on lower seeds, so that luck in the tuning does not reach the figures."""


def measure(scenario: str, battles: int, jobs: int) -> Balance:
    setup = load_scenario(str(bundled_scenarios()[scenario]))
    results = simulate(setup, ("captain", "captain"), range(FIRST_SEED, FIRST_SEED + battles), jobs)
    totals = summary(setup, list(results))
    return Balance(battles, tuple(totals["wins"].values()), totals["rounds"]["median"], totals["timeouts"])


def write(figures: dict[str, Balance]) -> None:
    lines = (f'  "{key}": {json.dumps(asdict(figures[key]))}' for key in bundled_scenarios() if key in figures)
    FIGURES.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def table() -> str:
    lines = ["| scenario | first side | second side | rounds | at the limit | battles | hot-seat |", "|---" * 7 + "|"]
    for key, each in balances().items():
        wins = (f"{each.share(side):.0%}" for side in SIDES)
        cells = (f"`{key}`", *wins, f"{each.rounds:g}", f"{each.timeouts / each.battles:.0%}", str(each.battles))
        lines.append(f"| {' | '.join(cells)} | {'yes' if each.is_even else 'no'} |")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="by default, all")
    parser.add_argument("-n", "--battles", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    for scenario in options.scenarios or bundled_scenarios():
        measured = measure(scenario, options.battles, options.jobs)
        write(balances() | {scenario: measured})
    print(table())


if __name__ == "__main__":
    main()

"""How fast cadets' battles run: destroyer duels, a second job, and ten times the ships."""

import argparse
import os
import resource
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from time import process_time

from benchmarks.pace import mirror_duel
from tactical.battle.setup import Chart, Setup, counter_mark
from tactical.hexes import Heading, Hex
from tactical.lab.roster import stock, stock_recruit
from tactical.lab.simulate import simulate, summary

CADETS = ("cadet", "cadet")
_MIXED = ("resolute", "lantern", "harrier", "skua")
_FLEETS = (("lantern",), ("grapnel",), ("quiver",), ("caltrop",), _MIXED)
"""The designs that each fleet repeats: guns, boarders, missiles, mines and a mixture."""
_ROUNDS = 8
"""Later rounds are fought by a few survivors, and would flatter the large fleet."""
_ABREAST = 10


def fleet_action(designs: Sequence[str], ships: int, sensors: bool) -> Setup:
    """Like fleets in ranks of ten, bow to bow, their first ranks 20 hexes apart."""
    duels = [mirror_duel(stock_recruit(design).design) for design in designs]
    deployed = []
    for side, way in enumerate((1, -1)):
        for number in range(ships):
            design, rank = number % len(designs), number // _ABREAST
            file = number % _ABREAST - min(ships, _ABREAST) // 2
            place = {"at": Hex(2 * file * way, (10 + rank - file) * way), "heading": Heading.S if side else Heading.N}
            deployed.append(replace(duels[design].ships[side], id=counter_mark(side, number), design=design, **place))
    terms = replace(duels[0].terms, sensors=sensors, round_limit=_ROUNDS, chart=Chart(40))
    return Setup(terms=terms, designs=tuple(duel.designs[0] for duel in duels), ships=tuple(deployed))


def duels(battles: int) -> None:
    print("| destroyer | median rounds | battles a second |\n|---|---|---|")
    for ship in stock():
        if ship.design.hull.id == "destroyer":
            setup, start = mirror_duel(ship.design), process_time()
            rounds = summary(setup, simulate(setup, CADETS, range(battles)))["rounds"]["median"]
            print(f"| `{ship.reference}` | {rounds:g} | {battles / (process_time() - start):.0f} |", flush=True)


def second_job(battles: int) -> None:
    """The clock's figure needs two idle cores. That by CPU time is what they would give if neither ever waited."""
    setup = mirror_duel(stock_recruit("lantern").design)
    print("| jobs | battles a second, by the clock | by CPU time |\n|---|---|---|")
    for jobs in (1, 2):
        start, seeds = os.times(), range(jobs * battles, (jobs + 1) * battles)  # seeds that no cache has met
        summary(setup, simulate(setup, CADETS, seeds, jobs))
        *cpu, clock = (after - before for before, after in zip(start, os.times(), strict=True))
        print(f"| {jobs} | {battles / clock:.0f} | {jobs * battles / sum(cpu):.0f} |", flush=True)


def _milliseconds_a_round(setup: Setup, battles: int) -> float:
    start = process_time()
    rounds = sum(result.rounds for result in simulate(setup, CADETS, range(battles)))
    return 1000 * (process_time() - start) / rounds


def fleets(battles: int) -> None:
    print("| fleet | sensor rules | ms a round, 4 a side | 40 a side | ratio |\n" + "|---" * 5 + "|")
    for designs, sensors in product(_FLEETS, (False, True)):
        few, many = (
            _milliseconds_a_round(fleet_action(designs, ships, sensors), battles * 40 // ships) for ships in (4, 40)
        )
        names = ", ".join(f"`{design}`" for design in designs)
        print(f"| {names} | {'on' if sensors else 'off'} | {few:.1f} | {many:.0f} | {many / few:.1f} |", flush=True)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


def main() -> None:
    parts = {"duels": (duels, 100), "jobs": (second_job, 400), "fleets": (fleets, 2)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=list(parts), help="by default, all")
    chosen = parser.parse_args().part
    for measure, battles in [parts[chosen]] if chosen else parts.values():
        measure(battles)
        print()


if __name__ == "__main__":
    main()

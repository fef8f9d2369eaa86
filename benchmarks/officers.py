"""What becomes of the stock ships' officers in mirror duels between captains, as the manual's table."""

import argparse
from collections import Counter
from dataclasses import replace

from benchmarks.pace import mirror_duel
from tactical.battle.officers import Fitness
from tactical.battle.state import State
from tactical.damage import RESOLVERS
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.lab.simulate import play_out
from tactical.ships.loading import load_ship

_SHIPS = ("trebuchet", "bastion", "resolute", "eclipse", "tempest")
_FATES = ("untouched", "hurt", "wounded", "killed", "lost with the ship")


def fates(ships: list[str], damage: str, seeds: range) -> dict[str, Counter[str]]:
    """For the officers of ships that were still in action at the end, and for those of the rest."""
    found = {"in action": Counter[str](), "beaten": Counter[str]()}
    for ship in ships:
        setup = mirror_duel(load_ship(ship).legal_design())
        setup = replace(setup, terms=replace(setup.terms, damage=damage))
        for seed in seeds:
            battle = Battle(State.opening(setup), SeededDice(seed))
            play_out(battle, ("captain", "captain"))
            for each in battle.state.ships.values():
                for record in each.crew.officers:
                    if record.fitness is Fitness.KILLED:
                        fate = "killed"
                    elif not record.alive:
                        fate = "lost with the ship"
                    elif record.fitness is Fitness.WOUNDED:
                        fate = "wounded"
                    else:
                        fate = "hurt" if record.since or any(record.injuries) else "untouched"
                    found["in action" if each.active else "beaten"][fate] += 1
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ships", nargs="*", default=list(_SHIPS))
    parser.add_argument("-n", "--duels", type=int, default=10, help="for each ship and damage model")
    options = parser.parse_args()
    print(f"| damage | their ship ended | officers | {' | '.join(_FATES)} |\n" + "|---" * (3 + len(_FATES)) + "|")
    for damage in RESOLVERS:
        for ended, counts in fates(options.ships, damage, range(options.duels)).items():
            shares = (f"{counts[fate] / max(1, counts.total()):.0%}" for fate in _FATES)
            print(f"| {damage} | {ended} | {counts.total()} | {' | '.join(shares)} |", flush=True)


if __name__ == "__main__":
    main()

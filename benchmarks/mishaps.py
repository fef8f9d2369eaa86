"""How often bots lose a ship to a planet or the map's edge: `python -m benchmarks.mishaps`."""

import argparse
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import permutations

from tactical.ai import BOTS
from tactical.ai.admiral.duties import duty_of
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.errands import errand_of
from tactical.battle import events as ev
from tactical.battle.decisions import Decision, MoveDecision
from tactical.battle.setup import Setup
from tactical.battle.state import State
from tactical.damage import RESOLVERS
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.lab.workers import in_processes
from tactical.scenarios.loading import load_scenario

_CAUSES = ("it hit the planet", "it left the map")
_PAIRINGS = list(permutations(BOTS, 2))
_ERRANDS = {"captain": errand_of, "admiral": duty_of}


def how_it_was_flown(view: State, decision: Decision, bot: str, ship: str) -> str:
    helms = {helm.ship: helm for helm in decision.helms} if isinstance(decision, MoveDecision) else {}
    if ship not in helms or not (helms[ship].maneuvers or len(helms[ship].speeds) > 1):
        return "with no helm"
    errand = _ERRANDS[bot](Appraisal(view), view.ships[ship]) if bot in _ERRANDS else None
    return "on purpose" if errand and errand.leaves_map else "BY ACCIDENT"


def mishaps(setup: Setup, seed: int) -> Counter[str]:
    """The seed also picks the two bots and the damage model."""
    players, damage = _PAIRINGS[seed % len(_PAIRINGS)], list(RESOLVERS)[seed // len(_PAIRINGS) % len(RESOLVERS)]
    battle = Battle(State.opening(replace(setup, terms=replace(setup.terms, damage=damage))), SeededDice(seed))
    battle.begin()
    found: Counter[str] = Counter()
    while decision := battle.decision:
        view = battle.view(decision.side)
        for event, _ in battle.submit(BOTS[players[decision.side]](view, decision)).records:
            if isinstance(event, ev.ShipBeaten) and event.cause in _CAUSES:
                ship = battle.state.ships[event.ship]
                bot = players[ship.side]
                how = "fleeing" if ship.crew.fleeing else how_it_was_flown(view, decision, bot, ship.id)
                if how.isupper():
                    how += f" (seed {seed})"
                found[f"{bot}: {event.cause}, {how}"] += 1
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="fleet-action")
    parser.add_argument("-n", "--battles", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    one = partial(mishaps, load_scenario(options.scenario))
    found = sum(in_processes(one, range(options.battles), options.jobs), Counter[str]())
    print(f"{options.battles} battles of {options.scenario}, {found.total()} ships lost so")
    for kind, count in sorted(found.items()):
        print(f"{count:>5}  {kind}")


if __name__ == "__main__":
    main()

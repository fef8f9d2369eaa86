"""How often bots lose ships to a planet or the map's edge: `python -m tactical.lab.mishaps`."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context

from tactical.ai import BOTS
from tactical.battle import events as ev
from tactical.battle.decisions import MoveDecision
from tactical.battle.setup import Setup
from tactical.battle.state import State
from tactical.damage import RESOLVERS
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.storage.scenario import load_scenario

_BATTLES = 200
_CAUSES = ("it hit the planet", "it left the map")


def mishaps(setup: Setup, seed: int) -> Counter[str]:
    """Captain against cadet. The seed also picks their sides and the damage model."""
    players, damage = list(BOTS)[:: 1 if seed % 2 else -1], list(RESOLVERS)[seed // 2 % 2]
    battle = Battle(State.opening(replace(setup, terms=replace(setup.terms, damage=damage))), SeededDice(seed))
    battle.begin()
    found: Counter[str] = Counter()
    while decision := battle.decision:
        steered = [helm.ship for helm in decision.helms] if isinstance(decision, MoveDecision) else []
        entry = battle.submit(BOTS[players[decision.side]](battle.view(decision.side), decision))
        for event, _ in entry.records:
            if isinstance(event, ev.ShipBeaten) and event.cause in _CAUSES:
                ship = battle.state.ships[event.ship]
                how = "fleeing" if ship.fleeing else "under orders" if ship.id in steered else "with no helm"
                found[f"{players[ship.side]}: {event.cause}, {how}"] += 1
    return found


def main() -> None:
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        found = sum(pool.map(partial(mishaps, load_scenario("fleet-action")), range(_BATTLES)), Counter[str]())
    print(f"{_BATTLES} battles of fleet-action, {found.total()} ships lost so")
    for kind, count in sorted(found.items()):
        print(f"{count:>5}  {kind}")


if __name__ == "__main__":
    main()

"""How well "deal" and "take" foretell a round: the figures for each of the captain's moves, against what followed.

Harm is in percent of a fresh ship, and shield in points. Both are counted from the move to the end of the fire phase.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tactical.ai import captain
from tactical.ai.advice.outlook import Exchange, Outlook
from tactical.ai.captain.appraisal import Appraisal
from tactical.battle import events as ev
from tactical.battle.apply import apply
from tactical.battle.orders import Move, MoveOrder
from tactical.battle.state import State, Step
from tactical.damage import resolver_of
from tactical.dice import SeededDice
from tactical.engine import Battle, JournalEntry
from tactical.rules.defenses import network
from tactical.scenarios.loading import load_scenario

UNTUNED = ("hammer-and-anvil", "forty-birds", "dark-water", "the-narrows", "hornets-nest", "claim-jumpers", "leviathan")
"""The estimate's constants were chosen on first-contact, brimful, picket-line and bull-ring."""
FIRST_SEED = 5000
_GUNS = (Step.FIRE_BEAMS, Step.FIRE_SPECIAL, Step.BOMBS)
_BANDS = (0, 1, 5, 15, 40, 1000)


class Sample(NamedTuple):
    foretold: Exchange
    dealt: np.ndarray
    taken: np.ndarray
    """Hull and shield. What is dealt is to the enemy that it harmed most."""
    once_all_moved: Exchange | None
    """The same estimate at the round's first order to fire, if no missiles were flying at the ship."""


class Tally:
    """Follows a battle hit by hit, and sums the harm by round, attacker and target."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.harm: defaultdict[tuple[int, str | None, str], np.ndarray] = defaultdict(lambda: np.zeros(2))
        self.craft: dict[str, int] = {}
        """The size of each squadron when the figures were given."""
        self._hit: tuple[int, str | None, str] | None = None
        self._rolled_in: Step | None = None

    def hear(self, entry: JournalEntry) -> None:
        state = self.state
        for record in entry.records:
            event = record.event
            if isinstance(event, ev.TurnBegan):
                self._hit = None
                self._rolled_in = self._rolled_in if event.turn.step is Step.DAMAGE else event.turn.step
            elif isinstance(event, ev.HitLanded) and self._rolled_in in (*_GUNS, Step.MISSILES_ATTACK):
                self._hit = (state.round, event.attacker if self._rolled_in in _GUNS else None, event.ship)
            before = self._wear()
            apply(state, event)
            if self._hit:
                self.harm[self._hit] += np.maximum(self._wear() - before, 0)

    def _wear(self) -> np.ndarray:
        if self._hit is None:
            return np.zeros(2)
        ship = self.state.ships[self._hit[2]]
        spent = 1 - resolver_of(self.state).status(ship).fight_left
        lost = ship.damage.craft_lost + ship.damage.hits_taken
        return np.array([(lost + spent) / self.craft.get(ship.id, 1), ship.defenses.charge])


def samples(scenario: str, seed: int) -> Iterator[Sample]:
    setup = load_scenario(scenario)
    battle, tally = Battle(State.opening(setup), SeededDice(seed)), Tally(State.opening(setup))
    battle.subscribe(tally.hear)
    battle.begin()
    foretold, revised, fired_in = {}, {}, 0
    while decision := battle.decision:
        view = battle.view(decision.side)
        order = captain.decide(view, decision)
        if isinstance(order, MoveOrder):
            appraisal = Appraisal(view)
            tally.craft = {ship.id: ship.craft for ship in view.ships.values()}
            for move in order.moves:
                foretold[view.round, move.ship] = Outlook(view, view.ships[move.ship], appraisal).of_move(move)
        elif view.turn.step is Step.FIRE_BEAMS and fired_in < view.round:
            fired_in, appraisal = view.round, Appraisal(view)
            for ship in view.fleet(decision.side):
                if not network.inbound(view, ship):
                    revised[view.round, ship.id] = Outlook(view, ship, appraisal).of_move(Move(ship.id, ship.speed, ()))
        battle.submit(order)
    for (number, ship), exchange in foretold.items():
        dealt = [harm for key, harm in tally.harm.items() if key[:2] == (number, ship)]
        taken = [harm for key, harm in tally.harm.items() if (key[0], key[2]) == (number, ship)]
        yield Sample(
            exchange, max(dealt, key=tuple, default=np.zeros(2)), sum(taken, np.zeros(2)), revised.get((number, ship))
        )


def table(found: list[Sample]) -> Iterator[str]:
    yield "| figure | foretold | moves | mean foretold | mean that followed |\n" + "|---" * 5 + "|"
    for name, outcome in (("deal", "dealt"), ("take", "taken")):
        for column, (part, scale) in enumerate((("hull", 100), ("shield", 1))):
            said = scale * np.array([getattr(each.foretold, name).likely[column] for each in found])
            came = scale * np.array([getattr(each, outcome)[column] for each in found])
            for low, high in (*pairwise(_BANDS), (0, 1000)):
                if (band := (said >= low) & (said < high)).any():
                    span = f"{low} to {high}" if high < 1000 else f"{low} up"
                    means = f"{said[band].mean():.1f} | {came[band].mean():.1f}"
                    yield f"| {name}, {part} | {span} | {band.sum()} | {means} |"


def ranges(found: list[Sample]) -> Iterator[str]:
    """How often the figure, once the enemy had moved, lay within a point of the range that was shown."""
    for name in ("deal", "take"):
        pairs = [
            (getattr(each.foretold, name), getattr(each.once_all_moved, name)) for each in found if each.once_all_moved
        ]
        held = [
            said.least.hull - 0.01 <= then.likely.hull <= said.most.hull + 0.01
            for said, then in pairs
            if said.most.hull - said.least.hull >= 0.01
        ]
        yield f"The range of {name} held {sum(held)} times in {len(held)}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=UNTUNED)
    parser.add_argument("-n", "--battles", type=int, default=4)
    options = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + options.battles)
    found = [each for name in options.scenarios for seed in seeds for each in samples(name, seed)]
    print(*table(found), "", *ranges(found), sep="\n")


if __name__ == "__main__":
    main()

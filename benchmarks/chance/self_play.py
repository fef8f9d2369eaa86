"""Battles between captains, kept as a few of their states so that a new model needs no new battles."""

import pickle
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.chance.pairings import kind_of, pairing
from tactical import engine
from tactical.ai import BOTS
from tactical.battle.referee import Referee
from tactical.battle.setup import Setup
from tactical.battle.state import State, Step
from tactical.battle.view import view_for
from tactical.dice import SeededDice
from tactical.lab.roster import Recruit

_VOLLEYS_KEPT, _OTHERS_KEPT = 3, 7
_TO_A_FILE = 50


class Fought(NamedTuple):
    seed: int
    kind: str
    states: list[State]
    """The opening, and then some others in their order, whole or as one side saw it."""
    won: float
    """By the first side: 1, 0, or a half for a draw."""


def fight(setup: Setup, seed: int, kind: str) -> Fought:
    state, draws = State.opening(setup), Random(seed)
    referee, seen, volleys = Referee(state, SeededDice(seed)), [state.copy()], []
    while state.outcome is None:
        before = len(referee.records)
        decision = engine.begin_turn(referee)
        order = decision and BOTS["captain"](view_for(state, decision.side), decision)
        engine.carry_out(referee, order)
        assert state.turn is not None
        guns_laid = state.turn.step is Step.MOVE_MISSILES
        if state.outcome is None and (guns_laid or len(referee.records) > before + 1 or not state.agenda):
            if guns_laid:
                volleys.append([len(seen)])
            elif state.turn.step is Step.DAMAGE and state.agenda[0].step is Step.SHAKE_OFF:
                volleys[-1].append(len(seen))
            seen.append(state.copy())
    # Some come in pairs, before the guns fire and after, so that the fit ties the one to the other.
    kept = {index for pair in draws.sample(volleys, min(_VOLLEYS_KEPT, len(volleys))) for index in pair}
    kept.update(draws.sample(range(1, len(seen)), min(_OTHERS_KEPT, len(seen) - 1)))
    side = draws.choice((0, 1, None))
    views = [view_for(seen[index], side) for index in sorted(kept)]
    winner = state.outcome.winner
    return Fought(seed, kind, [seen[0], *views], 0.5 if winner is None else 1 - winner)


def play(seeds: range, odd: Sequence[Recruit], folder: Path) -> None:
    """A file for each fifty. Those that are already there are not fought again."""
    folder.mkdir(parents=True, exist_ok=True)
    for first in seeds[::_TO_A_FILE]:
        if not (path := folder / f"{first:07}.pickle").exists():
            battles = [fight(pairing(seed, odd), seed, kind_of(seed)) for seed in range(first, first + _TO_A_FILE)]
            path.write_bytes(pickle.dumps(battles))


def kept_in(folder: Path) -> Iterator[Fought]:
    """Pickles run code as they load, so these must be files that `play` wrote for you."""
    for path in sorted(folder.glob("*.pickle")):
        yield from pickle.loads(path.read_bytes())

"""Short duels for the review's tests."""

from functools import cache
from pathlib import Path

from tactical.ai import captain
from tactical.battle.decisions import FireDecision
from tactical.battle.orders import FireOrder
from tactical.battle.state import State
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.lab.review import review
from tactical.saves.loading import Save
from tactical.saves.save_format import Header
from tests.factories import design, placed, setup_of, turret

GUNSHIP = design(weapons=[turret()] * 2)


def close_duel(blue=GUNSHIP, red=GUNSHIP):
    return setup_of(placed(blue, name="Aster"), placed(red, (0, -3), "S", name="Briar"), round_limit=3)


def fought(setup, answer, seed=1, rounds=99):
    """A save of a battle in which `answer(view, decision)` gave every order."""
    battle, entries = Battle(State.opening(setup), SeededDice(seed)), []
    battle.subscribe(entries.append)
    battle.begin()
    while (decision := battle.decision) and battle.state.round <= rounds:
        battle.submit(answer(battle.view(decision.side), decision))
    header = Header(players=("human", "captain"), seed=seed, setup=setup)
    return Save(Path("duel.jsonl"), header, tuple(entries), battle.state, None, 2)


@cache
def reviewed_blunder():
    """A save and its review. Neither ship can move, so Blue's one mistake is to hold its fire in round 1."""

    def answer(view, decision):
        holds = isinstance(decision, FireDecision) and (decision.side, view.round) == (0, 1)
        return FireOrder() if holds else captain.decide(view, decision)

    hulk = design(weapons=[turret()] * 2, engines=[])
    save = fought(close_duel(hulk, hulk), answer)
    return save, review(save)

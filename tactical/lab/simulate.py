"""Batches of battles, and what they add up to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np

from tactical.ai import BOTS
from tactical.battle.setup import Setup
from tactical.battle.state import Outcome, State
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.reading.files import FileError
from tactical.storage.journal import new_journal
from tactical.storage.save_format import Header


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Outcome
    rounds: int
    fighting_rounds: int
    """From the first shot or launch, that round included."""
    events: Counter[str]


def play_out(battle: Battle, players: Sequence[str]) -> None:
    battle.begin()
    while decision := battle.decision:
        battle.submit(BOTS[players[decision.side]](battle.view(decision.side), decision))


def fight(setup: Setup, players: tuple[str, str], record_in: Path | None, seed: int) -> Result:
    battle = Battle(State.opening(setup), SeededDice(seed))
    events: Counter[str] = Counter()
    battle.subscribe(lambda entry: events.update(record.event.kind for record in entry.records))
    journal = None
    if record_in:
        journal = new_journal(Header(players=players, seed=seed, setup=setup), record_in, f"seed-{seed}")
        battle.subscribe(journal.record)
    play_out(battle, players)
    if journal and journal.trouble:
        raise FileError(journal.trouble)
    state = battle.state
    assert state.outcome is not None
    return Result(state.outcome, state.round, state.round + 1 - (state.first_shot_in or state.round + 1), events)


def simulate(
    setup: Setup, players: tuple[str, str], seeds: range, jobs: int = 1, record_in: Path | None = None
) -> Iterator[Result]:
    """A battle for each seed, in order, whatever the number of jobs."""
    one = partial(fight, setup, players, record_in)
    if jobs == 1:
        yield from map(one, seeds)
        return
    pool = ProcessPoolExecutor(min(jobs, len(seeds)), get_context("spawn"))
    try:
        yield from pool.map(one, seeds, chunksize=max(1, min(20, len(seeds) // (4 * jobs))))
    finally:
        pool.shutdown(cancel_futures=True)


def summary(setup: Setup, results: Sequence[Result]) -> dict[str, Any]:
    winners = [result.outcome.winner for result in results]
    events = sum((result.events for result in results), Counter[str]())
    return {
        "battles": len(results),
        "wins": {name: winners.count(side) for side, name in enumerate(setup.terms.sides)},
        "draws": winners.count(None),
        "timeouts": sum(result.outcome.timed_out for result in results),
        "rounds": _spread([result.rounds for result in results]),
        "fighting_rounds": _spread([result.fighting_rounds for result in results]),
        "events": dict(sorted(events.items())),
    }


def _spread(rounds: list[int]) -> dict[str, float]:
    return {"median": float(np.median(rounds)), "p90": round(float(np.percentile(rounds, 90)), 1)}

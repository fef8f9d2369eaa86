"""Batches of battles between bots."""

from collections.abc import Generator, Iterable, Sequence
from functools import partial, reduce
from pathlib import Path
from typing import Any

from tactical.ai import bot_for
from tactical.ai.own_bots import Bot, BotError, bot_from_function
from tactical.battle.setup import Setup
from tactical.battle.state import State
from tactical.dice import SeededDice
from tactical.engine import Battle, JournalEntry
from tactical.lab.results import BattleResult, Totals
from tactical.lab.workers import in_processes
from tactical.saves.journal import keep_recording
from tactical.saves.save_format import Header


def play_out(battle: Battle, players: Sequence[str]) -> None:
    battle.begin()
    while decision := battle.decision:
        battle.submit(bot_for(players[decision.side])(battle.view(decision.side), decision))


def fight(setup: Setup, players: tuple[str, str], record_in: Path | None, seed: int) -> BattleResult:
    battle = Battle(State.opening(setup), SeededDice(seed))
    entries: list[JournalEntry] = []
    battle.subscribe(entries.append)
    try:
        play_out(battle, players)
    except BotError as error:
        raise BotError(f"Seed {seed}: {error}") from error.__cause__
    if record_in:  # all at once, so that a batch that is stopped leaves no half-fought battles
        keep_recording(Header(players=players, seed=seed, setup=setup), entries, record_in)
    return BattleResult.of(setup, battle.state, [record for entry in entries for record in entry.records])


def simulate(
    setup: Setup, players: Sequence[str | Bot], seeds: range, jobs: int = 1, record_in: Path | None = None
) -> Generator[BattleResult, None, None]:
    """A battle for each seed, in order, whatever the number of jobs."""
    first, second = (each if isinstance(each, str) else bot_from_function(each) for each in players)
    one = partial(fight, setup, (first, second), record_in)
    yield from map(one, seeds) if jobs == 1 else in_processes(one, seeds, jobs)


def summary(setup: Setup, results: Iterable[BattleResult]) -> dict[str, Any]:
    return reduce(Totals.including, results, Totals()).summary(setup)

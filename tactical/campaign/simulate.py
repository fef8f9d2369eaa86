"""Runs played by a bot, which takes the suggested missions and the dock's suggested plan."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from tactical.ai import bot_for
from tactical.ai.chance import win_chance
from tactical.battle.events import Record
from tactical.battle.setup import Setup
from tactical.battle.state import State
from tactical.campaign.advice import lead_in_the_fight, suggested_mission, suggested_plan, suggested_sortie
from tactical.campaign.aftermath import settled
from tactical.campaign.battles import PLAYER, seed_for, setup_for
from tactical.campaign.dock import carried_out
from tactical.campaign.run import ORDERLY, Run
from tactical.campaign.setting import CHOSEN_KINDS, OPPONENT, Campaign, Kind
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.lab.results import wilson
from tactical.lab.workers import in_processes

HOPELESS = 0.3
"""The chance of winning below which a simulated player withdraws, if the run can bear a failure."""
_OUTGUNNED = -1
"""In log odds. A fleet that is in no danger has nothing to gain by leaving."""


class Ended(NamedTuple):
    setup: Setup
    state: State
    records: list[Record]


def fight(run: Run, player: str, hopeless: float = HOPELESS, seed: int | None = None) -> Ended:
    """The battle of the run's sortie, by default with the run's own dice. The player takes stock once a round."""
    assert run.sortie is not None
    setup, records = setup_for(run, run.sortie), list[Record]()
    battle = Battle(State.opening(setup), SeededDice(seed_for(run, run.sortie.mission) if seed is None else seed))
    battle.subscribe(lambda entry: records.extend(entry.records))
    battle.begin()
    bots, weighed_in = (bot_for(player), bot_for(OPPONENT)), 1
    may_withdraw = hopeless > 0 and run.chances > ORDERLY and run.battles_left > 1
    while decision := battle.decision:
        view = battle.view(decision.side)
        order = bots[decision.side](view, decision)
        if may_withdraw and decision.side == PLAYER and view.round > weighed_in:
            weighed_in = view.round
            if win_chance(view, PLAYER) < hopeless and lead_in_the_fight(view) < _OUTGUNNED:
                order, may_withdraw = replace(order, give_up="withdraw"), False
        battle.submit(order)
    return Ended(setup, battle.state, records)


def as_suggested(run: Run) -> Run:
    """Through the dock, and away on a mission."""
    run = carried_out(run, suggested_plan(run))
    return replace(run, sortie=suggested_sortie(run, suggested_mission(run)))


def played_out(run: Run, battle: Callable[[Run], Ended], prepare: Callable[[Run], Run] = as_suggested) -> Run:
    while not run.over:
        run = prepare(run)
        run = settled(run, *battle(run))
    return run


@dataclass(frozen=True, slots=True)
class RunResult:
    won: bool
    battles: tuple[tuple[Kind, bool], ...]
    """Each mission's kind, and whether it succeeded."""
    ships_lost: int

    @property
    def missions_won(self) -> int:
        return sum(won for _, won in self.battles)

    @classmethod
    def of(cls, run: Run) -> "RunResult":
        battles = tuple((each.sortie.mission.kind, each.result == "won") for each in run.history)
        return cls(run.won, battles, len(run.lost_ships))


def play(campaign: Campaign, level: str, player: str, seed: int) -> RunResult:
    return RunResult.of(played_out(Run.begin(campaign, level, seed), partial(fight, player=player)))


def simulate(
    campaign: Campaign, level: str, player: str, seeds: range, jobs: int = 1
) -> Generator[RunResult, None, None]:
    """A run for each seed, in order, whatever the number of jobs."""
    one = partial(play, campaign, level, player)
    yield from map(one, seeds) if jobs == 1 else in_processes(one, seeds, jobs)


def summary(results: Sequence[RunResult]) -> dict[str, Any]:
    runs, wins = len(results), sum(each.won for each in results)
    low, high = wilson(wins / runs, runs)
    battles = [battle for each in results for battle in each.battles]
    by_stage = [
        [each.battles[stage][1] for each in results if stage < len(each.battles)]
        for stage in range(max(len(each.battles) for each in results))
    ]
    by_kind = {kind.value: [won for each, won in battles if each is kind] for kind in (*CHOSEN_KINDS, Kind.FINALE)}
    return {
        "runs": runs,
        "wins": wins,
        "win_rate": {"rate": round(wins / runs, 4), "low": round(low, 4), "high": round(high, 4)},
        "ships_lost": round(sum(each.ships_lost for each in results) / runs, 2),
        "battles": [{"fought": len(each), "won": sum(each)} for each in by_stage],
        "missions": {kind: {"fought": len(each), "won": sum(each)} for kind, each in by_kind.items()},
    }

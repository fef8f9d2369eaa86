"""The admiral's battles, kept as how its ships stood at the end of each move and the fire that followed."""

import pickle
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.bots import drawn
from benchmarks.chance.odd_designs import odd_designs
from benchmarks.chance.pairings import pairing
from tactical import engine
from tactical.ai import BOTS, captain
from tactical.ai.admiral.engagement import Engagement
from tactical.ai.admiral.formation import Formation
from tactical.ai.admiral.prospects import Prospects, prospects
from tactical.ai.admiral.worth import AdmiralsAppraisal
from tactical.ai.firing_geometry import Floats
from tactical.battle.decisions import MoveDecision
from tactical.battle.orders import MoveOrder
from tactical.battle.referee import Referee
from tactical.battle.setup import Setup, enemy_of
from tactical.battle.state import State, Step
from tactical.battle.view import view_for
from tactical.dice import SeededDice
from tactical.hexes import Ints

_DESIGNS = range(300)
_TO_A_FILE = 20
_WHIMS, _WHIM = 0.3, 0.04
"""In this share of its moves the admiral's scores are blurred, by so much of a round's fire, so that it tries more."""
_Pair = tuple[str, str]


class Lesson(NamedTuple):
    """One side's ships and their enemies, at the end of one round's movement."""

    seed: int
    figures: Floats
    most: Floats
    ships: Ints
    """These three have a row for each pair. The last gives the rows of its two ships in `fire`."""
    fire: Floats
    """Each ship's best, next round and in each of the two after. NaN if it was gone by then."""
    had_the_edge: bool
    """In the next round."""


def fight(setup: Setup, seed: int) -> list[Lesson]:
    """The admiral has one side, and in two battles of three the other as well."""
    state, draws = State.opening(setup), np.random.default_rng(seed)
    referee, players = Referee(state, SeededDice(seed)), ["admiral", "admiral" if seed % 3 else "captain"]
    stood: defaultdict[tuple[int, int], dict[_Pair, Prospects]] = defaultdict(dict)
    shares, edges = {}, {}
    draws.shuffle(players)
    while state.outcome is None:
        decision = engine.begin_turn(referee)
        if isinstance(decision, MoveDecision) and players[decision.side] == "admiral":
            order = _move(view_for(state, decision.side), decision, draws, stood[state.round, decision.side])
        else:
            order = decision and BOTS[players[decision.side]](view_for(state, decision.side), decision)
        engine.carry_out(referee, order)
        if state.outcome is None and state.turn.step is Step.MOVE_MISSILES:
            shares[state.round], edges[state.round] = dict(_shares_of_best_fire(state)), state.edge
    return [
        _lesson(seed, pairs, [shares.get(when + later, {}) for later in (1, 2, 3)], edges[when + 1] == side)
        for (when, side), pairs in stood.items()
        if pairs and when + 1 in shares
    ]


def _move(view: State, decision: MoveDecision, draws: np.random.Generator, stood: dict[_Pair, Prospects]) -> MoveOrder:
    formation = Formation(view, decision)
    for ship, mover in formation.movers.items() if draws.random() < _WHIMS else ():
        worth = formation.worth_but_for_guns[ship]
        worth += _WHIM * mover.helmsman.unit * (draws.normal(size=worth.shape[1]) + 3 * draws.normal(size=(3, 1)))
    plan = formation.plan()
    for ship, mover in formation.movers.items():
        for enemy in () if mover.helmsman.errand else mover.enemies:
            figures, most = prospects(formation.engagement, mover.helmsman.ship, enemy)
            chosen = figures[plan[ship].end].copy()
            chosen[-1] = max(chosen[-1], bool(plan[ship].move.check))
            stood[ship, enemy.id] = Prospects(chosen, most)
    return MoveOrder(formation.moves(plan), review_power=captain.wants_review(view, decision.side))


def _shares_of_best_fire(state: State) -> Iterator[tuple[_Pair, float]]:
    """Once all have moved. Damage that has been done since a lesson began is luck, and a share leaves it out."""
    appraisal = AdmiralsAppraisal(state)
    engagement = Engagement(appraisal, {})
    for side, fleet in enumerate(appraisal.fleets):
        for ship in fleet:
            for target in appraisal.fleets[enemy_of(side)]:
                most = engagement.jinks.harm(ship, target, 0).most
                yield (ship.id, target.id), float(engagement.fire(ship, target).deal.max() / most) if most else 0


def _lesson(seed: int, pairs: dict[_Pair, Prospects], shares: list[dict[_Pair, float]], had_the_edge: bool) -> Lesson:
    rows = {ship: row for row, ship in enumerate(dict.fromkeys(ship for pair in pairs for ship in pair))}
    fire, best = np.full((len(shares), len(rows)), np.nan), np.zeros(len(rows))
    for pair, (_, mosts) in pairs.items():
        for (ship, target), most in zip((pair, pair[::-1]), mosts, strict=True):
            then = [most * each.get((ship, target), np.nan) for each in shares]
            fire[:, rows[ship]], best[rows[ship]] = np.fmax(fire[:, rows[ship]], then), max(best[rows[ship]], most)
    soon, later, last = fire
    scale = np.sqrt(np.mean(best**2)) + 1e-4  # so that every battle counts alike
    figures, most = map(np.array, zip(*pairs.values(), strict=True))
    fire = np.column_stack([soon, np.where(np.isnan(last), later, 0.6 * later + 0.4 * last)])
    ships = np.array([[rows[ship] for ship in pair] for pair in pairs])
    return Lesson(seed, figures.astype(np.float32), most / scale, ships, fire / scale, had_the_edge)


def play(seeds: range, folder: Path) -> None:
    """Half are like fleets, and half are battles of every kind. A file that is already there is not fought again."""
    odd = odd_designs(_DESIGNS, folder / "designs")
    for first in seeds[::_TO_A_FILE]:
        if not (path := folder / f"{first:07}.pickle").exists():
            some = range(first, first + _TO_A_FILE)
            lessons = [each for seed in some for each in fight(pairing(seed, odd) if seed % 2 else drawn(seed), seed)]
            path.write_bytes(pickle.dumps(lessons))


def kept_in(folder: Path) -> list[Lesson]:
    """Pickles run code as they load, so these must be files that `play` wrote for you."""
    return [lesson for path in sorted(folder.glob("*.pickle")) for lesson in pickle.loads(path.read_bytes())]

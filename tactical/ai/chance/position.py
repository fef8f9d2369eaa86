"""A battle as the arrays that the model reads. Nothing here is fitted."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import log, prod
from typing import NamedTuple

import numpy as np

from tactical.ai.chance.aims import aims_of, rounds_after_this, stakes
from tactical.ai.chance.arms import NO_FIRE, PLACES, STEADY, Arms, Stage, fire_on
from tactical.ai.chance.exchange import exchange, per_hit
from tactical.ai.chance.fitness import Fitness, Plight, Qualities, fitness_of, plight_of
from tactical.ai.firing_geometry import CELLS, LIES, Floats, Poses, bearings
from tactical.battle.face_to_face import Unit
from tactical.battle.setup import SIDES, enemy_of
from tactical.battle.ship import Berth, Ship, Status
from tactical.battle.state import State, Step, Turn
from tactical.condition import computer_steps
from tactical.hexes import Ints, length
from tactical.posts import edge_roller
from tactical.rules import edge
from tactical.rules.hits import source_of
from tactical.rules.ordnance.flight_paths import rounds_to_arrive
from tactical.rules.sight import sight
from tactical.rules.victory import score

COMING = ("hits", "salvos due", "salvos later", "guns laid", "guns swinging", "guns free", "next guns", "next free")
"""Harm that is on its way. Guns are laid once both ships have moved, and free to choose an arc until their own has."""
FIRE = STEADY + COMING
_HITS, _DUE, _LATER, _LAID = range(len(STEADY), len(STEADY) + 4)
_STOPPED = np.isin(STEADY, ("volley", "magazine", "all its missiles"))
_MAGAZINE = STEADY.index("all its missiles")
QUALITIES = (*Qualities._fields, *Plight._fields, "fleet size", "edge now", "edge next", "edge skill")
_PULL, _POWER = Turn(Step.PULL), frozenset(Turn(Step.POWER, side) for side in SIDES)
_PRESENT = (Status.ACTIVE, Status.DOCKED, Status.DUE)
_UNTIMED_CUE = 4
"""Rounds, for a trigger that waits on what the ships do."""
_TINY = 1e-9


class Position(NamedTuple):
    """A row for each ship that can still fight. For fitting, each array has one more axis in front."""

    sides: Floats
    """For each side, 1 for its own ships."""
    qualities: Floats
    left: Floats
    """The share of its fight."""
    room: Floats
    """In its shield."""
    stake: Floats
    fire: Floats
    """By attacker and target: the harm and the shield points of each of FIRE."""
    aims: Floats
    """For each side."""
    clock: Floats
    """The rounds left, how far apart the fleets are, and whether sensors are in play."""


def position_of(state: State) -> Position:
    present = [ship for ship in state.ships.values() if ship.status in _PRESENT]
    ships = sorted([*present, *_expected(state)], key=lambda ship: ship.side)
    to_come = _turns_to_come(state)
    moving, charged = _PULL in to_come, _POWER.isdisjoint(to_come)
    stages = [
        Stage((Step.FIRE_BEAMS, side) in to_come, (Step.FIRE_SPECIAL, side) in to_come, charged) for side in SIDES
    ]
    later = any(ship.design.acceleration and not ship.design.fusion_age for ship in state.ships.values())
    fitness = [fitness_of(state, ship, stages[ship.side], later) for ship in ships]
    sides = np.array([[ship.side == side for ship in ships] for side in SIDES], dtype=np.float64)
    last_word = moving and any(ship.side == state.edge and ship.active and not ship.this_round.moved for ship in ships)
    sizes, edges, at_stake = sides.sum(axis=1).tolist(), _edges(state, last_word), stakes(state)
    stake = [at_stake.get(ship.id, 0) for ship in ships]
    qualities = [
        (*fit.qualities, *plight_of(state, ship, share), log(sizes[ship.side]), *edges[ship.side])
        for ship, fit, share in zip(ships, fitness, stake, strict=True)
    ]
    fire, apart = np.zeros((len(ships), len(ships), 2, len(FIRE))), 0
    if all(sizes):
        apart = _add_fire(fire, state, ships, fitness, int(sizes[0]), moving)
    if state.hits or state.salvos:
        _add_ordnance(fire, state, ships, fitness)
    in_this_round = (Step.END_FIRE, None) in to_come or (Step.EDGE, None) in to_come
    rounds_left = rounds_after_this(state) + in_this_round
    scores = [score(state, side) for side in SIDES]
    staked = {state.ships[ship].side for ship in at_stake}
    return Position(
        sides=sides,
        qualities=np.array(qualities, dtype=np.float64).reshape(-1, len(QUALITIES)),
        left=np.array([each.left for each in fitness], dtype=np.float64),
        room=np.array([each.room for each in fitness], dtype=np.float64),
        stake=np.array(stake, dtype=np.float64),
        fire=fire,
        aims=np.array([aims_of(state, side, scores, side in staked, rounds_left) for side in SIDES], dtype=np.float64),
        clock=np.array([rounds_left, apart, state.terms.sensors], dtype=np.float64),
    )


def _expected(state: State) -> Iterator[Ship]:
    """Ships that a known trigger will bring, as reinforcements that are due."""
    for trigger in state.triggers:
        when = trigger.cue.count if trigger.cue.type == "round" else state.round + _UNTIMED_CUE
        for entry in trigger.ships:
            if ship := state.reserves.get(entry.id):
                yield replace(ship, status=Status.DUE, berth=Berth(arrives_in=when))


def _turns_to_come(state: State) -> frozenset[Turn]:
    return frozenset((state.turn, *state.agenda) if state.waiting and state.turn else state.agenda)


def _edges(state: State, last_word: bool) -> list[tuple[float, float, float]]:
    """For each side: whether it has the edge and moves to make, its chance of the next, and its flagship's skill."""
    now = 1 - 2 * state.edge if last_word and state.edge is not None else 0
    following = 2 * edge.open_chance_of_edge(state) - 1
    first, second = (_edge_skill(state, edge.flagship(state, side)) for side in SIDES)
    skill = max(-2, min(2, (first - second) / 6))
    return [(now, following, skill), (-now, -following, -skill)]


def _edge_skill(state: State, flag: Ship | None) -> float:
    """A step is worth about two points of skill."""
    return edge_roller(flag).score - 2 * computer_steps(flag, state.round, "tactics") if flag else 12


class _Tables(NamedTuple):
    """Every ship's fire on every other. Only each kind of attacker has a row, and each kind of target a column."""

    steady: Floats
    by_place: Floats
    pairs: Ints
    """For each two ships, the place of their kinds in those. Friends have the first, which is blank."""
    enemies: Floats
    """For each ship, how many."""


@lru_cache(maxsize=32)
def _tables(arms: tuple[Arms, ...], first: int, model: str) -> _Tables:
    fleets, pairs = (slice(first), slice(first, None)), np.zeros((len(arms), len(arms)), dtype=np.int64)
    fire = [NO_FIRE]
    for ours, theirs in (fleets, fleets[::-1]):
        units = [each.unit for each in arms[theirs]]
        attackers, targets = list(dict.fromkeys(arms[ours])), list(dict.fromkeys(units))
        rows, columns = [attackers.index(each) for each in arms[ours]], [targets.index(each) for each in units]
        pairs[ours, theirs] = len(fire) + np.add.outer(np.multiply(rows, len(targets)), columns)
        fire += [fire_on(attacker, target, model) for attacker in attackers for target in targets]
    steady, by_place = np.array([each.steady for each in fire]), np.array([each.by_place for each in fire])
    return _Tables(steady, by_place, pairs, (pairs > 0).sum(axis=1)[:, None, None])


def _add_fire(fire: Floats, state: State, ships: list[Ship], fitness: list[Fitness], first: int, moving: bool) -> int:
    """Fill in what each ship's own weapons can do, and give the range between the nearest two enemies."""
    tables, count = _tables(tuple(each.arms for each in fitness), first, state.terms.damage), len(ships)
    steady = tables.steady[tables.pairs]
    volleys = [sum(each.volley for each in fleet) for fleet in (fitness[:first], fitness[first:])]
    if any(volleys):
        through = [_share_through(volleys[enemy_of(ship.side)], fit) for ship, fit in zip(ships, fitness, strict=True)]
        steady *= np.where(_STOPPED, np.array(through)[:, None, None], 1)
    steady[..., _MAGAZINE] /= tables.enemies
    fire[..., : len(STEADY)] = steady

    unmoved = [moving and not ship.this_round.moved for ship in ships]
    poses = _poses(state, ships, unmoved)
    seen, now, then = bearings(state.terms.chart, poses, poses), slice(count), slice(count, None)
    cells = np.array([seen.ours[now, now], seen.ours[then, then] + PLACES])
    for row, other in zip(*np.nonzero((cells[0] == 0) & (tables.pairs > 0)), strict=True):
        if not (unmoved[row] or unmoved[other]) and ships[row].at == ships[other].at:
            cells[0, row, other] = prod(CELLS) + LIES.index(sight(state.terms.chart, ships[row], ships[other]).arcs)
    guns = tables.by_place[tables.pairs, cells]
    if seen.clear is not None:
        guns *= np.array([seen.clear[now, now], seen.clear[then, then]])[..., None, None]
    if not all(active := [ship.active for ship in ships]):
        guns *= np.outer(active, active)[..., None, None]
    this_round, fire[..., _LAID + 3 :] = _shared_out(guns)
    free = np.array(unmoved)[:, None, None]
    laid = this_round[..., 0] * ~(free | free[:, 0])
    fire[..., _LAID] = laid
    fire[..., _LAID + 1] = this_round[..., 0] - laid
    fire[..., _LAID + 2] = this_round[..., 1] * free
    return int(length(poses.q[:first, None] - poses.q[first:count], poses.r[:first, None] - poses.r[first:count]).min())


def _poses(state: State, ships: list[Ship], unmoved: list[bool]) -> Poses:
    """Where each would fire from this round if it held course, and then where each would next round."""
    here = [state.ships[ship.berth.carrier] if ship.berth.carrier else ship for ship in ships]
    rows = [
        (*ship.at.ahead(ship.heading, ship.speed * (to_move + more)), ship.heading.hexside, ship.speed)
        for more in (0, 1)
        for ship, to_move in zip(here, unmoved, strict=True)
    ]
    return Poses(*np.array(rows).T)


def _shared_out(guns: Floats) -> Floats:
    """A ship's guns fire once, and mostly at what they can harm most."""
    liking = guns[..., :1, :] ** 2
    shared: Floats = guns * (liking / (liking.sum(axis=2, keepdims=True) + _TINY))
    return shared


def _share_through(missiles: float, target: Fitness) -> float:
    return missiles / (missiles + target.stops + _TINY)


def _add_ordnance(fire: Floats, state: State, ships: list[Ship], fitness: list[Fitness]) -> None:
    """Hits that have yet to land, and salvos in flight. They go on the target's own row, as their ship may be gone."""
    rows, model = {ship.id: row for row, ship in enumerate(ships)}, state.terms.damage
    for hit in state.hits:
        punch = source_of(state, hit)[2]
        if hit.target in rows and punch and not hit.decoy:
            row = rows[hit.target]
            fire[row, row, :, _HITS] += per_hit(punch, fitness[row].arms.unit, model)[hit.quality.rank - 1]
    inbound: Counter[str] = Counter()
    for salvo in state.salvos.values():
        inbound[salvo.target] += salvo.count
    for salvo in state.salvos.values():
        if salvo.target in rows and (rounds := 1 if salvo.arrived else rounds_to_arrive(state, salvo)):
            row = rows[salvo.target]
            each = exchange(Unit.of(state.ships[salvo.ship]), fitness[row].arms.unit, model).loads[salvo.load]
            through = _share_through(inbound[salvo.target], fitness[row])
            fire[row, row, :, _DUE if rounds == 1 else _LATER] += each * (salvo.count * through)

"""A battle as the arrays that the model reads. Nothing here is fitted."""

from functools import lru_cache
from math import log, log1p
from typing import NamedTuple

import numpy as np

from tactical.ai.chance.aims import aims_of, stakes
from tactical.ai.chance.arms import STEADY, Arms, arms_of, fire_on, flak, volley_size
from tactical.ai.chance.exchange import exchange, per_hit
from tactical.ai.chance.qualities import qualities_of
from tactical.ai.firing_geometry import Floats, Poses, bearings
from tactical.battle.face_to_face import Unit
from tactical.battle.setup import SIDES
from tactical.battle.ship import Ship, Status
from tactical.battle.state import State, Step, Turn
from tactical.condition import computer_steps
from tactical.damage import resolver_of, shield
from tactical.hexes import Ints
from tactical.posts import edge_roller
from tactical.rules import edge
from tactical.rules.hits import source_of
from tactical.rules.ordnance.flight_paths import rounds_to_arrive
from tactical.rules.victory import score

COMING = ("hits", "salvos due", "salvos later", "guns laid", "guns swinging", "guns free", "next guns", "next free")
"""Harm that is on its way. Guns are laid once both ships have moved, and free to choose an arc until their own has."""
FIRE = STEADY + COMING
_HITS, _DUE, _LATER, _LAID = range(len(STEADY), len(STEADY) + 4)
_STOPPED = [STEADY.index("volley"), STEADY.index("magazine")]
_PRESENT = (Status.ACTIVE, Status.DOCKED, Status.DUE)
_NETWORK_FLAK = 6
"""A defense network, as so many missiles shot down in a round."""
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
    ships = sorted((ship for ship in state.ships.values() if ship.status in _PRESENT), key=lambda ship: ship.side)
    to_come = _turns_to_come(state)
    steps = {turn.step for turn in to_come}
    moving, charged = Step.PULL in steps, Step.POWER not in steps
    firing = [(Turn(Step.FIRE_BEAMS, side) in to_come, Turn(Step.FIRE_SPECIAL, side) in to_come) for side in SIDES]
    arms = tuple(arms_of(state, ship, *firing[ship.side], charged) for ship in ships)
    guns = [flak(each) for each in arms]
    at_stake, left = stakes(state), [_fight_left(state, ship) for ship in ships]
    first = sum(ship.side == 0 for ship in ships)
    sizes, edges = (first, len(ships) - first), _edges(state, moving)
    later = any(ship.design.acceleration and not ship.design.fusion_age for ship in state.ships.values())
    qualities = [
        qualities_of(
            state, ship, fight, shot, later, at_stake.get(ship.id, 0), (log(sizes[ship.side]), *edges[ship.side])
        )
        for ship, fight, shot in zip(ships, left, guns, strict=True)
    ]
    stops = np.array([shot + _NETWORK_FLAK * each.network for shot, each in zip(guns, qualities, strict=True)])
    fire, apart = np.zeros((len(ships), len(ships), 2, len(FIRE))), 0
    if all(sizes):
        apart = _add_fire(fire, state, ships, arms, first, stops, moving)
    _add_ordnance(fire, state, ships, stops)
    rounds_left = max(0, state.terms.round_limit - state.round) + (Step.END_FIRE in steps or Step.EDGE in steps)
    scores = [score(state, side) for side in SIDES]
    staked = {state.ships[ship].side for ship in at_stake}
    return Position(
        sides=np.array([[ship.side == side for ship in ships] for side in SIDES], dtype=np.float64),
        qualities=np.array(qualities, dtype=np.float64),
        left=np.maximum(left, 0.05),
        room=np.array([shield.room(ship) if ship.craft == 1 else 0 for ship in ships], dtype=np.float64),
        stake=np.array([at_stake.get(ship.id, 0) for ship in ships], dtype=np.float64),
        fire=fire,
        aims=np.array([aims_of(state, side, scores, side in staked, rounds_left) for side in SIDES], dtype=np.float64),
        clock=np.array([rounds_left, log1p(apart), state.terms.sensors], dtype=np.float64),
    )


def _fight_left(state: State, ship: Ship) -> float:
    if ship.craft > 1:
        return 1 - ship.damage.hits_taken / ship.craft
    return resolver_of(state).status(ship).fight_left


def _turns_to_come(state: State) -> tuple[Turn, ...]:
    return (state.turn, *state.agenda) if state.waiting and state.turn else state.agenda


def _edges(state: State, moving: bool) -> list[tuple[float, float, float]]:
    """For each side: whether it has the edge now, its chance of the next, and its flagship's skill at winning it."""
    now = 1 - 2 * state.edge if moving and state.edge is not None else 0
    following = 2 * edge.open_chance_of_edge(state) - 1
    first, second = (_edge_skill(state, edge.flagship(state, side)) for side in SIDES)
    skill = max(-2, min(2, (first - second) / 6))
    return [(now, following, skill), (-now, -following, -skill)]


def _edge_skill(state: State, flag: Ship | None) -> float:
    """A step is worth about two points of skill."""
    return edge_roller(flag).score - 2 * computer_steps(flag, state.round, "tactics") if flag else 12


class _Tables(NamedTuple):
    """One fleet's fire on another, for each kind of attacker and of target."""

    steady: Floats
    by_cell: Floats
    attackers: Ints
    targets: Ints
    """Each ship's kind."""
    missiles: float
    """What the fleet can send in a round."""


@lru_cache(maxsize=64)
def _tables(fleet: tuple[Arms, ...], enemies: tuple[Unit, ...], model: str) -> _Tables:
    attackers, targets = ({each: row for row, each in enumerate(dict.fromkeys(ships))} for ships in (fleet, enemies))
    fire = [[fire_on(arms, target, model) for target in targets] for arms in attackers]
    return _Tables(
        np.array([[each.steady.T for each in row] for row in fire]),
        np.array([[each.by_cell for each in row] for row in fire]).transpose(0, 1, 2, 4, 5, 3).copy(),
        np.array([[attackers[each]] for each in fleet]),
        np.array([targets[each] for each in enemies]),
        sum(map(volley_size, fleet)),
    )


def _add_fire(
    fire: Floats, state: State, ships: list[Ship], arms: tuple[Arms, ...], first: int, stops: Floats, moving: bool
) -> int:
    """Fill in what each ship's own weapons can do, and give the range between the nearest two enemies."""
    fleets = slice(first), slice(first, None)
    here = [state.ships[ship.berth.carrier] if ship.berth.carrier else ship for ship in ships]
    active = np.array([ship.active for ship in ships], dtype=np.float64)
    unmoved = np.array([moving and not ship.this_round.moved for ship in ships], dtype=np.int64)
    standing = Poses(*np.array([[*ship.at, ship.heading.hexside, ship.speed] for ship in here]).T)
    now = standing.ahead(standing.speed * unmoved)
    then = now.ahead(now.speed)
    seen = [bearings(state.terms.chart, poses[fleets[0]], poses[fleets[1]]) for poses in (now, then)]
    for side, (ours, theirs) in enumerate((fleets, fleets[::-1])):
        tables = _tables(arms[ours], tuple(each.unit for each in arms[theirs]), state.terms.damage)
        kinds, block = (tables.attackers, tables.targets), fire[ours, theirs]
        block[..., : len(STEADY)] = tables.steady[kinds]
        if tables.missiles:
            block[..., _STOPPED] *= _share_through(tables.missiles, stops[theirs])[:, None, None]
        aimed = []
        for when, each in enumerate(seen):
            guns = tables.by_cell[(*kinds, when, each.theirs.T if side else each.ours)]
            clear = active[ours, None] * active[theirs]
            if each.clear is not None:
                clear = clear * (each.clear.T if side else each.clear)
            aimed.append(_shared_out(guns * clear[:, :, None, None]))
        free = unmoved[ours, None, None]
        laid = (1 - free) * (1 - unmoved[theirs, None])
        block[..., _LAID] = aimed[0][..., 0] * laid
        block[..., _LAID + 1] = aimed[0][..., 0] * (1 - laid)
        block[..., _LAID + 2] = aimed[0][..., 1] * free
        block[..., _LAID + 3 :] = aimed[1]
    ours, theirs = now[fleets[0]], now[fleets[1]]
    return int(ours[:, None].range_to(theirs).min())


def _shared_out(guns: Floats) -> Floats:
    """A ship's guns fire once, and mostly at what they can harm most."""
    liking = np.minimum(guns[:, :, :1], 1) ** 2
    shared: Floats = guns * liking / (liking.sum(axis=1, keepdims=True) + _TINY)
    return shared


def _share_through(missiles: float, stops: Floats) -> Floats:
    return missiles / (missiles + stops)


def _add_ordnance(fire: Floats, state: State, ships: list[Ship], stops: Floats) -> None:
    """Hits that have yet to land, and salvos in flight. They go on the target's own row, as their ship may be gone."""
    rows, model = {ship.id: row for row, ship in enumerate(ships)}, state.terms.damage
    for hit in state.hits:
        punch = source_of(state, hit)[2]
        if hit.target in rows and punch and not hit.decoy:
            row = rows[hit.target]
            fire[row, row, :, _HITS] += per_hit(punch, Unit.of(ships[row]), model)[hit.quality.rank - 1]
    inbound: dict[str, int] = {}
    for salvo in state.salvos.values():
        inbound[salvo.target] = inbound.get(salvo.target, 0) + salvo.count
    for salvo in state.salvos.values():
        if salvo.target in rows and (rounds := 1 if salvo.arrived else rounds_to_arrive(state, salvo)):
            row = rows[salvo.target]
            each = exchange(Unit.of(state.ships[salvo.ship]), Unit.of(ships[row]), model).loads[salvo.load]
            through = _share_through(inbound[salvo.target], stops[row])
            fire[row, row, :, _DUE if rounds == 1 else _LATER] += each * salvo.count * through

"""Tractor beams: what their locks pull, and how the locks end. They are fired like any other special weapon."""

from collections.abc import Sequence
from typing import NamedTuple

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.battle.state import Lock, State
from tactical.condition import condition_of
from tactical.hexes import Arc, Hex
from tactical.posts import post_check
from tactical.rules import terrain
from tactical.rules.defenses import expendables
from tactical.rules.movement.courses import TOP_SPEED
from tactical.rules.sight import declare_passing
from tactical.ships.officers import Post

HULL_POINTS_PER_BARREL = 50
PULL_BY_MULTIPLE = (0, 0.25, 0.5, 1, 2, 3, 4, 5, 6, 7, 8)
HELD_STEPS = -3
"""Ruling: on every attack against a held ship."""
HELD_FIRE_STEPS = 3
"""Ruling: on a held ship's own gunfire."""
CONTACT_SPEED = 1


class Pull(NamedTuple):
    ship: Ship
    toward: Ship
    acceleration: float


def bulk(ship: Ship) -> int:
    """In hull points. Ruling: a squadron is held and pulled as one, so all of its craft count."""
    return ship.design.hull.hull_points * ship.craft


def barrels_to_hold(ship: Ship) -> int:
    return -(-bulk(ship) // HULL_POINTS_PER_BARREL)


def pull_of(barrels: int, hull_points: int) -> float:
    """The acceleration, by how many times over the locked barrels could hold the ship that is pulled."""
    return PULL_BY_MULTIPLE[min(barrels * HULL_POINTS_PER_BARREL // hull_points, len(PULL_BY_MULTIPLE) - 1)]


def pulls(holder: Ship, target: Ship, barrels: int) -> list[Pull]:
    """The smaller ship moves, and equals share the pull. Beams too weak for either ship pull neither."""
    smaller, larger = sorted((target, holder), key=bulk)
    pull = pull_of(barrels, bulk(smaller))
    if not pull:
        return []
    if bulk(smaller) < bulk(larger):
        return [Pull(smaller, larger, pull)]
    return [Pull(smaller, larger, pull / 2), Pull(larger, smaller, pull / 2)]


def locks_on(state: State, target: str) -> list[Lock]:
    return [lock for lock in state.locks if lock.target == target and state.ships[lock.ship].active]


def pulls_on(state: State, target: str) -> list[Pull]:
    """Of all the locks on a ship. Ruling: a side's barrels combine, and the largest holder anchors them."""
    holders = [state.ships[lock.ship] for lock in locks_on(state, target)]
    if not holders:
        return []
    anchor = max(holders, key=bulk)
    return pulls(anchor, state.ships[target], len(holders))


def is_held(state: State, ship: Ship) -> bool:
    """The locks on it are enough for its hull."""
    return bool(state.locks) and len(locks_on(state, ship.id)) >= barrels_to_hold(ship)


def is_hauling(state: State, ship: Ship) -> bool:
    """Its own beams are among some that are strong enough to pull."""
    targets = dict.fromkeys(lock.target for lock in state.locks if lock.ship == ship.id)
    return any(pulls_on(state, target) for target in targets)


def is_tied(state: State, ship: Ship) -> bool:
    """Ruling: a ship that is held or hauling can neither jink, feint nor make starfall."""
    return is_held(state, ship) or is_hauling(state, ship)


def in_contact(state: State, ship: Ship) -> list[str]:
    """Ruling: a held ship is in contact with a holder once it is stopped in its hex, and that has slowed to dock."""
    found = []
    for lock in state.locks:
        if ship.id in (lock.ship, lock.target):
            holder, target = state.ships[lock.ship], state.ships[lock.target]
            stopped = holder.at == target.at and target.speed == 0 and holder.speed <= CONTACT_SPEED
            if stopped and holder.active and target.active and is_held(state, target):
                found.append(target.id if ship.id == holder.id else holder.id)
    return list(dict.fromkeys(found))


def holding(state: State, ship: Ship, mount: int) -> str | None:
    for lock in state.locks:
        if lock.ship == ship.id and lock.mount == mount:
            return lock.target
    return None


def end_locks(referee: Referee, locks: Sequence[Lock], cause: str) -> None:
    for pair in dict.fromkeys((lock.ship, lock.target) for lock in locks):
        referee.emit(ev.LocksEnded(tuple(lock for lock in locks if (lock.ship, lock.target) == pair), cause))


def end_broken_locks(referee: Referee) -> None:
    if not referee.state.locks:
        return
    causes = [(lock, _what_breaks(referee.state, lock)) for lock in referee.state.locks]
    for cause in dict.fromkeys(cause for _, cause in causes if cause):
        end_locks(referee, [lock for lock, its_cause in causes if its_cause == cause], cause)


def exert_pulls(referee: Referee) -> None:
    """After all ships have moved."""
    state = referee.state
    end_broken_locks(referee)
    for target in dict.fromkeys(lock.target for lock in state.locks):
        for pull in pulls_on(state, target):
            if not pull.ship.berth.landed:
                _drag(
                    referee, drag_of(state, state.ships[pull.ship.id], state.ships[pull.toward.id], pull.acceleration)
                )


def shake_off(referee: Referee) -> None:
    """Ruling: after the guns have fired, so that a hold is worth a round of their fire."""
    state = referee.state
    for target in dict.fromkeys(lock.target for lock in state.locks):
        locks = locks_on(state, target)
        if state.ships[target].motion.shakes_off:
            check = post_check(referee, target, Post.HELM)
            referee.emit(ev.ShakeOffTried(target, check))
            end_locks(referee, [lock for lock in locks if check.quality >= lock.quality], "shaken off")


def _what_breaks(state: State, lock: Lock) -> str | None:
    holder, target = state.ships[lock.ship], state.ships[lock.target]
    if not (holder.active and target.active):
        return "out of the battle"
    if not (condition_of(holder).working[lock.mount] and condition_of(holder).powered):
        return "the beam has failed"
    if holder.at.range_to(target.at) > holder.design.mounts[lock.mount].weapon.ranges[-1]:
        return "out of range"
    return terrain.why_no_line_of_fire(state.terms.chart, holder, target)


def drag_of(state: State, ship: Ship, toward: Ship, pull: float) -> ev.Dragged:
    """Like an engine's, the acceleration tells in this round's move: the ship slides that far toward the other."""
    chart = state.terms.chart
    whole, saved = divmod(ship.motion.pull_saved + pull, 1)
    path: list[Hex] = []
    at = ship.at
    while len(path) < whole and at != toward.at:
        at = at.ahead(at.heading_to(toward.at))
        if at in chart.planets or at in chart.asteroids:
            break
        path.append(at)
    passing = declare_passing(state, ship, path[-1]) if path else ship.motion.passing
    speed = _speed_after(ship, toward, int(whole), len(path))
    return ev.Dragged(ship.id, toward.id, pull, tuple(path), speed, passing, saved)


def _speed_after(ship: Ship, toward: Ship, pull: int, slid: int) -> int:
    """A pull from astern slows a ship, and one from ahead speeds it up. In the other's hex, every way on leads away."""
    arc = Arc.AFT if ship.at == toward.at else ship.at.arc_to(toward.at, ship.heading)
    if arc is Arc.AFT:
        return max(0, ship.speed - pull)
    if arc is Arc.FORWARD:
        return min(TOP_SPEED, ship.speed + slid)
    return ship.speed


def _drag(referee: Referee, drag: ev.Dragged) -> None:
    moved = drag.path or drag.speed != referee.state.ships[drag.ship].speed
    referee.emit(drag)
    if moved:
        expendables.leave_behind(referee, drag.ship, "was dragged")

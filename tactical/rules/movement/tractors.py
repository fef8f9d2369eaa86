"""Tractor beams: what their locks pull, and how the locks end. They are fired like any other special weapon."""

from collections.abc import Sequence

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.battle.state import Lock, State
from tactical.condition import condition_of, crew_check
from tactical.hexes import Hex
from tactical.rules import terrain
from tactical.rules.defenses import expendables
from tactical.rules.sight import declare_passing

HULL_POINTS_PER_BARREL = 50
PULL_BY_MULTIPLE = (0, 0.25, 0.5, 1, 2, 3, 4, 5, 6, 7, 8)


def pull_of(barrels: int, hull_points: int) -> float:
    """Hexes a round, by how many times over the locked barrels could hold the ship that is pulled."""
    return PULL_BY_MULTIPLE[min(barrels * HULL_POINTS_PER_BARREL // hull_points, len(PULL_BY_MULTIPLE) - 1)]


def pulls(holder: Ship, target: Ship, barrels: int) -> list[tuple[Ship, Ship, float]]:
    """Who is pulled, toward whom, and how hard. The smaller ship moves; equals share the pull."""
    smaller, larger = sorted((target, holder), key=lambda ship: ship.design.hull.hull_points)
    pull = pull_of(barrels, smaller.design.hull.hull_points)
    if smaller.design.hull.hull_points < larger.design.hull.hull_points:
        return [(smaller, larger, pull)]
    return [(smaller, larger, pull / 2), (larger, smaller, pull / 2)]


def pulls_on(state: State, target: str) -> list[tuple[Ship, Ship, float]]:
    """Of all the locks on a ship. Ruling: a side's barrels combine, and the largest holder anchors them."""
    holders = [state.ships[lock.ship] for lock in state.locks if lock.target == target]
    anchor = max(holders, key=lambda ship: ship.design.hull.hull_points)
    return pulls(anchor, state.ships[target], len(holders))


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


def pull_and_shake_off(referee: Referee) -> None:
    """After all ships have moved."""
    state = referee.state
    end_broken_locks(referee)
    for target in dict.fromkeys(lock.target for lock in state.locks):
        locks = [lock for lock in state.locks if lock.target == target]
        for pulled, other, pull in pulls_on(state, target):
            if pull and not pulled.berth.landed:
                _drag(referee, state.ships[pulled.id], state.ships[other.id], pull)
        if state.ships[target].motion.shakes_off:
            check = crew_check(referee.dice, state.ships[target])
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


def _drag(referee: Referee, ship: Ship, toward: Ship, pull: float) -> None:
    state, chart = referee.state, referee.state.terms.chart
    whole, saved = divmod(ship.motion.pull_saved + pull, 1)
    path: list[Hex] = []
    at = ship.at
    while len(path) < whole and at != toward.at:
        at = at.ahead(at.heading_to(toward.at))
        if at in chart.planets or at in chart.asteroids:
            break
        path.append(at)
    speed = max(0, ship.speed - int(whole))
    passing = declare_passing(state, ship, path[-1]) if path else ship.motion.passing
    referee.emit(ev.Dragged(ship.id, toward.id, pull, tuple(path), speed, passing, saved))
    if path or speed != ship.speed:
        expendables.leave_behind(referee, ship.id, "was dragged")

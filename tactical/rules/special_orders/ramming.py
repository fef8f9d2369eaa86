"""Ramming: who may, whether the target evades, and what the collision does to both ships."""

from collections.abc import Iterator

from tactical import damage
from tactical.battle import events as ev
from tactical.battle.orders import Act, Special
from tactical.battle.referee import Referee
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog.punch import Firepower, Punch
from tactical.checks import Quality
from tactical.condition import condition_of
from tactical.damage.resolver import Blow
from tactical.dice import Roll
from tactical.hexes import HEADINGS
from tactical.posts import post_check, post_odds
from tactical.rules import defeat
from tactical.rules.defenses import expendables
from tactical.rules.movement import tractors
from tactical.rules.movement.helm import class_at_speed
from tactical.ships.officers import Post

_RAM_DICE = (Roll(2, 4), Roll(3, 4), Roll(3, 8), Roll(4, 8), Roll(6, 12))
_RAM_FIREPOWER = (Firepower.MEDIUM, Firepower.HEAVY, *[Firepower.SUPER_HEAVY] * 3)
"""Both by ship class, from small craft up."""


def options(state: State, ship: Ship) -> Iterator[Special]:
    for target in state.fleet(enemy_of(ship.side)):
        if may_ram(ship, target):
            yield Special(ship.id, Act.RAM, target.id)


def may_ram(ship: Ship, target: Ship) -> bool:
    return target.at == ship.at and ship.speed >= max(1, target.speed) and condition_of(ship).steers and ship.craft == 1


def outmaneuvers(target: Ship, rammer: Ship) -> bool:
    def current(ship: Ship) -> int:
        return class_at_speed(condition_of(ship).maneuver_class, ship.speed)

    return can_evade(target) and current(target) > current(rammer)


def can_evade(ship: Ship) -> bool:
    return condition_of(ship).steers and not ship.berth.landed


def chance_of_ramming(ship: Ship, target: Ship) -> float:
    if outmaneuvers(target, ship):
        return 0
    caught = post_odds(target, Post.CAPTAIN, target.design.hull.target_modifier).failure if can_evade(target) else 1
    return post_odds(ship, Post.HELM, abs(ship.speed - target.speed)).success * caught


def collision(rammer: Ship, by: Ship, closing: int) -> Punch:
    """What one of the two ships does to the other."""
    count, sides, _ = _RAM_DICE[rammer.design.hull.ship_class.rank]
    rolled, firepower = f"{count + min(count, closing)}d{sides}m", _RAM_FIREPOWER[by.design.hull.ship_class.rank]
    return Punch.impact(rolled, firepower, spread=1)


def ram(referee: Referee, special: Special) -> None:
    """Ruling: a ship always tries to evade, and one that cannot steer cannot."""
    state = referee.state
    ship, target = state.ships[special.ship], state.ships[special.target or ""]
    closing = abs(ship.speed - target.speed)
    if outmaneuvers(target, ship):
        referee.emit(ev.RamTried(ship.id, target.id))
        return
    check, evasion = post_check(referee, ship.id, Post.HELM, closing), None
    if check.passed and can_evade(target):
        evasion = post_check(referee, target.id, Post.CAPTAIN, target.design.hull.target_modifier)
    struck = check.passed and not (evasion and evasion.passed)
    referee.emit(ev.RamTried(ship.id, target.id, check, evasion, struck))
    if not struck:
        return
    for victim, by in ((target, ship), (ship, target)):
        damage.strike(referee, victim.id, Blow(collision(ship, by, closing), Quality.AMAZING), "collision", by.id)
    defeat.judge(referee, [target.id, ship.id])
    if state.ships[ship.id].active and state.ships[target.id].active:
        _jolt(referee, ship, target)
        _jolt(referee, target, ship)
    tractors.end_broken_locks(referee)


def _jolt(referee: Referee, ship: Ship, other: Ship) -> None:
    """The smaller ship stops on a random heading; a larger or equal one keeps half its speed."""
    if ship.design.hull.hull_points < other.design.hull.hull_points and not ship.berth.landed:
        referee.emit(ev.Jolted(ship.id, 0, HEADINGS[referee.dice.roll(6) - 1]))
    else:
        referee.emit(ev.Jolted(ship.id, ship.speed // 2, ship.heading))
    expendables.leave_behind(referee, ship.id, "collided")

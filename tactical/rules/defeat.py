"""Judging ships once a step's damage is done: disabled, fleeing, struck, destroyed or blown apart."""

from collections.abc import Iterable

from tactical import damage
from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship, Status, Trouble
from tactical.catalog.punch import Firepower, Punch
from tactical.catalog.rows import ShipClass
from tactical.checks import Quality
from tactical.condition import all_destroyed, condition_of
from tactical.damage.resolver import Blow
from tactical.rules.sight import aspect
from tactical.ships.design import Kind

_SMALL, _LIGHT, _MEDIUM = Firepower.SMALL, Firepower.LIGHT, Firepower.MEDIUM
_BLASTS = {
    ShipClass.SMALL: [("d6s", _SMALL)],
    ShipClass.LIGHT: [("d6s", _LIGHT), ("d4s", _SMALL)],
    ShipClass.MEDIUM: [("d6s", _MEDIUM), ("d6s", _LIGHT), ("d4s", _SMALL)],
    ShipClass.HEAVY: [("d8s", _MEDIUM), ("d8s", _LIGHT), ("d6s", _SMALL)],
    ShipClass.SUPER_HEAVY: [("d12s", _MEDIUM), ("d12s", _LIGHT), ("d8s", _SMALL)],
}
"""By the wreck's class, at range 0, 1 and 2."""


def judge(referee: Referee, ships: Iterable[str]) -> None:
    """Judge these ships, and then any that their explosions catch."""
    pending = list(dict.fromkeys(ships))
    while pending:
        exploding = [ship for ship in pending if _judge(referee, referee.state.ships[ship])]
        pending = list(dict.fromkeys(caught for wreck in exploding for caught in _explode(referee, wreck)))


def blow_up(referee: Referee, ship: str, cause: str) -> None:
    referee.emit(ev.ShipBeaten(ship, Status.DESTROYED, cause))
    judge(referee, _explode(referee, ship))


def _judge(referee: Referee, ship: Ship) -> bool:
    """Record what a ship's damage amounts to, and say whether it explodes."""
    verdict = damage.resolver_of(referee.state).status(ship)
    if verdict.status is not Status.ACTIVE:
        referee.emit(ev.ShipBeaten(ship.id, verdict.status, verdict.cause))
        return verdict.explodes
    if verdict.trouble is not ship.trouble:
        disabled = verdict.trouble is Trouble.DISABLED
        referee.emit(ev.ShipDisabled(ship.id) if disabled else ev.ShipTroubled(ship.id, verdict.trouble))
    if ship.motion.adrift == condition_of(ship).steers:
        referee.emit(ev.ShipAdrift(ship.id, not ship.motion.adrift))
    if cause := _reason_to_withdraw(ship):
        if not condition_of(ship).steers:
            referee.emit(ev.ShipBeaten(ship.id, Status.STRUCK, f"{cause} and it cannot run"))
        elif not ship.crew.fleeing:
            referee.emit(ev.ShipFleeing(ship.id, cause))
    elif ship.crew.fleeing and not condition_of(ship).steers:
        referee.emit(ev.ShipBeaten(ship.id, Status.STRUCK, "the fleet withdraws and it cannot run"))
    return False


def _reason_to_withdraw(ship: Ship) -> str:
    """Ruling: a ship that was helpless when it came is no more bound to leave than a civilian."""
    if ship.design.hull.category == "civilian" or ship.damage.began_helpless:
        return ""
    return helplessness(ship)


def helplessness(ship: Ship) -> str:
    if all_destroyed(ship, Kind.WEAPON, Kind.LAUNCHER):
        return "its weapons are destroyed"
    return "its sensors are destroyed" if all_destroyed(ship, Kind.SENSOR) else ""


def _explode(referee: Referee, wreck_id: str) -> list[str]:
    wreck = referee.state.ships[wreck_id]
    referee.emit(ev.ShipExploded(wreck_id))
    blasts = _BLASTS[wreck.design.hull.ship_class]
    caught = [ship for ship in referee.state.in_action() if ship.at.range_to(wreck.at) < len(blasts)]
    for ship in caught:
        punch = Punch.impact(*blasts[ship.at.range_to(wreck.at)])
        damage.strike(referee, ship.id, Blow(punch, Quality.ORDINARY, aspect(ship, wreck.at)), "explosion", wreck_id)
    return [ship.id for ship in caught]

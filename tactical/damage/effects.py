"""What damage does to a system. Both resolvers end here."""

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Health, Ship, Status
from tactical.catalog.punch import Severity
from tactical.checks import Check
from tactical.condition import condition_of, crew_check, damage_control_steps
from tactical.dice import Dice
from tactical.ships.design import Kind

_SOUND, _DEGRADED, _OUT, _DESTROYED = Health.SOUND, Health.DEGRADED, Health.OUT, Health.DESTROYED
_Effect = Health | tuple[Health, Health]
"""A pair calls for a check: the result on success, then on failure."""

_CRAFT_LOST = (0, 0.1, 0.25, 0.5)
_GUN = (_DEGRADED, (_DEGRADED, _OUT), (_OUT, _DESTROYED))
_STURDY = (_SOUND, (_SOUND, _OUT), (_OUT, _DESTROYED))
_DELICATE = ((_SOUND, _OUT), _OUT, (_OUT, _DESTROYED))
_ROOM = (_SOUND, _OUT, (_OUT, _DESTROYED))
_HOLD = (_SOUND, _OUT, _DESTROYED)
_EFFECTS: dict[Kind, tuple[_Effect, _Effect, _Effect]] = {
    Kind.WEAPON: _GUN,
    Kind.LAUNCHER: _GUN,
    Kind.DEFENSE: _STURDY,
    Kind.LIFE_SUPPORT: _STURDY,
    Kind.ENGINE: _DELICATE,
    Kind.SENSOR: _DELICATE,
    Kind.COMMUNICATIONS: _DELICATE,
    Kind.FTL: _DELICATE,
    Kind.POWER_PLANT: ((_SOUND, _OUT), _OUT, _DESTROYED),
    Kind.COMMAND: _HOLD,
    Kind.CORE: _ROOM,
    Kind.BERTHS: _ROOM,
    Kind.STORES: _ROOM,
    Kind.CARGO: _HOLD,
    Kind.HANGAR: _HOLD,
    Kind.OTHER: (_DEGRADED, _OUT, _DESTROYED),
}
"""For stun, wound and mortal damage: Slight, Moderate and Severe failures. Critical damage destroys anything."""


def damage_check(dice: Dice, ship: Ship, steps: int = 0) -> Check:
    return crew_check(dice, ship, steps + damage_control_steps(ship))


def health_chances(kind: Kind, health: Health, severity: Severity, passes: float) -> list[tuple[Health, float]]:
    """The exact odds of `fail`, given the chance that the crew passes its check."""
    effect = _EFFECTS[kind][severity.rank]
    if isinstance(effect, tuple):
        return [(_worsened(health, effect[0]), passes), (_worsened(health, effect[1]), 1 - passes)]
    return [(_worsened(health, effect), 1)]


def fail(referee: Referee, ship_id: str, system: int, severity: Severity) -> None:
    state = referee.state
    ship = state.ships[ship_id]
    kind = ship.design.systems[system].kind
    effect, check = (*_EFFECTS[kind], _DESTROYED)[severity.rank], None
    if isinstance(effect, tuple):
        check = damage_check(referee.dice, ship)
        effect = effect[not check.passed]
    _set_health(referee, ship_id, system, _worsened(ship.health[system], effect), check)
    _lose_craft(referee, ship, system, _CRAFT_LOST[severity.rank])
    if severity is Severity.STUN and kind is Kind.COMMAND:
        referee.emit(ev.HelmLost(ship_id, state.round + 1))
    if severity is Severity.STUN and kind is Kind.CORE:
        referee.emit(ev.ComputersLost(ship_id, state.round + 1))


def destroy(referee: Referee, ship_id: str, system: int) -> None:
    if referee.state.ships[ship_id].health[system] is not _DESTROYED:
        _set_health(referee, ship_id, system, _DESTROYED, None)
        _lose_craft(referee, referee.state.ships[ship_id], system, _CRAFT_LOST[-1])


def _lose_craft(referee: Referee, ship: Ship, system: int, share: float) -> None:
    """Ruling: a ship's craft are spread over its hangars by size."""
    berths = ship.design.systems[system].berths
    for wing in referee.state.docked_on(ship.id) if berths and share else ():
        there = wing.craft * berths / sum(each.berths for each in ship.design.systems)
        if lost := int(there * share + referee.dice.fraction()):
            whole = lost == wing.craft
            referee.emit(
                ev.ShipBeaten(wing.id, Status.DESTROYED, "lost in the hangar") if whole else ev.CraftLost(wing.id, lost)
            )


def _worsened(health: Health, effect: Health) -> Health:
    """Degraded twice is out, and out twice is destroyed."""
    scale = list(Health)
    if effect is health and effect in (_DEGRADED, _OUT):
        return scale[scale.index(effect) + 1]
    return max(health, effect, key=scale.index)


def _set_health(referee: Referee, ship_id: str, system: int, health: Health, check: Check | None) -> None:
    state = referee.state
    before = state.ships[ship_id]
    referee.emit(ev.SystemFailed(ship_id, system, health, check))
    if health is _DESTROYED and before.design.systems[system].kind is Kind.COMMAND:
        referee.emit(ev.HelmLost(ship_id, state.round + 1))
    had, has = condition_of(before).capacity, condition_of(state.ships[ship_id]).capacity
    if has < had and before.defenses.charge:
        referee.emit(ev.ChargeLost(ship_id, before.defenses.charge - before.defenses.charge * has // had))

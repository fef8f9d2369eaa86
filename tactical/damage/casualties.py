"""What a damage result does to the people in a compartment."""

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Hands
from tactical.damage import injuries
from tactical.damage.table import DamageResult, share_of
from tactical.dice import Dice

_STUNNED = 0.2
HURT = {DamageResult.ORDINARY_EXPLOSION: 0.5, DamageResult.DECOMPRESSION: 1}
KILLED = {
    DamageResult.GOOD_EXPLOSION: 0.5,
    DamageResult.AMAZING_EXPLOSION: 0.9,
    DamageResult.DESTROYED: 1,
    DamageResult.BLOWN_THROUGH: 1,
}


def suffer(referee: Referee, ship_id: str, compartment: int, result: DamageResult) -> None:
    if not referee.state.ships[ship_id].pilot:
        _crew_suffer(referee, ship_id, compartment, result)
    injuries.suffer_result(referee, ship_id, compartment, result)


def _crew_suffer(referee: Referee, ship_id: str, compartment: int, result: DamageResult) -> None:
    ship = referee.state.ships[ship_id]
    before = ship.compartments.hands[compartment]
    # A captain with no name is no extra: only a 19 or more takes them.
    unnamed = not ship.crew.captain_lost and not injuries.named_captains(ship)
    captain = compartment == ship.design.captains_compartment and unnamed
    takes_captain = captain and result in KILLED and result is not DamageResult.GOOD_EXPLOSION
    after = _extras_after(referee.dice, before._replace(fit=before.fit - captain), result)
    if takes_captain:
        after = after._replace(dead=after.dead + 1)
    elif captain:
        after = after._replace(fit=after.fit + 1)
    if after != before:
        referee.emit(ev.CrewLost(ship_id, compartment, after))
    if takes_captain:
        referee.emit(ev.CaptainLost(ship_id))


def _extras_after(dice: Dice, extras: Hands, result: DamageResult) -> Hands:
    fit, hurt, dead, stunned = extras
    if result is DamageResult.SHAKEN:
        thrown = share_of(dice, fit, _STUNNED)
        return Hands(fit - thrown, hurt, dead, stunned + thrown)
    if result in HURT:
        of_fit, of_stunned = _split(share_of(dice, fit + stunned, HURT[result]), fit, stunned)
        return Hands(fit - of_fit, hurt + of_fit + of_stunned, dead, stunned - of_stunned)
    killed = share_of(dice, extras.alive, KILLED[result])
    of_unhurt, of_hurt = _split(killed, fit + stunned, hurt)
    of_fit, of_stunned = _split(of_unhurt, fit, stunned)
    return Hands(fit - of_fit, hurt - of_hurt, dead + killed, stunned - of_stunned)


def _split(count: int, one: int, other: int) -> tuple[int, int]:
    """So many people, taken from two groups in proportion."""
    of_other = count * other // (one + other or 1)
    return count - of_other, of_other

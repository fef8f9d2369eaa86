"""What a damage result does to the people in a compartment."""

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Hands
from tactical.damage.table import DamageResult

HURT = {DamageResult.SHAKEN: 0.2, DamageResult.ORDINARY_EXPLOSION: 0.5, DamageResult.DECOMPRESSION: 1}
KILLED = {
    DamageResult.GOOD_EXPLOSION: 0.5,
    DamageResult.AMAZING_EXPLOSION: 0.9,
    DamageResult.DESTROYED: 1,
    DamageResult.BLOWN_THROUGH: 1,
}


def suffer(referee: Referee, ship_id: str, compartment: int, result: DamageResult) -> None:
    ship = referee.state.ships[ship_id]
    before = fit, hurt, dead = ship.compartments.hands[compartment]
    captain = compartment == ship.design.captains_compartment and not ship.crew.captain_lost

    def share(people: int, part: float) -> int:
        return people if part == 1 else int(people * part + referee.dice.fraction())

    # The captain is no extra: only a 19 or more takes them.
    takes_captain = captain and result in KILLED and result is not DamageResult.GOOD_EXPLOSION
    if result in HURT:
        newly_hurt = share(fit - captain, HURT[result])
        after = Hands(fit - newly_hurt, hurt + newly_hurt, dead)
    else:
        killed = share(fit - captain + hurt, KILLED[result])
        of_hurt = killed * hurt // (fit - captain + hurt or 1)
        after = Hands(fit - (killed - of_hurt) - takes_captain, hurt - of_hurt, dead + killed + takes_captain)
    if after != before:
        referee.emit(ev.CrewLost(ship_id, compartment, after))
    if takes_captain:
        referee.emit(ev.CaptainLost(ship_id))

"""What a hit does: it meets the ablative shield, then goes to the battle's resolver."""

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Health, Ship
from tactical.battle.state import State
from tactical.catalog.punch import Punch
from tactical.catalog.traits import Trait
from tactical.checks import Quality
from tactical.damage import effects, shield, squadron
from tactical.damage.compartments import Compartments
from tactical.damage.resolver import Blow, Preview, Resolver, mixed
from tactical.damage.tracks import Tracks
from tactical.ships.design import Kind

RESOLVERS: dict[str, Resolver] = {"compartments": Compartments(), "tracks": Tracks()}
DEFAULT_DAMAGE = "compartments"


def resolver_of(state: State) -> Resolver:
    return RESOLVERS[state.terms.damage]


def sails_of(ship: Ship) -> list[int]:
    """Those that it still has. Any hit destroys them, whatever else it does."""
    engines = ship.design.of_kind(Kind.ENGINE)
    sails = [index for index in engines if Trait.FRAGILE in ship.design.systems[index].item.traits]
    return [index for index in sails if ship.health[index] is not Health.DESTROYED]


def strike(referee: Referee, ship: str, blow: Blow, weapon: str, attacker: str | None) -> None:
    referee.emit(ev.HitLanded(ship, weapon, blow.quality, attacker))
    if referee.state.ships[ship].craft > 1:
        squadron.hit(referee, ship, blow)
        return
    for sail in sails_of(referee.state.ships[ship]):
        effects.destroy(referee, ship, sail)
    if through := shield.meet(referee, ship, blow):
        resolver_of(referee.state).hit(referee, ship, through)


def preview(state: State, ship: Ship, punch: Punch, quality: Quality, aspect: str) -> Preview:
    """The chance of each outcome of one hit on a ship as it stands, shield included."""
    through = shield.what_goes_on(ship, Blow(punch, quality, aspect))
    absorbed = (Preview(1, 0, 0), max(0, 1 - sum(chance for _, chance in through)))
    return mixed([absorbed, *((resolver_of(state).preview(ship, blow), chance) for blow, chance in through)])


def harm(state: State, ship: Ship, punch: Punch, quality: Quality) -> float:
    """An estimate of the share of a fresh ship's or squadron's fight that a hit takes away, shield aside."""
    if ship.craft > 1:
        return squadron.craft_lost_to(punch, quality) / ship.craft
    return resolver_of(state).harm(ship, punch, quality)

"""Cable guns: grapple a ship that flies alongside, and reel it into contact."""

from collections.abc import Iterable

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.battle.state import Cable, State
from tactical.checks import Quality

HULL_POINTS_PER_CABLE = 50


def alongside(one: Ship, other: Ship) -> bool:
    return (one.at, one.speed, one.heading) == (other.at, other.speed, other.heading)


def fix(referee: Referee, ship: str, mount: int, target: str, quality: Quality) -> None:
    """An Ordinary, Good or Amazing hit takes three rounds, two or one to reel in."""
    reeled_in = referee.state.round + 1 + Quality.AMAZING.rank - quality.rank
    referee.emit(ev.CableFixed(Cable(ship=ship, mount=mount, target=target, reeled_in=reeled_in)))


def far_ends(cables: Iterable[Cable], ship: str) -> list[str]:
    """The ships that these cables tie to a ship, whichever of the two holds the other."""
    tied = [each.target if each.ship == ship else each.ship for each in cables if ship in (each.ship, each.target)]
    return list(dict.fromkeys(tied))


def in_contact(state: State, ship: str) -> list[str]:
    others = far_ends([cable for cable in state.cables if cable.contact], ship)
    return [other for other in others if state.ships[other].active]  # a wreck's cable snaps only after the next move


def reel(referee: Referee) -> None:
    """After all ships have moved."""
    state = referee.state
    for cable in dict.fromkeys(state.cables):
        ship, target = state.ships[cable.ship], state.ships[cable.target]
        if not (ship.active and target.active and alongside(ship, target) and ship.health[cable.mount].works):
            referee.emit(ev.CableSnapped(cable))
    for cable in dict.fromkeys(state.cables):
        capacity = HULL_POINTS_PER_CABLE * sum(
            (each.ship, each.target) == (cable.ship, cable.target) for each in state.cables
        )
        lighter = min(state.ships[ship].design.hull.hull_points for ship in (cable.ship, cable.target))
        if cable.reeled_in <= state.round and capacity >= lighter and cable.target not in in_contact(state, cable.ship):
            referee.emit(ev.ContactMade(cable))

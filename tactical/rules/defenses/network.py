"""The defense network: a cloud of lasers that thins incoming missiles and mines while its ship holds course."""

from collections import defaultdict

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State
from tactical.catalog.traits import Trait
from tactical.checks import Quality
from tactical.condition import condition_of, crew_check, crew_odds
from tactical.rules.defenses.expendables import charges
from tactical.rules.flights import SALVO

CLOUD_POINTS = 40
POINTS_PER_PATTERN = 10
_SALVO_SURVIVORS = (4, 2, 1, 0)
_FLIGHT_SALVOS = (6, 4, 2, 1)
_MINE_ATTACKS = (4, 2, 1, 0)
"""These three go by the quality of the crew's check, from failure up."""


def survivors(missiles: int, quality: Quality) -> int:
    """Ruling: two or three missiles read the salvo's row, and a failure lets a lone missile through."""
    if missiles == 1:
        return int(quality is Quality.FAILURE)
    return min(missiles, SALVO * _FLIGHT_SALVOS[quality.rank] if missiles > SALVO else _SALVO_SURVIVORS[quality.rank])


def survivor_chances(ship: Ship, missiles: int) -> dict[int, float]:
    """The chance of each number of survivors, if the ship's cloud engages them all."""
    found: defaultdict[int, float] = defaultdict(float)
    for quality, chance in zip(Quality, crew_odds(ship), strict=True):
        found[survivors(missiles, quality)] += chance
    return found


def share_through(ship: Ship, missiles: int) -> float:
    return sum(count * chance for count, chance in survivor_chances(ship, missiles).items()) / missiles


def deployments_left(ship: Ship) -> int:
    return max(0, charges(ship, Trait.NETWORK) - ship.defenses.clouds_used)


def inbound(state: State, ship: Ship) -> list[Salvo]:
    return [salvo for salvo in state.salvos.values() if salvo.target == ship.id]


def points_ready(ship: Ship) -> int:
    """A cloud outlives its dispenser, but not its power."""
    dark = any(Trait.NETWORK in ship.design.systems[index].item.traits for index in ship.power.unpowered)
    return ship.defenses.cloud if condition_of(ship).powered and not dark else 0


def engage(referee: Referee, salvo: Salvo) -> None:
    """A salvo meets its target's cloud, which spends a point on each missile it engages."""
    ship = referee.state.ships[salvo.target]
    if engaged := min(salvo.count, points_ready(ship)):
        result = crew_check(referee.dice, ship)
        referee.emit(
            ev.NetworkEngaged(ship.id, salvo.id, result, engaged, engaged - survivors(engaged, result.quality))
        )


def meet_mines(referee: Referee, ship: Ship, patterns: int, attacks: int) -> int:
    """The mine attacks that get through. With too few points left, the cloud stops one for each point at most."""
    points = min(POINTS_PER_PATTERN * patterns, points_ready(ship))
    if not (points and attacks):
        return attacks
    result = crew_check(referee.dice, ship)
    stopped = min(points, max(0, attacks - _MINE_ATTACKS[result.quality.rank]))
    referee.emit(ev.NetworkMetMines(ship.id, result, points, stopped))
    return attacks - stopped

"""What ships and attacks are worth. Harm is a share of all that it takes to beat the target."""

from tactical import damage
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State
from tactical.catalog.punch import Punch
from tactical.checks import SUCCESSES, Quality, odds, total
from tactical.condition import condition_of, crew_score
from tactical.damage import resolver_of, shield
from tactical.rules import network
from tactical.rules.missiles import flights_left, salvo_chances
from tactical.rules.volleys import Chances
from tactical.ships.design import Kind

_SHIELDED = 0.6
"""A hit on a shield with room only brings nearer the hits that count."""
_PER_SHIELD_POINT = 0.0005
_GRADE_FACTOR = 1.7
_PRIZE = 60
"""Added for a ship that an objective names."""
_POD = 0.1


def harm(view: State, target: Ship, punch: Punch, chances: Chances) -> float:
    """The harm to expect from an attack, shield aside. A ship can be beaten only once."""
    each = (
        hits * damage.harm(view, target, punch, quality) for quality, hits in zip(SUCCESSES, chances.hits, strict=True)
    )
    return min(sum(each), chances.any_hit)


def gain(view: State, target: Ship, punch: Punch, chances: Chances) -> float:
    """Harm, allowing for the shield."""
    if not shield.point_chances(target, punch, Quality.ORDINARY):  # it is down or full, or the weapon ignores it
        return harm(view, target, punch, chances)
    stored = sum(
        hits * points * chance
        for quality, hits in zip(SUCCESSES, chances.hits, strict=True)
        for points, chance in shield.point_chances(target, punch, quality)
    )
    return _SHIELDED * harm(view, target, punch, chances) + _PER_SHIELD_POINT * stored


def importance(view: State, ship: Ship) -> float:
    """How much it matters to harm a ship: more for its firepower, and more as it nears its end."""

    def might(punch: Punch | None) -> float:
        if punch is None:
            return 0
        return _GRADE_FACTOR**punch.grade.rank * (1 + (4 if punch.spread == "all" else punch.spread))

    design = ship.design
    guns = sum(m.barrels * might(m.weapon.punch) for index, m in design.mounts.items() if ship.health[index].works)
    missiles = sum(left * might(load.punch) for left, (_, load) in zip(ship.rounds_left, design.loads, strict=True))
    prize = any(ship.id in each.ships for each in view.terms.objectives)
    wings = sum(wing.craft for wing in view.docked_on(ship.id)) if ship.design.of_kind(Kind.HANGAR) else 0
    return (
        (5 + guns + missiles / 8 + 3 * wings + _PRIZE * prize)
        * ship.craft
        / max(0.3, resolver_of(view).status(ship).fight_left)
    )


def salvo_gain(view: State, salvo: Salvo) -> float:
    """What a salvo should do to its target if no gun stops it."""
    target = view.ships[salvo.target]
    if view.missiles_in(salvo).boards:
        return _POD * salvo.count
    unopposed = gain(view, target, view.missiles_in(salvo).punch, salvo_chances(view, salvo))
    intercepted = target.cloud and view.missiles_in(salvo).flies
    return unopposed * (share_through_network(target, salvo.count) if intercepted else 1)


def share_through_network(ship: Ship, missiles: int) -> float:
    chances = odds(crew_score(ship), total(condition_of(ship).penalties))
    through = sum(chances[quality.rank] * network.survivors(missiles, quality) for quality in Quality)
    return through / missiles


def rounds_to_arrive(view: State, salvo: Salvo) -> int | None:
    """Roughly how many more flights a salvo needs if its target holds course, or None if it cannot get there."""
    if not view.missiles_in(salvo).flies:
        return 1
    target = view.unit(salvo.target)
    acceleration = view.missiles_in(salvo).propulsion.acceleration
    flown = 0
    for flights in range(1, flights_left(view, salvo) + 1):
        flown += salvo.speed + flights * acceleration
        goal = target.at.ahead(target.heading, target.speed * flights)
        turning = 1 if salvo.at.heading_to(goal) == salvo.heading else 3
        if flown >= salvo.at.range_to(goal) + turning:
            return flights
    return None

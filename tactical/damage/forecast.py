"""What a hit is likely to do under compartment damage, worked out from the same table that resolves it."""

from functools import lru_cache

from tactical.battle.ship import Ship
from tactical.catalog.punch import Punch
from tactical.catalog.traits import Trait
from tactical.checks import Quality
from tactical.damage import location, table
from tactical.damage.casualties import HURT, KILLED
from tactical.damage.resolver import Blow, Preview
from tactical.ships.design import Design

LOAD_LOST_DESTROYS = 1 / 3
CREW_LOST_STRIKES = 1 / 2
_FAILURE_WORTH = 0.1
"""A system failure, as a share of losing its whole compartment."""


def preview(ship: Ship, blow: Blow) -> Preview:
    """Results are translated as each compartment stands before the hit."""
    cancelled = screen_chance(ship, blow.punch)
    at_most = [0.0, 0.0, 0.0]  # nothing, a system failure, casualties
    for compartment, chance in location.location_chances(ship, blow.aspect).items():
        over = table.margin(blow.punch, location.toughness_against(ship.design, compartment, blow.punch))
        people, systems = location.anyone_alive(ship, compartment), bool(location.failable_pieces(ship, compartment))
        for worst, one_roll in enumerate(_at_most(over, blow.punch.traits, people, systems)):
            at_most[worst] += chance * (cancelled + (1 - cancelled) * one_roll) ** table.damage_rolls(
                blow.quality, over
            )
    nothing, failure, casualties = at_most
    return Preview(0, nothing, failure - nothing, casualties - failure, max(0, 1 - casualties))


def screen_chance(ship: Ship, punch: Punch) -> float:
    """The chance that a particle screen cancels one damage roll."""
    screen = location.particle_screen(ship, punch)
    if screen is None:
        return 0
    die, divisor = screen
    return sum(chance for roll, chance in die.chances().items() if roll // divisor >= location.SCREEN_CANCELS_ON)


@lru_cache(maxsize=1024)
def _at_most(over: int, traits: tuple[Trait, ...], people: bool, systems: bool) -> tuple[float, float, float]:
    nothing = failure = lost = 0.0
    for rolled, chance in table.result_chances(over).items():
        result = table.translated(rolled, traits, people, systems)
        if result is table.DamageResult.NO_EFFECT:
            nothing += chance
        elif result in table.FAILURES:
            failure += chance
        elif result in table.LOSSES:
            lost += chance
    return nothing, nothing + failure, 1 - lost


@lru_cache(maxsize=4096)
def harm(design: Design, punch: Punch, quality: Quality, cancelled: float) -> float:
    loads = design.compartment_loads
    shares = [load / sum(loads) for load in loads]
    overs = [table.margin(punch, location.toughness_against(design, index, punch)) for index in range(len(loads))]
    if_struck = [share * _harm_in_one(over, quality, cancelled) for share, over in zip(shares, overs, strict=True)]
    return sum(
        share * sum(if_struck[index] for index in location.struck_with(first, punch, len(loads)))
        for first, share in enumerate(shares)
    )


@lru_cache(maxsize=1024)
def _harm_in_one(over: int, quality: Quality, cancelled: float) -> float:
    """Progress toward beating a ship that was all one compartment, by whichever way is nearer."""
    chances = {result: chance * (1 - cancelled) for result, chance in table.result_chances(over).items()}
    rolls = table.damage_rolls(quality, over)
    lost = 1 - (1 - sum(chances[result] for result in table.LOSSES)) ** rolls
    crew = 1 - (1 - sum(chances[result] * share for result, share in (HURT | KILLED).items())) ** rolls
    failures = rolls * sum(chances[result] for result in table.FAILURES) * (1 - lost)
    return max(lost / LOAD_LOST_DESTROYS, crew / CREW_LOST_STRIKES) + failures * _FAILURE_WORTH

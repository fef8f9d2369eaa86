"""What a hit meets in a compartment: its toughness, a particle screen and spare armor."""

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.catalog.punch import Grade, Punch
from tactical.catalog.traits import Trait
from tactical.condition import condition_of
from tactical.dice import Roll, parse_roll
from tactical.ships.compartments import base_toughness
from tactical.ships.design import Design

_SCREEN_CANCELS_ON = 4
_ARMOR_DIE = 6


def toughness_against(design: Design, compartment: int, punch: Punch) -> Grade:
    if Trait.IGNORES_ARMOR in punch.traits:
        return base_toughness(design.hull)
    return design.compartments[compartment].toughness


def particle_screen(ship: Ship, punch: Punch) -> tuple[Roll, int] | None:
    """The die that a particle screen rolls against each damage roll, and what it is divided by."""
    for guard in () if Trait.IGNORES_SCREENS in punch.traits else condition_of(ship).guards:
        if die := getattr(guard.row, punch.damage_type):
            return parse_roll(die), 2 if guard.degraded else 1
    return None


def cancels_a_roll(referee: Referee, ship: Ship, compartment: int, punch: Punch) -> bool:
    """The screen's die, and then the armor's."""
    if screen := particle_screen(ship, punch):
        roll = screen[0].throw(referee.dice) // screen[1]
        referee.emit(ev.ScreenRolled(ship.id, roll, roll >= _SCREEN_CANCELS_ON))
        if roll >= _SCREEN_CANCELS_ON:
            return True
    if layers := _spare_armor(ship.design, compartment, punch):
        roll = referee.dice.roll(_ARMOR_DIE)
        referee.emit(ev.ArmorRolled(ship.id, roll, roll <= layers))
        return roll <= layers
    return False


def screen_chance(ship: Ship, punch: Punch) -> float:
    """The chance that a particle screen cancels one damage roll."""
    screen = particle_screen(ship, punch)
    if screen is None:
        return 0
    die, divisor = screen
    return sum(chance for roll, chance in die.chances().items() if roll // divisor >= _SCREEN_CANCELS_ON)


def cancel_chance(design: Design, compartment: int, punch: Punch, by_screen: float) -> float:
    """The exact odds of `cancels_a_roll`, given the screen's."""
    return by_screen + (1 - by_screen) * _spare_armor(design, compartment, punch) / _ARMOR_DIE


def _spare_armor(design: Design, compartment: int, punch: Punch) -> int:
    return 0 if Trait.IGNORES_ARMOR in punch.traits else design.compartments[compartment].spare_armor

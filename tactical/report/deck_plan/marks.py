"""How a compartment stands, in one cell."""

from tactical.battle.ship import Health, Ship

Mark = tuple[str, str]
"""A glyph and its style."""
AS_BUILT = ("□", "")
SOUND, DAMAGED, LOST = ("■", "sound"), ("◧", "warning"), ("×", "bad")
BEST_FIRST = (AS_BUILT, SOUND, DAMAGED, LOST)


def mark(ship: Ship, index: int) -> Mark:
    if ship.compartments.lost[index]:
        return LOST
    compartment = ship.design.compartments[index]
    broken = any(ship.health[piece.system] is not Health.SOUND for piece in compartment.pieces)
    return DAMAGED if broken or ship.compartments.hands[index].fit < compartment.crew else SOUND

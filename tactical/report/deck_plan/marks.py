"""How a compartment stands, in one cell."""

from tactical.battle.ship import Health, Ship

Mark = tuple[str, str]
"""A glyph and its style."""
AS_BUILT = ("□", "")
SOUND, DAMAGED, BREACHED, LOST = ("■", "sound"), ("◧", "warning"), ("○", "bad"), ("×", "bad")
BEST_FIRST = (AS_BUILT, SOUND, DAMAGED, BREACHED, LOST)


def mark(ship: Ship, index: int) -> Mark:
    if ship.compartments.lost[index]:
        return LOST
    if index in ship.compartments.breached:
        return BREACHED
    compartment = ship.design.compartments[index]
    broken = any(ship.health[piece.system] is not Health.SOUND for piece in compartment.pieces)
    return DAMAGED if broken or ship.compartments.hands[index].fit < compartment.crew else SOUND

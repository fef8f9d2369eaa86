"""What harm to each of the admiral's own ships counts for, beside what it counts for as a target."""

from math import sqrt

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.caution import own_caution

_FOR_ITS_HULL = 0.65
"""How much of an own ship's worth is in the fire that it can draw, rather than give."""
_TINY = 1e-9


def care_for(appraisal: Appraisal, side: int) -> dict[str, float]:
    """About 1. A cripple makes a fine target, but is not worth as much trouble to keep."""
    fleet, left, staying = appraisal.fleets[side], appraisal.fight_left, appraisal.staying(side)
    fire = _shares({ship.id: appraisal.harm_per_round[ship.id] for ship in fleet})
    hull = _shares({ship.id: staying[ship.id] * left[ship.id] for ship in fleet})
    as_a_target = _shares({ship.id: appraisal.share_of_strength[ship.id] for ship in fleet})
    to_keep = _shares(
        {ship: (fire[ship] + _FOR_ITS_HULL * (hull[ship] - fire[ship])) * sqrt(left[ship]) for ship in fire}
    )
    return {
        ship.id: own_caution(appraisal, ship)
        * (1 if ship.id in appraisal.prizes else to_keep[ship.id] / as_a_target[ship.id])
        for ship in fleet
    }


def _shares(amounts: dict[str, float]) -> dict[str, float]:
    whole = sum(amounts.values()) + _TINY * len(amounts)
    return {ship: (amount + _TINY) / whole for ship, amount in amounts.items()}

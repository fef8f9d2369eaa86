"""What the harm that a ship takes counts for, beside the harm that it deals."""

from tactical.ai.captain.appraisal import Appraisal
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.catalog.traits import Trait
from tactical.condition import condition_of
from tactical.rules.victory import DRAW_WITHIN, score

_WITH_THE_EDGE, _WITHOUT_THE_EDGE = 1.25, 1.7
"""A side that lacks the edge can wait for it."""
_COOLING = 1.5
"""How much more careful a ship is while it is cooling."""
_TOO_FULL, _FRESHER_BY = 0.7, 0.2
"""Shares of a shield: how full it is when a ship pulls out, and how much more room a friend must have to stand in."""
_LAST_CHANCE = 4
"""A side with fewer rounds than this before it must break off throws caution away."""
_RECKLESS = 0.1


def caution_of(appraisal: Appraisal, side: int) -> float:
    return (_WITH_THE_EDGE if appraisal.view.edge == side else _WITHOUT_THE_EDGE) * prudence_of(appraisal, side)


def prudence_of(appraisal: Appraisal, side: int) -> float:
    """At most 1. Less for a side that is the stronger, and less as time runs out on one that is not ahead."""
    view, ours, theirs = appraisal.view, appraisal.strength[side], appraisal.strength[enemy_of(side)]
    patience = min(1, 1.5 - 2 * view.round / view.terms.round_limit)
    if patience < 1 and not view.terms.objectives and view.terms.winner_at_limit is None and _is_ahead(appraisal, side):
        patience = 1
    if view.wavering and view.wavering.side in (side, None) and view.wavering.last_round - view.round < _LAST_CHANCE:
        patience = 0
    return float(max(_RECKLESS, patience) * min(1, theirs / max(ours, 1e-6)) ** 0.5)


def _is_ahead(appraisal: Appraisal, side: int) -> bool:
    return score(appraisal.view, side) - score(appraisal.view, enemy_of(side)) > DRAW_WITHIN


def own_caution(appraisal: Appraisal, ship: Ship) -> float:
    """Beside its side's."""
    return _COOLING if _is_cooling(appraisal, ship) else 1


def _is_cooling(appraisal: Appraisal, ship: Ship) -> bool:
    """Its shield is nearly full, and a friend can take the fire for a while."""
    full = _share_filled(ship)
    if full <= _TOO_FULL or not condition_of(ship).guard(Trait.ABLATIVE):
        return False
    return any(_share_filled(friend) < full - _FRESHER_BY for friend in appraisal.fleets[ship.side])


def _share_filled(ship: Ship) -> float:
    capacity = condition_of(ship).capacity
    return ship.defenses.charge / capacity if capacity else 0

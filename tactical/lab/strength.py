"""A ship's strength as one figure, from how the model of the chance of winning sees it against yardstick ships."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from math import exp
from statistics import fmean

from tactical.ai.chance import staying_power
from tactical.battle.face_to_face import Unit, face_to_face
from tactical.battle.ship import Berth, Status
from tactical.battle.state import State
from tactical.hexes import CENTRE, Heading
from tactical.lab.roster import SQUADRON, Recruit, stock_recruit

_YARDSTICKS = ("skua", "kestrel", "lantern", "buckler", "bastion"), ("lantern", 100)
_FUSION_AGE_YARDSTICKS = ("dirk", "sabot", "onager", "halberd", "trebuchet"), ("halberd", 70)
"""Each with the ship that sets its scale. Fusion Age ships hardly move among later ones, so they have their own."""
_TO_ADD_UP = 0.9
"""Numbers count for more than their sum, so a ship that would outlast another twice over is worth less than two."""
STEEPNESS = 3
"""The odds of winning are about the ratio of the fleets' strengths, to this power."""
_FROM_CENTRE, _SPEED, _RADIUS, _ROUND_LIMIT = 9, 2, 26, 30


@lru_cache(maxsize=4096)
def rating(recruit: Recruit, model: str) -> int:
    """Ratings add up over a fleet. A Lantern is 100."""
    yardsticks, (par_ship, par) = _FUSION_AGE_YARDSTICKS if recruit.design.fusion_age else _YARDSTICKS
    over_par = _against(recruit, yardsticks, model) - _against(stock_recruit(par_ship), yardsticks, model)
    return max(1, round(par * exp(_TO_ADD_UP * over_par)))


def strength(fleet: Iterable[Recruit], model: str) -> int:
    return sum(rating(each, model) for each in fleet)


@lru_cache(maxsize=64)
def _against(recruit: Recruit, yardsticks: tuple[str, ...], model: str) -> float:
    return fmean(staying_power(_duel(recruit, stock_recruit(each), model)) for each in yardsticks)


def _duel(recruit: Recruit, enemy: Recruit, model: str) -> State:
    """Bow to bow in open space."""
    state = face_to_face(model, Unit(recruit.design, recruit.craft), Unit(enemy.design, enemy.craft))
    state.terms = replace(state.terms, round_limit=_ROUND_LIMIT, chart=replace(state.terms.chart, radius=_RADIUS))
    for ship, heading in zip(list(state.ships.values()), (Heading.N, Heading.S), strict=True):
        speed = _SPEED if ship.design.acceleration else 0
        state.ships[ship.id] = replace(ship, at=CENTRE.ahead(heading, -_FROM_CENTRE), heading=heading, speed=speed)
    carrier, _ = state.ships
    for design, count in recruit.wings:
        together = SQUADRON if design.forms_squadrons else 1
        for left in range(count, 0, -together):
            (wing,) = face_to_face(model, Unit(design, min(left, together))).ships.values()
            mark = str(len(state.ships))
            state.ships[mark] = replace(wing, id=mark, status=Status.DOCKED, berth=Berth(carrier))
    return state

"""Mending a design's problems, one kind after another."""

from collections.abc import Callable, Mapping

from tactical.files.forms import Place
from tactical.ships.loading import Survey
from tactical.ships.problems.problem import Lack
from tactical.ui.shipyard.drafting.blueprint import Blueprint, ShipData, surveyed

Fix = Callable[[Blueprint, Place], ShipData]


def mended(survey: Survey, fixes: Mapping[Lack, Fix]) -> ShipData:
    ship = Blueprint(survey)
    for lack, fix in fixes.items():
        for place in [problem.place for problem in ship.survey.problems if problem.lack is lack]:
            if any((problem.place, problem.lack) == (place, lack) for problem in ship.survey.problems):
                ship = Blueprint(surveyed(fix(ship, place)))
    return ship.data

"""Changing a ship's design at the dock: with a kit, or freely in the shipyard."""

from functools import lru_cache
from math import ceil
from pathlib import Path

from tactical.campaign.designs import DesignText, data_of, design_of, rating_of, survey_of, text_of
from tactical.campaign.setting import Campaign, Kit
from tactical.files.finding import FileError
from tactical.files.tree import parse
from tactical.ships.design import Kind
from tactical.ships.loading import Survey
from tactical.ships.writing import ship_yaml

FEE = 0.05
"""Of the ship's rating, for any refit at all."""
PER_POINT = 1.3
"""For each point that its rating gains."""


def refit_price(before: DesignText, after: DesignText) -> int:
    return ceil(FEE * rating_of(before) + PER_POINT * max(0, rating_of(after) - rating_of(before)))


@lru_cache(maxsize=512)
def fitted(design: DesignText, kit: Kit) -> DesignText | FileError:
    """The design with the kit in it, or why it will not go in or would not work."""
    data = dict(data_of(design))
    try:
        for key, entries in parse(kit.adds.encode(), Path("kit")).plain().items():
            data[key] = [*data.get(key, ()), *entries]
        found = survey_of(ship_yaml(data))
        found.legal_design()
    except FileError as error:
        return error
    causes = [each.cause for each in survey_of(design).problems]
    new = [each.cause for each in found.problems if each.cause not in causes]
    return FileError(f"kit: {new[0]}") if new else text_of(found)


def objection(campaign: Campaign, before: DesignText, after: Survey) -> str:
    """Why the dock will not build a design from the shipyard, if it will not."""
    was, design = design_of(before), after.design
    if illegal := [each.cause for each in after.problems if each.illegal]:
        return f"The design is not legal: {illegal[0]}"
    if design.hull.id != was.hull.id:
        return f"A refit keeps its hull, and this ship is a {was.hull.name.lower()}."
    if design.progress_level > max(was.progress_level, campaign.progress_level):
        return f"The dock has nothing beyond progress level {max(was.progress_level, campaign.progress_level)}."
    if after.craft:
        return "The dock has no craft to put in a hangar."
    if not (design.acceleration and design.of_kind(Kind.WEAPON) and design.of_kind(Kind.SENSOR)):
        return "A warship needs engines, a gun and a sensor."
    return ""

"""A campaign keeps each design as the text of a ship file, so that a run needs no file but its own."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from tactical.damage import DEFAULT_DAMAGE
from tactical.files.forms import Document
from tactical.files.tree import parse
from tactical.lab.roster import Recruit
from tactical.lab.strength import rating
from tactical.ships.design import Design
from tactical.ships.loading import Survey, survey
from tactical.ships.writing import ship_yaml, written

DesignText = str
_NOWHERE = Path("campaign")


def text_of(found: Survey) -> DesignText:
    """Without its crew and officers, who belong to a ship and not to its design."""
    return ship_yaml({key: value for key, value in written(found.form).items() if key not in ("crew", "officers")})


@lru_cache(maxsize=512)
def survey_of(text: DesignText) -> Survey:
    return survey(Document(_NOWHERE, parse(text.encode(), _NOWHERE)))


def design_of(text: DesignText) -> Design:
    return survey_of(text).design


@lru_cache(maxsize=512)
def data_of(text: DesignText) -> dict[str, Any]:
    """As plain data, which is shared, and must not be changed."""
    return written(survey_of(text).form)


@lru_cache(maxsize=512)
def rating_of(text: DesignText) -> int:
    return rating(Recruit("", design_of(text)), DEFAULT_DAMAGE)


def class_name(text: DesignText) -> str:
    """Such as `Kestrel corvette`."""
    design = design_of(text)
    return f"{design.name} {design.hull.name.lower()}"

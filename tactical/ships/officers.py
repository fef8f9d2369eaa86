"""The named people whom a ship carries."""

from enum import StrEnum
from typing import NamedTuple


class Post(StrEnum):
    CAPTAIN = "captain"
    HELM = "helm"
    GUNNER = "gunner"
    SENSORS = "sensors"
    ENGINEER = "engineer"
    MARINE = "marine"


class Officer(NamedTuple):
    name: str
    post: Post
    skill: int
    compartment: int
    """Their station."""
    serves: str | None = None
    """The catalog id of a gunner's weapon or launcher, or of a sensors officer's sensor."""
    strapped_in: bool = True

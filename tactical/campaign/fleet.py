"""The named ships and officers of a run, and how strong they are."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from tactical.campaign.designs import DesignText, design_of, rating_of
from tactical.campaign.lasting_damage import LastingDamage, fight_left, is_laid_up, share_left, share_unloaded
from tactical.checks import CREW_SCORES
from tactical.ships.design import Design, Kind
from tactical.ships.officers import Post

MOST_SHIPS = 5
EXPERIENCE = {"green": 0, "trained": 3, "veteran": 9, "crack": 18}
"""What a crew needs for each grade."""
GRADE_STRENGTH = {"green": 0.85, "trained": 1.0, "veteran": 1.15, "crack": 1.3}
BEST_SKILL = 18
_POST_STRENGTH = {Post.GUNNER: 0.04, Post.CAPTAIN: 0.015, Post.ENGINEER: 0.012}
"""What each point of skill over a green crew's adds to a ship, or for a gunner over its own crew's."""
_OTHER_POSTS = 0.006


class Entry(NamedTuple):
    """A line of a service record."""

    battle: int
    """Counted from 1. 0 is before the first."""
    words: str


@dataclass(frozen=True, slots=True, kw_only=True)
class NamedShip:
    name: str
    design: DesignText
    about: str = ""
    experience: int = 0
    scars: LastingDamage = field(default_factory=LastingDamage)
    battles: int = 0
    hits: int = 0
    kills: tuple[str, ...] = ()
    """The enemy ships that it finished."""
    captive: bool = False
    """It struck and was left to the enemy, and a capture can win it back."""
    record: tuple[Entry, ...] = ()

    @property
    def grade(self) -> str:
        return [grade for grade, needed in EXPERIENCE.items() if self.experience >= needed][-1]

    @property
    def next_grade(self) -> str | None:
        return next((grade for grade, needed in EXPERIENCE.items() if self.experience < needed), None)

    @property
    def laid_up(self) -> bool:
        return is_laid_up(design_of(self.design), self.scars)

    def noting(self, battle: int, words: str) -> "NamedShip":
        return replace(self, record=(*self.record, Entry(battle, words)))

    def mended(self) -> "NamedShip":
        return replace(self, scars=self.scars.repaired())


@dataclass(frozen=True, slots=True, kw_only=True)
class NamedOfficer:
    name: str
    post: Post
    skill: int
    about: str = ""
    ship: str = ""
    """By name. One with none waits ashore."""
    battles: int = 0
    wounded: bool = False
    """They miss the next battle."""
    captive: bool = False
    """They are held aboard their ship, which the enemy has."""
    record: tuple[Entry, ...] = ()

    def noting(self, battle: int, words: str) -> "NamedOfficer":
        return replace(self, record=(*self.record, Entry(battle, words)))


def on_duty(ship: NamedShip, officers: Iterable[NamedOfficer]) -> list[NamedOfficer]:
    """The most skilled first, since the first at a post takes its roll."""
    aboard = (each for each in officers if each.ship == ship.name and not each.wounded)
    return sorted(aboard, key=lambda each: -each.skill)


def strength(ship: NamedShip, officers: Iterable[NamedOfficer] = ()) -> float:
    """Its design's rating, for its crew, its officers and its scars."""
    if ship.laid_up:
        return 0
    crew = GRADE_STRENGTH[ship.grade] * _leadership(ship, officers)
    return rating_of(ship.design) * crew * _soundness(design_of(ship.design), ship.scars)


def _leadership(ship: NamedShip, officers: Iterable[NamedOfficer]) -> float:
    best = {each.post: each.skill for each in reversed(on_duty(ship, officers))}
    gain = 1.0
    for post, skill in best.items():
        beaten = CREW_SCORES[ship.grade if post is Post.GUNNER else "green"]
        gain += _POST_STRENGTH.get(post, _OTHER_POSTS) * max(0, skill - beaten)
    return gain


@lru_cache(maxsize=1024)
def _soundness(design: Design, scars: LastingDamage) -> float:
    """Attack and endurance count as they do in a rating."""
    attack = max(0.1, share_left(design, scars, Kind.WEAPON, Kind.LAUNCHER) - share_unloaded(design, scars))
    power = (1 + share_left(design, scars, Kind.POWER_PLANT)) / 2
    return float((attack * power * fight_left(design, scars)) ** 0.75)

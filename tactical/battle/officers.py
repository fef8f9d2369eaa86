"""One officer in battle."""

from typing import NamedTuple

from tactical.ranked import Ranked
from tactical.ships.officers import Officer

DISPLACED_SKILL = 2
"""Ruling: what an officer loses while driven from their station."""


class Fitness(Ranked):
    """Only the fit lend their skill."""

    FIT = "fit"
    THROWN_DOWN = "thrown down"
    STUNNED = "stunned"
    WOUNDED = "wounded"
    KILLED = "killed"


class Injuries(NamedTuple):
    stun: int = 0
    wound: int = 0
    mortal: int = 0


class OfficerRecord(NamedTuple):
    officer: Officer
    compartment: int
    """Where they are now."""
    fitness: Fitness = Fitness.FIT
    since: int = 0
    """The round in which they last went down."""
    injuries: Injuries = Injuries()
    escaped: bool | None = None
    """Whether they got off their ship, if it was destroyed with them alive aboard."""

    @classmethod
    def fresh(cls, officer: Officer) -> "OfficerRecord":
        return cls(officer, officer.compartment)

    @property
    def fit(self) -> bool:
        return self.fitness is Fitness.FIT

    @property
    def alive(self) -> bool:
        return self.fitness is not Fitness.KILLED and self.escaped is not False

    @property
    def out_of_the_battle(self) -> bool:
        return self.fitness >= Fitness.WOUNDED

    @property
    def displaced(self) -> bool:
        """Driven from their station."""
        return self.compartment != self.officer.compartment

    @property
    def skill(self) -> int:
        return self.officer.skill - DISPLACED_SKILL if self.displaced else self.officer.skill

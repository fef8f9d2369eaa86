"""One playing of a campaign, as plain data that is never changed in place."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal, NamedTuple, get_args

from tactical.campaign.designs import DesignText
from tactical.campaign.fleet import NamedOfficer, NamedShip, strength
from tactical.campaign.setting import LEVELS, Campaign, Kind, Stage
from tactical.dice import SeededDice
from tactical.report.wording import counted

ORDERLY = 0.5
"""The chance that a withdrawal costs, if at least half of the ships get away."""
_DICE_APART = 1 << 20
Use = Literal["missions", "enemy", "field", "dock", "reward", "battle"]
_USES = get_args(Use)
Result = Literal["won", "lost", "withdrew"]
Tone = Literal["text", "good", "warning", "bad", "dim"]


class Foe(NamedTuple):
    name: str
    design: DesignText
    crew: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Mission:
    stage: int
    lane: int
    """Its row on the sector map."""
    kind: Kind
    place: str
    briefing: str
    pay: int
    foes: tuple[Foe, ...]
    """The warships, without the rival."""
    rival: bool
    at_stake: NamedShip | None = None
    """The ship to rescue or to capture."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Sortie:
    """A mission that has been taken. It is saved before its battle begins, and there is no way back from it."""

    mission: Mission
    ships: tuple[str, ...]


class News(NamedTuple):
    """A line of a debrief."""

    section: str
    words: str
    tone: Tone = "text"


@dataclass(frozen=True, slots=True, kw_only=True)
class Fought:
    sortie: Sortie
    result: Result
    cost: float = 0
    """In chances."""
    rounds: int
    news: tuple[News, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Run:
    campaign: Campaign
    level: str
    seed: int
    supplies: int
    ships: tuple[NamedShip, ...]
    officers: tuple[NamedOfficer, ...]
    rival: NamedShip
    lost_ships: tuple[NamedShip, ...] = ()
    lost_officers: tuple[NamedOfficer, ...] = ()
    history: tuple[Fought, ...] = ()
    sortie: Sortie | None = None
    waiting: tuple[NamedShip, ...] = ()
    """Ships that were won when the fleet had no room. They stay until the next battle."""
    prize: NamedShip | None = None
    """An enemy that struck in the last battle, and may be commissioned."""
    bought: tuple[str, ...] = ()
    """Since the last battle, so that nothing is sold twice."""
    unseen: Literal["story", "debrief", "dock", "ending", ""] = "story"
    """What the player is to be shown next, before the map."""

    @classmethod
    def begin(cls, campaign: Campaign, level: str, seed: int) -> "Run":
        return cls(
            campaign=campaign,
            level=level,
            seed=seed,
            supplies=campaign.supplies,
            ships=campaign.fleet,
            officers=campaign.officers,
            rival=campaign.rival.ship,
        )

    @property
    def fought(self) -> int:
        return len(self.history)

    @property
    def stage(self) -> Stage:
        """Of the next battle, or of the finale once that is over."""
        return self.campaign.stages[min(self.fought, len(self.campaign.stages) - 1)]

    @property
    def battles_left(self) -> int:
        return len(self.campaign.stages) - self.fought

    @property
    def chances(self) -> float:
        return max(0, LEVELS[self.level].chances - sum(each.cost for each in self.history))

    @property
    def over(self) -> bool:
        return self.chances <= 0 or self.battles_left == 0

    @property
    def won(self) -> bool:
        return self.battles_left == 0 and self.history[-1].result == "won"

    def seen(self) -> "Run":
        """With the player past what was to be shown."""
        if self.unseen != "debrief":
            return replace(self, unseen="")
        return replace(self, unseen="ending" if self.over else "dock")

    def wins_of(self, kind: Kind) -> int:
        return sum(each.result == "won" and each.sortie.mission.kind is kind for each in self.history)

    def ship(self, name: str) -> NamedShip:
        return next(ship for ship in self.ships if ship.name == name)

    def with_ship(self, ship: NamedShip) -> "Run":
        """In place of the one with its name."""
        return replace(self, ships=tuple(ship if each.name == ship.name else each for each in self.ships))

    def with_officer(self, officer: NamedOfficer) -> "Run":
        return replace(self, officers=tuple(officer if each.name == officer.name else each for each in self.officers))

    def strength_of(self, ships: Iterable[NamedShip]) -> float:
        return sum(strength(ship, self.officers) for ship in ships)

    def line(self, stage: int | None = None) -> list[NamedShip]:
        """The strongest ships that a battle has room for, by default the next."""
        deploys = (self.stage if stage is None else self.campaign.stages[stage]).deploys
        fit = [ship for ship in self.ships if not ship.laid_up]
        return sorted(fit, key=lambda ship: -self.strength_of([ship]))[:deploys]

    def dice(self, use: Use, stage: int, lane: int = 0) -> SeededDice:
        """Each use has its own, so that no choice changes what another would have met."""
        return SeededDice(self.seed, ((stage * 10 + lane) * len(_USES) + _USES.index(use)) * _DICE_APART)

    def ship_names(self) -> set[str]:
        """Of all that have ever been in the fleet or offered to it."""
        offered = (*self.waiting, *([self.prize] if self.prize else []))
        return {ship.name for ship in (*self.ships, *self.lost_ships, *offered)}


def unused_name(names: Sequence[str], taken: Iterable[str]) -> str:
    """The first that is free. When all are taken, they are numbered."""
    used = {name.casefold() for name in taken}
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1) for name in names)
    return next(name for name in numbered if name.casefold() not in used)


def chances_in_words(chances: float) -> str:
    whole, half = divmod(chances, 1)
    if not half:
        return counted(whole, "chance")
    return f"{counted(whole, 'chance')} and a half" if whole else "half a chance"

"""How a ship wants its power shared out, and how it was."""

from dataclasses import dataclass
from enum import StrEnum

from tactical.battle.visibility import PartlyPublic, Public, Secret


class Draw(StrEnum):
    """What draws power, in the usual order of priority."""

    COMMAND = "command"
    LIFE_SUPPORT = "life support"
    SENSORS = "sensors"
    SCREEN = "screen"
    DEFENSES = "other defenses"
    LAUNCHERS = "launchers"
    LOCKS = "tractor locks"
    WEAPONS = "weapons"
    ENGINES = "engines"
    FTL = "starfall"


@dataclass(frozen=True, slots=True, kw_only=True)
class PowerSettings:
    first: Secret[tuple[Draw, ...]] = ()
    """Served in this order, and then the rest in the usual one."""
    off: Public[tuple[str, ...]] = ()
    """Defenses that are switched off, by id."""
    silent: Public[bool] = False
    """Active sensors are switched off."""

    @property
    def priority(self) -> tuple[Draw, ...]:
        return tuple(dict.fromkeys((*self.first, *Draw)))


@dataclass(frozen=True, slots=True, kw_only=True)
class Power:
    unpowered: PartlyPublic[tuple[int, ...]] = ()
    drained: Secret[tuple[tuple[int, float], ...]] = ()
    """Mounts, and how many points each is short of a full charge."""
    engines: PartlyPublic[float] = 0
    spare: Secret[float] = 0
    stored: Secret[float] = 0
    """In its accumulators."""
    short: Secret[tuple[Draw, ...]] = ()
    settled: Secret[tuple[str, ...]] = ()
    """The shortfalls and choices that its captain has already been shown."""
    starting: Secret[bool] = False
    """It has yet to meet a power phase, which will charge its weapons. Until then everything works."""

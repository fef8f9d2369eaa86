"""Decisions: what the engine is waiting for, and the limits within which an order is legal."""

from dataclasses import dataclass

from tactical.battle.orders import Job, ManeuverCheck, Special
from tactical.battle.ship import Halt
from tactical.catalog.rows import Mode


@dataclass(frozen=True, slots=True)
class Helm:
    """What a ship may do in this move."""

    ship: str
    slowest: int
    fastest: int
    maneuvers: int
    may_jink: bool = False
    may_push: bool = False
    may_feint: bool = False
    halt: Halt | None = None
    """Set when a move goes on after a stop. Its "speed" is then the points that it has left."""
    pivots: bool = True

    @property
    def speeds(self) -> range:
        return range(self.slowest, self.fastest + 1)

    def checks_at(self, speed: int) -> list[ManeuverCheck]:
        """What its maneuver check may be for, in a move at that speed."""
        moving = speed > 0
        allowed: dict[ManeuverCheck, bool] = {
            "jink": self.may_jink and moving,
            "push": self.may_push,
            "feint": self.may_feint and moving,
        }
        return [check for check, may in allowed.items() if may]


@dataclass(frozen=True, slots=True)
class Gun:
    """A mount that may fire, or that holds a tractor lock it may release."""

    ship: str
    mount: int
    targets: tuple[str, ...]
    modes: tuple[Mode, ...]
    holding: str | None = None


@dataclass(frozen=True, slots=True)
class Rack:
    """A load that may be launched. Loads in one launcher share its rate of fire."""

    ship: str
    load: int
    launcher: int
    left: int
    rate: int
    targets: tuple[str, ...] = ()
    """Empty for mines."""


@dataclass(frozen=True, slots=True)
class RepairParty:
    ship: str
    checks: int
    systems: tuple[Job, ...]
    """What it could mend or seal, the crew's choice first."""


@dataclass(frozen=True, slots=True)
class PowerDecision:
    side: int
    ships: tuple[str, ...]
    """Those with something new to settle come first."""


@dataclass(frozen=True, slots=True)
class MoveDecision:
    side: int
    helms: tuple[Helm, ...]


@dataclass(frozen=True, slots=True)
class FireDecision:
    side: int
    guns: tuple[Gun, ...]


@dataclass(frozen=True, slots=True)
class LaunchDecision:
    side: int
    racks: tuple[Rack, ...]
    minelayers: tuple[Rack, ...] = ()


@dataclass(frozen=True, slots=True)
class DeployDecision:
    side: int
    networks: tuple[str, ...] = ()
    chaff: tuple[str, ...] = ()
    decoys: tuple[str, ...] = ()
    remotes: tuple[str, ...] = ()
    probes: tuple[str, ...] = ()
    racks: tuple[Rack, ...] = ()
    """For counter-missiles."""


@dataclass(frozen=True, slots=True)
class RepairDecision:
    side: int
    parties: tuple[RepairParty, ...]


@dataclass(frozen=True, slots=True)
class SpecialDecision:
    side: int
    options: tuple[Special, ...]


Decision = (
    SpecialDecision | PowerDecision | MoveDecision | FireDecision | LaunchDecision | DeployDecision | RepairDecision
)

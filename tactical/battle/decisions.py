"""Decisions: what the engine is waiting for, and the limits within which an order is legal."""

from dataclasses import dataclass

from tactical.catalog.rows import Mode


@dataclass(frozen=True, slots=True)
class Helm:
    """What a ship may do in this move."""

    ship: str
    slowest: int
    fastest: int
    maneuvers: int

    @property
    def speeds(self) -> range:
        return range(self.slowest, self.fastest + 1)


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


@dataclass(frozen=True, slots=True)
class RepairParty:
    ship: str
    checks: int
    systems: tuple[int, ...]
    """What it could mend, the crew's choice first."""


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
    targets: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class DeployDecision:
    side: int
    networks: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RepairDecision:
    side: int
    parties: tuple[RepairParty, ...]


Decision = MoveDecision | FireDecision | LaunchDecision | DeployDecision | RepairDecision

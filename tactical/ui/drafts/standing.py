"""What the player has ordered that outlasts the step, and so overrules the captain's later suggestions."""

from dataclasses import dataclass, field

from tactical.battle.orders import Act, Shot


@dataclass(slots=True)
class StandingOrders:
    shots: dict[tuple[str, int], Shot] = field(default_factory=dict)
    """By ship and mount. Each stands from round to round while it is legal."""
    vetoes: set[tuple[str, Act]] = field(default_factory=set)
    """Special orders that are not to be suggested for a ship, until the player gives one."""

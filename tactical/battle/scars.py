"""What a ship brings into a battle from before it: the `condition` of its entry in a scenario."""

from dataclasses import dataclass

from tactical.battle.officers import OfficerRecord


@dataclass(frozen=True, slots=True, kw_only=True)
class Scars:
    """As one damage model keeps them. Whatever is empty is as built."""

    damage: str
    """The model."""
    degraded: tuple[int, ...] = ()
    knocked_out: tuple[int, ...] = ()
    destroyed: tuple[int, ...] = ()
    wrecked: tuple[int, ...] = ()
    breached: tuple[int, ...] = ()
    hands: tuple[tuple[int, int, int], ...] = ()
    """The fit, hurt and dead of each compartment."""
    boxes: tuple[int, int, int, int] = (0, 0, 0, 0)
    casualties: tuple[int, int] = (0, 0)
    """The hurt and dead, where they are not kept by compartment."""
    troops_lost: int = 0
    officers: tuple[OfficerRecord, ...] = ()
    rounds_left: tuple[int, ...] = ()
    expended: tuple[int, ...] = ()
    charge: int = 0
    short_of: tuple[str, ...] = ()
    """The kinds of craft that it has lost some of, by name."""

    # What the rules make of the above. It is worked out once, so that a save opens as it was played.
    trouble: int = 0
    """Its rank."""
    adrift: bool = False
    captain_lost: bool = False
    helpless: bool = False
    """It has no weapon or no sensor left."""

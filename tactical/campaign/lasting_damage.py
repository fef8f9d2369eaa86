"""The damage that outlasts a battle. All else is made good on the way to the dock."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import compress
from typing import Any

from tactical.battle.ship import Ship
from tactical.catalog.punch import Firepower
from tactical.damage.compartments import CREW_LOST_DISABLES
from tactical.damage.forecast import CREW_LOST_STRIKES, LOAD_LOST_DESTROYS
from tactical.scenarios.conditions import load_names
from tactical.scenarios.part_names import system_names
from tactical.ships.design import Design, Kind, Load

_VITAL = (Kind.POWER_PLANT, Kind.ENGINE, Kind.WEAPON, Kind.SENSOR, Kind.COMMAND)
_LEAST_FIGHT = 0.3


@dataclass(frozen=True, slots=True)
class LastingDamage:
    wrecked: tuple[int, ...] = ()
    """Compartments."""
    dead: int = 0
    """Of its crew."""
    spent: tuple[tuple[int, int], ...] = ()
    """Loads of heavy warheads, each with the rounds that it lacks."""

    @classmethod
    def of(cls, ship: Ship) -> "LastingDamage":
        loads = zip(ship.design.loads, ship.weapons.rounds_left, strict=True)
        return cls(
            wrecked=tuple(compress(range(len(ship.design.compartments)), ship.compartments.lost)),
            dead=ship.crew_dead,
            spent=tuple(
                (index, load.count - left)
                for index, ((_, load), left) in enumerate(loads)
                if is_heavy(load) and left < load.count
            ),
        )

    @property
    def need_repair(self) -> bool:
        return bool(self.wrecked or self.dead)

    def repaired(self) -> "LastingDamage":
        return LastingDamage(spent=self.spent)

    def rearmed(self) -> "LastingDamage":
        return replace(self, spent=())


def is_heavy(load: Load) -> bool:
    return load.warhead.punch.firepower >= Firepower.MEDIUM


def fight_left(design: Design, scars: LastingDamage) -> float:
    """How far it is from being beaten, where a whole ship has 1."""
    broken = sum(design.hull_shares[each] for each in scars.wrecked) / LOAD_LOST_DESTROYS
    return max(0, 1 - max(broken, scars.dead / design.hull.crew / CREW_LOST_STRIKES))


def lost_systems(design: Design, scars: LastingDamage) -> set[int]:
    return {piece.system for each in scars.wrecked for piece in design.compartments[each].pieces}


def share_left(design: Design, scars: LastingDamage, *kinds: Kind) -> float:
    """Of the hull points in these kinds of system. A design with none has lost none."""
    lost, fitted = lost_systems(design, scars), design.of_kind(*kinds)
    whole = sum(design.systems[index].size for index in fitted)
    return 1 - sum(design.systems[index].size for index in fitted if index in lost) / whole if whole else 1


def share_unloaded(design: Design, scars: LastingDamage) -> float:
    """Of the hull points in its arms, those that stand idle for want of heavy warheads."""
    arms, idle = sum(design.systems[index].size for index in design.of_kind(Kind.WEAPON, Kind.LAUNCHER)), 0.0
    for index, rounds in scars.spent:
        launcher = design.systems[design.loads[index][0]]
        idle += launcher.size * rounds / sum(load.count for load in launcher.loads)
    return idle / (arms or 1)


@lru_cache(maxsize=1024)
def is_laid_up(design: Design, scars: LastingDamage) -> bool:
    """Ruling: a ship that would start a battle disabled, helpless or nearly broken does not sail."""
    return (
        scars.dead >= CREW_LOST_DISABLES * design.hull.crew
        or fight_left(design, scars) < _LEAST_FIGHT
        or any(share_left(design, scars, kind) < 1e-9 for kind in _VITAL)
    )


def bearable(design: Design, wrecked: Iterable[int], least_fight: float) -> LastingDamage:
    """As many of these compartments as a ship can have wrecked and still sail, with so much fight left."""
    scars = LastingDamage()
    for compartment in dict.fromkeys(wrecked):
        worse = LastingDamage((*scars.wrecked, compartment))
        if not is_laid_up(design, worse) and fight_left(design, worse) >= least_fight:
            scars = worse
    return scars


def as_condition(design: Design, scars: LastingDamage) -> dict[str, Any]:
    """As a ship's entry in a scenario has it."""
    systems, loads = system_names(design), load_names(design)
    return {
        "wrecked": [design.compartments[index].name for index in scars.wrecked],
        "crew": {"dead": scars.dead},
        "ordnance": [
            {"system": systems[design.loads[index][0]], "load": loads[index], "left": design.full_loads[index] - spent}
            for index, spent in scars.spent
        ],
    }

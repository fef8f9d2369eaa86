"""Hits on a squadron, which are counted rather than rolled. Ruling: its last craft takes damage like any ship."""

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.catalog.punch import Firepower, Punch
from tactical.checks import Quality
from tactical.damage.resolver import Blow


def craft_lost_to(punch: Punch, quality: Quality) -> float:
    """Ruling: fractions are kept until they cost a craft, or small squadrons could never harm each other."""
    if punch.firepower >= Firepower.MEDIUM:
        return 1
    hits_to_kill = (2, 1, 1) if punch.firepower is Firepower.LIGHT else (3, 2, 1)
    return 1 / hits_to_kill[quality.rank - 1]


def hit(referee: Referee, ship: str, blow: Blow) -> None:
    taken = referee.state.ships[ship].damage.hits_taken + craft_lost_to(blow.punch, blow.quality)
    lost = int(taken + 1e-6)
    referee.emit(ev.CraftLost(ship, lost, max(0, round(taken - lost, 9))))

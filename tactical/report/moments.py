"""The key moments of a battle, as one side saw it."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from tactical.battle import events as ev
from tactical.battle.officers import Fitness
from tactical.battle.ship import Status, Trouble
from tactical.battle.state import State
from tactical.report.beat import Beat
from tactical.report.naming import called, fate_name


class Weight(IntEnum):
    """Where moments share a place on the timeline, the heaviest shows."""

    TURN = 1
    BLOW = 2
    LOSS = 3


class Moment(NamedTuple):
    told: int
    """How many of the side's beats have been shown by then."""
    round: int
    weight: Weight
    ship: str | None
    says: str
    name: str = ""
    """The ship's, as the log has it."""

    @property
    def in_words(self) -> str:
        return f"{self.name} {self.says}" if self.name else self.says.capitalize()


def moments(beats: Sequence[Beat]) -> list[Moment]:
    """From a side's own beats. A beat has at most one, and none is repeated."""
    found: list[Moment] = []
    said = set()
    for told, beat in enumerate(beats, 1):
        seen = [_moment(event, beat.before) for event in beat.events]
        if fresh := [each for each in seen if each and each not in said]:
            heaviest = max(fresh, key=lambda each: each[0])
            said.add(heaviest)
            ship = heaviest[1]
            found.append(Moment(told, beat.round, *heaviest, name=called(beat.before, ship).text if ship else ""))
    return found


def _moment(event: ev.Event, view: State) -> tuple[Weight, str | None, str] | None:
    match event:
        case ev.Fired():
            return Weight.TURN, None, "first shot"
        case ev.SalvoLaunched():
            return Weight.TURN, None, "first launch"
        case ev.MineAttacked():
            return Weight.TURN, None, "first mine"
        case ev.Arrived():
            return Weight.TURN, event.ship, "arrives"
        case ev.LockMade():
            return Weight.TURN, event.lock.target, "held by a tractor"
        case ev.MountRevealed():
            return Weight.TURN, event.ship, "shows a hidden gun"
        case ev.ShieldStruck(held=False):
            return Weight.BLOW, event.ship, "shield full"
        case ev.CaptainLost():
            return Weight.BLOW, event.ship, "loses its captain"
        case ev.OfficerImperilled() if event.fitness >= Fitness.WOUNDED:
            return Weight.BLOW, event.ship, f"loses {view.ships[event.ship].crew.officers[event.officer].officer.name}"
        case ev.ShipAdrift(adrift=True):
            return Weight.BLOW, event.ship, "adrift"
        case ev.ShipDisabled():
            return Weight.BLOW, event.ship, "disabled"
        case ev.ShipTroubled(trouble=Trouble.CRIPPLED):
            return Weight.BLOW, event.ship, "crippled"
        case ev.RamTried(struck=True):
            return Weight.BLOW, event.target, "rammed"
        case ev.EntryTried() if event.boarding:
            return Weight.BLOW, event.target, "boarded"
        case ev.ShipBeaten():
            return Weight.BLOW if event.status is Status.WITHDRAWN else Weight.LOSS, event.ship, fate_name(event.status)
        case ev.BattleEnded():
            return Weight.TURN, None, "the end"
    return None

"""What every part of the aftermath reads and adds to."""

from collections import Counter
from collections.abc import Sequence

from tactical.battle import events as ev
from tactical.battle.setup import Setup
from tactical.battle.ship import BEATEN, TAKEN, Ship, Status
from tactical.battle.state import State
from tactical.campaign.battles import PLAYER
from tactical.campaign.run import News, Run, Tone
from tactical.report.weapon_tally import weapon_tallies

SECTIONS = SPOILS, FLEET, OFFICERS, RIVAL = "Rewards", "The fleet", "Officers", "The rival"


class Debrief:
    """A battle's facts, with the run and its news as they are being worked out."""

    def __init__(self, run: Run, setup: Setup, ended: State, records: Sequence[ev.Record]) -> None:
        assert run.sortie is not None and ended.outcome is not None
        self.before, self.sortie, self.mission, self.ended = run, run.sortie, run.sortie.mission, ended
        self.run = run
        self.number = run.fought + 1
        self.won = ended.outcome.winner == PLAYER
        self.surrendered = ended.outcome.conceded and not self.won
        self.in_battle = {ship.name: ship for ship in ended.ships.values()}
        self.victors = _victors(ended, records)
        self.hits = Counter[str]()
        for source, tally in weapon_tallies(setup, records).items():
            self.hits[source.ship] += tally.hits
        self.news: list[News] = []

    @property
    def ships_home(self) -> int:
        return sum(not self.is_lost(self.in_battle[name]) for name in self.sortie.ships)

    def tell(self, section: str, words: str, tone: Tone = "text") -> None:
        self.news.append(News(section, words, tone))

    def is_lost(self, ship: Ship) -> bool:
        """A ship that struck comes back only if the field is held."""
        if ship.status in TAKEN:
            return not self.won
        return ship.status is Status.DESTROYED or (self.surrendered and ship.active)


def _victors(ended: State, records: Sequence[ev.Record]) -> dict[str, str]:
    """For each ship that was beaten, the last of the other side to hit it."""
    last: dict[str, str] = {}
    victors = {}
    for event, _ in records:
        if isinstance(event, ev.HitLanded) and event.attacker:
            if ended.ships[event.attacker].side != ended.ships[event.ship].side:
                last[event.ship] = event.attacker
        elif isinstance(event, ev.ShipBeaten) and event.status in BEATEN and event.ship in last:
            victors[event.ship] = last[event.ship]
    return victors

"""A battle as beats. The log tells a beat at a time, and replays step by them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tactical.battle import events as ev
from tactical.battle.apply import apply
from tactical.battle.news import news_for
from tactical.battle.setup import Setup
from tactical.battle.ship import BEATEN
from tactical.battle.state import State
from tactical.battle.view import view_for, view_keeping_secrets
from tactical.report.beat import Beat
from tactical.report.harm import downfall, harm_in
from tactical.report.hit_report import hit_report
from tactical.report.lines import Line, line
from tactical.report.naming import called, in_prose, so_many
from tactical.report.phrases import phrases

_AFTERMATH = (
    *(ev.OfficerJolted, ev.OfficerImperilled, ev.OfficerMoved, ev.CasualtiesTaken),
    *(ev.BoxesFilled, ev.ZoneStruck, ev.ArmorRolled, ev.RollsAblated, ev.Breached, ev.CraftLost),
    *(ev.ShieldStruck, ev.ChargeLost, ev.HitLocated, ev.ScreenRolled, ev.DamageRolled, ev.CrewLost, ev.CaptainLost),
    *(ev.SystemsShaken, ev.SystemFailed, ev.MarkedSevere, ev.HelmLost, ev.ComputersLost, ev.CompartmentDestroyed),
)
"""What follows a hit, and belongs to its beat."""
_IN_THE_HANGAR = "lost in the hangar"
_BOOKKEEPING = (ev.BledOff, ev.PowerShared, ev.PowerChanged, ev.NetworkLost, ev.ExpendableLost, ev.Jolted)
"""What may still be recorded of a beaten ship, and would read as if it fought on."""


class Story:
    """The beats that one side saw, or all of them. The list of records may go on growing."""

    def __init__(self, setup: Setup, records: list[ev.Record], side: int | None) -> None:
        self._records, self._side = records, side
        self._state = State.opening(setup)
        self._seen: State | None = None
        """The side's view of the state, once it has been asked for."""
        self._told = 0
        self._beats: list[Beat] = []
        self._turn_began = 0
        """How many beats came before the present turn."""

    def beats(self, until: int | None = None) -> list[Beat]:
        """All of them, or at least those that begin among so many records."""
        while self._told < len(self._records) and (until is None or self._told < until):
            self._tell(self._told, _end_of_beat(self._records, self._told))
        return self._beats

    def _tell(self, start: int, end: int) -> None:
        """Only the side's news and views reach the wording."""
        events: list[ev.Event] = []
        said: list[tuple[ev.Event, Line]] = []
        before: State | None = None
        for record in self._records[start:end]:
            if event := news_for(self._state, record, self._side):
                if _is_told(event):
                    view = self._view()
                    before = before or view
                    if not _is_of_a_wreck(view, event):
                        said += [(event, each) for each in phrases(event, view)]
                events.append(event)
            if isinstance(record.event, ev.TurnBegan):
                self._turn_began = len(self._beats)
            apply(self._state, record.event)
            self._seen = None
        self._told = end
        if before and (lines := self._lines(before, events, said)):
            beat = Beat(
                self._state.round, start, end, events[0], lines, tuple(events), self._side, before, self._view()
            )
            self._beats.append(beat)

    def _lines(self, before: State, events: list[ev.Event], said: list[tuple[ev.Event, Line]]) -> tuple[Line, ...]:
        match events[0]:
            case ev.HitLanded():
                return tuple(hit_report(before, self._view(), self._side, events, said))
            case ev.SalvoLaunched():
                return tuple(_launch_report(before, events))
            case ev.ShipBeaten() as beaten if harm := harm_in(self._beats[self._turn_began :], beaten.ship):
                return (downfall(before, beaten, harm.telling),)
        return tuple(each for _, each in said)

    def _view(self) -> State:
        if self._seen is None:
            if self._state.outcome and self._side is not None:
                self._seen = view_keeping_secrets(self._state, self._side)
            else:
                self._seen = view_for(self._state, self._side)
        return self._seen


def _is_told(event: ev.Event) -> bool:
    return type(event) in phrases.registry or isinstance(event, ev.SalvoLaunched)


def _is_of_a_wreck(view: State, event: ev.Event) -> bool:
    return isinstance(event, _BOOKKEEPING) and view.ships[event.ship].status in BEATEN


def _end_of_beat(records: Sequence[ev.Record], start: int) -> int:
    first, end = records[start].event, start + 1
    while end < len(records) and _continues(first, records[end].event):
        end += 1
    return end


def _continues(first: ev.Event, event: ev.Event) -> bool:
    if isinstance(first, ev.HitLanded):
        if isinstance(event, ev.ShipBeaten):
            return event.cause == _IN_THE_HANGAR
        return isinstance(event, _AFTERMATH) or (isinstance(event, ev.HitLanded) and event.ship == first.ship)
    if isinstance(first, ev.Fired):
        return isinstance(event, ev.LockMade | ev.CableFixed)
    if isinstance(first, ev.SalvoLaunched):
        return isinstance(event, ev.SalvoLaunched) and event.salvo.ship == first.salvo.ship
    return isinstance(first, ev.MissilesShotDown | ev.SalvoMoved) and type(event) is type(first)


def _launch_report(state: State, events: Sequence[ev.Event]) -> Iterator[Line]:
    sent: Counter[tuple[str, str, str]] = Counter()
    for salvo in (event.salvo for event in events if isinstance(event, ev.SalvoLaunched)):
        sent[salvo.ship, state.missiles_in(salvo).name, salvo.target] += salvo.count
    for (ship, name, target), count in sent.items():
        verb, toward = ("drops", "on") if name.endswith("bomb") else ("launches", "at")
        yield line(called(state, ship), f" {verb} {so_many(count, in_prose(name))} {toward} ", called(state, target))

"""A battle as beats: a move, a volley, a ship's damage. The log tells a beat at a time, and replays step by them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tactical.battle import events as ev
from tactical.battle.apply import apply
from tactical.battle.news import news_for
from tactical.battle.setup import Setup
from tactical.battle.ship import Boxes, Ship
from tactical.battle.state import State
from tactical.battle.view import view_for
from tactical.report.lines import Line, Span, Tone, line
from tactical.report.phrases import phrases
from tactical.report.wording import counted, mark_of, name_of

_AFTERMATH = (
    *(ev.OfficerJolted, ev.OfficerImperilled, ev.OfficerMoved, ev.CasualtiesTaken),
    *(ev.BoxesFilled, ev.ZoneStruck, ev.ArmorRolled, ev.RollsAblated, ev.Breached, ev.CraftLost),
    *(ev.ShieldStruck, ev.ChargeLost, ev.HitLocated, ev.ScreenRolled, ev.DamageRolled, ev.CrewLost, ev.CaptainLost),
    *(ev.SystemsShaken, ev.SystemFailed, ev.MarkedSevere, ev.HelmLost, ev.ComputersLost, ev.CompartmentDestroyed),
)
"""What follows a hit, and belongs to its beat."""
_HARMLESS = (ev.HitLanded, ev.ShieldStruck, ev.HitLocated)


@dataclass(frozen=True, slots=True)
class Beat:
    round: int
    start: int
    end: int
    """Its place among the battle's records."""
    event: ev.Event
    """The one that opens it."""
    lines: tuple[Line, ...]
    events: tuple[ev.Event, ...]
    """All that its side may know of it."""


class Story:
    """The beats that one side saw, or all of them. The list of records may go on growing."""

    def __init__(self, setup: Setup, records: list[ev.Record], side: int | None) -> None:
        self._records, self._side = records, side
        self._state = State.opening(setup)
        self._told = 0
        self._beats: list[Beat] = []

    def beats(self) -> list[Beat]:
        while self._told < len(self._records):
            self._tell(self._told, _end_of_beat(self._records, self._told))
        return self._beats

    def _tell(self, start: int, end: int) -> None:
        """Only the side's news and views reach the wording."""
        events: list[ev.Event] = []
        lines: list[Line] = []
        before: Ship | None = None
        for record in self._records[start:end]:
            if event := news_for(self._state, record, self._side):
                if type(event) in phrases.registry:
                    view = self._view()
                    lines += phrases(event, view)
                    if isinstance(event, ev.HitLanded) and not events:
                        before = view.ships[event.ship]
                events.append(event)
            apply(self._state, record.event)
        if before:
            indented = (each if each.detail else line("  ", *each.spans) for each in lines)
            lines = [*_damage_report(self._view(), before, events), *indented]
        elif events and isinstance(events[0], ev.SalvoLaunched):
            lines = [*_launch_report(self._view(), events)]
        if lines:
            self._beats.append(Beat(self._state.round, start, end, events[0], tuple(lines), tuple(events)))
        self._told = end

    def _view(self) -> State:
        return self._state if self._side is None else view_for(self._state, self._side)


def _end_of_beat(records: Sequence[ev.Record], start: int) -> int:
    first, end = records[start].event, start + 1
    while end < len(records) and _continues(first, records[end].event):
        end += 1
    return end


def _continues(first: ev.Event, event: ev.Event) -> bool:
    if isinstance(first, ev.HitLanded):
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
        verb = "drops" if name.endswith("bomb") else "launches"
        yield line(mark_of(state, ship), f" {verb} {counted(count, name)} at ", mark_of(state, target))


def _damage_report(state: State, before: Ship, events: Sequence[ev.Event]) -> Iterator[Line]:
    after = state.ships[before.id]
    hits = sum(isinstance(event, ev.HitLanded) for event in events)
    yield line(name_of(state, before.id), f" takes {counted(hits, 'hit')}")
    for wing in dict.fromkeys(event.ship for event in events if isinstance(event, ev.CraftLost)):
        lost = sum(event.count for event in events if isinstance(event, ev.CraftLost) and event.ship == wing)
        where = "" if wing == before.id else f" of {wing}, in the hangar"
        yield line(Span(f"  {lost or 'no'} craft lost{where}", Tone.BAD if lost else Tone.DIM))
    if shielded := [event for event in events if isinstance(event, ev.ShieldStruck)]:
        held = sum(event.held for event in shielded)
        stored = f"  shield stops {held}, storing {sum(event.stored for event in shielded)}"
        yield line(Span(stored, Tone.GOOD), Span("" if held == len(shielded) else ", and is full", Tone.WARNING))
    if (
        any(isinstance(event, ev.HitLocated) for event in events)
        and all(isinstance(event, _HARMLESS) for event in events)
        and not state.terms.sensors
    ):
        yield line(Span("  too weak to harm it", Tone.DIM))
    if any(isinstance(event, ev.BoxesFilled) for event in events):
        gained = [
            f"{now - then} {track}"
            for track, then, now in zip(Boxes._fields, before.damage.boxes, after.damage.boxes, strict=True)
            if now > then
        ]
        yield line(
            Span(f"  {', '.join(gained)}", Tone.WARNING) if gained else Span("  no damage gets through", Tone.DIM)
        )
    if any(isinstance(event, ev.CrewLost) for event in events):
        hands = list(zip(before.compartments.hands, after.compartments.hands, strict=True))
        dead = sum(now.dead - then.dead for then, now in hands)
        hurt = sum(max(0, now.hurt - then.hurt) for then, now in hands)
        stunned = sum(max(0, now.stunned - then.stunned) for then, now in hands)
        fates = {"stunned": stunned, "hurt": hurt, "dead": dead}
        losses = [f"{number} {fate}" for fate, number in fates.items() if number]
        yield line(Span(f"  crew: {', '.join(losses)}", Tone.WARNING))

"""The summary's other news: missiles, mines, tractors, repairs and the edge."""

from collections.abc import Iterator, Sequence

from tactical.battle import events as ev
from tactical.battle.setup import SIDES, enemy_of
from tactical.battle.state import Salvo, State
from tactical.report.beat import Beat
from tactical.report.harm import is_main
from tactical.report.lines import Span, Tone
from tactical.report.naming import Words, all_called, called, rooms_called, series, so_many, systems_called
from tactical.report.summary.items import MOST_NAMED, Gravity, Item, sentence, worth
from tactical.report.wording import percent, side_name
from tactical.rules.edge import chance_of_edge

_RETOLD: dict[type[ev.Event], Gravity] = {
    ev.BattleEnded: Gravity.ENDING,
    ev.BrokeOff: Gravity.ENDING,
    ev.Wavered: Gravity.TURN_OF_EVENTS,
    ev.Rallied: Gravity.NO_HARM,
    ev.ShipFleeing: Gravity.CRIPPLED,
    ev.CrewInhibited: Gravity.MAIN_SYSTEM,
    ev.DestructSet: Gravity.CRIPPLED,
    ev.BoardingFought: Gravity.TURN_OF_EVENTS,
    ev.EntryTried: Gravity.TURN_OF_EVENTS,
    ev.MountRevealed: Gravity.TURN_OF_EVENTS,
    ev.Arrived: Gravity.TURN_OF_EVENTS,
    ev.HeldFor: Gravity.TURN_OF_EVENTS,
}
"""Beats whose first line in the log serves as it is."""


def battle_news(beats: Sequence[Beat], view: State) -> Iterator[Item]:
    for tell in (_announced, _retold, _missiles, _misses, _launches, _minefields, _held, _repairs, _seals):
        yield from tell(beats, view)
    yield from _edge(view, beats[0].side)


def _announced(beats: Sequence[Beat], view: State) -> Iterator[Item]:
    """A message ends as its author ended it."""
    for beat in beats:
        if isinstance(beat.event, ev.MessageShown):
            yield Item(Gravity.MESSAGE, None, beat.lines[0])
        elif isinstance(beat.event, ev.ObjectiveSet | ev.ObjectiveCancelled):
            yield sentence(Gravity.MESSAGE, None, *beat.lines[0].spans)
        elif isinstance(beat.event, ev.ShipExpected):
            yield sentence(Gravity.TURN_OF_EVENTS, beat.event.ship, *beat.lines[0].spans)


def _retold(beats: Sequence[Beat], view: State) -> Iterator[Item]:
    """Only the latest word on each matter."""
    latest: dict[object, Item] = {}
    for beat in beats:
        event, ship = beat.event, getattr(beat.event, "ship", None)
        if (gravity := _RETOLD.get(type(event))) and (ship is None or view.ships[ship].active):
            matter = ev.Wavered if isinstance(event, ev.Rallied) else type(event)
            latest[matter, ship, getattr(event, "objective", None)] = sentence(gravity, ship, *beat.lines[0].spans)
    return iter(latest.values())


def _missiles(beats: Sequence[Beat], view: State) -> Iterator[Item]:
    """For each side, how many of the missiles that came at its ships were stopped."""
    fates: list[tuple[Salvo, str, int]] = []
    for beat in beats:
        for event in beat.events:
            if isinstance(event, ev.NetworkEngaged):
                fates.append((beat.before.salvos[event.salvo], "networks", event.stopped))
            elif isinstance(event, ev.MissilesShotDown):
                fates.append((beat.before.salvos[event.salvo], "point defense", event.count))
            elif isinstance(event, ev.SalvoAttacked):
                fates.append((salvo := beat.before.salvos[event.salvo], "", salvo.count))
    for side in SIDES:
        theirs = [(salvo.target, by, count) for salvo, by, count in fates if salvo.side != side and not salvo.counter]
        if stopped := sum(count for _, by, count in theirs if by):
            total, targets = sum(count for *_, count in theirs), [target for target, *_ in theirs]
            means = series(list(dict.fromkeys(by for _, by, count in theirs if by and count))).capitalize()
            missiles = f"{stopped} of {total} missiles" if stopped < total else so_many(stopped, "missile")
            said = Span(f"{means} stopped {missiles}", Tone.NETWORK)
            yield sentence(Gravity.MISSILES, targets[0], said, " aimed at ", *all_called(view, targets))


def _misses(beats: Sequence[Beat], view: State) -> Iterator[Item]:
    """Ships that were attacked, and never hit."""
    attacks = [beat.event for beat in beats if isinstance(beat.event, ev.Fired | ev.SalvoAttacked)]
    rolls = [roll for attack in attacks for roll in attack.rolls]
    hit = {roll.target for roll in rolls if roll.check.passed and not roll.decoy}
    hit |= {each.target for attack in attacks for each in attack.hits if not each.decoy}
    missed = [roll.target for roll in rolls if roll.target in view.ships and roll.target not in hit]
    if spared := [ship for ship in missed if view.ships[ship].active]:
        yield sentence(Gravity.NO_HARM, None, "Every shot at ", *all_called(view, spared), " missed")


def _launches(beats: Sequence[Beat], view: State) -> Iterator[Item]:
    """A sentence for each side's, while any are on their way to a ship. Those that attacked at once are old news."""
    events = [event for beat in beats for event in beat.events]
    attacked = {event.salvo for event in events if isinstance(event, ev.SalvoAttacked)}
    launched = [event.salvo for event in events if isinstance(event, ev.SalvoLaunched)]
    for side in SIDES:
        salvos = [salvo for salvo in launched if salvo.side == side and not salvo.counter and salvo.id not in attacked]
        if flying := [view.salvos[salvo.id] for salvo in salvos if salvo.id in view.salvos]:
            salvos.sort(key=lambda salvo: -worth(view.ships[salvo.target]))
            kind = "boarding pod" if all(view.missiles_in(salvo).boards for salvo in flying) else "missile"
            sent, left = (sum(salvo.count for salvo in each) for each in (salvos, flying))
            senders, targets = (
                all_called(view, ships) for ships in ([s.ship for s in salvos], [s.target for s in salvos])
            )
            said: Words = [*senders, " launched ", Span(so_many(sent, kind), Tone.WARNING), " at ", *targets]
            yield sentence(Gravity.INBOUND, salvos[0].target, *said, then=f"{left} left" if left < sent else "")


def _minefields(beats: Sequence[Beat], view: State) -> Iterator[Item]:
    if layers := [beat.event.ship for beat in beats if isinstance(beat.event, ev.MarkersPlaced)]:
        yield sentence(Gravity.INBOUND, None, *all_called(view, layers), Span(" laid mines", Tone.WARNING))


def _held(beats: Sequence[Beat], view: State) -> Iterator[Item]:
    made = {event.lock for beat in beats for event in beat.events if isinstance(event, ev.LockMade)}
    for side in SIDES:
        if locks := [lock for lock in view.locks if lock in made and view.ships[lock.ship].side == side]:
            holders, held = (
                all_called(view, (lock.ship for lock in locks)),
                all_called(view, (lock.target for lock in locks)),
            )
            yield sentence(
                Gravity.INBOUND, locks[0].target, *holders, Span(" locked tractors on ", Tone.TRACTOR), *held
            )


def _repairs(beats: Sequence[Beat], view: State) -> Iterator[Item]:
    tried = [beat.event for beat in beats if isinstance(beat.event, ev.RepairTried)]
    mended = [event for event in tried if event.repaired and is_main(view.ships[event.ship], event.system)]
    for ship in dict.fromkeys(event.ship for event in mended if view.ships[event.ship].active):
        systems = systems_called(view.ships[ship], (event.system for event in mended if event.ship == ship), MOST_NAMED)
        yield sentence(Gravity.REPAIR, ship, called(view, ship), Span(f" repaired {systems}", Tone.GOOD))


def _seals(beats: Sequence[Beat], view: State) -> Iterator[Item]:
    sealed = [beat.event for beat in beats if isinstance(beat.event, ev.SealTried) and beat.event.sealed]
    for ship in dict.fromkeys(event.ship for event in sealed if view.ships[event.ship].active):
        rooms = rooms_called(view.ships[ship], [each.compartment for each in sealed if each.ship == ship], MOST_NAMED)
        yield sentence(Gravity.REPAIR, ship, called(view, ship), Span(f" sealed the {rooms}", Tone.GOOD))


def _edge(view: State, side: int | None) -> Iterator[Item]:
    if view.edge is not None and view.edge_run > 1 and view.outcome is None:
        other = enemy_of(view.edge)
        run: Words = ["The edge has gone to ", side_name(view, view.edge), f" {view.edge_run} rounds running: "]
        who: Words = ["you are"] if side == other else [side_name(view, other), " are"]
        yield sentence(Gravity.EDGE, None, *run, *who, f" {percent(chance_of_edge(view, other))} to take the next")

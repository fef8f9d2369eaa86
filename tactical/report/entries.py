"""The log's entries: a beat by itself, or a run of routine ones folded into a line or two."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tactical.battle import events as ev
from tactical.battle.state import Salvo
from tactical.report.beat import Beat
from tactical.report.lines import Line, Span, Tone, line
from tactical.report.naming import Words, all_called, called, in_prose, series, so_many
from tactical.report.phrases.missiles import how_lost
from tactical.report.wording import counted

_Fold = Callable[[Sequence[Beat]], Iterator[Line]]
_ASIDES = (ev.OfficerActed, ev.OfficerLed, ev.HeatBuilt, ev.PowerChanged, ev.CrewRecovered, ev.MissilesShotDown)
_MOST_TOLD_APART = 2
"""More ships' fire than this, or more mine markers, share a line."""


class Entry(NamedTuple):
    beats: tuple[Beat, ...]
    lines: tuple[Line, ...]
    """What it says while it is folded. If these are details, only the whole log has it."""


def entries(beats: Sequence[Beat]) -> list[Entry]:
    return [*latest_entries(beats)][::-1]


def latest_entries(beats: Sequence[Beat]) -> Iterator[Entry]:
    """The latest first, and only as far back as is asked."""
    for (_, fold, _), run in groupby(_with_routines(beats), key=lambda each: each[1]):
        alike = tuple(beat for beat, _ in run)[::-1]
        main = [beat for beat in alike if not isinstance(beat.event, _ASIDES)]
        if fold and (len(main) > 1 or isinstance(alike[0].event, ev.SalvoMoved)):
            yield Entry(alike, tuple(fold(main)))
        else:
            yield Entry(alike, _headlines((main or alike)[0]))


def _with_routines(beats: Sequence[Beat]) -> Iterator[tuple[Beat, tuple[int, _Fold | None, Hashable]]]:
    """The latest first. An aside goes with the beat that follows it, so that it breaks no run."""
    routine: tuple[int, _Fold | None, Hashable] | None = None
    for beat in reversed(beats):
        if routine is None or routine[0] != beat.round or not isinstance(beat.event, _ASIDES):
            routine = (beat.round, *_routine(beat))
        yield beat, routine


def _headlines(beat: Beat) -> tuple[Line, ...]:
    return tuple(each for each in beat.lines if not each.detail) or beat.lines[:1]


def _routine(beat: Beat) -> tuple[_Fold | None, Hashable]:
    """How a beat folds, and what its neighbours must share with it."""
    event = beat.event
    match event:
        case ev.Moved() | ev.ManeuverChecked() | ev.NetworkLost() | ev.DebrisCrossed(hits=0):
            return _moves, None
        case ev.Fired():
            return _gunfire, beat.before.ships[event.ship].side
        case ev.HitLanded() if _is_harmless(beat):
            return _harmless_hits, None
        case ev.ShakeOffTried() | ev.LocksEnded() | ev.Dragged():
            return _tugs, None
        case ev.SalvoMoved() | ev.MarkerKnown():
            return _flights, None
        case ev.MinefieldEntered() if event.unit in beat.before.salvos:
            return _flights, None
        case ev.MineAttacked() if event.roll.target in beat.before.salvos:
            return _flights, None
        case ev.MarkersPlaced():
            return _minelaying, None
        case ev.NetworkEngaged() | ev.SalvoAttacked() | ev.FlightBroke() | ev.SeekerChecked():
            target = beat.before.salvos[event.salvo].target
            return (_attacks, target) if target in beat.before.ships else (_interceptions, None)
        case ev.SalvoLost():
            return _strays, None
        case ev.SalvoLaunched():
            return _launches, event.salvo.side
        case ev.NetworkDeployed() | ev.ChaffLaunched() | ev.DecoyLaunched():
            return _countermeasures, None
        case ev.CraftLaunched():
            return _sorties, beat.before.ships[event.ship].berth.carrier
        case ev.SensorChecked():
            return _tracking, None
        case ev.BledOff():
            return _upkeep, None
        case ev.OfficersMustered():
            return _musters, None
        case ev.RepairTried() | ev.SealTried() | ev.BoxesRepaired():
            return _repairs, None
    return None, beat


def _events(beats: Sequence[Beat]) -> list[ev.Event]:
    return [event for beat in beats for event in beat.events]


def _doing(
    beats: Sequence[Beat], ships: Sequence[str], one: str, several: str, tone: Tone = Tone.TEXT
) -> Iterator[Line]:
    """Such as `Dill and Elder jink`, if any ship does."""
    if ships:
        yield line(*all_called(beats[-1].after, ships), Span(f" {several if len(set(ships)) > 1 else one}", tone))


def _moves(beats: Sequence[Beat]) -> Iterator[Line]:
    events = _events(beats)
    moved = {event.ship for event in events if isinstance(event, ev.Moved)}
    yield Line((Span(counted(len(moved), "ship moves", "ships move"), Tone.DIM),), detail=True)
    checks = [event for event in events if isinstance(event, ev.ManeuverChecked)]
    yield from _doing(beats, [each.ship for each in checks if each.jink], "jinks", "jink")
    yield from _doing(beats, [each.ship for each in checks if each.feint], "feints", "feint")
    left = [event.ship for event in events if isinstance(event, ev.NetworkLost)]
    yield from _doing(beats, left, "leaves its network behind", "leave their networks behind", Tone.NETWORK)


def _gunfire(beats: Sequence[Beat]) -> Iterator[Line]:
    """Locks and cables are told apart from the fire that made them."""
    view, by_ship = beats[0].before, dict[str, list[Beat]]()
    for beat in beats:
        if isinstance(beat.event, ev.Fired):
            by_ship.setdefault(beat.event.ship, []).append(beat)
    if len(by_ship) > _MOST_TOLD_APART:
        yield line(*all_called(view, by_ship), " fire at ", *_came_of(beats))
    else:
        for ship, fired in by_ship.items():
            yield fired[0].lines[0] if len(fired) == 1 else line(called(view, ship), " fires at ", *_came_of(fired))
    for beat in beats:
        yield from (
            each for each in beat.lines if any(span.tone is Tone.TRACTOR for span in each.spans) and not each.detail
        )


def _came_of(beats: Sequence[Beat]) -> Words:
    """Such as `Jet and Flint, and at missiles: 2 hits`."""
    view, events = beats[0].before, _events(beats)
    volleys = [event for event in events if isinstance(event, ev.Fired)]
    targets = [roll.target for volley in volleys for roll in volley.rolls]
    words = all_called(view, ships := [target for target in targets if target in view.ships])
    if len(ships) < len(targets):
        words.append(", and at missiles" if ships else "missiles")
    hits = sum(not hit.decoy for volley in volleys for hit in volley.hits) + len(events) - len(volleys)
    return [*words, ": ", counted(hits, "hit") if hits else Span("no hits", Tone.DIM)]


def _is_harmless(beat: Beat) -> bool:
    """Its report has only one thing to say, and says it dimly."""
    _, *losses = _headlines(beat)
    return len(losses) == 1 and losses[0].spans[-1].tone is Tone.DIM


def _harmless_hits(beats: Sequence[Beat]) -> Iterator[Line]:
    ships = [beat.event.ship for beat in beats if isinstance(beat.event, ev.HitLanded)]
    yield from _doing(beats, ships, "is hit, and shows no harm", "are hit, and show no harm", Tone.DIM)


def _tugs(beats: Sequence[Beat]) -> Iterator[Line]:
    said = [each for beat in beats for each in beat.lines if not each.detail]
    yield from said or [Line((Span("Ships strain against the tractors", Tone.DIM),), detail=True)]


def _flights(beats: Sequence[Beat]) -> Iterator[Line]:
    """Missiles on the move, and the mine markers that they or the ships have tested."""
    events, flying = _events(beats), 0
    for beat in beats:
        flying += sum(beat.before.salvos[each.salvo].count for each in beat.events if isinstance(each, ev.SalvoMoved))
    if flying:
        yield Line((Span(counted(flying, "missile flies", "missiles fly"), Tone.DIM),), detail=True)
    if any(isinstance(event, ev.MinefieldEntered) for event in events):
        hits = sum(event.roll.check.passed for event in events if isinstance(event, ev.MineAttacked))
        yield line(f"Missiles cross mines, which hit {hits or 'none'}")
    found = [beat for beat in beats if isinstance(beat.event, ev.MarkerKnown)]
    if len(found) <= _MOST_TOLD_APART:
        yield from (beat.lines[0] for beat in found)
    else:
        live = sum(bool(event.mines) for event in events if isinstance(event, ev.MarkerKnown))
        yield line(f"Of {len(found)} mine markers, {counted(live, 'is', 'are')} found to hold mines")


def _minelaying(beats: Sequence[Beat]) -> Iterator[Line]:
    ships = [event.ship for event in _events(beats) if isinstance(event, ev.MarkersPlaced)]
    laid = f"{len(ships)} patterns of mines, and as many dummies"
    yield from _doing(beats, ships, f"lays {laid}", f"lay {laid}")


def _attacks(beats: Sequence[Beat]) -> Iterator[Line]:
    stopped = hits = 0
    attackers: list[Salvo] = []
    for beat in beats:
        if isinstance(event := beat.event, ev.NetworkEngaged):
            stopped += event.stopped
        elif isinstance(event, ev.SalvoAttacked):
            attackers.append(beat.before.salvos[event.salvo])
            hits += sum(not hit.decoy for hit in event.hits)
    view, (_, target) = beats[0].before, _routine(beats[0])
    kinds = {view.missiles_in(salvo).propulsion.kind for salvo in attackers}
    if not (count := stopped + sum(salvo.count for salvo in attackers)):
        yield from beats[0].lines[:1]
        return
    arriving = (
        counted(count, "bomb attacks", "bombs attack")
        if kinds == {"bomb"}
        else counted(count, "missile attacks", "missiles attack")
    )
    network: Words = [Span(f"its network stops {stopped}", Tone.NETWORK), ", and "] if stopped else []
    yield line(f"{arriving} ", called(view, str(target)), ": ", *network, f"{hits or 'none'} hit")


def _interceptions(beats: Sequence[Beat]) -> Iterator[Line]:
    hits = sum(len(event.hits) for event in _events(beats) if isinstance(event, ev.SalvoAttacked))
    yield line(f"Counter-missiles attack: {hits or 'none'} hit")


def _strays(beats: Sequence[Beat]) -> Iterator[Line]:
    lost: Counter[str] = Counter()
    for beat in beats:
        if isinstance(beat.event, ev.SalvoLost):
            lost[beat.event.cause] += beat.before.salvos[beat.event.salvo].count
    for cause, count in lost.items():
        yield line(Span(f"{counted(count, 'missile')} {how_lost(cause, count)}", Tone.DIM))


def _launches(beats: Sequence[Beat]) -> Iterator[Line]:
    view, salvos = beats[0].before, [event.salvo for event in _events(beats) if isinstance(event, ev.SalvoLaunched)]
    for target in dict.fromkeys(None if salvo.counter else salvo.target for salvo in salvos):
        sent = [salvo for salvo in salvos if (None if salvo.counter else salvo.target) == target]
        count, kinds = sum(salvo.count for salvo in sent), {view.missiles_in(salvo).name for salvo in sent}
        what = so_many(count, in_prose(kinds.pop()) if len(kinds) == 1 else "missile")
        (said,) = _doing(beats, [salvo.ship for salvo in sent], f"launches {what} at ", f"launch {what} at ")
        yield line(*said.spans, called(view, target) if target else "missiles")


def _countermeasures(beats: Sequence[Beat]) -> Iterator[Line]:
    wordings = {
        ev.NetworkDeployed: ("deploys its network", "deploy their networks"),
        ev.ChaffLaunched: ("launches chaff", "launch chaff"),
        ev.DecoyLaunched: ("launches a decoy", "launch decoys"),
    }
    for kind, (one, several) in wordings.items():
        ships = [getattr(event, "ship", "") for event in _events(beats) if isinstance(event, kind)]
        yield from _doing(beats, ships, one, several, Tone.NETWORK)


def _sorties(beats: Sequence[Beat]) -> Iterator[Line]:
    view, craft = beats[0].before, Counter[str]()
    for beat in beats:
        if isinstance(beat.event, ev.CraftLaunched):
            wing = beat.before.ships[beat.event.ship]
            craft[wing.name] += wing.craft
    _, carrier = _routine(beats[0])
    yield line(called(view, str(carrier)), f" launches {series([counted(n, name) for name, n in craft.items()])}")


def _tracking(beats: Sequence[Beat]) -> Iterator[Line]:
    yield Line((Span(counted(len(beats), "sensor check"), Tone.DIM),), detail=True)
    found = [event for event in _events(beats) if isinstance(event, ev.SensorChecked) and event.track]
    yield from _doing(beats, [event.target for event in found], "is tracked", "are tracked", Tone.GOOD)


def _upkeep(beats: Sequence[Beat]) -> Iterator[Line]:
    yield Line((Span("Shields shed some of their charge", Tone.DIM),), detail=True)


def _musters(beats: Sequence[Beat]) -> Iterator[Line]:
    yield Line((Span("Officers take their stations", Tone.DIM),), detail=True)


def _repairs(beats: Sequence[Beat]) -> Iterator[Line]:
    """Only what was mended."""
    done = [beat.lines[0] for beat in beats if any(span.tone is Tone.GOOD for span in beat.lines[0].spans)]
    yield from done or [line(Span("No repair is finished", Tone.DIM))]

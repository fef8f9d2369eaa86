"""How a beat looks while it plays."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.hexes import Hex
from tactical.report.story import Beat
from tactical.ui.map.scene import Effect, Overlay

_SECONDS = {
    ev.Moved: 0.25,
    ev.SalvoMoved: 0.4,
    ev.Fired: 0.3,
    ev.SalvoAttacked: 0.2,
    ev.HitLanded: 0.35,
    ev.MineAttacked: 0.3,
    ev.ShipBeaten: 0.6,
}


def seconds(beat: Beat) -> float:
    return _SECONDS.get(type(beat.event), 0 if all(line.detail for line in beat.lines) else 0.08)


def frame(beat: Beat, records: list[ev.Record], before: State, after: State, progress: float) -> tuple[State, Overlay]:
    """The state to draw, and what to draw over it, part of the way through a beat."""
    event = beat.event
    match event:
        case ev.Moved() | ev.Dragged() if event.path:
            ship, flown = before.ships[event.ship], _part(event.path, progress)
            moving = before.copy()
            moving.ships[ship.id] = replace(ship, at=flown) if progress < 1 else after.ships[ship.id]
            return moving, Overlay(focus=(event.path[-1], ship.at))
        case ev.SalvoMoved():
            moving = before.copy()
            for flight, _ in records[beat.start : beat.end]:
                if isinstance(flight, ev.SalvoMoved) and flight.path:
                    moving.salvos[flight.salvo] = replace(before.salvos[flight.salvo], at=_part(flight.path, progress))
            return moving, Overlay()
        case ev.Fired():
            ship, target = before.ships[event.ship], before.unit(event.rolls[0].target)
            tractor = ship.design.mounts[event.mounts[0]].is_tractor
            beam = Effect("tractor" if tractor else "beam", ship.at, target.at, ship.side, progress)
            return before, Overlay(effect=beam, focus=(target.at, ship.at))
        case ev.MineAttacked():
            at = before.markers[event.marker].at
            return after, Overlay(effect=Effect("burst", at, at, 0, progress), focus=(at,))
        case ev.HitLanded() | ev.ShipBeaten() | ev.ShipExploded():
            ship = before.ships[event.ship]
            hurt = (
                replace(after.ships[ship.id], charge=ship.charge) != ship or after.ships[ship.id].charge == ship.charge
            )
            return after, Overlay(
                effect=Effect("burst" if hurt else "shield", ship.at, ship.at, ship.side, progress),
                focus=(ship.at,),
            )
    return after, Overlay()


def ship_in(beat: Beat) -> str | None:
    """The ship that a beat is about."""
    return beat.event.salvo.ship if isinstance(beat.event, ev.SalvoLaunched) else getattr(beat.event, "ship", None)


def _part(path: tuple[Hex, ...], progress: float) -> Hex:
    return path[min(len(path) - 1, int(progress * len(path)))]

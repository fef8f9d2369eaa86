"""How a beat looks while it plays."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.ship import Status
from tactical.battle.state import State
from tactical.catalog.punch import Firepower, Punch
from tactical.catalog.traits import Trait
from tactical.hexes import Hex
from tactical.report.beat import Beat
from tactical.report.wording import counted
from tactical.ui.board.map.scene import Effect, Explosion, Overlay, Shot, Trail

_SECONDS = {
    ev.Moved: 0.25,
    ev.Dragged: 0.25,
    ev.SalvoLaunched: 0.2,
    ev.SalvoMoved: 0.45,
    ev.Fired: 0.4,
    ev.MissilesShotDown: 0.25,
    ev.SalvoAttacked: 0.3,
    ev.HitLanded: 0.4,
    ev.MineAttacked: 0.3,
    ev.ShipBeaten: 0.8,
    ev.ShipExploded: 0.8,
}
_SHOTS: dict[str, Shot] = {"beam": "beam", "projectile": "slugs", "torpedo": "torpedo", "special": "field"}


def seconds(beat: Beat) -> float:
    return _SECONDS.get(type(beat.event), 0 if all(line.detail for line in beat.lines) else 0.08)


def frame(beat: Beat, before: State, after: State, progress: float) -> tuple[State, Overlay]:
    """The state to draw, and what to draw over it, part of the way through a beat."""
    event = beat.event
    if isinstance(event, ev.Moved | ev.Dragged) and event.path:
        ship, moving = before.ships[event.ship], before.copy()
        flown = _flown(ship.at, event.path, progress)
        moving.ships[ship.id] = replace(ship, at=flown[-1]) if progress < 1 else after.ships[ship.id]
        return moving, Overlay(trails=(Trail(flown, ship.side),), focus=(event.path[-1], ship.at))
    if isinstance(event, ev.SalvoMoved):
        moving, trails = before.copy(), []
        for flight in beat.events:
            if isinstance(flight, ev.SalvoMoved) and flight.path:
                salvo = before.salvos[flight.salvo]
                trails.append(Trail(_flown(salvo.at, flight.path, progress), salvo.side))
                moving.salvos[salvo.id] = replace(salvo, at=trails[-1].path[-1])
        return moving, Overlay(trails=tuple(trails))
    effect = _effect(event, before, after)
    if effect is None:
        return after, Overlay()
    shown = before if isinstance(event, ev.Fired) else after
    return shown, Overlay(effect=effect._replace(progress=progress), focus=(effect.end, effect.start))


def _effect(event: ev.Event, before: State, after: State) -> Effect | None:
    match event:
        case ev.Fired():
            ship, target = before.ships[event.ship], before.unit(event.rolls[0].target)
            mount = ship.design.mounts[event.mounts[0]]
            if mount.is_tractor:
                return Effect("tractor", ship.at, target.at, ship.side, label=_came_of(event.rolls, "lock"))
            return Effect(_SHOTS[mount.weapon.category], ship.at, target.at, ship.side, label=_came_of(event.rolls))
        case ev.SalvoAttacked():
            salvo, label = before.salvos[event.salvo], _came_of(event.rolls)
            if label == "miss":
                return Effect("word", salvo.at, salvo.at, salvo.side, label=label)
            return Effect(_explosion_of(before.missiles_in(salvo).punch), salvo.at, salvo.at, salvo.side, label=label)
        case ev.MissilesShotDown():
            salvo = before.salvos[event.salvo]
            return Effect("burst", salvo.at, salvo.at, salvo.side, label="shot down")
        case ev.MineAttacked():
            marker = before.markers[event.marker]
            return Effect("warhead", marker.at, marker.at, marker.side, label="mines")
        case ev.HitLanded():
            ship, now = before.ships[event.ship], after.ships[event.ship]
            shielded = now.defenses.charge != ship.defenses.charge and now.with_charge(ship.defenses.charge) == ship
            if shielded:
                return Effect("shield", ship.at, ship.at, ship.side, label="shield")
            return Effect("burst", ship.at, ship.at, ship.side)
        case ev.ShipBeaten():
            ship, kind = before.ships[event.ship], event.status is Status.DESTROYED
            return Effect("blast" if kind else "word", ship.at, ship.at, ship.side, label=event.status.upper())
        case ev.ShipExploded():
            ship = before.ships[event.ship]
            return Effect("blast", ship.at, ship.at, ship.side, label="EXPLODES")
    return None


def _explosion_of(warhead: Punch) -> Explosion:
    if Trait.EMP in warhead.traits:
        return "pulse"
    return "nuclear" if warhead.firepower >= Firepower.MEDIUM else "warhead"


def _came_of(rolls: tuple[ev.AttackRoll, ...], success: str = "hit") -> str:
    hits = sum(roll.check.passed and not roll.decoy for roll in rolls)
    return "miss" if not hits else success if hits == 1 else counted(hits, success)


def ship_in(beat: Beat) -> str | None:
    """The ship that a beat is about."""
    return beat.event.salvo.ship if isinstance(beat.event, ev.SalvoLaunched) else getattr(beat.event, "ship", None)


def _flown(start: Hex, path: tuple[Hex, ...], progress: float) -> tuple[Hex, ...]:
    return start, *path[: 1 + int(progress * len(path))]

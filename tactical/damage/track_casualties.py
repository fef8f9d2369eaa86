"""Casualties under tracks, where the crew lie evenly over the boxes. The ship fights no worse for them."""

from fractions import Fraction

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Boxes, Casualties
from tactical.catalog.punch import Severity
from tactical.damage import injuries

_PERCENT_ON = Boxes(stun=10, wound=20, mortal=30, critical=40)


def casualties_of(crew: int, tracks: Boxes, marked: Boxes) -> Casualties:
    """Half of them die."""
    percent = sum(
        Fraction(share * min(boxes, size), size) for share, boxes, size in zip(_PERCENT_ON, marked, tracks, strict=True)
    )
    count = int(crew * percent / 100)
    return Casualties(hurt=count - count // 2, dead=count // 2, boxes=marked)


def _added(so_far: Casualties, crew: int, tracks: Boxes, marked: Boxes) -> Casualties:
    """Only what the new boxes cost, since a ship may have come with casualties or boxes from an earlier battle."""
    before, after = casualties_of(crew, tracks, so_far.boxes), casualties_of(crew, tracks, marked)
    dead = min(crew, so_far.dead + after.dead - before.dead)
    return Casualties(min(crew - dead, so_far.hurt + after.hurt - before.hurt), dead, marked)


def count(referee: Referee, ship_id: str, before: Boxes) -> None:
    """After boxes have been marked. Ruling: a box that is mended and marked again has nobody left on it."""
    ship = referee.state.ships[ship_id]
    now, hull = ship.damage.boxes, ship.design.hull
    marked = [track for track in Severity if now[track.rank] > before[track.rank]]
    if not marked:
        return
    most = Boxes(*map(max, now, ship.crew.casualties.boxes))
    if most != ship.crew.casualties.boxes and not ship.pilot:
        tracks = Boxes(hull.stun, hull.wound, hull.mortal, hull.critical)
        referee.emit(ev.CasualtiesTaken(ship_id, _added(ship.crew.casualties, hull.crew, tracks, most)))
    injuries.run_risk(referee, ship_id, max(marked))

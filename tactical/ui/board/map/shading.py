"""Which of a ship's mounts has its arcs shaded."""

from dataclasses import replace

from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.ships.design import Mount
from tactical.ui.board.map.scene import Arcs, Overlay


def shade(overlay: Overlay, state: State, chosen: int | None) -> Overlay:
    """Unless the step shades a mount of its own, shade the chosen one, from where the ship will be."""
    if overlay.selected is None or chosen is None:
        return replace(overlay, arcs=None)
    ship = state.ships[overlay.selected]
    if overlay.arcs or not (mounts := _largest_first(ship)) or not ship.active:
        return overlay
    at, heading = overlay.ghosts.get(ship.id, (ship.at, ship.heading))
    return replace(overlay, arcs=Arcs(at, heading, mounts[chosen % len(mounts)]))


def next_choice(overlay: Overlay, ship: Ship, chosen: int | None) -> int | None:
    """Each mount in turn, and then none."""
    if chosen is None:
        return 0
    return chosen + 1 if not overlay.arcs and chosen + 1 < len(_largest_first(ship)) else None


def _largest_first(ship: Ship) -> list[Mount]:
    """Of mounts that would shade the same hexes under the same name, only one."""
    design = ship.design
    mounts = [design.mounts[index] for index in sorted(design.mounts, key=lambda index: -design.systems[index].size)]
    return list({(mount.weapon.name, mount.arcs): mount for mount in mounts}.values())

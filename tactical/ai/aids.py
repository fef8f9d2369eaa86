"""What a player's own bot needs of the rules: the moves that are open to a ship, and the odds of a shot."""

from typing import NamedTuple

from tactical.ai.safety import is_safe
from tactical.battle.decisions import Helm
from tactical.battle.legs import trace
from tactical.battle.orders import Move, Shot
from tactical.battle.state import State
from tactical.hexes import Heading, Hex
from tactical.rules.fire.volleys import volleys
from tactical.rules.movement.helm import courses_for


class OpenMove(NamedTuple):
    move: Move
    at: Hex
    heading: Heading
    safe: bool
    """It keeps clear of planets and the map's edge, with room to stop."""


def open_moves(view: State, helm: Helm) -> list[OpenMove]:
    """One way to each hex and heading that the ship can reach, at each of its speeds."""
    ship, found = view.ships[helm.ship], []
    for speed in helm.speeds:
        for legs in courses_for(ship, helm, speed).legs:
            move, course = Move(ship.id, speed, legs), trace(ship.at, ship.heading, legs)
            found.append(OpenMove(move, course.at, course.heading, is_safe(view, helm, move)))
    return found


def chance_to_hit(view: State, shot: Shot) -> float:
    """That it scores at least one hit, if it is fired by itself."""
    ((_, volley),) = volleys(view, [shot])
    return volley.chances(shot.mount).any_hit

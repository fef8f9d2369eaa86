"""A move while it is being plotted, and where it would leave the ship."""

from dataclasses import replace
from typing import NamedTuple

from tactical.battle import legs
from tactical.battle.legs import Course, Leg
from tactical.battle.orders import Move
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Passing, Ship
from tactical.battle.state import State
from tactical.rules import objectives, terrain
from tactical.rules.movement.helm import sling_toward, slings_taken
from tactical.rules.sight import declare_passing


class Plot(NamedTuple):
    move: Move
    """Its legs may fall short of its speed; the rest is flown straight on."""
    ready_made: bool = False
    """Then the first step by hand starts it afresh."""

    @property
    def whole(self) -> Move:
        return replace(self.move, legs=legs.straight_on(self.move.legs, self.move.speed))

    def course(self, view: State) -> Course:
        ship = view.ships[self.move.ship]
        return legs.trace(ship.at, ship.heading, self.whole.legs)

    def arrival(self, view: State) -> Ship:
        """The ship at the end of the move."""
        ship, course = view.ships[self.move.ship], self.course(view)
        return replace(
            ship, at=course.at, heading=course.heading, speed=ship.speed if ship.motion.halt else self.move.speed
        )

    def sling(self, view: State) -> Leg | None:
        """The free turn on offer where the legs plotted so far end."""
        ship, plotted = view.ships[self.move.ship], self.move.legs
        taken = slings_taken(ship, plotted)
        return None if taken else sling_toward(view.terms.chart, *legs.trace(ship.at, ship.heading, plotted)[1:])

    def passing(self, view: State) -> Passing | None:
        """What the ship will declare, if it ends in an enemy's hex."""
        ship, at = view.ships[self.move.ship], self.course(view).at
        shared = any(enemy.at == at for enemy in view.fleet(enemy_of(ship.side)))
        return declare_passing(view, ship, at, self.move.half, self.move.facing) if shared else None

    def trouble(self, view: State) -> str | None:
        chart, ship = view.terms.chart, self.arrival(view)
        if terrain.impact(chart, self.course(view).path, ship.speed):
            return "hits the planet"
        return None if chart.holds(ship.at) or objectives.way_out(view, ship) else "leaves the map"

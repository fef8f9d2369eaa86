"""The harm that a ship would take in each hex, and which ends of its move are better than the one plotted."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace

from tactical.ai.advice.outlook import Outlook
from tactical.ai.captain.move_ends import move_ends_of, place_of
from tactical.battle import legs
from tactical.battle.orders import Move
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.hexes import HEADINGS, Heading, Hex
from tactical.rules import objectives, terrain
from tactical.rules.movement.helm import helm_of

LEVELS = (0.01, 0.1, 0.35, 0.7)
"""The harm at which each shade begins, as a share of what it takes to beat the ship."""
MUCH_THE_SAME = 0.02
_DISASTER = -10.0


class DangerMap:
    """It holds for one ship and one view. A hex is weighed when it first comes on screen."""

    def __init__(self, view: State, ship: Ship) -> None:
        self.view, self.ship = view, ship
        self._outlook = Outlook(view, ship)
        self._levels: dict[Hex, int] = {}
        self._best_ends: dict[tuple[int, bool], dict[Hex, tuple[float, Heading]]] = {}

    def levels(self, places: Sequence[Hex]) -> list[int]:
        fresh = [place for place in places if place not in self._levels and self.view.terms.chart.holds(place)]
        for place, harm in zip(fresh, self._outlook.in_hexes(fresh).tolist(), strict=True):
            self._levels[place] = bisect_right(LEVELS, harm)
        return [self._levels.get(place, 0) for place in places]

    def against(self, plot: Move) -> dict[Hex, int]:
        """For each hex in reach at the plot's speed: 1 if its best heading there is better, and -1 if worse."""
        exchange = self._outlook.of_move(plot)
        plotted = _DISASTER if self._is_fatal(plot) else exchange.deal.likely.worth - exchange.take.likely.worth
        return {
            place: (gain > plotted + MUCH_THE_SAME) - (gain < plotted - MUCH_THE_SAME)
            for place, (gain, _) in self.best_ends(plot).items()
        }

    def best_ends(self, plot: Move) -> dict[Hex, tuple[float, Heading]]:
        """For each hex, the most by which what it deals there exceeds what it takes, and the heading for that."""
        key = plot.speed, plot.check == "jink"
        if key not in self._best_ends:
            helm = replace(helm_of(self.view, self.ship), slowest=plot.speed, fastest=plot.speed)
            ends = move_ends_of(self.ship, helm)
            exchanges = self._outlook.of_ends(ends, jink=plot.check == "jink")
            best = self._best_ends[key] = {}
            for index, gain in enumerate((exchanges.deal - exchanges.take).tolist()):
                place, way = place_of(ends.poses, index), ends.plots[index][1]
                gain = _DISASTER if self._is_fatal(replace(plot, legs=way)) else gain
                if place not in best or gain > best[place][0]:
                    best[place] = gain, HEADINGS[ends.poses.hexside[index]]
        return self._best_ends[key]

    def _is_fatal(self, move: Move) -> bool:
        ship, chart = self.ship, self.view.terms.chart
        path, at, _ = legs.trace(ship.at, ship.heading, move.legs)
        if terrain.impact(chart, path, ship.speed if ship.motion.halt else move.speed):
            return True
        return not (chart.holds(at) or objectives.way_out(self.view, replace(ship, at=at)))

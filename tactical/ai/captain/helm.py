"""The captain's movement: score every end of the move at once, and keep the best that are safe."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import sqrt

import numpy as np

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.caution import caution_of, own_caution
from tactical.ai.captain.errands import after_moving, errand_of
from tactical.ai.captain.evasion import Evasion
from tactical.ai.captain.goals import Errand
from tactical.ai.captain.harm_by_range import HarmByRange
from tactical.ai.captain.hazards import tolls, without_hazards
from tactical.ai.captain.move_ends import MoveEnds, move_ends_of, with_slings
from tactical.ai.captain.replies import SWING, after_best_reply, hexes_open_to
from tactical.ai.captain.tractors import drawn_in, hexes_closed, shakes_off
from tactical.ai.firing_geometry import REACH, Floats, Poses, bearings, best_first
from tactical.ai.safety import safest_first
from tactical.battle.decisions import Helm
from tactical.battle.orders import Move
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.checks import total
from tactical.hexes import CENTRE, Ints
from tactical.posts import post_odds
from tactical.rules.edge import FEINT_STEPS, chance_of_edge
from tactical.rules.movement.helm import check_modifiers, helm_of, slings_taken
from tactical.ships.officers import Post

_ENEMIES_WEIGHED = 5
_SLINGS_WEIGHED = 40
_ANSWERS_US = 0.7
"""The chance that an enemy yet to move makes its best reply to this ship. Otherwise it is taken to hold course."""
_FRIENDS_WEIGHED = 3
_DRAWN_FROM_MOVED, _DRAWN_FROM_UNMOVED = 0.6, 0.85
"""The share of an enemy's best fire that a friend in its range can expect."""
_RELIEF = 0.65
"""Fire that would otherwise fall on a friend costs so much less."""
_NEXT_ROUND = 0.25
"""What next round's shot counts for beside this one's."""
_CLOSEST = 2
_RANGE_CAUTION = 0.6
"""Harm taken counts for less in choosing a range, or two captains would never close."""
_CLOSING, _SPEEDING, _DAWDLING = 0.025, 0.03, 0.03
"""Shares of a round's fire: for each hex too far off, and each point of speed too many or too few to be nimble."""
_WORTH_A_PUSH = 0.3
_WORTH_OF_THE_EDGE = 1.0
"""As a share of a round of the enemy's fire."""


@dataclass(frozen=True, slots=True)
class Foe:
    ship: Ship
    ours: HarmByRange
    theirs: HarmByRange


class Helmsman:
    def __init__(
        self,
        view: State,
        helm: Helm,
        appraisal: Appraisal | None = None,
        errands: Callable[[Appraisal, Ship], Errand | None] = errand_of,
    ) -> None:
        self.view, self.helm = view, helm
        self.ship = ship = view.ships[helm.ship]
        self.appraisal = appraisal = appraisal or Appraisal(view)
        enemies = view.enemies_of(ship)
        prizes = [enemy for enemy in enemies[_ENEMIES_WEIGHED:] if enemy.id in appraisal.prizes][:1]
        self.foes = [
            Foe(each, appraisal.weighted_harm(ship, each), appraisal.weighted_harm(each, ship))
            for each in enemies[:_ENEMIES_WEIGHED] + prizes
        ]
        self.there = Poses(*np.array([after_moving(foe.ship) for foe in self.foes], dtype=np.int64).reshape(-1, 4).T)
        """Where each foe should be once it has moved."""
        self.errand = errands(appraisal, ship)
        self.caution = caution_of(appraisal, ship.side) * own_caution(appraisal, ship)
        self.exposure = self.caution / sqrt(len(appraisal.fleets[ship.side]))
        """How much each foe's fire counts, as it may well choose another target."""
        self.unit = max([0.1 * appraisal.importance(ship.id), 1e-3, *(foe.ours.most for foe in self.foes)])
        """Our best round of fire, so that the small terms weigh the same for every ship."""
        self.evasion = Evasion(appraisal, ship, helm, self.exposure * self._fire_to_come())

    def moves(self) -> Iterator[Move]:
        ends, scores, jinks = self.scored
        return map(self.finished, self.safest(ends, best_first(scores), jinks))

    def finished(self, move: Move) -> Move:
        return self.with_any_push(self._with_any_feint(move))

    def with_any_push(self, move: Move) -> Move:
        """If that is the best use of its check, and with its answer to any tractor beams."""
        move = replace(move, shake_off=shakes_off(self.view, self.ship))
        return replace(move, check="push") if self._wants_a_push else move

    @property
    def may_feint(self) -> bool:
        """And has nothing more pressing to do."""
        return self.helm.may_feint and bool(self.foes) and not (self.evasion.missiles or self.errand)

    def edge_won_by_feint(self, speed: int) -> float:
        """What it adds to the side's chance of the edge next round."""
        modifiers = check_modifiers(self.view, self.ship, Move(self.ship.id, speed, (), check="feint"))
        chances = post_odds(self.ship, Post.HELM, total(modifiers))
        return (
            sum(p * with_it for p, with_it in zip(chances, self._edge_by_feint, strict=True)) - self._edge_by_feint[0]
        )

    @cached_property
    def _edge_by_feint(self) -> list[float]:
        return [chance_of_edge(self.view, self.ship.side, steps) for steps in FEINT_STEPS]

    def _with_any_feint(self, move: Move) -> Move:
        """The edge serves the whole fleet next round. A feint rules out the flagship's jink, both now and then."""
        if not (self.may_feint and move.speed):
            return move
        to_come = self._fire_to_come()
        fleets_fire = to_come * sqrt(len(self.appraisal.fleets[self.ship.side]))
        gain = _WORTH_OF_THE_EDGE * self.edge_won_by_feint(move.speed) * fleets_fire
        cost = self.evasion.saved_by_a_jink(move.speed) * self.exposure * to_come
        return replace(move, check="feint") if round(gain - cost, 9) > 0 else move

    def safest(self, ends: MoveEnds, ranked: Ints, jinks: np.ndarray) -> Iterator[Move]:
        jinks = jinks & (ends.poses.speed > 0)
        moves = (
            Move(self.ship.id, ends.plots[i][0], ends.plots[i][1], check="jink" if jinks[i] else None) for i in ranked
        )
        view = without_hazards(self.view) if self.errand and self.errand.braves else self.view
        return safest_first(view, self.helm, moves, bool(self.errand and self.errand.leaves_map))

    @cached_property
    def scored(self) -> tuple[MoveEnds, Floats, np.ndarray]:
        """The ends of the move, the score of each, and whether it is better with a jink."""
        ends, chart = move_ends_of(self.ship, self.helm, self._is_hurried()), self.view.terms.chart
        scores, jinks = self._scores(ends)
        if chart.planet_near(self.ship.at, self.helm.fastest + 1) and not slings_taken(self.ship, ()):
            ends = with_slings(chart, ends, best_first(scores)[:_SLINGS_WEIGHED])
            if len(ends.plots) > len(scores):
                slung, slung_jinks = self._scores(ends[np.arange(len(scores), len(ends.plots))])
                scores, jinks = np.concatenate([scores, slung]), np.concatenate([jinks, slung_jinks])
        return ends, scores, jinks

    def _scores(self, ends: MoveEnds) -> tuple[Floats, np.ndarray]:
        deal, take = self.exchange(ends.poses)
        loss, jinks = self.evasion.least_loss(ends, self._cost_of(take))
        return deal.max(axis=1, initial=0) - loss + self.posture(ends), jinks

    def _cost_of(self, take: Floats) -> Floats:
        """The enemy will fire at someone, so a ship that hides while its friends fight saves the fleet little."""
        cost: Floats = self.exposure * (take - _RELIEF * np.minimum(take, self._drawn)).sum(axis=1)
        return cost

    @cached_property
    def _drawn(self) -> Floats:
        """The fire that each foe could give the best target among our nearest friends, if they hold course."""
        friends = [each for each in self.appraisal.fleets[self.ship.side] if each.id != self.ship.id]
        drawn = np.zeros(len(self.foes))
        for friend in sorted(friends, key=lambda each: self.ship.at.range_to(each.at))[:_FRIENDS_WEIGHED]:
            ranges = np.maximum(self.there.range_to(after_moving(friend).at), 1)
            for index, foe in enumerate(self.foes):
                share = _DRAWN_FROM_MOVED if foe.ship.this_round.moved else _DRAWN_FROM_UNMOVED
                fire = self.appraisal.weighted_harm(foe.ship, friend).at_best(ranges[index])
                drawn[index] = max(drawn[index], share * fire)
        return drawn

    def exchange(self, here: Poses) -> tuple[Floats, Floats]:
        """What our guns and each foe's would do: a row for each end of the move, and a column for each foe."""
        if not self.foes:
            return np.zeros((len(here), 0)), np.zeros((len(here), 0))
        deal, take = self._on_present_courses(here)
        if self._free_foes:
            first, alike = here.distinct()
            for index, hexes in self._free_foes.items():
                foe = self.foes[index]
                dealt, taken = after_best_reply(self.view.terms.chart, here[first], hexes, foe.ours, foe.theirs)
                deal[:, index] += _ANSWERS_US * (dealt[alike] - deal[:, index])
                take[:, index] += _ANSWERS_US * (taken[alike] - take[:, index])
        return deal, take

    def _on_present_courses(self, here: Poses) -> tuple[Floats, Floats]:
        foes = self.foes
        lie, each = bearings(self.view.terms.chart, here, self.there), np.arange(len(foes))
        if self._pulls.any():
            lie = drawn_in(lie, self._pulls)
        deal = np.array([foe.ours.by_cell[int(foe.ship.this_round.moved)] for foe in foes])[each, lie.ours]
        take = np.array(
            [foe.theirs.as_it_stands if foe.ship.this_round.moved else foe.theirs.swinging(SWING) for foe in foes]
        )
        clear = 1 if lie.clear is None else lie.clear
        return deal * clear, take[each, lie.theirs] * clear

    @cached_property
    def _free_foes(self) -> dict[int, Poses]:
        """Those that have yet to move and could come within range, each with the hexes open to it."""
        found = {}
        for index, foe in enumerate(self.foes):
            if not (foe.ship.this_round.moved or self._pulls[index]):
                hexes = hexes_open_to(self.view, foe.ship)
                if hexes.range_to(self.ship.at).min() - self.helm.fastest <= max(foe.ours.reach, foe.theirs.reach):
                    found[index] = hexes
        return found

    @cached_property
    def _pulls(self) -> Ints:
        """The hexes by which tractor beams will close the range to each foe, once all have moved."""
        return np.array([hexes_closed(self.view, self.ship, foe.ship) for foe in self.foes], dtype=np.int64)

    def posture(self, ends: MoveEnds) -> Floats:
        """What each end is worth beyond this round's fire."""
        here = ends.poses
        habits = -0.001 * ends.turns - 0.1 * np.maximum(here.range_to(CENTRE) - self.view.terms.chart.radius + 4, 0)
        if self.errand:
            toll = tolls(self.appraisal, self.ship, ends) if self.errand.braves else 0
            return np.asarray(self.unit * (2 * self.errand.scores(here) + habits * (not self.errand.leaves_map)) - toll)
        if not self.foes:
            return np.asarray(self.unit * (habits - here.speed))
        then = self.there.ahead(self.there.speed // 2)
        next_range = here.ahead(here.speed)[:, None].range_to(then)
        later = np.max([foe.ours.at_best(each) for foe, each in zip(self.foes, next_range.T, strict=True)], axis=0)
        quarry, wanted = self._quarry
        ranges = (here.ahead(1).range_to(self.there[quarry]), next_range[:, quarry])
        gap = sum(np.maximum(each - wanted, 0) for each in ranges) / 2
        habits -= _CLOSING * gap + _SPEEDING * np.clip(here.speed - max(4, self._chase()), 0, None)
        habits -= _DAWDLING * np.maximum(3 - here.speed, 0)
        scores: Floats = _NEXT_ROUND * later + self.unit * habits
        return scores

    @cached_property
    def _quarry(self) -> tuple[int, int]:
        """The foe to close with, and the range at which the exchange with it suits us best."""

        def appeal(index: int) -> float:
            foe = self.foes[index]
            return round((foe.ours.most + 1e-6) / (6 + self.ship.at.range_to(foe.ship.at)), 12)

        index = max(range(len(self.foes)), key=appeal)
        foe = self.foes[index]
        edge = (foe.ours.by_range - _RANGE_CAUTION * self.caution * foe.theirs.by_range)[_CLOSEST:REACH].round(9)
        in_reach = foe.ours.by_range[_CLOSEST:REACH] > 0
        furthest_best = np.flatnonzero(in_reach & (edge == edge.max(where=in_reach, initial=-np.inf)))
        return index, _CLOSEST + int(furthest_best.max(initial=0))

    def _chase(self) -> int:
        """The speed that it takes to gain on a quarry that is running."""
        quarry = self.foes[self._quarry[0]].ship
        running = self.ship.at.range_to(quarry.at.ahead(quarry.heading)) > self.ship.at.range_to(quarry.at)
        return (quarry.speed + 2) * running

    def _is_hurried(self) -> bool:
        return self.errand.hurried if self.errand else bool(self.foes) and self._chase() > self.helm.slowest + 4

    def _fire_to_come(self) -> float:
        """Next round, if the range keeps closing."""
        ranges = Poses.of(self.ship).range_to(self.there)
        closer = np.maximum(ranges - self.ship.speed - 4, 1)
        return float(sum(foe.theirs.at_best(each) for foe, each in zip(self.foes, closer, strict=True)))

    @cached_property
    def _wants_a_push(self) -> bool:
        """Weighed only for a ship that is short of maneuvers."""
        if not self.helm.may_push or self.helm.maneuvers > 1:
            return False
        pushed = helm_of(self.view, self.ship, class_gained=1)
        if pushed.maneuvers <= self.helm.maneuvers:
            return False
        ends, best = move_ends_of(self.ship, pushed), float(self.scored[1].max())
        deal, take = self.exchange(ends.poses)
        loss = self._cost_of(take) + self.evasion.missiles
        return float((deal.max(axis=1, initial=0) - loss + self.posture(ends)).max()) - best > _WORTH_A_PUSH * self.unit

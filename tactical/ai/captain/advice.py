"""The helmsman's advice to a person: its best moves with a true reason for each, and where any move would lead."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice

from tactical.ai.captain.errands import after_moving
from tactical.ai.captain.firing_geometry import Poses
from tactical.ai.captain.harm_by_range import HarmByRange, batteries, harm_by_range
from tactical.ai.captain.helm import Foe, Helmsman
from tactical.battle.legs import maneuvers, trace
from tactical.battle.orders import Move
from tactical.battle.ship import Ship
from tactical.hexes import Arc
from tactical.rules.fire.expected_harm import harm_per_hit
from tactical.rules.fire.gunnery import why_not, why_silent
from tactical.rules.sensors.tracking import is_tracked
from tactical.rules.sight import declare_passing, sight


@dataclass(frozen=True, slots=True)
class Plan:
    move: Move
    reason: str


@dataclass(frozen=True, slots=True)
class Outlook:
    """Where a move leaves a ship, if enemies yet to move hold their course."""

    target: str | None
    range: int
    arc: Arc
    mounts: int
    """How many bear on the target."""
    deal: float
    take: float
    """Harm to expect from guns this round, shields aside."""


class Adviser(Helmsman):
    def plans(self, wanted: int) -> list[Plan]:
        return [Plan(move, self._reason(move)) for move in islice(self.moves(), wanted)]

    def _after(self, move: Move) -> Ship:
        _, at, heading = trace(self.ship.at, self.ship.heading, move.legs)
        passing = declare_passing(self.view, self.ship, at, move.half, move.facing)
        speed = self.ship.speed if self.helm.halt else move.speed
        return replace(
            self.ship, at=at, heading=heading, speed=speed, motion=self.ship.motion._replace(passing=passing)
        )

    def _foe_after_moving(self, index: int) -> Ship:
        foe = self.foes[index].ship
        return replace(foe, at=after_moving(foe).at)

    def _target_from(self, ship: Ship) -> int:
        """The foe that it would fire on from there, or else the one that it is closing with."""
        (deal,), _ = self.exchange(Poses.of(ship))
        return int(deal.argmax()) if deal.any() else self._quarry[0]

    @cached_property
    def _unweighed(self) -> list[Foe]:
        """With plain harm, shields and importance aside."""
        view = self.view

        def bare(attacker: Ship, target: Ship) -> HarmByRange:
            return harm_by_range(view, attacker, batteries(view, attacker), target, partial(harm_per_hit, view, target))

        return [Foe(foe.ship, bare(self.ship, foe.ship), bare(foe.ship, self.ship)) for foe in self.foes]

    def outlook(self, move: Move) -> Outlook:
        if not self.foes:
            return Outlook(None, 0, Arc.FORWARD, 0, 0, 0)
        view, ship = self.view, self._after(move)
        (deal,), (take,) = self.exchange(Poses.of(ship), self._unweighed)
        index = self._target_from(ship)
        target = self._foe_after_moving(index)
        seen = sight(view.terms.chart, ship, target)
        ready = [index for index in ship.design.mounts if not why_silent(ship, index)]
        mounts = sum(not why_not(view, ship, index, target, seen) for index in ready)
        return Outlook(target.id, seen.range, seen.arcs[0], mounts, min(1, deal[index]), min(1, take.sum()))

    def _reason(self, move: Move) -> str:
        ship, after = self.ship, self._after(move)
        if after.speed == ship.speed and not (maneuvers(move.legs) or move.check) and self.evasion.holding_helps:
            return "keep network" if ship.defenses.cloud else "keep chaff"
        if self.errand or not self.foes:
            return self.errand.reason if self.errand else "stand by"
        (deal,), (take,) = self.exchange(Poses.of(after))
        foe = self._foe_after_moving(self._target_from(after))
        gained = ship.at.range_to(foe.at) - after.at.range_to(foe.at)
        if self._is_bleeding() and gained < 0:
            return "bleed shield"
        if not deal.any():
            return (
                "close in" if gained > 0 else "stay clear" if self._fire_to_come() and not take.any() else "come about"
            )
        if not is_tracked(self.view, ship.side, foe.id):
            return f"hunt {foe.id}"
        if after.at == foe.at:
            return f"overrun {foe.id}"
        if not take.any() and all(each.ship.this_round.moved for each in self.foes):
            return f"safe shot at {foe.id}"
        side = {Arc.FORWARD: "bow guns", Arc.AFT: "aft guns"}.get(after.at.arc_to(foe.at, after.heading), "broadside")
        return f"{side} on {foe.id}"

"""What each weapon did in a battle, in terms that hold under either damage model."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tactical.battle import events as ev
from tactical.battle.apply import apply
from tactical.battle.setup import Setup
from tactical.battle.ship import Status
from tactical.battle.state import State
from tactical.catalog.rows import Mode
from tactical.damage import resolver_of
from tactical.rules.fire.volleys import squadron_weapons
from tactical.rules.flights import SALVO

_LAST_OF_ITS_FIGHT = 0.01
"""A ship on the very brink still has this much, for the hit that finishes it."""


class Source(NamedTuple):
    """A ship's weapons of one kind. Besides guns and ordnance there are `collision` and `explosion`."""

    side: int
    ship: str
    weapon: str
    """As the log names it."""


@dataclass(slots=True)
class WeaponTally:
    shots: int = 0
    hits: int = 0
    """At ships, decoys and missiles alike. A flight or a squadron rolls once, but each missile or gun is a shot."""
    shield_points: int = 0
    """What enemy shields soaked up."""
    damage: float = 0
    """The share of each enemy's fight that it took away, times that enemy's hull points. Overkill is not counted."""

    def __add__(self, other: "WeaponTally") -> "WeaponTally":
        return WeaponTally(
            self.shots + other.shots,
            self.hits + other.hits,
            self.shield_points + other.shield_points,
            self.damage + other.damage,
        )


def weapon_tallies(setup: Setup, records: Iterable[ev.Record]) -> dict[Source, WeaponTally]:
    """From all of a battle's records, both sides' secrets included. In the order that the weapons were first used."""
    scorer = _Scorer(State.opening(setup))
    for event, _ in records:
        scorer.follow(event)
    scorer.settle()
    return dict(scorer.tallies)


class _Landing(NamedTuple):
    """An enemy's hit, while its effects are still coming."""

    tally: WeaponTally
    target: str
    strength_before: float


class _Scorer:
    def __init__(self, state: State) -> None:
        self.state = state
        self.tallies = defaultdict[Source, WeaponTally](WeaponTally)
        self.landing: _Landing | None = None
        self.last_harm: dict[str, WeaponTally] = {}
        """For each ship, the enemy weapon that last harmed it in this turn."""

    def follow(self, event: ev.Event) -> None:
        state = self.state
        match event:
            case ev.TurnBegan():
                self.settle()
                self.last_harm.clear()
            case ev.DebrisCrossed() | ev.CraftSplit() | ev.CraftJoined():
                self.settle()  # what follows may change a ship's strength, and is no part of the last hit
            case ev.HitLanded() if event.attacker:  # with none, it is debris, or a wrecked weapon set off by this hit
                self.settle()
                if state.ships[event.attacker].side != state.ships[event.ship].side:
                    tally = self._tally(event.attacker, event.weapon)
                    self.landing = _Landing(tally, event.ship, _strength(state, event.ship))
            case ev.SystemFailed() | ev.CrewLost() | ev.BoxesFilled() | ev.CompartmentDestroyed() if self.landing:
                self.last_harm[self.landing.target] = self.landing.tally
            case ev.ShipBeaten(status=Status.STRUCK | Status.DESTROYED) if event.ship in self.last_harm:
                # A ship that can neither fight nor run gives up with its hull sound. That too is the hit's doing.
                self.settle()
                self.last_harm.pop(event.ship).damage += _strength(state, event.ship)
            case ev.ShieldStruck() if self.landing:
                self.landing.tally.shield_points += event.stored
            case ev.Fired():
                ship = state.ships[event.ship]
                mounts = [ship.design.mounts[each] for each in event.mounts]
                guns = squadron_weapons(ship.craft, Mode(event.mode), sum(mount.barrels for mount in mounts))
                together = guns if ship.craft > 1 and mounts[0].weapon.punch else 0
                self._count(event.ship, mounts[0].weapon.name, event.rolls, len(event.hits), together)
            case ev.SalvoAttacked():
                salvo = state.salvos[event.salvo]
                together = salvo.count if salvo.count > SALVO else 0
                self._count(salvo.ship, state.missiles_in(salvo).name, event.rolls, len(event.hits), together)
            case ev.MineAttacked():
                marker = state.markers[event.marker]
                self._count(marker.ship, state.missiles_in(marker).name, [event.roll], 0, 0)
        apply(state, event)

    def settle(self) -> None:
        if self.landing:
            tally, target, before = self.landing
            tally.damage += max(0, before - _strength(self.state, target))
            self.landing = None

    def _tally(self, ship: str, weapon: str) -> WeaponTally:
        return self.tallies[Source(self.state.ships[ship].side, ship, weapon)]

    def _count(self, ship: str, weapon: str, rolls: Sequence[ev.AttackRoll], queued: int, together: int) -> None:
        """`together` is how many shots the rolls stand for, if they are a flight's or a squadron's."""
        hits = queued if together else sum(roll.check.passed for roll in rolls)
        tally = self._tally(ship, weapon)
        tally.shots += max(hits, together or len(rolls))
        tally.hits += hits


def _strength(state: State, ship_id: str) -> float:
    """The hull points of a ship or squadron, less the share of its fight that it has lost."""
    ship = state.ships[ship_id]
    verdict = resolver_of(state).status(ship)
    left = max(_LAST_OF_ITS_FIGHT, verdict.fight_left) if verdict.status is Status.ACTIVE else 0
    return ship.design.hull.hull_points * ship.craft * left

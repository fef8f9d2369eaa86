"""How a battle came out, and what a batch of them adds up to."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import Any

import numpy as np

from tactical.ai.chance import forecast
from tactical.battle.events import Record, TriggerFired
from tactical.battle.setup import SIDES, Deployment, Setup
from tactical.battle.ship import Ship, Status
from tactical.battle.state import Outcome, State
from tactical.report.weapon_tally import weapon_tallies
from tactical.ships.design import Design

Muster = str | tuple[int, str]
_FATES = (Status.ACTIVE, Status.WITHDRAWN, Status.STRUCK, Status.CAPTURED, Status.DESTROYED)
_Z95 = 1.96


@dataclass(frozen=True, slots=True)
class BattleResult:
    outcome: Outcome
    rounds: int
    fighting_rounds: int
    """From the first shot or launch, that round included."""
    events: Counter[str]
    fates: Counter[tuple[Muster, Status]]
    weapons: Counter[tuple[int, str, str]]
    """By side, weapon, and figure of its tally."""

    @classmethod
    def of(cls, setup: Setup, ended: State, records: Sequence[Record]) -> "BattleResult":
        assert ended.outcome is not None
        fighting_rounds = ended.round + 1 - (ended.first_shot_in or ended.round + 1)
        events = Counter([event.kind for event, _ in records])
        return cls(
            ended.outcome, ended.round, fighting_rounds, events, _fates(setup, ended, records), _weapons(setup, records)
        )


def _muster_of(ship: Deployment | Ship, design: Design) -> Muster:
    """Each ship is counted by itself, but a side's like small craft together, since their squadrons split and join."""
    return (ship.side, design.name) if design.forms_squadrons else ship.id


def _musters(setup: Setup) -> dict[Muster, list[Deployment]]:
    musters: dict[Muster, list[Deployment]] = defaultdict(list)
    for ship in (*setup.ships, *setup.reserves):
        musters[_muster_of(ship, setup.designs[ship.design])].append(ship)
    return musters


def _fates(setup: Setup, ended: State, records: Sequence[Record]) -> Counter[tuple[Muster, Status]]:
    """A trigger's ships go by their keys, since their marks vary. Those that never came are unharmed."""
    fates: Counter[tuple[Muster, Status]] = Counter()
    waiting, keys = list(setup.triggers), dict[Muster, Muster]()
    for event in (event for event, _ in records if isinstance(event, TriggerFired)):
        fired = waiting.pop(event.trigger)
        waiting = [each for each in waiting if each.id not in fired.cancels]
        keys |= zip(event.marks, (each.id for each in fired.ships), strict=True)
    for ship in (*ended.ships.values(), *ended.reserves.values()):
        muster = _muster_of(ship, ship.design)
        muster = keys.get(muster, muster)
        fates[muster, ship.status if ship.status in _FATES else Status.ACTIVE] += ship.craft
        fates[muster, Status.DESTROYED] += ship.damage.craft_lost
    return +fates


def _weapons(setup: Setup, records: Sequence[Record]) -> Counter[tuple[int, str, str]]:
    figures: Counter[tuple[int, str, str]] = Counter()
    for (side, _, weapon), tally in weapon_tallies(setup, records).items():
        for figure in ("shots", "hits", "shield_points", "damage"):
            figures[side, weapon, figure] += getattr(tally, figure)
    return figures


@dataclass(frozen=True, slots=True)
class Totals:
    """Takes no more room for a million battles than for ten. Adding makes a new one, so Ctrl+C cannot tear it."""

    winners: Counter[int | None] = field(default_factory=Counter)
    timeouts: int = 0
    by_objective: int = 0
    rounds: Counter[int] = field(default_factory=Counter)
    fighting_rounds: Counter[int] = field(default_factory=Counter)
    events: Counter[str] = field(default_factory=Counter)
    fates: Counter[tuple[Muster, Status]] = field(default_factory=Counter)
    weapons: Counter[tuple[int, str, str]] = field(default_factory=Counter)

    @property
    def battles(self) -> int:
        return self.winners.total()

    def including(self, result: BattleResult) -> "Totals":
        return Totals(
            self.winners + Counter([result.outcome.winner]),
            self.timeouts + result.outcome.timed_out,
            self.by_objective + (result.outcome.objective is not None),
            self.rounds + Counter([result.rounds]),
            self.fighting_rounds + Counter([result.fighting_rounds]),
            self.events + result.events,
            self.fates + result.fates,
            self.weapons + result.weapons,
        )

    def summary(self, setup: Setup) -> dict[str, Any]:
        """What `simulate --json` prints. There must have been a battle."""
        sides = dict(enumerate(setup.terms.sides))
        return {
            "battles": self.battles,
            "wins": {name: self.winners[side] for side, name in sides.items()},
            "draws": self.winners[None],
            "win_rates": {name: self._rate(side) for side, name in sides.items()},
            "draw_rate": self._rate(None),
            "forecast": round(forecast(setup), 4),
            "timeouts": self.timeouts,
            "by_objective": self.by_objective,
            "rounds": _spread(self.rounds),
            "fighting_rounds": _spread(self.fighting_rounds),
            "histogram": [{"rounds": rounds, "battles": battles} for rounds, battles in sorted(self.rounds.items())],
            "ships": [self._survival(setup, muster, ships) for muster, ships in _musters(setup).items()],
            "weapons": [weapon for side in SIDES for weapon in self._weapons_of(side, sides[side])],
            "events": dict(sorted(self.events.items())),
        }

    def _rate(self, winner: int | None) -> dict[str, float]:
        rate = self.winners[winner] / self.battles
        low, high = wilson(rate, self.battles)
        return {"rate": round(rate, 4), "low": round(low, 4), "high": round(high, 4)}

    def _survival(self, setup: Setup, muster: Muster, ships: list[Deployment]) -> dict[str, Any]:
        first, craft = ships[0], sum(each.craft for each in ships)
        fates = {fate.value: self.fates[muster, fate] for fate in _FATES}
        return {
            "ids": [each.id for each in ships if each in setup.ships],
            "name": first.name if len(ships) == 1 else setup.designs[first.design].name,
            "side": setup.terms.sides[first.side],
            "craft": craft,
            "survival": round((fates[Status.ACTIVE] + fates[Status.WITHDRAWN]) / (craft * self.battles), 4),
            "fates": fates,
        }

    def _weapons_of(self, side: int, side_name: str) -> list[dict[str, Any]]:
        damage = {weapon: self.weapons[side, weapon, "damage"] for owner, weapon, _ in self.weapons if owner == side}
        return [
            {
                "side": side_name,
                "name": weapon,
                **{figure: self.weapons[side, weapon, figure] for figure in ("shots", "hits", "shield_points")},
                "damage": round(damage[weapon], 1),
                "share": round(damage[weapon] / (sum(damage.values()) or 1), 4),
            }
            for weapon in sorted(damage, key=lambda weapon: (-damage[weapon], weapon))
        ]


def wilson(rate: float, battles: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate seen in so many battles. Unlike the usual one, it is sound near 0 and 1."""
    pull = _Z95**2 / battles
    middle, reach = rate + pull / 2, sqrt(pull * rate * (1 - rate) + pull**2 / 4)
    return max(0, (middle - reach) / (1 + pull)), min(1, (middle + reach) / (1 + pull))


def _spread(counts: Counter[int]) -> dict[str, float]:
    rounds = list(counts.elements())
    return {"median": float(np.median(rounds)), "p90": round(float(np.percentile(rounds, 90)), 1)}

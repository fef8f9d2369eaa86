"""The admiral's missiles: one wave at one ship, timed to arrive together and so outnumber the guns that guard it."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from tactical.ai.admiral.jinks import has_no_next_check
from tactical.ai.admiral.worth import AdmiralsAppraisal
from tactical.ai.captain import ordnance
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.attack_value import salvo_harm
from tactical.ai.captain.evasion import with_jink_of
from tactical.ai.captain.ordnance import is_fair_game, longest_run
from tactical.battle.decisions import LaunchDecision, Rack
from tactical.battle.orders import Launch, LaunchOrder
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State
from tactical.checks import total
from tactical.posts import gunner_of
from tactical.rules.defenses import network
from tactical.rules.fire.gunnery import why_not, why_silent
from tactical.rules.fire.modifiers import gun_modifiers
from tactical.rules.fire.mounts import barrels_ready
from tactical.rules.fire.volleys import chances_by_mode
from tactical.rules.flights import FLIGHT, SALVO
from tactical.rules.ordnance.flight_paths import rounds_to_arrive
from tactical.rules.ordnance.launch import on_the_rail
from tactical.rules.sight import sight

_TARGETS_WEIGHED = 5
_FIT_TO_WAIT = 0.6
"""A ship with less fight left than this may not live to launch later."""
_TO_BEAT_IT, _LEAST_THROUGH = 0.8, 0.5
_OUTNUMBER = 1.5
"""A wave this many times what the guns can stop is worth sending by itself."""


class _Part(NamedTuple):
    """What one rack could add to a wave."""

    rack: Rack
    salvo: Salvo
    rounds: int
    harm: float


def launch(view: State, decision: LaunchDecision) -> LaunchOrder:
    """The racks that can join the wave go at its target, until that has enough. Some wait for the others."""
    view = _with_next_jinks(view, decision)
    appraisal = AdmiralsAppraisal(view)
    fleet, enemies = appraisal.fleets[decision.side], appraisal.fleets[enemy_of(decision.side)]
    nearest = sorted(enemies, key=lambda enemy: min(ship.at.range_to(enemy.at) for ship in fleet))[:_TARGETS_WEIGHED]
    waves = [wave for enemy in nearest if (wave := _Wave(appraisal, decision, enemy)).parts]
    if not waves:
        return ordnance.launch(view, decision)
    wave = max(waves, key=_Wave.value)
    waiting = wave.waiting()
    going = tuple(rack for rack in decision.racks if rack not in waiting)
    return ordnance.launch(view, replace(decision, racks=going), wave.target.id, wave.enough())


def _with_next_jinks(view: State, decision: LaunchDecision) -> State:
    """Missiles meet next round's jink, and a ship that has spent its check in this round cannot make one."""
    loads = (view.ships[rack.ship].design.loads[rack.load][1] for rack in decision.racks)
    if any(load.propulsion.instant or load.propulsion.kind == "bomb" for load in loads):
        return view
    then = view.copy()
    for enemy in view.fleet(enemy_of(decision.side)):
        then.ships[enemy.id] = with_jink_of(enemy, int(not has_no_next_check(view, enemy)))
    return then


class _Wave:
    def __init__(self, appraisal: Appraisal, decision: LaunchDecision, target: Ship) -> None:
        self.appraisal, self.target, view = appraisal, target, appraisal.view
        self.parts = [part for rack in decision.racks if (part := _part(view, rack, target))]
        self.flying = network.inbound(view, target) if self.parts else []
        self.arriving: Counter[int | None] = Counter()
        """Missiles, by the rounds until they arrive."""
        for salvo in self.flying:
            self.arriving[rounds_to_arrive(view, salvo)] += salvo.count
        for part in self.parts:
            self.arriving[part.rounds] += part.salvo.count
        self.guard = _shot_down(appraisal, self.parts[0].salvo, target) if self.parts else 0

    def value(self) -> float:
        view, target = self.appraisal.view, self.target.id
        needed = self.appraisal.fight_left[target] - sum(salvo_harm(view, salvo) for salvo in self.flying)
        harm = sum(part.harm * self._through(self.arriving[part.rounds]) / part.rounds for part in self.parts)
        return round(min(harm, needed) * self.appraisal.importance(target), 9)

    def enough(self) -> float:
        """The harm to send, as a share of the target's fight, allowing for what its guards will shoot down."""
        return _TO_BEAT_IT / max(_LEAST_THROUGH, self._through(max(self.arriving.values())))

    def waiting(self) -> list[Rack]:
        """Near ships let far ones launch first, if alone their last missiles would only be shot down."""
        if not self.arriving[2] or self.arriving[1] > _OUTNUMBER * self.guard:
            return []
        return [
            part.rack
            for part in self.parts
            if part.rounds == 1 and part.rack.left <= 2 * part.rack.rate
            if self.appraisal.fight_left[part.rack.ship] >= _FIT_TO_WAIT
        ]

    def _through(self, missiles: int) -> float:
        return missiles / (missiles + self.guard)


def _part(view: State, rack: Rack, target: Ship) -> _Part | None:
    ship = view.ships[rack.ship]
    load = ship.design.loads[rack.load][1]
    if target.id not in rack.targets or not load.flies or load.boards or not is_fair_game(view, ship, load, target):
        return None
    salvo = on_the_rail(view, Launch(rack.ship, rack.load, min(rack.left, rack.rate), target.id))
    rounds = rounds_to_arrive(view, salvo)
    if rounds is None or rounds > longest_run(view, salvo) or salvo.count >= FLIGHT:  # a flight is a wave by itself
        return None
    one_salvo = replace(salvo, count=min(salvo.count, SALVO))
    return _Part(rack, salvo, rounds, salvo_harm(view, one_salvo) * salvo.count / one_salvo.count)


def _shot_down(appraisal: Appraisal, salvo: Salvo, target: Ship) -> float:
    """How many missiles the target and its friends can expect to stop in the round that they arrive."""
    view, arrived, stopped = appraisal.view, replace(salvo, at=target.at, arrived=True), 0.0
    for ship in appraisal.fleets[target.side]:
        seen = sight(view.terms.chart, ship, arrived)
        for mount in ship.design.mounts:
            if not (why_silent(ship, mount) or why_not(view, ship, mount, arrived, seen)):
                steps = total(gun_modifiers(view, ship, mount, arrived, seen))
                barrels = barrels_ready(view, ship, mount)
                modes = chances_by_mode(ship.design, mount, barrels, ship.craft, gunner_of(ship, mount).score, steps)
                stopped += max(sum(chances.hits) for _, chances in modes)
    return stopped

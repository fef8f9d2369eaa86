"""Trying orders on what one side could see, with the captain giving every order that follows."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from tactical.ai import captain
from tactical.battle.decisions import Decision
from tactical.battle.orders import IllegalOrder, Order
from tactical.battle.referee import Referee
from tactical.battle.state import State, Step, Track, Turn
from tactical.battle.view import view_for
from tactical.dice import Dice, SeededDice
from tactical.engine import begin_turn, carry_out, check_order
from tactical.lab.review.even_dice import MiddlingDice
from tactical.rules.sensors.sensor_checks import sensor_sets

_STEPS = {step: number for number, step in enumerate(Step)}


class Rehearsal:
    """One order, played out any number of times."""

    def __init__(self, view: State, side: int, order: Order) -> None:
        self._start, self._side, self.order = _tracked_by_the_enemy(view, side), side, order
        self._script: dict[tuple[int, int | None, Turn | None], Order] = {}
        """The captain's thought costs far more than the dice, so it gives the same order again wherever it can."""

    def with_middling_dice(self, until: Step) -> State:
        return self._played(lambda _: MiddlingDice(), until)

    def with_dice(self, seed: int, until: Step) -> State:
        """Each turn has dice of its own, so that two orders meet the same luck even if one takes more rolls."""

        def dice_for(state: State) -> Dice:
            assert state.turn is not None
            key = (state.round, len(state.agenda), _STEPS[state.turn.step])
            return SeededDice(seed, int.from_bytes(bytes(each % 256 for each in key)) << 32)

        return self._played(dice_for, until)

    def _played(self, dice_for: Callable[[State], Dice], until: Step) -> State:
        """The side's view once that step has next begun."""
        state = self._start.copy()
        referee = Referee(state, dice_for(state))
        carry_out(referee, self.order)
        while state.outcome is None:
            decision = begin_turn(referee)
            if state.turn and state.turn.step is until:
                break
            referee.dice = dice_for(state)
            carry_out(referee, self._answer(state, decision) if decision else None)
        return view_for(state, self._side)

    def _answer(self, state: State, decision: Decision) -> Order:
        key = (state.round, state.edge, state.turn)
        if order := self._script.get(key):
            with suppress(IllegalOrder):
                check_order(state, decision, order)
                return order
        order = captain.decide(view_for(state, decision.side), decision)
        if not order.give_up:
            self._script[key] = order
        return order


def _tracked_by_the_enemy(view: State, side: int) -> State:
    """The enemy's tracks are secret, so it is taken to have one on each ship that its sensors reach."""
    if not view.terms.sensors:
        return view
    tracks = []
    for ship in view.fleet(side):
        sensors = (sensor for enemy in view.enemies_of(ship) for sensor in sensor_sets(view, enemy))
        for sensor in sensors:
            if (steps := sensor.row.targeting_steps) is not None and sensor.reaches(view, ship.at):
                tracker = sensor.ship
                tracks.append(
                    Track(ship=tracker.id, sensor=sensor.id, target=ship.id, targeting=steps, trouble=tracker.trouble)
                )
                break
    return replace(view, tracks=(*view.tracks, *tracks))

"""The sequence of play. The engine works through the round's agenda until it needs an order."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, Protocol

from tactical.battle import events as ev
from tactical.battle.decisions import Decision
from tactical.battle.orders import (
    DeployOrder,
    FireOrder,
    IllegalOrder,
    LaunchOrder,
    MoveOrder,
    Order,
    PowerOrder,
    RepairOrder,
    SpecialOrder,
)
from tactical.battle.referee import Referee
from tactical.battle.setup import enemy_of
from tactical.battle.state import State, Step, Turn
from tactical.battle.view import view_for
from tactical.dice import Dice
from tactical.rules import (
    abandoning,
    breaking_off,
    edge,
    giving_up,
    hits,
    moves,
    objectives,
    officers,
    repair,
    triggers,
    victory,
)
from tactical.rules.fire import gunnery
from tactical.rules.movement import cables, tractors
from tactical.rules.ordnance import deployment, launch, mines, missiles
from tactical.rules.power import sharing
from tactical.rules.sensors import probes, tracking
from tactical.rules.special_orders import boarding, carriers, offers


class OrderRules(Protocol):
    """What a rules module offers for a step that takes orders."""

    def ask(self, state: State, step: Step, side: int) -> Decision | None:
        """What the side may do, or None if it has nothing to decide."""

    def check(self, state: State, decision: Any, order: Any) -> None:
        """Raise IllegalOrder if the order breaks a rule."""

    def carry_out(self, referee: Referee, step: Step, side: int, order: Any) -> None: ...


class _Ordered(NamedTuple):
    rules: OrderRules
    no_order: Order
    """What a side that is not asked does. Any order for the step is of its class."""


ROUND = (
    *(Step.POWER, Step.SENSORS, Step.MOVE_HEAVY, Step.MOVE_MEDIUM, Step.MOVE_SMALL, Step.PULL, Step.MOVE_MISSILES),
    *(Step.FIRE_BEAMS, Step.DAMAGE, Step.SHAKE_OFF, Step.FIRE_SPECIAL, Step.DAMAGE),
    *(Step.COUNTER_MISSILES_ATTACK, Step.DAMAGE),
    *(Step.MISSILES_ATTACK, Step.DAMAGE, Step.BOMBS, Step.DAMAGE, Step.END_FIRE),
    *(Step.LAUNCH, Step.LAUNCH_DAMAGE, Step.DEPLOY, Step.REPAIR),
    *(Step.SPECIAL, Step.CLOSE_QUARTERS, Step.CLEAR_MINES, Step.END_ROUND),
)
"""What follows the edge."""

_ORDERED = {
    Step.POWER: _Ordered(sharing, PowerOrder()),
    Step.MOVE_ON: _Ordered(moves, MoveOrder()),
    Step.MOVE_HEAVY: _Ordered(moves, MoveOrder()),
    Step.MOVE_MEDIUM: _Ordered(moves, MoveOrder()),
    Step.MOVE_SMALL: _Ordered(moves, MoveOrder()),
    Step.FIRE_BEAMS: _Ordered(gunnery, FireOrder()),
    Step.FIRE_SPECIAL: _Ordered(gunnery, FireOrder()),
    Step.LAUNCH: _Ordered(launch, LaunchOrder()),
    Step.BOMBS: _Ordered(launch, LaunchOrder()),
    Step.DEPLOY: _Ordered(deployment, DeployOrder()),
    Step.SPECIAL: _Ordered(offers, SpecialOrder()),
    Step.REPAIR: _Ordered(repair, RepairOrder()),
}
ORDERED_STEPS = frozenset(_ORDERED)


def _plan_round(referee: Referee) -> None:
    triggers.fire(referee, referee.state.ships)
    objectives.bring_reinforcements(referee)
    carriers.rearm(referee)
    officers.begin_round(referee)
    referee.emit(ev.Planned(_agenda(edge.contest(referee))))


@cache
def _agenda(has_the_edge: int) -> tuple[Turn, ...]:
    sides = (enemy_of(has_the_edge), has_the_edge)
    return tuple(Turn(step, side) for step in ROUND for side in (sides if step in _ORDERED else [None]))


def _pull(referee: Referee) -> None:
    moves.drift(referee)
    tractors.exert_pulls(referee)
    cables.reel(referee)


def _move_ordnance(referee: Referee) -> None:
    probes.fly(referee)
    missiles.fly(referee)
    tracking.drop_lost_tracks(referee)


def _close_quarters(referee: Referee) -> None:
    offers.count_down(referee)
    boarding.fight(referee)
    tractors.end_broken_locks(referee)


def _end_round(referee: Referee) -> None:
    repair.bleed_capacitors(referee)
    sharing.store_spare(referee)
    deployment.expire(referee)
    tracking.drop_lost_tracks(referee)
    breaking_off.count_down(referee)
    if referee.state.outcome is None:
        victory.close_round(referee)


_AUTOMATIC: dict[Step, Callable[[Referee], None]] = {
    Step.EDGE: _plan_round,
    Step.PULL: _pull,
    Step.SHAKE_OFF: tractors.shake_off,
    Step.SENSORS: tracking.sweep,
    Step.MOVE_MISSILES: _move_ordnance,
    Step.COUNTER_MISSILES_ATTACK: missiles.counter_missiles_attack,
    Step.END_FIRE: tracking.drop_lost_tracks,
    Step.LAUNCH_DAMAGE: hits.land,
    Step.CLOSE_QUARTERS: _close_quarters,
    Step.CLEAR_MINES: mines.clear,
    Step.MISSILES_ATTACK: missiles.attack,
    Step.DAMAGE: hits.land,
    Step.END_ROUND: _end_round,
}


@dataclass(frozen=True, slots=True)
class JournalEntry:
    """An order and all that followed from it, up to the next decision. The opening has no order."""

    order: Order | None
    records: tuple[ev.Record, ...]
    dice_position: int


_turn_began = cache(ev.TurnBegan)
"""Half of all events are these same few."""


def decision_in(state: State) -> Decision | None:
    """What a state, or the view of the side concerned, is waiting for."""
    if not state.waiting or state.turn is None or state.turn.side is None:
        return None
    return _ORDERED[state.turn.step].rules.ask(state, state.turn.step, state.turn.side)


def no_order_in(state: State) -> Order:
    """The answer to that decision which holds course and fire."""
    assert state.turn is not None
    return _ORDERED[state.turn.step].no_order


def begin_turn(referee: Referee) -> Decision | None:
    """Take the next turn off the agenda, in a new round if need be, and give its decision if it has one."""
    state = referee.state
    if not state.agenda:
        referee.emit(ev.RoundBegan(state.round + 1))
        referee.emit(ev.Planned((Turn(Step.EDGE),)))
    turn = state.agenda[0]
    decision = None if turn.side is None else _ORDERED[turn.step].rules.ask(state, turn.step, turn.side)
    referee.emit(_turn_began(turn, decision is not None))
    return decision


def check_order(state: State, decision: Decision, order: Order) -> None:
    """Raise IllegalOrder unless the order answers the decision."""
    assert state.turn is not None
    rules, no_order = _ORDERED[state.turn.step]
    expected = type(no_order)
    if not isinstance(order, expected):
        raise IllegalOrder(f"This step takes a {expected.__name__}, not a {type(order).__name__}.")
    rules.check(state, decision, order)


def carry_out(referee: Referee, order: Order | None) -> None:
    """Play the turn that has begun, and no more. The order must be legal; with none, ships hold course and fire."""
    assert referee.state.turn is not None
    (step, side), before = referee.state.turn, len(referee.records)
    ships_before = dict(referee.state.ships) if referee.state.triggers else {}
    if side is None:
        _AUTOMATIC[step](referee)
    elif order and order.give_up == "concede":
        giving_up.concede(referee, side)
    else:
        rules, no_order = _ORDERED[step]
        rules.carry_out(referee, step, side, order or no_order)
        if order and order.review_power and side not in referee.state.power_reviews:
            referee.emit(ev.PowerReviewAsked(side))
        if order and order.give_up == "withdraw" and referee.state.outcome is None:
            giving_up.withdraw(referee, side)
    if referee.state.outcome is None and (order or len(referee.records) > before):  # most turns change nothing
        abandoning.abandon_lost_ships(referee, referee.records[before:])
        if referee.state.triggers:
            triggers.fire(referee, ships_before, referee.records[before:])
        victory.end_if_won(referee)


class Battle:
    """A battle under way. Subscribe, then `begin`; after that, `submit` an order for each `decision`."""

    def __init__(self, state: State, dice: Dice) -> None:
        self.state = state
        self.decision = decision_in(state)
        self._dice = dice
        self._subscribers: list[Callable[[JournalEntry], None]] = []

    def subscribe(self, subscriber: Callable[[JournalEntry], None]) -> None:
        self._subscribers.append(subscriber)

    def view(self, side: int | None) -> State:
        return view_for(self.state, side)

    def begin(self) -> None:
        """Play on to the first decision. A battle that is already at one, or is over, stays as it is."""
        if self.decision is None and self.state.outcome is None:
            referee = Referee(self.state, self._dice)
            if self.state.waiting:  # saved at a decision that today's rules would not ask
                carry_out(referee, None)
            self._play_on(referee, None)

    def submit(self, order: Order) -> JournalEntry:
        """Carry out an order and play on to the next decision, or raise IllegalOrder and change nothing."""
        if self.decision is None:
            raise IllegalOrder("The battle is not waiting for an order.")
        check_order(self.state, self.decision, order)
        referee = Referee(self.state, self._dice)
        carry_out(referee, order)
        return self._play_on(referee, order)

    def _play_on(self, referee: Referee, order: Order | None) -> JournalEntry:
        state = self.state
        self.decision = None
        while self.decision is None and state.outcome is None:
            self.decision = begin_turn(referee)
            if self.decision is None:
                carry_out(referee, None)
        entry = JournalEntry(order, tuple(referee.records), self._dice.position)
        for subscriber in self._subscribers:
            subscriber(entry)
        return entry

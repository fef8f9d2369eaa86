"""A player's place in a game: what they may know, and the orders that they may give."""

import asyncio
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tactical.battle.decisions import Decision
from tactical.battle.events import TurnBegan
from tactical.battle.orders import IllegalOrder, Order
from tactical.battle.state import State, Step, Turn
from tactical.battle.view import has_secrets, view_keeping_secrets
from tactical.engine import decision_in
from tactical.play.games import Game
from tactical.play.news import News
from tactical.play.standing_orders import StandingOrders
from tactical.saves.loading import Save

_TAKEN_IN_TURN = (Step.MOVE_HEAVY, Step.MOVE_MEDIUM, Step.MOVE_SMALL, Step.MOVE_ON)
_FIRING = (Step.FIRE_BEAMS, Step.FIRE_SPECIAL)


class NumberedDecision(NamedTuple):
    number: int
    """It counts the seat's own decisions alone, since that the enemy had one can be a secret."""
    decision: Decision


class StaleOrder(IllegalOrder):
    """It answers a decision that is not, or is no longer, the seat's to make."""


class Seat:
    """All that a screen has of a game.

    A seat that commands one side knows what that side knows. One that commands both, or neither, knows everything.
    A guest's seat is told nothing about the save, which is on the host's disk.
    """

    def __init__(self, game: Game, sides: tuple[int, ...], guest: bool = False) -> None:
        self._game = game
        self._journal = None if guest else game.journal
        self.guest, self.for_keeps = guest, game.for_keeps
        self.sides = sides
        self.news = News(game.header.setup, game.timeline, sides[0] if len(sides) == 1 else None)
        self.names = game.header.names
        self.people = game.people
        self.standing = StandingOrders()

    @property
    def view(self) -> State:
        battle, side = self._game.battle, self.news.side
        return view_keeping_secrets(battle.state, side) if side is not None and self.sealed else battle.view(side)

    @property
    def over(self) -> bool:
        return self._game.decision is None

    @property
    def pending(self) -> NumberedDecision | None:
        """What the game is waiting for, if it is waiting for this seat."""
        decision = self._game.decision
        if decision is None or decision.side not in self.sides:
            return None
        return NumberedDecision(1 + sum(self._game.orders_given[side] for side in self.sides), decision)

    def beats_before_last_order(self) -> int:
        """How much of its news had come by the last decision that it answered."""
        asked = [
            position
            for position, (event, _) in enumerate(self._game.records)
            if isinstance(event, TurnBegan) and event.waiting and event.turn.side in self.sides
        ]
        answered = asked[:-1] if self.pending else asked
        return sum(beat.end <= answered[-1] for beat in self.news.beats) if answered else 0

    def coming(self) -> list[tuple[State, Decision]]:
        """While the enemy acts, what this seat could answer before it leaves the keyboard, each with its view.

        Ruling: it may give its order for the same step now, unless that is a move, and so not see the enemy's first.
        No damage falls between fire and bombs, so it may drop its bombs with its fire.
        Under the sensor rules it may choose its repairs, for which it will not be called.
        """
        (side,), now = self.sides, self.view
        turns = [turn for turn in now.agenda[:1] if turn.side == side and turn.step not in _TAKEN_IN_TURN]
        if now.turn and now.turn.step in _FIRING:
            turns.append(Turn(Step.BOMBS, side))
        if now.terms.sensors and side not in self.standing.reviewing:
            turns.append(Turn(Step.REPAIR, side))
        views = [replace(now.copy(), turn=turn) for turn in dict.fromkeys(turns)]
        return [(view, decision) for view in views if (decision := decision_in(view))]

    def follow(self, pending: NumberedDecision, order: Order | None) -> bool:
        """Submit what the standing orders say, and say whether that has answered the decision."""
        if order is None:
            return False
        try:
            self.submit(pending.number, order)
        except IllegalOrder:  # given ahead, and since made impossible
            return False
        return True

    def submit(self, number: int, order: Order) -> None:
        """An order that is stale or illegal raises, and changes nothing."""
        if (pending := self.pending) is None or pending.number != number:
            raise StaleOrder("The battle has moved on since that order was made.")
        self._game.submit(order)

    def next_order(self) -> asyncio.Future[None]:
        """Done once anyone has given the order that the game is now waiting for."""
        return self._game.next_order()

    def record(self) -> Save:
        """The whole battle, secrets included. It raises PermissionError until the battle has ended."""
        record = self._game.record
        if not self.guest:
            return record
        header = replace(record.header, seed=0, secret_seed=None, tickets=("", ""), origins=())
        return replace(record, header=header, path=Path(), content=None)

    @property
    def sealed(self) -> str:
        """Why the secrets of a battle that has ended are still kept, if they are."""
        game = self._game
        secrets = game.live_secrets if self._journal and game.battle.state.outcome else None
        return secrets.why if secrets else ""

    @property
    def save_trouble(self) -> str:
        return self._journal.trouble if self._journal else ""

    def save_notice(self) -> str:
        """Trouble with the save for as long as it lasts, and a change of file once."""
        return self._journal.news() if self._journal else ""

    def note_aid(self) -> bool:
        """The player is about to be shown a suggestion. Say whether it is the first of an unaided battle."""
        journal = self._journal
        if journal is None or not journal.header.unaided:
            return False
        journal.note_aid()
        return True

    @property
    def win_notice(self) -> str:
        return self._game.win_notice

    def where_saved(self) -> str:
        if self._journal is None or self.save_trouble:
            return ""
        if self.for_keeps:
            return "Saved with the run, in its list of battles."
        return f"Saved as {self._journal.path.stem}, under Replays in the menu."


def seats_at_one_keyboard(game: Game) -> list[Seat]:
    """Two people with secrets get a seat each, and hand over. Any others share one, which may only watch."""
    if len(game.people) > 1 and has_secrets(game.battle.state):
        return [Seat(game, (side,)) for side in game.people]
    return [Seat(game, game.people)]

"""What the players of a hosted battle share besides the game: who is here, and what has been said."""

import asyncio
from collections import deque
from itertools import count
from typing import NamedTuple

from tactical.battle.setup import enemy_of
from tactical.files.words import one_line, printable
from tactical.hosting import limits
from tactical.hosting.allowance import Allowance
from tactical.hosting.shared_review import SharedReview
from tactical.play.games import Game
from tactical.play.seats import Seat


class ChatLine(NamedTuple):
    number: int
    side: int
    name: str
    words: str
    is_spoken: bool
    """If not, the game is telling what that player did, such as leave."""


class Opponent(NamedTuple):
    """All that a player is told of the other."""

    side: int
    name: str
    is_person: bool
    is_here: bool
    has_been_here: bool
    stand_in: str


class Table:
    """Players reach it only through a `Place`."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.chat: deque[ChatLine] = deque(maxlen=limits.CHAT_LINES_KEPT)
        self.review = SharedReview()
        self._numbers = count(1)
        self._change: asyncio.Future[None] | None = None
        self.places = {side: Place(self, side, guest=bool(game.header.tickets[side])) for side in game.people}
        self.guests = [place for place in self.places.values() if place.seat.guest]
        self.host = next((place for place in self.places.values() if not place.seat.guest), None)

    def name_of(self, side: int) -> str:
        header = self.game.header
        return header.names[side] or header.setup.terms.sides[side]

    def tell(self, side: int, words: str, is_spoken: bool = False) -> None:
        self.chat.append(ChatLine(next(self._numbers), side, self.name_of(side), words, is_spoken))
        change, self._change = self._change, None
        if change:
            change.set_result(None)

    def next_change(self) -> asyncio.Future[None]:
        """Done at the next line of the chat. Every coming and going has one."""
        if self._change is None:
            self._change = asyncio.get_running_loop().create_future()
        return asyncio.shield(self._change)


class Place:
    """One player's place at a table. It outlasts their connections, and so do their standing orders."""

    def __init__(self, table: Table, side: int, guest: bool) -> None:
        self._table, self.side, self.name = table, side, table.name_of(side)
        self.seat = Seat(table.game, (side,), guest)
        self.review = table.review
        self.is_here, self.visits = not guest, 0
        self.read = 0
        """The number of the last line of the chat that they have seen."""
        self.ordered_at = self.seat.beats_before_last_order()
        """How many beats they had been shown at the last order of their own, before their present visit."""
        self.has_seen_the_end = False
        self._chatter = Allowance(limits.CHAT_LINES)

    @property
    def opponent(self) -> Opponent:
        side, game = enemy_of(self.side), self._table.game
        if (place := self._table.places.get(side)) is None:
            return Opponent(side, self._table.name_of(side), False, True, True, "")
        has_been_here = place.is_here or place.visits > 0
        return Opponent(side, place.name, True, place.is_here, has_been_here, game.stand_ins.get(side, ""))

    @property
    def chat(self) -> list[ChatLine]:
        return list(self._table.chat)

    def next_change(self) -> asyncio.Future[None]:
        return self._table.next_change()

    def note_chat_read(self) -> None:
        self.read = max((line.number for line in self._table.chat), default=0)

    def say(self, typed: str) -> bool:
        """False if lines are coming too fast, and this one was not sent."""
        words = one_line(printable(typed))[: limits.LONGEST_CHAT_LINE]
        if not words:
            return True
        if not self._chatter.take():
            return False
        self._table.tell(self.side, words, is_spoken=True)
        return True

    def arrive(self) -> None:
        stand_in = self._table.game.stand_ins.get(self.side)
        self._table.game.dismiss_stand_in(self.side)
        self.is_here, self.visits = True, self.visits + 1
        came = "has joined" if self.visits == 1 else "is back"
        self._table.tell(self.side, f"{came}, and takes over from the {stand_in}" if stand_in else came)

    def leave(self, dropped: bool) -> None:
        self.is_here = False
        self._table.tell(self.side, "has lost the connection" if dropped else "has left")

    @property
    def may_seat_a_bot(self) -> bool:
        opponent = self.opponent
        return not (opponent.is_here or opponent.stand_in or self.seat.over)

    def seat_a_bot(self, bot: str) -> None:
        """In the other player's seat, until they come back. Nothing happens if they already have."""
        if self.may_seat_a_bot:
            self._table.game.seat_stand_in(self.opponent.side, bot)
            self._table.tell(self.side, f"has handed {self.opponent.name}'s seat to the {bot}")

    def wait_for_opponent(self) -> None:
        """Take the bot out of their seat again."""
        if bot := self.opponent.stand_in:
            self._table.game.dismiss_stand_in(self.opponent.side)
            self._table.tell(self.side, f"has stopped the {bot}, and waits for {self.opponent.name}")

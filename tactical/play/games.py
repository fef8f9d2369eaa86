"""A battle under way, with the journal that saves it and the bots that play in it."""

import asyncio
from collections import Counter
from functools import cached_property
from typing import Protocol

from tactical.ai import HUMAN, is_bot
from tactical.battle.decisions import Decision
from tactical.battle.events import Record
from tactical.battle.orders import IllegalOrder, Order
from tactical.battle.setup import SIDES
from tactical.battle.state import Outcome, State
from tactical.engine import Battle
from tactical.play import wins
from tactical.play.thinking import Thinker, decide
from tactical.saves.journal import Journal, new_journal, resumed_journal
from tactical.saves.live_secrets import LiveSecrets, live_secrets
from tactical.saves.loading import Save
from tactical.saves.save_format import Header
from tactical.saves.timeline import Timeline


class Script(Protocol):
    """It plays all of a game but the decisions that it leaves to a person."""

    def is_over(self, state: State) -> bool: ...

    def order_for(self, state: State, decision: Decision) -> Order | None:
        """None leaves the decision to the person."""

    def as_given(self, order: Order) -> Order:
        """A person's order, as it is to be carried out."""


class Game:
    """It holds every secret, so people play it through a `Seat`.

    A bot moves only while some seat waits for the next order, so a battle between two bots keeps to its watcher's pace.
    """

    def __init__(
        self,
        header: Header,
        battle: Battle,
        records: list[Record],
        journal: Journal | None,
        thinker: Thinker | None,
        script: Script | None = None,
    ) -> None:
        """With no journal it leaves no save. With no thinker, bots think in a thread."""
        self.header, self.battle, self.records, self.journal = header, battle, records, journal
        self.timeline = Timeline(header.setup, records)
        self.people = tuple(side for side in SIDES if header.players[side] == HUMAN)
        self.orders_given: Counter[int] = Counter()
        self.win_notice = ""
        """Once a person has won a battle that counts."""
        self.for_keeps = False
        """A campaign's battle, which cannot be begun again."""
        self.stand_ins: dict[int, str] = {}
        """The bot that plays a person's side while they are away."""
        self._thinker, self._script = thinker, script
        self._next_order: asyncio.Future[None] | None = None
        if journal:
            battle.subscribe(journal.record)
        battle.subscribe(lambda entry: records.extend(entry.records))
        battle.begin()
        self._follow_the_script()

    @property
    def decision(self) -> Decision | None:
        """None once the battle, or its script, is over."""
        if self._script and self._script.is_over(self.battle.state):
            return None
        return self.battle.decision

    def submit(self, order: Order) -> None:
        """Carry out a person's order, and wake whoever waits for it."""
        if self.decision is None:
            raise IllegalOrder("The battle is not waiting for an order.")
        waiting = self._next_order
        self._carry_out(self._script.as_given(order) if self._script else order)
        self._follow_the_script()
        if waiting:
            waiting.set_result(None)

    def next_order(self) -> asyncio.Future[None]:
        """Done once the present decision is answered. One who gives up waiting does not disturb the others."""
        if self._next_order is None:
            decision = self.battle.decision
            if decision and self._player_of(decision.side) != HUMAN:
                # Not create_task: from Python 3.12 Textual's tasks start eagerly, and a quick bot's would be over
                # before it was stored here, and then be waited on for ever.
                self._next_order = asyncio.Task(self._let_bot_play(decision))
            else:
                self._next_order = asyncio.get_running_loop().create_future()
        return asyncio.shield(self._next_order)

    def seat_stand_in(self, side: int, bot: str) -> None:
        if side in self.stand_ins:
            return
        self.stand_ins[side] = bot
        if self._waits_for(side) and (waiting := self._next_order):
            self._next_order = None
            waiting.set_result(None)  # whoever waits asks again, which starts the bot

    def dismiss_stand_in(self, side: int) -> None:
        """If it is thinking, it gives no order."""
        if self.stand_ins.pop(side, None) and self._waits_for(side):
            self._next_order = None

    def close(self) -> None:
        """A bot that is still thinking gives no order, and other games may have the save."""
        if self._next_order:
            self._next_order.cancel()
            self._next_order = None
        if self.journal:
            self.journal.close()

    @cached_property
    def record(self) -> Save:
        """The whole battle, whether or not the disk has taken it. It is refused until the battle has ended."""
        if self.journal is None or self.battle.state.outcome is None:
            raise PermissionError("The record of a battle is closed until it is over.")
        return self.journal.as_save()

    @cached_property
    def live_secrets(self) -> LiveSecrets | None:
        """Of a finished battle: whether it shares its past with one that is not."""
        return live_secrets(self.record)

    def _follow_the_script(self) -> None:
        while self._script and (decision := self.decision):
            if (order := self._script.order_for(self.battle.state, decision)) is None:
                return
            self.battle.submit(order)

    def _player_of(self, side: int) -> str:
        return self.stand_ins.get(side, self.header.players[side])

    def _waits_for(self, side: int) -> bool:
        return self.battle.decision is not None and self.battle.decision.side == side

    async def _let_bot_play(self, decision: Decision) -> None:
        if self._next_order is not asyncio.current_task():
            return
        bot, view = self._player_of(decision.side), self.battle.view(decision.side)
        if self._thinker:
            order = await self._thinker.order(bot, view, decision)
        else:
            order = await asyncio.to_thread(decide, bot, view, decision)
        if self._next_order is asyncio.current_task():  # or it stood in for someone who has come back
            self._carry_out(order)

    def _carry_out(self, order: Order) -> None:
        decision = self.battle.decision
        self.battle.submit(order)
        assert decision is not None, "the battle would have refused the order"
        self.orders_given[decision.side] += 1
        self._next_order = None
        if self.journal and self.battle.state.outcome:
            self._mark_win(self.journal.header, self.battle.state.outcome)

    def _mark_win(self, header: Header, outcome: Outcome) -> None:
        if (win := wins.win_in(header, outcome)) is None:
            return
        try:
            wins.remember(win)
        except OSError as error:
            self.win_notice = f"This win cannot be marked in the list of scenarios: {error.strerror}."
        else:
            self.win_notice = f"Won {'unaided ' if win.unaided else ''}against the {win.opponent}."


def new_game(header: Header, thinker: Thinker | None = None) -> Game:
    journal = new_journal(header)
    return Game(header, Battle(State.opening(header.setup), journal.dice()), [], journal, thinker)


def resumed_game(save: Save, thinker: Thinker | None = None, players: tuple[str, str] | None = None) -> Game:
    """Go on with a save, with other players if they are given."""
    journal = resumed_journal(save, players)
    return Game(journal.header, Battle(save.state.copy(), journal.dice()), save.records, journal, thinker)


def game_for_keeps(journal: Journal, save: Save | None, thinker: Thinker | None = None) -> Game:
    """In a campaign's own journal, from its save if the battle has begun."""
    state, records = (save.state.copy(), save.records) if save else (State.opening(journal.header.setup), [])
    game = Game(journal.header, Battle(state, journal.dice()), records, journal, thinker)
    game.for_keeps = True
    return game


def unplayable_sides(players: tuple[str, str]) -> list[int]:
    """Those that a save gives to a player's own bot, or to one that this release lacks."""
    return [side for side in SIDES if players[side] != HUMAN and not is_bot(players[side])]

"""The flow of a battle on screen: it shows the news, lets bots think, hands over, and opens a person's draft."""

import asyncio
from collections.abc import Awaitable
from dataclasses import replace
from typing import Any, TypeVar

from tactical.ai import HUMAN
from tactical.battle.decisions import Decision
from tactical.battle.orders import Order
from tactical.battle.setup import SIDES
from tactical.battle.view import has_secrets
from tactical.play.games import Game
from tactical.report.story import Beat
from tactical.ui.battle.handover import Handover
from tactical.ui.board.board import Board
from tactical.ui.board.map import animation
from tactical.ui.board.panels.phases import phase_of
from tactical.ui.drafts import draft_for
from tactical.ui.drafts.draft import Draft
from tactical.ui.drafts.standing import StandingOrders
from tactical.ui.keyboard.repeats import RepeatGuard

T = TypeVar("T")
_LONGEST_SHOW = 6
"""Seconds. More news than fits in this plays faster."""
_TICK_SECONDS = 0.25


class Turns(Board):
    def __init__(self, game: Game, notice: str, resumed: bool) -> None:
        self.game = game
        self.people = [side for side in SIDES if game.header.players[side] == HUMAN]
        self.hot_seat = len(self.people) == 2 and has_secrets(game.battle.state)
        """Two people with something to hide from each other."""
        super().__init__(game.header.setup, game.records, self.people[0] if len(self.people) == 1 else None)
        self.notice, self.veiled = notice, self.hot_seat
        self.standing = StandingOrders()
        self.stop_always = False
        self.review_power = False
        self.thinking: int | None = None
        """For how many ticks a bot, or the suggestions, have been awaited."""
        self.missed: list[Beat] = []
        self._go_on: asyncio.Event | None = None
        """Set while the game is stopped at a phase with nothing to decide."""
        self.repeats = RepeatGuard()
        self._key_spent = True
        """A committing key has been used for something else since the last order."""
        self._last_side: int | None = None
        self._briefings = dict.fromkeys(SIDES, notice)
        self._told_to = {side: len(story.beats()) * resumed for side, story in self.stories.items()}
        self._ordered_at = {
            side: sum(beat.round < game.battle.state.round for beat in self.stories[side].beats()) for side in SIDES
        }
        """How many beats each side had seen at its last order."""
        self.told = self._told_to[self.viewer]
        if resumed and not self.hot_seat:
            self.view = game.battle.view(self.viewer)

    @property
    def stopped(self) -> bool:
        """With no order to give, and waiting for a key: between phases, or at the end."""
        return bool(self._go_on or self.view.outcome)

    def on_mount(self) -> None:
        self.run_worker(self.play_on())

    async def play_on(self) -> None:
        """Run until a person has something to decide, or the battle ends."""
        battle, players = self.game.battle, self.game.header.players
        if self.veiled and battle.decision:
            await self._hand_over(battle.decision.side)
        while True:
            await self._catch_up()
            self.view, decision = battle.view(self.viewer), battle.decision
            if decision is None:
                self.show_result()
                return
            if players[decision.side] != HUMAN:
                round_was = battle.state.round
                battle.submit(await self._awaiting(self.bot_order(decision)))
                self.hurry &= bool(self.people) or battle.state.round == round_was  # a watcher skips a round at a time
            elif self.hot_seat and decision.side != self.viewer:
                await self._hand_over(decision.side)
            else:
                self._ask(await self._awaiting(asyncio.to_thread(self.open_draft, decision)), decision.side)
                return

    async def bot_order(self, decision: Decision) -> Order:
        bot = self.game.header.players[decision.side]
        order: Order = await self.tactical.think(bot, self.game.battle.view(decision.side), decision)
        return order

    def open_draft(self, decision: Decision) -> Draft[Any, Any]:
        """This runs in a thread, so it must leave the screen alone."""
        return draft_for(self.game.battle.view(decision.side), decision, self.standing)

    async def _awaiting(self, thought: Awaitable[T]) -> T:
        """A quick thought draws nothing, so that the screen does not flicker."""
        task, self.thinking = asyncio.ensure_future(thought), 0
        try:
            while not (await asyncio.wait([task], timeout=_TICK_SECONDS))[0]:
                self.thinking += 1
                (self.redraw if self.thinking == 1 else self.draw_bars)()
            return task.result()
        finally:
            task.cancel()
            self.thinking = None

    def _ask(self, draft: Draft[Any, Any], side: int) -> None:
        if self._key_spent or side != self._last_side:
            self.repeats.watch(self.tactical.repeat_seconds)
        else:
            self.repeats.watch_briefly(self.tactical.repeat_seconds)
        self.draft, self.hurry, self._key_spent, self._last_side = draft, False, False, side
        self.message = self.game.journal.news()
        self.redraw()
        self.map.fit()

    async def _catch_up(self) -> None:
        pace = max(1, sum(map(animation.seconds, self.beats[self.told :])) / _LONGEST_SHOW)
        while self.told < len(self.beats):
            if not self.stop_always and (self.hurry or not self.animated):
                self.told = len(self.beats)
                return
            if self.stop_always and phase_of(self.view) != phase_of(self.view_at(self.beats[self.told].end)):
                self._go_on, self.hurry = asyncio.Event(), False
                self.redraw()
                await self._go_on.wait()
                self._go_on = None
            await self.play_beat(pace)

    async def _hand_over(self, side: int) -> None:
        """The next player gets their own knowledge, and sees what they missed. Until then the board shows nothing."""
        self.veiled, self.cursor, self.message, self.missed = True, None, "", []
        self.redraw()
        await self.app.push_screen_wait(Handover(self.game.header.names[side], self.view.terms.sides[side], side))
        self._told_to[self.viewer] = self.told
        self.viewer, self.told, self.hurry = side, self._told_to[side], False
        self.view = self.view_at(self.beats[self.told - 1].end if self.told else 0)
        self.inspected = next(ship.id for ship in self.view.ships.values() if ship.side == side)
        self.notice, self.missed = self._briefings.pop(side, ""), self.beats[self._ordered_at[side] :]
        self.veiled = False
        self.redraw()
        self.map.fit(afresh=True)

    def skip(self, committing: bool) -> None:
        """A key has come while there was no order to give."""
        self._key_spent |= committing
        self.hurry = self._go_on is None
        if self._go_on:
            self._go_on.set()

    def submit(self, draft: Draft[Any, Any]) -> None:
        self._ordered_at[draft.ship.side] = self.told
        self.game.battle.submit(replace(draft.order(), review_power=self.review_power or self.stop_always))
        self.review_power = False
        draft.committed()
        self.inspected, self.draft, self.cursor = draft.ship_id, None, None
        self.run_worker(self.play_on())

    def show_result(self) -> None:
        from tactical.ui.battle.result import Result

        self.hurry = self.veiled = False
        self.redraw()
        self.app.push_screen(Result(self.game, self.people))

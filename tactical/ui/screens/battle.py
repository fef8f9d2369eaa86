"""The battle screen: shows what happens, lets bots think, and holds a person's draft until it is committed."""

import asyncio
from collections.abc import Awaitable
from dataclasses import replace
from time import monotonic
from typing import Any, TypeVar

from rich.text import Text

from tactical.ai import HUMAN
from tactical.battle.decisions import Decision
from tactical.battle.orders import IllegalOrder, Order
from tactical.battle.setup import SIDES
from tactical.battle.view import has_secrets
from tactical.hexes import Hex
from tactical.report.story import Beat
from tactical.storage.journal import Game
from tactical.ui.drafts import draft_for
from tactical.ui.drafts.draft import Draft
from tactical.ui.drafts.standing import StandingOrders
from tactical.ui.keys import label
from tactical.ui.map import animation
from tactical.ui.map.scene import Overlay
from tactical.ui.panels.column import Orders
from tactical.ui.panels.phases import phase_of
from tactical.ui.panels.recap import recap
from tactical.ui.screens.board import Board
from tactical.ui.screens.handover import Handover
from tactical.ui.text import COUNTERS, Command, Hint, Part, at_most, clickable, heading, row

T = TypeVar("T")
_HELP = Hint("?", "help", "help")
_LOOKING = [Hint("z", "zoom", "zoom_in"), Hint("i", "sheet", "sheet"), Hint("l", "log", "log")]
_COMMITTING = ("commit", "accept")
_LONGEST_SHOW = 6
"""Seconds. More news than fits in this plays faster."""
_TICK_SECONDS = 0.25
_HELD_SECONDS = 0.12
"""Presses closer than this are one key, held down."""


class BattleScreen(Board):
    def __init__(self, game: Game, notice: str, resumed: bool) -> None:
        self.game = game
        self.people = [side for side in SIDES if game.header.players[side] == HUMAN]
        self.hot_seat = len(self.people) == 2 and has_secrets(game.battle.state)
        """Two people with something to hide from each other."""
        super().__init__(game.header.setup, game.records, self.people[0] if len(self.people) == 1 else None)
        self.notice, self.veiled = notice, self.hot_seat
        self.standing = StandingOrders()
        self.confirming = ""
        self.stop_always = False
        self.review_power = False
        self.thinking: int | None = None
        """For how many ticks a bot, or the suggestions, have been awaited."""
        self.missed: list[Beat] = []
        self._go_on: asyncio.Event | None = None
        """Set while the game is stopped at a phase with nothing to decide."""
        self._key_spent, self._wary_until = True, 0.0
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

    # The flow of play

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
        return await self.tactical.think(bot, self.game.battle.view(decision.side), decision)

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
            self._be_wary()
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

    def show_result(self) -> None:
        from tactical.ui.screens.result import Result

        self.hurry = self.veiled = False
        self.redraw()
        self.app.push_screen(Result(self.game, self.people))

    def quit(self) -> None:
        self.message = self.game.journal.warning_on_leaving()
        if not self.message:
            self.tactical.stop_playing()

    # What the board shows

    def banner(self) -> Part:
        turn = self.view.turn
        if self.view.outcome:
            return (" BATTLE OVER ", "current")
        if turn is None or turn.side is None:
            return ""
        name = at_most((self.game.header.names[turn.side] or self.view.terms.sides[turn.side]).upper(), 14).plain
        doing = "to act" if self.draft else "acting"
        if self.thinking:
            doing = f"{'planning' if turn.side in self.people else 'thinking'}{'·' * (1 + self.thinking % 3):<3}"
        return (f" {name} {doing} ", COUNTERS[turn.side])

    def hints(self) -> list[Hint]:
        if self.confirming:
            return [Hint("y", "go ahead", "yes"), Hint("Esc", "think again", "back")]
        if self.view.outcome:
            return [Hint("Esc", "result", "back"), *_LOOKING, Hint("q", "quit", "quit"), _HELP]
        if self._go_on:
            return [Hint("Space", "next phase", "commit"), Hint("p", "stop only for orders", "stop_always"), _HELP]
        if self.thinking:
            return [*_LOOKING, Hint("q", "save and quit", "quit"), _HELP]
        if self.draft is None:
            return [Hint("Any key", "skip ahead", "commit"), Hint("q", "save and quit", "quit")]
        several = len(self.draft.ships) > 1
        return self.draft.prompt() or [
            Hint("Space", "commit all" if several else "commit", "commit"),
            *[Hint("Enter", "next ship", "accept")] * (len(self.draft.waiting) > 0),
            *self.draft.hints(),
            Hint("u", "undo", "undo"),
            *_LOOKING,
            Hint("q", "quit", "quit"),
            Hint("x", "cursor", "cursor"),
            Hint("a", "arcs", "arcs"),
            Hint("w", "power", "power"),
            Hint("S", "settings", "settings"),
            _HELP,
        ]

    def notice_rows(self, width: int) -> list[Text]:
        news = recap(self.missed, width - 2, self.size.height // 4) if self.draft and not self.notice else []
        if not news:
            return super().notice_rows(width)
        title = clickable(heading("SINCE YOUR LAST ORDER", "Esc hides", width), "back")
        return [title, *(row(" ", each) for each in news)]

    def orders(self, width: int) -> Orders | None:
        return self.draft.panel(width) if self.draft else None

    def overlay(self) -> Overlay:
        return self.draft.overlay() if self.draft else Overlay()

    # Keys and clicks

    def pick(self, place: Hex) -> None:
        draft = self.draft
        if draft is None:
            self.hurry = True
            super().pick(place)
            return
        self.confirming = ""
        own = [ship for ship in draft.ships if self.view.ships[ship].at == place and ship != draft.ship_id]
        try:
            draft.click(place)
        except IllegalOrder as refusal:
            if own:
                draft.do_select(own[0])
            else:
                self.message = str(refusal)

    def obey(self, command: Command) -> None:
        self.message = ""
        if self.confirming:
            self.confirming = ""
            if command.name == "yes":
                self.commit(confirmed=True)
        elif self.draft and self.draft.prompt():
            self._edit(self.draft, command)
            self._be_wary()
        elif command.name == "quit":
            self.quit()
        elif command.name == "stop_always":
            self.stop_always = not self.stop_always
            self.message = "Stopping at every phase." if self.stop_always else "Stopping only for orders."
        elif (self.draft or self.stopped or self.thinking) and self.look(command):
            pass
        elif self.draft:
            self._direct(self.draft, command)
        elif self.view.outcome and not self._playing:
            if command.name == "back":
                self.show_result()
        else:
            self._key_spent |= command.name in _COMMITTING
            self.hurry = self._go_on is None
            if self._go_on:
                self._go_on.set()

    def _be_wary(self) -> None:
        self._wary_until = monotonic() + self.tactical.repeat_seconds

    def _direct(self, draft: Draft[Any, Any], command: Command) -> None:
        if command.name in _COMMITTING and monotonic() < self._wary_until:
            self._wary_until = max(self._wary_until, monotonic() + _HELD_SECONDS)
            self.message = f"Nothing is committed yet. Look the orders over, then press {label(command.name)}."
            return
        self._wary_until, self.notice, self.missed = 0, "", []
        selected = draft.ship_id
        if command.name == "commit" or (command.name == "accept" and draft.accept()):
            self.commit(confirmed=False)
            return
        if command.name == "power":
            self.review_power = not self.review_power
            then = "stop for you" if self.review_power else "pass by themselves"
            self.message = f"Special orders and power will next {then}."
        elif command.name == "contact" and not hasattr(draft, "do_contact"):
            self.open_sheet(str(command.value))
        elif command.name not in ("accept", "back"):
            self._edit(draft, command)
        self.draw_map()
        if draft.ship_id != selected:
            self.map.fit()
        else:
            self.map.keep_in_view([self.map.overlay.aim] if self.map.overlay.aim else self.map.overlay.focus[:1])

    def _edit(self, draft: Draft[Any, Any], command: Command) -> None:
        try:
            draft.obey(command)
        except IllegalOrder as refusal:
            self.message = str(refusal)

    def commit(self, confirmed: bool) -> None:
        assert self.draft is not None
        if not confirmed and (disaster := self.draft.disaster()):
            self.confirming = self.message = disaster
            return
        self._ordered_at[self.draft.ship.side] = self.told
        self.game.battle.submit(replace(self.draft.order(), review_power=self.review_power or self.stop_always))
        self.review_power = False
        self.draft.committed()
        self.inspected, self.draft, self.cursor = self.draft.ship_id, None, None
        self.run_worker(self.play_on())

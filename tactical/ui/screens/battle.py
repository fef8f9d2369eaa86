"""The battle screen: shows what happens, lets bots think, and holds a person's draft until it is committed."""

import asyncio
from dataclasses import replace
from typing import Any

from tactical.ai import HUMAN
from tactical.battle.decisions import Decision
from tactical.battle.orders import IllegalOrder, Order
from tactical.battle.setup import SIDES
from tactical.battle.view import has_secrets
from tactical.hexes import Hex
from tactical.storage.journal import Game
from tactical.ui.drafts import draft_for
from tactical.ui.drafts.draft import Draft
from tactical.ui.drafts.fire import StandingOrders
from tactical.ui.map.scene import Overlay
from tactical.ui.panels.bars import phase_of
from tactical.ui.panels.column import Orders
from tactical.ui.screens.board import Board
from tactical.ui.screens.handover import Handover
from tactical.ui.screens.result import Result
from tactical.ui.text import COUNTERS, Command, Hint, Part, cell

_HELP = Hint("?", "help", "help")


class BattleScreen(Board):
    def __init__(self, game: Game, notice: str, resumed: bool) -> None:
        self.game = game
        self.people = [side for side in SIDES if game.header.players[side] == HUMAN]
        self.hot_seat = len(self.people) == 2 and has_secrets(game.battle.state)
        """Two people with something to hide from each other."""
        super().__init__(game.header.setup, game.records, self.people[0] if len(self.people) == 1 else None)
        self.notice = notice
        self.standing: StandingOrders = {}
        self.confirming = ""
        self.stop_always = False
        self.review_power = False
        self._go_on: asyncio.Event | None = None
        """Set while the game is stopped at a phase with nothing to decide."""
        self._told_to = {side: len(story.beats()) * resumed for side, story in self.stories.items()}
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
        if self.hot_seat and self.viewer is None and battle.decision:
            await self._hand_over(battle.decision.side)
        while True:
            await self._catch_up()
            self.view, decision = battle.view(self.viewer), battle.decision
            if decision is None:
                self.show_result()
                return
            if players[decision.side] != HUMAN:
                self.redraw()
                battle.submit(await self.bot_order(decision))
            elif self.hot_seat and decision.side != self.viewer:
                await self._hand_over(decision.side)
            else:
                self.draft, self.hurry = self.open_draft(decision), False
                self.message = self.game.journal.trouble
                self.redraw()
                self.map.fit()
                return

    async def bot_order(self, decision: Decision) -> Order:
        bot = self.game.header.players[decision.side]
        return await self.tactical.think(bot, self.game.battle.view(decision.side), decision)

    def open_draft(self, decision: Decision) -> Draft[Any, Any]:
        """This runs in a thread, so it must leave the screen alone."""
        return draft_for(self.game.battle.view(decision.side), decision, self.standing)

    def quit(self) -> None:
        self.app.exit()

    async def _catch_up(self) -> None:
        while self.told < len(self.beats):
            phase = phase_of(self.view)
            if self.stop_always and phase != phase_of(self.view_at(self.beats[self.told].end)):
                self._go_on, self.hurry = asyncio.Event(), False
                self.redraw()
                await self._go_on.wait()
                self._go_on = None
            await self.play_beat()

    async def _hand_over(self, side: int) -> None:
        """The next player gets their own knowledge, and sees what they missed."""
        self._told_to[self.viewer] = self.told
        self.viewer, self.told, self.hurry, self.cursor = side, self._told_to[side], False, None
        self.view = self.view_at(self.beats[self.told - 1].end if self.told else 0)
        self.inspected = next(ship.id for ship in self.view.ships.values() if ship.side == side)
        await self.app.push_screen_wait(Handover(self.view.terms.sides[side], side))

    def show_result(self) -> None:
        self.hurry = False
        self.redraw()
        self.app.push_screen(Result(self.game, self.people))

    def banner(self) -> Part:
        turn = self.view.turn
        if self.view.outcome:
            return (" BATTLE OVER ", "current")
        if turn is None or turn.side is None:
            return ""
        name = cell(self.view.terms.sides[turn.side].upper(), 14).plain.rstrip()
        return (f" {name} {'to act' if self.draft else 'acting'} ", COUNTERS[turn.side])

    def hints(self) -> list[Hint]:
        if self.confirming:
            return [Hint("y", f"go ahead: {self.confirming}", "yes"), Hint("Esc", "think again", "back")]
        if self.view.outcome:
            return [
                Hint("Esc", "result", "back"),
                Hint("l", "log", "log"),
                Hint("i", "ships", "sheet"),
                Hint("q", "quit", "quit"),
                _HELP,
            ]
        if self._go_on:
            return [
                Hint("Space", "next phase", "commit"),
                Hint("p", "stop only for orders", "stop_always"),
                _HELP,
            ]
        if self.draft is None:
            return [Hint("Any key", "skip ahead", "commit"), Hint("q", "save and quit", "quit")]
        several = len(self.draft.ships) > 1
        accepting = [Hint("Enter", f"accept {self.draft.ship_id}", "accept")] * several
        looking = [
            Hint("u", "undo", "undo"),
            Hint("z", "zoom", "zoom_in"),
            Hint("i", "sheet", "sheet"),
            Hint("w", "power", "power"),
            Hint("q", "quit", "quit"),
        ]
        return self.draft.prompt() or [
            Hint("Space", "all" if several else "commit", "commit"),
            *accepting,
            *self.draft.hints(),
            *looking,
            _HELP,
        ]

    def orders(self, width: int) -> Orders | None:
        return self.draft.panel(width) if self.draft else None

    def overlay(self) -> Overlay:
        return self.draft.overlay() if self.draft else Overlay()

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
        if self.draft:
            self.notice = ""
        if self.cramped and command.name != "quit":
            return
        if self.confirming:
            self.confirming = ""
            if command.name == "yes":
                self.commit(confirmed=True)
        elif self.draft and self.draft.prompt():
            self._edit(self.draft, command)
        elif command.name == "quit":
            self.quit()
        elif command.name == "stop_always":
            self.stop_always = not self.stop_always
            self.message = "Stopping at every phase." if self.stop_always else "Stopping only for orders."
        elif not (self.draft or self.stopped):
            self.hurry = True  # and the key is spent, so that a doubled Enter cannot accept unseen orders
        elif self.look(command):
            pass
        elif self.draft and command.name == "power":
            self.review_power = not self.review_power
            self.message = (
                f"Special orders and power will next {'stop for you' if self.review_power else 'pass by themselves'}."
            )
        elif self.draft:
            self._direct(self.draft, command)
        elif self._go_on:
            self._go_on.set()
        elif command.name == "back":
            self.show_result()

    def _direct(self, draft: Draft[Any, Any], command: Command) -> None:
        selected = draft.ship_id
        if command.name == "commit" or (command.name == "accept" and draft.accept()):
            self.commit(confirmed=False)
            return
        if command.name == "contact" and not hasattr(draft, "do_contact"):
            self.open_sheet(str(command.value))
        elif command.name not in ("accept", "back"):
            self._edit(draft, command)
        self.redraw()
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
            self.confirming = disaster
            return
        self.game.battle.submit(replace(self.draft.order(), review_power=self.review_power or self.stop_always))
        self.review_power = False
        self.draft.committed()
        self.inspected, self.draft, self.cursor = self.draft.ship_id, None, None
        self.run_worker(self.play_on())

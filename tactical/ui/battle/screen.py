"""The battle screen: what a person is offered at each moment, and what their keys and clicks do to the draft."""

from typing import Any

from rich.text import Text

from tactical.battle.orders import IllegalOrder
from tactical.hexes import Hex
from tactical.ui.battle.turns import Turns
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.panels.column import Orders
from tactical.ui.board.panels.recap import recap
from tactical.ui.drafts.draft import Draft
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import COUNTERS, Command, Hint, Part, at_most, clickable, heading, row

_HELP = Hint("?", "help", "help")
_LOOKING = [Hint("z", "zoom", "zoom_in"), Hint("i", "sheet", "sheet"), Hint("l", "log", "log")]
_COMMITTING = ("commit", "accept")


class BattleScreen(Turns):
    confirming = ""
    """The disaster that the draft would bring, while the player is being asked about it."""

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
        if self.stopped:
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
            Hint("w", "power, specials", "power"),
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
            self.repeats.watch(self.tactical.repeat_seconds)
        elif command.name == "quit":
            self.quit()
        elif command.name == "stop_always":
            self.stop_always = not self.stop_always
            self.message = "Stopping at every phase." if self.stop_always else "Stopping only for orders."
        elif (self.draft or self.stopped or self.thinking) and self.look(command):
            if command.name in _COMMITTING:  # it has picked a hex
                self.repeats.watch(self.tactical.repeat_seconds)
        elif self.draft:
            self._direct(self.draft, command)
        elif self.view.outcome and not self._playing:
            if command.name == "back":
                self.show_result()
        else:
            self.skip(committing=command.name in _COMMITTING)

    def _direct(self, draft: Draft[Any, Any], command: Command) -> None:
        if command.name in _COMMITTING and self.repeats.is_repeat():
            self.message = f"Nothing is committed yet. Look the orders over, then press {label(command.name)}."
            return
        self.repeats.relax()
        self.notice, self.missed = "", []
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
        self.submit(self.draft)

    def quit(self) -> None:
        self.message = self.game.journal.warning_on_leaving()
        if not self.message:
            self.tactical.stop_playing()

"""A person's keys and clicks, applied to the draft of one order."""

from collections.abc import Callable
from typing import Any

from tactical.battle.orders import IllegalOrder
from tactical.hexes import Hex
from tactical.ui.board.board import Board
from tactical.ui.drafts.draft import Draft
from tactical.ui.look.text import Command, Hint


class OrderEditor:
    def __init__(self, draft: Draft[Any, Any], board: Board, commit: Callable[[], None]) -> None:
        self.draft, self._board, self.commit = draft, board, commit
        self.confirming = ""
        """The disaster that the draft would bring, while the player is being asked about it."""

    def question(self) -> list[Hint] | None:
        """If the player is being asked something, the keys that answer. Then every command goes to `answer`."""
        if self.confirming:
            return [Hint("y", "go ahead", "yes"), Hint("Esc", "think again", "back")]
        return self.draft.prompt()

    def hints(self) -> list[Hint]:
        hints = [Hint("Space", "commit all" if len(self.draft.ships) > 1 else "commit", "commit")]
        if self.draft.waiting:
            hints.append(Hint("Enter", "next ship", "accept"))
        return [*hints, *self.draft.hints(), Hint("u", "undo", "undo")]

    def answer(self, command: Command) -> None:
        if not self.confirming:
            self._edit(command)
            return
        self.confirming = ""
        if command.name == "yes":
            self.commit()

    def obey(self, command: Command) -> None:
        draft, chart = self.draft, self._board.map
        selected = draft.ship_id
        if command.name == "commit" or (command.name == "accept" and draft.accept()):
            self.confirming = self._board.message = draft.disaster() or ""
            if not self.confirming:
                self.commit()
            return
        if command.name == "contact" and not draft.takes(command):
            self._board.study(str(command.value))
        elif command.name not in ("accept", "back"):
            self._edit(command)
        self._board.draw_map()
        if draft.ship_id != selected:
            chart.fit()
        else:
            chart.keep_in_view([chart.overlay.aim] if chart.overlay.aim else chart.overlay.focus[:1])

    def pick(self, place: Hex) -> None:
        """A hex that means nothing to the draft selects the player's ship there, or studies an enemy's."""
        draft, self.confirming = self.draft, ""
        own = [ship for ship in draft.ships if draft.view.ships[ship].at == place and ship != draft.ship_id]
        try:
            draft.click(place)
        except IllegalOrder as refusal:
            if own:
                draft.do_select(own[0])
            elif draft.takes(Command("contact")) or not self._board.study_hex(place):
                self._board.message = str(refusal)

    def scroll(self, by: int) -> None:
        if not self.question():
            self.draft.scroll(by)

    def _edit(self, command: Command) -> None:
        try:
            self.draft.obey(command)
        except IllegalOrder as refusal:
            self._board.message = str(refusal)

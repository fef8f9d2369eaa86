"""What the players say to each other. It is only ever text."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult

from tactical.hosting.limits import LONGEST_CHAT_LINE
from tactical.hosting.table import ChatLine, Place
from tactical.report.lines import SIDE_TONES
from tactical.ui.look.text import Command, Hint, Part, row, spread, wrapped
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.lists import leap
from tactical.ui.widgets.rows import Rows
from tactical.ui.widgets.text_field import TextField

_HINTS = [
    Hint("Enter", "send", "accept", fixed=True),
    Hint("↑↓", "scroll", "up down", fixed=True),
    Hint("Esc", "back to the battle", "back"),
]


def chat_rows(line: ChatLine, width: int) -> list[Text]:
    if not line.is_spoken:
        return wrapped((f"{line.name} {line.words}.", "dim"), width, indent=2)
    return wrapped(row((f"{line.name}: ", SIDE_TONES[line.side].value), (line.words, "strong")), width, indent=2)


class ChatScreen(CommandScreen):
    """A screen of its own, so that no letter reaches an order. Enter does not close it, for the same reason."""

    AUTO_FOCUS: ClassVar[str] = "TextField"

    def __init__(self, place: Place) -> None:
        super().__init__()
        self._place, self._scrolled_back, self._is_too_fast = place, 0, False
        self.field = TextField(longest=LONGEST_CHAT_LINE, placeholder="Type a line")

    def compose(self) -> ComposeResult:
        yield Rows(self.palette, "top")
        yield Rows(self.palette, "body")
        yield self.field
        yield Rows(self.palette, "keys")

    def obey(self, command: Command) -> None:
        if command.name == "back":
            self.dismiss()
        elif command.name == "accept":
            self._is_too_fast, self._scrolled_back = not self._place.say(self.field.text), 0
            if not self._is_too_fast:
                self.field.clear()
        else:
            self._scrolled_back -= leap(command.name, self.size.height - 4)

    def redraw(self) -> None:
        width, height = self.size.width, self.size.height - 3
        rows = [row(" ", each) for line in self._place.chat for each in chat_rows(line, width - 2)]
        self._scrolled_back = max(0, min(self._scrolled_back, len(rows) - height))
        shown = rows[: len(rows) - self._scrolled_back][-height:]
        self._place.note_chat_read()
        self.rows("top").show([spread((" CHAT ", "current"), self._corner(), width)])
        self.rows("body").show([*[row()] * (height - len(shown)), *shown])
        self.rows("keys").show([keys_bar(_HINTS, width)])

    def _corner(self) -> Part:
        if self._is_too_fast:
            return "Not sent yet. Wait a second, and press Enter again. ", "warning"
        return ("It is your turn ", "key") if self._place.seat.pending else ""

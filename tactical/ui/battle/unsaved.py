"""The warning before leaving a battle that the disk has refused."""

from collections.abc import Callable
from typing import ClassVar

from tactical.files.words import printable
from tactical.saves.journal import Journal
from tactical.ui.look.text import Command, Hint, centred, row, wrapped
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.keys_bar import keys_bar

_WIDEST = 70


class UnsavedWarning(CommandScreen):
    """The keys that lead here only try the disk again, so that a repeated one loses nothing."""

    OWN_KEYS: ClassVar[dict[str, str]] = {"d": "discard"}

    def __init__(self, journal: Journal, go_on: Callable[[], None]) -> None:
        super().__init__()
        self._journal, self._go_on = journal, go_on
        self._tries = 0

    def obey(self, command: Command) -> None:
        if command.name in ("accept", "commit", "quit"):
            self._journal.write()
            self._tries += 1
            if not self._journal.refusal:
                self._go_on()
        elif command.name == "discard":
            self._go_on()
        elif command.name == "back":
            self.dismiss()

    def redraw(self) -> None:
        (width, height), journal = self.size, self._journal
        paragraphs = [
            (f"Cannot save ({journal.refusal}). If you leave now, you lose {journal.at_stake}.", "strong"),
            ("Free some space, or mend the folder, and then try again. The game will wait.", "text"),
            (printable(str(journal.path)), "dim"),
        ]
        if self._tries:
            paragraphs.append((f"Try {self._tries + 1} failed too.", "bad"))
        rows = [row(("  This battle is not saved  ", "current"))]
        for paragraph in paragraphs:
            rows += [row(), *wrapped(paragraph, _WIDEST)]
        self.rows("body").show([row()] * (height // 2 - 6) + [centred(each, width) for each in rows])
        hints = [
            Hint("Enter", "try again, and leave", "accept"),
            Hint("d", "leave without saving", "discard"),
            Hint("Esc", "stay", "back"),
        ]
        self.rows("keys").show([keys_bar(hints, width)])

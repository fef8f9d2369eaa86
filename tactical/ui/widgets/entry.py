"""One line of text being typed: a player's name, a ship's, or a search."""

import re

from rich.cells import cell_len, split_graphemes
from rich.text import Text

from tactical.files.words import printable
from tactical.ui.look.text import Hint, cell, clickable, row


class Entry:
    """A screen that holds one as its `entry` sends typing to it."""

    def __init__(self, text: str = "", longest: int = 40, placeholder: str = "") -> None:
        self.longest, self.placeholder = longest, placeholder
        self.text = ""
        self.caret = 0
        self.insert(text)

    @property
    def value(self) -> str:
        return " ".join(self.text.split())

    def insert(self, typed: str) -> None:
        """What would pass the limit is left out."""
        typed = printable(re.sub(r"\s", " ", typed[: self.longest]))[: self.longest - len(self.text)]
        self.text = self.text[: self.caret] + typed + self.text[self.caret :]
        self.caret += len(typed)

    def press(self, key: str, character: str | None) -> bool:
        """Take a key, and say whether it was one that edits."""
        stops = [0, *(end for _, end, _ in split_graphemes(self.text)[0])]
        before = max((stop for stop in stops if stop < self.caret), default=0)
        after = min((stop for stop in stops if stop > self.caret), default=len(self.text))
        moves = {"left": before, "right": after, "home": 0, "end": len(self.text)}
        cuts = {"backspace": (before, self.caret), "delete": (self.caret, after), "ctrl+u": (0, self.caret)}
        if key in moves:
            self.caret = moves[key]
        elif key in cuts:
            self.caret, end = cuts[key]
            self.text = self.text[: self.caret] + self.text[end:]
        elif character and printable(character).strip("\t\n"):
            self.insert(character)
        else:
            return False
        return True

    def row(self, width: int) -> Text:
        """Exactly so wide, and scrolled to keep the caret in sight."""
        if not self.text:
            return self._field(row((" ", "current"), (self.placeholder, "dim")), width)
        letters = [(start, self.text[start:end]) for start, end, _ in split_graphemes(self.text)[0]]
        letters.append((len(self.text), " "))
        while len(letters) > 1 and sum(cell_len(each) for start, each in letters if start <= self.caret) >= width:
            del letters[0]
        shown = (
            clickable((each, "current" if start == self.caret else "strong"), "caret", start) for start, each in letters
        )
        return self._field(row(*shown), width)

    @staticmethod
    def _field(text: Text, width: int) -> Text:
        field = cell(text, width)
        field.stylize_before("field")
        return field

    @staticmethod
    def hints(accepts: str = "done", *others: Hint) -> list[Hint]:
        """While text is typed, no key is remapped."""
        hints = [Hint("Enter", accepts, "accept"), *others, Hint("Esc", "cancel", "back")]
        return [hint._replace(fixed=True) for hint in hints]

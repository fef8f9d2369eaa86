"""The parts of the screen that the coach points at. Each is kept out of sight until the coach has done so."""

from collections.abc import Collection, Sequence
from enum import Enum
from typing import NamedTuple

from rich.style import Style
from rich.text import Span, Text

from tactical.ui.look.text import row

_POINTER = "pointer"


class Feature(Enum):
    """A part is known by what a click on it does. A row that has several parts belongs to the first listed."""

    ORDERS = ("row", "help power", "help repair", "help network")
    PLOT = ("help speed", "help points")
    STATUS = ("help status",)
    SHIELD = ("help shield",)
    HULL = ("sheet",)
    CONTACTS = ("help contacts", "contact")
    ODDS = ("help hit",)
    HARM = ("help dmg", "help outcome")
    TARGET = ("sheet_of",)
    CHECK = ("check",)
    PLANS = ("help deal", "plan", "suggest")
    STUDY = ("study",)
    DANGER = ("danger",)
    LOG = ("log",)
    SUMMARY = ()
    EDGE = ("help edge",)
    SCORE = ("help score",)


class Focus(NamedTuple):
    """What is out of sight, and what is being pointed at."""

    hidden: Collection[Feature] = ()
    pointed_at: Collection[Feature] = ()

    def hides_key(self, command: str) -> bool:
        return any(command in feature.value for feature in self.hidden)

    def column(self, rows: Sequence[Text]) -> list[Text]:
        shown = []
        for text, feature in zip(rows, _features_of(rows), strict=True):
            if feature not in self.hidden:
                shown.append(marked(text) if feature in self.pointed_at else text)
        return shown

    def top_bar(self, bar: Text) -> Text:
        for feature in (Feature.EDGE, Feature.SCORE):
            spans = [span for span in bar.spans if _is_of(feature, span)]
            if not spans:
                continue
            start, end, _ = max(spans, key=lambda span: span.start)  # the round's number opens the score too
            if feature in self.hidden:
                bar = row(bar[:start], " " * (end - start), bar[end:])
            elif feature in self.pointed_at:
                bar = row(bar[: start - 1], marked(bar[start - 1 :]))
        return bar


def marked(text: Text) -> Text:
    """With a bar down its left side, which covers nothing but a blank."""
    first = text.plain[:1].strip() or "┃"
    return row((first, _POINTER), text[1:])


def _features_of(rows: Sequence[Text]) -> list[Feature | None]:
    """A row that takes no click belongs with its neighbours, if they belong together."""
    found = [next((each for each in Feature if any(_is_of(each, span) for span in text.spans)), None) for text in rows]
    if found[:1] == [Feature.HULL]:
        found[0] = None  # the ship's name, which always stays
    for number in range(1, len(found) - 1):
        if found[number] is None and found[number - 1] is found[number + 1]:
            found[number] = found[number - 1]
    return found


def _is_of(feature: Feature, span: Span) -> bool:
    if not isinstance(span.style, Style) or "command" not in span.style.meta:
        return False
    name, value = span.style.meta["command"]
    return name in feature.value or f"{name} {value}" in feature.value

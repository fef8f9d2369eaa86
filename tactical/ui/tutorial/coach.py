"""The coach's panel under the map: the lesson's goals, what just happened, a few words, and what to press."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import NamedTuple

from rich.text import Text

from tactical.ui.keyboard.key_names import keyed
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import Command, Part, clickable, flowed, row, spread, wrapped
from tactical.ui.tutorial.features import Feature, marked
from tactical.ui.tutorial.lesson import Advice, Lesson

_WIDEST = 100
_WORDS = 200
"""Room is always kept for this many characters, so that the map does not jump as the words change."""


class Speech(NamedTuple):
    news: str
    words: str
    points_at: tuple[Feature, ...] = ()
    """These are marked with the same bar as the words."""


def key_for(command: Command) -> str:
    """A ship is named by typing its mark."""
    return str(command.value) if command.name == "contact" else label(command.name)


def prompt(advice: Advice, again: bool) -> Text:
    """Without `again`, a prompt that stays as it was reads as if the key had been enough."""
    does = f" again {advice.does}" if again else f" {advice.does}"
    text = row(("► Press ", "strong"), (f" {key_for(advice.press)} ", "current"), (does, "strong"))
    return clickable(text, *advice.press)


def offer(command: str, does: str) -> Text:
    return clickable(row((label(command), "key"), f" {does}"), command)


def coach_rows(
    lesson: Lesson, number: str, met: Collection[str], speech: Speech, keys: Sequence[Part], width: int
) -> list[Text]:
    inner = min(width - 2, _WIDEST)
    news = (f"{speech.news} " if speech.news else "", "warning")
    said = [row(" ", each) for each in wrapped(row(news, keyed(speech.words)), inner)]
    if speech.points_at:
        said = [marked(each) for each in said]
    padding = [row()] * (ceil(_WORDS / inner) - len(said))
    return [
        _heading(lesson, number, met, width),
        *said,
        *padding,
        *(row(" ", each) for each in flowed(keys, inner, "   ")),
    ]


def _heading(lesson: Lesson, number: str, met: Collection[str], width: int) -> Text:
    title = row((f" {number} {lesson.title} ", "current"))
    goals = row(*((f" ✓{goal}", "good") if goal in met else (f" ·{goal}", "dim") for goal in lesson.goals), " ")
    return spread(row(title, ("─" * (width - title.cell_len - goals.cell_len), "rule")), goals, width)

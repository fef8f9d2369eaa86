"""The rows under the map that say who is connected, and what they have just said."""

from collections.abc import Sequence

from rich.text import Text

from tactical.hosting.table import ChatLine, Opponent
from tactical.ui.hosted.chat import chat_rows
from tactical.ui.keyboard.keys import relabelled
from tactical.ui.look.text import at_most, clickable, row, spread

_LONGEST_NAME = 16


def presence_rows(opponent: Opponent, unread: Sequence[ChatLine], width: int, most_lines: int) -> list[Text]:
    if not opponent.is_person:
        return []
    said = [row(" ", each) for line in unread[-most_lines:] for each in chat_rows(line, width - 2)[:most_lines]]
    if len(said) > most_lines:
        said = [row(" ", each) for each in chat_rows(unread[-1], width - 2)[:most_lines]]
    status = spread(row(" ", _status(opponent)), row(" ", (relabelled("/"), "key"), (" chat ", "dim")), width)
    return [clickable(each, "chat") for each in (*said, status)]


def _status(opponent: Opponent) -> Text:
    name = at_most(opponent.name, _LONGEST_NAME).plain
    if opponent.is_here:
        return row(("● ", "good"), (f"{name} is connected", "dim"))
    if opponent.stand_in:
        words = f"The {opponent.stand_in} plays for {name}"
    else:
        words = f"{name} {'is away' if opponent.has_been_here else 'has yet to join'}"
    return clickable(row((f"○ {words}", "warning"), (" (Esc)", "dim")), "back")

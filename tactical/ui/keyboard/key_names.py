"""Running text that names keys by their commands, so that it follows the player's remapping."""

import re

from rich.text import Text

from tactical.ui.keyboard.keys import label, relabelled
from tactical.ui.look.text import row


def keyed(words: str, style: str = "text") -> Text:
    """`{commit}` becomes that command's key, and `{t}` a screen's own. Never for words that a player typed."""
    parts = re.split(r"\{(\w+)\}", words)
    return row(
        *(
            ((label if len(part) > 1 else relabelled)(part), "key") if place % 2 else (part, style)
            for place, part in enumerate(parts)
        )
    )

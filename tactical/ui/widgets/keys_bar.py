"""The bottom bar, with the keys that work now."""

from collections.abc import Sequence

from rich.text import Text

from tactical.ui.keyboard.keys import relabelled
from tactical.ui.look.text import Hint, clickable, row


def keys_bar(hints: Sequence[Hint], width: int) -> Text:
    """As many hints as fit. The last, which leads to the rest, always shows."""
    shown = [_hint(hint) for hint in hints]
    while len(shown) > 1 and sum(text.cell_len for text in shown) > width:
        del shown[-2]
    return row(*shown)


def _hint(hint: Hint) -> Text:
    commands = hint.command.split()
    keys = [key if hint.fixed else relabelled(key) for key in (hint.key if len(commands) > 1 else [hint.key])]
    between = row("/" if any(len(key) > 1 for key in keys) else "")
    pressed = between.join(clickable((key, "key"), command) for key, command in zip(keys, commands, strict=True))
    return clickable(row(" ", pressed, f" {hint.says} "), commands[-1])

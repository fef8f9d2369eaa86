"""The warning before a look at the secrets of a battle that is still being fought."""

from collections.abc import Callable
from typing import ClassVar

from tactical.ui.look.text import Command, Hint, centred, row, wrapped
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.keys_bar import keys_bar

REPORT_SPOILS = "Its report counts everything, what the enemy is hiding too."
REVIEW_SPOILS = "Its review weighs everything, what the enemy is hiding too."
_WIDEST = 70


class SpoilerWarning(CommandScreen):
    """No key that leads here also accepts it, so a repeated key shows nothing."""

    OWN_KEYS: ClassVar[dict[str, str]] = {"s": "show"}

    def __init__(
        self, why: str, spoils: str, show: Callable[[], object], refuse: Callable[[], object] = lambda: None
    ) -> None:
        """`why` says which battle is not over, and `spoils` what would be given away."""
        super().__init__()
        self.why, self.spoils, self.answers = why, spoils, {"show": show, "back": refuse, "quit": refuse}

    def obey(self, command: Command) -> None:
        if command.name in self.answers:
            self.dismiss()
            self.answers[command.name]()

    def redraw(self) -> None:
        width, height = self.size
        hints = [Hint("s", "show it anyway", "show"), Hint("Esc", "keep the secret", "back")]
        rows = [
            *wrapped((f"  {self.why.removesuffix('.')}  ", "current"), _WIDEST),
            row(),
            *wrapped(self.spoils, _WIDEST),
        ]
        self.rows("body").show([row()] * (height // 2 - 3) + [centred(each, width) for each in rows])
        self.rows("keys").show([keys_bar(hints, width)])

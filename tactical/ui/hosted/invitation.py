"""The page with what a host passes on to their guest."""

from typing import ClassVar

from rich.text import Text

from tactical.hosting.invitations import Invitations
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import Command, Hint, Part, paragraphs, row
from tactical.ui.widgets.page import Page


class InvitationPage(Page):
    OWN_KEYS: ClassVar[dict[str, str]] = {"c": "copy"}
    WIDEST = 100

    def __init__(self, invitations: Invitations) -> None:
        super().__init__("INVITATION", [self._write], opened_by="back")
        self._invitations, self._is_copied = invitations, False

    def hints(self) -> list[Hint]:
        return [Hint("c", "copy the command", "copy"), Hint("Esc", "to the battle", "back")]

    def obey(self, command: Command) -> None:
        if command.name == "copy":
            self.app.copy_to_clipboard(self._invitations.seats[0].command)
            self._is_copied = True
            self.rewrite()
        else:
            super().obey(command)

    def _write(self, width: int) -> list[Text]:
        (seat,), told = self._invitations.seats, self._invitations
        parts: list[Part] = [
            "",
            f"Send this to whoever commands {seat.side}. They type it in a terminal, and install nothing.",
            "",
            row("  ", (seat.command, "key")),
            "",
            "The first time, ssh shows them a fingerprint. It must be this one:",
            "",
            row("  ", (told.fingerprint, "strong")),
            "",
            (told.reach, "warning" if told.is_local else "text"),
            "",
            ("Anyone who has the command can take that seat, so send it privately.", "dim"),
            (f"You can give your first orders now. {label('back')} in the battle leads back here.", "dim"),
        ]
        if self._is_copied:
            parts += ["", ("Copied, if your terminal allows it. If not, hold Shift and drag over it.", "good")]
        return paragraphs(parts, width)

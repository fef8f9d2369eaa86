"""Asking for a target's mark, at which to aim all of a ship's weapons or all of the fleet's."""

from collections.abc import Container
from typing import NamedTuple

from tactical.battle.state import Salvo, State
from tactical.report.wording import salvo_number
from tactical.rules.fire import gunnery
from tactical.rules.legality import require
from tactical.ui.look.text import Command, Hint

_MARKS_SHOWN = 10


def marks_of(view: State, side: int, targets: Container[str]) -> dict[str, str]:
    """Targets by their marks, ships first. A salvo's is its number, such as #4."""
    units = (unit for unit in gunnery.targets_of(view, side) if unit.id in targets)
    return {salvo_number(unit) if isinstance(unit, Salvo) else unit.id: unit.id for unit in units}


class MarkPrompt(NamedTuple):
    marks: dict[str, str]
    whole_fleet: bool
    typed: str = ""

    def hints(self) -> list[Hint]:
        marks = list(self._starting(self.typed))
        listed = " ".join(marks[:_MARKS_SHOWN]) + (" …" if len(marks) > _MARKS_SHOWN else "")
        who = "the fleet" if self.whole_fleet else "all that bears"
        hints = [Hint(f"{self.typed}_", f"type a mark to aim {who}: {listed}", "accept", fixed=True)]
        if self.typed in marks:
            hints.append(Hint("Enter", f"for {self.typed}", "accept"))
        return [*hints, Hint("Esc", "cancel", "back")]

    def after(self, command: Command) -> "MarkPrompt | str | None":
        """The target once it is certain, the prompt if more must be typed, or None if it is cancelled."""
        if command.name == "contact":
            return str(command.value)
        typed = self.typed
        if command.name != "accept":
            if not isinstance(command.value, str):
                return None
            typed += command.value.upper()
        matches = self._starting(typed)
        require(matches and typed, f"Nothing bears on '{typed}'.")
        if len(matches) == 1 or (command.name == "accept" and typed in matches):
            return matches[min(matches, key=len)]
        return self._replace(typed=typed)

    def _starting(self, typed: str) -> dict[str, str]:
        return {mark: target for mark, target in self.marks.items() if mark.startswith(typed)}

"""A designer at work on a blueprint: which line they are on, which equipment is open, and what each act does."""

from typing import Any

from tactical.files.forms import Place
from tactical.ui.shipyard.drafting.blueprint import Blueprint, Plan, Refused, put
from tactical.ui.shipyard.drafting.lines import Line, Role
from tactical.ui.shipyard.drafting.outfitting import added, with_essentials
from tactical.ui.shipyard.drafting.outline import outline
from tactical.ui.shipyard.drafting.settings import Choice, Words

_OPENS_WHEN_ADDED = ("mount", "propulsion", "serves", "craft")


class Bench:
    """An act that cannot be done raises `Refused`, and changes nothing."""

    def __init__(self, ship: Blueprint) -> None:
        self.ship = ship
        self.opened: Place | None = None
        self.lines = outline(ship)
        self.cursor = 0

    @property
    def line(self) -> Line:
        return self.lines[self.cursor]

    def go_to(self, place: Place) -> None:
        self.lines = outline(self.ship, self.opened)
        near = min(self.cursor, len(self.lines) - 1)
        self.cursor = next((number for number, line in enumerate(self.lines) if line.place == place), near)

    def next_section(self, by: int) -> None:
        sections = [line.section for line in self.lines]
        order = list(dict.fromkeys(sections))
        self.cursor = sections.index(order[(order.index(self.line.section) + by) % len(order)])

    def open(self, place: Place | None) -> None:
        """Open one piece of equipment, or close the one that is open."""
        stay = place or (self.opened if self.line.place[:2] == self.opened else None) or self.line.place
        self.opened = place
        self.go_to(stay)

    def change(self, plan: Plan) -> None:
        self.ship.change(plan)
        self.go_to(self.line.place)

    def step(self, by: int) -> None:
        if self.line.role is not Role.ADDER and not isinstance(self.line.setting, Words):
            self.change(self.line.setting.stepped(by))

    def pick(self, line: Line, value: Any) -> None:
        """New equipment comes under the cursor, and opens if it has much to choose."""
        assert isinstance(line.setting, Choice)
        before = self.ship.plan
        self.change(line.setting.put(value))
        if line.role is Role.ADDER and len(line.place) < 2:
            section = value[0]
            self.open((section, len(before.get(section, ()))))
            if not any(each.place[-1] in _OPENS_WHEN_ADDED for each in self.lines):
                self.open(None)
        elif line.role is Role.ADDER:
            section, number, key = line.place
            self.go_to((*line.place, len(before[str(section)][number].get(key, ()))))

    def remove(self) -> str:
        """Gives the name of what went."""
        place = self.line.removes or (self.opened if self.line.place[:2] == self.opened else None)
        if place is None:
            raise Refused("Only equipment can be removed.")
        self.cursor = next(number for number, line in enumerate(self.lines) if line.place == place)
        gone = self.line
        self.ship.change(put(self.ship.plan, place, None))
        if len(place) == 2:
            self.open(None)
        self.go_to(place)
        return gone.label if gone.role is Role.ENTRY else gone.shown

    def duplicate(self) -> None:
        if len(self.line.place) < 2:
            raise Refused("Only equipment can be copied.")
        section, entries = self.line.section, self.ship.plan[self.line.section]
        self.ship.change(added(self.ship.plan, section, entries[self.line.place[1]]))
        self.open((section, len(entries)))

    def fit_essentials(self) -> list[str]:
        """Gives the names of what was added or grew."""
        before = {line.place: line.label for line in self.lines}
        self.change(with_essentials(self.ship))
        return [line.label for line in self.lines if line.role is Role.ENTRY and before.get(line.place) != line.label]

    def retrace(self, back: bool) -> None:
        """Undo or redo, and go to the line that it changes."""
        before = {(line.place, line.label, line.shown) for line in self.lines}
        if not (self.ship.undo() if back else self.ship.redo()):
            raise Refused(f"Nothing to {'undo' if back else 'redo'}.")
        self.go_to(self.line.place)
        changed = [n for n, line in enumerate(self.lines) if (line.place, line.label, line.shown) not in before]
        self.cursor = self.cursor if self.cursor in changed or not changed else changed[0]

"""A designer at work on a blueprint: which field they are on, which equipment is open, and what each act does."""

from typing import Any

from tactical.files.forms import Place
from tactical.ships.problems.problem import Lack
from tactical.ui.shipyard.drafting.blueprint import Blueprint, Refused, ShipData
from tactical.ui.shipyard.drafting.fields import Field, Role
from tactical.ui.shipyard.drafting.fixes import with_fixes
from tactical.ui.shipyard.drafting.following import consequences, without
from tactical.ui.shipyard.drafting.holdings import unused_name
from tactical.ui.shipyard.drafting.inputs import Choice, FreeText
from tactical.ui.shipyard.drafting.new_equipment import added
from tactical.ui.shipyard.drafting.plan_fixes import with_plan_fixes
from tactical.ui.shipyard.drafting.ship_fields import ship_fields

_OPENS_WHEN_ADDED = ("mount", "propulsion", "serves", "craft", "skill", "holds")


class Editing:
    """An act that cannot be done raises `Refused`, and changes nothing."""

    def __init__(self, ship: Blueprint) -> None:
        self.ship = ship
        self.opened: Place | None = None
        self.fields = ship_fields(ship)
        self.cursor = 0
        self.consequences: list[str] = []
        """What the last change did to the plan and the officers, unasked."""

    @property
    def field(self) -> Field:
        return self.fields[self.cursor]

    def go_to(self, place: Place) -> None:
        self.fields = ship_fields(self.ship, self.opened)
        near = min(self.cursor, len(self.fields) - 1)
        self.cursor = next((number for number, field in enumerate(self.fields) if field.place == place), near)

    def next_section(self, by: int) -> None:
        sections = [field.section for field in self.fields]
        order = list(dict.fromkeys(sections))
        self.cursor = sections.index(order[(order.index(self.field.section) + by) % len(order)])

    def open(self, place: Place | None) -> None:
        """Open one piece of equipment, or close the one that is open."""
        stay = place or (self.opened if self.field.place[:2] == self.opened else None) or self.field.place
        self.opened = place
        self.go_to(stay)

    def change(self, data: ShipData, removing: Place = ()) -> None:
        before = self.ship.survey
        self.ship.change(data, removing)
        self.consequences = consequences(before, self.ship.survey, self.field.place)
        self.go_to(self.field.place)

    def step(self, by: int) -> None:
        if self.field.role is not Role.ADDER and not isinstance(self.field.input, FreeText):
            self.change(self.field.input.stepped(by))

    def pick(self, field: Field, value: Any) -> None:
        """A new entry comes under the cursor, and opens if it has much to choose."""
        assert isinstance(field.input, Choice)
        before = self.ship.data
        self.change(field.input.put(value))
        if field.role is Role.ADDER and not field.is_in_entry:
            section = str(field.place[0]) if field.place else value[0]
            self.open((section, len(before.get(section, ()))))
            if not any(each.place[-1] in _OPENS_WHEN_ADDED for each in self.fields):
                self.open(None)
            elif "name" in self.ship.data[section][-1]:
                self.go_to((*self.field.place, "name"))
        elif field.role is Role.ADDER:
            section, number, key = field.place
            self.go_to((*field.place, len(before[str(section)][number].get(key, ()))))

    def remove(self) -> str:
        """Gives the name of what went."""
        place = self.field.removes or (self.opened if self.field.place[:2] == self.opened else None)
        if place is None:
            raise Refused("Only equipment, compartments and officers can be removed.")
        self.cursor = next(number for number, field in enumerate(self.fields) if field.place == place)
        gone = self.field
        self.change(without(self.ship, place), removing=place)
        if len(place) == 2:
            self.open(None)
        self.go_to(place)
        return gone.label if gone.role is Role.ENTRY else gone.shown

    def duplicate(self) -> None:
        if not self.field.is_in_entry:
            raise Refused("Only equipment, compartments and officers can be copied.")
        section, entries = self.field.section, self.ship.data[self.field.section]
        entry = entries[self.field.place[1]]
        if "name" in entry:
            entry = entry | {"name": unused_name(entry["name"], (each["name"] for each in entries))}
        self.ship.change(with_plan_fixes(added(self.ship.data, section, entry), Lack.HELD_EQUIPMENT))
        self.open((section, len(entries)))

    def fix(self) -> list[str]:
        """Gives the names of what was added or changed."""
        before = self._entries()
        self.ship.change(with_fixes(self.ship.survey))
        self.go_to(self.field.place)
        after = self._entries()
        entries = (field for field in self.fields if field.role is Role.ENTRY)
        changed = [field.label for field in entries if before.get(field.place) != after[field.place]]
        if not changed and any(problem.lack for problem in self.ship.survey.problems):
            raise Refused("What it lacks is beyond its hull, its progress level or its tech tracks.")
        return changed

    def _entries(self) -> dict[Place, Any]:
        places = (field.place for field in self.fields if field.role is Role.ENTRY)
        return {place: self.ship.data[str(place[0])][place[1]] for place in places}

    def retrace(self, back: bool) -> None:
        """Undo or redo, and go to the field that it changes."""
        before = {(field.place, field.label, field.shown) for field in self.fields}
        if not (self.ship.undo() if back else self.ship.redo()):
            raise Refused(f"Nothing to {'undo' if back else 'redo'}.")
        self.go_to(self.field.place)
        changed = [n for n, field in enumerate(self.fields) if (field.place, field.label, field.shown) not in before]
        self.cursor = self.cursor if self.cursor in changed or not changed else changed[0]

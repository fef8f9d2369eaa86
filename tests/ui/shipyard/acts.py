"""What a designer does in the editor, by the words on its screen."""

from tactical.ui.shipyard.drafting.blueprint import Blueprint, surveyed
from tactical.ui.shipyard.drafting.editing import Editing
from tactical.ui.shipyard.drafting.new_ships import new_ship


def frigate(**more):
    return Editing(Blueprint(surveyed(Blueprint(new_ship("Candle", "frigate", 7)).data | more)))


def go(editing, label):
    """The open entry's fields come first."""
    found = [number for number, field in enumerate(editing.fields) if field.label.strip() == label]
    editing.cursor = min(found, key=lambda number: editing.fields[number].place[:2] != editing.opened)
    return editing.field


def pick(editing, field, name):
    editing.pick(field, next(option.value for option in field.input.options() if option.name == name))

"""One act in the editor, chosen by numbers."""

from tactical.ui.shipyard.drafting.fields import Role
from tactical.ui.shipyard.drafting.inputs import Choice, FreeText


def fiddle(editing, field_number, act, amount, words):
    editing.cursor = field_number % len(editing.fields)
    field = editing.field
    if act == "remove":
        editing.remove()
    elif act == "step":
        editing.step(amount % 3 - 1)
    elif field.role is Role.ENTRY:
        editing.open(field.place)
    elif isinstance(field.input, Choice):
        options = field.input.options()
        editing.pick(field, options[amount % len(options)].value)
    else:
        editing.change(field.input.typed(words if isinstance(field.input, FreeText) else str(amount % 40)))

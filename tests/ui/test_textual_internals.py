"""Textual's private parts change without notice, so one module alone may use them."""

import inspect
import re
from importlib import import_module
from pkgutil import walk_packages

from textual.dom import DOMNode
from textual.widget import Widget

import tactical.ui
from tactical.ui.textual_internals import TerminalInput


def private_uses(module):
    source = inspect.getsource(module)
    yield from re.findall(r"from textual\S*(?:\._\w+| import _\w+)", source)
    yield from re.findall(r"\b(?:app|screen|widget|event|super\(\))\._[a-z]\w*", source)
    for cls in vars(module).values():
        if inspect.isclass(cls) and issubclass(cls, DOMNode) and cls.__module__ == module.__name__:
            theirs = next(base for base in cls.__mro__ if base.__module__.startswith("textual"))
            private = {*dir(theirs), *vars(Widget())}
            yield from private.intersection(re.findall(r"(?:self\.|def )(_[a-z]\w*)", inspect.getsource(cls)))


def test_no_other_module_calls_or_overrides_a_private_part_of_textual():
    modules = [import_module(each.name) for each in walk_packages(tactical.ui.__path__, "tactical.ui.")]
    found = {module.__name__: uses for module in modules if (uses := set(private_uses(module)))}
    assert "_handle_exception" in found.pop("tactical.ui.textual_internals")
    assert found == {}


def test_a_guests_endless_paste_is_not_kept_and_none_of_it_becomes_keys():
    for length in range(100, 125):  # so that the limit falls on each letter of the paste's closing mark
        paste, key = TerminalInput(longest_paste=20).events_in(b"\x1b[200~" + b"q" * length + b"\x1b[201~y")
        assert (set(paste.text), len(paste.text) <= 26, key.key) == ({"q"}, True, "y")


def test_a_guests_input_goes_on_after_an_impossible_sequence_and_cannot_resize_the_screen():
    found = TerminalInput(100).events_in(b"\x1b[97;1;99999999999u\x1b[48;9000;9000;0;0t\x1b[<0;3;2M")
    assert [(type(each).__name__, each.x, each.y) for each in found] == [("MouseDown", 2, 1)]

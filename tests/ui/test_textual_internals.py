"""Textual's private parts change without notice, so one module alone may use them."""

import inspect
import re
from importlib import import_module
from pkgutil import walk_packages

from textual.dom import DOMNode
from textual.widget import Widget

import tactical.ui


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

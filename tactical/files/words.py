"""Typed words made comparable, and typed text made safe to show."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from unicodedata import normalize

_CONTROL_CODES = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_COLOURS = re.compile("\x1b\\[[0-9;]*m")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_FEW = 8


def slug(word: str) -> str:
    """`Matter Beam` and `matter_beam` are both `matter-beam`."""
    return re.sub(r"[\s_\u2010-\u2015-]+", "-", normalize("NFKC", _INVISIBLE.sub("", word)).strip().casefold())


def one_line(text: str) -> str:
    """With single spaces, and each accent joined to its letter as macOS does not always leave it."""
    return normalize("NFC", " ".join(text.split()))


def printable(text: str) -> str:
    """The text without codes that a terminal would obey."""
    return _CONTROL_CODES.sub("", _COLOURS.sub("", text))


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """Say that a word is unknown, and offer the nearest."""
    choices = list(known)
    shown = word if len(word) <= 60 else word[:60] + "..."
    complaint = f"unknown {what} '{shown}'."
    typed = slug(shown)
    nearest = get_close_matches(typed, choices, n=1) or [each for each in choices if typed and typed in each]
    if nearest:
        return f"{complaint} Did you mean '{nearest[0]}'?"
    if len(choices) <= 2 * _FEW:
        return f"{complaint} Choose from: {', '.join(choices)}."
    return f"{complaint} The nearest are: {', '.join(get_close_matches(typed, choices, n=3, cutoff=0))}."

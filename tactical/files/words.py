"""Typed words made comparable, and typed text made safe to show."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from unicodedata import normalize

_CONTROL_CODES = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_COLOURS = re.compile("\x1b\\[[0-9;]*m")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_FEW = 24
_ALIKE = 0.75
"""How much of two words must match. At 0.6, `damage` is taken for `name`."""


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
    """Say that a word is unknown, and offer what it may be a slip for, or else the choices if they are few."""
    choices = list(known)
    shown = word if len(word) <= 60 else word[:60] + "..."
    complaint = f"unknown {what} '{shown}'."
    if meant := likely_meant(shown, choices):
        return f"{complaint} Did you mean '{meant}'?"
    if 0 < len(choices) <= _FEW:
        return f"{complaint} Choose from: {', '.join(choices)}."
    return complaint


def likely_meant(word: str, choices: Iterable[str]) -> str | None:
    """The choice that is spelled nearly so, has the same letters in another order, or has a word that starts so."""
    typed, by_slug = slug(word), {slug(choice): choice for choice in choices}
    found = get_close_matches(typed, by_slug, n=1, cutoff=_ALIKE)
    if not found and len(typed) >= 3:
        found = [each for each in by_slug if each[:1] == typed[0] and sorted(each) == sorted(typed)]
        found += [each for each in by_slug if f"-{typed}" in f"-{each}"]
    return by_slug[found[0]] if found else None

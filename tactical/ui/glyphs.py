"""ASCII for every glyph that the game draws with, cell for cell, so that no layout changes."""

import re

_BY_BLOCK = {
    range(0x2190, 0x2200): ">",  # arrows
    range(0x2500, 0x2580): "+",  # box drawing
    range(0x2580, 0x25A0): "#",  # blocks
    range(0x25A0, 0x2600): "*",  # shapes
}
_BY_GLYPH = {
    "^": "▲△▴↑",
    "/": "◥◹◧",
    ">": "◢◿►▶▸→»›≥",
    "v": "▼▽▾↓",
    "<": "◣◺◄◀◂←«‹≤",
    "\\": "◤◸",
    "-": "─╌┄–—−",
    "=": "━═≡▅▆",
    "|": "│┃║┆▏▕",
    ".": "·□▫",
    "~": "…",
    "&": "≈",
    "*": "•¤✦★",
    "o": "○°◇",
    "@": "●",
    "$": "◆",
    "#": "■▪",
    "x": "×✕✗",
    "+": "✓✔±",
    ":": "▒░",
    '"': "▀“”",
    "'": "‘’",
    "_": "▁▂",
    ",": "▃▄",
}
ASCII = {code: plain for codes, plain in _BY_BLOCK.items() for code in codes} | {
    ord(glyph): plain for plain, glyphs in _BY_GLYPH.items() for glyph in glyphs
}
_IN_A_WORD = re.compile(r"((?<=[^\W\d_])[«»°·–—‘’“”]|[«»°·–—‘’“”](?=[^\W\d_]))")


def in_ascii(text: str) -> str:
    """Letters of any script stay as they are, and so does punctuation that touches one: it is part of a name."""
    parts = _IN_A_WORD.split(text.replace("≤ ", "<=").replace("≥ ", ">="))
    return "".join(part if index % 2 else part.translate(ASCII) for index, part in enumerate(parts))

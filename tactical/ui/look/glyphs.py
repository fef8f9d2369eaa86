"""ASCII for every glyph that the game draws with, cell for cell, so that no layout changes."""

from unicodedata import normalize

from rich.cells import split_graphemes

_BY_BLOCK = {
    range(0x2190, 0x2200): ">",  # arrows
    range(0x2500, 0x2580): "+",  # box drawing
    range(0x2580, 0x25A0): "#",  # blocks
    range(0x25A0, 0x2600): "*",  # shapes
}
_BY_GLYPH = {
    "^": "▲△▴↑",
    "/": "↗◧╱",
    ">": "↘►▶▸→»›≥",
    "v": "▼▽▾↓",
    "<": "↙◄◀◂←«‹≤",
    "\\": "↖╲",
    "-": "─╌┄–—−",
    "=": "━═≡▅▆",
    "|": "│┃║┆▏▕",
    ".": "·□▫",
    "~": "…",
    "&": "≈",
    "*": "•¤✦★",
    "o": "○°◇",
    "@": "●",
    "(": "◐",
    "$": "◆",
    "#": "■▪",
    "x": "×✕✗╳",
    "+": "✓✔±",
    ":": "▒░",
    '"': "▀“”",
    "'": "‘’▘▝",
    "_": "▁▂",
    ",": "▃▄▖▗",
}
ASCII = {code: plain for codes, plain in _BY_BLOCK.items() for code in codes} | {
    ord(glyph): plain for plain, glyphs in _BY_GLYPH.items() for glyph in glyphs
}


def in_ascii(text: str) -> str:
    text = text.replace("≤ ", "<=").replace("≥ ", ">=").translate(ASCII)
    if text.isascii():
        return text
    return "".join(_plain(text[start:end], cells) for start, end, cells in split_graphemes(text)[0])


def _plain(letter: str, cells: int) -> str:
    """A letter of a name loses its accent. One of another script becomes a question mark for each of its cells."""
    return normalize("NFKD", letter).encode("ascii", "ignore").decode()[:cells].ljust(cells, "?")

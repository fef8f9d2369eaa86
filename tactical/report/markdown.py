"""Markdown in which names stay text, whatever they hold."""

import re
from collections.abc import Iterable, Sequence

from tactical.files.words import printable

_MARKUP = re.compile(
    r"""
      [\\`*_\[\]<>|~&$#@]       # means something anywhere, in CommonMark or on GitHub
    | :(?=//|[\w+-]+:)          # an address, or an emoji's name
    | (?<=www)\.
    | ^[-+=]                    # starts a list, or underlines a heading
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")


def escaped(text: object) -> str:
    """One line that renders as exactly this text."""
    line = " ".join(printable(str(text)).split())
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))


def heading(text: object, level: int = 1) -> str:
    return f"{'#' * level} {escaped(text)}"


def bullets(items: Iterable[object]) -> str:
    return "\n".join(f"- {escaped(item)}" for item in items)


def table(columns: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(cells)} |"

    return "\n".join(
        [line(map(escaped, columns)), line("---" for _ in columns), *(line(map(escaped, r)) for r in rows)]
    )


def drawing(lines: Iterable[str]) -> str:
    """Lines in a fixed font, fenced with more backticks than any of them holds."""
    text = printable("\n".join(line.rstrip() for line in lines))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"


def document(*blocks: str) -> str:
    """Blocks made by this module, with the empty ones left out."""
    return "\n\n".join(block for block in blocks if block) + "\n"

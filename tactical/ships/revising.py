"""Carrying changes into a hand-written ship file, so that it keeps its comments, order and layout."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import product
from typing import Any

from tactical.files.forms import Place
from tactical.files.yaml_text import Span, YamlText
from tactical.ships.writing import WIDTH, block_lines, bracketed, entry_lines, shortened

_NAMING_KEYS = ("type", "design", "propulsion", "name")


def revised(
    text: str, old: dict[str, Any], new: dict[str, Any], removed: Collection[Place], write_out_aliases: bool
) -> str:
    """The text, which says `old`, changed to say `new`. An alias follows its anchor unless it is written out.

    `removed` has entries of `old` that are known to have gone, which tells one of two that are alike from the other.
    """
    revision = _Revision(YamlText(text), removed, write_out_aliases)
    revision.change((), shortened(old), shortened(new))
    return revision.file.text


@dataclass(frozen=True, slots=True)
class _Revision:
    file: YamlText
    removed: Collection[Place]
    write_out_aliases: bool

    def change(self, place: Place, old: Any, new: Any) -> None:
        span = self.file.span(place)
        if old == new and not (self.write_out_aliases and span.holds_alias):
            return
        if span.shape is dict and "<<" not in span.parts and isinstance(_in_full(new, place), dict):
            self._change_keys(place, _in_full(old, place) or {}, _in_full(new, place))
        elif span.shape is list and isinstance(new, list) and old and len(old) == len(span.parts):
            self._change_entries(place, old, new)
        elif place:
            self._replace(place, new)

    def _change_keys(self, place: Place, old: dict[str, Any], new: dict[str, Any]) -> None:
        """A key that the file sets to its default is in neither, and stays."""
        previous = next(iter(self.file.span(place).parts))
        for key, value in new.items():
            if key in self.file.span(place).parts:
                self.change((*place, key), old.get(key), value)
            else:
                self.file.insert_after((*place, previous), _lines(self.file.span(place), key, value))
            previous = key
        for key in old:
            if key not in new:
                self.file.remove((*place, key))

    def _change_entries(self, place: Place, old: list[Any], new: list[Any]) -> None:
        """Last first, so that each step leaves the positions before it as they were."""
        kept = [position for position in range(len(old)) if (*place, position) not in self.removed]
        positions = [*kept, len(old)]
        steps = [(positions[at], was, now) for at, was, now in _steps([old[each] for each in kept], new)]
        steps += [(position, was, None) for position, was in enumerate(old) if position not in kept]
        steps.sort(key=lambda step: step[0])
        for position, was, now in reversed(steps):
            span = self.file.span(place)
            if now is None:
                self.file.remove((*place, position))
            elif was is not None:
                self.change((*place, position), was, now)
            elif position:
                self.file.insert_after((*place, position - 1), _lines(span, position, now))
            else:
                self.file.insert_before((*place, 0), _lines(span, position, now))

    def _replace(self, place: Place, value: Any) -> None:
        holder, span, key = self.file.span(place[:-1]), self.file.span(place), place[-1]
        lines = _lines(holder, key, value)
        if len(lines) > 1 or (span.shape is not str and not span.bracketed):
            self.file.rewrite(place, lines)
        else:
            self.file.set_value(place, lines[0].removeprefix(f"{key}: " if isinstance(key, str) else "- "))


def _in_full(value: Any, place: Place) -> Any:
    """An entry that its author wrote with keys keeps them, though its id alone would now do."""
    return {"type": value} if isinstance(value, str) and isinstance(place[-1], int) else value


def _lines(holder: Span, key: str | int, value: Any) -> list[str]:
    if holder.bracketed:
        return [bracketed({key: value})[1:-1] if isinstance(key, str) else bracketed(value)]
    return list(block_lines({key: value}, WIDTH) if isinstance(key, str) else entry_lines([value], WIDTH - 2))


def _steps(old: list[Any], new: list[Any]) -> Iterator[tuple[int, Any, Any]]:
    """In order, a position in the old list, what was there and what is now. None marks an addition or a removal."""
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        was, now = old[start:end], new[new_start:new_end]
        if tag == "equal":
            yield from zip(range(start, end), was, now, strict=True)
        else:
            yield from _paired(start, was, now)


def _paired(start: int, old: list[Any], new: list[Any]) -> Iterator[tuple[int, Any, Any]]:
    """The two entries that are most alike are taken for the same one, changed."""
    if not old or not new:
        yield from ((start + offset, entry, None) for offset, entry in enumerate(old))
        yield from ((start, None, entry) for entry in new)
        return
    was, now = max(product(range(len(old)), range(len(new))), key=lambda pair: _likeness(old[pair[0]], new[pair[1]]))
    yield from _paired(start, old[:was], new[:now])
    yield start + was, old[was], new[now]
    yield from _paired(start + was + 1, old[was + 1 :], new[now + 1 :])


def _likeness(old: Any, new: Any) -> tuple[bool, int]:
    was, now = (entry if isinstance(entry, dict) else {"type": entry} for entry in (old, new))
    shared = [key for key in was if was[key] == now.get(key)]
    return any(key in _NAMING_KEYS for key in shared), len(shared)

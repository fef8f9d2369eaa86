"""A save's lines as JSON: a header, then an entry for each order."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field, PlainSerializer, TypeAdapter

from tactical.battle.events import KINDS, Record
from tactical.battle.orders import ORDERS
from tactical.battle.setup import Setup
from tactical.engine import JournalEntry
from tactical.files.words import printable
from tactical.saves import checksums

FORMAT = "tactical-save"
VERSION = 2
HUMAN = "human"
LONGEST_NAME = 24
_LONGEST_TEXT = 10_000
_ORDER_KINDS = {cls: kind for kind, cls in ORDERS.items()}
Natural = Annotated[int, Field(ge=0)]
Seed = Annotated[Natural, PlainSerializer(lambda seed: seed if seed < 2**53 else str(seed), when_used="json")]
"""A long one is written as text, since many JSON readers would round it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Origin:
    """The battle that a branch or a copy came from."""

    save: str
    entries: Natural
    """How many of its entries were copied."""
    seed: Seed
    path: str = ""
    """Where it was, if not in the saves folder."""
    people: tuple[Literal[0, 1], ...] = ()
    """The sides that people played in it."""
    disclosed: bool = False
    """It had no secrets left to keep."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Header:
    players: tuple[str, str]
    names: tuple[str, str] = ("", "")
    """What the players call themselves, if they have said."""
    seed: Seed
    secret_seed: Seed | None = None
    """Gives the dice instead, once a battle whose seed could be guessed has been hosted."""
    tickets: tuple[str, str] = ("", "")
    """Each side that is a guest's has one. Only with the host's own secret does it give that seat's code."""
    origins: tuple[Origin, ...] = ()
    """Oldest first, for a branch of a branch."""
    unaided: bool = False
    """No suggestion has been shown in it so far."""
    setup: Setup

    @property
    def dice_seed(self) -> int:
        return self.seed if self.secret_seed is None else self.secret_seed


def people_among(players: tuple[str, str]) -> tuple[Literal[0, 1], ...]:
    sides: tuple[Literal[0, 1], ...] = (0, 1)
    return tuple(side for side in sides if players[side] == HUMAN)


@dataclass(frozen=True, slots=True)
class _Line:
    order: dict[str, Any] | None
    events: list[dict[str, Any]]
    dice: Annotated[int, Field(ge=0, lt=2**63)]


@dataclass(frozen=True, slots=True)
class _Secrecy:
    only: Literal[0, 1] | None = None


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def _fields(value: Any) -> dict[str, Any]:
    return dict(_adapter(type(value)).dump_python(value, mode="json", exclude_defaults=True))


def same_setup(one: Setup, other: Setup) -> bool:
    """Designs compare by identity, so set-ups are compared as they would be saved."""
    return _fields(one) == _fields(other)


class Lines:
    """The bytes of a save, growing by an entry at a time."""

    def __init__(self, header: Header, entries: Iterable[JournalEntry] = ()) -> None:
        self.content = bytearray()
        self._checksum = checksums.FIRST
        self._add_line({"format": FORMAT, "version": VERSION, **_fields(header)})
        for entry in entries:
            self.add(entry)

    def add(self, entry: JournalEntry) -> None:
        order = entry.order and {"kind": _ORDER_KINDS[type(entry.order)], **_fields(entry.order)}
        events = [
            {"kind": event.kind, **_fields(event), **({} if only is None else {"only": only})}
            for event, only in entry.records
        ]
        self._add_line({"order": order, "events": events, "dice": entry.dice_position})

    def _add_line(self, fields: dict[str, Any]) -> None:
        line, self._checksum = checksums.sealed(json.dumps(fields, separators=(",", ":")).encode(), self._checksum)
        self.content += line


def parse_line(line: bytes) -> dict[str, Any]:
    """Raises ValueError, like the readers below, if the line is not what it should be."""
    try:
        content = json.loads(line)
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if not isinstance(content, dict):
        raise ValueError("not a JSON object")
    return content


def read_as(kind: type, content: Any) -> Any:
    """Checked against a type, with its text made safe to show."""
    return _adapter(kind).validate_python(_as_text(content))


def read_header(content: dict[str, Any]) -> Header:
    header: Header = read_as(Header, content)
    return header


def is_plain(line: bytes) -> bool:
    """Whether all its text is sure to be safe to show. Most lines are, and this is the quick way to tell."""
    unescaped = line.isascii() and b"\\" not in line and line.decode().isprintable()
    return unescaped and max(map(len, line.split(b'"'))) <= _LONGEST_TEXT


def read_entry(content: dict[str, Any], plain: bool = False) -> JournalEntry:
    line = _adapter(_Line).validate_python(content if plain else _as_text(content))
    try:
        order = None if line.order is None else _adapter(ORDERS[line.order["kind"]]).validate_python(line.order)
        records = tuple(map(_read_record, line.events))
    except (KeyError, TypeError) as error:
        raise ValueError(f"missing or unknown {error}") from None
    return JournalEntry(order, records, line.dice)


def _read_record(content: dict[str, Any]) -> Record:
    only = _adapter(_Secrecy).validate_python(content).only if "only" in content else None
    return Record(_adapter(KINDS[content["kind"]]).validator.validate_python(content), only)


def _as_text(value: Any, key: str = "") -> Any:
    """With no control codes, and every string but the briefing on one line."""
    if isinstance(value, str):
        if len(value) > _LONGEST_TEXT:
            raise ValueError(f"its {key} is too long")
        if value.isprintable():
            return value
        return printable(value) if key == "briefing" else printable(value).replace("\n", " ").replace("\t", " ")
    if isinstance(value, dict):
        return {_as_text(name): _as_text(each, name) for name, each in value.items()}
    return [_as_text(each, key) for each in value] if isinstance(value, list) else value

"""A save's lines as JSON: a header, then an entry for each order."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from tactical.battle.events import KINDS, Record
from tactical.battle.orders import ORDERS
from tactical.battle.setup import Setup
from tactical.engine import Entry
from tactical.reading.words import printable

FORMAT = "tactical-save"
VERSION = 1
LONGEST_NAME = 24
_ORDER_KINDS = {cls: kind for kind, cls in ORDERS.items()}


@dataclass(frozen=True, slots=True, kw_only=True)
class Header:
    players: tuple[str, str]
    names: tuple[str, str] = ("", "")
    """What the players call themselves, if they have said."""
    seed: Annotated[int, Field(ge=0)]
    setup: Setup


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def _fields(value: Any) -> dict[str, Any]:
    return dict(_adapter(type(value)).dump_python(value, mode="json", exclude_defaults=True))


def _line(content: dict[str, Any]) -> bytes:
    return json.dumps(content, separators=(",", ":")).encode() + b"\n"


def header_line(header: Header) -> bytes:
    return _line({"format": FORMAT, "version": VERSION, **_fields(header)})


def entry_line(entry: Entry) -> bytes:
    order = entry.order and {"kind": _ORDER_KINDS[type(entry.order)], **_fields(entry.order)}
    events = [
        {"kind": event.kind, **_fields(event), **({} if only is None else {"only": only})}
        for event, only in entry.records
    ]
    return _line({"order": order, "events": events, "dice": entry.dice_position})


def parse_line(line: bytes) -> dict[str, Any]:
    """Raises ValueError, like the two readers below, if the line is not what it should be."""
    content = json.loads(line)
    if not isinstance(content, dict):
        raise ValueError("not a JSON object")
    return dict(_made_printable(content))


def read_header(content: dict[str, Any]) -> Header:
    header: Header = _adapter(Header).validate_python(content)
    return header


def read_entry(content: dict[str, Any]) -> Entry:
    try:
        order = content["order"] and _adapter(ORDERS[content["order"]["kind"]]).validate_python(content["order"])
        records = tuple(
            Record(_adapter(KINDS[each["kind"]]).validate_python(each), each.get("only")) for each in content["events"]
        )
        position = content["dice"]
    except (KeyError, TypeError) as error:
        raise ValueError(f"missing or unknown {error}") from None
    if not isinstance(position, int) or position < 0:
        raise ValueError("no dice position")
    return Entry(order, records, position)


def _made_printable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _made_printable(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_made_printable(each) for each in value]
    return printable(value) if isinstance(value, str) else value

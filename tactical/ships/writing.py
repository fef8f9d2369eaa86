"""A ship as a person would write it: short YAML, with the defaults left out."""

import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import asdict, is_dataclass
from enum import Enum
from typing import Any

import yaml
from pydantic import BaseModel

from tactical.catalog.rows import Item

WIDTH = 120
_FREE_TEXT = ("name", "role")
_FIGURE = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d{0,5}[1-9])?")


def written(form: BaseModel) -> dict[str, Any]:
    """What a file must say to give this form: words, numbers, lists and mappings."""
    said = {}
    for key, field in type(form).model_fields.items():
        value = _plain(getattr(form, key))
        if value is not None and value != _plain(field.get_default(call_default_factory=True)):
            said[key] = value
    return said


def ship_yaml(ship: BaseModel | Mapping[str, Any]) -> str:
    """The text of a ship file, from a form or from plain data of the same shape."""
    return "".join(f"{line}\n" for line in block_lines(shortened(_plain(ship)), WIDTH))


def _plain(value: Any) -> Any:
    match value:
        case BaseModel():
            return written(value)
        case Item():
            return value.id
        case Enum():
            return value.value
        case Mapping():
            return {str(key): _plain(each) for key, each in value.items() if each is not None}
        case list() | tuple():
            return [_plain(each) for each in value]
        case float() if value.is_integer():
            return int(value)
    return _plain(asdict(value)) if is_dataclass(value) and not isinstance(value, type) else value


def shortened(value: Any, key: str = "") -> Any:
    """An entry that says only what it is becomes a bare id, and a figure that was read as text loses its quotes."""
    if isinstance(value, dict):
        return {inner: shortened(each, inner) for inner, each in value.items()}
    if isinstance(value, list):
        return [
            shortened(each["type"] if isinstance(each, dict) and list(each) == ["type"] else each) for each in value
        ]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and key not in _FREE_TEXT and (_FIGURE.fullmatch(value) or value in ("true", "false")):
        return yaml.safe_load(value)
    return value


def block_lines(mapping: dict[str, Any], width: int) -> Iterator[str]:
    for key, value in mapping.items():
        line = f"{bracketed(key)}: {_scalar(value) if isinstance(value, str) else bracketed(value)}"
        inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        if not inside or (len(line) <= width and not any(isinstance(each, dict | list) for each in inside)):
            yield line
        else:
            yield f"{bracketed(key)}:"
            lines = block_lines(value, width - 2) if isinstance(value, dict) else entry_lines(value, width - 2)
            yield from (f"  {each}" for each in lines)


def entry_lines(entries: list[Any], width: int) -> Iterator[str]:
    for entry in entries:
        line = bracketed(entry)
        first, *rest = block_lines(entry, width - 2) if isinstance(entry, dict) and len(line) > width - 2 else [line]
        yield f"- {first}"
        yield from (f"  {each}" for each in rest)


class _Dumper(yaml.SafeDumper):
    """Also quotes `009` and `1e3`, which editors read as numbers by YAML 1.2, and never writes an alias."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_implicit_resolver(
    "tag:yaml.org,2002:int", re.compile(r"[-+]?\.?\d[\d.]*([eE][-+]?\d+)?$|0o[0-7]+$"), list("-+.0123456789")
)
# Left bare, these would be read as a word processor's quotes and minus sign, and made plain.
_Dumper.add_implicit_resolver("!typeset", re.compile(".*"), list("“„”‘−–"))


def _dumped(value: Any, flow: bool) -> str:
    return yaml.dump(
        [value], Dumper=_Dumper, default_flow_style=flow, allow_unicode=True, sort_keys=False, width=sys.maxsize
    ).removesuffix("\n")


def bracketed(value: Any) -> str:
    return _dumped(value, flow=True)[1:-1]


def _scalar(text: str) -> str:
    """Outside brackets, a comma needs no quotes."""
    return _dumped(text, flow=False).removeprefix("- ")

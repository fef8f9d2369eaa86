"""The house rules behind a design: where the catalog rows that it holds differ from the catalog's."""

from dataclasses import fields
from enum import Enum
from typing import Any

from tactical.catalog import Edition, Table, rows
from tactical.ships.house_form import PUNCH_KEYS, TABLES, settable_keys

Rule = dict[str, Any]
_FOLLOW_FROM_OTHERS = ("id", "known_as", "aliases", "five_percent", "ten_percent", "deliveries", "punch")


def rules_for(items: list[rows.Item], edition: Edition) -> dict[str, list[Rule]]:
    """A `catalog` that turns an edition's rows into these, as far as a house rule can."""
    rules: dict[str, list[Rule]] = {}
    for name, table in TABLES.items():
        own = {item.id: item for item in items if type(item) is table.row}
        if found := [rule for item in own.values() if (rule := _rule(item, edition.of(table)))]:
            rules[name] = found
    return rules


def likest(item: rows.Item, table: Table[Any]) -> Any:
    """The row of its id, or else the one that a house rule most likely started from."""
    if item.id in list(table):
        return table[item.id]
    settable = settable_keys(table.name)
    return min(table.values(), key=lambda row: sum(1 if key in settable else 100 for key in _differences(item, row)))


def _rule(item: rows.Item, table: Table[Any]) -> Rule | None:
    base, settable = likest(item, table), settable_keys(table.name)
    changes = {key: _plain(value) for key, value in _differences(item, base).items() if key in settable}
    if base.id != item.id:
        return {"id": item.id, "like": base.id, **changes}
    return {"id": item.id, **changes} if changes else None


def _differences(item: rows.Item, base: rows.Item) -> dict[str, Any]:
    ours, theirs = _figures(item), _figures(base)
    return {key: value for key, value in ours.items() if theirs.get(key) != value}


def _figures(item: rows.Item) -> dict[str, Any]:
    figures = {each.name: getattr(item, each.name) for each in fields(item) if each.name not in _FOLLOW_FROM_OTHERS}
    if punch := getattr(item, "punch", None):
        figures |= {key: getattr(punch, key) for key in PUNCH_KEYS} | {"traits": item.traits + punch.traits}
    return figures


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return value.value if isinstance(value, Enum) else value

"""Decisions and orders taken apart ship by ship, and put together again."""

from collections.abc import Container, Hashable, Iterator, Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple, TypeVar

from tactical.battle.decisions import Decision
from tactical.battle.orders import Order, Shot, Special

D = TypeVar("D", bound=Decision)


class PartName(NamedTuple):
    """One thing that an order may do, such as deploying one ship's network."""

    kind: str
    """The order's field."""
    ship: str
    which: Hashable = None
    """The mount, or a special order's act and target."""


def _ship_of(part: Any) -> str:
    if isinstance(part, str):
        return part
    return str(part.ship if hasattr(part, "ship") else part[0])


def _lists(whole: Decision | Order) -> Iterator[tuple[str, tuple[Any, ...]]]:
    values = ((field.name, getattr(whole, field.name)) for field in fields(whole))
    return ((name, value) for name, value in values if isinstance(value, tuple))


def ships_in(decision: Decision) -> set[str]:
    return {_ship_of(part) for _, parts in _lists(decision) for part in parts}


def only_for(decision: D, ships: Container[str]) -> D:
    kept: dict[str, Any] = {name: tuple(p for p in parts if _ship_of(p) in ships) for name, parts in _lists(decision)}
    return replace(decision, **kept)


def joined(first: Order, others: Sequence[Order]) -> Order:
    """One order that does all that these do. They are of one kind."""
    added: dict[str, Any] = {
        name: parts + tuple(part for other in others for part in getattr(other, name)) for name, parts in _lists(first)
    }
    return replace(first, **added)


def parts_of(order: Order) -> dict[PartName, Order]:
    """Each as an order that does that alone."""
    found: dict[PartName, Order] = {}
    for kind, parts in _lists(order):
        for part in parts:
            name = PartName(kind, _ship_of(part), _which(kind, part))
            alone: dict[str, Any] = {kind: (*(getattr(found[name], kind) if name in found else ()), part)}
            found[name] = type(order)(**alone)
    return found


def _which(kind: str, part: Any) -> Hashable:
    if isinstance(part, Shot):
        return part.mount
    if isinstance(part, Special):
        return part.act, part.target
    return part[1] if kind == "releases" else None

"""How a field says whether the enemy may see it. One that does not say is secret.

`view` builds what a side sees from the public fields alone, and then adds what shows of the partly public ones.
"""

from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, TypeVar, get_type_hints


class Visibility(Enum):
    PUBLIC = auto()
    PARTLY_PUBLIC = auto()
    SECRET = auto()


T = TypeVar("T")
Public = Annotated[T, Visibility.PUBLIC]
"""The enemy sees the whole value."""
PartlyPublic = Annotated[T, Visibility.PARTLY_PUBLIC]
"""`view` works out what the enemy sees of it."""
Secret = Annotated[T, Visibility.SECRET]
"""The enemy sees its default."""


def visibilities(kind: type) -> dict[str, Visibility | None]:
    """Each field's, or None where it does not say."""
    hints = get_type_hints(kind, include_extras=True)
    return {name: getattr(hint, "__metadata__", (None,))[0] for name, hint in hints.items()}


@cache
def _public_names(kind: type) -> tuple[str, ...]:
    return tuple(name for name, visibility in visibilities(kind).items() if visibility is Visibility.PUBLIC)


def public(value: object) -> dict[str, Any]:
    """Its public fields, from which to build another of its class."""
    kind: type = type(value)
    return {name: getattr(value, name) for name in _public_names(kind)}

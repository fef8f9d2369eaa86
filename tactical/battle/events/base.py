"""What every event is, and the register of their kinds."""

import re
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeVar, dataclass_transform


class Event:
    __slots__ = ()
    kind: ClassVar[str]


class Record(NamedTuple):
    """An event, and who may see it."""

    event: Event
    only: int | None = None
    """The one side that may, or None for both."""

    def seen_by(self, side: int | None) -> bool:
        return side is None or self.only in (None, side)


KINDS: dict[str, type[Event]] = {}
E = TypeVar("E", bound=Event)


@dataclass_transform(frozen_default=True)
def event(cls: type[E]) -> type[E]:
    if "kind" not in vars(cls):
        cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()
    KINDS[cls.kind] = made = dataclass(frozen=True, slots=True)(cls)
    return made

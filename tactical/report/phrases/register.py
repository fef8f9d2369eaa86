"""The function that every event's words are registered with."""

from collections.abc import Iterator
from functools import singledispatch

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Line

Lines = Iterator[Line]


@singledispatch
def phrases(event: ev.Event, state: State) -> Lines:
    return iter(())

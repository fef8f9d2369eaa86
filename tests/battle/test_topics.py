"""A topic has one name in every layer, so that a reader can follow an event from its rule to its words."""

from pathlib import Path

import tactical
from tactical.battle.apply.edits import APPLIERS
from tactical.battle.events import KINDS, Event
from tactical.report.phrases import phrases


def topic_of(thing):
    return thing.__module__.rpartition(".")[2]


def test_an_event_is_applied_and_worded_in_the_namesake_of_its_module():
    handlers = [*APPLIERS.items(), *phrases.registry.items()]
    assert [kind for kind, handler in handlers if issubclass(kind, Event) and topic_of(kind) != topic_of(handler)] == []


def test_each_topic_of_events_is_a_topic_of_the_rules():
    rules = {path.stem for path in (Path(tactical.__file__).parent / "rules").rglob("*")}
    # Damage has a package of its own, and the engine runs the rounds.
    assert set(map(topic_of, KINDS.values())) - rules == {"damage", "rounds"}

"""Every field says whether the enemy may see it, and the view does as it says."""

from dataclasses import is_dataclass, replace
from typing import get_args

import pytest

from tactical.battle import view, visibility
from tactical.battle.ship import Crew, Group, Ship
from tactical.battle.state import Marker, Outcome, Probe, Salvo, State
from tactical.battle.view import view_for, view_keeping_secrets
from tactical.battle.visibility import Visibility, visibilities
from tactical.hexes import Heading, Hex
from tests.factories import change, state_of

GROUPS = get_args(Group)
CLASSED = (State, Ship, *GROUPS, Salvo, Marker, Probe)
TELLTALE = object()


def fields_that_are(wanted):
    return [(kind, name) for kind in CLASSED for name, each in visibilities(kind).items() if each is wanted]


def with_field(value, name, new):
    return replace(value, **{name: new}) if is_dataclass(value) else value._replace(**{name: new})


def busy_state():
    """The second side has one of everything."""
    state = state_of(sensors=True)
    theirs = {"side": 1, "ship": "1", "at": Hex(0, -5)}
    flying = theirs | {"target": "A", "heading": Heading.S, "speed": 3, "launched_in": 1}
    state.salvos["m1"] = Salvo(id="m1", load=0, count=2, came_from=Hex(0, -6), score=12, **flying)
    state.markers["k1"] = Marker(id="k1", load=0, mines=10, score=12, **theirs)
    state.probes["p1"] = Probe(id="p1", system=0, **flying)
    return state


def shows_to_the_enemy(kind, name):
    state = busy_state()
    if kind is State:
        return getattr(view_keeping_secrets(replace(state, **{name: TELLTALE}), 0), name) is TELLTALE
    if kind in GROUPS:
        ship = state.ships["1"]
        group = next((each for each in vars(ship).values() if type(each) is kind), None) or kind()
        state.ships["1"] = ship.but(with_field(group, name, TELLTALE))
        (seen,) = (each for each in vars(view_for(state, 0).ships["1"]).values() if type(each) is kind)
    else:
        holder, key = {Ship: ("ships", "1"), Salvo: ("salvos", "m1"), Marker: ("markers", "k1")}.get(
            kind, ("probes", "p1")
        )
        getattr(state, holder)[key] = with_field(getattr(state, holder)[key], name, TELLTALE)
        seen = getattr(view_for(state, 0), holder)[key]
    return getattr(seen, name) is TELLTALE


def test_every_field_says_whether_the_enemy_may_see_it():
    assert fields_that_are(None) == []


def test_no_secret_field_shows():
    assert [field for field in fields_that_are(Visibility.SECRET) if shows_to_the_enemy(*field)] == []


@pytest.mark.parametrize(
    ("kind", "name"),
    [(State, "edge"), (Ship, "flagship"), (Crew, "fleeing"), (Salvo, "arrived"), (Marker, "known")],
)
def test_a_field_that_does_not_say_is_secret(kind, name, monkeypatch):
    assert shows_to_the_enemy(kind, name)
    monkeypatch.setitem(kind.__annotations__, name, bool)
    monkeypatch.setattr(visibility, "_public_names", visibility._public_names.__wrapped__)
    monkeypatch.setattr(view, "_from_outside", view._from_outside.__wrapped__)
    assert not shows_to_the_enemy(kind, name)
    assert fields_that_are(None) == [(kind, name)]


def test_a_finished_battle_opens_its_secrets_unless_they_are_to_be_kept():
    state = busy_state()
    change(state, "1", captain_lost=True)
    state.outcome = Outcome(winner=0, scores=(100, 0))
    assert view_for(state, 0).ships["1"].crew.captain_lost
    assert not view_keeping_secrets(state, 0).ships["1"].crew.captain_lost

"""Every event is classed, and a side's news holds none of the enemy's secrets."""

from dataclasses import dataclass, fields, is_dataclass, replace
from typing import get_args, get_type_hints

import pytest

from tactical.battle import events as ev
from tactical.battle.news import INSIDE_A_SHIP, PRIVATE, PUBLIC, REDACTORS, confidant, news_for
from tactical.battle.ship import Boarding, Halt, Health, Passing
from tactical.battle.state import Marker, Salvo
from tactical.checks import Check, Modifier, Quality, named
from tactical.hexes import Heading, Hex
from tactical.report.story import Story
from tests.battle.test_visibility import busy_state
from tests.factories import design, placed, setup_of, state_of, system_of, turret

CHECK = Check(score=11, steps=1, control=2, situation=3, quality=Quality.GOOD)
MODIFIERS = named(("degraded", 1))
ROLL = ev.AttackRoll("A", MODIFIERS, CHECK)
FIGHT = Boarding(20, 12, 30, 30)
ROLLED_BY_THE_SECOND_SIDE = [
    ev.Fired("1", (0,), "single", (ROLL,)),
    ev.SalvoAttacked("m1", (ROLL,)),
    ev.MineAttacked("k1", ROLL),
    ev.ManeuverChecked("1", CHECK),
    ev.ShakeOffTried("1", CHECK),
    ev.NetworkEngaged("1", "m2", CHECK, 1, 1),
    ev.NetworkMetMines("1", CHECK, 1, 1),
    ev.MinesSwept("1", "k2", CHECK),
    ev.MarkerSighted("1", Hex(0, 0), CHECK),
    ev.MinefieldEntered("m1", CHECK, 1),
    ev.SeekerChecked("m1", CHECK),
    ev.DecoyChecked("A", "m1", True, CHECK),
    ev.RamTried("1", "A", check=CHECK),
    ev.RamTried("A", "1", evasion=CHECK),
    ev.EntryTried("1", "A", "by pod", 10, CHECK, FIGHT),
    ev.Starfell("A", True, CHECK),
]


def told(state, event, side):
    return news_for(state, ev.Record(event, confidant(state, event)), side)


def parts_of(value):
    yield value
    if is_dataclass(value):
        value = tuple(getattr(value, each.name) for each in fields(value))
    if isinstance(value, tuple):
        for each in value:
            yield from parts_of(each)


def dice_in(event):
    """Each check whose dice show, and each modifier."""
    return [each for each in parts_of(event) if isinstance(each, Modifier) or (isinstance(each, Check) and each.shown)]


def can_hold(kind, wanted):
    inner = get_type_hints(kind).values() if is_dataclass(kind) or hasattr(kind, "_fields") else get_args(kind)
    return kind in wanted or any(can_hold(each, wanted) for each in inner)


def test_every_event_is_classed_once():
    classed = [*PUBLIC, *PRIVATE, *(INSIDE_A_SHIP | set(REDACTORS))]
    assert sorted(kind.kind for kind in classed) == sorted(ev.KINDS)


def test_no_event_that_can_hold_dice_or_secret_fields_is_wholly_public():
    assert [kind for kind in PUBLIC if can_hold(kind, (Check, Modifier, Salvo, Marker))] == []
    assert can_hold(ev.Fired, (Modifier,))


@pytest.mark.parametrize("sensors", [False, True])
def test_an_event_that_is_not_classed_is_private(sensors):
    @dataclass
    class OfAShip(ev.Event):
        ship: str

    class OfNoShip(ev.Event):
        pass

    state, event = state_of(sensors=sensors), OfAShip("1")
    assert confidant(state, event) == 1
    assert [told(state, event, side) for side in (0, 1, None)] == [None, event, event]
    assert [told(state, OfNoShip(), side) for side in (0, 1)] == [None, None]


@pytest.mark.parametrize("event", ROLLED_BY_THE_SECOND_SIDE, ids=lambda event: event.kind)
def test_under_sensors_only_the_side_that_rolls_sees_the_dice(event):
    state = busy_state()
    assert told(state, event, 1) == event
    assert type(told(state, event, 0)) is type(event)
    assert dice_in(event) and not dice_in(told(state, event, 0))
    state.terms = replace(state.terms, sensors=False)
    assert told(state, event, 0) == event


@pytest.mark.parametrize(
    "event", [ev.EdgeWon(0, ("A", "1"), (CHECK, CHECK)), ev.BoardingFought("1", (CHECK, CHECK), FIGHT)]
)
def test_where_both_sides_roll_each_sees_its_own_dice(event):
    shown = [[check.shown for check in told(busy_state(), event, side).checks] for side in (0, 1)]
    assert shown == [[True, False], [False, True]]


def test_the_target_sees_how_well_it_was_hit():
    (roll,) = told(busy_state(), ev.Fired("1", (0,), "single", (ROLL,)), 0).rolls
    assert roll.check.quality is Quality.GOOD


def test_a_defense_is_seen_to_fail_and_be_repaired_but_not_by_what_dice():
    state = state_of(placed(design(defenses=["deflection-inducer"])), sensors=True)
    screen = system_of(state.ships["A"], "deflection-inducer")
    for event in (ev.SystemFailed("A", screen, Health.OUT, CHECK), ev.RepairTried("A", screen, CHECK, True)):
        assert replace(told(state, event, 1), check=CHECK) == event != told(state, event, 1)


def test_news_of_a_launch_does_not_show_the_state_of_the_launcher():
    state = busy_state()
    salvo, marker = state.salvos["m1"], state.markers["k1"]
    poor_salvo, poor_marker = (replace(each, score=9, modifiers=MODIFIERS) for each in (salvo, marker))
    assert told(state, ev.SalvoLaunched(poor_salvo), 0) == ev.SalvoLaunched(salvo)
    assert told(state, ev.FlightBroke("m1", (poor_salvo,)), 0) == ev.FlightBroke("m1", (salvo,))
    assert told(state, ev.MarkersPlaced("1", (poor_marker,)), 0) == ev.MarkersPlaced("1", (marker,))
    assert told(state, ev.SalvoLaunched(poor_salvo), 1).salvo == poor_salvo


def test_news_of_a_move_does_not_show_the_power_that_it_took():
    move = ev.Moved("1", 0, (), (), Hex(0, 0), Heading.N, Passing())
    assert told(busy_state(), replace(move, thrust=4, thrust_saved=0.5, shake_off=False), 0) == move


def test_a_concealed_mount_fails_as_cargo_would():
    state = state_of(placed(design(weapons=[turret(concealed=True)])))
    assert told(state, ev.SystemFailed("A", 0, Health.DEGRADED, CHECK), 1) == ev.SystemFailed("A", 0, Health.SOUND)
    assert told(state, ev.SystemFailed("A", 0, Health.OUT, CHECK), 1) == ev.SystemFailed("A", 0, Health.OUT)


def test_a_save_can_only_narrow_who_knows_of_an_event():
    """The first release recorded a halt as seen by both sides, though the plot that it holds is a secret."""
    state = busy_state()
    assert news_for(state, ev.Record(ev.Halted("1", Halt(2, 1, ())), None), 0) is None
    assert news_for(state, ev.Record(ev.ShipDisabled("1"), 1), 0) is None


def test_a_beat_holds_only_its_sides_news():
    setup = setup_of(placed(), placed(design(weapons=[turret()]), at=(0, -2)), sensors=True)
    records = [ev.Record(ev.Fired("1", (0,), "single", (ROLL,)))]
    (theirs,), (own,) = (Story(setup, records, side).beats() for side in (0, 1))
    assert not dice_in((theirs.event, theirs.events))
    assert own.events == (records[0].event,)

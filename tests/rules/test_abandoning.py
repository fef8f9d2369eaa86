import pytest

from tactical.battle import events as ev
from tactical.battle.ship import Casualties, Health, Status
from tactical.report.after_action import after_action
from tactical.report.debrief import as_markdown
from tactical.report.officers import fate_of
from tactical.report.story import Story
from tactical.rules import abandoning
from tests.factories import (
    battle_of,
    change,
    design,
    events,
    placed,
    play_out,
    referee_of,
    set_health,
    setup_of,
    state_of,
)
from tests.rules.fleets import aboard, carrier

OFFICERS = [{"name": "Vance", "post": "captain", "skill": 15}, {"name": "*[b]Chief", "post": "engineer", "skill": 14}]


def fitted(*systems, **fields):
    return state_of(placed(design(systems=systems, **fields)))


def abandoned(state, *rolls):
    referee = referee_of(state, *rolls)
    abandoning.abandon(referee, state.ships["A"])
    (event,) = events(referee, ev.ShipAbandoned)
    return event


@pytest.mark.parametrize(
    ("system", "seats"),
    [
        ({"type": "escape-pod", "count": 3}, 30),
        ({"type": "reentry-capsule", "count": 5}, 10),
        ({"type": "evac-system", "count": 2}, 80),
        ({"type": "evac-system", "extra": 13}, 300),
        ({"type": "hangar", "size": 10}, 0),
        ("crew-bunkroom", 0),
    ],
)
def test_seats(system, seats):
    assert abandoning.seats_left(fitted(system).ships["A"]) == seats


def test_an_evac_system_of_17_points_holds_300():
    (evac,) = (s for s in design(systems=[{"type": "evac-system", "extra": 13}]).systems if s.item.id == "evac-system")
    assert (evac.size, abandoning.seats_in(evac)) == (17, 300)


@pytest.mark.parametrize(("roll", "saved"), [(1, 90), (11, 80)])
def test_between_a_tenth_and_a_fifth_of_the_survivors_never_get_clear(roll, saved):
    state = fitted({"type": "evac-system", "extra": 13}, troops=25, passengers=5)
    change(state, "A", casualties=Casualties(hurt=10, dead=10))
    assert abandoned(state, roll) == ev.ShipAbandoned("A", survivors=100, seats=300, saved=saved)


def test_no_more_get_off_than_there_are_seats_and_an_officer_may_be_trapped():
    state = fitted("escape-pod", officers=OFFICERS)
    assert abandoned(state, 1, 10, 11) == ev.ShipAbandoned("A", survivors=82, seats=10, saved=10, officers=(1,))
    assert [each.alive for each in state.ships["A"].crew.officers] == [False, True]


def test_a_wrecked_pod_saves_nobody():
    state = fitted("escape-pod", officers=OFFICERS)
    set_health(state, "A", "escape-pod", Health.DESTROYED)
    assert abandoned(state).saved == 0


def test_a_ship_that_strikes_is_not_abandoned():
    referee = referee_of(fitted("escape-pod"))
    abandoning.abandon_lost_ships(referee, [ev.Record(ev.ShipBeaten("A", Status.STRUCK, ""))])
    assert referee.records == []


def test_the_log_and_the_report_tell_who_got_off_the_last_ship_to_be_lost():
    fleet = placed(design(systems=["evac-system"], officers=OFFICERS))
    battle = battle_of(fleet)

    change(battle.state, "A", destructs_in=1)
    battle.dice.rolls += [1, 50, 1]
    play_out(battle)
    log = "\n".join(str(line) for beat in Story(setup_of(fleet), battle.records, 0).beats() for line in beat.lines)
    for said in ("carries Vance: captain, skill 15, in the bridge", "40 of 82 survivors", "Vance (captain) escapes"):
        assert said in log
    assert "*[b]Chief (engineer) is lost with the ship" in log
    report = as_markdown(after_action(setup_of(fleet), battle.records), ["", ""])
    assert "escaped, unhurt" in report
    assert "*[b]Chief" not in report and "lost with the ship" in report


def test_a_named_pilot_in_the_hangar_is_lost_with_the_carrier():
    ace = design("fighter", officers=[{"name": "Ace", "post": "helm", "skill": 16}])
    battle = battle_of([carrier(), aboard(1, ace)])
    change(battle.state, "A", destructs_in=1)
    play_out(battle)
    craft = battle.state.ships["B"]
    assert fate_of(craft.crew.officers[0], craft).text == "lost with the ship"

import pytest

from tactical.battle import events as ev
from tactical.battle.legs import Leg
from tactical.battle.orders import Launch, LaunchOrder, Move, MoveOrder
from tactical.battle.setup import Terrain
from tactical.battle.state import Step
from tactical.hexes import HEADINGS, Hex
from tactical.ui.board.map.salvo_tracks import salvo_tracks
from tests.factories import battle_of, design, events, no_orders, placed, play_to, rack


def after_a_launch(target, racks=1, **terms):
    battle = battle_of(placed(design(launchers=[rack(4), rack(4)])), target, radius=120, round_limit=40, **terms)
    play_to(battle, Step.LAUNCH, 0)
    battle.submit(LaunchOrder(tuple(Launch("A", load, 4, "1") for load in range(racks))))
    play_to(battle, Step.MOVE_MEDIUM, 1, round=2)
    return battle


def as_flown(battle, *orders):
    """The first salvo's hexes, and the round in which it arrives, if both ships hold course after these orders."""
    salvo = next(iter(battle.state.salvos.values()))
    for order in orders:
        battle.submit(order)
    while salvo.id in battle.state.salvos:
        battle.submit(no_orders(battle.decision))
    flights = [flight for flight in events(battle, ev.SalvoMoved) if flight.salvo == salvo.id]
    path = (salvo.at, *(place for flight in flights for place in flight.path))
    return path, salvo.launched_in + len(flights) if flights[-1].arrived else None


@pytest.mark.parametrize("heading", HEADINGS)
@pytest.mark.parametrize(("at", "speed"), [((3, -8), 2), ((-14, 20), 5), ((40, -10), 6)])
def test_a_track_is_the_way_that_the_salvo_then_flies(at, speed, heading):
    battle = after_a_launch(placed(at=at, heading=heading, speed=speed), terrain=[Terrain("planet", Hex(2, -3))])
    (track,) = salvo_tracks(battle.view(1))
    assert (track.path, track.arrives_in) == as_flown(battle)


def test_a_track_follows_the_move_that_is_being_plotted():
    battle = after_a_launch(placed(at=(0, -16), heading="S", speed=3))
    turning_away = Move("1", 4, (Leg.TURN_LEFT, Leg.FORWARD, Leg.FORWARD))
    (held,), (plotted,) = salvo_tracks(battle.view(1)), salvo_tracks(battle.view(1), [turning_away])
    assert plotted.path != held.path
    assert (plotted.path, plotted.arrives_in) == as_flown(battle, MoveOrder((turning_away,)))


def test_salvos_that_fly_together_share_a_track():
    battle = after_a_launch(placed(at=(0, -16)), racks=2)
    assert (len(battle.state.salvos), len(salvo_tracks(battle.view(1)))) == (2, 1)


def test_a_track_is_the_same_before_and_after_the_round_turns():
    battle = battle_of(
        placed(design(launchers=[rack(4), rack(4)])), placed(at=(9, -30), heading="SW", speed=3), radius=60
    )
    play_to(battle, Step.LAUNCH, 0)
    battle.submit(LaunchOrder((Launch("A", 0, 4, "1"),)))
    play_to(battle, Step.MOVE_MEDIUM, round=2)
    (early,) = salvo_tracks(battle.view(0))
    play_to(battle, Step.LAUNCH, 0)
    (late,) = salvo_tracks(battle.view(0))
    assert late.arrives_in == early.arrives_in > 2
    assert early.path[-len(late.path) :] == late.path

import pytest

from tactical.ai import captain
from tactical.battle import events as ev
from tactical.battle.setup import Objective
from tactical.battle.state import Lock, Step
from tactical.checks import Quality
from tactical.rules import moves
from tactical.rules.fire import gunnery
from tests.factories import battle_of, design, events, no_orders, placed, state_of, turret

BEAMS = turret("tractor-beam", barrels=4)


def fire_order(state):
    return captain.decide(state, gunnery.ask(state, Step.FIRE_SPECIAL, 0))


def move_of(state, side):
    return captain.decide(state, moves.ask(state, Step.MOVE_MEDIUM, side)).moves[0]


def test_it_puts_no_more_mounts_on_a_ship_than_it_takes_to_hold_it():
    cruiser = design("light-cruiser", weapons=[BEAMS | {"count": 4}, turret()])
    order = fire_order(state_of(placed(cruiser), placed(design("escort"), (0, -3))))
    assert [shot.target for shot in order.shots] == ["1"]


@pytest.mark.parametrize(("armed", "releases"), [("1", 0), ("2", 1)])
def test_it_lets_go_when_the_hold_is_worth_less_than_its_own_jinks(armed, releases):
    enemies = [placed(design(weapons=[turret()] if mark == armed else []), (0, -3), "S") for mark in "12"]
    state = state_of(placed(design(weapons=[BEAMS])), enemies)
    state.locks = (Lock("A", 0, "1", Quality.GOOD),) * 4
    assert len(fire_order(state).releases) == releases


@pytest.mark.parametrize(("holder", "locks", "shakes_off"), [("light-cruiser", 4, True), ("scout", 1, False)])
def test_it_shakes_off_beams_that_hold_it_and_keeps_those_that_drag_only_their_own_ship(holder, locks, shakes_off):
    state = state_of(placed(design(holder, weapons=[turret("tractor-beam", barrels=locks)])), placed(at=(0, -3)))
    state.locks = (Lock("A", 0, "1", Quality.GOOD),) * locks
    assert move_of(state, 1).shake_off is shakes_off


@pytest.mark.parametrize(("edge", "run", "feints"), [(0, 2, True), (1, 4, False)])
def test_a_fleets_flagship_feints_unless_the_edge_is_as_good_as_won(edge, run, feints):
    gunship = design(weapons=[turret(barrels=2)])
    state = state_of([placed(gunship, speed=3)] * 4, [placed(gunship, (0, -14), "S", speed=3)] * 4)
    state.edge, state.edge_run = edge, run
    assert (move_of(state, 0).check == "feint") is feints


def test_it_hauls_a_running_prize_to_a_stop_and_takes_it():
    raider = design(weapons=[BEAMS | {"count": 2}], troops=40, powered_troops=True)
    battle = battle_of(
        placed(raider, (0, 3), speed=4, crew="crack"),
        placed(design("escort"), speed=4, crew="green"),
        objectives=(Objective(side=0, type="capture", ships=("1",), count=1),),
    )
    while decision := battle.decision:
        battle.submit(no_orders(decision) if decision.side else captain.decide(battle.view(0), decision))
    assert battle.state.outcome.winner == 0
    assert events(battle, ev.EntryTried)
    assert events(battle, ev.Dragged)[-1].speed == 0

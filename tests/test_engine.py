import pytest

from tactical.battle import events as ev
from tactical.battle.legs import Leg
from tactical.battle.orders import (
    DeployOrder,
    FireOrder,
    IllegalOrder,
    Launch,
    LaunchOrder,
    Move,
    MoveOrder,
    RepairOrder,
    Shot,
)
from tactical.battle.ship import Health
from tactical.battle.state import Step
from tactical.catalog.rows import Mode
from tactical.hexes import Arc
from tests.factories import battle_of, design, events, placed, play_out, play_to, rack, set_health, turret

AHEAD = Leg.FORWARD
STAY, FIRE = Move("A", 0, ()), Shot("A", 0, "1")


def moves(*each):
    return Step.MOVE_MEDIUM, MoveOrder(each)


def shots(*each, releases=()):
    return Step.FIRE_BEAMS, FireOrder(each, releases)


def launches(*each):
    return Step.LAUNCH, LaunchOrder(tuple(Launch("A", *launch) for launch in each))


ILLEGAL = {
    "speed must be 0 to 2": moves(Move("A", 3, (AHEAD,) * 3)),
    "speed must be": moves(Move("A", -1, ())),
    "spend all": moves(Move("A", 2, (AHEAD,))),
    "takes 2 points": moves(Move("A", 1, (Leg.TURN_LEFT,))),
    "only 3 maneuvers": moves(Move("A", 0, (Leg.PIVOT_LEFT,) * 4)),
    "only once": moves(STAY, STAY),
    "not yours": moves(Move("A", 1, (AHEAD,)), Move("1", 0, ())),
    "no ship Z": moves(Move("Z", 0, ())),
    "in this step": moves(Move("B", 0, ())),
    "half": moves(Move("A", 0, (), half=Arc.AFT)),
    "face": moves(Move("A", 0, (), facing=Arc.ZERO_PORT)),
    "takes a MoveOrder": (Step.MOVE_MEDIUM, FireOrder()),
    "out of range": shots(Shot("A", 0, "3")),
    "out of arc": shots(Shot("A", 0, "4")),
    "B is no enemy": shots(Shot("A", 0, "B")),
    "m9 is no enemy": shots(Shot("A", 0, "m9")),
    "no such mount": shots(FIRE, Shot("A", 99, "1")),
    "one order a round": shots(FIRE, FIRE),
    "no burst mode": shots(Shot("A", 0, "1", Mode.BURST)),
    "Only autofire": shots(Shot("A", 0, "1", also=("1",))),
    "only one hex": shots(Shot("A", 1, "1", Mode.AUTOFIRE, also=("2",))),
    "another step": shots(Shot("A", 2, "1")),
    "knocked out": shots(Shot("A", 3, "1")),
    "nothing to release": shots(releases=(("A", 0),)),
    "only 4 of those": launches((0, 3, "1"), (0, 2, "2")),
    "only 4 a round": launches((1, 5, "1")),
    "one missile or more": launches((0, 0, "1")),
    "no such missiles": launches((7, 1, "1")),
    "no enemy ship": launches((0, 1, "1"), (0, 1, "B")),
    "no network": (Step.DEPLOY, DeployOrder(("B",))),
    "one cloud": (Step.DEPLOY, DeployOrder(("A", "A"))),
    "cannot repair": (Step.REPAIR, RepairOrder((("A", 0),))),
}


def melee():
    ship = design(
        weapons=[turret(), turret("needle-driver"), turret("matter-torpedo"), turret("laser", count=2)],
        launchers=[rack(), "plasma-missile-rack"],
        defenses=["defense-network"],
    )
    enemies = [placed(ship, at=at, heading="S") for at in [(0, -2), (0, -3), (0, -20), (0, 2)]]
    battle = battle_of([placed(ship), placed(design("scout"))], enemies)
    set_health(battle.state, "A", "laser", Health.OUT)
    return battle


@pytest.mark.parametrize("reason", ILLEGAL)
def test_an_illegal_order_is_refused_with_its_reason_and_changes_nothing(reason):
    battle, (step, order) = melee(), ILLEGAL[reason]
    if step is Step.DEPLOY:
        play_to(battle, Step.LAUNCH, 1)
        battle.submit(LaunchOrder((Launch("3", 0, 1, "A"),)))
    play_to(battle, step, 0)
    before = battle.state.copy(), battle.decision, battle.dice.position, len(battle.records)
    with pytest.raises(IllegalOrder, match=reason):
        battle.submit(order)
    assert (battle.state, battle.decision, battle.dice.position, len(battle.records)) == before


def test_a_finished_battle_takes_no_order():
    battle = battle_of(round_limit=1)
    play_out(battle)
    with pytest.raises(IllegalOrder):
        battle.submit(MoveOrder())


def asked(battle):
    return [began.turn for began in events(battle, ev.TurnBegan) if began.waiting]


def test_a_round_runs_movement_fire_launch_and_repair_in_that_order():
    battle = melee()
    play_to(battle, Step.REPAIR, 0)
    order = [Step.MOVE_MEDIUM, Step.MOVE_SMALL, Step.FIRE_BEAMS, Step.FIRE_SPECIAL, Step.LAUNCH, Step.REPAIR]
    assert [turn.step for turn in asked(battle) if turn.side == 0 and turn.step in order] == order


@pytest.mark.parametrize("seed", range(4))
def test_larger_ships_move_first_and_in_each_step_the_side_without_the_edge(seed):
    fleet = [placed(design(hull)) for hull in ("scout", "destroyer", "battleship")]
    battle = battle_of(fleet, fleet, seed=seed, round_limit=1)
    play_out(battle)
    pairs = [("C", "3"), ("B", "2"), ("A", "1")]
    edge = battle.state.edge
    assert [moved.ship for moved in events(battle, ev.Moved)] == [pair[s] for pair in pairs for s in (1 - edge, edge)]


def test_a_step_with_nothing_to_decide_passes_without_asking():
    battle = battle_of(round_limit=2)
    play_out(battle)
    assert {turn.step for turn in asked(battle)} == {Step.MOVE_MEDIUM}
